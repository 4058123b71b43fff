"""The rules of Poznaję godziny, one to a test."""

from dataclasses import replace

import pytest

from tests.games.tables import Race
from voicegame.clock import Time
from voicegame.games.cards import Card, classic
from voicegame.games.errors import GameOver, IllegalMove, InvalidMove, InvalidSetup
from voicegame.games.godziny import (
    PRINTED,
    SHORT,
    Answer,
    Claim,
    Godziny,
    PickCard,
    PickRival,
    PickTime,
    Roll,
    Seat,
    rival_move,
)
from voicegame.games.godziny.board import RING, Spot

CLAIMING = replace(PRINTED, claim=True)
SUN, MOON, QUESTION, TELEVISION, COMPUTER = 1, 2, 3, 6, 15


# The board and the cards


def test_the_ring_is_four_quarters_of_nine_with_television_and_computer_in_turn():
    quarter = "start sun moon question sun moon {} sun moon "
    assert list(RING) == "".join(map(quarter.format, ["television", "computer"] * 2)).split()


def test_each_colour_has_its_own_start_field():
    players = Race("AAAA").game.players
    assert [(p.colour, p.spot.field) for p in players] == [
        ("red", 0),
        ("blue", 9),
        ("green", 18),
        ("yellow", 27),
    ]


def test_a_wish_for_a_colour_is_granted_once_and_brings_that_start_field():
    game = Race(
        seats=[Seat("Ola", colour="green"), Seat("Jan", colour="green"), Seat("Ewa", colour="red")]
    ).game
    assert [(p.name, p.colour, p.start) for p in game.players] == [
        ("Ewa", "red", 0),
        ("Jan", "blue", 9),
        ("Ola", "green", 18),
    ]


@pytest.mark.parametrize(
    "seats",
    [
        [Seat("Ola")],
        list(map(Seat, "ABCDE")),
        [Seat("Ola"), Seat("Ola")],
        [Seat("Ola", "C"), Seat("Jan")],
        [Seat("Ola"), Seat("Robo", errors=1.5)],
        [Seat("Ola", cards=(Card(1, Time(0)), Card(1, Time(60)))), Seat("Jan")],
    ],
)
def test_a_game_takes_two_to_four_distinct_players_with_sound_seats(seats):
    with pytest.raises(InvalidSetup):
        Godziny.new(seats, seed=1)


def test_the_classic_deck_has_29_cards_and_the_printed_example():
    assert len({card.time for card in classic()}) == len({card.result for card in classic()}) == 29
    assert [card.result for card in classic() if (card.time, card.offset) == (Time.at(22, 10), -110)] == [
        Time.at(20, 20)
    ]


def test_times_from_six_to_just_before_eighteen_are_in_the_sun_deck():
    decks = [Card(1, Time.parse(time)).deck for time in ("05:59", "06:00", "17:59", "18:00")]
    assert decks == ["moon", "sun", "sun", "moon"]


def test_both_decks_are_shuffled_at_the_start():
    one, other = (Godziny.new([Seat("Ola"), Seat("Jan")], seed=seed).packs[0] for seed in (1, 2))
    assert one.sun != other.sun and one.moon != other.moon
    assert set(one.cards) == set(other.cards) == set(classic())


@pytest.mark.parametrize(("field", "deck"), [(SUN, "sun"), (MOON, "moon")])
def test_a_card_comes_from_the_top_of_the_fields_deck_and_goes_to_the_bottom(field, deck):
    race = Race()
    top, *rest = getattr(race.game.packs[0], deck)
    assert race.roll(field).game.task.card == top
    assert getattr(race.answer(True).game.packs[0], deck) == (*rest, top)


def test_a_pack_with_no_moon_card_deals_a_sun_card_on_a_moon_field():
    card = Card(1, Time.at(9))
    assert Race(cards=[card]).roll(MOON).game.task.card == card


# A turn


def test_everyone_rolls_and_the_highest_roll_begins():
    race = Race("AAA", opened=False).roll(2, 5, 4)
    assert (race.up, race.game.phase) == ("Jan", "roll")
    assert all(player.spot.field == player.start for player in race.game.players)


def test_only_those_who_tie_for_the_highest_roll_again():
    race = Race("AAA", opened=False).roll(3, 5, 5)
    assert (race.events[-1].players, race.up) == (("Jan", "Ewa"), "Jan")
    assert race.roll(2, 2).game.phase == "opening"
    assert (race.roll(1, 2).up, race.game.phase) == ("Ewa", "roll")


def test_play_goes_clockwise():
    race = Race("AAAA")
    assert [race.roll(TELEVISION).up for _ in range(4)] == ["Jan", "Ewa", "Max", "Ola"]


