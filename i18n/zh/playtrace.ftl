## Commands

command-run = 运行
command-replay = 用相同的输入重放
command-stop = 停止
command-step = 单步前进
command-step-back = 单步后退
command-over = 单步前进，跳过调用
command-over-back = 单步后退，跳过调用
command-out = 跳出函数
command-out-back = 退回调用处
command-turn = 下一轮循环
command-turn-back = 上一轮循环
command-output = 下一个输出
command-output-back = 上一个输出
command-frame = 下一帧
command-frame-back = 上一帧
command-end = 跳到结尾
command-start = 跳到开头
command-to-stop = 前进到断点或条件成立处
command-to-stop-back = 后退到断点或条件成立处
command-to-caret = 前进到光标所在行
command-to-caret-back = 后退到光标所在行
command-to-bookmark = 下一个书签
command-to-bookmark-back = 上一个书签
command-play = 逐步播放或暂停
command-faster = 加快播放
command-slower = 减慢播放
command-pause-or-resume = 暂停，或从这里用新的输入继续
command-breakpoint = 设置或清除断点
command-condition = 停止条件…
command-why = 为什么运行了这一行？
command-prompt = Python 交互窗口
command-input = 前进到下一次按键、点击或输入
command-input-back = 后退到上一次按键、点击或输入
command-bookmark = 给这一步加书签…
command-check = 检查我的答案
command-reset = 重置为原版
command-versions = 历史版本…
command-comment = 注释或取消注释
command-find = 在此文件中查找
command-replace = 查找和替换
command-go-to-line = 转到行
command-definition = 转到定义
command-complete = 补全名字
command-reference = 参考手册
command-end-input = 结束程序的输入
command-new-project = 新建项目…
command-open-project = 打开项目…
command-share = 分享为单个文件…
command-files = 显示或隐藏文件列表
command-new-file = 新建文件
command-add-file = 添加图片或其他文件…
command-course-picture = 添加课程里的图片…
command-earlier-files = 被覆盖和删除的文件…
command-next-file = 下一个文件
command-previous-file = 上一个文件
command-close-file = 关闭此文件的标签页
command-set-up = 折叠或展开准备部分
command-enlarge = 放大图示
command-present = 演示
command-blank = 演示时遮住屏幕
command-table = 跟踪表
command-next-exercise = 显示下一道练习
command-ask = 向全班提问
command-pin = 固定此程序以便比较
command-compare = 与固定的程序或原版比较
command-difference = 跳到第一处不同
command-home = 首页
command-contents = 目录
command-next-page = 下一页
command-previous-page = 上一页
command-playground = 打开练习场
command-palette = 所有命令
command-search = 搜索课程
command-glossary = 术语表
command-shortcuts = 快捷键
command-open-file = 打开程序、回放或课程…
command-save = 保存
command-save-as = 程序另存为…
command-save-replay = 保存回放…
command-save-picture = 将图示保存为 PNG…
command-export-work = 导出我的作业…
command-import-work = 导入作业…
command-open-course = 打开课程文件夹…
command-built-in-course = 打开内置课程
command-hand-in = 提交…
command-change-name = 修改我的姓名…
command-check-class = 批改全班作业
command-check-folder = 批改文件夹里的作业…
command-check-zip = 批改 zip 文件里的作业…
command-class-list = 选择班级名单…
command-save-results = 保存全班成绩…
command-make-exercise = 用此程序出一道练习…
command-notes = 显示或隐藏教师备注
command-pack = 打包此课程…
command-pack-test = 将此课程打包为测验…
command-licences = 许可证
command-language = 语言：{ $language }
command-system-language = 语言：跟随系统
command-theme = 切换主题
command-reduced-motion = 关闭或开启动画
command-zoom-in = 放大
command-zoom-out = 缩小
command-zoom-reset = 正常大小

## Buttons and labels

add = 添加
back = 后退
cancel = 取消
check = 检查
choose = 选择
close = 关闭
copy = 复制
cut = 剪切
lesson = 课文
menu = 菜单
menu-view = 视图
menu-language = 语言
menu-system-language = 跟随系统
menu-teaching = 教学
more-stepping = 更多单步方式
open = 打开
paste = 粘贴
pause = 暂停
play = 播放
playground = 练习场
previous = 上一页
program = 程序
redo = 重做
remove = 移除 { $what }
replace = 替换
resume = 继续
run = 运行
save = 保存
search = 搜索
select-all = 全选
step = 单步
undo = 撤销
page-of = 第 { $page }/{ $pages } 页
speed = 每秒播放 { $speed } 步
faults = 课程有 { $count } 处错误
warnings = 课程有 { $count } 条警告
files-programs = 程序、回放和课程

## Home and contents

home-start = 开始学习
home-continue = 继续：{ $page }
home-promise = 运行真正的 Python，再回退看看每件事为什么发生。
home-tally = 已完成 { $done } · 已尝试 { $tried } · 未开始 { $untouched }
home-start-test = 开始测验
home-test = 这是测验：你可以运行代码、单步查看，但答案要等提交后才会批改。
home-test-tally = 已答 { $answered } · 未答 { $untouched }
home-built-in = 内置课程
home-new-project = 新建项目
home-open-project = 打开项目
home-redo = 值得再做一遍
home-redo-why = 这几道练习你用过帮助。现在能独立完成了吗？
status-done = 已完成
status-tried = 已开始
palette-search = 输入一两个词，比如“栈 指针”
palette-command = 输入命令
palette-nothing = 没有匹配的结果。
shortcuts-help = 不在打字时，字母键和方向键才是快捷键。按 Esc 可以离开编辑器或暂停游戏。

## Code and console

tab-answer = 我的答案
tab-case = 用例
tab-game = 我的游戏
tab-close = 关闭 { $name }
tab-files = 此程序用到的文件
editor-name = { $name } 的代码
editor-set-up = 准备部分
editor-lines = { $count } 行
editor-other-file = 在 { $name } 中
editor-copy = 这是供单步查看的副本
editor-to-answer = 到“我的答案”中编辑
editor-breakpoint = 第 { $line } 行的断点
arrange-up = 上移此行
arrange-down = 下移此行
arrange-left = 减少缩进
arrange-right = 增加缩进
arrange-help = 拖动各行来排序，向右拖可以缩进。
arrange-line = { $line }，缩进 { $level } 级
console = 控制台
console-hint = 输入后按 Enter
console-input = 程序的输入
console-wrote = 已写入 { $name }
console-wrote-unsaved = 已写入 { $name }（仅限本次运行）
console-kept = 它已保存在你的项目文件夹里。
console-not-kept = 它还没有保存。按“运行”，程序写入的内容就会保存到它的文件夹里。
console-never-kept = 它只存在于本次运行中。在你自己的项目里，写入的内容才会保留。
console-end = 结束输入（Ctrl+D）
console-copy-all = 全部复制
complete-more = …还有 { $count } 个
status-not-run = 按“运行”试一试，或按“单步”一行一行地看。
status-stale = 运行后代码有改动。
status-replay = 重放
status-on-line = 在第 { $line } 行
status-on-line-of = 在 { $file } 第 { $line } 行
status-mend = 帮我修复
status-turns = 各轮
status-more-turns = 后面的几轮没有记录。
status-budget = 已运行 { $steps } 步，达到记录上限，所以暂停了。标出的循环还在转。它会结束吗？
status-go-on = 继续运行，不再记录

## Help with writing

find = 查找
find-close = 关闭此栏
find-next = 下一个匹配项
find-previous = 上一个匹配项
find-case = 区分大小写
find-case-short = Aa
find-word = 全词匹配
find-word-short = 全词
find-place = { $place }/{ $count }
find-count = { $count ->
    [0] 无结果
   *[other] 共 { $count } 处
}
find-replacement = 替换为
find-replace-all = 全部替换
line-number = 行号
line-range = 1 到 { $count }
complete-key = Tab
complete-value = 上次运行时，它是 `{ $value }`。
warning-line = 第 { $line } 行
warning-next = 下一条警告
warning-more = +{ $count }
reference-hint = 输入名字，或你想做的事
reference-run = 单步查看
reference-copy = 复制示例
reference-prints = 输出
reference-for-library = 用于 { $library }

## Projects

project-start-from = 模板
project-name = 名称
project-place = 位置
project-create = 创建
project-usual-name = 我的游戏
project-place-unsound = 请填写文件夹的完整路径。
project-no-program = { $path } 里没有 Python 程序
project-vanished = 这个项目的文件夹已被移动、重命名或删除。从新位置打开它，未保存的修改也会跟过去。
project-unreadable = { $name } 无法读取，或超过了 50 MB。
project-too-large = 这个文件夹内容太多，无法分享：上限是 2,000 个文件、60 MB、5 层文件夹。请给项目单独建一个文件夹。
project-wrote-too-much = 程序写入的内容太多，存不下了：上限是 2,000 个文件，每个 50 MB，总共 200 MB。超出之后写入的内容没有保存。
replay-too-large = 它会超过 100 MB，大到无法打开。
starter-empty = 空程序
starter-empty-summary = 一个文件
starter-text = 猜数游戏
starter-text-summary = 打字作答，还能保存纪录
starter-sketch = 点击游戏
starter-sketch-summary = 画布、图片和鼠标
starter-turtle = 海龟绘图
starter-turtle-summary = 线条、颜色和循环
starter-pgzero = Pygame Zero 游戏
starter-pgzero-summary = 角色、键盘和声音
starter-pygame = pygame 游戏
starter-pygame-summary = 你自己的游戏循环
starter-game-summary = 课程游戏的副本
starter-copy = 当前程序
starter-copy-summary = 现在打开的程序的副本
name-forbidden = 名称中不能有 { $character }。
name-unsound = 名称不能为空，也不能以点或空格开头或结尾。
name-taken = { $name } 已存在。请换一个名称。
name-outside = { $name } 不在项目文件夹里。
name-of-main = 主程序必须以 .py 结尾，而且不能放在子文件夹里。
files-menu = 添加文件及更多操作
files-name = 文件名
files-name-hint = enemy.py
files-rename = 重命名
files-delete = 删除
files-make-main = 设为主程序
files-deleted = 已删除 { $name }。
files-shared = 分享来的项目不会保存分数或其他文件。
files-keep-copy = 存为我的项目
file-too-large = 它超过了 2 MB
file-unreadable = 它不存在、无法读取，或超过了 50 MB
file-not-text = 它不是文本
file-not-shown = 无法在这里显示此文件：{ $cause }。
file-not-picture = { $name } 虽然叫这个名字，却不是 PNG、GIF 或 JPEG 图片。
file-picture-use = { $width } × { $height } 像素。只需加载一次，然后每帧画一遍：
earlier = 被覆盖和删除的文件
earlier-help = 恢复某个文件时，被它替换的文件也会保留。
earlier-none = 还没有。每当你删除文件，或程序覆盖文件时，这里都会保留一份。
sprites = 课程里的图片
sprites-help = 点击一张，把它放进你的项目。想用自己的图片，就把它拖到窗口里。

