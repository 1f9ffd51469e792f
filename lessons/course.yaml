format: 1
id: playtrace
title: Python through games
chapters: [gameloop, tictactoe, alchemy, domino, orc, minimax, algorithms]
