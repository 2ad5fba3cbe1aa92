import sys

from atari_port.cli import main

sys.exit(main())
