"""Draws assets/icon.png and icon.ico: a rewind sign over a timeline. Run from the repository root."""

from PIL import Image, ImageDraw

image = Image.new("RGBA", (1024, 1024))
pen = ImageDraw.Draw(image)
pen.rounded_rectangle((40, 40, 984, 984), 220, fill="#5543DB")
for left, colour in ((170, "#F4F1EA"), (480, "#3DD6B0")):
    pen.polygon([(left, 430), (left + 320, 220), (left + 320, 640)], fill=colour)
pen.rounded_rectangle((200, 760, 824, 810), 25, fill="#B0A6FF")
pen.ellipse((340, 715, 480, 855), fill="#FFB648")
image.resize((128, 128), Image.Resampling.LANCZOS).save("assets/icon.png", optimize=True)
image.save("assets/icon.ico", sizes=[(side, side) for side in (16, 32, 48, 256)])