## Stepping

timeline = 时间轴
timeline-help = 拖动可以回退。短线表示输出，三角表示输入，方块表示按键，圆点表示点击，叉号表示错误。
position = 第 { $step }/{ $steps } 步
position-end = { $steps } 步之后
transport-live = 游戏中。按 Esc 暂停，或拖动时间轴回退。
transport-waiting = 程序正等你在控制台里输入。
transport-paused = 已暂停。按“继续”接着玩，或拖动时间轴回退。
transport-running = 运行中…
transport-unrecorded = 运行中，不记录…
present-exercise = 练习
present-next-exercise = 下一道练习
present-no-exercise = 回到程序
ask-return = 会返回什么？
ask-branch = 条件是真还是假？
ask-loop = 循环会进行一轮吗？用哪个值？
ask-output = 会输出什么？
ask-value = 什么会变？变成什么？
ask-next = 接下来会怎样？
ask-reveal = （按“单步”揭晓）
bookmarks = 书签
bookmark-note = 这一步的备注
bookmark-step = 第 { $step } 步
bookmark-elsewhere = 来自之前的运行
conditions = 停止条件…
condition-help = 写 `board[1][1] changes`（表示它改变时），或任意条件，比如 `len(queue) > 3`。运行和播放到那里就会停下。
condition-meddles = 计算 `{ $text }` 会改变程序，所以它不能用作条件。
condition-hint = 输入条件
compare-original = 原版
compare-pinned = { $name }（已固定）
compare-answer = 我的答案
compare-solution = 参考解答
compare-other-side = 单步查看另一边
compare-searching = 正在寻找不同之处…
compare-same = 对于这些输入，两边的表现相同。
compare-printed = 最近输出：{ $line }

## Pictures

pictures-none = 程序运行时，数据的图示会出现在这里。
pictures-show-as = 将 { $name } 显示为
pictures-part = 用到的部分
pictures-past = 最后的样子
pictures-enlarge = 放大 { $name }
pictures-shrink = 显示所有图示
pictures-more = { $name } 的更多选项
pictures-move = 拖动以移动 { $name }
pictures-hide = 隐藏此图示
pictures-earlier = 往前移
pictures-add = 添加图示
pictures-reset = 让 Playtrace 重新选择
pictures-columns = 列
pictures-help = 拖动可以查看各处。按住 Ctrl 滚动滚轮可以缩放。
show-variables = 变量
show-bars = 柱状图
show-chain = 链表
show-tree = 树
show-heap = 堆
show-graph = 图
show-towers = 汉诺塔
show-table = 跟踪表
show-plain = 只显示值
show-list = 列表
show-tuple = 元组
show-string = 字符串
show-grid = 网格
show-dict = 字典
show-set = 集合
show-object = 对象
show-references = 引用
show-stack = 栈
show-ring = 循环队列
show-matrix = 矩阵
show-lookup = 查找表
show-tiles = 图块地图
show-loop = 游戏循环
show-machine = 状态机
show-number-line = 数轴
show-calls = 调用树
view-no-value = 还没有值。
view-empty = 空
view-first-nodes = 只画出了前 { $count } 个节点。
bars-range = 柱状图，正在处理槽位 { $first } 到 { $last }
chain-of = 链表：{ $nodes }
node-named = 节点 { $name }
tree-node = 节点
tree-of = 有 { $count } 个节点的树，根是 { $root }
heap-of = 有 { $count } 个元素的堆，堆顶是 { $top }
graph-of = 有 { $nodes } 个节点、{ $edges } 条边的图
graph-edge = 从 { $from } 到 { $to } 的边
graph-current = 当前
graph-in = 在 { $name } 中
graph-with-arrows = 显示箭头
graph-without-arrows = 隐藏箭头
grid-calls = 各次调用
grid-path = { $name } 的路径，长 { $count } 格
table-line = 行号
table-output = 输出
table-first-steps = 表格只列出前 { $count } 步。
view-wrong-shape = 这个值的结构不适合“{ $picture }”图示。
cell-read = （已读取）
cell-written = （已写入）
cell-member = 元素
cell-in-grid = 第 { $row } 行第 { $column } 列：{ $value }
cell-in-row = 索引 { $index }：{ $value }
frame-global = 全局
variable-picture = 显示 { $name } 的图示
ring-outside = { $name } 是 { $index }，但没有这个槽位。
stack-top = 栈顶
stack-stale = 残留值
loop-running = 游戏循环，当前阶段：{ $phase }
loop-nothing = 无
machine-path = 状态机：{ $states }
references-names = 名字
references-first = { $kind }，共 { $all } 个，显示前 { $shown } 个
references-more = 只画出了前 { $count } 个对象。
calls-none = 还没有调用。
calls-program = 程序
calls-open = 全部展开
calls-fold = 折叠
calls-pruned = 剪枝 { $count } 个
calls-help = 点击可以折叠或展开。双击可以跳到那里。
history-of = { $name } 的历史
history-none = 它从未改变。
history-forgotten = 来自第 { $frame } 帧之前，太久远，无法显示
history-at-step = 第 { $line } 行，第 { $step } 步
history-in-frame = 第 { $line } 行，第 { $frame } 帧
sketch-canvas = 绘图程序第 { $frame } 帧的画布
sketch-live = 游戏中
sketch-paused = 第 { $frame } 帧
sketch-bearing = x { $x }，y { $y }，朝向 { $heading }°
sketch-replaying = 重放中：第 { $frame } 帧

## Exercises

kind-function = 编写函数
kind-program = 编写程序
kind-mend = 修复错误
kind-predict-output = 预测输出
kind-predict-value = 预测
kind-trace-table = 填写跟踪表
kind-gaps = 填空
kind-order = 排顺序
kind-choice = 单选
card-in-test = 答案会自动保存，由老师批改。
note = 教师备注
method-ban = 不要使用 { $names }。
method-recursion = 使用递归：你必须有一个函数调用它自己。
method-steps = 每个用例最多用 { $steps } 步。
card-done = 已完成
card-write = 在编辑器中打开
card-see-answer = 查看我的答案
card-hint = 提示
card-hint-text = 提示 { $number }：{ $hint }
card-checking = 检查中
card-play = 用我的函数玩
card-compare = 与参考解答比较
card-solution = 显示参考解答
card-key = 显示答案
card-redo = 再做一遍
question-answer = 你对“{ $title }”的答案
question-output = 会输出什么？
question-value = 值
question-cell = { $column }，第 { $row } 行
question-key = 正确答案
verdict-passed = 正确
verdict-passed-plainly = 通过
verdict-failed = 还不对
verdict-timeout = 超时
verdict-step = 单步查看这个用例
verdict-expected = 预期结果
verdict-yours = 你的结果
verdict-transcript = + 应有的输出，− 你的输出，· 空格

## Verdicts

