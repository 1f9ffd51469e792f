title: Python leren met spellen
original: 4ac2f49c96cce42c
