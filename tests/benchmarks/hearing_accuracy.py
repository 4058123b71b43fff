"""Hearing on the human recordings in ../shared/speech: as they are, higher, and in noise.

The thresholds were set on every other row of the manifest. This scores the rows in between.
"""

from tests.support import SPEECH
from voicegame.hearing import bench, open_engine

CONDITIONS = {
    "As recorded": bench.Conditions(),
    "Pitch +4 semitones": bench.Conditions(pitch=4),
    "Pink noise at 10 dB": bench.Conditions(noise=10),
    "Reverberation 0.6 s": bench.Conditions(reverb=0.6),
    "Telephone band": bench.Conditions(narrow=True),
}


def human_clips(code, scored=True):
    """Pico is left out, because the adapter was trained on that voice."""
    manifest = SPEECH / "manifest.tsv"
    rows = [row.split("\t") for row in manifest.read_text(encoding="utf-8").splitlines()[1:]]
    half = {SPEECH / row[0] for row in [row for row in rows if row[2] != "pico"][scored::2]}
    return [clip for clip in bench.read_manifest(manifest, [code]) if clip.file in half]


def main():
    engine = open_engine()
    print("| Language | Condition | Times | Right | Misheard | Not understood | Non-times taken for a time |")
    print("|---|---|---|---|---|---|---|")
    for code in ("pl", "de"):
        for name, conditions in CONDITIONS.items():
            clips = [clip for clip in human_clips(code) if clip.time or conditions == bench.Conditions()]
            counts = bench.tally(bench.measure(engine, clips, conditions, print))
            taken = "{taken_for_time} of {non_times}".format(**counts) if counts["non_times"] else ""
            cells = (counts[key] for key in ("times", "right", "misheard", "not_understood"))
            print("|", " | ".join(map(str, (code, name, *cells, taken))), "|", flush=True)


if __name__ == "__main__":
    main()
