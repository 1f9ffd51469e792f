title: Laat het eerlijk spelen
task: In dit stuk van het spel zit de bug waar je net op joeg, en nog een tweede. Herstel de bug die je kent, en druk op **Controleren**. **Dit geval doorlopen** helpt je om de andere te vangen.
explanation: Eén verkeerd woord en één `=` te veel. Geen van beide gaf een crash, en allebei lieten ze een spoor achter dat je terug kon volgen.
hints:
  - Het geheime getal hoort na elke beurt hetzelfde te zijn. Lees de tweede waarde van elke `return`.
  - Probeer nu een gok die precies goed is. Bij welke `return` komt die uit?
  - De regel met `"lower"` moet `secret` teruggeven. En `<=` is waar als twee getallen gelijk zijn, dus gebruik `<`.
mistakes:
  cannot-win: Het geheime getal blijft nu staan. Maar niemand kan winnen! Volg stap voor stap wat er gebeurt bij een gok die precies goed is.
  still-cheats: De speler kan nu winnen, maar een te hoge gok wordt nog steeds het nieuwe geheime getal. Kijk wat de regel met `"lower"` teruggeeft.
original: c8cf7af25b213726