thousands = { $thousands },{ $rest }
labelled = { $label }：{ $text }
verdict-line = { $word }。{ $message }
both = { $first }、{ $second }
one-then-another = { $first }{ $second }
subject-code = 你的代码
subject-program = 你的程序
subject-test = 用 { $values } 测试的 `{ $function }`
finding-with-typed = 输入 { $typed } 时：{ $finding }
finding-for-call = 调用 `{ $call }` 时：{ $finding }
finding-for-test = 用 { $values } 测试 `{ $function }` 时：{ $finding }
finding-keeps-state = { $finding }如果最先调用它，结果是对的，可见有东西从上一次调用留到了下一次。
finding-on-line = 第 { $line } 行：{ $cause }
finding-correct = { $count ->
    [1] 正确。
   *[other] { $cases } 个用例全部正确。
}
finding-correct-but-slow = { $cases } 个用例正确。不过遇到最大的用例，你的方法太慢，等不到结果。
finding-gap = 第 { $line } 行还有一个空没填。把 `{ $gap }` 换成你自己的代码。
finding-unreadable = Python 还读不懂你的代码：`{ $error }`。
finding-undefined = 还找不到 `{ $function }`。请顶格定义它，名字要完全一致。
finding-misspelt = 找不到 `{ $function }`，但有一个 `{ $near }`。检查一下拼写。
finding-overwritten = `{ $function }` 应该是函数，但它在后面被赋了别的值。
finding-raised = { $subject }因出错而停止：`{ $error }`。
finding-exited = { $subject }结束了整个程序。函数应该用 `return` 返回结果。
finding-out-of-input = { $subject }调用了 `input()`，但已经没有可输入的内容了。
finding-any-exception = 一个异常
finding-did-not-raise = { $subject } 应该抛出{ $wanted }，但你的代码返回了 `{ $actual }`。
finding-raised-another = { $subject } 应该抛出 `{ $wanted }`，但你的代码抛出了 `{ $error }`。
finding-raised-by-accident = { $subject } 应该用 `raise` 主动抛出异常，但你的代码意外遇到了 `{ $error }`。
finding-printed-instead = { $subject } 输出了结果，返回的却是 `None`。请用 `return` 返回结果。
finding-wrong-value = { $tested ->
    [yes] { $subject } 应该得到 `{ $expected }`，但你的代码得到了 `{ $actual }`。
   *[no] { $subject } 应该返回 `{ $expected }`，但你的代码返回了 `{ $actual }`。
}
finding-reached-end = 函数如果直到结束都没遇到 `return`，就会返回 `None`。
finding-refused = { $tested ->
    [yes] { $subject } 得到了 `{ $actual }`。{ $reason }
   *[no] { $subject } 返回了 `{ $actual }`。{ $reason }
}
finding-pictured-value = { $subject } 的结果不对。图示标出了不同之处。
finding-pictured-argument = { $subject } 运行之后，`{ $argument }` 与预期不符。图示标出了不同之处。
finding-argument-refused = { $subject } 运行之后，`{ $argument }` 是 `{ $actual }`。{ $reason }
finding-changed = { $subject } 改动了 `{ $argument }`，而它本该保持原样。
finding-wrong-argument = { $subject } 运行之后，`{ $argument }` 应该是 `{ $expected }`，实际却是 `{ $actual }`。
finding-shared = { $subject } 的结果看起来没错，但其中有几部分其实是同一个列表、字典或集合。改了一处，其他几处也会跟着变。
finding-shared-argument = { $subject } 运行之后，`{ $argument }` 看起来没错，但其中有几部分其实是同一个列表、字典或集合。改了一处，其他几处也会跟着变。
finding-banned = 你的结果是对的。不过第 { $line } 行用了 `{ $name }`，而这道练习就是要你自己完成这件事。不用它，你能做到吗？
finding-not-recursive = 你的结果是对的。不过这道练习练的是递归，而你的函数都没有调用自己。先解决一个规模更小的同类问题，会不会有帮助？
finding-over-budget = 到目前为止，你的结果都是对的。不过，{ $subject } 用的步数超过了这道练习允许的 { $steps } 步。有没有可以省掉的工作？
finding-sealed = 这道练习是测验的一部分。只有老师的完整课程才能检查它。
finding-borrowed = { $subject } 的结果看起来没错，但它和传入的数据共用一个列表。改了一个，另一个也会跟着变。
finding-reused = { $subject } 返回的列表，之前的调用已经返回过了。每次调用都应该新建一个。
finding-endless = { $subject }超时了。是不是有循环永远不会结束？
finding-endless-or-slow = { $subject }超时了。前面的用例都对，所以要么是这里的计算量太大，要么是这个用例让某个 `while` 停不下来。
finding-slow = { $done ->
    [0] { $subject }超时了。它是不是做了很多不必要的工作？
   *[other] { $subject }超时了。在这之前都是对的，所以可能只是太慢。它是不是在反复计算同样的东西？
}
finding-out-of-memory = { $subject }把内存用完了。是不是有什么东西在不停地变大？
finding-asks-for-input = 你的代码在函数之外不停地要求输入。
finding-crashed-python = { $subject }让 Python 崩溃了，没能完成检查。
finding-faulty = 这道练习本身有问题，所以无法检查你的答案：{ $cause }
finding-no-such-option = 请从 { $options } 个选项中选一个，写它的字母、序号或内容都可以。
output-wrong-line = 输出的第 { $line } 行应该是 `{ $expected }`，而你的是 `{ $actual }`。
output-spaces = 只有空格不同。
output-capitals = 只有大小写不同。
output-colour-code = `\x1b` 是颜色代码的开头，颜色代码也算文本的一部分。
output-none = 没有任何输出。第一行应该是 `{ $expected }`。
output-short = 你的输出结束得太早了。第 { $line } 行应该是 `{ $expected }`。
output-long = 你的输出太长了。应该在 `{ $actual }` 之前结束。
slip-empty = 还没有作答。
slip-swapped = 你把它们弄反了：第一个索引是行，第二个是列。
slip-column = 行对了，列不对。
slip-row = 列对了，行不对。
slip-cell = 不是这个格子。算一算索引，别忘了是从 0 开始数的。
slip-assignment = 只输入值就行，前面不用写 `{ $name }`。
slip-capitals = 很接近了。检查一下大小写、空格和换行。
slip-brackets = 很接近了。检查一下引号和括号。
slip-not-a-value = 按 Python 的写法输入最终的值，比如 `7`、`True`、`"text"` 或 `[1, 2]`。
slip-value = 它在那一刻不是这个值。单步查看程序，看它怎样变化。
slip-line = { $right ->
    [0] 第一行就和程序的输出不一样。一步一步跟着程序走走看。
   *[other] 前 { $right } 行对了，但第 { $line } 行和程序的输出不一样。
}
slip-entry = 第一处错误在表格第 { $row } 行的 `{ $column }` 列。用它上方的值，把第 { $line } 行代码再算一遍。
slip-missing-entry = 到这里都对，但表格第 { $row } 行的 `{ $column }` 列还要填。
slip-extra-entry = `{ $column }` 列填得太多了，程序没有产生这么多值。
slip-few-lines = 到这里都对，但程序还有更多输出。
slip-many-lines = 开头没错，但程序没有输出这么多行。

## Handing in

hand-in = 提交
name-title = 你叫什么名字？
name-question = 请和老师名单上的写法保持一致。Playtrace 会记住它，下次不用再填。
name-label = 姓名
name-go-on = 继续
handed-in-title = 可以提交了
handed-in = { $count ->
    [0] 你还没有作答，所以这个文件里没有答案
   *[other] 你的 { $count } 个答案已存入这个文件
}，署名是“{ $name }”。现在把它交给老师吧。
    `{ $path }`
handed-in-other-name = 这不是我的名字

## Handing out

packed-title = 可以分发了
test-title = { $title }（测验）
test-cannot-grade = 此课程是测验，不含检查答案所需的内容。请使用打包前的完整课程。
print-before-line = 第 { $line } 行即将运行时
print-during-run = 运行过程中
print-at-end = 运行结束时
print-key = { $title }：参考答案
print-notes = “{ $page }”的备注
draft = 新建练习
draft-title = 标题
draft-task = 题目
draft-students = 学生要做什么
draft-function = 编写函数 { $name }
draft-program = 编写整个程序
draft-prediction = 预测输出
draft-examples = 用例
draft-examples-help = 每行写一次调用的实参，没有实参就写 ()。正确结果由你自己的函数给出。
draft-folder = 课程
draft-course = 我的课程
draft-chapter = 我的练习
draft-starter = 在这里写你的程序。
draft-needs-examples = 请至少给出一次调用的实参。
draft-examples-unsound = 有一个用例没有写成 Python 的值。
draft-unsound = 程序有语法错误。
draft-cannot-list = 无法把这道练习添加到 { $file } 的列表中。
draft-no-sketch = 绘图程序不能用作练习，因为画出的内容不会被检查。
draft-added = 学生看到的就是这个样子。可以在 `{ $path }` 中添加提示和更多用例。

## A class

class = 你的班级
class-invitation = 选择存有学生“{ $course }”作业的文件夹或 zip 文件，或把它拖到此窗口里。下载后无需整理，直接用就行。
class-choose-folder = 选择文件夹
class-choose-zip = 选择 zip 文件
class-checking = 正在批改：{ $done }/{ $total }
class-students = { $count } 名学生
class-summary = { $students } 名学生：{ $answered } 个答案，通过 { $passed } 个。
class-total = 作答 { $answered }，通过 { $passed }。提示：{ $hints }。查看解答：{ $solutions }。
class-help-used = 提示：{ $hints }。查看解答：{ $solutions }。
class-help = 点击批改标记可单步查看，点击练习的合计可查看错误。圆点表示用过帮助。
class-student = 学生
class-exercise = 练习
class-together = 合计
class-passed = 通过
class-answered = 作答
class-hints = 提示
class-solutions = 查看解答
class-missing = 未提交
class-mistakes = 最常见的错误
class-none-wrong = 这里没有答错的。
class-more-groups = 点击练习的合计，查看其余内容。
class-project = 投影显示
class-predicted = { $task }有人回答 `{ $answer }`。
class-identical = 相同的答案
class-identical-why = 这些答案一字不差。简短的答案常会碰巧相同。
class-twins = 这些答案一字不差（简短的答案常会碰巧相同）：{ $names }。
class-remarks = { $count } 条说明
class-more-remarks = 其余 { $count } 条列在保存的成绩中。
class-list = 班级名单
class-again = 重新批改
class-another = 换个班级
class-save = 保存成绩
class-with-commas = 用于逗号分隔的电子表格…
class-with-semicolons = 用于分号分隔的电子表格…
class-results = 成绩
class-saved = 成绩、合计、班级概况页和每名学生的反馈页都在 `{ $path }` 中。
class-nobody = { $path } 里没有学生的文件夹或提交的作业
class-not-folder-or-zip = 它既不是文件夹，也不是 zip 文件
class-list-empty = 班级名单里没有姓名
feedback-total = 你做了 { $answered } 道练习，通过了 { $passed } 道。
feedback-unanswered = 未作答：{ $titles }
remark-refused = 未打开 { $path }：{ $cause }。
remark-unreadable = 无法读取 { $path }：{ $cause }。
remark-unmatched = 未批改 { $path }：它与此课程的练习都对不上。
remark-not-text = 未批改 { $path }：它既不是 Python 文件，也不是文本文件。
remark-other-archive = 未打开 { $path }：只能打开 zip 压缩包。请在原处解压，再重新批改。
remark-several-exercises = 未批改 { $path }：无法确定它是 { $exercises } 中哪一道的答案。
remark-guessed = 已将 { $path } 当作 { $exercises } 的答案。
remark-superseded = { $path } 是 { $exercise } 的另一份答案，无法确定以哪份为准。实际批改的是 { $graded }。
remark-nameless = 未批改 { $path }：看不出它是谁的。请把它放进以学生姓名命名的文件夹。
remark-other-course = { $path } 是从另一门课程“{ $course }”提交的。
remark-other-name = { $path } 记在“{ $student }”名下，但提交时的署名是“{ $name }”。
remark-namesakes = 有不止一份作业署名“{ $student }”。每份各占一行。
remark-no-answers = 没有找到“{ $student }”的答案。
remark-not-listed = “{ $student }”不在班级名单上。
remark-missing = “{ $student }”在班级名单上，但没有提交作业。
archive-too-large = 它太大了，内容超过 { $megabytes } MB
archive-too-many = 它太大了，文件超过 { $most } 个
archive-too-deep = 它的嵌套层数太多
archive-outside = 它含有指向自身之外的路径 { $name }
archive-locked = 它需要密码
archive-damaged = 它已损坏，或不是 zip 文件（{ $cause }）

