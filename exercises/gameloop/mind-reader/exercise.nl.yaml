title: De gedachtelezer
task: |
  Draai de rollen om. Jij bedenkt een getal van 1 tot en met 100, en je programma raadt het.

  Het gokt altijd `(low + high) // 2`, en print een regel zoals `I guess 50`. Daarna leest het jouw antwoord met `input`: `lower`, `higher` of `win`.

  Na `win` print het hoe vaak het heeft gegokt, zoals `Guesses: 3`, en stopt het. Als er door jouw aanwijzingen geen getal meer mogelijk is, print het `You cheated!` (je speelde vals) en stopt het.

  Print verder niets. Een vraag zet je tussen de haakjes van `input`.
explanation: Zeven gokken zijn altijd genoeg. Probeer het uit op een vriend, en kijk of die kan valsspelen zonder betrapt te worden.
hints:
  - Begin met het programma van “Halveer het bereik”. Lees een antwoord in, in plaats van naar het geheime getal te kijken. Tel intussen de gokken.
  - Als `low` gelijk is aan `high`, is er nog één getal om te proberen. Hoe zien ze eruit als er geen enkel meer is?
  - Gebruik `while True`. Gok, tel één op bij de teller, print, en lees het antwoord. Bij `win` print je de teller en doe je `break`. Anders schuif je één grens voorbij de gok. Geldt nu `low > high`, print dan `You cheated!` en doe `break`.
mistakes:
  trusting: Je programma blijft gokken als er geen getal meer over is. Test na elke aanwijzing of `low > high`.
  accuses-early: Je beschuldigt een eerlijke speler. Als `low` gelijk is aan `high`, is er nog één getal om te proberen.
  one-short: Je telt er één te weinig. De winnende gok telt ook mee.
  keeps-the-guess: De foute gok zit nog in je bereik. Schuif er één voorbij, naar `guess - 1` of `guess + 1`.
original: 2b13310399389126
