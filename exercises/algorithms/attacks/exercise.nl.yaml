title: Kan ze erbij?
task: "Twee koninginnen staan op verschillende velden van een bord dat verder leeg is. Elk veld is een tuple, `(row, column)`: eerst de rij, dan de kolom. Schrijf `attacks(one, other)`. De functie geeft `True` terug als ze in dezelfde rij, kolom of diagonaal staan, en anders `False`."
explanation: "`is_safe` op deze pagina hoeft de rij niet te testen, want `solve` zet in elke rij maar één koningin."
hints:
  - Reken uit hoeveel rijen ze uit elkaar staan, en hoeveel kolommen.
  - Op een diagonaal ga je even ver opzij als omhoog of omlaag. `abs` haalt een minteken weg.
  - Neem de `abs` van beide verschillen. Ze vallen elkaar aan als een van de verschillen 0 is, of als de twee verschillen gelijk zijn.
mistakes:
  one-diagonal: Je ziet de ene diagonaal wel, maar de andere niet. Gebruik `abs` voor beide verschillen.
  rook: Zo valt een toren aan. Een koningin heeft ook de diagonalen.
  no-rows: Koninginnen in dezelfde rij vallen elkaar ook aan.
original: a84f2c36da7110d7