## Starting

start-failed = Playtrace 无法启动
start-no-display = 无法打开窗口：没有图形显示环境。{ start-without-window }要使用窗口，请登录桌面，再从那里启动 Playtrace；如果通过 SSH，请用 ssh -X 连接。
start-no-graphics = 无法打开窗口：需要 OpenGL 2.1 或更高版本，而这台电脑未能提供。{ start-without-window }

    请电脑管理员安装或更新显卡驱动。在虚拟机或远程会话中，请开启 3D 加速。在 Linux 上，Mesa 没有显卡也能用；在 Debian 或 Ubuntu 上，请安装 libgl1、libgl1-mesa-dri 和 libxkbcommon-x11-0。

    系统消息：{ $cause }
start-without-window = 这些命令不需要窗口：playtrace run、trace、check 和 course list（见 --help）。
start-close = 点击或按任意键关闭。

## Keeping work

cannot-save = 无法保存 { $path }
cannot-read = 无法读取 { $path }
cannot-move = 无法移动 { $path }
nothing-exported = { $path } 里没有导出的作业
unsaved-strip = 你最新的修改还没有保存。Playtrace 会继续尝试。
unsaved-title = 不保存就关闭吗？
unsaved-question = 你有一部分作业没能保存（{ $cause }）。现在关闭，这些内容就会丢失。你可以先把它导出到别处，比如 U 盘。
unsaved-close = 放弃并关闭
closing-title = 保存项目吗？
closing-question = 有些修改还没有存入项目文件夹。下次回来时它们还在，但如果复制这个文件夹，副本里不会有这些修改。
closing-save = 保存并关闭
closing-later = 直接关闭
occupied-title = 这个文件夹里已经有作业了
occupied-question = { $path } 里的作业来自另一名学生，或来自你的另一台电脑。如果合并两份作业，每个答案的较新版本会替换较旧的版本。
occupied-elsewhere = 选择其他文件夹…
occupied-combine = 是我的，合并
outdated-file = `{ $name }` 在 Playtrace 之外也被修改过。无论选哪个，另一个版本都会保留。
outdated-data = `{ $name }` 也被你的程序或其他编辑器修改过。无论选哪个，另一个版本都会保留。
outdated-save-mine = 保存我的
outdated-take-file = 用文件里的
outdated-original = 课程里这个程序有了新版，但现在显示的是你改过的版本。即使改用新版，你的版本也会保留。
outdated-keep-mine = 保留我的
outdated-take-new = 使用新版
outdated-compare = 比较
versions = 历史版本
versions-help = 恢复某个版本时，编辑器里现在的内容也会保留。
versions-none = 这个程序还没有历史版本。每次重置时都会保留一份。
versions-restore = 恢复
versions-minutes = { $count ->
    [0] 刚刚
   *[other] { $count } 分钟前
}
versions-hours = { $count } 小时前
versions-days = { $count } 天前
browser-help = 这台电脑没有文件选择器，请在这里选择，或输入路径。
browser-path = 路径
browser-up = 上一级文件夹

## Notices

notice-saved = 已保存 { $path }
notice-saved-several = 已保存 { $count } 个文件
notice-saved-beside = 已保存。另一个版本在同一文件夹里，名为 { $name }。
notice-choose-version = 还没有保存。请先在代码上方选择一个版本。
notice-version-kept = 你的版本已保留。点击代码上方的时钟图标可以恢复。
notice-other-window = 另一个窗口修改过 { $file }。那个版本已保留为 { $kept }。
notice-damaged = { $path } 已损坏（{ $cause }），已改名为 { $aside } 留存。
notice-always-saved = 你输入的内容会自动保存。
notice-no-project = 只有项目才有自己的文件。请先在菜单里选择“新建项目”。
notice-shared = 已保存 { $path }，内含 { $count } 个文件。朋友把它拖进自己的 Playtrace 窗口就能玩。
notice-not-saved = 未保存：项目文件夹已经不在了。
notice-no-name = 请先把光标放在一个名字上。
notice-no-definition = 没有找到 { $name } 的定义。
notice-no-program = 请先打开一页课程或一个程序。
notice-replay-edited = 这是当时保存的那次运行。编辑器里是你修改后的代码。
notice-replay-differs = 这个回放已经对不上了：程序输出和绘制的内容与保存时不同。可能是另一个版本的 Playtrace 运行它的方式不一样。
notice-run-first = 请先运行程序。
notice-notes-on = 各页现在会显示教师备注，但投影时不会显示。
notice-notes-off = 教师备注已隐藏。
notice-nothing-to-pack = 请先打开课程文件夹。
notice-mend-first = 请先修复课程中的错误，再打包。
notice-exported = 已导出你的进度，含 { $count } 项答案和修改。
notice-imported = 已导入进度，含 { $count } 项较新的答案和修改。
notice-pinned = 已固定 { $name }。打开或编辑一个程序，然后选择“比较”。
notice-nothing-to-compare = 请先编辑这个程序，或固定另一个程序，再比较。
notice-motion-off = 动画已关闭。
notice-motion-on = 动画已开启。
notice-no-reload = 课程不会自动重新加载：{ $cause }

## Explanations: any error

cause-on-purpose = 这个错误是程序有意抛出的。后退几步，看看是怎么走到这里的。
cause-stopped = 程序停在了这一行。后退几步，看看是哪些值造成的。
cause-here = 这里 { $facts }。
cause-meant = 你是想写 `{ $near }` 吗？
cause-lookalike = 你输入的 `{ $typed }` 是 { $name }，它只是长得像 `{ $meant }`。请重新输入。
cause-none-from-call = `None` 往往来自没有 `return` 的函数，或者 `sort`、`append` 这样的方法。
cause-none-in-cell = 这里 `{ $cell }` 的值是 `None`。使用之前先判断一下。
cause-never-called = `{ $function }` 是函数本身，因为它没有被调用。请写成 `{ $function }()`。
cause-forgot-call = 是不是忘了加 `()` 来调用它？
cause-text-to-number = `int(...)` 能把文本转换成数。
cause-input-is-text = `input()` 得到的总是字符串；`int(...)` 能把它转换成数。

## Explanations: errors known only by their type

cause-any-index = 索引超出了列表或字符串的范围。索引从 0 开始数，所以最后一个索引比长度小 1。
cause-any-key = 你要找的东西不在这个字典或集合里。先用 `in` 判断一下。
cause-any-type = 这里有个值不是这一行需要的类型。后退几步，逐个看一看。
cause-any-value = 这里有个值类型没错，但这一行用不了它。
cause-assertion = `assert` 后面的条件为假。
cause-exhausted = `next` 要取下一个元素，但已经取完了。
cause-overflow = 这个数太大了，无法处理。
cause-end-of-input = 程序要求输入，但已经没有内容可读了。
cause-not-permitted = 这里的程序只能读取自己文件夹里的文件，也不能改动磁盘上的任何内容。
cause-not-utf8 = 这个文件不是 UTF-8 文本。请用 UTF-8 编码重新保存。
cause-crash = Python 本身停止了运行。在那之前的每一步都还在，可以单步查看。
cause-exit = 程序自行结束，并报告运行失败。

## Explanations: endings

cause-finished = 程序运行完了。
cause-failed = 程序因出错而停止。
cause-step-limit = 程序达到了可记录步数的上限。是不是有循环永远不会结束？
cause-time-limit = 程序超时了。是不是有循环永远不会结束？
cause-memory-limit = 程序把内存用完了。是不是有什么东西在不停地变大，或者某个数大得惊人？
cause-output-limit = 程序达到了输出的上限。是不是在永不结束的循环里不停地输出？
cause-was-stopped = 程序已被停止。

## Explanations: indices and keys

