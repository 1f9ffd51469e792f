title: Python przez gry
