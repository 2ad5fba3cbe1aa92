// Runs a Python script in Pyodide, in the present folder: run-python.mjs SCRIPT ARGUMENT...
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", ".");
pyodide.FS.chdir("/project");
pyodide.pyimport("sys").argv = pyodide.toPy(process.argv.slice(2));
pyodide.runPython("import runpy, sys; runpy.run_path(sys.argv[0], run_name='__main__')");