cause-nothing-to-take = { $subject }是空的，没有东西可取。取之前先判断一下。
cause-too-few-for-format = 文本里的 `{"{}"}` 比传给 `format` 的值多。
cause-no-such-item = { $length ->
    [0] `{ $list }` 是空的，而你用的索引是 { $asked }。
    [1] `{ $list }` 只有 1 个元素，索引是 0，而你用的是 { $asked }。
   *[other] `{ $list }` 有 { $length } 个元素，索引从 0 到 { $last }，而你用的是 { $asked }。
}
cause-no-such-character = { $length ->
    [0] `{ $text }` 是空的，而你用的索引是 { $asked }。
    [1] `{ $text }` 只有 1 个字符，索引是 0，而你用的是 { $asked }。
   *[other] `{ $text }` 有 { $length } 个字符，索引从 0 到 { $last }，而你用的是 { $asked }。
}
cause-assigning-cannot-grow = 赋值不能让列表变长，`append` 才可以。
cause-no-such-key = `{ $dictionary }` 里没有 `{ $key }` 这个键。
cause-key-of-other-type = 它有 `{ $other }`，但字符串和数是不同的键。
cause-its-keys = { $count ->
    [0] 它是空的。
    [1] 它唯一的键是 { $keys }。
   *[other] 它的键有 { $keys }。
}
cause-some-of-its-keys = 它的键有 { $keys } 等。

## Explanations: names, attributes and modules

cause-needs-global = 这个函数会给 `{ $name }` 赋值，所以它有自己的 `{ $name }`，而这个变量还没有值。要修改外面的那个，请先写 `global { $name }`。
cause-hides-global = 这会在函数里新建一个 `{ $name }`，却从没用到它。要修改外面的那个，请先写 `global { $name }`。
cause-compares-only = `==` 只判断两边是否相等，所以这一行什么也不会改变。要赋值，请只用一个 `=`。
cause-misspelt-handler = 没有任何地方调用 `{ $name }`。只有准确地拼成 `{ $meant }`，它才会被自动调用。
cause-no-value-in-call = `{ $name }` 还没有值：在这次调用中，给它赋值的那一行还没有运行。
cause-in-module = `{ $name }` 在模块 `{ $module }` 里。用了 `import { $module }` 之后，要写成 `{ $module }.{ $name }`。
cause-not-python = Python 里没有 `{ $foreign }`。请写 `{ $python }`。
cause-nothing-to-add-to = `{ $name }` 还没有值，没法往上加。先给它一个初始值，比如 `{ $name } = 0`。
cause-gap = 这个空还没有填。
cause-unsupported = `{ $name }` 是 { $library } 的一部分，但 Playtrace 不支持它。
cause-not-imported = `{ $name }` 是模块。请先在程序开头写 `import { $name }`。
cause-from-python2 = `{ $name }` 是 Python 2 的写法。请用 `{ $now }`。
cause-needs-self = 这里没有变量 `{ $name }`。你是想写 `self.{ $name }` 吗？
cause-set-elsewhere = `{ $name }` 在第 { $line } 行赋值，但那一行还没有运行，或者在另一个函数里。
cause-set-later = 第 { $line } 行还没给 `{ $name }` 赋值，它就被用到了。Python 是从上往下运行的。
cause-misspelt = 找不到 `{ $name }`。你是想写 `{ $near }` 吗？拼写和大小写都必须一致。
cause-unknown-name = 还没有 `{ $name }` 这个名字。请先给它赋值；如果你想写的是文本，就给它加上引号。
cause-unknown-exception = 没有叫 `{ $name }` 的异常。请抛出 Python 已有的异常，比如 `ValueError`。
cause-read-only = `{ $property }` 是只读属性，不能赋值。
cause-class-itself = `{ $class }` 是类本身，它没有 `{ $wanted }`。你是想用 `{ $class }(...)` 创建的对象吗？
cause-not-in-module = 模块 `{ $module }` 里没有 `{ $wanted }`。
cause-check-spelling = 检查一下拼写和大小写。
cause-hidden-module = 你自己的文件 `{ $module }.py` 挡住了 Python 的 `{ $module }` 模块，所以 `import { $module }` 导入的是你的文件。请给你的文件改个名字。
cause-no-attribute = { $subject }是{ $kind }，它没有 `{ $wanted }`。
cause-use = 请用 `{ $code }`。
cause-key-not-attribute = 要查某个键的值，请写 `["{ $key }"]`。
cause-assign-to-key = 要往里添加内容，请给一个键赋值。
cause-field-not-set = 对这个对象来说，给 `self.{ $field }` 赋值的那一行还没有运行。
cause-missing-super = 是不是忘了调用 `super().__init__()`？
cause-unchangeable = 它不能修改，列表才可以。
cause-no-such-module = 没有 `{ $name }` 这个模块。
cause-unavailable = 这里不能使用 `{ $name }`。你可以导入程序旁边的文件，以及不需要网络、进程或窗口的标准模块。

## Explanations: values of the wrong kind

cause-cannot-join = Python 不能把{ $left }和{ $right }拼接起来。
cause-cannot-compare = Python 不能比较{ $left }和{ $right }。
cause-cannot-operate = Python 不能对{ $left }和{ $right }使用 `{ $operator }`。
cause-cannot-order = Python 不知道两个 `{ $class }` 对象谁先谁后。请比较它们的某个属性，或者给出 `key=`。
cause-join-or-add = 要拼接，就用 f 字符串，或用 `str(...)` 把数转换成文本；要相加，就用 `int(...)` 把文本转换成数。
cause-append-one = 要添加一个元素，请用 `append`。
cause-repeat-whole = 字符串或列表只能重复整数次。
cause-raise-needs-exception = `raise` 后面要跟异常，比如 `ValueError("what went wrong")`。
cause-remainder-of-text = `%` 只有用在两个数之间才是求余数。
cause-only-text-in-text = 在字符串里只能查找字符串。
cause-needs-list = 这个函数需要列表，得到的却是{ $kind }。用 `list(...)` 可以创建列表。
cause-index-not-whole = 索引必须是整数。
cause-slash-gives-decimal = `/` 的结果总是浮点数；用 `//` 才能得到整数。
cause-row-and-column = 要指定行和列，请写 `[i][j]`。
cause-not-subscriptable = { $subject }是{ $kind }，所以不能用 `[ ]` 从中取元素。
cause-call-needs-round = 调用要用圆括号。
cause-items-fixed = { $subject }是{ $kind }，它的元素不能修改。请新建一个，或者改用列表。
cause-not-callable = { $subject }是{ $kind }，不是函数。
cause-pick-needs-square = 取元素要用方括号。
cause-name-inside-module = 请加一个点，再写出里面的函数名。
cause-name-taken = 是不是有变量占用了函数的名字，或者 `(` 前面少了运算符？
cause-missing-arguments = `{ $function }` 需要 { $names } 的值，但调用时没有给出。
cause-call-on-object = 请通过对象调用它，而不是通过类。
cause-too-many-arguments = `{ $function }` 接受 { $takes } 个参数，却传入了 { $given } 个。
cause-missing-self = 调用方法时，对象本身也会传进去：它的 `def` 里是不是少了 `self`？
cause-object-counts = 对象本身也算一个。
cause-wrong-number-for = 传给 `{ $function }` 的值个数不对。
cause-wrong-number = 这次调用的括号里，值的个数不对。
cause-only-text = `{ $function }` 只接受文本。
cause-make-text = 请用 `str(...)` 或 f 字符串。
cause-no-such-parameter = `{ $function }` 没有叫 `{ $name }` 的形参。
cause-no-arguments = `{ $function }` 不接受参数。如果它是你写的类，检查一下 `__init__` 两边是不是各有两条下划线。
cause-cannot-unpack = 左边有几个名字，右边却只有一个值，它是{ $kind }。
cause-plus-equals-joins = `+=` 是把一个列表接到另一个列表后面。要添加一个元素，请用 `append`。
cause-not-iterable = Python 不能遍历{ $kind }。
cause-count-with-range = 要数到某个数，请用 `range(...)`。
cause-no-length = `len` 数的是元素个数，而{ $kind }没有元素。
cause-needs-whole = 这里需要整数，而不是{ $kind }。
cause-needs-number-not = 这里需要一个数，而不是{ $kind }。
cause-needs-number = 这里需要一个数。
cause-divide-to-whole = 用 `//` 做除法可以得到整数。
cause-count-with-len = 要得到它的元素个数，请用 `len(...)`。
cause-unhashable = 字典的键和集合的元素都必须是不可变的值。
cause-tuple-for-list = 请用元组代替列表。
cause-join-only-text = `join` 只能拼接字符串。
cause-make-each-text = 请先用 `str(...)` 转换每个元素。
cause-must-return-text = `__str__` 和 `__repr__` 必须用 `return` 返回字符串，而不是把它输出。
cause-super-not-called = `super` 要先调用才能用：请写 `super().__init__(...)`。
cause-wrong-kind = 有个值不是这一行需要的类型。

## Explanations: unsuitable values

