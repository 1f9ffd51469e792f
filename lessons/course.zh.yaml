title: 玩游戏，学 Python
