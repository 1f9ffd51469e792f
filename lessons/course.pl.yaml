title: Python przez gry
original: 4ac2f49c96cce42c
