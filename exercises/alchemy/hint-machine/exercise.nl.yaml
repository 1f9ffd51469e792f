title: De hintmachine
task: |
  Gebruik de matrix andersom. Vraag om één naam, en doe niet moeilijk over spaties en hoofdletters. Print elk mengsel dat dit element oplevert, één per regel, zoals `fire+earth`.

  Print elk mengsel één keer, en begin met het element dat eerder in `elements` staat. Loop de rijen van boven naar beneden af.

  Als geen enkel mengsel het oplevert, of als het geen element is, print je `No recipe`. Deze wereld heeft twee extra recepten.
explanation: Vooruit hoef je maar één vakje te lezen, maar achteruit moet je zoeken. Met dezelfde structuur krijg je op sommige vragen snel antwoord, en op andere langzaam.
hints:
  - Maak van de naam een nummer, als dat er is. Zoek daarna in de matrix naar vakjes waarin dat nummer staat.
  - Gebruik twee lussen. Laat de binnenste bij `a` beginnen, zoals in de terugblik. Dan sla je de gespiegelde vakjes over.
  - Als `recipes[a][b]` het gezochte nummer is, print je `f"{elements[a]}+{elements[b]}"` en tel je 1 op bij een teller. Print na beide lussen `No recipe` als de teller 0 is.
mistakes:
  both-halves: Elk mengsel verschijnt twee keer, omdat je aan beide kanten van de spiegel zoekt. Laat de binnenste lus bij `a` beginnen.
  skips-diagonal: Je mist `steam+steam`, met twee keer hetzelfde element. Loop alle rijen af. Dat vakje ligt op de diagonaal, dus de binnenste lus moet bij `a` beginnen, niet bij `a + 1`.
  unknown-name: "`index` crasht op een naam die geen element is. Controleer dat eerst met `in`."
  untidy-name: Door spaties of hoofdletters wordt de naam niet gevonden. Gebruik `strip` en `lower` op wat er is getypt.
original: bdcc68a183c4f298
