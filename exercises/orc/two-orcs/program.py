class Orc:
    def __init__(self, x):
        self.x = x

    def move(self, dx):
        self.x += dx


grub = Orc(10)
snag = Orc(10)
boss = grub
grub.move(2)
boss.move(5)
print(grub.x, snag.x, boss.x)
