title: Heb ik het al?
task: |
  Schrijf `is_discovered(elements, discoveries, name)`. De functie geeft `True` terug als de speler het element met de naam `name` heeft, en anders `False`.

  Misschien is de naam helemaal geen element. Ook dat geeft `False`.
explanation: Door eerst te controleren en meteen te stoppen, houd je `index` weg van namen waarop het zou crashen.
hints:
  - In `discoveries` staan nummers, maar jij krijgt een naam. Welke methode maakt van het een het ander?
  - Bij een onbekende naam werpt `index` een exceptie op. Handel dat geval eerst af, met `not in`.
  - Als `name not in elements` geldt, geef je `False` terug. Anders geef je terug of `elements.index(name)` `in` de ontdekkingen staat.
mistakes:
  looks-for-name: Je functie zegt nooit `True`. In `discoveries` staan nummers, dus een naam staat er nooit in. Maak van de naam eerst een index.
  unknown-name: "`index` werpt een `ValueError` op als de naam niet in de lijst staat. Controleer dat met `in` voordat je de methode aanroept."
  any-element: Als iets in `elements` staat, betekent dat alleen dat het bestaat. De speler heeft het pas als de index in `discoveries` staat.
original: e0958f6cd08f5dfd
