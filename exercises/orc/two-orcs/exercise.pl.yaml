title: Trzy nazwy, a ile orków?
task: Co wypisze ten program?
explanation: Orki są dwa. `grub` i `boss` wskazują na pierwszego, który rusza się dwa razy. `snag` ma własne `x`.
hints:
  - Nowy obiekt powstaje tylko przy wywołaniu `Orc(...)`. Policz te wywołania.
  - "`boss = grub` nie tworzy nowego orka. To alias, tak samo jak przy liście."
wrong:
  12 10 15: "`boss` i `grub` to dwie nazwy jednego obiektu, więc oba ruchy zmieniają to samo `x`."
  12 10 17: "`boss = grub` nie kopiuje orka. Gdy rusza się `boss`, rusza się też `grub`."
  17 17 17: "`snag` powstał z osobnego wywołania `Orc`, więc ma własne `x`."
original: 83d2d26fba8c97ad
