title: Python lernen mit Spielen
