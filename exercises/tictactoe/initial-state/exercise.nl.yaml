title: Een leeg bord
task: |
  Schrijf `initial_state()`. De functie geeft een leeg bord terug: drie rijen, elk met drie keer `None`.

  De rijen moeten aparte lijsten zijn. Elke aanroep moet een nieuw bord maken, zodat een tweede potje niet begint met de tekens van het eerste.
hints:
  - Eén lege rij is `[None] * 3`. Dat moet drie keer worden uitgevoerd.
  - Gebruik een lus met `append`, of een comprehension. Maak de rij hoe dan ook binnen de functie en binnen de lus.
  - Begin met `[[0] * 4 for _ in range(2)]`. Verander de waarde en beide afmetingen, en geef het resultaat terug.
mistakes:
  one-row: Je bord heeft meerdere pijlen naar één rij, dus één zet zou een hele kolom vullen. Maak in elke ronde van een lus een nieuwe rij.
  one-board: Je bord wordt één keer gemaakt en steeds opnieuw uitgedeeld, of dat gebeurt met de rijen. Maak ze binnen de functie, zodat elk potje nieuwe krijgt.
  flat: Dat is één lijst van negen vakjes. Een bord is een lijst van drie rijen, en elke rij is een lijst.
  quoted-none: Met aanhalingstekens is `"None"` een string van vier letters. In een leeg vakje staat `None`, zonder aanhalingstekens.
  zeros: De vorm klopt! Maar in een leeg vakje staat `None`, niet `0`.
original: ee2ff9071fa73f1a
