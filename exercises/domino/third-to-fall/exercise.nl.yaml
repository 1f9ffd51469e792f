title: Welke valt als derde?
task: Zoek met de stapel uit welke steen als **derde** valt. Klik op zijn vakje in het veld.
explanation: De derde tuple van boven is `(1, 2, 1)`. Dat betekent rij 1, kolom 2 en code 1.
wrong:
  2, 2: Die steen is als derde gelegd. Een stapel geeft ze andersom terug, de nieuwste eerst.
  1, 4: Die steen ligt boven op de stapel, en valt dus als eerste. Tel er nog twee omlaag.
  1, 3: Die valt als tweede. Tel er nog één omlaag.
original: e33207ecfb43855a
