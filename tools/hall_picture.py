"""Draws the default building, or a .schem, with flat colours and its real light: python tools/hall_picture.py OUT.png

The picture holds a cutaway from above and, for the default building, a view of each room from the floor.
"""

import argparse
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from croupier.minecraft.hall import building, schematic
from croupier.minecraft.hall.layout import Layout
from croupier.minecraft.hall.world import World
from croupier.minecraft.protocol import blocks

Array: TypeAlias = NDArray[Any]

WIDTH, HEIGHT = 400, 250
STRIDE = 0.15  # of a ray, in blocks
SKY = (14, 18, 40)
UNSEEN = ("air", "light", "barrier")
THIN = ("chain", "fence", "rod", "lantern", "wall", "cluster", "allium", "daisy")
# The first word that a block's name holds gives its colour.
COLOURS = """
    gilded #6b5224 blackstone #38333b black #141519 gold #f6d03d quartz #ebe5de diorite #c1c1c3 andesite #848686
    red_wool #a12722 red_terracotta #8f3d2e red_nether #460709 yellow_terracotta #ba8523 green_wool #546d1b
    green_terracotta #4c532a blue_terracotta #4a3b5b light_blue #6699d8 magenta #b0309f cyan #157788 lime #5ea918
    yellow #f1af15 purple #64209c purpur #a97da9 pearlescent #f5e6f0 ochre #fbf0c0 sea_lantern #c0dcd4 lantern #ffc860
    shroomlight #f19646 dark_oak #46301a spruce #735531 bookshelf #8a5f3c barrel #86643a bricks #976253 campfire #ff9030
    deepslate #363637 cherry_leaves #e8b0cc cherry #36212c leaves #64782c moss #596e2d water #3f76e4 glass #24304a
    amethyst #a47fd0 bamboo #c4b050 rod #ffffff chain #3a4050 allium #b878ed daisy #eeeeee
"""
VIEWS = ((0.5, 8.5, 180, -8), (0.5, -15, 180, -4), (-15, 0.5, 70, -2), (15, 0.5, -70, -2), (0.5, 22.5, 180, -14))


def colour_of(name: str) -> tuple[int, ...]:
    words = COLOURS.split()
    return ImageColor.getrgb(next((words[at + 1] for at in range(0, len(words), 2) if words[at] in name), "#909090"))


def voxels(world: World) -> tuple[Array, Array, Array, Array]:
    """Colours, half-widths (0 is empty) and light levels, indexed by x, y and z from one below the lowest corner."""
    low = np.array(world.low) - 1
    shape = tuple(np.array(world.high) - low + 2)
    colours, widths, light, looks = np.zeros((*shape, 3)), np.zeros(shape), np.zeros(shape), {}
    for cell in np.ndindex(shape):
        x, y, z = (int(part) for part in low + cell)
        if (state := world.block((x, y, z))) not in looks:
            name = blocks.split(state)[0]
            thin = name.endswith(THIN) and name != "sea_lantern"
            looks[state] = colour_of(name), 0 if name in UNSEEN else 0.18 if thin else 0.5
        colours[cell], widths[cell] = looks[state]
        if layer := world.column((x >> 4, z >> 4)).block_light.get(y >> 4):
            index = (y & 15) << 8 | (z & 15) << 4 | x & 15
            light[cell] = layer[index >> 1] >> (index & 1) * 4 & 15
    return low, colours, widths, light


def trace(starts: Array, directions: Array, colours: Array, widths: Array, light: Array, reach: float) -> Image.Image:
    picture = np.tile(np.array(SKY, float), (len(starts), 1))
    rays, limit = np.arange(len(starts)), np.array(widths.shape) - 1
    points, steps = starts.astype(np.float32), (directions * STRIDE).astype(np.float32)
    before = np.clip(points.astype(int), 0, limit)
    for _ in range(int(reach / STRIDE)):
        points += steps
        cells = np.clip(points.astype(int), 0, limit)
        width = widths[tuple(cells.T)]
        hit = (width > 0) & (np.abs(points - cells - 0.5)[:, ::2].max(axis=1) <= width)
        if hit.any():
            cell, last = cells[hit], before[hit]
            shade = np.array([0.72, 1, 0.86])[np.abs(cell - last).argmax(axis=1)]
            level = np.maximum(light[tuple(last.T)], light[tuple(cell.T)]) / 15
            grain = 0.96 + 0.04 * (cell.sum(axis=1) % 2)
            picture[rays[hit]] = colours[tuple(cell.T)] * (shade * grain * (0.2 + 0.8 * level))[:, None]
            rays, points, steps, cells = rays[~hit], points[~hit], steps[~hit], cells[~hit]
        before = cells
        if not len(rays):
            break
    return Image.fromarray(picture.reshape(HEIGHT, WIDTH, 3).astype(np.uint8))


def camera(yaw: float, pitch: float) -> tuple[Array, Array]:
    """The direction ahead, and each pixel's offset across it."""
    yaw, pitch = math.radians(yaw), math.radians(pitch)
    ahead = np.array([-math.sin(yaw) * math.cos(pitch), -math.sin(pitch), math.cos(yaw) * math.cos(pitch)])
    right = np.array([-math.cos(yaw), 0, -math.sin(yaw)])
    across, down = np.meshgrid(np.linspace(-1, 1, WIDTH), np.linspace(-1, 1, HEIGHT) * HEIGHT / WIDTH)
    return ahead, across.reshape(-1, 1) * right - down.reshape(-1, 1) * np.cross(right, ahead)


def draw(layout: Layout, views: Sequence[tuple[float, float, float, float]]) -> Image.Image:
    low, colours, widths, light = voxels(layout.world)
    cut, top = widths.copy(), int(layout.spawn.y) + 4 - low[1]
    cut[:, top:] = 0
    for spots in layout.spots.values():
        for spot in spots:
            cell = tuple(np.floor(spot[:3]).astype(int) - low)
            cut[cell], colours[cell] = 0.4, (255, 255, 255)
    ahead, offsets = camera(170, 60)
    starts = np.array(widths.shape) / 2 + offsets * max(widths.shape) * 0.68
    starts += ahead * ((top - starts[:, 1:2]) / ahead[1])
    pictures = [trace(starts, np.tile(ahead, (len(starts), 1)), colours, cut, light, top * 1.2)]
    for x, z, yaw, pitch in views:
        ahead, offsets = camera(yaw, pitch)
        eye = np.tile(np.array([x, layout.spawn.y + 1.62, z]) - low, (len(offsets), 1))
        pictures.append(trace(eye, ahead + offsets * 1.1, colours, widths, light, 60))
    sheet = Image.new("RGB", (WIDTH * min(len(pictures), 2), HEIGHT * ((len(pictures) + 1) // 2)))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % 2 * WIDTH, index // 2 * HEIGHT))
    return sheet


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--schematic", type=Path)
    options = parser.parse_args()
    if options.schematic:
        draw(schematic.read(options.schematic.read_bytes())[0], ()).save(options.output)
    else:
        draw(building.build(), VIEWS).save(options.output)
