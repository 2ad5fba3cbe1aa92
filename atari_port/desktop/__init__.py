"""The platform of a PC: a pyxel window, its devices and its loudspeaker."""
