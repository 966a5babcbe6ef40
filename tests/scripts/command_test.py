"""`lifechain-cli script`, and the functions that Golly cannot check."""

import http.server
import resource
import signal
import subprocess
import threading
import unittest

from support import CLI, GLIDER, ScriptTest

RULE = """@RULE Spread
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:rotate4
0,1,0,0,0,%d
"""


class CommandTest(ScriptTest):
    def test_a_message_never_lands_within_a_printed_line(self):
        script = self.python("import time\nprint('half', end='')\ntime.sleep(0.3)\ng.show('message')\nprint(' whole')")
        self.assertIn("message", self.cli("script", script).stdout.splitlines())

    def test_it_takes_a_pattern_a_selection_and_a_clipboard(self):
        glider = self.write("glider.rle", "#N Ship\n" + GLIDER)
        script = self.lua("g.show(g.getname() .. ' ' .. table.concat(g.getselrect(), ' '))"
                          "g.run(4) g.paste(9, 9, 'or')")
        result = self.result(script, "--pattern", glider, "--select=-1,-2,3,4", "--clipboard", glider, "-o", "out.rle")
        self.assertEqual([result[key] for key in ("rule", "generation", "population", "messages")],
                         ["B3/S23", "4", "10", ["glider.rle -1 -2 3 4"]])
        self.assertTrue((self.root / "out.rle").read_text().startswith("#CXRLE Pos=1,1 Gen=4\n#N Ship\n"))

    def test_the_result_is_the_current_layer(self):
        glider = self.write("glider.rle", GLIDER)
        for source, population in (("", "5"), ("g.addlayer()", "0"), ("g.clone()", "5"),
                                   ("g.duplicate() g.setcell(9, 9, 1) g.setlayer(0)", "5"),
                                   ("g.clone() g.setcell(9, 9, 1) g.setlayer(0)", "6")):
            self.assertEqual(self.result(self.lua(source), "--pattern", glider)["population"], population, source)

    def test_bad_input_is_named(self):
        self.assertIn("no file", self.failure(self.folder / "absent.lua"))
        self.assertIn(".lua or .py", self.failure(self.write("a.txt", "")))
        for selection in ("1,2,3", "0,0,0,5", "a,b,c,d"):
            done = self.cli("script", self.lua(""), "--select=" + selection)
            self.assertEqual(done.returncode, 2)
            self.assertIn(selection, done.stderr)

    def test_dialogs_take_answers_in_order(self):
        script = self.python("g.note('hello')\ng.show(g.getstring('Name?', 'x') + g.query('Sure?', ''))")
        self.assertEqual(self.result(script, "--answer", "5 -2", "--answer=no")["messages"], ["hello", "5 -2No"])
        self.assertEqual(self.result(script, "--answer", "", "--answer=Yes")["messages"], ["hello", "Yes"])
        self.assertEqual(self.result(script, "--answer", "[1,2]", "--answer=Yes")["messages"], ["hello", "[1,2]Yes"])
        self.assertIn("Yes, No, Cancel", self.failure(script, "--answer=a", "--answer=maybe"))
        self.assertIn("“Name?”", self.failure(self.lua("pcall(g.getstring, 'Name?')")))

    def test_errors_name_their_line_and_save_nothing(self):
        for script, place in ((self.lua("\n\ng.run({})"), "test.lua:3:"), (self.python("\n1 / 0"), "test.py:3:"),
                              (self.write("a.lua", "\nx = = 1"), "a.lua:2:"), (self.write("a.py", "\n(\n"), "a.py:2:")):
            self.assertIn(place, self.failure(script, "-o", "out.rle"))
        self.assertFalse((self.root / "out.rle").exists())
        self.assertIn("overlay error", self.failure(self.lua("g.overlay('create 1 1')")))

    def test_python_is_as_strict_as_gollys(self):
        for call in ("select((0, 0, 1, 1))", "run(1.0)", "run(numgens=1)", "putcells([0.5, 1])", "show(1)", "run()"):
            self.assertIn("TypeError", self.failure(self.python("g." + call)), call)
        script = self.python("g.show(repr([g.empty(), g.getpos(), __name__]))")
        self.assertEqual(self.result(script)["messages"], ["[1, ['0', '0'], 'builtins']"])

    def test_exit_keeps_the_changes_and_lets_a_script_tidy_up(self):
        lua = self.lua("pcall(g.exit, 'done') assert(not pcall(g.run, 1)) g.continue('') g.setcell(0, 0, 1) os.exit()")
        python = self.python("try:\n g.exit('done')\nexcept Exception:\n g.new('')\nfinally:\n g.setcell(0, 0, 1)")
        for script in (lua, python):
            result = self.result(script)
            self.assertEqual((result["population"], result["messages"]), ("1", ["done"]))

    def test_files_that_are_left_open_are_written(self):
        self.result(self.lua("io.open('lua.txt', 'w'):write('a')"))
        self.result(self.python("def f(): pass\nout = open('python.txt', 'w'); out.write('a')"))
        self.assertEqual([(self.folder / name).read_text() for name in ("lua.txt", "python.txt")], ["a", "a"])

    def test_a_crash_is_reported(self):
        self.assertIn("crashed (Segmentation fault)", self.failure(self.python("import ctypes; ctypes.string_at(0)")))
        self.assertIn("makes no sense", self.failure(self.python(
            "import os, time; os.write(3, (1).to_bytes(8, 'little') + b'\\xa0'); time.sleep(60)")))

    def test_a_script_that_takes_too_much_memory_is_ended(self):
        before = resource.getrlimit(resource.RLIMIT_RSS)
        self.addCleanup(resource.setrlimit, resource.RLIMIT_RSS, before)
        resource.setrlimit(resource.RLIMIT_RSS, (300 << 20, before[1]))
        # Each would end by itself at 3 GB, so that a fault here cannot exhaust the machine.
        for script in (self.lua("local all = {} for i = 1, 3000 do all[i] = ('x'):rep(1e6) .. i end"),
                       self.python("all = [b'x' * (10 ** 6 + i) for i in range(3000)]")):
            self.assertIn("too much memory", self.failure(script, "-o", "out.rle"))
        self.assertFalse((self.root / "out.rle").exists())
        self.assertEqual(self.result(self.lua("g.show(#('x'):rep(1e7)) g.sleep(100)"))["messages"], ["10000000"])

    def test_ctrl_c_ends_an_endless_loop(self):
        for script in (self.lua("print('on') while true do pcall(error) end"),
                       self.python("print('on')\nwhile 1: pass")):
            with subprocess.Popen([CLI, "script", script, "-o", self.root / "out.rle"], env=self.environment,
                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as running:
                running.stdout.read(2)
                running.send_signal(signal.SIGINT)
                self.assertEqual(running.wait(60), 1)
        self.assertFalse((self.root / "out.rle").exists())

    def test_a_stopped_script_finishes_the_file_that_it_is_writing(self):
        script = self.python("""import time
try:
    print("on")
    while True:
        g.run(1)
finally:
    with open("saved.txt", "w") as file:
        for _ in range(30):
            print(1, end="", file=file, flush=True)
            time.sleep(0.1)""")
        with subprocess.Popen([CLI, "script", script], env=self.environment, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL) as running:
            running.stdout.read(2)
            running.send_signal(signal.SIGINT)
            running.wait(60)
        self.assertEqual((self.folder / "saved.txt").read_text(), "1" * 30)

    def test_saving_follows_the_option_for_positions(self):
        self.result(self.lua("g.setcell(3, 4, 1) g.setoption('savexrle', 0) g.save('plain.rle', 'rle')"))
        self.assertEqual((self.folder / "plain.rle").read_text(), "x = 1, y = 1, rule = B3/S23\no!\n")

    def test_modules_are_found_in_the_golly_that_a_script_lies_in(self):
        self.write("glife/further.py", "name = 'found'")
        script = self.write("Generators/a.py", "import golly, glife.further\ngolly.show(glife.further.name)")
        self.assertEqual(self.result(script)["messages"], ["found"])

    def test_a_scripts_text_stays_text_in_the_terminal(self):
        done = self.cli("script", self.lua(r"print('\27[2J\ta') g.show('\27]0;x\7') error('\27[1m')"))
        self.assertNotIn("\x1b", done.stdout + done.stderr)
        self.assertIn("[2J\ta\n", done.stdout)

    def test_scripts_run_as_people_save_and_paste_them(self):
        sources = {"lua": "local g = golly()\nif true then\n    g.show('é')\nend\n",
                   "py": "import golly as g\nif True:\n    g.show('é')\n"}
        for suffix, source in sources.items():
            for saved in (source.replace("\n", "\r\n"), source.replace("\n", "\r"), "\ufeff" + source,
                          source.encode("utf-16"), source.replace(" ", "\u00a0"), f"[code]{source}[/code]\n",
                          f"```{suffix}\n{source}```", "#!/usr/bin/env golly\n" + source):
                self.assertEqual(self.result(self.write("a b." + suffix, saved))["messages"], ["é"], saved)

    def test_a_rule_that_is_written_can_be_set_at_once(self):
        script = self.python(f"""try:
    g.setrule("Spread")
except RuntimeError:
    for state in (2, 1):
        with open(g.getdir("rules") + "Spread.rule", "w") as file:
            file.write({RULE!r} % state)
        g.setrule("Spread")
        g.show(str(g.evolve([0, 0], 1)[2]))
g.setcell(0, 0, 1)""")
        result = self.result(script, "-o", "out.rle")
        self.assertEqual((result["rule"], result["messages"]), ("Spread", ["2", "1"]))
        self.assertNotIn("@RULE", (self.root / "out.rle").read_text())

    def test_a_rule_beside_the_pattern_goes_with_it(self):
        (self.home / "Spread.rule").write_text(RULE % 2)
        (self.home / "seed.rle").write_text("x = 1, y = 1, rule = Spread\nA!")
        script = self.lua("local rule = g.getrule() g.setrule('B3/S23') g.setrule(rule) g.run(1)")
        self.assertEqual(self.result(script, "--pattern", "home/seed.rle")["population"], "5")

    def test_one_script_runs_another(self):
        self.write("inner/b.lua", "golly().show(io.open('c.txt'):read())")
        self.write("inner/b.py", "import golly\ngolly.show(open('c.txt').read())")
        self.write("inner/c.txt", "found")
        self.assertEqual(self.result(self.lua("g.open('inner/b.lua')"))["messages"], ["found"])
        self.assertEqual(self.result(self.python("g.open('inner/b.py')"))["messages"], ["found"])

    def test_setrule_overlooks_the_faults_that_golly_does(self):
        script = self.lua("for _, rule in ipairs{'s23', 'B2-/S23:T,9'} do g.setrule(rule) g.show(g.getrule()) end")
        self.assertEqual(self.result(script)["messages"], ["B/S23", "B2/S23:T0,9"])

    def test_under_rule_loader_a_file_comes_before_a_notation(self):
        script = self.lua("""local file = io.open(g.getdir("rules") .. "W110.rule", "w")
file:write("@RULE W110\\n@TABLE\\nn_states:3\\nneighborhood:Moore\\nsymmetries:none\\n") file:close()
for _, algorithm in ipairs{"QuickLife", "RuleLoader"} do
    g.setalgo(algorithm) g.setrule("W110:T9,9") g.show(g.getrule() .. " " .. g.numstates())
end""")
        self.assertEqual(self.result(script)["messages"], ["W110:T9,9 2", "W110:T9,9 3"])

    def test_an_identity_has_its_flags_in_lua(self):
        script = self.lua("local found = g.identify(g.parse('3o!')) g.show(tostring(found.rake) .. ' ' .. found.mod)")
        self.assertEqual(self.result(script)["messages"], ["false 1"])

    def test_counts_may_pass_64_bits(self):
        script = self.lua("g.putcells(g.parse('bo$2bo$3o!')) g.setbase(2) g.setstep(70) g.step() g.show(g.getgen(','))")
        self.assertEqual(self.result(script)["messages"], [f"{2 ** 70:,}"])

    def test_the_functions_beyond_golly(self):
        script = self.python("""glider = g.parse("bo$2bo$3o!")
g.putcells(glider + g.parse("2o$2o!", -20, 0))
found, earlier = g.predecessor(glider)
g.export("all.png")
g.show(repr([g.identify(glider)["name"], g.census(), found, g.evolve(earlier, 1) == glider]))""")
        self.assertEqual(self.result(script)["messages"], ["['Glider', {'xq4_153': 1, 'xs4_33': 1}, 'found', True]"])
        self.assertTrue((self.folder / "all.png").read_bytes().startswith(b"\x89PNG"))
        script = self.lua("local it = g.identify(g.parse('3o!')) g.show(it.kind .. it.period)")
        self.assertEqual(self.result(script)["messages"], ["oscillator2"])

    def test_only_a_trusted_script_downloads(self):
        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(200)
                self.end_headers()
                self.wfile.write(GLIDER.encode())

            def log_message(self, *_):
                pass

        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.shutdown)
        script = self.lua(f"if g.geturl('http://127.0.0.1:{server.server_port}/a.rle', '.') then g.open('a.rle') end")
        self.assertEqual([self.result(script, *trust)["population"] for trust in ([], ["--trust"])], ["0", "5"])


if __name__ == "__main__":
    unittest.main()
