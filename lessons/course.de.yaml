title: Python lernen mit Spielen
original: 4ac2f49c96cce42c
