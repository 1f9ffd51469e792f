title: 玩游戏，学 Python
original: 4ac2f49c96cce42c
