# Click the gem. Can you make it run away?

gem = loadImage("gem.png")
x = 200
y = 150
score = 0


def setup() -> None:
    size(400, 300)
    imageMode(CENTER)
    textSize(20)


def draw() -> None:
    background(30, 33, 64)
    image(gem, x, y, 48, 48)
    text(f"Score: {score}", 12, 28)


def mousePressed() -> None:
    global x, y, score
    if dist(mouseX, mouseY, x, y) < 24:
        score += 1
        x = random(24, width - 24)
        y = random(60, height - 24)
