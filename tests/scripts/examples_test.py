"""The example scripts that come with Lifechain."""

import json
import unittest
from collections import Counter

from support import GLIDER, SUPPORT, ScriptTest

EXAMPLES = SUPPORT / "examples"
BLOCK = "x = 2, y = 2\n2o$2o!\n"


class ExamplesTest(ScriptTest):
    def example(self, name, *options, pattern=None):
        """The JSON, and the lines that the script has printed."""
        start = ["--pattern", self.write("start.rle", pattern)] if pattern else []
        done = self.cli("script", EXAMPLES / name, "--json", *start, *options)
        self.assertEqual(done.returncode, 0, done.stderr)
        result = json.loads(done.stdout)
        return result, [line for line in done.stderr.splitlines() if line not in result["messages"]]

    def test_soup_census_counts_objects_and_opens_the_soup_of_the_rarest(self):
        soup = self.folder / "soup.rle"
        result, lines = self.example("soup-census.py", "--answer=30", "--answer=1", "-o", soup)
        counts = {apgcode: int(count) for count, apgcode in map(str.split, lines)}
        self.assertEqual(set(list(counts)[:2]), {"xs4_33", "xp2_7"})
        rarest = list(counts)[-1]
        self.assertEqual(counts[rarest], min(counts.values()))
        self.assertEqual(result["messages"],
                         [f"{sum(counts.values())} objects of {len(counts)} kinds. This soup makes {rarest}."])
        left = self.result(self.python("g.show(' '.join(g.census()))"), "--pattern", soup)
        self.assertIn(rarest, left["messages"][0].split())

    def test_soup_census_follows_its_seed(self):
        first, again, other = (self.example("soup-census.py", "--answer=3", "--answer", seed) for seed in "aab")
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_glider_collisions_finds_the_twelve_lanes_that_hit_a_block(self):
        result, lines = self.example("glider-collisions.lua", pattern=BLOCK)
        # The block vanishes, moves, or becomes a honey farm or the ash of a pi-heptomino.
        self.assertEqual(Counter(line.split(": ")[1] for line in lines),
                         {"nothing": 6, "1 xs4_33": 2, "4 xs6_696": 2, "2 xs8_6996, 5 xp2_7, 6 xs4_33": 2})
        self.assertEqual(result["population"], "4")

    def test_glider_collisions_says_that_a_gun_is_no_target(self):
        gun = ("24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
               "10bo5bo7bo$11bo3bo$12b2o!\n")
        done = self.cli("script", EXAMPLES / "glider-collisions.lua", "--pattern", self.write("gun.rle", gun))
        self.assertIn("must settle down", done.stdout + done.stderr)
        self.assertNotIn("traceback", done.stderr)

    def test_step_back_opens_a_pattern_that_becomes_the_given_one(self):
        earlier = self.folder / "earlier.rle"
        self.example("step-back.py", "--answer=2", "-o", earlier, pattern=GLIDER)
        later = self.result(self.python("g.run(2); g.show(str(g.getcells(g.getrect())))"), "--pattern", earlier)
        self.assertEqual(later["messages"], ["[1, 0, 2, 1, 0, 2, 1, 2, 2, 2]"])

    def test_unfit_input_is_explained(self):
        for name, options, pattern, message in [
            ("soup-census.py", ["--answer=many"], None, "The number of soups must be a positive integer."),
            ("glider-collisions.lua", [], None, "There is no pattern to fire at."),
            ("glider-collisions.lua", [], "x = 1, y = 1, rule = B/S\no!\n", "The glider does not fly in this rule."),
            ("step-back.py", [], None, "There is no pattern to go back from."),
            ("step-back.py", ["--answer=0"], BLOCK, "The number of generations must be a positive integer."),
            ("step-back.py", ["--answer=1"], "x = 1, y = 1, rule = B/S\no!\n",
             "There is no predecessor near the pattern."),
        ]:
            with self.subTest(message):
                self.assertEqual(self.example(name, *options, pattern=pattern)[0]["messages"], [message])


if __name__ == "__main__":
    unittest.main()
