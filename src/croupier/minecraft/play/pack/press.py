"""Run as a program: reads textures as JSON and writes the zip. resvg would hold up the tick even from a thread."""

import json
import signal
import sys

from croupier.minecraft.play.pack.contents import Texture, zipped

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.stdout.buffer.write(zipped([Texture(*each) for each in json.load(sys.stdin.buffer)]))
