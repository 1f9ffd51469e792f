title: Platz machen
task: Die Liste ist `[4, 7, 9, 5, 2, 8]`, und die 5 wird aufgenommen. Wie sieht `cards` nach dem Weiterrücken aus, kurz **bevor** die 5 hingelegt wird?
explanation: Die „Lücke“ ist in Wahrheit eine überzählige Kopie der 7. Die 5 steht gar nicht in der Liste, deshalb brauchen wir `held`.
hints:
  - Beim Weiterrücken wird eine Karte in die nächste Zelle kopiert. Wird dabei die Zelle leer, aus der sie kam?
wrong:
  "[4, 5, 7, 9, 2, 8]": So ist es einen Schritt später. Die 5 steckt noch immer nur in `held`.
  "[4, 7, 9, 9, 2, 8]": So ist es nach einmal Weiterrücken. Auch die 7 ist größer als 5.
  "[4, None, 7, 9, 2, 8]": Die Lücke ist an der richtigen Stelle, aber nichts leert diese Zelle. Sie behält ihren alten Wert.
original: 2445f1d391dedd64
