from game import Hero, Obstacle

terrain = [
    [0, 0, 0, 0, 0],
    [0, 0, 0, 7, 0],
    [0, 0, 0, 0, 0],
]
hero = Hero(40, 20)
rock = Obstacle(96, 32)

# --- end of set-up ---
SIZE = 32

for step in range(5):
    hero.x += 8
    distance = abs(hero.x - rock.x)
    if distance > SIZE:
        print("A gap of", distance - SIZE)
    elif distance == SIZE:
        print("Just touching")
    else:
        print("An overlap of", SIZE - distance)