def test_a_pawn_moves_as_many_fields_as_the_die_shows():
    race = Race().put("Ola", 34).roll(4)
    assert [spot.field for spot in race.events[1].path] == [35, 0, 1, 2]
    assert race["Ola"].spot == Spot(2)


def test_a_six_gives_no_second_roll():
    assert Race().put("Ola", 3).roll(6).up == "Jan"


@pytest.mark.parametrize("start", [0, 9, 18, 27])
def test_any_start_field_draws_no_card(start):
    race = Race().put("Ola", (start - 2) % 36).roll(2)
    assert (race.game.task, race.up) == (None, "Jan")


def test_a_right_answer_earns_one_token():
    assert Race().roll(SUN).answer(True)["Ola"].tokens == 1


@pytest.mark.parametrize(("before", "after"), [(0, 0), (6, 6), (7, 6), (9, 8)])
def test_a_wrong_answer_costs_a_token_only_from_seven_up(before, after):
    assert Race().give("Ola", tokens=before).roll(MOON).answer(False)["Ola"].tokens == after


@pytest.mark.parametrize(
    ("thief", "before", "after"),
    [(TELEVISION, 3, 2), (TELEVISION, 0, 0), (COMPUTER, 3, 1), (COMPUTER, 1, 0), (COMPUTER, 0, 0)],
)
def test_television_takes_one_token_and_computer_two_of_what_there_is(thief, before, after):
    race = Race().put("Ola", thief - 1, tokens=before).roll(1)
    assert (race["Ola"].tokens, race["Ola"].turns_to_miss, race.up) == (after, 0, "Jan")


def test_variant_a_asks_for_the_cards_own_time():
    task = Race("AB").roll(SUN).game.task
    assert (task.variant, task.answer) == ("A", task.card.time)


def test_variant_b_asks_for_the_result_of_part_b():
    task = Race("BA").roll(SUN).game.task
    assert (task.variant, task.answer) == ("B", task.card.result)


@pytest.mark.parametrize(("time", "offset", "result"), [("00:25", -117, "22:28"), ("23:30", 45, "00:15")])
def test_results_wrap_round_midnight_both_ways(time, offset, result):
    assert str(Race("BB", cards=[Card(1, Time.parse(time), offset)]).roll(MOON).game.task.answer) == result


def test_a_card_with_no_part_b_is_played_as_variant_a():
    assert Race("BB", cards=[Card(1, Time.at(9))]).roll(SUN).game.task.variant == "A"


# Capture


def test_a_captured_pawn_goes_to_its_own_start_and_its_owner_hands_over_a_token():
    race = Race().put("Jan", SUN, tokens=2).roll(SUN)
    assert (race["Jan"].spot, race["Jan"].tokens, race["Ola"].tokens) == (Spot(9), 1, 1)


def test_a_captured_player_with_no_token_gives_nothing_and_misses_no_turn():
    race = Race().put("Jan", SUN).roll(SUN)
    assert (race["Ola"].tokens, race["Jan"].tokens, race["Jan"].turns_to_miss) == (0, 0, 0)


def test_the_field_acts_after_the_capture():
    race = Race().put("Jan", TELEVISION, tokens=1).roll(TELEVISION)
    assert [(e.cause, e.count) for e in race.events if e.name == "tokens"] == [
        ("capture", 1),
        ("television", 1),
    ]


def test_a_pawn_that_is_only_passed_is_not_captured():
    assert Race().put("Jan", 1).roll(2)["Jan"].spot == Spot(1)


def test_a_pawn_on_its_own_start_field_cannot_be_captured():
    race = Race().put("Ola", 8).give("Jan", tokens=1, lapped=True).roll(1)
    assert (race["Jan"].tokens, race["Jan"].lapped, race["Ola"].spot) == (1, True, race["Jan"].spot)


def test_a_pawn_on_anothers_start_field_can_be_captured():
    assert Race().put("Ola", 17).put("Jan", 18).roll(1)["Jan"].spot == Spot(9)


def test_a_pawn_on_its_inner_track_cannot_be_captured():
    assert Race().put("Ola", 8).put("Jan", 9, 1).roll(1)["Jan"].spot == Spot(9, 1)


def test_a_captured_pawn_shares_its_start_field_with_whoever_stands_there():
    race = Race("AAA").put("Jan", SUN).put("Ewa", 9).roll(SUN)
    assert race["Jan"].spot == race["Ewa"].spot == Spot(9)


def test_a_captured_pawn_must_go_round_again_before_it_may_enter():
    race = Race().put("Jan", TELEVISION, tokens=9, lapped=True).roll(TELEVISION).roll(2)
    assert race["Jan"].spot == Spot(11)
    assert "round_again" not in race.happened


# Challenges


