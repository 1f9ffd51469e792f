title: Drie stapeltjes
task: Dit is quicksort zonder wissels. De functie verdeelt de kaarten over drie stapeltjes, en geeft een nieuwe, gesorteerde lijst terug. Vul de gaten in. Een getal kan vaker dan één keer voorkomen.
explanation: De spil gaat altijd in `equal`, dus de andere twee stapeltjes zijn allebei korter dan `cards`. Daarom stopt de recursie.
hints:
  - De eerste twee gaten bepalen op welk stapeltje een kaart komt. Kaarten die gelijk zijn aan de spil, hebben een eigen stapeltje.
  - De stapeltjes `smaller` en `larger` liggen nog niet op volgorde. Welke functie zou ze kunnen sorteren?
  - Test `card < pivot`, en dan `card > pivot`. In de laatste twee gaten komen `quick_sorted(smaller)` en `quick_sorted(larger)`.
mistakes:
  piles-unsorted: De stapeltjes liggen in de goede volgorde, maar de kaarten erin niet. Roep voor elke kant `quick_sorted` aan.
  backwards: In jouw lijst komt de grootste eerst. De kleinere kaarten horen vóór de spil.
  never-shrinks: De spil zelf komt op een stapeltje dat opnieuw wordt gesorteerd, dus dat wordt misschien nooit kleiner. Gebruik `<` en `>`.
original: 0a45d543a4d337a5
