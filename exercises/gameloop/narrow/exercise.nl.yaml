title: Steeds dichterbij
task: |
  Een echte speler kan niet naar het geheime getal kijken. Die heeft alleen de status: `"lower"` of `"higher"`.

  Vul de gaten in, zodat `narrow` het bereik teruggeeft dat na een gok nog mogelijk is. `narrow(1, 10, 5, "lower")` geeft `(1, 4)` terug.
explanation: Ook met alleen de status kun je het bereik halveren. Meer heeft een bot niet nodig.
hints:
  - Elke aanwijzing verschuift maar één grens van het bereik. De andere blijft waar hij is.
  - Na `"lower"` ligt het geheime getal onder de gok. Wat kan het dan hoogstens zijn?
  - Na `"lower"` loopt het bereik van `low` tot en met `guess - 1`. Na `"higher"` begint het één boven de gok.
mistakes:
  keeps-the-guess: De gok zit nog in je bereik, terwijl je weet dat die fout is. Schuif er één voorbij, anders kan een bot dat getal eindeloos blijven proberen.
  wrong-half: Je houdt de verkeerde helft over. `"lower"` betekent dat het geheime getal onder de gok ligt, dus de bovengrens moet verschuiven.
  forgets: Je gaat terug naar 1 of 10, en vergeet zo de eerdere aanwijzingen. De grens die niet verschuift, is `low` of `high`.
original: 8ee79fdd5ace1578