cause-division-by-zero = 除数不能是 0。
cause-data-too-deep = 这里有数据嵌套得太深，Python 处理不了。
cause-endless-recursion = { $subject }不断被调用，而之前的调用还没有返回。它需要一个能停下来的基本情况，而且每次调用都要离它更近。
cause-no-such-file = 程序的文件夹里没有 `{ $name }` 这个文件。检查一下拼写和扩展名。
cause-changed-in-loop = 循环正在遍历的东西中途变大或变小了。请用 `list(...)` 做一个副本，遍历这个副本。
cause-wrong-mode = 文件的打开方式不允许这样做。写入要用 `"w"` 或 `"a"` 打开，读取要用 `"r"`。
cause-not-digits = `int` 需要由数字组成的文本，得到的却是 `{ $text }`。
cause-nothing-typed = 它是空的：是不是什么都没输入就按了 Enter？
cause-nothing-read = 文件或其中的这一行是不是空的？用 `"w"` 打开文件会清空它，哪怕什么都不写。
cause-no-such-colour = 没有叫这个名字的颜色。请用英文名，比如 `"red"` 或 `"sky blue"`，或者用颜色代码，比如 `"#ff8800"`。
cause-turtle-colour-range = 海龟的红、绿、蓝三个值都在 0 到 1 之间。想用最大到 255 的数，请先调用 `colormode(255)`。
cause-colour-parts = 颜色可以写成名字，比如 `"red"`，也可以把红、绿、蓝三个值一起写在括号里，比如 `(255, 128, 0)`。
cause-no-such-shape = 海龟的形状可以是 `"turtle"`、`"arrow"`、`"circle"`、`"square"`、`"triangle"` 或 `"classic"`。想用图片，请先调用 `register_shape` 并传入图片的文件名。
cause-no-such-asset = 程序旁边的 `{ $folder }` 文件夹里没有 `{ $name }`。检查一下拼写，再看看文件是否在那个文件夹里。
cause-no-such-key-name = 按键的名字是 `left`、`space`、`a`、`k_1` 这样的。
cause-needs-place = 位置由 x 和 y 两个数组成。
cause-turtle-closed = 调用 `bye()` 之后，海龟就不能再动了。
cause-may-be-left-out = 检查一下拼写和大小写。如果都没错，那是因为 Playtrace 只包含 { $library } 最常用的部分。
cause-no-json = 这段文本从开头起就不是 `json` 能读懂的内容。它是不是空的？用 `"w"` 打开文件会清空它，哪怕什么都不写。
cause-use-float = 要得到浮点数，请用 `float`。
cause-not-decimal = `float` 需要表示数的文本（小数点用英文句点），得到的却是 `{ $text }`。
cause-too-many-values = 有 { $names } 个名字要赋值，但值比名字多。
cause-too-few-values = 有 { $names } 个名字要赋值，但值比名字少。
cause-loop-over-items = 要同时得到字典的键和值，请遍历它的 `.items()`。
cause-empty-range = 这个范围里没有数：起点不能大于终点。
cause-wrong-format = 这种格式适用于别的类型的值；`.2f` 和 `d` 都只能用于数。
cause-file-closed = 文件已经关闭。它只在自己的 `with` 代码块里保持打开。
cause-not-among = `{ $wanted }` 不在 `{ $owner }` 里。
cause-test-first = 先用 `in` 判断一下。
cause-nothing-to-choose = 没有东西可选。
cause-no-answer = 对于这个数，这个函数算不出结果。

## Explanations: code that Python cannot read

cause-too-many-brackets = 括号最多只能嵌套 200 层。
cause-defaults-last = 请把有默认值的形参放在最后。
cause-global-first = `global` 必须写在用到这个名字之前。请把它放在函数开头。
cause-backslash = 在字符串里，反斜杠是特殊字符的开头。请写 `/` 或 `\\`，或者在开头的引号前加上 `r`。
cause-def-needs-brackets = 函数名后面必须跟圆括号，没有形参也要写。
cause-open-field = 这个 f 字符串里有一个 `{"{"}` 缺少配对的 `{"}"}`。
cause-missing-colon = 代码块的起始行，比如 `if`、`for`、`while` 或 `def`，必须以冒号结尾。
cause-open-string = 这个字符串有开头的引号，却没有结尾的引号。如果文本里有单引号，请用双引号把文本括起来。
cause-never-closed = 这个左括号没有配对的右括号。
cause-never-opened = 这个右括号没有配对的左括号。
cause-wrong-bracket = 这个右括号和它要配对的左括号不是同一种。
cause-needs-indent = 以冒号结尾的行后面，至少要有一行缩进。请把属于它的那几行缩进。
cause-stray-indent = 这一行缩进了，但上一行并不是代码块的起始行。请让它和前后的行对齐。
cause-odd-indent = 这一行和上面的任何代码块都没有对齐。每一级缩进请用四个空格。
cause-tabs-and-spaces = 有的行用制表符（Tab）缩进，有的行用空格。它们看起来一样，但 Python 无法比较。请只用空格。
cause-single-equals = 一个 `=` 是赋值。要比较两个值，请写 `==`。
cause-bad-target = `=` 的左边只能是名字、元素或属性。要比较，请写 `==`。
cause-print-needs-brackets = `print` 是函数，所以要输出的内容得放在圆括号里。
cause-side-by-side = 两个值紧挨着，中间什么也没有。是不是少了逗号、运算符或引号？
cause-digit-first = 名字不能以数字开头。要做乘法，请写 `*`。
cause-leading-zero = 整数不能以 0 开头。
cause-return-outside = `return` 只能用在函数里。检查一下这一行的缩进。
cause-jump-outside = `break` 和 `continue` 只能用在循环里。检查一下这一行的缩进。
cause-named-last = 一旦有实参按名字传入，它后面的实参也都必须按名字传入。
cause-lone-try = `try` 代码块后面必须跟着与它对齐的 `except` 或 `finally`。
cause-prompt = `>>>` 是 Python 自己的提示符，不是代码的一部分。请删掉它。
cause-foreign-comment = 在 Python 里，注释以 `#` 开头。
cause-pip = 这是终端里用的命令，不是 Python 代码。Playtrace 不能安装软件包。
cause-foreign-function = 在 Python 里，函数用 `def` 定义。
cause-declaration = 在 Python 里，新变量前面不用加任何词。直接从它的名字写起。
cause-bare-elif = `elif` 后面要有条件。要表示其余所有情况，请写 `else`。
cause-then = Python 里没有 `then`。请在条件末尾写冒号。
cause-dotted-range = 要计数，请写 `range(start, stop)`。
cause-for-needs-in = `for` 循环要有 `in`，比如 `for i in range(3):`。
cause-bang = Python 用 `not`，不用 `!`。
cause-half-comparison = `and` 或 `or` 的两边都必须是完整的比较，比如 `x > 1 and x < 5`。
cause-incomplete = 这一行还没写完就结束了。
cause-bad-entry = 字典的每一项都由键、冒号和值组成。
cause-dash-in-name = 名字里不能有 `-`。请用 `_`。
cause-stray-colon = 只有代码块的起始行才以冒号结尾。请删掉这个冒号。
cause-capital-keyword = Python 的这个关键字要全部小写。请写 `{ $keyword }`。
cause-keyword-as-name = `{ $keyword }` 是 Python 的关键字，不能用作变量名。
cause-space-in-name = 名字里不能有空格。请写 `{ $name }`。
cause-else-with-condition = `else` 后面不跟条件。要判断另一个条件，请写 `elif`。
cause-stray-clause = 这个 `{ $keyword }` 必须紧跟在它所属的代码块后面，并与那个代码块的起始行对齐。
cause-misspelt-keyword = Python 不认识 `{ $word }`。你是想写 `{ $keyword }` 吗？
cause-unreadable = Python 读到这一行的 `{ $at }` 就读不懂了。看看它前面是不是少了或多了什么。
cause-pasted-invisible = 这里有一个看不见的字符（{ $code }），可能是粘贴带进来的。请删掉它。
cause-pasted-space = 这是{ $name }（{ $code }），可能来自中文输入法或粘贴。请换成普通的空格。
cause-pasted-mark = `{ $typed }` 是{ $name }（{ $code }），可能来自中文输入法或粘贴。请换成英文的 `{ $meant }`。
cause-only-in-text = Python 只允许 `{ $typed }`（{ $code }）出现在字符串或注释里。

## Explanations: their parts

fact = `{ $code }` 是 `{ $value }`
it-code = `{ $code }`{" "}
it-list = 这个列表
it-function = 有个函数
it-before-dot = 点号前面的值
it-before-square = `[` 前面的值
it-before-round = `(` 前面的值
type-whole = 整数
type-decimal = 浮点数
type-text = 字符串
type-truth = 布尔值（`True` 或 `False`）
type-nothing = 空值（`None`）
type-dictionary = 字典
type-function = 函数
type-list = 列表
type-tuple = 元组
type-set = 集合
type-range = 整数范围（range）
type-module = 模块
type-object = 一个 `{ $class }` 类的对象
pasted-curly-quote = 中文引号
pasted-no-break-space = 不换行空格
pasted-special-space = 特殊空格
pasted-dash = 破折号
pasted-times = 乘号
pasted-wide-bracket = 全角括号
pasted-wide-comma = 全角逗号
pasted-wide-colon = 全角冒号
pasted-wide-mark = 全角符号

## Steps

deed-enter = 进入 `{ $function }`
deed-enter-with = 进入 `{ $function }`，传入 { $arguments }
deed-hand-back = `{ $function }` 返回 `{ $value }`
deed-raise = 抛出错误：`{ $error }`
deed-call = 调用 `{ $function }`
deed-next-turn = 下一轮：`{ $target }` 变成 `{ $item }`
deed-no-items-left = 元素取完了，循环结束
deed-loop-goes-on = 条件为真，循环进行一轮
deed-loop-ends = 条件为假，循环结束
deed-block-runs = 条件为真，运行它的代码块
deed-block-skipped = 条件为假，跳过它的代码块
deed-define-function = 定义函数 `{ $name }`；调用时它才会运行
deed-define-class = 定义类 `{ $name }`
deed-import = 导入 `{ $names }`
deed-break = 跳出循环
deed-continue = 跳到循环的下一轮
deed-pass = 什么也不做
deed-try = 尝试运行代码块，准备捕获错误
deed-set = { $more ->
    [0] 把 { $place } 设为 `{ $value }`
   *[other] 把 { $place } 设为 `{ $value }`，另有 { $more } 处改动
}
deed-write = { $more ->
    [0] 把 `{ $value }` 写入{ $place }
   *[other] 把 `{ $value }` 写入{ $place }，另有 { $more } 处改动
}
deed-read = 读取{ $place }：`{ $value }`
deed-print = 输出 `{ $text }`
deed-work-out-result = 计算要返回的值
deed-run-line = 运行第 { $line } 行
deed-end = { $why }
location-name = `{ $name }`
location-key = 键 `{ $key }` 处
location-in-set = 集合里的新位置
location-in-grid = 第 { $row } 行第 { $column } 列
location-index = 索引 { $index } 处

