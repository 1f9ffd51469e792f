title: Wat wordt er teruggegeven?
task: Hier is een spel met andere spelregels. Wat print het? Typ elke regel.
explanation: De eerste aanroep heeft de argumenten 4 en 3, en geeft 7 terug. De tweede heeft 7 en 5. Dat is samen meer dan 10, dus `return 0` beëindigt de functie. De regel eronder wordt niet meer uitgevoerd.
hints:
  - Alleen `render` print iets. Hoe vaak wordt die functie aangeroepen?
  - Volg `score` van aanroep naar aanroep. Die begint op 4, en krijgt bij elke aanroep van `update` een nieuwe waarde.
original: 4f1fe4fd36c9b99f