def test_on_a_question_field_the_player_picks_any_rival_but_not_themself():
    race = Race("AAA").roll(QUESTION)
    assert race.game.legal_moves() == (PickRival("Jan"), PickRival("Ewa"))
    with pytest.raises(IllegalMove):
        race.push(PickRival("Ola"))


def test_in_variant_a_the_asker_sets_any_time_of_the_answer_table():
    race = Race().roll(QUESTION).push(PickRival("Jan"))
    assert {move.time for move in race.game.legal_moves()} == {card.time for card in classic()}
    with pytest.raises(IllegalMove):
        race.push(PickTime(Time.at(1, 1)))
    task = race.push(PickTime(Time.at(16, 30))).game.task
    assert (race.up, task.asker, task.answer, task.card) == ("Jan", "Ola", Time.at(16, 30), None)


def test_in_variant_b_the_asker_takes_any_card_and_it_ends_at_the_bottom():
    race = Race("BB").roll(QUESTION).push(PickRival("Jan"))
    assert len(race.game.legal_moves()) == 29
    middle = race.game.packs[0].moon[6]
    assert (race.push(PickCard(middle.number)).up, race.game.task.answer) == ("Jan", middle.result)
    assert race.answer(True).game.packs[0].moon[-1] == middle


@pytest.mark.parametrize("variants", ["AA", "BB"])
def test_a_right_answer_to_a_challenge_changes_nothing(variants):
    race = Race(variants).give("Jan", tokens=2).challenge("Jan").answer(True)
    assert (race["Ola"].tokens, race["Jan"].tokens, race.up) == (0, 2, "Jan")


@pytest.mark.parametrize("tokens", [1, 8])
def test_after_a_wrong_answer_the_rival_hands_the_asker_one_token(tokens):
    race = Race().give("Jan", tokens=tokens).challenge("Jan").answer(False)
    assert (race["Ola"].tokens, race["Jan"].tokens, race.up) == (1, tokens - 1, "Jan")


def test_a_rival_with_no_token_misses_one_turn():
    race = Race().challenge("Jan").answer(False)
    assert (race.up, race["Ola"].tokens, "turn_missed" in race.happened) == ("Ola", 0, True)
    assert race.roll(3).up == "Jan"


def test_two_lost_challenges_cost_two_turns():
    race = Race().give("Jan", turns_to_miss=1).challenge("Jan").answer(False)
    assert [race.up, race.roll(3).up, race.roll(3).up] == ["Ola", "Ola", "Jan"]


def test_play_goes_on_from_the_asker_and_not_from_the_rival():
    assert Race("AAA").challenge("Ewa").answer(True).up == "Jan"


@pytest.mark.parametrize("tokens", [0, 7])
def test_a_player_on_the_inner_track_can_be_challenged_and_risks_nothing(tokens):
    race = Race().put("Jan", 9, 2, tokens=tokens).challenge("Jan").answer(False)
    assert (race["Jan"].tokens, race["Ola"].tokens, race.up) == (tokens, 0, "Jan")


# Claiming a token


def test_with_the_claiming_rule_a_token_counts_once_it_is_claimed():
    race = Race(rules=CLAIMING).roll(SUN).answer(True)
    assert race["Ola"].tokens == 0
    assert (race.push(Claim())["Ola"].tokens, race.game.legal_moves(), race.up) == (1, (Roll(),), "Jan")


def test_a_token_that_is_not_claimed_before_the_next_roll_is_lost():
    race = Race(rules=CLAIMING).roll(SUN).answer(True).roll(6)
    assert "token_forgotten" in race.happened
    assert (race["Ola"].tokens, race.game.legal_moves()) == (0, (Roll(),))


def test_a_computer_takes_its_own_token_and_never_claims_a_childs():
    race = Race(rules=CLAIMING, seats=[Seat("Ola"), Seat("Robo", errors=0)]).roll(SUN).answer(True)
    assert {rival_move(replace(race.game, seed=seed)) for seed in range(20)} == {Roll()}
    assert race.roll(SUN).answer(True)["Robo"].tokens == 1


# Finishing


def test_with_seven_tokens_the_spare_pips_go_on_into_the_inner_track():
    assert Race().put("Ola", 34, tokens=7).roll(4)["Ola"].spot == Spot(0, 2)


def test_with_six_tokens_the_pawn_goes_round_again():
    race = Race().put("Ola", 34, tokens=6).roll(4)
    assert (race["Ola"].spot, race.events[2].missing) == (Spot(2), 1)


def test_seven_tokens_without_a_lap_do_not_open_the_inner_track():
    assert Race().give("Ola", tokens=7).roll(2)["Ola"].spot == Spot(2)


def test_a_pawn_enters_only_through_its_own_start_field():
    assert Race().put("Ola", 8, tokens=7, lapped=True).roll(3)["Ola"].spot == Spot(11)