## The prompt, watches and "what if"

prompt = 交互窗口
prompt-close = 关闭交互窗口
prompt-hint = 输入 Python 代码后按 Enter
prompt-help = 输入表达式，查看它在这一步的值。你可以调用自己的函数，这次运行不会因此改变。输入赋值语句，比如 `lives = 9`，看看那样会发生什么。
prompt-help-plain = 输入一些 Python 代码，比如 `2 ** 10`。按 ↑ 键可以找回之前输入的内容。
prompt-plain = 纯 Python
prompt-step = 第 { $step } 步
prompt-end = 结束时
prompt-in = { $step }，{ $function } 中
prompt-working = 计算中…
prompt-stop = 停止计算
prompt-stopped = 已停止。
prompt-stopped-plain = 已停止。交互窗口里的变量已清空。
prompt-watch = 监视
prompt-stop-when = 为真时停止
prompt-unchanged = 这次运行没有改变。
prompt-too-late = 运行已经结束。请退回到前面的某一步，在那里试着改动。
prompt-what-if = 带着此改动继续
watch-absent = 此处没有值
watch-unknown = 没有跟踪到这一步
watch-meddles = 会改变程序，所以不能监视
watch-plot = { $text } 在整个运行中的变化
what-if = 假如…
what-if-title = 假如 { $statement }
what-if-compare = 比较
tab-lesson-run = 课文中的运行

## Why: the questions

console-why = 点击，问问为什么
sketch-why = 右键点击任何东西，问问为什么
editor-count = { $count ->
    [0] 第 { $line } 行从未运行。
   *[other] 第 { $line } 行运行了 { $times } 次。
}点击，问问为什么。
why-close = 关闭回答
why-help = 点击一句话，就能跳到那一刻，并看到它的原因。
why-times = { $times } 次
why-searching = 正在继续往前追查…
why-nothing = 这不是程序的任何一行造成的。
why-unfold = 显示原因
why-fold = 隐藏原因
why-point = 右键点击一个值、一行输出或一个图形，问问为什么。
why-stale = 运行后代码有改动。请先重放，再提问。
why = 为什么？
why-is = 为什么 `{ $name }` 是 `{ $value }`？
why-printed-this = 为什么输出了 `{ $text }`？
why-drawn-here = 为什么它在 ({ $x }, { $y })？
why-this-error = 为什么出现这个 `{ $error }`？
why-never-ran = 为什么第 { $line } 行从未运行？
why-did-run = 为什么运行了第 { $line } 行？
why-no-value = 它在这一步没有值。
why-no-shape = 那里没有画过东西。
why-too-long-ago = 那太久远了：当时的帧已被丢弃。

## Why: the links. A $line is a number, or the result of why-line-of-file. A $code without backticks brings its own.

why-line-of-file = { $line } ({ $file })
why-code = `{ $code }`
why-code-worked = `{ $code }`，即 `{ $worked }`
why-repeats = 这发生了 { $times } 次。
why-earlier = 在此之前：{ $sentence }
why-constant = 从第 { $line } 行起，`{ $name }` 就是 `{ $value }`。
why-assigned = `{ $name }` 是 `{ $value }`，因为第 { $line } 行把它设为 { $code }。
why-added = `{ $name }` 是 `{ $value }`，因为第 { $line } 行给 `{ $old }` 加上了 `{ $by }`。
why-took = `{ $name }` 是 `{ $value }`，因为第 { $line } 行从 `{ $old }` 中减去了 `{ $by }`。
why-worked-out = `{ $name }` 是 `{ $value }`，因为第 { $line } 行计算了 `{ $worked }`。
why-taken = `{ $name }` 是 `{ $value }`，因为第 { $line } 行的循环从 `{ $code }` 中取出了它。
why-unpacked = `{ $name }` 是 `{ $value }`，因为第 { $line } 行从 `{ $code }` 中解包出了它。
why-alias = 从第 { $line } 行起，`{ $name }` 和 `{ $other }` 就是同一个{ $kind ->
    [list] 列表
    [dict] 字典
    [set] 集合
    [deque] 双端队列
   *[other] {" "}{ $kind } 对象
}。
why-holds = `{ $name }` 是来自第 { $line } 行的{ $kind ->
    [list] 列表
    [dict] 字典
    [set] 集合
    [deque] 双端队列
   *[other] {" "}{ $kind } 对象
}：`{ $code }`。
why-named = 从第 { $line } 行起，`{ $name }` 就是 `{ $value }`：`{ $code }`。
why-put = 第 { $line } 行把 `{ $value }` 放进了 `{ $name }`：`{ $code }`。
why-grew = 第 { $line } 行往 `{ $name }` 里添加了内容：`{ $code }`。
why-shrank = 第 { $line } 行从 `{ $name }` 里取走了内容：`{ $code }`。
why-changed = 第 { $line } 行修改了 `{ $name }`：`{ $code }`。
why-made = 第 { $line } 行创建了这个{ $kind ->
    [list] 列表
    [dict] 字典
    [set] 集合
    [deque] 双端队列
   *[other] {" "}{ $kind } 对象
}：`{ $code }`。
why-made-with = 从第 { $line } 行创建这个{ $kind ->
    [list] 列表
    [dict] 字典
    [set] 集合
    [deque] 双端队列
   *[other] {" "}{ $kind } 对象
}起，`{ $name }` 就是 `{ $value }`：`{ $code }`。
why-made-holding = 第 { $line } 行创建这个{ $kind ->
    [list] 列表
    [dict] 字典
    [set] 集合
    [deque] 双端队列
   *[other] {" "}{ $kind } 对象
}时，`{ $value }` 就在里面：`{ $code }`。
why-passed = `{ $name }` 是 `{ $value }`，因为第 { $line } 行调用 `{ $function }` 时传入了 { $code }。
why-passed-object = `{ $name }` 就是第 { $line } 行传给 `{ $function }` 的{ $kind ->
    [list] 列表
    [dict] 字典
    [set] 集合
    [deque] 双端队列
   *[other] {" "}{ $kind } 对象
} `{ $code }`。
why-given = `{ $name }` 是 `{ $value }`，因为第 { $line } 行调用 `{ $function }` 时传入了这个值。
why-default = `{ $name }` 是默认值 `{ $value }`，因为第 { $line } 行调用 `{ $function }` 时没有给它传值。
why-returned = `{ $function }` 的结果是 `{ $value }`，因为第 { $line } 行返回了 { $code }。
why-returned-object = `{ $function }` 的结果是第 { $line } 行返回的{ $kind ->
    [list] 列表
    [dict] 字典
    [set] 集合
    [deque] 双端队列
   *[other] {" "}{ $kind } 对象
}：`{ $code }`。
why-returned-constant = `{ $function }` 的结果是 `{ $value }`，因为第 { $line } 行返回了这个值。
why-no-return = `{ $function }` 的结果是 `None`，因为它直到结束都没遇到 `return`。
why-called = `{ $function }` 运行了，因为第 { $line } 行调用了它。
why-ran-because = 第 { $line } 行运行了，因为{ $reason }。
why-went-on-because = 程序继续往下运行，因为{ $reason }。
why-true = 条件 `{ $code }` 为真
why-false = 条件 `{ $code }` 为假
why-as-in = { $reason }：`{ $worked }`
why-more-items = 第 { $line } 行的循环在 `{ $code }` 中又找到一个元素
why-no-more-items = 第 { $line } 行的循环已经取完了 `{ $code }` 中的元素
why-matched = 第 { $line } 行匹配了 { $code }
why-raised = 第 { $line } 行抛出了 `{ $error }`。
why-used = 第 { $line } 行调用了 { $code }。
why-ran = 第 { $line } 行运行了：`{ $code }`。
why-left = 第 { $line } 行提前跳出了：`{ $code }`。
why-printed = 第 { $line } 行输出了它：`{ $code }`。
why-drawn = 第 { $line } 行画出了它，用的是 { $code }。
why-typed = 第 { $line } 行要求输入时，输入的是 `{ $text }`。
why-random = 第 { $line } 行取了一个随机数。
why-clock = 第 { $line } 行读取了时间。
why-file = 第 { $line } 行读取了文件 `{ $name }`。
why-key-down = 第 { $frame } 帧时按下了 `{ $key }` 键。
why-key-up = 第 { $frame } 帧时松开了 `{ $key }` 键。
why-click = 第 { $frame } 帧时在 { $point } 处点击了一下。
why-wheel = 第 { $frame } 帧时滚动了滚轮。
why-pointer = 第 { $frame } 帧时鼠标移到了 { $point }。
why-frame-count = `frameCount` 记录帧数，而当时是第 { $frame } 帧。
why-altered = 你改了它，想看看会发生什么：`{ $code }`。
why-forgotten = 其余的发生在第 { $frame } 帧之前，太久远，无法显示。
why-skipped = 第 { $line } 行从未运行，因为{ $reason }。
why-never-true = { $count ->
    [1] 条件 `{ $code }` 为假
   *[other] 条件 `{ $code }` 判断了 { $times } 次，每次都为假
}
why-never-false = { $count ->
    [1] 条件 `{ $code }` 为真
   *[other] 条件 `{ $code }` 判断了 { $times } 次，每次都为真
}
why-always-empty = 要遍历的 `{ $code }` 里没有元素
why-never-chosen = 第 { $line } 行从未把程序引到那里
why-never-called = 函数 `{ $function }` 从未被调用
why-no-error = 第 { $line } 行的 `try` 没有遇到这种错误
why-never-past = 程序始终没有越过第 { $line } 行
why-never-begun = 程序没有运行到那里
why-nearest = 第 { $line } 行最接近的一次是 { $code }。
why-last-tested = 第 { $line } 行判断了 { $code }。
why-in-frame = 那是在第 { $frame } 帧。

