# 0 is up, 1 is right, 2 is down, 3 is left.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
LAYING = r"-\X/\|/XX/-\/X\|"
FALLEN = r"|/X\/-\XX\|/\X/-"
ENOUGH = 50
