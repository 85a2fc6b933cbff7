"""Maps from the Tiled editor: each way of saving a room gives the same grid."""

import base64
import gzip
import json
import struct
import zlib
from pathlib import Path

import pytest

ROOMS = Path(__file__).parent / "rooms"
GRID = ["........"] * 4 + [".B......", ".===....", "....X...", "P...X..F"]
SOLID = [int(cell == "X") for row in GRID for cell in row]
PLATFORMS = [2 * (cell == "=") for row in GRID for cell in row]
BOTH = [a + b for a, b in zip(SOLID, PLATFORMS)]
ACTORS = ('<object id="1" type="ball" x="24" y="72"><point/></object>'
          '<object id="2" name="Player" x="0" y="112" width="16" height="16"/>')
FRESA = '<object id="3" class="fresa" x="119.9999" y="120.5"/>'
CLASSES = '<tile id="0" type="solid"/><tile id="1" class="Platform"/><tile id="2" type="fresa"/>'


def csv(tiles):
    return '<data encoding="csv">\n%s\n</data>' % ",".join(map(str, tiles))


def packed(tiles, compression):
    pack = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": bytes}[compression]
    return base64.b64encode(pack(struct.pack("<64I", *tiles))).decode()


def in_base64(compression):
    return lambda tiles: '<data encoding="base64" compression="%s">\n   %s\n  </data>' % (
        compression, packed(tiles, compression))


def in_elements(tiles):
    return "<data>%s</data>" % "".join(f'<tile gid="{t}"/>' if t else "<tile/>" for t in tiles)


def layer(name, tiles, data=csv):
    return f'<layer name="{name}" width="8" height="8">{data(tiles)}</layer>'


def layers(data=csv):
    return layer("solid", SOLID, data) + layer("Platforms", PLATFORMS, data)


def tmx(tiles=layers(), fresa=FRESA, tileset='<tileset firstgid="1"/>', **changes):
    frame = {"orientation": "orthogonal", "width": 8, "height": 8, "tilewidth": 16,
             "tileheight": 16, **changes}
    attributes = " ".join(f'{key}="{value}"' for key, value in frame.items())
    return (f'<?xml version="1.0" encoding="UTF-8"?>\n<map {attributes}>{tileset}\n{tiles}\n'
            f'<objectgroup name="actors">{ACTORS}{fresa}</objectgroup></map>')


def tmj(solid, **changes):
    actors = [{"name": "ball", "x": 24, "y": 72}, {"type": "player", "x": 8, "y": 120},
              {"type": "fresa", "x": 100, "y": 100,
               "polygon": [{"x": 15, "y": 15}, {"x": 25, "y": 15}, {"x": 20, "y": 25}]}]
    return json.dumps({
        "orientation": "orthogonal", "width": 8, "height": 8, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "tiles": [{"id": 1, "type": "platform"}]}],
        "layers": [{"objects": actors}, {"name": "solid", **solid}], **changes}, indent="\t")


def run(balanza, text, code=0):
    balanza.write("rooms/tiles.tsx", f"<tileset>{CLASSES}</tileset>")
    balanza.write("rooms/tiles.tsj", '{"objectalignment": "top", "tiles": []}')
    balanza.write("rooms/kit/fresa.tx", '<template><tileset firstgid="1" source="../tiles.tsx"/>'
                  '<object gid="3" width="16" height="16"/></template>')
    name = balanza.write("rooms/room." + ("tmj" if text[0] == "{" else "tmx"), text)
    file = balanza.write("e.json", json.dumps({"game": "fresa", "setup": {"level": str(name)}}))
    return balanza("run", file, "-n", 20, "--json", "--no-report", "--force", code=code)


def digest_of(balanza, level):
    file = balanza.write("e.json", json.dumps({"game": "fresa", "setup": {"level": level}}))
    done = balanza("run", file, "-n", 20, "--json", "--no-report", "--force")
    return json.loads(done.stdout)["variants"][0]["digest"]


def test_one_room_plays_the_same_games_in_all_three_forms(balanza):
    digests = {digest_of(balanza, str(ROOMS / f"pillar.{form}")) for form in ("txt", "tmj", "tmx")}
    assert len(digests) == 1


