title: Waar komt de X terecht?
task: De laatste regel van het programma is `place("X", (2, 1))`. Klik op het vakje waarin die regel schrijft.
explanation: "`i` is 2, de onderste rij. `j` is 1, de middelste kolom. De aanroep ervoor schreef niets, want het midden was al bezet."
hints:
  - Bij het uitpakken gaat het eerste getal naar `i`, en het tweede naar `j`.
  - "`i` is de rij, en `j` is de kolom. Ze tellen allebei vanaf 0."
wrong:
  1, 2: Dat is rij 1, kolom 2. In een zet komt de rij eerst.
  1, 0: Je telde vanaf 1. De bovenste rij is rij 0, en de linkerkolom is kolom 0.
original: 5f356b9477ebaa2f