def test_a_move_that_ends_on_the_own_start_field_enters_with_the_next_roll():
    race = Race().put("Ola", 34, tokens=7).roll(2)
    assert race["Ola"].spot == Spot(0)
    assert race.roll(6, 3)["Ola"].spot == Spot(0, 3)


def test_a_token_lost_while_waiting_on_the_start_field_closes_the_inner_track():
    race = Race().put("Ola", 34, tokens=7).roll(2, QUESTION).push(PickRival("Ola"))
    assert race.push(race.game.legal_moves()[0]).answer(False).roll(1)["Ola"].spot == Spot(1)


def test_inner_fields_draw_no_card_and_cost_no_token():
    race = Race().put("Ola", 0, 1, tokens=7).roll(1)
    assert (race.game.task, race["Ola"].tokens, race.up) == (None, 7, "Jan")


def test_the_centre_needs_an_exact_roll():
    race = Race().put("Ola", 0, 2, tokens=7).roll(3)
    assert (race["Ola"].spot, race.events[1].needed, race.game.outcome()) == (Spot(0, 2), 2, None)


def test_pips_that_overshoot_from_the_ring_leave_the_pawn_and_its_field_does_not_act_again():
    race = Race().put("Ola", 35, tokens=7).roll(6)
    assert (race["Ola"].spot, race.game.task, race.up) == (Spot(35), None, "Jan")


def test_the_first_in_the_centre_wins_and_nothing_moves_after_that():
    race = Race().put("Ola", 35, tokens=7).give("Jan", tokens=20).roll(5)
    assert (race.game.outcome(), race.game.legal_moves()) == (("Ola",), ())
    with pytest.raises(GameOver):
        race.push(Roll())


# The short game, levels, the computer and mishearings


def test_the_short_game_needs_fewer_tokens_and_no_exact_roll():
    assert SHORT.tokens_needed < 7
    assert Race(rules=SHORT).put("Ola", 35, tokens=SHORT.tokens_needed).roll(6).game.outcome() == ("Ola",)


def test_the_short_game_has_no_thieves():
    assert Race(rules=SHORT).give("Ola", tokens=2).roll(TELEVISION)["Ola"].tokens == 2


def test_a_player_with_a_level_draws_their_own_cards_and_is_challenged_with_their_own_times():
    easy, times = (Card(1, Time.at(7)), Card(2, Time.at(3))), (Time.at(4), Time.at(5))
    seats = [Seat("Ola", "B"), Seat("Jan", "A", easy, times)]
    assert Race(seats=seats).roll(6, SUN).game.task.card == easy[0]
    assert Race(seats=seats).roll(QUESTION).push(PickRival("Jan")).game.legal_moves() == tuple(
        map(PickTime, times)
    )


def test_a_challenge_is_in_the_variant_of_the_one_who_must_answer():
    assert Race("AB").challenge("Jan").game.task.variant == "B"
    assert Race("BA").challenge("Jan").game.task.variant == "A"


@pytest.mark.parametrize("rate", [0, 0.25, 1])
def test_the_computer_errs_at_the_chosen_rate(rate):
    game = Race(seats=[Seat("Robo", errors=rate), Seat("Ola")]).roll(SUN).game
    wrong = sum(rival_move(replace(game, ply=ply)) == Answer(False) for ply in range(1000))
    assert wrong / 1000 == pytest.approx(rate, abs=0.04 if 0 < rate < 1 else 0)


@pytest.mark.parametrize(
    "race", [Race("BB").roll(SUN), Race("AA").challenge("Jan"), Race("BB").challenge("Jan")]
)
def test_a_task_that_was_given_away_is_swapped_for_a_fresh_one_of_its_kind(race):
    old = race.game.task
    game, _ = race.game.with_fresh_task()
    assert not game.task.time.same_on_dial(old.time)
    assert (game.task.player, game.task.asker, game.task.variant) == (old.player, old.asker, old.variant)
    assert game.players == race.game.players
    assert set(game.push(Answer(True))[0].packs[0].cards) == set(classic())


def test_a_pack_of_one_card_can_only_swap_it_for_itself():
    game = Race(cards=[Card(1, Time.at(9))]).roll(SUN).game
    assert game.with_fresh_task()[0].task == game.task


def test_a_move_of_the_wrong_kind_is_invalid():
    with pytest.raises(InvalidMove):
        Race().answer(True)
    with pytest.raises(InvalidMove):
        Race().game.with_fresh_task()


def test_the_view_tells_nothing_of_the_order_of_the_cards_or_of_rolls_to_come():
    one, other = (Godziny.new([Seat("Ola"), Seat("Jan")], seed=seed) for seed in (1, 2))
    assert one.view() == other.view()
