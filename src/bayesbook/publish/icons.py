"""Draws the book's icon and the picture in a link's preview, and writes the web manifest."""

import io
import json
from pathlib import Path

import numpy as np
import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from bayesbook.publish.files import ICONS, write
from bayesbook.publish.site import Site
from bayesbook.render.charts import Chart
from bayesbook.render.fonts import text_face
from bayesbook.render.subsetting import saved, text_buffer

PREVIEW_SIZE = (1200, 630)
_ICON_SIZES = (192, 512)
_PAPER, _RUBRIC = "#fdfcf9", "#8f2d25"
_TONES = {"prior": "#0b66b0", "likelihood": "#a85200", "posterior": "#007352"}
_TITLE_PIXELS = 92
# Pillow does not smooth the edges of shapes, so they are drawn large and then reduced.
_OVERSAMPLING = 3
_PRIVATE_USE = 0xE000


def _draw_icon(size: int, path: Path) -> None:
    """A posterior, within the middle that a phone's round mask leaves."""
    large = _OVERSAMPLING * size
    x = np.linspace(0, 1, 200)
    height = x**4.5 * (1 - x) ** 3
    points = np.column_stack([0.16 + 0.64 * x, 0.68 - 0.42 * height / height.max()]) * large
    image = Image.new("RGB", (large, large), _RUBRIC)
    ImageDraw.Draw(image).polygon(points.ravel().tolist(), fill=_PAPER)
    image.reduce(_OVERSAMPLING).quantize(8).save(path, optimize=True)


def _lettering(text: str, pixels: int) -> Image.Image:
    """A mask of the text. HarfBuzz joins the letters, which Pillow does only on some systems."""
    font = TTFont(io.BytesIO(text_face(text, 700).content()))
    shaper, buffer = hb.Font(hb.Face(saved(font, None))), text_buffer(text)
    shaper.scale = (pixels, pixels)
    hb.shape(shaper, buffer)
    # Each glyph gets a private character, by which Pillow can draw it with no shaping of its own.
    private = {_PRIVATE_USE + index: name for index, name in enumerate(font.getGlyphOrder())}
    FontBuilder(font=font).setupCharacterMap(private)
    sfnt = io.BytesIO(saved(font, None))
    face = ImageFont.truetype(sfnt, pixels, layout_engine=ImageFont.Layout.BASIC)
    width = sum(place.x_advance for place in buffer.glyph_positions)
    mask, x = Image.new("L", (width + pixels, 2 * pixels)), pixels // 2
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        origin = (x + place.x_offset, 1.3 * pixels - place.y_offset)
        ImageDraw.Draw(mask).text(origin, chr(_PRIVATE_USE + glyph.codepoint), 255, face, "ls")
        x += place.x_advance
    return mask


def draw_preview(title: str, emblem: Chart, path: Path) -> None:
    """The title lies within the middle square, which is all that a small preview shows."""
    width, height = (_OVERSAMPLING * side for side in PREVIEW_SIZE)
    image = Image.new("RGB", (width, height), _PAPER)
    draw = ImageDraw.Draw(image, "RGBA")
    curves = emblem.describe()["marks"]
    top = max(max(curve["y"]) for curve in curves)
    for curve in curves:
        x = np.interp(curve["x"], (curve["x"][0], curve["x"][-1]), (0.06, 0.94)) * width
        y = (0.9 - 0.5 * np.array(curve["y"]) / top) * height
        points, colour = np.column_stack([x, y]).ravel().tolist(), _TONES[curve["tone"]]
        if curve["tone"] == "posterior":
            draw.polygon(points, fill=f"{colour}30")
        draw.line(points, fill=colour, width=5 * _OVERSAMPLING, joint="curve")
    mask = _lettering(title, _TITLE_PIXELS * _OVERSAMPLING)
    image.paste(_RUBRIC, ((width - mask.width) // 2, height // 14), mask)
    image.reduce(_OVERSAMPLING).save(path)


def write_icons(site: Site) -> None:
    folder = site.folder / ICONS
    folder.mkdir(exist_ok=True)
    for size in _ICON_SIZES:
        _draw_icon(size, folder / f"icon-{size}.png")
    if site.address:
        draw_preview(site.title, site.book.emblem(), folder / "preview.png")
    manifest = {
        "name": site.title,
        "lang": "bn",
        "start_url": "../index.html",
        "scope": "../",
        "display": "minimal-ui",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in _ICON_SIZES
        ],
    }
    write(folder / "manifest.json", json.dumps(manifest, ensure_ascii=False))
