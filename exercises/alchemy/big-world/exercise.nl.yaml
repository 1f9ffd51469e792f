title: Duizend elementen
task: Je spel groeit tot 1.000 elementen en 2.000 recepten. De dictionary bewaart elk recept in beide volgordes. Hoe verhouden de twee versies zich?
explanation: Een matrix past goed als de meeste paren een waarde hebben, zoals bij de afstanden tussen steden. Een dictionary is beter als maar weinig paren er een hebben.
options:
  - id: The matrix has 2,000 cells, and the dictionary has 4,000 keys.
    text: De matrix heeft 2.000 vakjes, en de dictionary heeft 4.000 sleutels.
    reason: Een matrix heeft een vakje voor elk paar elementen, of dat paar nu een recept heeft of niet.
  - id: The matrix has 1,000,000 cells, and the dictionary has 1,000,000 keys.
    text: De matrix heeft 1.000.000 vakjes, en de dictionary heeft 1.000.000 sleutels.
    reason: In een dictionary staan alleen de sleutels die je erin stopt. Een paar zonder recept neemt geen ruimte in.
  - id: The matrix has 1,000,000 cells, and the dictionary has 4,000 keys.
    text: De matrix heeft 1.000.000 vakjes, en de dictionary heeft 4.000 sleutels.
    reason: Er zijn 1.000 rijen van 1.000 vakjes, bijna allemaal `None`. De dictionary heeft twee sleutels voor elk recept.
  - id: The matrix has 500,000 cells, and the dictionary has 4,000 keys.
    text: De matrix heeft 500.000 vakjes, en de dictionary heeft 4.000 sleutels.
    reason: De ene helft van een symmetrische matrix herhaalt de andere, maar onze geneste lijst bewaart toch beide helften.
original: 51f17ca5de3d455d
