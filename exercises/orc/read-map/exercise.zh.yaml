title: 读取任何地图
task: 把这几行排好顺序，并加上缩进。`read_map(lines)` 接收 CSV 文件的各行文字，返回一个列表，其中每个元素是地图的一行，里面都是数。文件里常有一两个空行，空行不会给地图增加一行。
explanation: "`int` 会忽略数前后的空格和换行符，所以只有空行需要特别处理。"
hints:
  - 空的 `terrain` 只在循环之前创建一次，也只在循环之后返回一次。
  - 每个有内容的行，都要依次经过拆分、变成数、添加这三步。
  - "`if` 里面应该有三行。`return` 和 `for` 对齐。"
mistakes:
  returns-early: 只返回了第一行。循环里面的 `return` 会立刻结束函数。
  appends-always: 遇到空行仍然会运行 `append`，把上一行又添加一遍。请把它缩进到 `if` 下面。
  appends-once: 只留下了最后一行。`append` 必须放在循环里面，每一行运行一次。
original: 145ec167e74f277a