## Faults in a course, for its author. Each follows a file and a line, so it starts in lower case and has no full stop.

fault-warning = 警告：{ $fault }
fault-stray = 课程中没有用到此文件
course-unreadable = 无法读取课程 { $path }
course-not-one = { $path } 不是课程：其中没有 lessons/course.yaml
course-too-many-files = 课程的文件超过 { $most } 个
course-too-deep = { $path } 的文件夹层数超过 { $most } 层
course-too-large = 课程超过了 { $most } MB
fault-link-outside = 此链接指向课程文件夹之外
fault-over-50-mb = 此文件超过了 50 MB
fault-unreadable = 无法读取此内容
fault-missing = 缺少 { $file }
fault-over-2-mb = 此文件超过了 2 MB
fault-bad-name = `{ $name }` 不是有效的名称：请使用小写字母、数字、- 和 _
fault-id-twice = id `{ $id }` 用了两次
fault-view-needs = 此视图需要 `{ $key }`
fault-bad-path = `{ $path }` 不是 board[1][j] 或 hero.x 这样的路径
fault-format = 此版本的 Playtrace 能读取格式 { $known }，不能读取格式 { $format }；更新的版本也许可以
fault-term-twice = 术语表中已有 `{ $term }`
fault-empty-title = 标题是空的
fault-no-pages = 每章至少要有一页
fault-no-title = 每页要以标题开头，写成 `# Title`
fault-unlisted-exercise = chapter.yaml 中此页的练习不包括 `{ $name }`
fault-method-without-code = `ban`、`recursion` 和 `steps` 只适用于要写代码的练习
fault-options = 选择题至少要有两个选项，且恰好有一个带 `right: true`
fault-no-reason = 此选项需要 `reason`
fault-option-id = id `{ $id }` 可能被误认为另一个选项
fault-no-columns = 跟踪表需要 `columns`
fault-prediction-keys = predict-value 需要 `at`，另外要么在 `value` 中给出路径，要么给出 `cell` 并在 `of` 中给出路径
fault-no-function = 函数练习需要 `function`
fault-no-gap = 没有要填的空；请把每个空写成 { $gap }
fault-other-lines = 这些行与参考解答的各行不一致
fault-bad-ban = 无法禁用 `{ $name }`：请给出 `index` 这样的单独名字，或 { $keywords } 之一
fault-image-on-web = `{ $source }` 在网上；请把图片放进课程文件夹
fault-image-outside = `{ $source }` 在课程文件夹之外
fault-not-image = { $path } 不是 PNG、JPEG 或 GIF 图片
fault-no-term = 术语表中没有 `{ $term }`
fault-no-page = 没有名为 `{ $id }` 的页或练习
fault-bad-link = `{ $target }` 不是以 at:、line:、cell:、term:、page: 或 https: 开头的链接
fault-link-as-text = 这里有个链接会显示成文本；请把链接目标放在 < 和 > 之间，其中的尖括号写成 \< 或 \>
fault-bad-key = `{ $text }` 不是帧号（从 1 开始）加按键的形式，比如 `5:w` 或 `5:LEFT`
fault-bad-click = `{ $text }` 不是帧号（从 1 开始）加位置的形式，比如 `5:120,80`
fault-built-in-keys = 内置页只接受 `exercises` 这一个键
fault-built-in-exercise = 内置页 `{ $id }` 没有练习 `{ $name }`
fault-no-built-in = { $what ->
    [chapter] 内置课程中没有 `{ $id }` 这一章
   *[page] 内置课程中没有 `{ $id }` 这一页
}
fault-meant = { $fault }；你是想写 `{ $near }` 吗？
fault-see-list = { $fault }；用 `playtrace course list` 可以全部列出
fault-unknown-word = { $what ->
    [key] 未知的键 `{ $word }`
   *[value] 未知的值 `{ $word }`
}
fault-known-words = { $fault }；可用的有 { $known }
fault-tab = 此行用制表符缩进；YAML 要求用空格
fault-fence = 请删掉文本前后的 ``` 行；它们不是 YAML
fault-comment = YAML 把 ` #` 当作注释，所以这段文本只剩下 `{ $text }`；请给它加上引号
fault-needs-quotes = { $message }；如果文本含有 `: ` 或以符号开头，请给它加上引号
fault-aliases = 别名展开后，此文件超过了 { $most } MB
fault-its-program-fails = 它的程序因 { $kind } 而失败：{ $message }
fault-endless = 它的程序不会结束
fault-no-moment = 时刻 `{ $at }` 从未出现
fault-no-value-then = `{ $path }` 在时刻 `{ $at }` 没有值
fault-not-one-cell = `{ $at }` 处的那一步必须以该方式恰好访问 `{ $path }` 的一个格子
fault-no-column = `{ $name }` 不是其程序中的变量或条件
fault-rows = 它的表格有 { $count } 行，应为 1 到 { $most } 行
fault-needs-input = 程序要求的输入比 `typed` 给出的多
fault-fails = 程序因 { $kind } 而失败：{ $message }
fault-should-fail = 程序应该因 { $kind } 而失败，却正常结束了
fault-no-line = 程序中没有哪一行含有 `{ $code }`
fault-no-value = `{ $path }` 始终没有值
fault-not-printed = 程序没有输出这些行
fault-view-value = 有个视图指定了 `{ $path }`，但它始终没有值
fault-view-function = 有个视图指定了函数 `{ $name }`，但程序没有定义它
fault-wrong-is-right = `{ $wrong }` 被列为错误答案，但它是正确答案
fault-solution-fails = 参考解答未通过：{ $message }
fault-uncomparable = 参考解答得到的是 `{ $kind }`，无法比较，所以任何这类结果都会通过；请用 `call` 或 `accept` 来检验它
fault-solution-slow = 对于 `LARGE` 中的用例，参考解答本身就太慢
fault-starter-passes = 初始代码就能通过
fault-mistakes-alike = 这个错误示例的表现与 `{ $name }` 完全相同
fault-mistake-passes = 这个错误示例能通过
fault-mistake-unknown = 这个错误示例得到的不是它自己的消息，而是：{ $message }
fault-in-game = 用它替换游戏原有的函数后：{ $message }
fault-untranslatable = `{ $key }` 不会从译文中读取；请删掉它
fault-unstamped = 请添加 `{ $stamp }`，以便发现原文的改动
fault-outdated = { $original } 在翻译之后有改动；请更新译文，然后写上 `{ $stamp }`
fault-lacks-piece = 原文中有 { $piece }，此译文中却没有
fault-extra-piece = 此译文中有 { $piece }，原文中却没有
fault-other-block = 原文中没有这个代码块
fault-lacks-block = 这里缺少原文中的一个代码块：{ $piece }
fault-no-original = 原文中没有与 `{ $key }` 对应的内容

## Packing a course

pack-prediction-kept = { $id } 是预测题：运行它的程序就会看到答案
pack-prediction-lost = { $id } 是预测题：它的程序已略去，所以它也已略去
pack-stray = 课程中没有用到此文件，所以已略去
pack-block = 这里有个代码块是 { $id } 的解答，所以已略去
pack-not-text = { $file } 不是 UTF-8 文本
pack-solves = 这是 { $id } 的解答，所以已略去
pack-needs = 它依赖 { $module }，所以也已略去
pack-function = 这里解答 { $id } 的函数已略去
pack-gives-away = 这会泄露 { $id } 的答案，但无法略去
pack-borrowed = 学生可以在内置课程中找到 { $id } 的答案
pack-faulty = 打包后的课程会有错误：
    { $faults }

## Files that cannot be used. Those that start with "it" follow the name of the file.

stored-stuck = { $path } 已损坏，且无法改名留存
stored-too-large = 它实在太大了
stored-newer = { $path } 是更新版本的 Playtrace 保存的，所以此版本不会改动它
stored-damaged = { $path } 已损坏
no-home = 没有可用来保存进度的主文件夹；请设置 PLAYTRACE_HOME
replay-over = 它超过了 { $most } MB
replay-unreadable = 无法打开回放 { $path }
replay-damaged = 它已损坏
replay-newer = 它是更新版本的 Playtrace 保存的
replay-damaged-file = 其中 { $name } 的副本已损坏
text-malformed = 第 { $line } 行不是 { $encoding } 文本；请用 UTF-8 编码保存文件
text-unknown-encoding = 它开头几行指定了未知的编码 { $encoding }；请用 UTF-8 编码保存文件
text-unwritable = 文件的 `coding` 行指定的编码中没有 `{ $character }`；请把那一行改为 utf-8
archive-entry-too-large = 有个文件比其条目标明的更大
python-not-started = 无法启动 Python：{ $error }
in-file = { $file } 第 { $line } 行：{ $cause }
open-unknown = { $name } 不是章、页、练习、程序或回放
open-meant = { $fault }；你是想打开 { $near } 吗？

## Keys, as keyboards label them

key-ctrl = Ctrl
key-shift = Shift
key-space = 空格键
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
