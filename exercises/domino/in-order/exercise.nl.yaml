title: De ring rond
task: Vul de gaten in. `in_order(slots, front, back)` moet de elementen van een circulaire wachtrij teruggeven, het oudste eerst. De ring kan elke grootte hebben. Als de twee wijzers gelijk zijn, is de wachtrij leeg.
hints:
  - Begin bij het oudste element. Stop als je bij de eerstvolgende vrije plek bent.
  - Na de laatste plek moet `index` weer bij 0 uitkomen.
  - Tel er tussen haakjes één bij op, en neem daarna de rest met `% len(slots)`.
mistakes:
  no-wrap: Je index loopt van het einde van de lijst af. Laat hem rondgaan met `%`, en zet haakjes om `index + 1`, anders rekent Python eerst de `%` uit.
  from-zero: Het oudste element staat niet altijd op plek 0. Een wijzer zegt waar het staat.
  wrong-way: Je hebt de vrije plekken verzameld. De wachtrij begint bij `front`, en stopt vlak voor `back`.
  always-six: Niet elke ring heeft zes plekken. Gebruik `len(slots)`.
original: 1ac6a39291c28dd8
