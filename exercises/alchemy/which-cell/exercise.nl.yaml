title: Welk vakje?
task: Het programma mengt aarde (*earth*) met vuur (*fire*), in die volgorde. Klik op het vakje dat `recipes[a][b]` gaat lezen.
explanation: Aarde is 3 en vuur is 1, dus het leest rij 3, kolom 1. De 8 in dat vakje is de index van lava.
hints:
  - "`a` komt van `first`, en `b` komt van `second`. De eerste index kiest de rij."
wrong:
  1, 3: Dat is de rij van vuur en de kolom van aarde. De rij komt eerst, en `a` is het nummer van aarde.
original: 8f0ebec7e0eb1cd7
