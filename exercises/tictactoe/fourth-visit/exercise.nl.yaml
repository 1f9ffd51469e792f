title: Het vierde bezoek
task: De test wordt negen keer uitgevoerd. Klik op het vakje dat hij de **vierde** keer leest.
explanation: Na de bovenste rij wordt `i` 1, en begint `j` weer bij 0. De lussen gaan rij voor rij, zoals jij een bladzijde leest.
hints:
  - De binnenste lus wordt helemaal doorlopen voordat de buitenste verdergaat.
  - Bij de eerste drie bezoeken is `i` steeds 0. Wat zijn `i` en `j` daarna?
wrong:
  0, 1: Dat zou kloppen als we langs de kolommen omlaag gingen. Maar `i` blijft staan terwijl `j` 0, 1 en 2 doorloopt.
  1, 2: De binnenste lus keert niet om. Hij begint bij elke rij weer bij 0.
  1, 1: Dat is het vijfde bezoek. Als `i` 1 wordt, begint `j` weer bij 0.
original: 333dd00d969b9acb