SAVED = {
    "csv": tmx(),
    "elements": tmx(layers(in_elements)),
    "base64": tmx(layers(in_base64(""))),
    "zlib": tmx(layers(in_base64("zlib"))),
    "gzip": tmx(layers(in_base64("gzip"))),
    "class before layer": tmx(layer("solid", BOTH),
                              tileset=f'<tileset firstgid="1">{CLASSES}</tileset>'),
    "tileset file, flipped": tmx(
        layer("Capa 1", [t and (t + 10) | 0xA0000000 for t in BOTH]),
        tileset='<tileset firstgid="1"/><tileset firstgid="11" source="tiles.tsx"/>'),
    "groups": tmx('<group name="solid">%s</group>' % layer("a", SOLID)
                  + layer("platforms", BOTH) + layer("ignore", [5] * 64)),
    "ignored layer of classed tiles": tmx(
        layers() + layer("ignore", [1] * 64), tileset=f'<tileset firstgid="1">{CLASSES}</tileset>'),
    "tile object": tmx(
        fresa='<object type="fresa" gid="3" x="112" y="128" width="16" height="16"/>'),
    "anchored tile": tmx(
        fresa='<object type="fresa" gid="1" x="113" y="106" width="30" height="30"/>',
        tileset='<tileset firstgid="1" source="tiles.tsj"/>'),
    "template": tmx(fresa='<object template="kit/fresa.tx" x="112" y="128"/>'),
    "turned": tmx(
        fresa='<object name="fresa" x="128" y="128" width="16" height="16" rotation="180"/>'),
    "offset": tmx(layers() + '<objectgroup offsetx="100" offsety="-8"><object name="fresa" x="20" '
                  'y="128"><polygon points="-2,-2 2,-2 0,2"/></object></objectgroup>', fresa=""),
    "json": tmj({"data": BOTH}),
    "json gzip": tmj({"data": packed(BOTH, "gzip"), "encoding": "base64", "compression": "gzip"}),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_it_gives_the_same_room(balanza, form):
    done = run(balanza, SAVED[form])
    assert "warning" not in done.stderr
    assert json.loads(done.stdout)["variants"][0]["digest"] == digest_of(balanza, GRID)


REFUSED = {
    "this map is infinite": tmx(infinite=1),
    "needs a fixed size": tmj({"chunks": []}, infinite=True),
    "this map is isometric": tmx(orientation="isometric"),
    "row 7, column 5 of the layer `Capa 1` has no meaning": tmx(layer("Capa 1", SOLID)),
    "compressed with zstd": tmx(layers(in_base64("zstd"))),
    "is damaged": tmj({"data": packed(BOTH, "zlib")[:-9], "compression": "zlib"}),
    "has 63 tiles, and the map has 64 cells": tmx(layer("solid", SOLID[1:])),
    "width in tiles": tmx(width=65),
    "gone.tsx": tmx(tileset='<tileset firstgid="1" source="gone.tsx"/>'),
    "this fresa is outside the map": tmx(fresa='<object type="fresa" x="8" y="-1"/>'),
    "row 7, column 5 holds both a solid and a fresa": tmx(
        fresa='<object type="fresa" x="70" y="99"/>'),
    "must be drawn with tiles": tmx(
        fresa='<object type="solid" x="0" y="0" width="9" height="9"/>'),
    "a level has one P": tmx(fresa='<object type="player" x="8" y="8"/>'),
    "this XML cannot be read": tmx()[:-3],
    "declarations of its own": '<!DOCTYPE map [<!ENTITY a "b">]><map/>',
    "nested too deeply": "<map>" + "<group>" * 40,
    "no Tiled map": '{"game": "fresa"}',
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_map_that_cannot_be_played_as_drawn_is_refused(balanza, message):
    assert message in run(balanza, REFUSED[message], code=2).stderr


def test_an_object_with_no_meaning_is_spoken_of(balanza):
    done = run(balanza, tmx(fresa=FRESA + '<object id="9" type="fressa" x="8" y="8"/>'))
    assert "object 9 is left out" in done.stderr
