title: Zoek de kikker
task: Waar zit de kikker vlak **voordat** de regel `frog = frog * 3` wordt uitgevoerd? Zoek het uit met **Stap** en **Terug**.
explanation: De gemarkeerde regel is altijd de regel die *zo meteen* wordt uitgevoerd. De weergave laat zien hoe alles er vlak daarvoor bij staat.
hints:
  - De gemarkeerde regel is als volgende aan de beurt. Stop zodra dat `frog = frog * 3` is.
wrong:
  "6": Dat is vlak nadat de regel is uitgevoerd. Ga nog één stap terug.
  "0": Dat is één sprong te vroeg. Ga nog één stap vooruit.
  "9": Daar komt de kikker uiteindelijk uit. Spoel terug naar een eerder moment.
original: 3b74ceb50cf2f3f9
