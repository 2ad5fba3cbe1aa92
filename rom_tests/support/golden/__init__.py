"""Golden traces: capturing them from the original, and holding the port to them.

See docs/rig.md.
"""

from pathlib import Path

ROOT = Path(__file__).parents[3]
FIXTURES = ROOT / "fixtures"
