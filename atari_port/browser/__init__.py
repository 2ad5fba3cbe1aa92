"""The platform of a web page, under Pyodide. The page's own code is in web/."""
