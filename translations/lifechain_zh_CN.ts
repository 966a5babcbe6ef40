<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation>新建图样</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a pattern file</source>
        <translation>打开图样文件</translation>
    </message>
    <message>
        <source>Open Clip&amp;board</source>
        <translation>从剪贴板打开(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Export &amp;Animation…</source>
        <translation>导出动画(&amp;A)…</translation>
    </message>
    <message>
        <source>Export Popu&amp;lation…</source>
        <translation>导出细胞数(&amp;L)…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>覆盖(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Next Paste Mode</source>
        <translation>下一种粘贴模式(&amp;N)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Shrin&amp;k Selection</source>
        <translation>收缩选区(&amp;K)</translation>
    </message>
    <message>
        <source>Flip &amp;Left and Right</source>
        <translation>左右翻转(&amp;L)</translation>
    </message>
    <message>
        <source>Flip &amp;Top and Bottom</source>
        <translation>上下翻转(&amp;T)</translation>
    </message>
    <message>
        <source>Turn &amp;Anticlockwise</source>
        <translation>逆时针旋转(&amp;A)</translation>
    </message>
    <message>
        <source>Turn &amp;Clockwise</source>
        <translation>顺时针旋转(&amp;C)</translation>
    </message>
    <message>
        <source>Ran&amp;dom</source>
        <translation>随机(&amp;D)</translation>
    </message>
    <message>
        <source>Fill the selection with random cells, or replace the pattern with them</source>
        <translation>用随机细胞填充选区，或替换整个图样</translation>
    </message>
    <message>
        <source>&amp;Gliders</source>
        <translation>滑翔机(&amp;G)</translation>
    </message>
    <message>
        <source>Add a few gliders</source>
        <translation>添加几架滑翔机</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
    <message>
        <source>Remove the selected cells, or every cell</source>
        <translation>移除选中的细胞，或全部细胞</translation>
    </message>
    <message>
        <source>Clear &amp;Outside</source>
        <translation>清除选区之外(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>绘制(&amp;D)</translation>
    </message>
    <message>
        <source>Draw cells</source>
        <translation>绘制细胞</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直线(&amp;L)</translation>
    </message>
    <message>
        <source>Draw a line; Shift keeps it straight</source>
        <translation>画线；按住 Shift 可保持平直</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>Select, and drag the selection to move it</source>
        <translation>选择；拖动选区可移动</translation>
    </message>
    <message>
        <source>&amp;Pan</source>
        <translation>平移(&amp;P)</translation>
    </message>
    <message>
        <source>Pan, as the right button always does</source>
        <translation>平移，右键始终可用</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit Pattern</source>
        <translation>适应图样(&amp;F)</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>适应选区(&amp;S)</translation>
    </message>
    <message>
        <source>A&amp;uto-Fit</source>
        <translation>自动适应(&amp;U)</translation>
    </message>
    <message>
        <source>Keep the whole pattern in view</source>
        <translation>始终显示整个图样</translation>
    </message>
    <message>
        <source>Fo&amp;llow</source>
        <translation>跟随(&amp;L)</translation>
    </message>
    <message>
        <source>Follow the pattern at this zoom</source>
        <translation>以当前缩放跟随图样</translation>
    </message>
    <message>
        <source>&amp;Cell Colour…</source>
        <translation>细胞颜色(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Ground Colour…</source>
        <translation>背景颜色(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Restore This Theme</source>
        <translation>恢复此主题(&amp;R)</translation>
    </message>
    <message>
        <source>Grid &amp;Lines</source>
        <translation>网格线(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Twinkle</source>
        <translation>闪烁(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>讲解(&amp;E)</translation>
    </message>
    <message>
        <source>Point at a cell to see why it lives or dies</source>
        <translation>指向细胞即可看到它存活或死亡的原因</translation>
    </message>
    <message>
        <source>Ti&amp;meline</source>
        <translation>时间线(&amp;M)</translation>
    </message>
    <message>
        <source>Full S&amp;creen</source>
        <translation>全屏(&amp;C)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Go to Ge&amp;neration…</source>
        <translation>转到指定代(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Start or stop</source>
        <translation>开始或停止</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>步进(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Go back to before the run; in a world, discard the draft</source>
        <translation>回到运行之前；在世界中则放弃草稿</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减慢(&amp;L)</translation>
    </message>
    <message>
        <source>Rule and &amp;Grid…</source>
        <translation>规则和网格(&amp;G)…</translation>
    </message>
    <message>
        <source>Edit the rule and the grid</source>
        <translation>编辑规则和网格</translation>
    </message>
    <message>
        <source>&amp;Identify</source>
        <translation>识别(&amp;I)</translation>
    </message>
    <message>
        <source>Take a &amp;Census</source>
        <translation>进行普查(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;top a Run When It Has Settled</source>
        <translation>稳定后停止运行(&amp;T)</translation>
    </message>
    <message>
        <source>Search &amp;Soups…</source>
        <translation>搜汤(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Learn a Rule from Frames…</source>
        <translation>从帧推断规则(&amp;L)…</translation>
    </message>
    <message>
        <source>Add This &amp;Frame</source>
        <translation>添加此帧(&amp;F)</translation>
    </message>
    <message>
        <source>Find a &amp;Predecessor…</source>
        <translation>寻找父代(&amp;P)…</translation>
    </message>
    <message>
        <source>Open a &amp;Link…</source>
        <translation>打开链接(&amp;L)…</translation>
    </message>
    <message>
        <source>Copy Lin&amp;k</source>
        <translation>复制链接(&amp;K)</translation>
    </message>
    <message>
        <source>Start Local &amp;Devnet</source>
        <translation>启动本地开发网(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Connect to a Node…</source>
        <translation>连接节点(&amp;C)…</translation>
    </message>
    <message>
        <source>Disco&amp;nnect</source>
        <translation>断开连接(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Import a Key or Phrase…</source>
        <translation>导入私钥或助记词(&amp;I)…</translation>
    </message>
    <message>
        <source>Deploy a New &amp;World</source>
        <translation>部署新世界(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open a World…</source>
        <translation>打开世界(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Put This Pattern in the World</source>
        <translation>把此图样放入世界(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Send Edits</source>
        <translation>发送编辑(&amp;S)</translation>
    </message>
    <message>
        <source>A&amp;rena</source>
        <translation>竞技场(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Learn Life: a Short Course</source>
        <translation>学习生命游戏：简明课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Common &amp;Questions</source>
        <translation>常见问题(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Keys and Pointer</source>
        <translation>键盘与鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Lifechain</source>
        <translation>关于 Lifechain(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Install the Rule</source>
        <translation>安装此规则(&amp;I)</translation>
    </message>
    <message>
        <source>Pic&amp;k a State</source>
        <translation>拾取状态(&amp;K)</translation>
    </message>
    <message>
        <source>Click a cell to draw in its state</source>
        <translation>单击一个细胞，以它的状态绘制</translation>
    </message>
    <message>
        <source>Draw the &amp;Next State</source>
        <translation>绘制下一个状态(&amp;N)</translation>
    </message>
    <message>
        <source>Draw the &amp;Previous State</source>
        <translation>绘制上一个状态(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;History On</source>
        <translation>开启 History(&amp;H)</translation>
    </message>
    <message>
        <source>History O&amp;ff</source>
        <translation>关闭 History(&amp;F)</translation>
    </message>
    <message>
        <source>State &amp;Icons</source>
        <translation>状态图标(&amp;I)</translation>
    </message>
    <message>
        <source>Population b&amp;y State</source>
        <translation>按状态显示细胞数(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Run Script…</source>
        <translation>运行脚本(&amp;R)…</translation>
    </message>
    <message>
        <source>Run &amp;Clipboard</source>
        <translation>运行剪贴板(&amp;C)</translation>
    </message>
    <message>
        <source>Run &amp;Last Script</source>
        <translation>运行上一个脚本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Stop Script</source>
        <translation>停止脚本(&amp;S)</translation>
    </message>
    <message>
        <source>Open &amp;My Scripts Folder</source>
        <translation>打开我的脚本文件夹(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Bind a Script to a Key…</source>
        <translation>为脚本绑定按键(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save This &amp;Generation Instead</source>
        <translation>改为保存这一代(&amp;G)</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>另存为(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Export a Copy…</source>
        <translation>导出副本(&amp;E)…</translation>
    </message>
    <message>
        <source>Export a copy to a file, or drag this button into another program</source>
        <translation>将副本导出到文件，或把此按钮拖到其他程序中</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>打印(&amp;T)…</translation>
    </message>
    <message>
        <source>Export PD&amp;F…</source>
        <translation>导出 PDF(&amp;F)…</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture</source>
        <translation>复制图片(&amp;Y)</translation>
    </message>
    <message>
        <source>Paste with &amp;Or</source>
        <translation>以“或”方式粘贴(&amp;O)</translation>
    </message>
    <message>
        <source>Paste with &amp;Xor</source>
        <translation>以“异或”方式粘贴(&amp;X)</translation>
    </message>
    <message>
        <source>Paste with &amp;Copy</source>
        <translation>以“覆盖”方式粘贴(&amp;C)</translation>
    </message>
    <message>
        <source>Paste with &amp;And</source>
        <translation>以“与”方式粘贴(&amp;A)</translation>
    </message>
    <message>
        <source>F&amp;ill at a Density…</source>
        <translation>按密度填充(&amp;I)…</translation>
    </message>
    <message>
        <source>Scatter S&amp;hapes</source>
        <translation>散布形状(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Advance the Selection or Paste</source>
        <translation>推进选区或粘贴内容(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Rewind the Selection or Paste</source>
        <translation>回退选区或粘贴内容(&amp;R)</translation>
    </message>
    <message>
        <source>Advance &amp;Everything Else</source>
        <translation>推进其余部分(&amp;E)</translation>
    </message>
    <message>
        <source>Re&amp;wind Everything Else</source>
        <translation>回退其余部分(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;No Ghost</source>
        <translation>不显示虚影(&amp;N)</translation>
    </message>
    <message>
        <source>Ghost When It &amp;Settles</source>
        <translation>显示稳定后的虚影(&amp;S)</translation>
    </message>
    <message>
        <source>Ghost Some Generations &amp;Later…</source>
        <translation>显示若干代后的虚影(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Text as Cells…</source>
        <translation>文字转为细胞(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Picture as Cells…</source>
        <translation>图片转为细胞(&amp;P)…</translation>
    </message>
    <message>
        <source>R&amp;uler</source>
        <translation>标尺(&amp;U)</translation>
    </message>
    <message>
        <source>Drag to measure offsets and lanes</source>
        <translation>拖动以测量偏移和航道</translation>
    </message>
    <message>
        <source>Click to place a label, or to change one</source>
        <translation>单击以放置或修改标签</translation>
    </message>
    <message>
        <source>Arr&amp;ow</source>
        <translation>箭头(&amp;O)</translation>
    </message>
    <message>
        <source>Drag to place an arrow</source>
        <translation>拖动以放置箭头</translation>
    </message>
    <message>
        <source>&amp;Go to x, y…</source>
        <translation>转到 x, y(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Add a Bookmark…</source>
        <translation>添加书签(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>下一个书签(&amp;N)</translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation>概览(&amp;V)</translation>
    </message>
    <message>
        <source>Fin&amp;d a Command…</source>
        <translation>查找命令(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate Tab</source>
        <translation>复制标签页(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Close Other Tabs</source>
        <translation>关闭其他标签页(&amp;C)</translation>
    </message>
    <message>
        <source>Show the Last Tab &amp;Beside This</source>
        <translation>并排显示上一个标签页(&amp;B)</translation>
    </message>
    <message>
        <source>Lay the Last Tab &amp;over This</source>
        <translation>叠加显示上一个标签页(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Lock Their Views and Runs</source>
        <translation>联动视图和运行(&amp;L)</translation>
    </message>
    <message>
        <source>Show One Tab &amp;Again</source>
        <translation>恢复只显示一个标签页(&amp;A)</translation>
    </message>
    <message>
        <source>Go back one step</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Advance one step</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Set the Step Si&amp;ze…</source>
        <translation>设置步长(&amp;Z)…</translation>
    </message>
    <message>
        <source>On&amp;e Generation On</source>
        <translation>前进一代(&amp;E)</translation>
    </message>
    <message>
        <source>One Generation Ba&amp;ck</source>
        <translation>后退一代(&amp;C)</translation>
    </message>
    <message>
        <source>Renu&amp;mber This Generation…</source>
        <translation>为这一代重新编号(&amp;M)…</translation>
    </message>
    <message>
        <source>Search R&amp;ule Space…</source>
        <translation>搜索规则空间(&amp;U)…</translation>
    </message>
    <message>
        <source>Try a &amp;Random Rule</source>
        <translation>试试随机规则(&amp;R)</translation>
    </message>
    <message>
        <source>Try a &amp;Neighbouring Rule</source>
        <translation>试试相邻规则(&amp;N)</translation>
    </message>
    <message>
        <source>Export &amp;with the Rule File</source>
        <translation>导出时附带规则文件(&amp;W)</translation>
    </message>
    <message>
        <source>C&amp;opy for a Forum</source>
        <translation>复制为论坛帖子(&amp;O)</translation>
    </message>
    <message>
        <source>Pattern &amp;Details…</source>
        <translation>图样详情(&amp;D)…</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>首选项(&amp;E)…</translation>
    </message>
    <message>
        <source>La&amp;bel</source>
        <translation>标签(&amp;B)</translation>
    </message>
    <message>
        <source>Export Web Page to S&amp;hare…</source>
        <translation>导出可分享的网页(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Gallery</source>
        <translation>画廊(&amp;G)</translation>
    </message>
    <message>
        <source>Confirm Each &amp;Transaction</source>
        <translation>确认每笔交易(&amp;T)</translation>
    </message>
</context>
<context>
    <name>AnalysisLesson</name>
    <message>
        <source>exactly %1</source>
        <translation>恰好 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 neighbour(s)</source>
        <translation>
            <numerusform>%1 个邻居</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in certain arrangements</source>
        <translation>%1（限特定排列）</translation>
    </message>
    <message>
        <source>%1, or with %2 in certain arrangements</source>
        <translation>%1，或有 %2 个且呈特定排列</translation>
    </message>
    <message>
        <source>No dead cell is seen to be born.</source>
        <translation>未见死细胞诞生。</translation>
    </message>
    <message>
        <source>A dead cell is born with %1.</source>
        <translation>死细胞诞生的条件：%1。</translation>
    </message>
    <message>
        <source>No live cell is seen to survive.</source>
        <translation>未见活细胞存活。</translation>
    </message>
    <message>
        <source>A live cell survives with %1.</source>
        <translation>活细胞存活的条件：%1。</translation>
    </message>
    <message>
        <source>Every case has been seen.</source>
        <translation>所有情形均已出现。</translation>
    </message>
    <message>
        <source>Nothing here shows what happens with %1.</source>
        <translation>这里看不出以下情形的结果：%1。</translation>
    </message>
    <message>
        <source>Nothing here shows what happens to a dead cell with %1.</source>
        <translation>这里看不出死细胞在以下情形的结果：%1。</translation>
    </message>
    <message>
        <source>Nothing here shows what happens to a live cell with %1.</source>
        <translation>这里看不出活细胞在以下情形的结果：%1。</translation>
    </message>
    <message>
        <source>Nothing here shows what happens to a dead cell with %1, or to a live cell with %2.</source>
        <translation>这里看不出以下情形的结果：死细胞，%1；活细胞，%2。</translation>
    </message>
    <message>
        <source>once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>两次</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation> %1 次</translation>
    </message>
    <message>
        <source>%1 in arrangement %2</source>
        <translation>%1（排列 %2）</translation>
    </message>
    <message>
        <source>A live cell with %1</source>
        <translation>有 %1的活细胞</translation>
    </message>
    <message>
        <source>A dead cell with %1</source>
        <translation>有 %1的死细胞</translation>
    </message>
    <message>
        <source>survived %1</source>
        <translation>存活%1</translation>
    </message>
    <message>
        <source>was born %1</source>
        <translation>诞生%1</translation>
    </message>
    <message>
        <source>died %1</source>
        <translation>死亡%1</translation>
    </message>
    <message>
        <source>stayed dead %1</source>
        <translation>保持死亡%1</translation>
    </message>
    <message>
        <source>elsewhere</source>
        <translation>（其余各处）</translation>
    </message>
    <message>
        <source>%1 %2 and %3.</source>
        <translation>%1%2，%3。</translation>
    </message>
    <message>
        <source>%1 was never seen.</source>
        <translation>%1从未出现。</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1%2。</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>未见</translation>
    </message>
    <message>
        <source>contradictory</source>
        <translation>矛盾</translation>
    </message>
    <message>
        <source>No rule fits, because the frames contradict each other.</source>
        <translation>各帧相互矛盾，因此没有相符的规则。</translation>
    </message>
    <message>
        <source>Check that they are consecutive and lined up, or allow for noise.</source>
        <translation>请检查各帧是否连续且对齐，或允许存在噪声。</translation>
    </message>
    <message>
        <source>Conway&apos;s Life</source>
        <translation>康威生命游戏</translation>
    </message>
    <message>
        <source>This fits no well-known rule.</source>
        <translation>这不符合任何知名规则。</translation>
    </message>
    <message>
        <source>This fits %1.</source>
        <translation>这符合 %1。</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他规则</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>It also fits %1.</source>
        <translation>也符合 %1。</translation>
    </message>
    <message>
        <source>This is an estimate: %1 of %2 cells (%3%) go against it.</source>
        <translation>这是估计值：%2 个细胞中有 %1 个（%3%）与之不符。</translation>
    </message>
    <message>
        <source>Only the four neighbours that share an edge count.</source>
        <translation>只计算共边的四个邻居。</translation>
    </message>
    <message>
        <source>Six neighbours count, as on a hexagonal grid: not those to the north-east and south-west.</source>
        <translation>如六边形网格一样计算六个邻居：东北和西南方向的不算。</translation>
    </message>
    <message>
        <source>Counting neighbours does not explain the frames, but their arrangement does.</source>
        <translation>邻居的数量解释不了这些帧，但邻居的排列可以。</translation>
    </message>
</context>
<context>
    <name>AnalysisText</name>
    <message>
        <source>Still life</source>
        <translation>静物</translation>
    </message>
    <message>
        <source>Oscillator, period %1</source>
        <translation>振荡器，周期 %1</translation>
    </message>
    <message>
        <source>Spaceship, period %1</source>
        <translation>飞船，周期 %1</translation>
    </message>
    <message>
        <source>Gun, period %1</source>
        <translation>枪，周期 %1</translation>
    </message>
    <message>
        <source>Puffer, period %1</source>
        <translation>播种机，周期 %1</translation>
    </message>
    <message>
        <source>Stabilises at generation %1</source>
        <translation>在第 %1 代稳定</translation>
    </message>
    <message>
        <source>Dies at generation %1</source>
        <translation>在第 %1 代消亡</translation>
    </message>
    <message numerus="yes">
        <source>Unknown after %1 generation(s)</source>
        <translation>
            <numerusform>%1 代之后仍未知</numerusform>
        </translation>
    </message>
    <message>
        <source>(%1)%2 oblique</source>
        <translation>(%1)%2 斜向</translation>
    </message>
    <message>
        <source>%1 orthogonal</source>
        <translation>%1 正交</translation>
    </message>
    <message>
        <source>%1 diagonal</source>
        <translation>%1 对角</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1, and %2 more kinds</source>
        <translation>%1，以及另外 %2 种</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>(%1) in each period</source>
        <translation>每周期 (%1)</translation>
    </message>
    <message>
        <source>Ends with</source>
        <translation>最终剩余</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s)</source>
        <translation>
            <numerusform>%1 个细胞</numerusform>
        </translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>热度</translation>
    </message>
    <message>
        <source>Grows by</source>
        <translation>增长</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s) a period</source>
        <translation>
            <numerusform>每周期 %1 个细胞</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>留下</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>产生</translation>
    </message>
    <message>
        <source>apgcode</source>
        <translation>apgcode</translation>
    </message>
    <message>
        <source>Still life of %1 cells</source>
        <translation>%1 个细胞的静物</translation>
    </message>
    <message>
        <source>Oscillator of period %1</source>
        <translation>周期 %1 的振荡器</translation>
    </message>
    <message>
        <source>Spaceship of period %1</source>
        <translation>周期 %1 的飞船</translation>
    </message>
    <message>
        <source>Puffer of period %1</source>
        <translation>周期 %1 的播种机</translation>
    </message>
    <message>
        <source>Gun of period %1</source>
        <translation>周期 %1 的枪</translation>
    </message>
    <message>
        <source>Held by the grid&apos;s edges</source>
        <translation>依靠网格边界维持</translation>
    </message>
    <message>
        <source>Did not settle</source>
        <translation>未稳定</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>None in this box</source>
        <translation>此范围内不存在</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>已超时</translation>
    </message>
    <message numerus="yes">
        <source>%n generation(s)</source>
        <translation>
            <numerusform>%n 代</numerusform>
        </translation>
    </message>
    <message>
        <source>These %1 cells were run, and became exactly the target in %2.</source>
        <translation>已运行这 %1 个细胞，经过 %2恰好变成目标。</translation>
    </message>
    <message>
        <source>It is proved that no predecessor fits in %1×%2 cells around the target.</source>
        <translation>已证明目标周围 %1×%2 的范围内不存在父代。</translation>
    </message>
    <message>
        <source>The %1×%2 cells around the target may or may not hold a predecessor.</source>
        <translation>目标周围 %1×%2 的范围内是否存在父代尚无定论。</translation>
    </message>
    <message>
        <source>Rake, period %1</source>
        <translation>耙，周期 %1</translation>
    </message>
    <message>
        <source>Quadratic growth</source>
        <translation>平方增长</translation>
    </message>
    <message>
        <source>%1, period %2</source>
        <translation>%1，周期 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 rule(s)</source>
        <translation>
            <numerusform>%1 条规则</numerusform>
        </translation>
    </message>
    <message>
        <source>Population</source>
        <translation>细胞数</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>边界框</translation>
    </message>
    <message>
        <source>The least rectangle that has room for every phase</source>
        <translation>能容纳每个相位的最小矩形</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>模</translation>
    </message>
    <message>
        <source>The generations until it has its shape again, perhaps turned or mirrored</source>
        <translation>恢复原有形状（可以旋转或翻转）所需的代数</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>活跃度</translation>
    </message>
    <message>
        <source>%1 (strict: %2)</source>
        <translation>%1（严格：%2）</translation>
    </message>
    <message>
        <source>The share of its cells that change. Strict volatility counts only those with the full period</source>
        <translation>会变化的细胞所占的比例。严格活跃度只计具有完整周期的细胞</translation>
    </message>
    <message>
        <source>about %1 × generation²</source>
        <translation>约 %1 × 代数²</translation>
    </message>
    <message>
        <source>Watched to</source>
        <translation>观察至</translation>
    </message>
    <message>
        <source>generation %1</source>
        <translation>第 %1 代</translation>
    </message>
    <message>
        <source>The cells that change in a generation, on average</source>
        <translation>平均每代发生变化的细胞数</translation>
    </message>
</context>
<context>
    <name>Annotating</name>
    <message>
        <source>Add Label</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>Add Arrow</source>
        <translation>添加箭头</translation>
    </message>
    <message>
        <source>Edit Label</source>
        <translation>编辑标签</translation>
    </message>
    <message>
        <source>Remove Label or Arrow</source>
        <translation>移除标签或箭头</translation>
    </message>
</context>
<context>
    <name>Annotations</name>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>It is saved with the pattern, and forums show it. Write \n for a new line.</source>
        <translation>它随图样一起保存，论坛也会显示。用 \n 换行。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>ArenaMatches</name>
    <message>
        <source>Deploy an arena</source>
        <translation>部署竞技场</translation>
    </message>
    <message>
        <source>Create @%1</source>
        <translation>创建 @%1</translation>
    </message>
    <message>
        <source>Follow @%1</source>
        <translation>关注 @%1</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>Deploy %1</source>
        <translation>部署 %1</translation>
    </message>
    <message>
        <source>Register %1</source>
        <translation>为 %1 报名</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>进行 %1</translation>
    </message>
    <message>
        <source>Stopped. The other matches can be played at any time.</source>
        <translation>已停止。其余对局可随时进行。</translation>
    </message>
    <message>
        <source>Looking for matches to play…</source>
        <translation>正在查找待进行的对局…</translation>
    </message>
    <message>
        <source>Play match %1 of %2</source>
        <translation>进行第 %1 场对局，共 %2 场</translation>
    </message>
    <message>
        <source>Play matches %1–%2 of %3</source>
        <translation>进行第 %1–%2 场对局，共 %3 场</translation>
    </message>
    <message>
        <source>Play the outstanding matches. Matches: %1. Transactions: %2. The cost is for them all.</source>
        <translation>进行剩余的对局。对局：%1 场。交易：%2 笔。所示费用为全部对局的总和。</translation>
    </message>
    <message>
        <source>Matches between other people&apos;s strategies are left to them: %1.</source>
        <translation>他人策略之间的对局留给他们自己进行：%1 场。</translation>
    </message>
    <message>
        <source>Play matches</source>
        <translation>进行对局</translation>
    </message>
    <message>
        <source>Classic dilemma</source>
        <translation>经典囚徒困境</translation>
    </message>
    <message>
        <source>Life duel</source>
        <translation>生命对决</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>举办锦标赛</translation>
    </message>
    <message>
        <source>Stopped. What was mined stays.</source>
        <translation>已停止。已上链的内容会保留。</translation>
    </message>
    <message>
        <source>The tournament has been played. Pick a square of a heat map to see a battle.</source>
        <translation>锦标赛已结束。在热力图中选择一个方格即可查看对局。</translation>
    </message>
    <message>
        <source>Hold a demonstration tournament. The cost is that of its first transaction.</source>
        <translation>举办一场演示锦标赛。所示费用为其第一笔交易的费用。</translation>
    </message>
    <message>
        <source>The tournament will play its matches.</source>
        <translation>锦标赛会进行它的对局。</translation>
    </message>
    <message>
        <source>List the arena in the gallery</source>
        <translation>将竞技场收录到画廊</translation>
    </message>
</context>
<context>
    <name>ArenaOrders</name>
    <message>
        <source>Deploy an arena</source>
        <translation>部署竞技场</translation>
    </message>
    <message>
        <source>Deploy an arena, with a registry of profiles.</source>
        <translation>部署一个竞技场及其档案注册表。</translation>
    </message>
    <message>
        <source>Create @%1</source>
        <translation>创建 @%1</translation>
    </message>
    <message>
        <source>Create the profile @%1.</source>
        <translation>创建档案 @%1。</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>Create the challenge “%1”: %2.</source>
        <translation>创建挑战赛“%1”：%2。</translation>
    </message>
    <message>
        <source>Deploy %1</source>
        <translation>部署 %1</translation>
    </message>
    <message>
        <source>Deploy the strategy “%1” for %2.</source>
        <translation>为 %2 部署策略“%1”。</translation>
    </message>
    <message>
        <source>List %1</source>
        <translation>列入 %1</translation>
    </message>
    <message>
        <source>List the strategy “%1” in the arena.</source>
        <translation>将策略“%1”列入竞技场。</translation>
    </message>
    <message>
        <source>Register %1</source>
        <translation>为 %1 报名</translation>
    </message>
    <message>
        <source>Register the strategy “%1” for the challenge %2.</source>
        <translation>为策略“%1”报名挑战赛 %2。</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Publish this for ever, as %1: “%2”</source>
        <translation>以 %1 的身份永久发布：“%2”</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>关注 %1</translation>
    </message>
    <message>
        <source>Unfollow %1</source>
        <translation>取消关注 %1</translation>
    </message>
    <message>
        <source>Publish %1</source>
        <translation>发布 %1</translation>
    </message>
    <message>
        <source>Publish the source of “%1” for ever.</source>
        <translation>永久发布“%1”的源代码。</translation>
    </message>
    <message>
        <source>Exclude %1</source>
        <translation>排除 %1</translation>
    </message>
    <message>
        <source>Exclude “%1” from the challenge, for good.</source>
        <translation>将“%1”永久排除出挑战赛。</translation>
    </message>
    <message>
        <source>List it in the gallery.</source>
        <translation>将它收录到画廊。</translation>
    </message>
    <message>
        <source>It is registered, but flagged. Its matches have not been played, so that the challenge&apos;s owner can still exclude it.</source>
        <translation>它已报名，但被标记了。它的对局尚未进行，以便挑战赛的所有者仍可将其排除。</translation>
    </message>
    <message>
        <source>Link to Lens</source>
        <translation>关联 Lens</translation>
    </message>
    <message>
        <source>Unlink from Lens</source>
        <translation>取消关联 Lens</translation>
    </message>
    <message>
        <source>Link %1 to %2 on Lens, for all to see.</source>
        <translation>将 %1 与 Lens 上的 %2 公开关联。</translation>
    </message>
    <message>
        <source>Remove the link from %1 to Lens.</source>
        <translation>移除 %1 与 Lens 的关联。</translation>
    </message>
</context>
<context>
    <name>ArenaSheets</name>
    <message>
        <source>Choose a profile</source>
        <translation>选择档案</translation>
    </message>
    <message>
        <source>This arena&apos;s profiles come from another registry. Give the handle of one that your account owns, or its number, as in #5.</source>
        <translation>此竞技场的档案来自另一个注册表。请输入你的账户所拥有档案的用户名或编号，如 #5。</translation>
    </message>
    <message>
        <source>Your challenges, strategies and comments go under a handle. A new one is created for your account.</source>
        <translation>你的挑战赛、策略和评论都归在一个用户名下。新的用户名会为你的账户创建。</translation>
    </message>
    <message>
        <source>The account already owns %1.</source>
        <translation>此账户已拥有 %1。</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>a–z, 0–9, - and _</source>
        <translation>a–z、0–9、- 和 _</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>新建挑战赛</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回合数</translation>
    </message>
    <message>
        <source>Gas for a move</source>
        <translation>每步 Gas</translation>
    </message>
    <message>
        <source>Payoffs</source>
        <translation>收益</translation>
    </message>
    <message>
        <source>In order: both cooperate, you cooperate alone, you defect alone, both defect.</source>
        <translation>依次为：双方合作、仅你合作、仅你背叛、双方背叛。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Join an arena</source>
        <translation>加入竞技场</translation>
    </message>
    <message>
        <source>It becomes this chain&apos;s arena, here and on the command line. Nothing is sent.</source>
        <translation>它将成为此链的竞技场，在这里和命令行中均是如此。不会发送任何交易。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>The arena&apos;s address</source>
        <translation>竞技场地址</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>The leaderboard (*.csv)</source>
        <translation>排行榜 (*.csv)</translation>
    </message>
    <message>
        <source>Every match (*.csv)</source>
        <translation>全部对局 (*.csv)</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>导出结果</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Solidity (*.sol);;All files (*)</source>
        <translation>Solidity (*.sol);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Closes in</source>
        <translation>报名截止于</translation>
    </message>
    <message>
        <source>Never, or as in 12h</source>
        <translation>永不，或如 12h</translation>
    </message>
    <message>
        <source>Entries for each profile</source>
        <translation>每个档案的报名数</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Deploy a new arena</source>
        <translation>部署新的竞技场</translation>
    </message>
    <message>
        <source>It starts empty, and becomes this chain&apos;s arena. You can join the present one again by its address.</source>
        <translation>它从空白开始，并成为这条链的竞技场。你可以通过地址重新加入现在的竞技场。</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>Exclude a strategy</source>
        <translation>排除策略</translation>
    </message>
    <message>
        <source>“%1” will play no match in this challenge. That cannot be undone.</source>
        <translation>“%1”将不参加此挑战赛的任何对局。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>No arena is known on this chain, so one is deployed first. To meet others in a listed one, cancel and join it under Gallery ▸ Arenas.</source>
        <translation>此链上没有已知的竞技场，因此会先部署一个。若想在已收录的竞技场中与他人相遇，请取消并在 画廊 ▸ 竞技场 中加入。</translation>
    </message>
</context>
<context>
    <name>ArenaText</name>
    <message>
        <source>Prisoner&apos;s dilemma</source>
        <translation>囚徒困境</translation>
    </message>
    <message>
        <source>Life duel</source>
        <translation>生命对决</translation>
    </message>
    <message>
        <source>%1 gas a move</source>
        <translation>每步 %1 Gas</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) each, from both sides</source>
        <translation>
            <numerusform>各 %n 步，轮流先手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s)</source>
        <translation>
            <numerusform>%1 回合</numerusform>
        </translation>
    </message>
    <message>
        <source>payoffs %1</source>
        <translation>收益 %1</translation>
    </message>
    <message>
        <source>No strategies yet</source>
        <translation>暂无策略</translation>
    </message>
    <message>
        <source>1 strategy, waiting for a rival</source>
        <translation>1 个策略，等待对手</translation>
    </message>
    <message numerus="yes">
        <source>%1 strategies</source>
        <translation>
            <numerusform>%1 个策略</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 played</source>
        <translation>已赛 %1/%2 场</translation>
    </message>
    <message numerus="yes">
        <source>%1 match(es)</source>
        <translation>
            <numerusform>%1 场对局</numerusform>
        </translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message numerus="yes">
        <source>%1 fault(s)</source>
        <translation>
            <numerusform>%1 次失误</numerusform>
        </translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Drew</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>%1: removes the cell at %2</source>
        <translation>%1：移除 %2 处的细胞</translation>
    </message>
    <message>
        <source>%1: gives two cells for one at %2</source>
        <translation>%1：用两个细胞换取 %2 处的一个</translation>
    </message>
    <message>
        <source>%1: a fault, which counts as a pass</source>
        <translation>%1：失误，按跳过计</translation>
    </message>
    <message>
        <source>%1: passes</source>
        <translation>%1：跳过</translation>
    </message>
    <message>
        <source>%1% noise</source>
        <translation>%1% 噪声</translation>
    </message>
    <message>
        <source>closed on %1</source>
        <translation>已于 %1 截止</translation>
    </message>
    <message>
        <source>closes on %1</source>
        <translation>%1 截止</translation>
    </message>
    <message>
        <source>at most %1 from each profile</source>
        <translation>每个档案至多 %1 个</translation>
    </message>
    <message>
        <source>Depends on the block</source>
        <translation>依赖区块</translation>
    </message>
    <message>
        <source>May depend on changeable state</source>
        <translation>可能依赖可变状态</translation>
    </message>
    <message>
        <source>Its code has changed</source>
        <translation>代码已改变</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>世界 %1</translation>
    </message>
    <message>
        <source>Commented on a battle of “%1”: %2</source>
        <translation>评论了“%1”的一场对局：%2</translation>
    </message>
    <message>
        <source>Commented on “%1”: %2</source>
        <translation>评论了“%1”：%2</translation>
    </message>
    <message>
        <source>Created the challenge “%1”.</source>
        <translation>创建了挑战赛“%1”。</translation>
    </message>
    <message>
        <source>Added the strategy “%1”.</source>
        <translation>添加了策略“%1”。</translation>
    </message>
    <message>
        <source>Began to follow “%1”.</source>
        <translation>开始关注“%1”。</translation>
    </message>
</context>
<context>
    <name>BattleMoment</name>
    <message>
        <source>Before the first turn</source>
        <translation>第一回合之前</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>第 %1 回合，共 %2 回合</translation>
    </message>
    <message>
        <source>%1 has a fault (%2)</source>
        <translation>%1 失误 (%2)</translation>
    </message>
    <message>
        <source>%1 defects (%2)</source>
        <translation>%1 背叛 (%2)</translation>
    </message>
    <message>
        <source>%1 cooperates (%2)</source>
        <translation>%1 合作 (%2)</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>第 %1 盘</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 by noise</source>
        <translation>%1（因噪声）</translation>
    </message>
</context>
<context>
    <name>BattlePage</name>
    <message>
        <source>Comments</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Replay or pause (Space)</source>
        <translation>回放或暂停（空格）</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Sparring</source>
        <translation>试战</translation>
    </message>
    <message>
        <source>Cells, over both games</source>
        <translation>两盘的细胞数</translation>
    </message>
    <message>
        <source>Running scores</source>
        <translation>累计得分</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>cells: %1</source>
        <translation>细胞：%1</translation>
    </message>
    <message>
        <source>Go to line %1</source>
        <translation>转到第 %1 行</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Entrant</source>
        <translation>参赛者</translation>
    </message>
    <message>
        <source>Used, and allowed (dashed)</source>
        <translation>已用与允许（虚线）</translation>
    </message>
    <message>
        <source>Turn %1 used %2 of %3</source>
        <translation>第 %1 回合用了 %2，允许 %3</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>It made no fault. What it writes with console.log shows here.</source>
        <translation>它没有失误。它用 console.log 写出的内容会显示在这里。</translation>
    </message>
    <message>
        <source>Faults and logs</source>
        <translation>失误与日志</translation>
    </message>
    <message>
        <source>Web page…</source>
        <translation>网页…</translation>
    </message>
    <message>
        <source>On Lens</source>
        <translation>Lens 上</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Still lifes</source>
        <translation>静物</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>振荡器</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>枪</translation>
    </message>
    <message>
        <source>Puffers</source>
        <translation>播种机</translation>
    </message>
    <message>
        <source>Methuselahs</source>
        <translation>长寿图样</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>其他规则</translation>
    </message>
    <message>
        <source>Other dimensions</source>
        <translation>其他维度</translation>
    </message>
</context>
<context>
    <name>CatalogueEntry</name>
    <message>
        <source>%1 diagonal</source>
        <translation>%1 对角</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n 个细胞</numerusform>
        </translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>周期 %1</translation>
    </message>
    <message>
        <source>Gun of period %1</source>
        <translation>周期 %1 的枪</translation>
    </message>
    <message>
        <source>Speed %1, period %2</source>
        <translation>速度 %1，周期 %2</translation>
    </message>
    <message numerus="yes">
        <source>Copied in %n generation(s)</source>
        <translation>
            <numerusform>%n 代完成复制</numerusform>
        </translation>
    </message>
    <message>
        <source>Settles at generation %1</source>
        <translation>在第 %1 代稳定</translation>
    </message>
    <message>
        <source>Vanishes at generation %1</source>
        <translation>在第 %1 代消失</translation>
    </message>
    <message>
        <source>%1 cells at generation %2</source>
        <translation>第 %2 代有 %1 个细胞</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>CensusTool</name>
    <message>
        <source>Census</source>
        <translation>普查</translation>
    </message>
    <message>
        <source>Recount</source>
        <translation>重新统计</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Count the selection</source>
        <translation>统计选区</translation>
    </message>
    <message>
        <source>Take a census</source>
        <translation>进行普查</translation>
    </message>
    <message numerus="yes">
        <source>%1 object(s)</source>
        <translation>
            <numerusform>%1 个物体</numerusform>
        </translation>
    </message>
    <message>
        <source>The pattern dies at generation %1.</source>
        <translation>图样在第 %1 代消亡。</translation>
    </message>
    <message>
        <source>Show generation %1</source>
        <translation>显示第 %1 代</translation>
    </message>
    <message>
        <source>What is it made of?</source>
        <translation>它由什么组成？</translation>
    </message>
    <message>
        <source>The pattern is run until it settles. Then its objects are told apart, counted, and labelled on the grid.</source>
        <translation>先运行图样直到稳定，再区分、统计其中的物体，并在网格上标出。</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>As they stand at generation %1. Click a kind to select each in turn.</source>
        <translation>这是第 %1 代的状态。点击某一种类可逐个选中。</translation>
    </message>
</context>
<context>
    <name>ChainName</name>
    <message>
        <source>a local devnet</source>
        <translation>本地开发网</translation>
    </message>
    <message>
        <source>chain %1</source>
        <translation>链 %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>ChallengePage</name>
    <message>
        <source>Enter a strategy…</source>
        <translation>策略报名…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>No strategy has entered yet. Be the first.</source>
        <translation>还没有策略参赛。来做第一个吧。</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Play %1 outstanding</source>
        <translation>进行剩余 %1 场</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Comments (%1)</source>
        <translation>评论 (%1)</translation>
    </message>
    <message>
        <source>%1 of %2 played</source>
        <translation>已赛 %1/%2 场</translation>
    </message>
    <message>
        <source>Write a New One…</source>
        <translation>编写新策略…</translation>
    </message>
    <message>
        <source>Until every match is played, strategies rank by their mean score.</source>
        <translation>在所有对局完成之前，策略按平均得分排名。</translation>
    </message>
    <message>
        <source>Open a pattern in which each cell plays its neighbours, and copies the best</source>
        <translation>打开一个图样，其中每个细胞与邻居对弈并模仿最优者</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>暂定</translation>
    </message>
    <message>
        <source>Exclude…</source>
        <translation>排除…</translation>
    </message>
    <message>
        <source>Play on the grid</source>
        <translation>在网格上对弈</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>演化</translation>
    </message>
    <message>
        <source>Web page…</source>
        <translation>网页…</translation>
    </message>
</context>
<context>
    <name>ClickList</name>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Copy the &amp;Text</source>
        <translation>复制文字(&amp;T)</translation>
    </message>
</context>
<context>
    <name>CoursePages</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Test yourself</source>
        <translation>自我测验</translation>
    </message>
    <message>
        <source>Go further</source>
        <translation>延伸阅读</translation>
    </message>
    <message>
        <source>Forget my progress</source>
        <translation>清除我的进度</translation>
    </message>
    <message>
        <source>Short lessons that play out on the grid, and exercises that check themselves.</source>
        <translation>在网格上演示的简短课程，以及可自动检查的练习。</translation>
    </message>
    <message>
        <source>%1 of %2 done. Next: %3</source>
        <translation>已完成 %1/%2。下一项：%3</translation>
    </message>
    <message>
        <source>All %1 done. The library is a good place to go next.</source>
        <translation>%1 项全部完成。接下来不妨逛逛图样库。</translation>
    </message>
    <message>
        <source>Learn Life</source>
        <translation>学习生命游戏</translation>
    </message>
    <message>
        <source>Progress through the course</source>
        <translation>课程进度</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>开始第一课</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Your best: %1 of %2</source>
        <translation>最好成绩：%1/%2</translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation>%1，已完成</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Progress through the quiz</source>
        <translation>测验进度</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>You got %1 of %2</source>
        <translation>%2 题答对 %1 题</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Every one right. Now find something in the library, and take it apart.</source>
        <translation>全部答对。现在去图样库找个图样，拆开研究一下吧。</translation>
    </message>
    <message>
        <source>The lessons cover every question, and you can take the quiz as often as you like. Your best so far is %1.</source>
        <translation>每道题在课程中都有讲到，测验可以随意重做。你目前的最好成绩是 %1。</translation>
    </message>
    <message>
        <source>Every lesson and exercise will count as not done.</source>
        <translation>所有课程和练习都将标记为未完成。</translation>
    </message>
    <message>
        <source>What you missed</source>
        <translation>答错的题</translation>
    </message>
    <message>
        <source>You said: %1</source>
        <translation>你的回答：%1</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>正确答案：%1</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
</context>
<context>
    <name>DuelPage</name>
    <message>
        <source>Take back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Ask it again</source>
        <translation>再问一次</translation>
    </message>
    <message>
        <source>Arrows move, Space picks a cell, and Enter plays the move.</source>
        <translation>方向键移动，空格键选择细胞，回车键走棋。</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新的一盘</translation>
    </message>
    <message>
        <source>A generation of Life follows each move, and a newborn takes the colour of most of its parents. Dots will be born; hollow cells will die. The edges wrap. Most cells at the end wins.</source>
        <translation>每走一步，生命游戏就演化一代，新生细胞取多数父代的颜色。圆点处将诞生细胞，空心细胞将死亡。边界首尾相接。结束时细胞多者获胜。</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>下一代：%1</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>Pick a live cell to remove it, or an empty one to be born.</source>
        <translation>选择一个活细胞将其移除，或选择一个空格让细胞诞生。</translation>
    </message>
    <message>
        <source>The grid shows what would follow.</source>
        <translation>网格显示的是随后的结果。</translation>
    </message>
    <message>
        <source>Now pick two of your own cells to give for it.</source>
        <translation>现在选择两个己方细胞作为交换。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>走这一步</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>The winner: %1</source>
        <translation>获胜者：%1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 正在思考…</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩 %1 步</translation>
    </message>
    <message>
        <source>Against a second person</source>
        <translation>与另一人对战</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对战 %1</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Strategies join this list once the arena has a Life duel.</source>
        <translation>竞技场有生命对决后，策略会出现在此列表中。</translation>
    </message>
    <message>
        <source>Let it move first</source>
        <translation>让对方先走</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>步</translation>
    </message>
</context>
<context>
    <name>EditHistory</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>The edits at later generations were dropped. Undo brings them back.</source>
        <translation>之后各代的修改已丢弃。撤销即可恢复。</translation>
    </message>
</context>
<context>
    <name>EditSheets</name>
    <message>
        <source>Random Fill</source>
        <translation>随机填充</translation>
    </message>
    <message>
        <source>Fills the selection. One size, density and seed always give the same cells.</source>
        <translation>填充选区。相同的大小、密度和种子总是生成相同的细胞。</translation>
    </message>
    <message>
        <source>Replaces the pattern. To fill only a part, select it first.</source>
        <translation>替换整个图样。若只想填充一部分，请先选中它。</translation>
    </message>
    <message>
        <source>Live cells</source>
        <translation>活细胞</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Pattern Details</source>
        <translation>图样详情</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Step Size</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Step, Step Back and a run move by so many generations, such as 30, 35,328 or 2^20.</source>
        <translation>单步、后退和运行每次移动这么多代，例如 30、35,328 或 2^20。</translation>
    </message>
    <message>
        <source>Renumber This Generation</source>
        <translation>为这一代重新编号</translation>
    </message>
    <message>
        <source>The cells stay as they are, and the timeline begins again at this number.</source>
        <translation>细胞保持不变，时间线从这个编号重新开始。</translation>
    </message>
    <message>
        <source>Live Outcome</source>
        <translation>实时结果</translation>
    </message>
    <message>
        <source>While you place cells, a ghost shows the pattern so many generations later.</source>
        <translation>放置细胞时，虚影会显示图样在这么多代之后的样子。</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Install solc with npm</source>
        <translation>用 npm 安装 solc</translation>
    </message>
    <message>
        <source>Sparring results</source>
        <translation>试战结果</translation>
    </message>
    <message>
        <source>Try it against every built-in strategy. That is free, and leaves nothing on the chain.</source>
        <translation>与每个内置策略试战。免费，且不会在链上留下任何内容。</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误和警告</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>选择起点…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Sparring</source>
        <translation>试战</translation>
    </message>
    <message>
        <source>On the chain</source>
        <translation>上链</translation>
    </message>
    <message>
        <source>%1 compiles to %2 bytes.</source>
        <translation>%1 编译后为 %2 字节。</translation>
    </message>
    <message>
        <source>It does not compile.</source>
        <translation>编译未通过。</translation>
    </message>
    <message>
        <source>What you type is kept, also when you quit.</source>
        <translation>输入的内容会保留，退出后也不会丢失。</translation>
    </message>
    <message>
        <source>Start the devnet and spar</source>
        <translation>启动开发网并试战</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>策略名称</translation>
    </message>
    <message>
        <source>Connect to a chain to deploy</source>
        <translation>连接到链后才能部署</translation>
    </message>
    <message>
        <source>Deploy and register</source>
        <translation>部署并报名</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>In no challenge yet</source>
        <translation>暂不参加挑战赛</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>参加 %1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>总分 %1</translation>
    </message>
    <message>
        <source>The Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>The strategy&apos;s name</source>
        <translation>策略的名称</translation>
    </message>
    <message>
        <source>The challenge to register for</source>
        <translation>要报名的挑战赛</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>已过时：%1</translation>
    </message>
    <message>
        <source>With Anvil, sparring takes seconds, and shows logs and every fault&apos;s line</source>
        <translation>有了 Anvil，试战只需几秒，并会显示日志和每次失误所在的行</translation>
    </message>
    <message>
        <source>Spar with the built-ins</source>
        <translation>与内置策略试战</translation>
    </message>
    <message>
        <source>It would place %1 of %2.</source>
        <translation>它将排第 %1 名，共 %2 名。</translation>
    </message>
    <message>
        <source>Publish its source</source>
        <translation>发布源代码</translation>
    </message>
    <message>
        <source>Spar with the challenge&apos;s entrants</source>
        <translation>与挑战赛的参赛者试战</translation>
    </message>
    <message>
        <source>Install Anvil with npm</source>
        <translation>用 npm 安装 Anvil</translation>
    </message>
    <message>
        <source>Earlier Drafts</source>
        <translation>先前的草稿</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Examiner</name>
    <message>
        <source>The rule or the grid has been changed. Undo that, or start again.</source>
        <translation>规则或网格已被更改。请撤销，或重新开始。</translation>
    </message>
    <message>
        <source>The grid is empty. Click on it to bring cells to life.</source>
        <translation>网格是空的。点击网格即可让细胞活起来。</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 cell(s)</source>
        <translation>
            <numerusform>现在有 %1 个细胞</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and there should be %2.</source>
        <translation>%1，而应当是 %2 个。</translation>
    </message>
    <message>
        <source>%1, and the most is %2.</source>
        <translation>%1，而最多只能有 %2 个。</translation>
    </message>
    <message>
        <source>The grid has been run, so that is the computer&apos;s answer. Ctrl+R brings yours back.</source>
        <translation>网格已经运行过，所以这是计算机的答案。按 Ctrl+R 可找回你的答案。</translation>
    </message>
    <message>
        <source>The left-hand box has been changed at the crosses. Put it back, and answer on the right.</source>
        <translation>左框中打叉的位置被改动了。请恢复原样，并在右框作答。</translation>
    </message>
    <message>
        <source>Exactly right. That is the next generation, cell for cell.</source>
        <translation>完全正确。这就是下一代，一格不差。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) are wrong, at the crosses.</source>
        <translation>
            <numerusform>有 %n 个细胞不对，已打叉标出。</numerusform>
        </translation>
    </message>
    <message>
        <source>For the one highlighted on the left, the rules say “%1”.</source>
        <translation>对于左侧高亮的细胞，规则给出的是“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>After %n generation(s) it is different at the crosses. The trouble starts among them.</source>
        <translation>
            <numerusform>%n 代之后，打叉的位置有所不同。问题就出在那一带。</numerusform>
        </translation>
    </message>
    <message>
        <source>It would change at each cross. For the highlighted one, the rules say “%1”.</source>
        <translation>每个打叉的位置都会变化。对于高亮的细胞，规则给出的是“%1”。</translation>
    </message>
    <message>
        <source>An oscillator changes, and comes back to the very cells that you drew.</source>
        <translation>振荡器会变化，然后恰好回到你画的那些细胞。</translation>
    </message>
    <message>
        <source>It should have period %1.</source>
        <translation>它的周期应为 %1。</translation>
    </message>
    <message>
        <source>A spaceship comes back to the shape that you drew, in a new place.</source>
        <translation>飞船会在新的位置变回你画的形状。</translation>
    </message>
    <message>
        <source>It should keep changing for at least %1 generations.</source>
        <translation>它应当持续变化至少 %1 代。</translation>
    </message>
    <message>
        <source>Well done. %1</source>
        <translation>做得好。%1</translation>
    </message>
    <message>
        <source>Its name is “%1”.</source>
        <translation>它的名字是“%1”。</translation>
    </message>
    <message>
        <source>This is a still life.</source>
        <translation>这是静物。</translation>
    </message>
    <message>
        <source>This is an oscillator of period %1.</source>
        <translation>这是周期为 %1 的振荡器。</translation>
    </message>
    <message>
        <source>This is a spaceship of period %1.</source>
        <translation>这是周期为 %1 的飞船。</translation>
    </message>
    <message>
        <source>This grows for ever.</source>
        <translation>它会永远增长。</translation>
    </message>
    <message>
        <source>This turns into something else, and has settled by generation %1.</source>
        <translation>它会变成别的东西，并在第 %1 代稳定下来。</translation>
    </message>
    <message>
        <source>This dies out at generation %1.</source>
        <translation>它在第 %1 代消亡。</translation>
    </message>
    <message>
        <source>This has not settled after %1 generations.</source>
        <translation>它在 %1 代之后仍未稳定。</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>The two are exactly alike.</source>
        <translation>两者完全相同。</translation>
    </message>
    <message numerus="yes">
        <source>The copy differs from the original in %Ln cell(s).</source>
        <translation>
            <numerusform>副本与原件有 %Ln 个细胞不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>That step changed %1 of the %2 words. With the counter, that is %3 gas for storage.</source>
        <translation>这一步改变了 %2 个字中的 %1 个。加上计数器，存储共花费 %3 Gas。</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>第 %1 回合</translation>
    </message>
    <message>
        <source>Turns %1</source>
        <translation>第 %1 回合</translation>
    </message>
</context>
<context>
    <name>FundText</name>
    <message>
        <source>The fund is locked for good: coins leave it only as rewards, and the reward cannot change.</source>
        <translation>基金已永久锁定：其中的币只能作为奖励支出，奖励也无法更改。</translation>
    </message>
    <message>
        <source>The fund is not locked: its owner, %1, can take it back or change the reward.</source>
        <translation>基金未锁定：其所有者 %1 可以取回基金或更改奖励。</translation>
    </message>
    <message numerus="yes">
        <source>The fund pays for %1 step(s), and lasts about %2 if each reward is claimed when it is due.</source>
        <translation>
            <numerusform>基金可支付 %1 次步进；若每笔奖励一到期就被领取，约可维持 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 year(s)</source>
        <translation>
            <numerusform>%1 年</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 day(s)</source>
        <translation>
            <numerusform>%1 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hour(s)</source>
        <translation>
            <numerusform>%1 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 minute(s)</source>
        <translation>
            <numerusform>%1 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 second(s)</source>
        <translation>
            <numerusform>%1 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Its fund of %1, and all that is added, then leaves only as rewards of %2, at most once in %3 s.</source>
        <translation>其 %1 的基金以及之后注入的资金，将只能以每次 %2 的奖励支付，每 %3 秒至多一次。</translation>
    </message>
    <message>
        <source>A step costs about %1 and would earn %2, so no stranger gains by stepping it.</source>
        <translation>每步花费约 %1，而奖励为 %2，因此别人步进它并不划算。</translation>
    </message>
    <message>
        <source>Unless gas gets cheaper, the coins are stranded for good.</source>
        <translation>除非 Gas 变便宜，否则这些资金将永远无法取出。</translation>
    </message>
    <message>
        <source>%1 is a contract. It can accept only if it can make calls, as a shared wallet can, and whoever can make it do so gets the world and its fund.</source>
        <translation>%1 是一个合约。只有像共享钱包那样能发起调用，它才能接受；谁能让它这样做，谁就得到这个世界及其基金。</translation>
    </message>
    <message>
        <source>The fund is not locked: you can take it back or change the reward.</source>
        <translation>基金未锁定：你可以取回它或更改奖励。</translation>
    </message>
</context>
<context>
    <name>Gestures</name>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>The world changed those cells while you held them, so nothing was moved.</source>
        <translation>你拖住这些细胞时世界改变了它们，因此未移动。</translation>
    </message>
</context>
<context>
    <name>GridTheme</name>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Age and Trails</source>
        <translation>年龄与轨迹</translation>
    </message>
    <message>
        <source>Christmas</source>
        <translation>圣诞</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Rule %1</source>
        <translation>规则 %1</translation>
    </message>
    <message>
        <source>A ring is about to change, and a cross to vanish</source>
        <translation>圆圈即将改变，叉号即将消失</translation>
    </message>
    <message>
        <source>A ring is about to be born, and a cross to die</source>
        <translation>圆圈即将诞生，叉号即将死亡</translation>
    </message>
    <message numerus="yes">
        <source>Generation %1 · %2 cell(s)</source>
        <translation>
            <numerusform>第 %1 代 · %2 个细胞</numerusform>
        </translation>
    </message>
    <message>
        <source>Dark cells are alive, and pale ones are only marks</source>
        <translation>深色细胞是活的，浅色的只是标记</translation>
    </message>
    <message>
        <source>Gen. %1</source>
        <translation>第 %1 代</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s)</source>
        <translation>
            <numerusform>%1 个细胞</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Challenges</source>
        <translation>挑战赛</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>None has been deployed yet.</source>
        <translation>尚未部署任何策略。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>New challenge…</source>
        <translation>新建挑战赛…</translation>
    </message>
    <message>
        <source>Run a tournament</source>
        <translation>举办锦标赛</translation>
    </message>
    <message>
        <source>Add a challenge of each game, played out by the built-in strategies</source>
        <translation>为每种游戏添加一场挑战赛，由内置策略完成比赛</translation>
    </message>
    <message>
        <source>News</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Follow a profile, a challenge or a world, and its news shows here.</source>
        <translation>关注一个档案、挑战赛或世界后，其动态会显示在这里。</translation>
    </message>
</context>
<context>
    <name>IdentifyTool</name>
    <message>
        <source>Identify</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Stop a run when it has settled</source>
        <translation>稳定后停止运行</translation>
    </message>
    <message>
        <source>Identify the selection</source>
        <translation>识别选区</translation>
    </message>
    <message>
        <source>Identify this pattern</source>
        <translation>识别此图样</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>这是什么？</translation>
    </message>
    <message>
        <source>A still life, an oscillator, a spaceship, a gun or a puffer, or else how it ends. Select a part to ask about only that.</source>
        <translation>判断它是静物、振荡器、飞船、枪还是播种机，否则给出它的结局。选中一部分则只识别该部分。</translation>
    </message>
    <message>
        <source>The pattern</source>
        <translation>图样</translation>
    </message>
    <message>
        <source>Copy the apgcode</source>
        <translation>复制 apgcode</translation>
    </message>
    <message>
        <source>Watch ten times as long</source>
        <translation>观察十倍的时间</translation>
    </message>
</context>
<context>
    <name>InsertSheets</name>
    <message>
        <source>Text as Cells</source>
        <translation>文字转为细胞</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>个细胞</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Picture as Cells</source>
        <translation>图片转为细胞</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>图片 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels. What stands out from its background becomes live cells.</source>
        <translation>图片为 %1 × %2 像素。与背景不同的部分会成为活细胞。</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>长边</translation>
    </message>
    <message>
        <source>Show shades as densities</source>
        <translation>用密度表现明暗</translation>
    </message>
</context>
<context>
    <name>KeyBinding</name>
    <message>
        <source>Bind a script to a key</source>
        <translation>为脚本绑定按键</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>%1 is in use. Choose another key.</source>
        <translation>%1 已被占用。请另选一个按键。</translation>
    </message>
</context>
<context>
    <name>LaunchStore</name>
    <message>
        <source>The last launch&apos;s tabs are from a newer Lifechain, and are left for it.</source>
        <translation>上次启动的标签页来自更新版本的 Lifechain，已原样保留。</translation>
    </message>
    <message>
        <source>The list of the last launch&apos;s tabs is damaged, so they were not reopened.</source>
        <translation>上次启动的标签页列表已损坏，因此没有重新打开。</translation>
    </message>
</context>
<context>
    <name>LearnTool</name>
    <message>
        <source>Learn the rule</source>
        <translation>推断规则</translation>
    </message>
    <message>
        <source>Drop last</source>
        <translation>移除末帧</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Add Frames</source>
        <translation>添加帧</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>No rule fits</source>
        <translation>没有相符的规则</translation>
    </message>
    <message>
        <source>is the least rule that fits, and %1 the greatest.</source>
        <translation>是相符的最小规则，%1 是最大的。</translation>
    </message>
    <message>
        <source>Which rule was it?</source>
        <translation>用的是哪条规则？</translation>
    </message>
    <message>
        <source>Give two or more generations in a row, and see what they reveal of the rule. Add a frame, step or redraw the pattern, and add the next.</source>
        <translation>给出连续的两代或更多代，看看能从中得知规则的哪些内容。先添加一帧，步进或重画图样，再添加下一帧。</translation>
    </message>
    <message>
        <source>The frames</source>
        <translation>各帧</translation>
    </message>
    <message>
        <source>Add this frame</source>
        <translation>添加此帧</translation>
    </message>
    <message>
        <source>Now step the pattern once, or draw what comes next, and add that.</source>
        <translation>现在步进一代，或画出下一代，然后添加。</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Run this rule</source>
        <translation>运行此规则</translation>
    </message>
    <message>
        <source>Show the cells that disagree</source>
        <translation>显示不相符的细胞</translation>
    </message>
    <message>
        <source>Open a pattern that tells the rest</source>
        <translation>打开能揭示其余情形的图样</translation>
    </message>
    <message>
        <source>Some cells may be wrong</source>
        <translation>部分细胞可能有误</translation>
    </message>
</context>
<context>
    <name>LensSheets</name>
    <message>
        <source>Link to Lens</source>
        <translation>关联 Lens</translation>
    </message>
    <message>
        <source>Lens is a social network. Once %1 is linked to your account there, you can post challenges, battles and worlds. To find your accounts, Lens is sent this address.</source>
        <translation>Lens 是一个社交网络。%1 与您在那里的账户关联后，您就可以发布挑战赛、对局和世界。为查找您的账户，此地址会发送给 Lens。</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Find my accounts</source>
        <translation>查找我的账户</translation>
    </message>
    <message>
        <source>Choose your Lens account</source>
        <translation>选择您的 Lens 账户</translation>
    </message>
    <message>
        <source>Anyone can hand you an account, so choose only one that you know. Your key signs a login to Lens, which costs nothing, and then a transaction records the link.</source>
        <translation>任何人都可以把账户转给您，所以请只选择您认识的账户。您的密钥会签署一次免费的 Lens 登录，随后由一笔交易记录此关联。</translation>
    </message>
    <message>
        <source>Lens account</source>
        <translation>Lens 账户</translation>
    </message>
    <message>
        <source>Log in and link</source>
        <translation>登录并关联</translation>
    </message>
    <message>
        <source>A world of Life that runs on a chain. Anyone can step it with Lifechain.</source>
        <translation>一个在链上运行的生命游戏世界。任何人都可以用 Lifechain 让它步进。</translation>
    </message>
    <message>
        <source>Enter a strategy in “%1”, a challenge on Lifechain.</source>
        <translation>带上您的策略，参加 Lifechain 上的挑战赛“%1”。</translation>
    </message>
    <message>
        <source>“%1” against “%2” in “%3”: %4.</source>
        <translation>“%3”中“%1”对“%2”：%4。</translation>
    </message>
    <message>
        <source>Post this on Lens?</source>
        <translation>要发布到 Lens 吗？</translation>
    </message>
    <message>
        <source>Test network</source>
        <translation>测试网</translation>
    </message>
    <message>
        <source>The post&apos;s text</source>
        <translation>帖子的文字</translation>
    </message>
    <message>
        <source>Posted as</source>
        <translation>发布身份</translation>
    </message>
    <message>
        <source>The Lens account %1</source>
        <translation>Lens 账户 %1</translation>
    </message>
    <message>
        <source>With the link</source>
        <translation>附带链接</translation>
    </message>
    <message>
        <source>It is public, and cannot be taken back. Lens usually pays the fee. If it does not, you are asked first.</source>
        <translation>帖子是公开的，且无法撤回。手续费通常由 Lens 支付；否则会先询问您。</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>发布</translation>
    </message>
</context>
<context>
    <name>ListingText</name>
    <message>
        <source>This chain has no directory yet, so that is deployed too, for everyone.</source>
        <translation>这条链还没有目录合约，因此将一并部署，供所有人使用。</translation>
    </message>
    <message>
        <source>The cost is for all %1 transactions.</source>
        <translation>费用涵盖全部 %1 笔交易。</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>命名 %1</translation>
    </message>
    <message>
        <source>Pay for the directory&apos;s factory</source>
        <translation>支付目录工厂的费用</translation>
    </message>
    <message>
        <source>Deploy the directory</source>
        <translation>部署目录</translation>
    </message>
    <message>
        <source>List %1</source>
        <translation>收录 %1</translation>
    </message>
</context>
<context>
    <name>Measurement</name>
    <message>
        <source>x %1   y %2</source>
        <translation>x %1   y %2</translation>
    </message>
    <message>
        <source>Lanes apart: %1 along ↘, %2 along ↗</source>
        <translation>相隔航道：沿 ↘ 为 %1，沿 ↗ 为 %2</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Open a link</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>It shows a world, or something in an arena. It sends nothing.</source>
        <translation>链接会显示一个世界或竞技场中的内容，不会发送任何交易。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Copied the link.</source>
        <translation>已复制链接。</translation>
    </message>
    <message>
        <source>&amp;Account</source>
        <translation>账户(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paste &amp;Mode</source>
        <translation>粘贴模式(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Flip and Turn</source>
        <translation>翻转和旋转(&amp;F)</translation>
    </message>
    <message>
        <source>Tool&amp;s</source>
        <translation>工具(&amp;S)</translation>
    </message>
    <message>
        <source>Click, drag</source>
        <translation>单击、拖动</translation>
    </message>
    <message>
        <source>Toggle a cell, draw</source>
        <translation>切换细胞、绘制</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Move to a cell</source>
        <translation>移到某个细胞</translation>
    </message>
    <message>
        <source>Toggle that cell</source>
        <translation>切换该细胞</translation>
    </message>
    <message>
        <source>Ctrl+Shift+arrows</source>
        <translation>Ctrl+Shift+方向键</translation>
    </message>
    <message>
        <source>Select from that cell</source>
        <translation>从该细胞开始选择</translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation>Alt+方向键</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>移动选区</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+拖动</translation>
    </message>
    <message>
        <source>Duplicate the selection</source>
        <translation>创建选区副本</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+单击</translation>
    </message>
    <message>
        <source>Paste, and keep holding</source>
        <translation>粘贴并继续持有</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel, or return to the grid</source>
        <translation>取消，或回到网格</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Go to the next tab</source>
        <translation>转到下一个标签页</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>Keys and Pointer</source>
        <translation>键盘与鼠标</translation>
    </message>
    <message>
        <source>About Lifechain</source>
        <translation>关于 Lifechain</translation>
    </message>
    <message>
        <source>Lifechain %1

Conway&apos;s Game of Life, on your desk and on Ethereum.
Free software under the MIT licence.</source>
        <translation>Lifechain %1

康威生命游戏，在你的桌面上，也在以太坊上。
依 MIT 许可证发布的自由软件。

简体中文版由语言模型翻译。</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Start or stop</source>
        <translation>开始或停止</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Cell &amp;Shape</source>
        <translation>细胞形状(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>On the grid</source>
        <translation>在网格上</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Clear Selection</source>
        <translation>清除选区</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>清除选区之外</translation>
    </message>
    <message>
        <source>Copied the selection as %1.</source>
        <translation>已将选区复制为 %1。</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>已复制为 %1。</translation>
    </message>
    <message>
        <source>States and Histor&amp;y</source>
        <translation>状态与 History(&amp;Y)</translation>
    </message>
    <message>
        <source>Select some cells or paste a pattern first.</source>
        <translation>请先选择一些细胞或粘贴一个图样。</translation>
    </message>
    <message>
        <source>&amp;No Symmetry</source>
        <translation>无对称(&amp;N)</translation>
    </message>
    <message>
        <source>Mirror &amp;Left and Right</source>
        <translation>左右镜像(&amp;L)</translation>
    </message>
    <message>
        <source>Mirror &amp;Top and Bottom</source>
        <translation>上下镜像(&amp;T)</translation>
    </message>
    <message>
        <source>Mirror &amp;Both Ways</source>
        <translation>双向镜像(&amp;B)</translation>
    </message>
    <message>
        <source>Mirror in &amp;One Diagonal</source>
        <translation>沿一条对角线镜像(&amp;O)</translation>
    </message>
    <message>
        <source>Mirror in Both &amp;Diagonals</source>
        <translation>沿两条对角线镜像(&amp;D)</translation>
    </message>
    <message>
        <source>Repeat at a &amp;Half Turn</source>
        <translation>旋转半圈重复(&amp;H)</translation>
    </message>
    <message>
        <source>Repeat at Each &amp;Quarter Turn</source>
        <translation>每四分之一圈重复(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;All Eight Symmetries</source>
        <translation>全部八种对称(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Live Outcome</source>
        <translation>实时结果(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Symmetry</source>
        <translation>对称(&amp;S)</translation>
    </message>
    <message>
        <source>Copied as a post that opens in this view.</source>
        <translation>已复制为帖子，打开时即为此视图。</translation>
    </message>
    <message>
        <source>Fill and C&amp;lear</source>
        <translation>填充与清除(&amp;L)</translation>
    </message>
    <message>
        <source>Change This Label…</source>
        <translation>修改此标签…</translation>
    </message>
    <message>
        <source>Add a Label Here…</source>
        <translation>在此添加标签…</translation>
    </message>
    <message>
        <source>Remove This Label</source>
        <translation>移除此标签</translation>
    </message>
    <message>
        <source>Remove This Arrow</source>
        <translation>移除此箭头</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Show a menu</source>
        <translation>显示菜单</translation>
    </message>
    <message>
        <source>Shift+D</source>
        <translation>Shift+D</translation>
    </message>
    <message>
        <source>Leap as far as the speed does</source>
        <translation>按当前速度的跨度跃进</translation>
    </message>
    <message>
        <source>S&amp;tep by %1</source>
        <translation>前进 %1 代(&amp;T)</translation>
    </message>
    <message>
        <source>Lea&amp;p by %1</source>
        <translation>跃进 %1 代(&amp;P)</translation>
    </message>
    <message>
        <source>T&amp;his World</source>
        <translation>此世界(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Discuss It</source>
        <translation>讨论(&amp;D)</translation>
    </message>
</context>
<context>
    <name>NetworkName</name>
    <message>
        <source>Local devnet</source>
        <translation>本地开发网</translation>
    </message>
    <message>
        <source>Local fork</source>
        <translation>本地分叉</translation>
    </message>
    <message>
        <source>Local node</source>
        <translation>本地节点</translation>
    </message>
    <message>
        <source>Chain %1</source>
        <translation>链 %1</translation>
    </message>
    <message>
        <source>Fork of %1</source>
        <translation>%1 的分叉</translation>
    </message>
</context>
<context>
    <name>NextStateText</name>
    <message>
        <source>underpopulation</source>
        <translation>过于孤单</translation>
    </message>
    <message>
        <source>overpopulation</source>
        <translation>过于拥挤</translation>
    </message>
    <message>
        <source>Fades away</source>
        <translation>消退殆尽</translation>
    </message>
    <message>
        <source>Fades: state %1 becomes %2</source>
        <translation>消退：状态 %1 变为 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n neighbour(s)</source>
        <translation>
            <numerusform>%n 个邻居</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, arranged as %2</source>
        <translation>%1，排列为 %2</translation>
    </message>
    <message>
        <source>%1, in this arrangement</source>
        <translation>%1，呈此排列</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Survives: %1</source>
        <translation>存活：%1</translation>
    </message>
    <message>
        <source>Dies: %1</source>
        <translation>死亡：%1</translation>
    </message>
    <message>
        <source>Is born: %1</source>
        <translation>诞生：%1</translation>
    </message>
    <message>
        <source>Stays dead: %1</source>
        <translation>保持死亡：%1</translation>
    </message>
    <message>
        <source>A dying cell fades whatever its neighbours are.</source>
        <translation>无论邻居如何，垂死的细胞都会消退。</translation>
    </message>
    <message>
        <source>%1 Under B0, “live” is what differs from the background.</source>
        <translation>%1在 B0 规则下，“活”指与背景不同。</translation>
    </message>
    <message>
        <source>The rule is missing</source>
        <translation>缺少规则</translation>
    </message>
    <message>
        <source>Stays in state %1</source>
        <translation>保持状态 %1</translation>
    </message>
    <message>
        <source>State %1 becomes %2</source>
        <translation>状态 %1 变为 %2</translation>
    </message>
    <message>
        <source>a sum of %1</source>
        <translation>总和为 %1</translation>
    </message>
    <message>
        <source>This rule has no table whose line could be shown.</source>
        <translation>此规则没有可以显示其中某一行的规则表。</translation>
    </message>
    <message>
        <source>No line of the table matches, so the cell stays as it is.</source>
        <translation>规则表中没有匹配的行，所以细胞保持不变。</translation>
    </message>
    <message>
        <source>Line %1 of %2: %3</source>
        <translation>%2 的第 %1 行：%3</translation>
    </message>
    <message>
        <source>A wall or another fixed cell overrules the base rule here.</source>
        <translation>墙或其他固定细胞在此处优先于基础规则。</translation>
    </message>
    <message numerus="yes">
        <source>It has %n live neighbour(s).</source>
        <translation>
            <numerusform>它有 %n 个活邻居。</numerusform>
        </translation>
    </message>
    <message>
        <source>It scores %1, and copies a neighbour who scores %2.</source>
        <translation>它得 %1 分，模仿得 %2 分的邻居。</translation>
    </message>
    <message>
        <source>It scores %1, and no neighbour scores more.</source>
        <translation>它得 %1 分，没有邻居得分更高。</translation>
    </message>
</context>
<context>
    <name>OrderRows</name>
    <message>
        <source>There was nothing to send.</source>
        <translation>没有需要发送的内容。</translation>
    </message>
    <message>
        <source>The connection ended. It is looked for at the next one.</source>
        <translation>连接已中断。下次连接时会查找这笔交易。</translation>
    </message>
    <message>
        <source>The connection ended before its turn.</source>
        <translation>还没轮到它，连接就中断了。</translation>
    </message>
</context>
<context>
    <name>PatternTimeline</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步进</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>正在步进</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Going back</source>
        <translation>正在回退</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>转到指定代</translation>
    </message>
    <message>
        <source>The timeline begins at generation %1.</source>
        <translation>时间线从第 %1 代开始。</translation>
    </message>
    <message>
        <source>Going to the last edit</source>
        <translation>正在前往最后一次修改</translation>
    </message>
    <message>
        <source>Going to generation %1</source>
        <translation>正在转到第 %1 代</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>Four cells, each with three neighbours. Nothing turns up more often in the ash of a random soup.</source>
        <translation>方块：四个细胞，各有三个邻居。它是随机汤的灰烬中最常见的物体。</translation>
    </message>
    <message>
        <source>A ring of six cells, and the commonest still life after the block.</source>
        <translation>蜂巢：六个细胞围成的环，是仅次于方块的常见静物。</translation>
    </message>
    <message>
        <source>A lopsided ring of seven cells that most large soups leave behind.</source>
        <translation>面包：七个细胞围成的歪斜的环，大多数较大的汤都会留下它。</translation>
    </message>
    <message>
        <source>The one still life that has exactly five cells.</source>
        <translation>小船：唯一恰好有五个细胞的静物。</translation>
    </message>
    <message>
        <source>Four cells round an empty middle. Add a corner and it is a boat.</source>
        <translation>浴盆：四个细胞围着空的中心。加上一个角就成了小船。</translation>
    </message>
    <message>
        <source>A boat with both corners filled. Despite its name it goes nowhere.</source>
        <translation>大船：两个角都填上的小船。虽然叫船，却哪儿也不去。</translation>
    </message>
    <message>
        <source>Eight cells in a ring, each holding on to two others.</source>
        <translation>池塘：八个细胞围成环，每个都拉着另外两个。</translation>
    </message>
    <message>
        <source>A boat stretched by one step. It can be stretched to any length.</source>
        <translation>拉长一格的小船。它可以拉到任意长度。</translation>
    </message>
    <message>
        <source>A tub stretched along its diagonal.</source>
        <translation>沿对角线拉长的浴盆。</translation>
    </message>
    <message>
        <source>A tub stretched twice.</source>
        <translation>拉长两次的浴盆。</translation>
    </message>
    <message>
        <source>A ship stretched along its diagonal.</source>
        <translation>沿对角线拉长的大船。</translation>
    </message>
    <message>
        <source>A slanted ring of eight, much rarer than the pond.</source>
        <translation>八个细胞的斜环，比池塘少见得多。</translation>
    </message>
    <message>
        <source>A hook that swallows a well-aimed glider and mends itself. Machines use it to tidy up.</source>
        <translation>吞噬者：一个钩子，能吞掉对准它的滑翔机并自我修复。各种机器用它来清理。</translation>
    </message>
    <message>
        <source>A larger eater, which accepts gliders on four neighbouring lanes.</source>
        <translation>更大的吞噬者，能接住四条相邻航道上的滑翔机。</translation>
    </message>
    <message>
        <source>Six cells in a strip two rows high.</source>
        <translation>蛇：六个细胞排成两行高的一条。</translation>
    </message>
    <message>
        <source>Two corners that never touch, yet each stops the other from growing into a block.</source>
        <translation>两个互不接触的角，却彼此阻止对方长成方块。</translation>
    </message>
    <message>
        <source>Two ships, joined bow to bow.</source>
        <translation>两艘大船，船头相接。</translation>
    </message>
    <message>
        <source>Two boats, joined bow to bow.</source>
        <translation>两只小船，船头相接。</translation>
    </message>
    <message>
        <source>Two ponds that rest against each other.</source>
        <translation>两个相互依靠的池塘。</translation>
    </message>
    <message>
        <source>Fourteen cells that look the same upside down.</source>
        <translation>十四个细胞，倒过来看也一样。</translation>
    </message>
    <message>
        <source>Two hooks on one stem, named after the symbol from calculus.</source>
        <translation>一根杆上两个钩，得名于微积分中的积分号。</translation>
    </message>
    <message>
        <source>Eight cells, named after an Irish walking stick.</source>
        <translation>八个细胞，得名于一种爱尔兰手杖。</translation>
    </message>
    <message>
        <source>A diagonal line with a hook at each end to keep it from fraying.</source>
        <translation>一条对角线，两端各有一个钩，以免散开。</translation>
    </message>
    <message>
        <source>Nine cells with a crown and a brim.</source>
        <translation>九个细胞，有帽顶也有帽檐。</translation>
    </message>
    <message>
        <source>Fourteen cells curled into a letter.</source>
        <translation>十四个细胞弯成一个字母。</translation>
    </message>
    <message>
        <source>A beehive with a wall on either side.</source>
        <translation>两侧各有一堵墙的蜂巢。</translation>
    </message>
    <message>
        <source>A short stem that forks into two hooks.</source>
        <translation>一根短杆分叉成两个钩。</translation>
    </message>
    <message>
        <source>Four hooks set round a centre, so that a quarter turn changes nothing.</source>
        <translation>四个钩围着中心，旋转四分之一圈后毫无变化。</translation>
    </message>
    <message>
        <source>A face with two round ears.</source>
        <translation>一张脸，两只圆耳朵。</translation>
    </message>
    <message>
        <source>Fifty-six cells laid out like a motorway junction.</source>
        <translation>五十六个细胞，排得像高速公路的立交桥。</translation>
    </message>
    <message>
        <source>Three in a row, lying down and standing up by turns. No oscillator is smaller.</source>
        <translation>信号灯：三个细胞排成一行，时而横躺，时而竖立。没有比它更小的振荡器。</translation>
    </message>
    <message>
        <source>Two rows of three that puff apart and snap together again.</source>
        <translation>蟾蜍：两行各三个细胞，鼓开又合拢。</translation>
    </message>
    <message>
        <source>Two blocks corner to corner. The cells where they meet flash on and off.</source>
        <translation>灯塔：两个方块角对角，相接处的细胞一闪一灭。</translation>
    </message>
    <message>
        <source>Large, symmetric, and yet common enough to appear by chance.</source>
        <translation>脉冲星：又大又对称，却常见到能够随机出现。</translation>
    </message>
    <message>
        <source>Six cells that seem to tick round.</source>
        <translation>时钟：六个细胞，仿佛在滴答转动。</translation>
    </message>
    <message>
        <source>The shortest of the barber&apos;s poles, whose stripes seem to travel along them.</source>
        <translation>最短的理发店转灯，条纹仿佛沿着它移动。</translation>
    </message>
    <message>
        <source>Every one of its cells dies in every generation, and still it lives on.</source>
        <translation>它的每个细胞每一代都会死去，它却依然活着。</translation>
    </message>
    <message>
        <source>A small oscillator that serves up a spark on each round.</source>
        <translation>小型振荡器，每一轮都端出一个火花。</translation>
    </message>
    <message>
        <source>A loaf with something restless spread on it.</source>
        <translation>一块面包，上面抹着不安分的东西。</translation>
    </message>
    <message>
        <source>The outline of a cross, which swells and shrinks.</source>
        <translation>十字形的轮廓，时而膨胀，时而收缩。</translation>
    </message>
    <message>
        <source>The parts of a pulsar, arranged on a grander scale.</source>
        <translation>脉冲星的部件，以更大的规模排列。</translation>
    </message>
    <message>
        <source>Something grows on the corner of a loaf, dies back and grows again.</source>
        <translation>面包的一角长出东西，枯萎后又重新长出。</translation>
    </message>
    <message>
        <source>Twelve cells that turn themselves about in four generations.</source>
        <translation>十二个细胞，每四代翻转一轮。</translation>
    </message>
    <message>
        <source>Three cells spin inside a box that four blocks hold together.</source>
        <translation>三个细胞在由四个方块固定的盒子里旋转。</translation>
    </message>
    <message>
        <source>A ring that breathes in and out. It was the first to be found with period 5.</source>
        <translation>一呼一吸的环。它是最早发现的周期 5 振荡器。</translation>
    </message>
    <message>
        <source>A little vent that lets off a puff of sparks.</source>
        <translation>小小的喷气孔，喷出一团火花。</translation>
    </message>
    <message>
        <source>Two blocks nibble at a shape that always grows back.</source>
        <translation>两个方块啃着一个总会长回来的形状。</translation>
    </message>
    <message>
        <source>A round shell with a busy inside.</source>
        <translation>圆形的外壳，忙碌的内部。</translation>
    </message>
    <message>
        <source>A few cells flicker inside a casing that never moves.</source>
        <translation>几个细胞在纹丝不动的外壳里闪烁。</translation>
    </message>
    <message>
        <source>In one phase it is two solid squares, corner to corner.</source>
        <translation>在某一相位，它是两个角对角的实心正方形。</translation>
    </message>
    <message>
        <source>Four arms wind and unwind like those of a spiral galaxy.</source>
        <translation>四条臂像旋涡星系一样卷起又展开。</translation>
    </message>
    <message>
        <source>Four eaters keep a row of cells from getting out of hand.</source>
        <translation>四个吞噬者让一行细胞不致失控。</translation>
    </message>
    <message>
        <source>Four eaters pass a dish round the table.</source>
        <translation>四个吞噬者围着桌子传菜。</translation>
    </message>
    <message>
        <source>It turns upside down every seven generations.</source>
        <translation>它每七代上下翻转一次。</translation>
    </message>
    <message>
        <source>Draw ten cells in a row, and this is what they become.</source>
        <translation>画一行十个细胞，它们就会变成这样。</translation>
    </message>
    <message>
        <source>Small as it is, it went unnoticed for 46 years.</source>
        <translation>它虽然小，却有 46 年无人察觉。</translation>
    </message>
    <message>
        <source>Four arms that swirl round an empty middle.</source>
        <translation>四条臂绕着空的中心回旋。</translation>
    </message>
    <message>
        <source>The queen flies to and fro, and two blocks eat the beehives that she lays. Two queens make a gun.</source>
        <translation>蜂王来回飞行，两个方块吃掉她留下的蜂巢。两只蜂王就能组成一把枪。</translation>
    </message>
    <message>
        <source>A pi-heptomino is turned round and round by the still lifes that fence it in.</source>
        <translation>一个 π 七连块被围住它的静物推得团团转。</translation>
    </message>
    <message>
        <source>The first oscillator to be found with period 37.</source>
        <translation>最早发现的周期 37 振荡器。</translation>
    </message>
    <message>
        <source>Two B-heptominoes fly side by side between blocks. Many guns are built on it.</source>
        <translation>两个 B 七连块在方块之间并肩飞行。许多枪以它为基础。</translation>
    </message>
    <message>
        <source>A relative of the twin bees whose round trip takes exactly a hundred generations.</source>
        <translation>双蜂的近亲，往返一趟恰好一百代。</translation>
    </message>
    <message>
        <source>Four bursts chase each other round, with no still life to hold them in.</source>
        <translation>四团爆发相互追逐，没有任何静物约束它们。</translation>
    </message>
    <message>
        <source>A long, stormy cycle in a pen made of four blocks.</source>
        <translation>在四个方块围成的圈里进行的漫长而激烈的循环。</translation>
    </message>
    <message>
        <source>A kaleidoscope. Try it in the Age and Trails theme.</source>
        <translation>一个万花筒。试试用“年龄与轨迹”主题观看。</translation>
    </message>
    <message>
        <source>Five cells that walk across the plane. Streams of them carry the signals in Life&apos;s machines.</source>
        <translation>滑翔机：在平面上行走的五个细胞。在生命游戏的机器中，滑翔机流负责传递信号。</translation>
    </message>
    <message>
        <source>The smallest ship that flies straight, at twice the glider&apos;s pace. Also called LWSS.</source>
        <translation>轻型飞船：最小的直飞飞船，速度是滑翔机的两倍。又称 LWSS。</translation>
    </message>
    <message>
        <source>One cell longer than the lightweight, and just as fast. Also called MWSS.</source>
        <translation>中型飞船：比轻型飞船长一格，速度相同。又称 MWSS。</translation>
    </message>
    <message>
        <source>The longest of the three; any longer and it would need an escort. Also called HWSS.</source>
        <translation>重型飞船：三者中最长的，再长就需要护航了。又称 HWSS。</translation>
    </message>
    <message>
        <source>In no hurry at all, it pushes a loaf along in front.</source>
        <translation>它不慌不忙，推着一块面包前进。</translation>
    </message>
    <message>
        <source>Slow and small, and overlooked for decades.</source>
        <translation>铜头蛇：又慢又小，几十年来一直被忽略。</translation>
    </message>
    <message>
        <source>A copperhead that tows a shower of sparks.</source>
        <translation>拖着一片火花的铜头蛇。</translation>
    </message>
    <message>
        <source>It covers two cells in seven generations, as a weekend covers two days in seven.</source>
        <translation>它七代前进两格，就像周末占七天中的两天。</translation>
    </message>
    <message>
        <source>An arrowhead that flies point first.</source>
        <translation>尖端朝前飞行的箭头。</translation>
    </message>
    <message>
        <source>A rounded shell with paddling feet.</source>
        <translation>圆圆的壳，划水的脚。</translation>
    </message>
    <message>
        <source>Two wrinkled halves that travel together.</source>
        <translation>两个布满褶皱的半球一同前行。</translation>
    </message>
    <message>
        <source>Its name is its description: 25 cells, period 3, one cell along and none sideways.</source>
        <translation>名字就是说明：25 个细胞，周期 3，前进一格，侧移零格。</translation>
    </message>
    <message>
        <source>Thirty cells without any symmetry, at an unusual speed.</source>
        <translation>三十个细胞，毫不对称，速度也不寻常。</translation>
    </message>
    <message>
        <source>Wide and low, it creeps along on many legs.</source>
        <translation>又宽又扁，靠许多条腿爬行。</translation>
    </message>
    <message>
        <source>The first ship to be found that takes five generations over one cell.</source>
        <translation>最早发现的五代走一格的飞船。</translation>
    </message>
    <message>
        <source>The first ship to be found that takes six generations over one cell.</source>
        <translation>最早发现的六代走一格的飞船。</translation>
    </message>
    <message>
        <source>It came out of a search for ships in which no cell has more than six neighbours.</source>
        <translation>它出自一次搜索，目标是每个细胞的邻居都不超过六个的飞船。</translation>
    </message>
    <message>
        <source>Two lightweight spaceships tow a flame that flares and dies down.</source>
        <translation>两艘轻型飞船拖着一团忽明忽暗的火焰。</translation>
    </message>
    <message>
        <source>Its flickering tail can be coaxed into leaving a trail.</source>
        <translation>它闪烁的尾巴可以被诱导留下轨迹。</translation>
    </message>
    <message>
        <source>A broad front end that can be given many different tails.</source>
        <translation>宽阔的船头，可以接上许多不同的尾部。</translation>
    </message>
    <message>
        <source>A puffer with one more escort, which clears up all its litter.</source>
        <translation>多了一艘护航船的播种机，垃圾都被它清理干净。</translation>
    </message>
    <message>
        <source>It scuttles along the diagonal at the glider&apos;s own speed.</source>
        <translation>它以滑翔机的速度沿对角线疾行。</translation>
    </message>
    <message>
        <source>A glider for a head, with a neck and wings in tow.</source>
        <translation>以滑翔机为头，后面拖着脖子和翅膀。</translation>
    </message>
    <message>
        <source>A diagonal ship named after the constellation.</source>
        <translation>以猎户座命名的对角飞船。</translation>
    </message>
    <message>
        <source>For nineteen years the glider was the only known diagonal ship. This was the second.</source>
        <translation>十九年间，滑翔机是唯一已知的对角飞船。这是第二艘。</translation>
    </message>
    <message>
        <source>A diagonal ship that a glider would slowly overtake.</source>
        <translation>一艘会被滑翔机慢慢超过的对角飞船。</translation>
    </message>
    <message>
        <source>The first diagonal ship to be found with period 6.</source>
        <translation>最早发现的周期 6 对角飞船。</translation>
    </message>
    <message>
        <source>Two switch engines, each of which burns up the other&apos;s debris.</source>
        <translation>两台切换引擎，各自烧掉对方的残骸。</translation>
    </message>
    <message>
        <source>It moves like a knight in chess: two cells one way and one the other.</source>
        <translation>它像国际象棋中的马一样移动：一个方向两格，另一个方向一格。</translation>
    </message>
    <message>
        <source>Two queen bees collide and make a glider, over and over. It was the first proof that a pattern can grow for ever.</source>
        <translation>高斯帕滑翔机枪：两只蜂王反复相撞，造出滑翔机。它首次证明了图样可以永远增长。</translation>
    </message>
    <message>
        <source>Blocks bounce a Herschel back and forth. It has as few cells as Gosper&apos;s gun, and took 45 years longer to find.</source>
        <translation>方块让赫歇尔来回反弹。它的细胞和高斯帕枪一样少，却晚了 45 年才被发现。</translation>
    </message>
    <message>
        <source>Two twin bees shuttles meet head on, and gliders come of it.</source>
        <translation>两架双蜂穿梭机迎头相遇，产生滑翔机。</translation>
    </message>
    <message>
        <source>The second kind of gun to be found: twin bees that meet at a right angle.</source>
        <translation>第二种被发现的枪：成直角相遇的双蜂。</translation>
    </message>
    <message>
        <source>It has two barrels, and fires in opposite directions.</source>
        <translation>它有两根枪管，朝相反方向发射。</translation>
    </message>
    <message>
        <source>Queen bees again, arranged to fire half as often.</source>
        <translation>还是蜂王，但排列成发射频率减半。</translation>
    </message>
    <message>
        <source>A B-heptomino goes to and fro, and drops a glider every 52 generations.</source>
        <translation>一个 B 七连块来回往返，每 52 代投下一架滑翔机。</translation>
    </message>
    <message>
        <source>Rapid fire takes a great deal of machinery.</source>
        <translation>速射需要大量的机械装置。</translation>
    </message>
    <message>
        <source>Two copies of one oscillator rub sparks together.</source>
        <translation>两个相同的振荡器让火花相互摩擦。</translation>
    </message>
    <message>
        <source>A small reaction, kept going by the large oscillators around it.</source>
        <translation>一个小反应，靠周围的大型振荡器维持。</translation>
    </message>
    <message>
        <source>Each new period of gun is a puzzle of its own, and this one lasted until 2018.</source>
        <translation>每种新周期的枪都是一道难题，这一道直到 2018 年才解开。</translation>
    </message>
    <message>
        <source>Several oscillators keep time together to make each glider.</source>
        <translation>几个振荡器步调一致，造出每一架滑翔机。</translation>
    </message>
    <message>
        <source>Not every gun fires gliders. This one launches middleweight spaceships.</source>
        <translation>并非所有的枪都发射滑翔机。这一把发射的是中型飞船。</translation>
    </message>
    <message>
        <source>One of the rarer guns whose period is odd.</source>
        <translation>较为少见的奇数周期枪之一。</translation>
    </message>
    <message>
        <source>A gun with two barrels, built on the twin bees.</source>
        <translation>以双蜂为基础的双管枪。</translation>
    </message>
    <message>
        <source>A burst rattles about among still lifes, which mend themselves each time.</source>
        <translation>一团爆发在静物之间乱撞，静物每次都能自我修复。</translation>
    </message>
    <message>
        <source>The first puffer to be found: a ship that leaves its smoke behind.</source>
        <translation>最早发现的播种机：一艘把烟雾留在身后的飞船。</translation>
    </message>
    <message>
        <source>A B-heptomino between two escorts. Its smoke takes thousands of generations to fall into a rhythm.</source>
        <translation>两艘护航船夹着一个 B 七连块。它的烟雾要几千代才形成规律。</translation>
    </message>
    <message>
        <source>It lays a neat row of blinkers.</source>
        <translation>它留下整齐的一排信号灯。</translation>
    </message>
    <message>
        <source>Two escorts coax a row of blinkers out of the ship between them.</source>
        <translation>两艘护航船从中间的飞船引出一排信号灯。</translation>
    </message>
    <message>
        <source>A small engine that needs no escort, and paves its way with blocks.</source>
        <translation>无需护航的小型引擎，一路铺下方块。</translation>
    </message>
    <message>
        <source>A rake is a puffer whose smoke flies. This one throws gliders forwards.</source>
        <translation>耙子是烟雾会飞的播种机。这一台向前抛出滑翔机。</translation>
    </message>
    <message>
        <source>The space rake, adjusted to throw its gliders behind it.</source>
        <translation>经过调整的太空耙子，把滑翔机抛向身后。</translation>
    </message>
    <message>
        <source>A gun on the move, which fires backwards every eight generations.</source>
        <translation>移动中的枪，每八代向后发射一次。</translation>
    </message>
    <message>
        <source>Its escorts turn the engine&apos;s sparks into gliders.</source>
        <translation>它的护航船把引擎的火花变成滑翔机。</translation>
    </message>
    <message>
        <source>It crawls along the diagonal and leaves only blocks. It sometimes crawls out of a random soup.</source>
        <translation>它沿对角线爬行，只留下方块。有时会从随机汤里爬出来。</translation>
    </message>
    <message>
        <source>It leaves a trail of ash, and sends gliders on ahead.</source>
        <translation>它留下一路灰烬，并向前方送出滑翔机。</translation>
    </message>
    <message>
        <source>Two switch engines, whose debris comes out two by two.</source>
        <translation>两台切换引擎，残骸成双成对地出现。</translation>
    </message>
    <message>
        <source>It flies fast, but seldom drops anything.</source>
        <translation>它飞得很快，却很少留下东西。</translation>
    </message>
    <message>
        <source>Ten cells that turn into a switch engine. No fewer can grow for ever.</source>
        <translation>十个细胞，会变成切换引擎。再少就无法永远增长。</translation>
    </message>
    <message>
        <source>Endless growth from a square five cells wide.</source>
        <translation>从五格见方的正方形开始的无限增长。</translation>
    </message>
    <message>
        <source>Five cells that boil for over a thousand generations, and send six gliders away.</source>
        <translation>R 五连块：五个细胞沸腾一千多代，并送出六架滑翔机。</translation>
    </message>
    <message>
        <source>Seven cells that grow into a mighty oak.</source>
        <translation>橡子：七个细胞长成参天橡树。</translation>
    </message>
    <message>
        <source>It struggles on and on, and then leaves nothing at all.</source>
        <translation>顽固派：它挣扎了很久，最后什么也没留下。</translation>
    </message>
    <message>
        <source>It lunges forwards as it burns, which makes it the engine of many puffers and guns.</source>
        <translation>B 七连块：它边燃烧边向前冲，因而成为许多播种机和枪的引擎。</translation>
    </message>
    <message>
        <source>A common little arch that blooms symmetrically.</source>
        <translation>π 七连块：常见的小拱门，会对称地绽放。</translation>
    </message>
    <message>
        <source>Still lifes can steer it along a track, so it carries signals in many machines.</source>
        <translation>赫歇尔：静物能引导它沿轨道前进，因此它在许多机器中传递信号。</translation>
    </message>
    <message>
        <source>Six cells that end as three blocks and a blinker.</source>
        <translation>六个细胞，最终变成三个方块和一个信号灯。</translation>
    </message>
    <message>
        <source>Two rows of three that spread their wings.</source>
        <translation>两行各三个细胞，展开双翼。</translation>
    </message>
    <message>
        <source>Count them as they leave: there are twelve.</source>
        <translation>数数飞走的滑翔机：一共十二架。</translation>
    </message>
    <message>
        <source>It copies itself along the diagonal until its own smoke catches up with it.</source>
        <translation>切换引擎：它沿对角线自我复制，直到被自己的烟雾追上。</translation>
    </message>
    <message>
        <source>Latin for “much in little”.</source>
        <translation>拉丁语，意为“小中见大”。</translation>
    </message>
    <message>
        <source>Eight cells, named after how long they last.</source>
        <translation>八个细胞，以其寿命命名。</translation>
    </message>
    <message>
        <source>Nine cells that multiply as their name suggests.</source>
        <translation>九个细胞，像兔子一样繁殖。</translation>
    </message>
    <message>
        <source>It joins the story of the rabbits, and lasts one generation longer.</source>
        <translation>它汇入 Rabbits 的演化过程，并多活一代。</translation>
    </message>
    <message>
        <source>Thirteen cells. Raise the speed, or press T to keep it all in view.</source>
        <translation>十三个细胞。可以调高速度，或按 T 让它始终留在视野内。</translation>
    </message>
    <message>
        <source>Two small sparks, and nearly thirty thousand generations of consequences.</source>
        <translation>两个小火花，引出近三万代的后果。</translation>
    </message>
    <message>
        <source>In HighLife, six neighbours also give birth. These twelve cells then copy themselves along the diagonal.</source>
        <translation>复制子：在 HighLife 中，六个邻居也能诞生细胞。于是这十二个细胞沿对角线自我复制。</translation>
    </message>
    <message>
        <source>A replicator that a blinker keeps in check, so that it travels instead of spreading.</source>
        <translation>被信号灯牵制的复制子，因而只前进而不扩散。</translation>
    </message>
    <message>
        <source>A slow diagonal ship of the rule 2×2.</source>
        <translation>2×2 规则中缓慢的对角飞船。</translation>
    </message>
    <message>
        <source>Five cells that drift along the diagonal in Morley&apos;s rule.</source>
        <translation>在 Morley 规则中沿对角线漂流的五个细胞。</translation>
    </message>
    <message>
        <source>In Morley&apos;s rule this puffer often arises by chance.</source>
        <translation>在 Morley 规则中，这台播种机经常随机出现。</translation>
    </message>
    <message>
        <source>In Seeds no cell survives, yet this shape is reborn one cell further on: the speed of light.</source>
        <translation>在 Seeds 中没有细胞能存活，但这个形状会在前方一格重生：这就是光速。</translation>
    </message>
    <message>
        <source>A ship of Day &amp; Night, the rule that treats live and dead cells alike.</source>
        <translation>Day &amp; Night 中的飞船，该规则对活细胞和死细胞一视同仁。</translation>
    </message>
    <message>
        <source>In Brian&apos;s Brain nearly everything flies. This is one of the few things that stay put.</source>
        <translation>在 Brian&apos;s Brain 中几乎一切都在飞。这是少数留在原地的物体之一。</translation>
    </message>
    <message>
        <source>Two firing cells, with two resting ones behind that keep it from turning back.</source>
        <translation>两个激发的细胞，后面两个休息的细胞使它无法回头。</translation>
    </message>
    <message>
        <source>When eight neighbours also give birth, fourteen cells make a gun. It fires and turns a quarter every 106 generations.</source>
        <translation>当八个邻居也能诞生细胞时，十四个细胞就能组成一把枪。它每 106 代发射一次并转动四分之一圈。</translation>
    </message>
    <message>
        <source>In the rule Replicator every shape copies itself. Here a glider does, eight times over.</source>
        <translation>在 Replicator 规则中任何形状都会自我复制。这里是一架滑翔机，复制成八份。</translation>
    </message>
    <message>
        <source>Ten cells that tumble along a diagonal. Under 4555 they arise from random starts, as the glider does in Life.</source>
        <translation>沿对角线翻滚的十个细胞。在 4555 下，它们会从随机开局中产生，就像生命游戏中的滑翔机。</translation>
    </message>
    <message>
        <source>Conway&apos;s glider made two layers thick. Under 5766 the layers keep each other in step.</source>
        <translation>两层厚的康威滑翔机。在 5766 下，两层彼此保持同步。</translation>
    </message>
    <message>
        <source>Fourteen cells that advance in every generation, and take ten to get their shape back.</source>
        <translation>十四个细胞，每代都在前进，十代后恢复原形。</translation>
    </message>
    <message>
        <source>Two blinkers, one on the other, make a plate that turns on its edge.</source>
        <translation>两个信号灯叠在一起，成为一块立着转动的板。</translation>
    </message>
    <message>
        <source>Eight cells that swell to ten and shrink again. Small random starts often end in it.</source>
        <translation>八个细胞涨到十个再缩回去。小规模的随机开局常以它告终。</translation>
    </message>
    <message>
        <source>Two rings joined by four bars. It has 24 cells in either phase.</source>
        <translation>由四根杆连接的两个环。两个相位都有 24 个细胞。</translation>
    </message>
    <message>
        <source>The block of three dimensions: each of its cells touches the other seven.</source>
        <translation>三维中的方块：每个细胞都与其余七个相邻。</translation>
    </message>
    <message>
        <source>A beehive two layers thick, in which every cell has five neighbours.</source>
        <translation>两层厚的蜂巢，每个细胞都有五个邻居。</translation>
    </message>
    <message>
        <source>A cube less one edge. The whole cube would die of overcrowding under 4555.</source>
        <translation>少了一条棱的立方体。完整的立方体在 4555 下会因拥挤而死。</translation>
    </message>
    <message>
        <source>Two ponds face to face make a short tube that never changes.</source>
        <translation>两个池塘面对面，组成一根永不变化的短管。</translation>
    </message>
    <message>
        <source>Four copies of the glider, two deep on each new axis, under a rule that counts in fours.</source>
        <translation>四份滑翔机，在每个新轴上各两层，所用规则以四为单位计数。</translation>
    </message>
    <message>
        <source>Eight copies of the glider move as one. Half of them are behind the slider for v.</source>
        <translation>八份滑翔机整体移动。其中一半要拖动 v 轴滑块才能看到。</translation>
    </message>
    <message>
        <source>Sixteen copies of the glider, in a space where every cell has 728 neighbours.</source>
        <translation>十六份滑翔机，所在空间中每个细胞有 728 个邻居。</translation>
    </message>
    <message>
        <source>One cell on a line grows stripes on its left and disorder on its right.</source>
        <translation>直线上的一个细胞，左侧长出条纹，右侧长出混沌。</translation>
    </message>
    <message>
        <source>A cell lives if just one neighbour did. From a single cell that draws Sierpiński&apos;s triangle.</source>
        <translation>恰有一个邻居活着时，细胞就活。从单个细胞出发，会画出谢尔宾斯基三角形。</translation>
    </message>
    <message>
        <source>It grows only to the left. Matthew Cook proved that this rule can carry out any computation.</source>
        <translation>它只向左生长。Matthew Cook 证明了这条规则能完成任何计算。</translation>
    </message>
    <message>
        <source>An electron runs round a loop, and sends a copy down the wire each time.</source>
        <translation>一个电子绕环而行，每圈都沿导线送出一个副本。</translation>
    </message>
    <message>
        <source>Two clocks feed two diodes that face opposite ways. Only the upper one lets electrons through.</source>
        <translation>两个时钟连着方向相反的两个二极管。只有上面的让电子通过。</translation>
    </message>
    <message>
        <source>It turns right on an empty cell and left on a full one, and flips each. After about 10,000 steps of disorder it builds a road.</source>
        <translation>它在空格上右转，在满格上左转，并翻转每个格子。经过约 10,000 步的混乱之后，它开始修路。</translation>
    </message>
    <message>
        <source>An ant of four colours, whose nest becomes symmetrical again and again.</source>
        <translation>一只有四种颜色的蚂蚁，它的巢会一次又一次变得对称。</translation>
    </message>
    <message>
        <source>An ant with two states of its own. It builds a spiral of ever larger squares.</source>
        <translation>一只自身有两种状态的蚂蚁。它用越来越大的方块筑成螺旋。</translation>
    </message>
    <message>
        <source>Under Bosco&apos;s rule each cell counts 121 cells, and spaceships are round and hollow.</source>
        <translation>在 Bosco 规则下，每个细胞要数 121 个格子，飞船又圆又空心。</translation>
    </message>
    <message>
        <source>Every cell that has ever lived stays marked, so you see all the ground that five cells cover.</source>
        <translation>每个活过的细胞都会留下标记，因此你能看到五个细胞走过的全部地方。</translation>
    </message>
    <message>
        <source>Each cell plays the prisoner&apos;s dilemma with its neighbours and copies the best. One cheat starts a kaleidoscope.</source>
        <translation>每个细胞与邻居进行囚徒困境博弈并模仿最优者。一个背叛者就能引出一个万花筒。</translation>
    </message>
</context>
<context>
    <name>PredecessorTool</name>
    <message>
        <source>Find a predecessor</source>
        <translation>寻找父代</translation>
    </message>
    <message numerus="yes">
        <source>%n generation(s) back</source>
        <translation>
            <numerusform>回溯 %n 代</numerusform>
        </translation>
    </message>
    <message>
        <source>Give up after 5 seconds</source>
        <translation>5 秒后放弃</translation>
    </message>
    <message>
        <source>Give up after a minute</source>
        <translation>一分钟后放弃</translation>
    </message>
    <message>
        <source>Give up after an hour</source>
        <translation>一小时后放弃</translation>
    </message>
    <message>
        <source>What came before?</source>
        <translation>之前是什么？</translation>
    </message>
    <message>
        <source>Draw anything, or type a word, and get a pattern that turns into exactly that.</source>
        <translation>随意绘制，或输入一个单词，即可得到恰好演化成它的图样。</translation>
    </message>
    <message>
        <source>Find the word&apos;s parent</source>
        <translation>寻找单词的父代</translation>
    </message>
    <message>
        <source>Find the selection&apos;s parent</source>
        <translation>寻找选区的父代</translation>
    </message>
    <message>
        <source>Find this pattern&apos;s parent</source>
        <translation>寻找此图样的父代</translation>
    </message>
    <message>
        <source>Try fewer generations, a smaller pattern, or more time.</source>
        <translation>请尝试减少代数、缩小图样或延长时间。</translation>
    </message>
    <message>
        <source>They are the world&apos;s draft: send it, and then step.</source>
        <translation>它们已成为世界的草稿：发送后再步进。</translation>
    </message>
    <message>
        <source>They are in a new tab: step it to see.</source>
        <translation>它们在新标签页中：步进即可看到。</translation>
    </message>
    <message>
        <source>Changing a few cells may be enough to give it one.</source>
        <translation>改动几个细胞也许就能让它有父代。</translation>
    </message>
    <message>
        <source>A word to spell</source>
        <translation>要拼出的单词</translation>
    </message>
    <message>
        <source>A word to spell, or none</source>
        <translation>要拼出的单词，可留空</translation>
    </message>
    <message>
        <source>How many generations back</source>
        <translation>回溯多少代</translation>
    </message>
    <message>
        <source>When to give up</source>
        <translation>何时放弃</translation>
    </message>
    <message>
        <source>The predecessor, and what it becomes</source>
        <translation>父代及其演化结果</translation>
    </message>
</context>
<context>
    <name>ProfilePage</name>
    <message>
        <source>Switch profile…</source>
        <translation>切换档案…</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战赛</translation>
    </message>
    <message>
        <source>Followers</source>
        <translation>关注者</translation>
    </message>
    <message>
        <source>Nobody yet.</source>
        <translation>暂时没有人。</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>正在关注</translation>
    </message>
    <message>
        <source>%1 on Lens</source>
        <translation>Lens 上的 %1</translation>
    </message>
    <message>
        <source>Owned by %1</source>
        <translation>所有者 %1</translation>
    </message>
    <message>
        <source>Unfollow</source>
        <translation>取消关注</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>关注</translation>
    </message>
    <message>
        <source>Lens does not confirm its link</source>
        <translation>Lens 未证实其关联</translation>
    </message>
    <message>
        <source>Unlink from Lens</source>
        <translation>取消关联 Lens</translation>
    </message>
    <message>
        <source>Link to Lens…</source>
        <translation>关联 Lens…</translation>
    </message>
    <message>
        <source>Look up on Lens</source>
        <translation>在 Lens 上查询</translation>
    </message>
</context>
<context>
    <name>RuleSearchTool</name>
    <message>
        <source>Search rule space</source>
        <translation>搜索规则空间</translation>
    </message>
    <message>
        <source>B/S rules</source>
        <translation>B/S 规则</translation>
    </message>
    <message>
        <source>Isotropic rules</source>
        <translation>各向同性规则</translation>
    </message>
    <message>
        <source>Try up to %1</source>
        <translation>最多尝试 %1 条</translation>
    </message>
    <message>
        <source>What else could it be?</source>
        <translation>它还能变成什么？</translation>
    </message>
    <message>
        <source>The first generations of a small pattern are kept, and the rest of its rule is varied, on all cores. You get the rules in which it becomes a new spaceship or oscillator.</source>
        <translation>保持小图样的最初几代不变，用全部核心改变规则的其余部分，列出使它变成新飞船或新振荡器的规则。</translation>
    </message>
    <message>
        <source>Search rules</source>
        <translation>搜索规则</translation>
    </message>
    <message numerus="yes">
        <source>%1 find(s)</source>
        <translation>
            <numerusform>%1 项发现</numerusform>
        </translation>
    </message>
    <message>
        <source>Tried %1 of %2.</source>
        <translation>已尝试 %1 条，共 %2。</translation>
    </message>
    <message>
        <source>Keep fewer generations, or try more rules.</source>
        <translation>请减少保持的代数，或尝试更多规则。</translation>
    </message>
    <message>
        <source>These are the first %1. Click one to run it.</source>
        <translation>这是前 %1 项。点击一项即可运行。</translation>
    </message>
    <message>
        <source>Click one to run it.</source>
        <translation>点击一项即可运行。</translation>
    </message>
    <message>
        <source>Generations to keep</source>
        <translation>保持的代数</translation>
    </message>
    <message>
        <source>Which rules</source>
        <translation>规则的种类</translation>
    </message>
    <message>
        <source>How many rules</source>
        <translation>规则的数量</translation>
    </message>
    <message>
        <source>New search</source>
        <translation>新搜索</translation>
    </message>
    <message>
        <source>Finds. Choose one to run it</source>
        <translation>搜索发现。选择一项即可运行</translation>
    </message>
    <message>
        <source>All finds</source>
        <translation>全部发现</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>振荡器</translation>
    </message>
    <message>
        <source>Save the Finds</source>
        <translation>保存发现</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Which finds</source>
        <translation>哪些发现</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Generations rule</source>
        <translation>Generations 规则</translation>
    </message>
    <message>
        <source>Elementary rule</source>
        <translation>初等规则</translation>
    </message>
    <message>
        <source>Isotropic rule</source>
        <translation>各向同性规则</translation>
    </message>
    <message>
        <source>MAP rule</source>
        <translation>MAP 规则</translation>
    </message>
    <message>
        <source>Life-like rule</source>
        <translation>类生命规则</translation>
    </message>
    <message>
        <source>Hexagonal rule</source>
        <translation>六边形规则</translation>
    </message>
    <message>
        <source>Von Neumann rule</source>
        <translation>冯·诺依曼规则</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message numerus="yes">
        <source>with %1 live neighbour(s)</source>
        <translation>
            <numerusform>有 %1 个活邻居</numerusform>
        </translation>
    </message>
    <message>
        <source>whatever its neighbours are</source>
        <translation>无论邻居如何</translation>
    </message>
    <message>
        <source>%1 in certain arrangements</source>
        <translation>%1（限特定排列）</translation>
    </message>
    <message>
        <source>%1, or with %2 in certain arrangements</source>
        <translation>%1，或有 %2 个且呈特定排列</translation>
    </message>
    <message>
        <source>Empty space comes alive for good, so the grid shows the cells that are dead.</source>
        <translation>空白处会永久变活，因此网格显示的是死细胞。</translation>
    </message>
    <message>
        <source>Empty space flashes on and off, so the grid shows the cells that differ from it.</source>
        <translation>空白处会生死交替闪烁，因此网格显示的是与之不同的细胞。</translation>
    </message>
    <message>
        <source>Wolfram&apos;s rule %1, drawn downwards: the three cells above a dead cell decide whether it is born, and no cell dies.</source>
        <translation>Wolfram 规则 %1，向下绘制：死细胞上方的三个细胞决定它是否诞生，且没有细胞会死亡。</translation>
    </message>
    <message>
        <source>No cell is ever born.</source>
        <translation>永远不会有细胞诞生。</translation>
    </message>
    <message>
        <source>A dead cell is born %1.</source>
        <translation>死细胞诞生的条件：%1。</translation>
    </message>
    <message>
        <source>No live cell survives.</source>
        <translation>没有活细胞能存活。</translation>
    </message>
    <message>
        <source>A live cell survives %1.</source>
        <translation>活细胞存活的条件：%1。</translation>
    </message>
    <message>
        <source>The cells to the north-east and south-west do not count.</source>
        <translation>东北和西南方向的细胞不计入。</translation>
    </message>
    <message>
        <source>Diagonal cells do not count.</source>
        <translation>对角的细胞不计入。</translation>
    </message>
    <message>
        <source>Turning or mirroring an arrangement can change its result.</source>
        <translation>旋转或翻转一种排列可能改变其结果。</translation>
    </message>
    <message numerus="yes">
        <source>A cell that dies fades for %n generation(s), and blocks births there.</source>
        <translation>
            <numerusform>死去的细胞会用 %n 代逐渐消退，其间该处不能诞生细胞。</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid goes on for ever in every direction.</source>
        <translation>网格向各个方向无限延伸。</translation>
    </message>
    <message>
        <source>Cells beyond the edges are always dead.</source>
        <translation>边界之外的细胞始终是死的。</translation>
    </message>
    <message>
        <source>An endless tube: what leaves at the top comes back at the bottom.</source>
        <translation>无限长的管道：从上方离开的会从下方回来。</translation>
    </message>
    <message>
        <source>An endless tube: what leaves on the left comes back on the right.</source>
        <translation>无限长的管道：从左侧离开的会从右侧回来。</translation>
    </message>
    <message>
        <source>Opposite edges are joined, with the top and the bottom shifted by %1.</source>
        <translation>对边相接，上下两边错开 %1 格。</translation>
    </message>
    <message>
        <source>Opposite edges are joined, with the left and the right shifted by %1.</source>
        <translation>对边相接，左右两边错开 %1 格。</translation>
    </message>
    <message>
        <source>What leaves at one edge comes back at the opposite one.</source>
        <translation>从一边离开的会从对边回来。</translation>
    </message>
    <message>
        <source>Opposite edges are joined; what crosses the top or the bottom is mirrored.</source>
        <translation>对边相接；穿过上边或下边的会被镜像翻转。</translation>
    </message>
    <message>
        <source>Opposite edges are joined; what crosses the left or the right is mirrored.</source>
        <translation>对边相接；穿过左边或右边的会被镜像翻转。</translation>
    </message>
    <message>
        <source>Opposite edges are joined, and whatever crosses one is mirrored.</source>
        <translation>对边相接，穿过任何一边的都会被镜像翻转。</translation>
    </message>
    <message>
        <source>The top edge is joined to the left one, and the bottom to the right.</source>
        <translation>上边与左边相接，下边与右边相接。</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Bounded</source>
        <translation>有界</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>环面</translation>
    </message>
    <message>
        <source>Klein</source>
        <translation>克莱因瓶</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>交叉帽</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>Larger than Life rule</source>
        <translation>Larger than Life 规则</translation>
    </message>
    <message>
        <source>History adds a trail, marks and walls.</source>
        <translation>History 增加了轨迹、标记和墙。</translation>
    </message>
    <message>
        <source>Super adds a trail, marks, walls, labels and colours that are inherited.</source>
        <translation>Super 增加了轨迹、标记、墙、标签和可继承的颜色。</translation>
    </message>
    <message>
        <source>Investigator adds fixed cells that count as neighbours, kill or give birth.</source>
        <translation>Investigator 增加了固定细胞，它们可以算作邻居、杀死邻居或使其诞生。</translation>
    </message>
    <message>
        <source>It is built in.</source>
        <translation>它是内置的。</translation>
    </message>
    <message>
        <source>It came with the pattern, or was pasted.</source>
        <translation>它随图样而来，或是粘贴进来的。</translation>
    </message>
    <message>
        <source>It is read from %1, and again whenever that file changes.</source>
        <translation>它读自 %1，该文件每次改动后都会重新读取。</translation>
    </message>
    <message numerus="yes">
        <source>A table gives each cell one of %n state(s), from its own and its neighbours&apos;.</source>
        <translation>
            <numerusform>规则表根据细胞自身及邻居的状态，赋予它 %n 种状态之一。</numerusform>
        </translation>
    </message>
    <message>
        <source>at a sum of %1</source>
        <translation>在总和为 %1 时</translation>
    </message>
    <message>
        <source>Each cell adds up the live cells within a range of %1.</source>
        <translation>每个细胞统计范围 %1 以内的活细胞。</translation>
    </message>
    <message>
        <source>Spatial game</source>
        <translation>空间博弈</translation>
    </message>
    <message>
        <source>Each state is one of %1 strategies. A cell plays its eight neighbours and itself, and then copies the best scorer among them.</source>
        <translation>每种状态是 %1 种策略之一。细胞与八个邻居及自己对弈，然后模仿其中得分最高者。</translation>
    </message>
</context>
<context>
    <name>Scattering</name>
    <message>
        <source>Add Shapes</source>
        <translation>添加形状</translation>
    </message>
</context>
<context>
    <name>SharedPage</name>
    <message>
        <source>Made with Lifechain. This page holds no key, and contacts nothing until you ask.</source>
        <translation>由 Lifechain 生成。本页不含任何密钥，在你要求之前不会发起任何连接。</translation>
    </message>
    <message>
        <source>Open in Lifechain</source>
        <translation>在 Lifechain 中打开</translation>
    </message>
    <message>
        <source>As it was at block %1</source>
        <translation>区块 %1 时的状态</translation>
    </message>
    <message>
        <source>Live, at block %1</source>
        <translation>实时，区块 %1</translation>
    </message>
    <message>
        <source>Follow the chain</source>
        <translation>跟踪链上状态</translation>
    </message>
    <message>
        <source>Use a wallet</source>
        <translation>使用钱包</translation>
    </message>
    <message>
        <source>This browser offers no wallet here. Some wallets ignore a page that is opened from a file.</source>
        <translation>此浏览器在这里没有可用的钱包。有些钱包会忽略从文件打开的页面。</translation>
    </message>
    <message>
        <source>Node URL</source>
        <translation>节点 URL</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>停止跟踪</translation>
    </message>
    <message>
        <source>A node’s URL begins with https:// or http://, and has no user name or password.</source>
        <translation>节点 URL 以 https:// 或 http:// 开头，且不含用户名和密码。</translation>
    </message>
    <message>
        <source>The node did not answer. Check its URL, and that it lets web pages ask.</source>
        <translation>节点没有响应。请检查 URL，并确认它允许网页发起请求。</translation>
    </message>
    <message>
        <source>The node or wallet said: %1</source>
        <translation>节点或钱包提示：%1</translation>
    </message>
    <message>
        <source>The node’s answer makes no sense.</source>
        <translation>无法理解节点的响应。</translation>
    </message>
    <message>
        <source>That is chain %1, and this page is about chain %2.</source>
        <translation>那是链 %1，而本页属于链 %2。</translation>
    </message>
    <message>
        <source>Your wallet does not know chain %1. Add that network to it, and try again.</source>
        <translation>你的钱包不认识链 %1。请先添加该网络，然后重试。</translation>
    </message>
    <message>
        <source>That chain does not have this contract.</source>
        <translation>那条链上没有这个合约。</translation>
    </message>
    <message>
        <source>You declined in the wallet. Nothing was sent.</source>
        <translation>你已在钱包中拒绝。未发送任何内容。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Position in the replay</source>
        <translation>回放位置</translation>
    </message>
    <message>
        <source>The world’s cells</source>
        <translation>世界的细胞</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>细胞数</translation>
    </message>
    <message>
        <source>From its history</source>
        <translation>来自历史</translation>
    </message>
    <message>
        <source>An edit</source>
        <translation>一次编辑</translation>
    </message>
    <message>
        <source>The latest board</source>
        <translation>最新棋盘</translation>
    </message>
    <message>
        <source>A preview: the chain is not here yet</source>
        <translation>预览：链上尚未到达这里</translation>
    </message>
    <message>
        <source>Keep it alive</source>
        <translation>让它活下去</translation>
    </message>
    <message>
        <source>Fund</source>
        <translation>基金</translation>
    </message>
    <message>
        <source>Reward for a step</source>
        <translation>每步奖励</translation>
    </message>
    <message>
        <source>%1, at most every %2 s</source>
        <translation>%1，至多每 %2 秒一次</translation>
    </message>
    <message>
        <source>None is set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>The fund is locked for good. It can only be paid out for steps.</source>
        <translation>基金已永久锁定，只能用于支付步进奖励。</translation>
    </message>
    <message>
        <source>The owner can take the fund back, whoever gave it.</source>
        <translation>无论是谁注入的，所有者都可以取回基金。</translation>
    </message>
    <message>
        <source>This is not Lifechain’s own contract, so the page sends it no coins.</source>
        <translation>这不是 Lifechain 自己的合约，因此本页不会向它转账。</translation>
    </message>
    <message>
        <source>To step this world or give to it, use a wallet.</source>
        <translation>要步进这个世界或向它注资，请使用钱包。</translation>
    </message>
    <message>
        <source>Step, for no reward</source>
        <translation>步进（无奖励）</translation>
    </message>
    <message>
        <source>Step, and earn %1</source>
        <translation>步进并获得 %1</translation>
    </message>
    <message>
        <source>Your wallet shows the fee for gas before you confirm.</source>
        <translation>确认之前，钱包会显示 Gas 费用。</translation>
    </message>
    <message>
        <source>Amount in %1</source>
        <translation>金额（%1）</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>注资</translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation>注资 %1</translation>
    </message>
    <message>
        <source>Write an amount above zero, such as 0.01.</source>
        <translation>请输入大于零的金额，例如 0.01。</translation>
    </message>
    <message>
        <source>Confirm in your wallet…</source>
        <translation>请在钱包中确认…</translation>
    </message>
    <message>
        <source>Sent. Waiting for a block…</source>
        <translation>已发送，正在等待区块…</translation>
    </message>
    <message>
        <source>It is still not mined. Your wallet shows what becomes of it.</source>
        <translation>交易仍未上链。请在钱包中查看后续情况。</translation>
    </message>
    <message>
        <source>It was mined, but failed. Someone else may have taken the reward first.</source>
        <translation>交易已上链，但执行失败。奖励可能已被别人抢先领走。</translation>
    </message>
    <message>
        <source>The reward has changed meanwhile. Nothing was sent.</source>
        <translation>奖励已发生变化。未发送任何内容。</translation>
    </message>
    <message>
        <source>You stepped the world.</source>
        <translation>你让世界前进了一步。</translation>
    </message>
    <message>
        <source>You stepped the world, and earned %1.</source>
        <translation>你让世界前进了一步，并获得 %1。</translation>
    </message>
    <message>
        <source>You gave %1.</source>
        <translation>你注资了 %1。</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Provisional: ranked by mean score, until every match is played.</source>
        <translation>暂定：所有比赛结束前按平均分排名。</translation>
    </message>
    <message>
        <source>No strategy has entered yet.</source>
        <translation>还没有策略参赛。</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>faults: %1</source>
        <translation>失误：%1</translation>
    </message>
    <message>
        <source>%1 of %2 played</source>
        <translation>已赛 %1/%2 场</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>What each row scored against each column. Pick a square to see the battle.</source>
        <translation>每一行对每一列的得分。选择一个方格可查看对局。</translation>
    </message>
    <message>
        <source>It shows the best %1.</source>
        <translation>只显示前 %1 名。</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>This page does not hold that battle. Follow the chain to see it.</source>
        <translation>本页不含这场对局。跟踪链上状态即可查看。</translation>
    </message>
    <message>
        <source>Before the first turn</source>
        <translation>第一回合之前</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>第 %1 回合，共 %2 回合</translation>
    </message>
    <message>
        <source>%1 cooperates</source>
        <translation>%1 合作</translation>
    </message>
    <message>
        <source>%1 defects</source>
        <translation>%1 背叛</translation>
    </message>
    <message>
        <source>%1 has a fault</source>
        <translation>%1 失误</translation>
    </message>
    <message>
        <source>● cooperates   ✕ defects   ▲ fault</source>
        <translation>● 合作   ✕ 背叛   ▲ 失误</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>第 %1 盘</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>cells: %1</source>
        <translation>细胞：%1</translation>
    </message>
    <message>
        <source>%1: passes</source>
        <translation>%1：跳过</translation>
    </message>
    <message>
        <source>%1: removes the cell at %2</source>
        <translation>%1：移除 %2 处的细胞</translation>
    </message>
    <message>
        <source>%1: gives two cells for one at %2</source>
        <translation>%1：用两个细胞换取 %2 处的一个</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Use your browser wallet, or give the URL of a node.</source>
        <translation>使用浏览器钱包，或提供节点的 URL。</translation>
    </message>
    <message>
        <source>To step this world, use a wallet.</source>
        <translation>要步进这个世界，请使用钱包。</translation>
    </message>
    <message>
        <source>The fund then pays for %1 steps.</source>
        <translation>届时基金可支付 %1 步。</translation>
    </message>
    <message>
        <source>The next step takes the whole fund, with your gift.</source>
        <translation>下一步就会拿走整个基金，包括你注入的部分。</translation>
    </message>
    <message>
        <source>A step costs about %1 in gas, so nobody gains by stepping.</source>
        <translation>每步的 Gas 费用约为 %1，因此步进对任何人都不划算。</translation>
    </message>
    <message>
        <source>The amount “%1” is ambiguous. Write “%2” if it has thousands, or “%3” if it has decimals.</source>
        <translation>金额“%1”有歧义。若指千位，请写“%2”；若指小数，请写“%3”。</translation>
    </message>
</context>
<context>
    <name>SoupTool</name>
    <message>
        <source>Soup search</source>
        <translation>搜汤</translation>
    </message>
    <message numerus="yes">
        <source>%1 soup(s)</source>
        <translation>
            <numerusform>%1 份汤</numerusform>
        </translation>
    </message>
    <message>
        <source>What does chance make?</source>
        <translation>随机会产生什么？</translation>
    </message>
    <message>
        <source>Search soups</source>
        <translation>开始搜汤</translation>
    </message>
    <message>
        <source>Open a saved search…</source>
        <translation>打开已保存的搜索…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>常见</translation>
    </message>
    <message>
        <source>Rarest</source>
        <translation>最稀有</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长寿</translation>
    </message>
    <message>
        <source>Save the Search</source>
        <translation>保存搜索</translation>
    </message>
    <message>
        <source>Open a Search</source>
        <translation>打开搜索</translation>
    </message>
    <message>
        <source>Soup searches (*.json);;All files (*)</source>
        <translation>搜汤记录 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1 个</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
    <message>
        <source>Of %1 · %2 · seed %3</source>
        <translation>共 %1 · %2 · 种子 %3</translation>
    </message>
    <message>
        <source>First in soup %1</source>
        <translation>首见于第 %1 份汤</translation>
    </message>
    <message>
        <source>Makes: %1</source>
        <translation>产生：%1</translation>
    </message>
    <message>
        <source>Soup %1</source>
        <translation>第 %1 份汤</translation>
    </message>
    <message>
        <source>Generations to settle</source>
        <translation>稳定所需代数</translation>
    </message>
    <message>
        <source>Settles at generation %1</source>
        <translation>在第 %1 代稳定</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Seed: any text, or none</source>
        <translation>种子：任意文本，可留空</translation>
    </message>
    <message>
        <source>How many soups</source>
        <translation>汤的数量</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>New search</source>
        <translation>新搜索</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有种类</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>静物</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>振荡器</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>增长型</translation>
    </message>
    <message>
        <source>Open soup</source>
        <translation>打开汤</translation>
    </message>
    <message>
        <source>Open object</source>
        <translation>打开物体</translation>
    </message>
    <message>
        <source>no symmetry</source>
        <translation>无对称</translation>
    </message>
    <message>
        <source>half turn</source>
        <translation>旋转半周</translation>
    </message>
    <message>
        <source>quarter turn</source>
        <translation>旋转四分之一周</translation>
    </message>
    <message>
        <source>one mirror</source>
        <translation>一条对称轴</translation>
    </message>
    <message>
        <source>two mirrors</source>
        <translation>两条对称轴</translation>
    </message>
    <message>
        <source>four mirrors</source>
        <translation>四条对称轴</translation>
    </message>
    <message>
        <source>gutter</source>
        <translation>中线留空</translation>
    </message>
    <message>
        <source>strip</source>
        <translation>长条</translation>
    </message>
    <message>
        <source>Random soups are run under this tab&apos;s rule until they settle, on all cores. The same seed always gives the same soups.</source>
        <translation>使用全部核心，按此标签页的规则运行随机汤直到稳定。相同的种子总是生成相同的汤。</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称性</translation>
    </message>
    <message>
        <source>Which kind to list</source>
        <translation>要列出的种类</translation>
    </message>
    <message>
        <source>What a click opens</source>
        <translation>点击时打开的内容</translation>
    </message>
    <message>
        <source>Finds. Choose one to open it</source>
        <translation>搜索发现。选择一项即可打开</translation>
    </message>
</context>
<context>
    <name>SourcePage</name>
    <message>
        <source>✓ Its code is that of this built-in strategy.</source>
        <translation>✓ 它的代码就是这个内置策略的代码。</translation>
    </message>
    <message>
        <source>✓ This source compiles to the strategy&apos;s code.</source>
        <translation>✓ 此源代码编译后与策略的代码一致。</translation>
    </message>
    <message>
        <source>This source has not been checked.</source>
        <translation>此源代码未经核对。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Fork into the editor</source>
        <translation>复制到编辑器</translation>
    </message>
</context>
<context>
    <name>StateName</name>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>marked on</source>
        <translation>已标记的开</translation>
    </message>
    <message>
        <source>marked off</source>
        <translation>已标记的关</translation>
    </message>
    <message>
        <source>on since the start</source>
        <translation>从开始起为开</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>trail stop</source>
        <translation>轨迹阻断</translation>
    </message>
    <message>
        <source>with trail %1</source>
        <translation>带轨迹 %1</translation>
    </message>
    <message>
        <source>trail %1</source>
        <translation>轨迹 %1</translation>
    </message>
    <message>
        <source>without a trail</source>
        <translation>无轨迹</translation>
    </message>
    <message>
        <source>vanishing label</source>
        <translation>会消失的标签</translation>
    </message>
    <message>
        <source>label that vanishes at a touch</source>
        <translation>触碰即消失的标签</translation>
    </message>
    <message>
        <source>label that appears at a touch</source>
        <translation>触碰即出现的标签</translation>
    </message>
    <message>
        <source>cycling label %1</source>
        <translation>循环标签 %1</translation>
    </message>
    <message>
        <source>killer</source>
        <translation>杀手</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>breeder</source>
        <translation>繁殖者</translation>
    </message>
    <message>
        <source>blinking</source>
        <translation>闪烁</translation>
    </message>
    <message>
        <source>blinking killer</source>
        <translation>闪烁的杀手</translation>
    </message>
    <message>
        <source>blinking breeder</source>
        <translation>闪烁的繁殖者</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>计入</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>不计入</translation>
    </message>
    <message>
        <source>counted for births</source>
        <translation>计入诞生</translation>
    </message>
    <message>
        <source>counted for survival</source>
        <translation>计入存活</translation>
    </message>
    <message>
        <source>inverter</source>
        <translation>反转器</translation>
    </message>
    <message>
        <source>catalyst</source>
        <translation>催化剂</translation>
    </message>
    <message>
        <source>catalyst and killer</source>
        <translation>催化剂兼杀手</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北</translation>
    </message>
    <message>
        <source>east</source>
        <translation>东</translation>
    </message>
    <message>
        <source>south</source>
        <translation>南</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>ordinary arrow</source>
        <translation>普通箭头</translation>
    </message>
    <message>
        <source>excited ordinary arrow</source>
        <translation>激发的普通箭头</translation>
    </message>
    <message>
        <source>special arrow</source>
        <translation>特殊箭头</translation>
    </message>
    <message>
        <source>excited special arrow</source>
        <translation>激发的特殊箭头</translation>
    </message>
    <message>
        <source>under construction</source>
        <translation>建造中</translation>
    </message>
    <message>
        <source>confluent</source>
        <translation>汇合</translation>
    </message>
    <message>
        <source>fires next</source>
        <translation>下一步发射</translation>
    </message>
    <message>
        <source>firing</source>
        <translation>发射中</translation>
    </message>
    <message>
        <source>firing now and next</source>
        <translation>现在和下一步都发射</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>firing east and west</source>
        <translation>向东西发射</translation>
    </message>
    <message>
        <source>firing north and south</source>
        <translation>向南北发射</translation>
    </message>
    <message>
        <source>firing both ways</source>
        <translation>双向发射</translation>
    </message>
    <message>
        <source>electron head</source>
        <translation>电子头</translation>
    </message>
    <message>
        <source>electron tail</source>
        <translation>电子尾</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>导线</translation>
    </message>
    <message>
        <source>gas</source>
        <translation>气体</translation>
    </message>
    <message>
        <source>sink</source>
        <translation>汇</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>ant on colour %1</source>
        <translation>颜色 %1 上的蚂蚁</translation>
    </message>
    <message>
        <source>state %1 on colour %2</source>
        <translation>颜色 %2 上的状态 %1</translation>
    </message>
    <message>
        <source>facing north</source>
        <translation>朝北</translation>
    </message>
    <message>
        <source>facing east</source>
        <translation>朝东</translation>
    </message>
    <message>
        <source>facing south</source>
        <translation>朝南</translation>
    </message>
    <message>
        <source>facing west</source>
        <translation>朝西</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>StateText</name>
    <message>
        <source>dead</source>
        <translation>死</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>活</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>State %1: %2</source>
        <translation>状态 %1：%2</translation>
    </message>
</context>
<context>
    <name>StrategyPage</name>
    <message>
        <source>Play against it</source>
        <translation>与它对战</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战赛</translation>
    </message>
    <message>
        <source>It has entered none.</source>
        <translation>它尚未参赛。</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>It has not played yet.</source>
        <translation>它还没有对局。</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>第 %1 名，共 %2 名</translation>
    </message>
    <message>
        <source>provisional</source>
        <translation>暂定</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
</context>
<context>
    <name>VolumeText</name>
    <message>
        <source>Rule %1</source>
        <translation>规则 %1</translation>
    </message>
    <message>
        <source>Conway&apos;s Life</source>
        <translation>康威生命游戏</translation>
    </message>
    <message>
        <source>Bays&apos; 5766</source>
        <translation>Bays 5766</translation>
    </message>
    <message>
        <source>Bays&apos; 4555</source>
        <translation>Bays 4555</translation>
    </message>
    <message>
        <source>Conway&apos;s numbers</source>
        <translation>康威的数值</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>晶体</translation>
    </message>
    <message>
        <source>Thickened Life</source>
        <translation>加厚的生命游戏</translation>
    </message>
    <message>
        <source>All %1 cells around a cell are its neighbours.</source>
        <translation>细胞周围的全部 %1 个细胞都是它的邻居。</translation>
    </message>
    <message>
        <source>A cell&apos;s neighbours are the %1 that differ from it on one axis.</source>
        <translation>细胞的邻居是在一个轴上与它不同的 %1 个细胞。</translation>
    </message>
    <message>
        <source>A cell&apos;s neighbours are the %1 that differ from it on two axes.</source>
        <translation>细胞的邻居是在两个轴上与它不同的 %1 个细胞。</translation>
    </message>
    <message>
        <source>A cell&apos;s neighbours are the %1 that differ from it on three axes.</source>
        <translation>细胞的邻居是在三个轴上与它不同的 %1 个细胞。</translation>
    </message>
    <message>
        <source>Wolfram&apos;s rule %1: a cell and its two neighbours, read as a binary number, pick one bit of %1.</source>
        <translation>Wolfram 规则 %1：把细胞及其两个邻居读作二进制数，用它选出 %1 的一个二进制位。</translation>
    </message>
    <message>
        <source>No cell is ever born.</source>
        <translation>永远不会有细胞诞生。</translation>
    </message>
    <message>
        <source>A dead cell is born with %1.</source>
        <translation>死细胞有 %1 个活邻居时诞生。</translation>
    </message>
    <message>
        <source>No live cell survives.</source>
        <translation>没有活细胞能存活。</translation>
    </message>
    <message>
        <source>A live cell survives with %1.</source>
        <translation>活细胞有 %1 个活邻居时存活。</translation>
    </message>
    <message>
        <source>This is Wolfram&apos;s rule %1.</source>
        <translation>这是 Wolfram 规则 %1。</translation>
    </message>
    <message>
        <source>This fits %1.</source>
        <translation>这符合 %1。</translation>
    </message>
    <message>
        <source>Unbounded</source>
        <translation>无界</translation>
    </message>
    <message>
        <source>Ring %1</source>
        <translation>圆环 %1</translation>
    </message>
    <message>
        <source>Torus %1</source>
        <translation>环面 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n neighbour(s)</source>
        <translation>
            <numerusform>%n 个邻居</numerusform>
        </translation>
    </message>
    <message>
        <source>Survives: %1</source>
        <translation>存活：%1</translation>
    </message>
    <message>
        <source>Dies: %1</source>
        <translation>死亡：%1</translation>
    </message>
    <message>
        <source>Is born: %1</source>
        <translation>诞生：%1</translation>
    </message>
    <message>
        <source>Stays dead: %1</source>
        <translation>保持死亡：%1</translation>
    </message>
</context>
<context>
    <name>WalletSheets</name>
    <message>
        <source>Send &amp;Funds…</source>
        <translation>转账(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;View in the Block Explorer</source>
        <translation>在区块浏览器中查看(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;New Account</source>
        <translation>新建账户(&amp;N)</translation>
    </message>
    <message>
        <source>Import a &amp;Keystore…</source>
        <translation>导入密钥库(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Export a Keystore…</source>
        <translation>导出密钥库(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Remove This Account…</source>
        <translation>移除此账户(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;New Account (the wallet is busy)</source>
        <translation>新建账户（钱包正忙）(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;New Account (write down this one&apos;s phrase first)</source>
        <translation>新建账户（请先抄下此账户的助记词）(&amp;N)</translation>
    </message>
    <message>
        <source>Import a Keystore</source>
        <translation>导入密钥库</translation>
    </message>
    <message>
        <source>Import a keystore</source>
        <translation>导入密钥库</translation>
    </message>
    <message>
        <source>The key in %1 goes into your system&apos;s keychain. The file stays as it is.</source>
        <translation>%1 中的私钥将存入系统的密钥环。文件保持不变。</translation>
    </message>
    <message>
        <source>Its password</source>
        <translation>其密码</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Export a keystore</source>
        <translation>导出密钥库</translation>
    </message>
    <message>
        <source>Whoever has this file and its password has the account %1. A password that is forgotten cannot be recovered.</source>
        <translation>谁拥有此文件及其密码，谁就拥有账户 %1。密码一旦遗忘便无法找回。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>再次输入</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export a Keystore</source>
        <translation>导出密钥库</translation>
    </message>
    <message>
        <source>Send funds</source>
        <translation>转账</translation>
    </message>
    <message>
        <source>From</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>余额</translation>
    </message>
    <message>
        <source>To</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Everything, less the fee</source>
        <translation>全部余额，扣除手续费</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Remove this account?</source>
        <translation>移除此账户吗？</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Balance here</source>
        <translation>此网络上的余额</translation>
    </message>
    <message>
        <source>Its key is deleted from the keychain. Without its recovery phrase or a keystore, its coins and its worlds are lost for ever, on every network.</source>
        <translation>其私钥将从密钥环中删除。若没有助记词或密钥库，它在所有网络上的币和世界都将永远丢失。</translation>
    </message>
    <message>
        <source>I have a backup, or need none</source>
        <translation>我已备份，或不需要备份</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>N&amp;ame This Account…</source>
        <translation>为此账户命名(&amp;A)…</translation>
    </message>
    <message>
        <source>Show Its Recovery &amp;Phrase</source>
        <translation>显示其助记词(&amp;P)</translation>
    </message>
    <message>
        <source>Name this account</source>
        <translation>为此账户命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Seen only on this computer</source>
        <translation>仅在此计算机上可见</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Address, or an account&apos;s name</source>
        <translation>地址或账户名称</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Run a tournament</source>
        <translation>举办锦标赛</translation>
    </message>
    <message>
        <source>New challenge…</source>
        <translation>新建挑战赛…</translation>
    </message>
    <message>
        <source>Join an arena…</source>
        <translation>加入竞技场…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>无法显示此内容</translation>
    </message>
    <message>
        <source>Strategies compete on the chain</source>
        <translation>策略在链上一较高下</translation>
    </message>
    <message>
        <source>Write a strategy as a contract, and enter it in the prisoner&apos;s dilemma or a Life duel. Every move and every score is kept on the chain.</source>
        <translation>把策略写成合约，参加囚徒困境或生命对决。每一步和每个得分都保存在链上。</translation>
    </message>
    <message>
        <source>Reading the chain…</source>
        <translation>正在读取链…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>One click fills the local chain with a tournament to explore, for nothing.</source>
        <translation>点一下，就能在本地链上免费生成一场可供探索的锦标赛。</translation>
    </message>
    <message>
        <source>Install %1 and run a tournament</source>
        <translation>安装 %1 并举办锦标赛</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>The pattern is empty: it has no live cell to analyse.</source>
        <translation>图样为空：没有可供分析的活细胞。</translation>
    </message>
    <message>
        <source>The pattern never settles, so it has no census: a gun or a puffer keeps adding to it.</source>
        <translation>图样永不稳定，因此无法普查：有枪或播种机在不断增加物体。</translation>
    </message>
    <message>
        <source>Learning a rule needs at least two frames, each one generation after the last.</source>
        <translation>推断规则至少需要两帧，且每帧都比前一帧晚一代。</translation>
    </message>
    <message>
        <source>The frames are all empty, so they show nothing of a rule.</source>
        <translation>各帧均为空，看不出任何规则。</translation>
    </message>
    <message>
        <source>Give a pattern&apos;s file, or --soups, --resume or --merge.</source>
        <translation>请给出图样文件，或使用 --soups、--resume 或 --merge。</translation>
    </message>
    <message>
        <source>Give just one pattern. To join the shards of a search, add --merge.</source>
        <translation>只能给出一个图样。要合并搜索的分片，请加上 --merge。</translation>
    </message>
    <message>
        <source>A seed is for the duel, and must be below 2^64.</source>
        <translation>种子仅用于对决，且须小于 2^64。</translation>
    </message>
    <message>
        <source>Payoffs are for the dilemma. A duel&apos;s game pays 2 for a win and 1 for a draw.</source>
        <translation>收益仅用于囚徒困境。对决中每盘胜得 2 分，平得 1 分。</translation>
    </message>
    <message>
        <source>This arena&apos;s profiles are in another registry, such as Lens&apos;s, so none can be created here. Name one that you own, by its handle or as #NUMBER.</source>
        <translation>此竞技场的档案位于另一个注册表（如 Lens），因此无法在此创建。请用用户名或 #编号 指定一个你拥有的档案。</translation>
    </message>
    <message>
        <source>A profile cannot follow itself.</source>
        <translation>档案不能关注自己。</translation>
    </message>
    <message>
        <source>The challenge has no such match. A match is between two different strategies of its own.</source>
        <translation>挑战赛中没有这场对局。对局须在它的两个不同策略之间进行。</translation>
    </message>
    <message>
        <source>That match has not been played yet.</source>
        <translation>该对局尚未进行。</translation>
    </message>
    <message>
        <source>That match has already been played.</source>
        <translation>该对局已经进行过。</translation>
    </message>
    <message>
        <source>There was too little gas to give each strategy its due, so nothing was recorded.</source>
        <translation>Gas 不足以给每个策略应得的份额，因此未记录任何内容。</translation>
    </message>
    <message>
        <source>The strategy could not be deployed. Its constructor must take (uint256 ownerProfile, string name) and succeed, and its code must fit 24,576 bytes.</source>
        <translation>无法部署策略。其构造函数必须接受 (uint256 ownerProfile, string name) 并执行成功，且代码不得超过 24,576 字节。</translation>
    </message>
    <message>
        <source>That is only for the devnet or another local chain.</source>
        <translation>该操作仅适用于开发网或其他本地链。</translation>
    </message>
    <message>
        <source>The strategy was deployed, but not listed in the arena.</source>
        <translation>策略已部署，但未列入竞技场。</translation>
    </message>
    <message>
        <source>The development account works only on the devnet that Lifechain launches, since anyone can know its key. Use an account of your own here.</source>
        <translation>开发账户只能用于 Lifechain 启动的开发网，因为任何人都能知道它的私钥。请在此使用你自己的账户。</translation>
    </message>
    <message>
        <source>The node shows no sign of this transaction, and another from this account has taken its place. Before you send it again, check that the other did not do the same.</source>
        <translation>节点上没有这笔交易的踪迹，此账户的另一笔交易已取代了它。再次发送前，请确认那笔交易没有做同样的事。</translation>
    </message>
    <message>
        <source>The last steps of the total have been sent by another run, and are not mined yet.</source>
        <translation>总步数中的最后几步已由另一次运行发送，尚未上链。</translation>
    </message>
    <message>
        <source>It is too late: that transaction is no longer pending.</source>
        <translation>为时已晚：该交易已不再处于待处理状态。</translation>
    </message>
    <message>
        <source>Ganache cannot replace an account&apos;s first transaction: it would run both. Start its miner again.</source>
        <translation>Ganache 无法替换账户的第一笔交易：它会把两笔都执行。请重新启动它的矿工。</translation>
    </message>
    <message>
        <source>The run has ended, because it was confirmed for another account.</source>
        <translation>运行已结束，因为它是为另一个账户确认的。</translation>
    </message>
    <message>
        <source>Nobody has the key of the zero address, so coins sent there are lost.</source>
        <translation>没有人持有零地址的私钥，发往那里的币会丢失。</translation>
    </message>
    <message>
        <source>This node has no unlocked account with funds to give. Only a local development node, such as Ganache, has those.</source>
        <translation>此节点没有可提供资金的已解锁账户。只有 Ganache 之类的本地开发节点才有。</translation>
    </message>
    <message>
        <source>The contract reverted without giving a reason.</source>
        <translation>合约已回滚，未给出原因。</translation>
    </message>
    <message>
        <source>The board has changed since these edits were drawn, so it was not overwritten.</source>
        <translation>绘制这些编辑之后，棋盘已发生变化，因此未被覆盖。</translation>
    </message>
    <message>
        <source>The world has moved on since you began these edits, so nothing was sent. Look at the draft, and send again to overwrite the board with it.</source>
        <translation>你开始编辑后世界已继续演化，因此未发送任何内容。请查看草稿，再次发送即可用它覆盖棋盘。</translation>
    </message>
    <message>
        <source>A step must be at least one generation.</source>
        <translation>每次步进至少为一代。</translation>
    </message>
    <message>
        <source>This contract has only the original&apos;s three functions, so it counts no generations and has no history.</source>
        <translation>此合约只有原版的三个函数，因此不记录代数，也没有历史。</translation>
    </message>
    <message>
        <source>The time between rewards is a whole number of seconds, from 1 to 4294967295.</source>
        <translation>奖励间隔须为整数秒，范围是 1 至 4294967295。</translation>
    </message>
    <message>
        <source>The world could not pay, because this account refuses coins.</source>
        <translation>世界无法付款，因为此账户拒收币。</translation>
    </message>
    <message>
        <source>The pattern lay outside the world&apos;s grid, so it was moved to the centre.</source>
        <translation>图样位于世界的网格之外，已移到中央。</translation>
    </message>
    <message>
        <source>--dir names a devnet&apos;s folder, so it goes only with --network devnet.</source>
        <translation>--dir 指定的是开发网的文件夹，只能与 --network devnet 同用。</translation>
    </message>
    <message>
        <source>--keystore and --password-file go together: give both.</source>
        <translation>--keystore 和 --password-file 须同时给出。</translation>
    </message>
    <message>
        <source>There is no account to sign with. Give --keystore and --password-file, or create an account with “lifechain-cli wallet new”.</source>
        <translation>没有可用于签名的账户。请给出 --keystore 和 --password-file，或用“lifechain-cli wallet new”创建账户。</translation>
    </message>
    <message>
        <source>Nothing was sent: there is no terminal to confirm on. Add --yes to send without confirmation.</source>
        <translation>未发送任何内容：没有可供确认的终端。加上 --yes 可不经确认直接发送。</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>未发送任何内容。</translation>
    </message>
    <message>
        <source>Give either --account or --keystore, not both.</source>
        <translation>--account 和 --keystore 只能给出其一。</translation>
    </message>
    <message>
        <source>There is no terminal to ask for a password on. Give --password-file.</source>
        <translation>没有可询问密码的终端。请给出 --password-file。</translation>
    </message>
    <message>
        <source>A keystore goes to a file, not to the standard output.</source>
        <translation>密钥库须写入文件，不能写到标准输出。</translation>
    </message>
    <message>
        <source>The file that --rpc-file names cannot be read, or is too large for a URL.</source>
        <translation>--rpc-file 指定的文件无法读取，或对 URL 来说太大。</translation>
    </message>
    <message>
        <source>The key was kept. To delete it without being asked, add --yes.</source>
        <translation>私钥已保留。要不经询问直接删除，请加上 --yes。</translation>
    </message>
    <message>
        <source>This account has no pending transaction.</source>
        <translation>此账户没有待处理的交易。</translation>
    </message>
    <message>
        <source>Nothing new was sent, because an earlier transaction is still under way. See “wallet speed-up” and “wallet cancel”.</source>
        <translation>之前的交易仍在进行，因此未发送新内容。参见“wallet speed-up”和“wallet cancel”。</translation>
    </message>
    <message>
        <source>Fees have risen, and the rest could cost more than was confirmed.</source>
        <translation>手续费已上涨，剩余部分的花费可能超过已确认的金额。</translation>
    </message>
    <message>
        <source>Compiling Solidity needs Node.js 18 or later, which is not installed.</source>
        <translation>编译 Solidity 需要 Node.js 18 或更高版本，但尚未安装。</translation>
    </message>
    <message>
        <source>Compiling Solidity needs solc, which is not installed.</source>
        <translation>编译 Solidity 需要 solc，但尚未安装。</translation>
    </message>
    <message>
        <source>That is not Solidity source: it is not text.</source>
        <translation>这不是 Solidity 源代码：它不是文本。</translation>
    </message>
    <message>
        <source>The source holds no contract that can be deployed.</source>
        <translation>源代码中没有可部署的合约。</translation>
    </message>
    <message>
        <source>The two patterns are too large to be joined at that offset. Nothing was changed.</source>
        <translation>两个图样太大，无法按该偏移合并。未作任何更改。</translation>
    </message>
    <message>
        <source>The solid view cannot be an SVG drawing. Use PNG.</source>
        <translation>立体视图不能导出为 SVG 图形。请使用 PNG。</translation>
    </message>
    <message>
        <source>The dense engine runs only a bounded grid, such as B3/S23:T64,48, and this pattern is on the unbounded plane. Use the engine “auto”, “tiles” or “hashlife”.</source>
        <translation>dense 引擎只能运行有界网格，如 B3/S23:T64,48，而此图样位于无界平面。请使用“auto”、“tiles”或“hashlife”引擎。</translation>
    </message>
    <message>
        <source>The pattern has cells in states that its rule does not have.</source>
        <translation>图样中有细胞处于其规则所没有的状态。</translation>
    </message>
    <message>
        <source>The engines “dense”, “tiles” and “hashlife” run only patterns of the plane. Use “auto”.</source>
        <translation>“dense”、“tiles”和“hashlife”引擎只能运行平面图样。请使用“auto”。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>计算机内存不足。</translation>
    </message>
    <message>
        <source>It is empty: there is no pattern in it.</source>
        <translation>内容为空：其中没有图样。</translation>
    </message>
    <message>
        <source>It holds binary data, and a pattern is text. Text in UTF-16 needs a byte-order mark.</source>
        <translation>内容是二进制数据，而图样应为文本。UTF-16 文本需要字节顺序标记。</translation>
    </message>
    <message>
        <source>Its gzip data is cut short. Fetch or copy the file again.</source>
        <translation>gzip 数据不完整。请重新获取或复制该文件。</translation>
    </message>
    <message>
        <source>Its gzip data is damaged. Fetch or copy the file again.</source>
        <translation>gzip 数据已损坏。请重新获取或复制该文件。</translation>
    </message>
    <message>
        <source>It holds only comment lines, and no pattern.</source>
        <translation>其中只有注释行，没有图样。</translation>
    </message>
    <message>
        <source>As macrocell, the pattern would have too many nodes to be opened again.</source>
        <translation>存为 macrocell 时图样的节点过多，将无法再次打开。</translation>
    </message>
    <message>
        <source>The pattern has cell states that its rule lacks.</source>
        <translation>图样含有其规则所没有的细胞状态。</translation>
    </message>
    <message>
        <source>The pattern could not be written out.</source>
        <translation>无法写出图样。</translation>
    </message>
    <message>
        <source>Other bytes follow the gzip data, and were ignored.</source>
        <translation>gzip 数据之后还有其他字节，已忽略。</translation>
    </message>
    <message>
        <source>Only the first code block was read. The text around it was ignored.</source>
        <translation>只读取了第一个代码块，周围的文字已忽略。</translation>
    </message>
    <message>
        <source>The cells do not end in “!”, so the pattern may have been cut short.</source>
        <translation>细胞数据未以“!”结尾，图样可能不完整。</translation>
    </message>
    <message>
        <source>The file holds a timeline. Only its first frame was read.</source>
        <translation>文件含有时间线。只读取了第一帧。</translation>
    </message>
    <message>
        <source>That is not a Lifechain link, which starts with lifechain://.</source>
        <translation>这不是 Lifechain 链接，链接应以 lifechain:// 开头。</translation>
    </message>
    <message>
        <source>That link is cut short, or holds more than a link may. Copy it again.</source>
        <translation>该链接不完整，或含有多余内容。请重新复制。</translation>
    </message>
    <message>
        <source>An address in that link is damaged.</source>
        <translation>该链接中有地址已损坏。</translation>
    </message>
    <message>
        <source>Lens is getting too many requests just now.</source>
        <translation>Lens 目前收到的请求过多。</translation>
    </message>
    <message>
        <source>Lens gave an answer that makes no sense.</source>
        <translation>Lens 给出了无法理解的应答。</translation>
    </message>
    <message>
        <source>The node&apos;s URL is empty. Write one such as http://127.0.0.1:8545.</source>
        <translation>节点 URL 为空。请按 http://127.0.0.1:8545 的形式填写。</translation>
    </message>
    <message>
        <source>The node&apos;s URL is not valid. Write one such as http://127.0.0.1:8545.</source>
        <translation>节点 URL 无效。请按 http://127.0.0.1:8545 的形式填写。</translation>
    </message>
    <message>
        <source>The node&apos;s URL must begin with http:// or https://.</source>
        <translation>节点 URL 须以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
        <source>That is not an Infura API key. A key is usually 32 letters and digits, from Infura&apos;s dashboard.</source>
        <translation>这不是 Infura API 密钥。密钥通常是 32 个字母和数字，可在 Infura 控制台获取。</translation>
    </message>
    <message>
        <source>The local devnet needs Node.js 18 or later, which is not installed. Everything else works without it.</source>
        <translation>本地开发网需要 Node.js 18 或更高版本，但尚未安装。其他功能不受影响。</translation>
    </message>
    <message>
        <source>The local devnet needs Ganache, which is not installed.</source>
        <translation>本地开发网需要 Ganache，但尚未安装。</translation>
    </message>
    <message>
        <source>The local devnet is not running. Start it in the window, or with “lifechain-cli devnet”.</source>
        <translation>本地开发网未运行。请在窗口中启动，或使用“lifechain-cli devnet”。</translation>
    </message>
    <message>
        <source>The rule is empty. Write one such as B3/S23.</source>
        <translation>规则为空。请按 B3/S23 的形式填写。</translation>
    </message>
    <message>
        <source>It names no rule. Put a line such as “#R 3D4,5/5” above the cells.</source>
        <translation>其中未指定规则。请在细胞数据上方加一行，如“#R 3D4,5/5”。</translation>
    </message>
    <message>
        <source>The pattern is larger than its torus, so cells that meet round it became one.</source>
        <translation>图样比它的环面大，绕回后重叠的细胞已合为一个。</translation>
    </message>
    <message>
        <source>The address is empty. An address is 0x and 40 hex digits.</source>
        <translation>地址为空。地址由 0x 和 40 位十六进制数字组成。</translation>
    </message>
    <message>
        <source>The amount must be more than 0.</source>
        <translation>金额须大于 0。</translation>
    </message>
    <message>
        <source>The data is not valid RLP.</source>
        <translation>数据不是有效的 RLP。</translation>
    </message>
    <message>
        <source>The contract&apos;s answer does not have the expected form.</source>
        <translation>合约的应答不是预期的形式。</translation>
    </message>
    <message>
        <source>The private key is empty. A key is 64 hex digits.</source>
        <translation>私钥为空。私钥是 64 位十六进制数字。</translation>
    </message>
    <message>
        <source>That is not a private key: it is zero, or too large for Ethereum&apos;s curve.</source>
        <translation>这不是私钥：它为零，或超出了以太坊曲线的范围。</translation>
    </message>
    <message>
        <source>The recovery phrase fails its checksum, so a word is wrong or out of order.</source>
        <translation>助记词未通过校验，有单词错误或顺序不对。</translation>
    </message>
    <message>
        <source>That file is not a keystore: it is not valid JSON with a “crypto” section.</source>
        <translation>该文件不是密钥库：它不是含“crypto”部分的有效 JSON。</translation>
    </message>
    <message>
        <source>The keystore asks for far more memory or work than any wallet uses, so it was not opened.</source>
        <translation>密钥库要求的内存或计算量远超任何钱包，因此未打开。</translation>
    </message>
    <message>
        <source>The password is wrong for this keystore, or the keystore is damaged.</source>
        <translation>密码不正确，或密钥库已损坏。</translation>
    </message>
    <message>
        <source>The password is empty. A keystore needs one, or anyone with the file has the key.</source>
        <translation>密码为空。密钥库必须设密码，否则拿到文件的人就拿到了私钥。</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>两次输入的密码不一致。</translation>
    </message>
    <message>
        <source>There is no keychain to keep secrets in. Start one, such as GNOME Keyring or KWallet.</source>
        <translation>没有可保存机密的密钥环。请启动一个，如 GNOME Keyring 或 KWallet。</translation>
    </message>
    <message>
        <source>The keychain is locked. Unlock it and try again.</source>
        <translation>密钥环已锁定。请解锁后重试。</translation>
    </message>
    <message>
        <source>The keychain is locked, or has no such entry.</source>
        <translation>密钥环已锁定，或没有该条目。</translation>
    </message>
    <message>
        <source>The keychain did not give back what was just stored, so it cannot be relied on.</source>
        <translation>密钥环没有返回刚存入的内容，因此不可靠。</translation>
    </message>
    <message>
        <source>The keychain is locked, or holds no Infura API key. Unlock it, or enter a key in the wallet panel or with “lifechain-cli wallet infura”.</source>
        <translation>密钥环已锁定，或其中没有 Infura API 密钥。请解锁，或在钱包面板中或用“lifechain-cli wallet infura”输入密钥。</translation>
    </message>
    <message>
        <source>There is no account yet. Create or import one in the wallet panel, which needs a keychain. Only the local devnet works without one.</source>
        <translation>还没有账户。请在钱包面板中创建或导入，这需要密钥环。只有本地开发网可以不用。</translation>
    </message>
    <message>
        <source>The keychain still has the entry that it was asked to delete.</source>
        <translation>密钥环中仍留有要求删除的条目。</translation>
    </message>
    <message>
        <source>“watch” draws on a terminal, and the standard output is not one. “run” prints a pattern or saves a picture of it.</source>
        <translation>“watch”在终端上绘图，而标准输出不是终端。“run”可以输出图样或保存其图片。</translation>
    </message>
    <message>
        <source>“watch” takes keys from the terminal, and there is none to read from.</source>
        <translation>“watch”从终端读取按键，但没有可读取的终端。</translation>
    </message>
    <message>
        <source>The node at the devnet&apos;s address is not the devnet that Lifechain launched.</source>
        <translation>开发网地址上的节点不是 Lifechain 启动的开发网。</translation>
    </message>
    <message>
        <source>The node did not take the transaction, and it will not be sent again.</source>
        <translation>节点没有接受这笔交易，它不会被再次发送。</translation>
    </message>
    <message>
        <source>It waits behind an earlier transaction that the node does not hold. Resend that one, or cancel it.</source>
        <translation>它排在一笔节点上没有的较早交易之后。请重新发送或取消那笔交易。</translation>
    </message>
    <message>
        <source>An earlier transaction that seemed to be gone is with the node after all, so this one was not signed. Try again.</source>
        <translation>一笔看似已丢失的较早交易其实仍在节点上，因此本次交易没有签署。请重试。</translation>
    </message>
    <message>
        <source>The node would not take a transaction that was resent.</source>
        <translation>节点没有接受重新发送的交易。</translation>
    </message>
    <message>
        <source>Nothing more was sent. What this command sent before that stays.</source>
        <translation>未再发送任何内容。此命令之前发送的交易仍然有效。</translation>
    </message>
    <message>
        <source>To go on, give --spent with what the budget has spent so far, or --spent 0 to begin it afresh.</source>
        <translation>要继续，请用 --spent 指定预算至今的花费，或用 --spent 0 重新开始计算。</translation>
    </message>
    <message>
        <source>The connection ended during the jump. A transaction that had left is looked for at the next one, where the jump can be resumed.</source>
        <translation>跳跃途中连接中断。下次连接时会查找已发出的交易，届时可以继续跳跃。</translation>
    </message>
    <message>
        <source>Add funds to the account, or send less.</source>
        <translation>请向账户充值，或减少发送金额。</translation>
    </message>
    <message>
        <source>The fee is above this node&apos;s ceiling. Wait until gas is cheaper, or use another node.</source>
        <translation>手续费超过了此节点的上限。请等 Gas 降价，或改用其他节点。</translation>
    </message>
    <message>
        <source>The fee was too low for this node. Try again, which prices it anew. On the command line, --tip offers more.</source>
        <translation>手续费低于此节点的要求。请重试，届时会重新定价。在命令行中可用 --tip 提高出价。</translation>
    </message>
    <message>
        <source>Check that the node serves the network that you mean.</source>
        <translation>请检查该节点是否属于你要使用的网络。</translation>
    </message>
    <message>
        <source>Wait until pending transactions are mined, and try again.</source>
        <translation>请等待处理中的交易上链后再试。</translation>
    </message>
    <message>
        <source>Ask for less in one transaction, or use a node that allows more.</source>
        <translation>请减少单笔交易的工作量，或改用限制更宽的节点。</translation>
    </message>
    <message>
        <source>If that happens again, use another node.</source>
        <translation>如果再次出现，请改用其他节点。</translation>
    </message>
    <message>
        <source>It is cut short or damaged.</source>
        <translation>其内容不完整或已损坏。</translation>
    </message>
    <message>
        <source>A newer version of Lifechain wrote it. Recover it with that one.</source>
        <translation>它由更新版本的 Lifechain 写入。请用该版本恢复。</translation>
    </message>
    <message>
        <source>That is not a derivation path. Write one such as m/44&apos;/60&apos;/1&apos;/0/0, with numbers below 2^31.</source>
        <translation>这不是派生路径。请写成 m/44&apos;/60&apos;/1&apos;/0/0 这样的形式，各数须小于 2^31。</translation>
    </message>
    <message>
        <source>The same order is being carried out already. This one waits for it to end.</source>
        <translation>相同的操作正在执行，本次操作会等它结束。</translation>
    </message>
    <message>
        <source>The pattern would not fit on its grid that way. Nothing was changed.</source>
        <translation>那样图样将无法放入其网格。未作任何更改。</translation>
    </message>
    <message>
        <source>Waiting until the earlier transactions&apos; blocks are safe, since until then they could still cost more.</source>
        <translation>正在等待先前交易所在的区块变得安全，因为在此之前它们的费用仍可能增加。</translation>
    </message>
    <message>
        <source>The selection stops at the edge of the grid.</source>
        <translation>选区停在网格边缘。</translation>
    </message>
    <message>
        <source>Cells are edited in the slices.</source>
        <translation>请在切片视图中编辑细胞。</translation>
    </message>
    <message>
        <source>Only the whole pattern, or a selection that stays within one slice, can be flipped or turned.</source>
        <translation>只能翻转或旋转整个图样，或不超出单个切片的选区。</translation>
    </message>
    <message>
        <source>There are no cells to select.</source>
        <translation>没有可选择的细胞。</translation>
    </message>
    <message>
        <source>That pattern has no cells to paste.</source>
        <translation>该图样没有可粘贴的细胞。</translation>
    </message>
    <message>
        <source>These are gliders of the plane. The library has some for other dimensions.</source>
        <translation>这些是平面上的滑翔机。图样库中有其他维度的滑翔机。</translation>
    </message>
    <message>
        <source>Part of the selection lay on no slice, so it went back to where it last fitted.</source>
        <translation>选区有一部分不在任何切片上，因此已回到上次放得下的位置。</translation>
    </message>
    <message>
        <source>There is no room for a glider in view.</source>
        <translation>视野内没有放置滑翔机的空间。</translation>
    </message>
    <message>
        <source>There is no room for another shape in view.</source>
        <translation>视野内没有再放置形状的空间。</translation>
    </message>
    <message>
        <source>The file has bytes that are not UTF-8. They show as � in its comments.</source>
        <translation>文件中有不是 UTF-8 的字节，它们在注释中显示为 �。</translation>
    </message>
    <message>
        <source>The pattern is too large to analyse: it has {count} cells, and the limit is {limit}.</source>
        <translation>图样太大，无法分析：它有 {count} 个细胞，上限为 {limit}。</translation>
    </message>
    <message>
        <source>The pattern is too large to analyse: its cells must lie within {limit} cells of each other.</source>
        <translation>图样太大，无法分析：细胞之间的距离不得超过 {limit} 格。</translation>
    </message>
    <message>
        <source>The census is unknown after {count} generations: the pattern has not settled by then.</source>
        <translation>{count} 代之后仍无法得出普查结果：图样到那时还未稳定。</translation>
    </message>
    <message>
        <source>Soups are searched on the unbounded plane, and {rule} has a bounded grid.</source>
        <translation>搜汤在无界平面上进行，而 {rule} 的网格是有界的。</translation>
    </message>
    <message>
        <source>The search was given up, because {rule} is explosive: {count} of its first {total} soups did not settle.</source>
        <translation>已放弃搜索，因为 {rule} 是爆炸性规则：前 {total} 份汤中有 {count} 份未稳定。</translation>
    </message>
    <message>
        <source>The search is too large: it can have at most {limit} soups.</source>
        <translation>搜索规模太大：最多只能有 {limit} 份汤。</translation>
    </message>
    <message>
        <source>“{text}” is not a shard. Write I/N, such as 3/8, with I at most N, and N from 1 to {limit}.</source>
        <translation>“{text}”不是分片。请写成 I/N，如 3/8，其中 I 不大于 N，N 为 1 至 {limit}。</translation>
    </message>
    <message>
        <source>Shard {index}/{total} is already in the merge, and would count twice.</source>
        <translation>分片 {index}/{total} 已在合并之列，会被重复计算。</translation>
    </message>
    <message>
        <source>It is from a different search: its rule is {rule}, not {otherRule}.</source>
        <translation>它来自另一次搜索：其规则是 {rule}，而不是 {otherRule}。</translation>
    </message>
    <message>
        <source>It is from a different search: its seed is “{text}”, not “{otherText}”.</source>
        <translation>它来自另一次搜索：其种子是“{text}”，而不是“{otherText}”。</translation>
    </message>
    <message>
        <source>It is from a different search: that has {count} soups in all, not {expected}.</source>
        <translation>它来自另一次搜索：那次共有 {count} 份汤，而不是 {expected} 份。</translation>
    </message>
    <message>
        <source>It is from a different search: that is cut into {count} shards, not {expected}.</source>
        <translation>它来自另一次搜索：那次分为 {count} 片，而不是 {expected} 片。</translation>
    </message>
    <message>
        <source>Frame {index} has cells that are neither dead nor alive. Only rules with two states are learnt.</source>
        <translation>第 {index} 帧含有非死非活的细胞。只能推断两状态规则。</translation>
    </message>
    <message>
        <source>Frame {index} has cells outside the grid {grid}.</source>
        <translation>第 {index} 帧有细胞位于网格 {grid} 之外。</translation>
    </message>
    <message>
        <source>Frame {index} does not have the same dimensions as the first.</source>
        <translation>第 {index} 帧的维数与第一帧不同。</translation>
    </message>
    <message>
        <source>The frames are not consecutive: frame {index} is generation {generation}, and the one before it is generation {otherGeneration}.</source>
        <translation>各帧不连续：第 {index} 帧是第 {generation} 代，而前一帧是第 {otherGeneration} 代。</translation>
    </message>
    <message>
        <source>The pattern is too large to search for a predecessor: the box would be {width}×{height} and {count} deep in time, and the limit is {limit} cells in all.</source>
        <translation>图样太大，无法寻找父代：范围将达 {width}×{height}，时间深度为 {count}，而上限是总共 {limit} 个细胞。</translation>
    </message>
    <message>
        <source>That is too many generations: the limit is {limit}.</source>
        <translation>代数太多：上限为 {limit}。</translation>
    </message>
    <message>
        <source>The font has no “{symbol}”. It has A to Z, the digits, and ! ? . , : &apos; - +</source>
        <translation>字体中没有“{symbol}”。可用字符为 A 至 Z、数字以及 ! ? . , : &apos; - +</translation>
    </message>
    <message>
        <source>The text needs {width}×{height} cells, which is too large for the grid {grid}.</source>
        <translation>文字需要 {width}×{height} 格，网格 {grid} 容纳不下。</translation>
    </message>
    <message>
        <source>“{path}” is not a whole soup search, as “census” saves with -o or prints with --json.</source>
        <translation>“{path}”不是完整的搜汤记录（即“census”用 -o 保存或用 --json 输出的内容）。</translation>
    </message>
    <message>
        <source>“{path}” is a soup search of version {version}, which needs a newer Lifechain.</source>
        <translation>“{path}”是版本 {version} 的搜汤记录，需要更新的 Lifechain。</translation>
    </message>
    <message>
        <source>The soup search “{path}” is damaged: “{name}” is missing or wrong.</source>
        <translation>搜汤记录“{path}”已损坏：“{name}”缺失或有误。</translation>
    </message>
    <message>
        <source>“{path}” cannot be merged.</source>
        <translation>无法合并“{path}”。</translation>
    </message>
    <message>
        <source>{option} does not go with {otherOption}.</source>
        <translation>{option} 不能与 {otherOption} 同用。</translation>
    </message>
    <message>
        <source>{option} needs {otherOption}.</source>
        <translation>{option} 需要 {otherOption}。</translation>
    </message>
    <message>
        <source>A search is saved as JSON, but “{path}” is a pattern&apos;s name. For one soup, use --soup.</source>
        <translation>搜索以 JSON 保存，但“{path}”是图样文件名。若只要一份汤，请用 --soup。</translation>
    </message>
    <message>
        <source>The contract at {contract} is not an arena.</source>
        <translation>位于 {contract} 的合约不是竞技场。</translation>
    </message>
    <message>
        <source>The contract at {contract} is not a challenge.</source>
        <translation>位于 {contract} 的合约不是挑战赛。</translation>
    </message>
    <message>
        <source>The contract at {contract} is of version {version}, and this Lifechain understands up to {limit}. Update it.</source>
        <translation>位于 {contract} 的合约版本为 {version}，而此 Lifechain 最高支持 {limit}。请更新。</translation>
    </message>
    <message>
        <source>The contract at {contract} gave an answer that makes no sense.</source>
        <translation>位于 {contract} 的合约给出了无法理解的应答。</translation>
    </message>
    <message>
        <source>The list of arenas in {path} is damaged or cannot be written. Mend it, or move it away.</source>
        <translation>{path} 中的竞技场列表已损坏或无法写入。请修复或移走该文件。</translation>
    </message>
    <message>
        <source>The list of arenas in {path} was written by a newer Lifechain, so it is left alone.</source>
        <translation>{path} 中的竞技场列表由更新的 Lifechain 写入，因此未作改动。</translation>
    </message>
    <message>
        <source>The challenge {contract} belongs to another arena, {arena}.</source>
        <translation>挑战赛 {contract} 属于另一个竞技场 {arena}。</translation>
    </message>
    <message>
        <source>A name must have from 1 to {limit} bytes.</source>
        <translation>名称须为 1 至 {limit} 字节。</translation>
    </message>
    <message>
        <source>“{text}” is not a list of payoffs. Write four whole numbers R,S,T,P such as 3,0,5,1, each within ±2,147,483,647.</source>
        <translation>“{text}”不是收益列表。请写四个整数 R,S,T,P，如 3,0,5,1，每个都在 ±2,147,483,647 以内。</translation>
    </message>
    <message>
        <source>This game can have from 1 to {limit} turns, so that every match fits one transaction.</source>
        <translation>此游戏可设 1 至 {limit} 回合，以保证每场对局都能放进一笔交易。</translation>
    </message>
    <message>
        <source>With {count} turns, the gas for a move must be from {least} to {limit}, so that every match fits one transaction.</source>
        <translation>{count} 回合时，每步 Gas 须为 {least} 至 {limit}，以保证每场对局都能放进一笔交易。</translation>
    </message>
    <message>
        <source>A comment must have from 1 to {limit} bytes.</source>
        <translation>评论须为 1 至 {limit} 字节。</translation>
    </message>
    <message>
        <source>So long a match leaves {gas} gas for a move, and a strategy that reads the whole history may run out.</source>
        <translation>对局这么长，每步只剩 {gas} Gas，读取全部历史的策略可能会耗尽 Gas。</translation>
    </message>
    <message>
        <source>“{text}” cannot be a handle. Use 1 to {limit} of the letters a–z, the digits, “-” and “_”.</source>
        <translation>“{text}”不能用作用户名。请使用 1 至 {limit} 个字符，限字母 a–z、数字、“-”和“_”。</translation>
    </message>
    <message>
        <source>The handle “{name}” belongs to {account}.</source>
        <translation>用户名“{name}”属于 {account}。</translation>
    </message>
    <message>
        <source>There is no profile “{name}”.</source>
        <translation>没有档案“{name}”。</translation>
    </message>
    <message>
        <source>There is no profile number {id}.</source>
        <translation>没有编号为 {id} 的档案。</translation>
    </message>
    <message>
        <source>Only the owner of profile number {id} may do that, and its owner is {account}.</source>
        <translation>只有 {id} 号档案的所有者可以这样做，其所有者是 {account}。</translation>
    </message>
    <message>
        <source>There is no built-in strategy “{name}”. There are: {choices}.</source>
        <translation>没有内置策略“{name}”。现有：{choices}。</translation>
    </message>
    <message>
        <source>{contract} is not a strategy: it is a challenge, has no code, or does not name its owner&apos;s profile.</source>
        <translation>{contract} 不是策略：它是挑战赛、没有代码，或未指明其所有者的档案。</translation>
    </message>
    <message>
        <source>The strategy {contract} plays another game than this challenge&apos;s.</source>
        <translation>策略 {contract} 所玩的游戏与此挑战赛不同。</translation>
    </message>
    <message>
        <source>The strategy {contract} asked to be registered, but nothing shows that its owner agreed.</source>
        <translation>策略 {contract} 请求报名，但无法证明其所有者已同意。</translation>
    </message>
    <message>
        <source>The strategy {contract} is already listed in the arena.</source>
        <translation>策略 {contract} 已列入竞技场。</translation>
    </message>
    <message>
        <source>The strategy {contract} is already registered for this challenge.</source>
        <translation>策略 {contract} 已报名此挑战赛。</translation>
    </message>
    <message>
        <source>The strategy {contract} is not registered for this challenge.</source>
        <translation>策略 {contract} 未报名此挑战赛。</translation>
    </message>
    <message>
        <source>The challenge is full: it has {limit} strategies.</source>
        <translation>挑战赛已满：已有 {limit} 个策略。</translation>
    </message>
    <message>
        <source>{name}, the last contract of the source, is not a strategy. Derive it from Bot or DuelBot.</source>
        <translation>源代码中的最后一个合约 {name} 不是策略。请让它继承 Bot 或 DuelBot。</translation>
    </message>
    <message>
        <source>{name} is written for another game than the one that is chosen.</source>
        <translation>{name} 是为另一种游戏编写的，与所选游戏不符。</translation>
    </message>
    <message>
        <source>Only {count} of {total} matches were played. Run the same command again for the rest.</source>
        <translation>{total} 场对局中只进行了 {count} 场。再次运行同一命令可完成其余对局。</translation>
    </message>
    <message>
        <source>The budget has {funds} left, and the next transaction may cost {cost}.</source>
        <translation>预算还剩 {funds}，而下一笔交易可能花费 {cost}。</translation>
    </message>
    <message>
        <source>{count} matches between other people&apos;s strategies are left to them, since a stranger&apos;s strategy can burn gas. --all plays those too.</source>
        <translation>他人策略之间的 {count} 场对局留给他们自己进行，因为陌生人的策略可能烧掉 Gas。用 --all 可一并进行。</translation>
    </message>
    <message>
        <source>The source is longer than {limitKiB} KiB.</source>
        <translation>源代码超过 {limitKiB} KiB。</translation>
    </message>
    <message>
        <source>The Solidity compiler ended unexpectedly: {reason}</source>
        <translation>Solidity 编译器意外退出：{reason}</translation>
    </message>
    <message>
        <source>The Solidity compiler had not finished after {seconds} s.</source>
        <translation>Solidity 编译器在 {seconds} 秒后仍未完成。</translation>
    </message>
    <message>
        <source>The source does not compile: {reason}</source>
        <translation>源代码编译未通过：{reason}</translation>
    </message>
    <message>
        <source>The source does not compile. Line {line}, column {position}: {reason}</source>
        <translation>源代码编译未通过。第 {line} 行第 {position} 列：{reason}</translation>
    </message>
    <message>
        <source>That link is of version {text}, from a newer Lifechain. Update Lifechain to open it.</source>
        <translation>该链接的版本为 {text}，来自更新的 Lifechain。请更新 Lifechain 后再打开。</translation>
    </message>
    <message>
        <source>That link is for {name}, and you are connected to {otherName}. It opens once you connect there.</source>
        <translation>该链接属于 {name}，而你连接的是 {otherName}。连接到那里后即会打开。</translation>
    </message>
    <message>
        <source>Lens could not be reached at {host}.</source>
        <translation>无法通过 {host} 访问 Lens。</translation>
    </message>
    <message>
        <source>Lens is not available just now (HTTP {status}).</source>
        <translation>Lens 目前不可用（HTTP {status}）。</translation>
    </message>
    <message>
        <source>Lens refused the request: “{reason}”.</source>
        <translation>Lens 拒绝了请求：“{reason}”。</translation>
    </message>
    <message>
        <source>The node at {host} serves chain {id}, not chain {expected}.</source>
        <translation>位于 {host} 的节点服务于链 {id}，而不是链 {expected}。</translation>
    </message>
    <message>
        <source>The node at {host} was started afresh, and its earlier worlds and funds are gone. Connect again to use its new chain.</source>
        <translation>位于 {host} 的节点已重新初始化，之前的世界和资金都已消失。请重新连接以使用它的新链。</translation>
    </message>
    <message>
        <source>{name} uses real money, so nothing is signed there without a confirmation.</source>
        <translation>{name} 使用真实资金，未经确认不会在那里签署任何内容。</translation>
    </message>
    <message>
        <source>Chain {id} is not a local or test network that Lifechain knows, so it may use real money, and nothing is signed there without a confirmation.</source>
        <translation>链 {id} 不是 Lifechain 已知的本地网或测试网，可能使用真实资金，未经确认不会在那里签署任何内容。</translation>
    </message>
    <message>
        <source>The account {account} is empty: it has no {coin} to pay for gas. Send it some funds first.</source>
        <translation>账户 {account} 是空的：没有 {coin} 可支付 Gas。请先向它转入资金。</translation>
    </message>
    <message>
        <source>The account {account} has insufficient funds: it holds {funds} {coin}, and this may cost up to {cost} {coin}.</source>
        <translation>账户 {account} 余额不足：现有 {funds} {coin}，而此操作最多可能花费 {cost} {coin}。</translation>
    </message>
    <message>
        <source>This needs {gas} gas, and one transaction may use only {limit}.</source>
        <translation>此操作需要 {gas} Gas，而一笔交易最多只能使用 {limit}。</translation>
    </message>
    <message>
        <source>The transaction {hash} was mined but reverted, so it changed nothing.</source>
        <translation>交易 {hash} 已上链但被回滚，因此没有改变任何内容。</translation>
    </message>
    <message>
        <source>The transaction {hash} was sent, but is not mined after {seconds} s. It may still be. It is looked for when this account is next used, and can be sped up or cancelled.</source>
        <translation>交易 {hash} 已发送，但 {seconds} 秒后仍未上链。它仍可能上链。下次使用此账户时会查找它，也可以加速或取消。</translation>
    </message>
    <message>
        <source>The transaction {hash} may have been sent and may still be mined. It is looked for when this account is next used.</source>
        <translation>交易 {hash} 可能已经发送，并且仍可能上链。下次使用此账户时会查找它。</translation>
    </message>
    <message>
        <source>The transaction {hash} was mined, but the node gives no receipt that says how it ended. Look it up in a block explorer, or use another node. The account can be used as before.</source>
        <translation>交易 {hash} 已上链，但节点没有给出能说明其结果的收据。请在区块浏览器中查看，或改用其他节点。账户可以照常使用。</translation>
    </message>
    <message>
        <source>At {price} gwei for a unit of gas the fee could be {cost} {coin}, which is above the ceiling of {ceiling} {coin} for one transaction. Wait for lower fees or use another node. On the command line, --max-tx-fee sets another ceiling.</source>
        <translation>按每单位 Gas {price} gwei 计算，手续费可能达到 {cost} {coin}，超过单笔交易 {ceiling} {coin} 的上限。请等待手续费下降，或改用其他节点。在命令行中可用 --max-tx-fee 另设上限。</translation>
    </message>
    <message>
        <source>Gas costs {price} gwei, which is above the ceiling of {ceiling} gwei.</source>
        <translation>Gas 价格为 {price} gwei，高于 {ceiling} gwei 的上限。</translation>
    </message>
    <message>
        <source>The budget “{name}” is spent: it has {funds} {coin} left, and this may cost up to {cost} {coin}.</source>
        <translation>预算“{name}”已用完：还剩 {funds} {coin}，而此操作最多可能花费 {cost} {coin}。</translation>
    </message>
    <message>
        <source>Gas is too dear for the budget “{name}” just now: it has {funds} {coin} left, and this may cost up to {cost} {coin}.</source>
        <translation>目前 Gas 对预算“{name}”来说太贵：还剩 {funds} {coin}，而此操作最多可能花费 {cost} {coin}。</translation>
    </message>
    <message>
        <source>Gas is too dear for the account {account} just now: it holds {funds} {coin}, and this may cost up to {cost} {coin}.</source>
        <translation>目前 Gas 对账户 {account} 来说太贵：现有 {funds} {coin}，而此操作最多可能花费 {cost} {coin}。</translation>
    </message>
    <message>
        <source>The budget “{name}” has spent {cost} {coin} more than its limit. Either the limit was lowered, or the chain charged a fee that no signature caps.</source>
        <translation>预算“{name}”已超出限额 {cost} {coin}。可能是限额被调低，或者链收取了签名无法限制的费用。</translation>
    </message>
    <message>
        <source>It was cancelled, by the transaction {hash}.</source>
        <translation>已被交易 {hash} 取消。</translation>
    </message>
    <message>
        <source>The local chain was reset to an earlier block, and has lost {count} of this account&apos;s transactions. They are not sent again.</source>
        <translation>本地链已重置到较早的区块，丢失了此账户的 {count} 笔交易。这些交易不会重新发送。</translation>
    </message>
    <message>
        <source>The same payment was cut short earlier and has now been made, as {hash}, so nothing more was sent. To pay a second time, repeat it once more.</source>
        <translation>同一笔付款此前被中断，现已作为 {hash} 完成，因此未再发送。要再付一次，请再重复一遍。</translation>
    </message>
    <message>
        <source>The same command was cut short earlier, and what it had sent has now been mined, as {hash}, so nothing more was sent. To do it again in full, repeat it once more.</source>
        <translation>同一命令此前被中断，它发送的交易现已作为 {hash} 上链，因此未再发送。要完整地再执行一次，请再重复一遍。</translation>
    </message>
    <message>
        <source>The same deployment was cut short earlier, and has now made the contract {contract}, as {hash}, so nothing more was sent. To deploy a second one, repeat it once more.</source>
        <translation>同一次部署此前被中断，现已作为 {hash} 创建了合约 {contract}，因此未再发送。要再部署一个，请再重复一遍。</translation>
    </message>
    <message>
        <source>Only {count} of the {total} generations were stepped.</source>
        <translation>{total} 代中只步进了 {count} 代。</translation>
    </message>
    <message>
        <source>This chain does not have {count} of this account&apos;s transactions, which were probably made on a fork. They are not sent here.</source>
        <translation>此账户有 {count} 笔交易不在这条链上，它们很可能是在分叉上进行的，不会发送到这里。</translation>
    </message>
    <message>
        <source>The node does not hold the transaction {hash}. It is sent again only if you ask, with Resend or “wallet resume”. Otherwise a later transaction of this account takes its place.</source>
        <translation>节点上没有交易 {hash}。只有在你通过“重新发送”或“wallet resume”要求时才会再次发送，否则此账户之后的交易将取代它。</translation>
    </message>
    <message>
        <source>The node does not hold the transaction {hash}. It may have been meant for a fork, so it is never sent here. If you want it, repeat what made it, which takes its place.</source>
        <translation>节点上没有交易 {hash}。它可能是为某个分叉签署的，因此绝不会发送到这里。如果需要，请重复原来的操作，新交易将取代它。</translation>
    </message>
    <message>
        <source>Nothing was sent, because the same was signed earlier, as {hash}, and could still run as well. It waits behind a dropped transaction: resend or cancel that one first.</source>
        <translation>未发送任何内容：相同的交易此前已签署为 {hash}，仍可能一并执行。它排在一笔已丢弃的交易之后，请先重新发送或取消那笔交易。</translation>
    </message>
    <message>
        <source>This account has sent transactions that the journal does not hold, and that may be steps of this world. If the journal was lost, the budget “{name}” has spent more than it shows.</source>
        <translation>此账户发送过交易日志中没有的交易，它们可能是这个世界的步进。如果交易日志曾经丢失，预算“{name}”的实际花费会比显示的更多。</translation>
    </message>
    <message>
        <source>The contract reverted, saying “{reason}”.</source>
        <translation>合约已回滚，原因是“{reason}”。</translation>
    </message>
    <message>
        <source>The contract reverted with Solidity&apos;s panic code {text}.</source>
        <translation>合约已回滚，Solidity panic 代码为 {text}。</translation>
    </message>
    <message>
        <source>The contract reverted with an error of its own, {text}.</source>
        <translation>合约已回滚，抛出自定义错误 {text}。</translation>
    </message>
    <message>
        <source>{port} is not a port. Ports go up to 65535.</source>
        <translation>{port} 不是端口。端口最大为 65535。</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Write seconds, such as 60 or 0.5, up to a year.</source>
        <translation>“{text}”不是时间。请写秒数，如 60 或 0.5，最长一年。</translation>
    </message>
    <message>
        <source>“{text}” does not name a board. Give the 64 hex digits that “chain get” shows as its board.</source>
        <translation>“{text}”不是棋盘标识。请给出“chain get”显示的 64 位十六进制 board 值。</translation>
    </message>
    <message>
        <source>{account} has edited the board at generation {generation}, perhaps after you read it, so it was not overwritten. Name the board that you saw with --if-board.</source>
        <translation>{account} 在第 {generation} 代编辑过棋盘，可能是在你读取之后，因此未覆盖。请用 --if-board 指明你看到的棋盘。</translation>
    </message>
    <message>
        <source>The board was edited at generation {generation}, perhaps after you read it, and that edit will be overwritten. To be refused instead, name the board that you saw with --if-board.</source>
        <translation>棋盘在第 {generation} 代被编辑过，可能是在你读取之后，该编辑将被覆盖。若希望改为拒绝，请用 --if-board 指明你看到的棋盘。</translation>
    </message>
    <message>
        <source>The board may have been edited at generation {generation}: its history cannot be read. To be sure, name the board that you saw with --if-board.</source>
        <translation>棋盘可能在第 {generation} 代被编辑过：无法读取其历史。为稳妥起见，请用 --if-board 指明你看到的棋盘。</translation>
    </message>
    <message>
        <source>That is too large to turn or flip on hexagons: it must be less than 2^62 cells wide and high, and occupy at most {limit} squares of 32×32.</source>
        <translation>太大，无法在六边形网格上旋转或翻转：宽和高须小于 2^62 格，且最多占用 {limit} 个 32×32 方块。</translation>
    </message>
    <message>
        <source>The selection is too large to fill: it may have up to {limit} cells.</source>
        <translation>选区太大，无法填充：最多 {limit} 格。</translation>
    </message>
    <message>
        <source>“{text}” is not a density. Write a percentage from 0 to 100.</source>
        <translation>“{text}”不是密度。请写 0 至 100 的百分数。</translation>
    </message>
    <message>
        <source>“{text}” is not a seed. Write a whole number of up to 19 digits.</source>
        <translation>“{text}”不是种子。请写不超过 19 位的整数。</translation>
    </message>
    <message>
        <source>Selected cells that are off the grid until you move them back: {cells}.</source>
        <translation>移回之前位于网格之外的所选细胞：{cells}。</translation>
    </message>
    <message>
        <source>That pattern was made for {rule}, and here the rule is {otherRule}.</source>
        <translation>该图样是为 {rule} 设计的，而这里的规则是 {otherRule}。</translation>
    </message>
    <message>
        <source>That pattern is in {dimensions}D, and cannot be put into this one. Open it in a tab of its own.</source>
        <translation>该图样是 {dimensions} 维的，无法放入此图样。请在单独的标签页中打开。</translation>
    </message>
    <message>
        <source>A pattern in other dimensions can be pasted if it has at most {cells} cells.</source>
        <translation>其他维度的图样不超过 {cells} 个细胞时才能粘贴。</translation>
    </message>
    <message>
        <source>Cells beyond the edge of the grid were dropped: {cells}.</source>
        <translation>网格边界之外的细胞已丢弃：{cells}。</translation>
    </message>
    <message>
        <source>Cells in states that this rule lacks were dropped: {cells}.</source>
        <translation>处于此规则所没有的状态的细胞已丢弃：{cells}。</translation>
    </message>
    <message>
        <source>Cells that lay on no slice were dropped: {cells}.</source>
        <translation>不在任何切片上的细胞已丢弃：{cells}。</translation>
    </message>
    <message>
        <source>At that cell size, {width}×{height} cells make too large a picture: it may have {side} pixels a side, and {limit} million in all. Choose smaller cells, or leave their size open.</source>
        <translation>按该细胞大小，{width}×{height} 格生成的图片太大：每边最多 {side} 像素，总共最多 {limit} 百万像素。请选择更小的细胞，或不指定大小。</translation>
    </message>
    <message>
        <source>An SVG drawing may be {side} cells a side, with up to {limit} live ones. Use PNG for this pattern.</source>
        <translation>SVG 图形每边最多 {side} 格，活细胞最多 {limit} 个。此图样请使用 PNG。</translation>
    </message>
    <message>
        <source>That makes {count} frames, and a GIF may have {limit}. Shorten it, or leave more generations between frames.</source>
        <translation>这将产生 {count} 帧，而 GIF 最多 {limit} 帧。请缩短长度，或增加每帧之间的代数。</translation>
    </message>
    <message>
        <source>That makes {count} rows, and the most is {limit}. Shorten it, or leave more generations between rows.</source>
        <translation>这将产生 {count} 行，而上限是 {limit} 行。请缩短长度，或增加每行之间的代数。</translation>
    </message>
    <message>
        <source>“{text}” is not one of the first {dimensions} of the axes x, y, z, w, v and u, each named once, alone or with = and a coordinate.</source>
        <translation>“{text}”不是 x、y、z、w、v、u 中前 {dimensions} 个轴之一。每个轴只能写一次，可单独写，也可加上 = 和坐标。</translation>
    </message>
    <message>
        <source>The picture of a line has a row for each generation, and may have {limit}.</source>
        <translation>一维图样的图片每代占一行，最多 {limit} 行。</translation>
    </message>
    <message>
        <source>A GIF can show from 1 to {limit} frames a second.</source>
        <translation>GIF 每秒可显示 1 至 {limit} 帧。</translation>
    </message>
    <message>
        <source>The {name} engine runs only the unbounded plane, and this pattern is on a bounded grid. Use the engine “auto” or “dense”.</source>
        <translation>{name} 引擎只能运行无界平面，而此图样位于有界网格。请使用“auto”或“dense”引擎。</translation>
    </message>
    <message>
        <source>The cells are too far apart to run: they must lie within 2^{limitBits} cells of each other.</source>
        <translation>细胞相距太远，无法运行：彼此距离不得超过 2^{limitBits} 格。</translation>
    </message>
    <message>
        <source>The pattern is too large to run: it occupies more than {limit} squares of 32×32 cells.</source>
        <translation>图样太大，无法运行：它占用了超过 {limit} 个 32×32 的方块。</translation>
    </message>
    <message>
        <source>Running the pattern needs at least {neededMiB} MiB of memory, and the limit is {allowedMiB} MiB.</source>
        <translation>运行此图样至少需要 {neededMiB} MiB 内存，而上限为 {allowedMiB} MiB。</translation>
    </message>
    <message>
        <source>The pattern does not fit the memory limit of {allowedMiB} MiB.</source>
        <translation>图样超出了 {allowedMiB} MiB 的内存上限。</translation>
    </message>
    <message>
        <source>The run stopped at generation {generation}, because the pattern outgrew the memory limit of {allowedMiB} MiB.</source>
        <translation>运行在第 {generation} 代停止，因为图样增长到超出了 {allowedMiB} MiB 的内存上限。</translation>
    </message>
    <message>
        <source>The run stopped at generation {generation}, because a cell is {limit} from the origin, where space ends.</source>
        <translation>运行在第 {generation} 代停止，因为有细胞距原点 {limit}，已到空间尽头。</translation>
    </message>
    <message>
        <source>The edit was not made, because it would pass the memory limit of {allowedMiB} MiB.</source>
        <translation>未执行编辑，因为它会超出 {allowedMiB} MiB 的内存上限。</translation>
    </message>
    <message>
        <source>It is larger than the limit of {limitMiB} MiB.</source>
        <translation>内容超过了 {limitMiB} MiB 的上限。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit: {limitMiB} MiB, or {sizeMiB} MiB if that is over {ratio} times its packed size.</source>
        <translation>解压后超过上限：{limitMiB} MiB；若超过压缩大小的 {ratio} 倍，则上限为 {sizeMiB} MiB。</translation>
    </message>
    <message>
        <source>It is not a pattern: line {line} reads “{text}”, and no line is a header such as “x = 3, y = 3”. Lifechain reads RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell and apgcodes.</source>
        <translation>这不是图样：第 {line} 行是“{text}”，且没有“x = 3, y = 3”这样的文件头。Lifechain 可读取 RLE、plaintext、Life 1.05 和 1.06、macrocell、MCell 以及 apgcode。</translation>
    </message>
    <message>
        <source>It is in the {format} format. Lifechain reads RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell and apgcodes, plain or gzipped.</source>
        <translation>这是 {format} 格式。Lifechain 可读取 RLE、plaintext、Life 1.05 和 1.06、macrocell、MCell 以及 apgcode，gzip 压缩与否均可。</translation>
    </message>
    <message>
        <source>The header on line {line}, “{text}”, needs a width and a height, as in “x = 3, y = 3, rule = B3/S23”.</source>
        <translation>第 {line} 行的文件头“{text}”需要宽度和高度，如“x = 3, y = 3, rule = B3/S23”。</translation>
    </message>
    <message>
        <source>The rule on line {line} cannot be used.</source>
        <translation>第 {line} 行的规则无法使用。</translation>
    </message>
    <message>
        <source>Line {line} has “{text}”. Write whole numbers below 2^{limitBits}, as in “Pos=-5,7 Gen=120”.</source>
        <translation>第 {line} 行含有“{text}”。请写小于 2^{limitBits} 的整数，如“Pos=-5,7 Gen=120”。</translation>
    </message>
    <message>
        <source>Line {line} has “{symbol}” among the cells, where only counts, states such as b and o, $ and ! belong.</source>
        <translation>第 {line} 行的细胞数据中有“{symbol}”，那里只能有数量、b 和 o 等状态、$ 和 !。</translation>
    </message>
    <message>
        <source>Line {line} has the cell state “{symbol}”, but the rule has only {states} states.</source>
        <translation>第 {line} 行含有细胞状态“{symbol}”，但规则只有 {states} 种状态。</translation>
    </message>
    <message>
        <source>Line {line} has a run of length 0.</source>
        <translation>第 {line} 行有长度为 0 的游程。</translation>
    </message>
    <message>
        <source>A run on line {line} goes too far: a pattern must be less than 2^{limitBits} cells wide and high.</source>
        <translation>第 {line} 行的游程过长：图样的宽和高须小于 2^{limitBits} 格。</translation>
    </message>
    <message>
        <source>By line {line} the pattern has too many cells: the limit is {limit} occupied squares of 32×32, or fewer if they lie far apart.</source>
        <translation>到第 {line} 行时图样的细胞已过多：上限为 {limit} 个被占用的 32×32 方块，若相距很远则更少。</translation>
    </message>
    <message>
        <source>Line {line} has “{symbol}” in a row of cells, where only “.”, “O” and “*” belong.</source>
        <translation>第 {line} 行的细胞行中有“{symbol}”，那里只能有“.”、“O”和“*”。</translation>
    </message>
    <message>
        <source>Line {line} reads “{text}”. It needs two whole numbers, x and y, each less than 2^{limitBits} from 0.</source>
        <translation>第 {line} 行是“{text}”。它需要两个整数 x 和 y，绝对值均小于 2^{limitBits}。</translation>
    </message>
    <message>
        <source>Line {line}, “{text}”, is not a macrocell node. That is up to 8×8 cells in “.”, “*” and “$”, or a level and four numbers.</source>
        <translation>第 {line} 行“{text}”不是 macrocell 节点。节点应是用“.”、“*”和“$”写出的至多 8×8 格，或一个层级加四个数。</translation>
    </message>
    <message>
        <source>The node on line {line} refers to node {id}, which is itself or does not come before it.</source>
        <translation>第 {line} 行的节点引用了节点 {id}，而后者是它自身或不在它之前。</translation>
    </message>
    <message>
        <source>The node on line {line} has level {level}, so it cannot hold node {id}, which has level {otherLevel}.</source>
        <translation>第 {line} 行的节点层级为 {level}，不能包含层级为 {otherLevel} 的节点 {id}。</translation>
    </message>
    <message>
        <source>The node on line {line} is too deep: the limit is {limit} levels.</source>
        <translation>第 {line} 行的节点太深：上限为 {limit} 层。</translation>
    </message>
    <message>
        <source>By line {line} the tree has too many nodes: they would pass the limit of about 1 GiB in memory.</source>
        <translation>到第 {line} 行时树的节点已过多：会超出约 1 GiB 的内存上限。</translation>
    </message>
    <message>
        <source>Line {line} reads “{text}”, but a generation is a whole number from 0 and below 2^{limitBits}.</source>
        <translation>第 {line} 行是“{text}”，但代数须为不小于 0 且小于 2^{limitBits} 的整数。</translation>
    </message>
    <message>
        <source>The board on line {line}, “{text}”, needs a width and a height, as in “300x200”.</source>
        <translation>第 {line} 行的棋盘“{text}”需要宽度和高度，如“300x200”。</translation>
    </message>
    <message>
        <source>Line {line} has “{symbol}” among the cells, where only counts, “.”, states such as A, and $ belong.</source>
        <translation>第 {line} 行的细胞数据中有“{symbol}”，那里只能有数量、“.”、A 等状态和 $。</translation>
    </message>
    <message>
        <source>The apgcode has a stray “{symbol}”. After its first “_” come only digits and letters, and a y needs one after it.</source>
        <translation>apgcode 中有多余的“{symbol}”。第一个“_”之后只能是数字和字母，且 y 后面必须再跟一个。</translation>
    </message>
    <message>
        <source>The apgcode “{text}” is only a label, and holds no cells. Those that do start with xs, xp or xq.</source>
        <translation>apgcode“{text}”只是标签，不含细胞。含细胞的以 xs、xp 或 xq 开头。</translation>
    </message>
    <message>
        <source>The name “{path}” does not say which format to write. End it in one of {choices}, and add .gz to pack it.</source>
        <translation>文件名“{path}”未表明要写入的格式。请以 {choices} 之一结尾，加上 .gz 可压缩。</translation>
    </message>
    <message>
        <source>The pattern is too large to write row by row: it must be less than 2^{limitBits} cells wide and high, and occupy at most {limit} squares of 32×32. Save it as macrocell (.mc).</source>
        <translation>图样太大，无法逐行写出：宽和高须小于 2^{limitBits} 格，且最多占用 {limit} 个 32×32 方块。请保存为 macrocell (.mc)。</translation>
    </message>
    <message>
        <source>As {format}, the pattern could pass the limit of {limitMiB} MiB. Save it as RLE (.rle) or macrocell (.mc).</source>
        <translation>存为 {format} 时图样可能超过 {limitMiB} MiB 的上限。请保存为 RLE (.rle) 或 macrocell (.mc)。</translation>
    </message>
    <message>
        <source>The pattern&apos;s position and generation must be below 2^{limitBits} to be saved in this format.</source>
        <translation>要保存为此格式，图样的位置和代数须小于 2^{limitBits}。</translation>
    </message>
    <message>
        <source>The text above the header, from line {line}, was kept as a comment.</source>
        <translation>文件头之前自第 {line} 行起的文字已保留为注释。</translation>
    </message>
    <message>
        <source>There is no header line, so the rule was taken to be {rule}.</source>
        <translation>没有文件头，规则已按 {rule} 处理。</translation>
    </message>
    <message>
        <source>The header on line {line} has the unknown key “{name}”, which was ignored.</source>
        <translation>第 {line} 行的文件头含有未知的键“{name}”，已忽略。</translation>
    </message>
    <message>
        <source>From line {line}, the capitals B and O were read as dead and live cells.</source>
        <translation>自第 {line} 行起，大写的 B 和 O 已读作死细胞和活细胞。</translation>
    </message>
    <message>
        <source>From line {line}, highlighted cells such as “{symbol}” were read as live cells.</source>
        <translation>自第 {line} 行起，“{symbol}”等高亮细胞已读作活细胞。</translation>
    </message>
    <message>
        <source>The count before the “!” on line {line} counts nothing, and was ignored.</source>
        <translation>第 {line} 行“!”前的数量没有对象，已忽略。</translation>
    </message>
    <message>
        <source>Another pattern starts on line {line}. Only the first was read.</source>
        <translation>第 {line} 行开始是另一个图样。只读取了第一个。</translation>
    </message>
    <message>
        <source>The generation on line {line} is negative, so the pattern starts at generation {generation}.</source>
        <translation>第 {line} 行的代数为负，因此图样从第 {generation} 代开始。</translation>
    </message>
    <message>
        <source>Line {line} names another rule than the header does. The header&apos;s rule was used.</source>
        <translation>第 {line} 行的规则与文件头不同。已采用文件头的规则。</translation>
    </message>
    <message>
        <source>Comments past the first {limit} lines or {limitMiB} MiB were dropped.</source>
        <translation>超出前 {limit} 行或 {limitMiB} MiB 的注释已丢弃。</translation>
    </message>
    <message>
        <source>The pattern does not fit its {grid} grid. Cells dropped: {count}.</source>
        <translation>图样超出了它的 {grid} 网格。丢弃的细胞：{count}。</translation>
    </message>
    <message>
        <source>The pattern lay off the {grid} grid, and was moved to its centre.</source>
        <translation>图样位于 {grid} 网格之外，已移到中央。</translation>
    </message>
    <message>
        <source>The rule has only {states} states, so cells in higher ones became dead. Cells dropped: {count}.</source>
        <translation>规则只有 {states} 种状态，更高状态的细胞已变为死细胞。丢弃的细胞：{count}。</translation>
    </message>
    <message>
        <source>From line {line}, coloured cells were read as live cells.</source>
        <translation>自第 {line} 行起，彩色细胞已读作活细胞。</translation>
    </message>
    <message>
        <source>From line {line}, spaces in the picture were read as dead cells.</source>
        <translation>自第 {line} 行起，图中的空格已读作死细胞。</translation>
    </message>
    <message>
        <source>From line {line}, spaces between the cells were ignored.</source>
        <translation>自第 {line} 行起，细胞之间的空格已忽略。</translation>
    </message>
    <message>
        <source>Text without a “#” tag, from line {line}, was kept as a comment.</source>
        <translation>自第 {line} 行起不带“#”标记的文字已保留为注释。</translation>
    </message>
    <message>
        <source>The file may have been cut short: not every node is part of its last one. Nodes left out: {count}.</source>
        <translation>文件可能不完整：并非每个节点都属于最后一个节点。略去的节点：{count}。</translation>
    </message>
    <message>
        <source>An apgcode names no rule, so the rule was taken to be {rule}.</source>
        <translation>apgcode 不含规则，已按 {rule} 处理。</translation>
    </message>
    <message>
        <source>The apgcode promises {text} cells but has {count}, so it may have been cut short.</source>
        <translation>apgcode 声明有 {text} 个细胞，实际有 {count} 个，可能不完整。</translation>
    </message>
    <message>
        <source>A {format} file cannot hold dying cells. Cells left out: {count}.</source>
        <translation>{format} 文件无法保存垂死细胞。略去的细胞：{count}。</translation>
    </message>
    <message>
        <source>A {format} file cannot hold the rule {rule}, and opens as B3/S23.</source>
        <translation>{format} 文件无法保存规则 {rule}，打开时将使用 B3/S23。</translation>
    </message>
    <message>
        <source>A {format} file cannot hold the pattern&apos;s position, and opens with its corner at (0, 0).</source>
        <translation>{format} 文件无法保存图样的位置，打开时其角位于 (0, 0)。</translation>
    </message>
    <message>
        <source>A {format} file cannot hold generation {generation}, and opens at generation 0.</source>
        <translation>{format} 文件无法保存代数 {generation}，打开时为第 0 代。</translation>
    </message>
    <message>
        <source>A {format} file cannot hold the name, the author or the comments.</source>
        <translation>{format} 文件无法保存名称、作者和注释。</translation>
    </message>
    <message>
        <source>Golly cannot open a {format} file under this B0 rule, though Lifechain can. RLE opens in both.</source>
        <translation>Golly 无法打开此 B0 规则下的 {format} 文件，Lifechain 可以。RLE 则两者都能打开。</translation>
    </message>
    <message>
        <source>Line {line} has the wrong number of coordinates: {count}, where the rule needs {expected}.</source>
        <translation>第 {line} 行的坐标个数不对：有 {count} 个，而规则需要 {expected} 个。</translation>
    </message>
    <message>
        <source>On line {line}, “{text}” does not give a whole coordinate from −{limit} to {limit}.</source>
        <translation>第 {line} 行的“{text}”不是 −{limit} 至 {limit} 的整数坐标。</translation>
    </message>
    <message>
        <source>Line {line} names the rule “{rule}”, but RLE3 is for three dimensions only.</source>
        <translation>第 {line} 行指定了规则“{rule}”，但 RLE3 只用于三维。</translation>
    </message>
    <message>
        <source>By line {line} the pattern is too large: it has over {limit} runs of up to 64 cells.</source>
        <translation>到第 {line} 行时图样已过大：超过 {limit} 个游程（每个至多 64 格）。</translation>
    </message>
    <message>
        <source>The pattern is too large: a file of this size may have up to {limit} cells in long runs.</source>
        <translation>图样太大：这种大小的文件中，长游程最多可含 {limit} 个细胞。</translation>
    </message>
    <message>
        <source>Its cube has size={text}, and Lifechain would write size={side}.</source>
        <translation>它的立方体为 size={text}，而 Lifechain 会写入 size={side}。</translation>
    </message>
    <message>
        <source>{format} holds only patterns of the plane, and this one is in {dimensions}D. Use .lifn or, in 3D, .rle3.</source>
        <translation>{format} 只能保存平面图样，而此图样是 {dimensions} 维的。请使用 .lifn，三维也可用 .rle3。</translation>
    </message>
    <message>
        <source>{format} is for patterns in other dimensions. Give this one such a rule first, or use .rle.</source>
        <translation>{format} 用于其他维度的图样。请先为此图样指定这类规则，或使用 .rle。</translation>
    </message>
    <message>
        <source>RLE3 holds three dimensions, and this pattern has {dimensions}. Use .lifn.</source>
        <translation>RLE3 只能保存三维，而此图样有 {dimensions} 维。请使用 .lifn。</translation>
    </message>
    <message>
        <source>The pattern is too large for other dimensions, where a coordinate may be up to {limit}.</source>
        <translation>图样对其他维度来说太大，那里的坐标最大为 {limit}。</translation>
    </message>
    <message>
        <source>Cells that lay outside {dimensions}D were dropped: {count}.</source>
        <translation>{dimensions} 维之外的细胞已丢弃：{count}。</translation>
    </message>
    <message>
        <source>Dying cells, which other dimensions lack, were dropped: {count}.</source>
        <translation>其他维度没有垂死细胞，已丢弃：{count}。</translation>
    </message>
    <message>
        <source>There is no network called “{name}”. The public networks are: {choices}.</source>
        <translation>没有名为“{name}”的网络。公共网络有：{choices}。</translation>
    </message>
    <message>
        <source>The test network {name} has been shut down. Use {otherName} instead.</source>
        <translation>测试网 {name} 已关闭。请改用 {otherName}。</translation>
    </message>
    <message>
        <source>The URL for {host} may hold an API key or a password, which http:// would send unencrypted. Use https://, or a tunnel to this computer.</source>
        <translation>{host} 的 URL 可能含有 API 密钥或密码，而 http:// 会以明文发送。请使用 https://，或使用通往本机的隧道。</translation>
    </message>
    <message>
        <source>Cannot connect to the node at {host}: the connection was refused. Is the node running?</source>
        <translation>无法连接位于 {host} 的节点：连接被拒绝。节点在运行吗？</translation>
    </message>
    <message>
        <source>Cannot connect to the node at {host}: that host was not found. Check the URL and your network connection.</source>
        <translation>无法连接位于 {host} 的节点：找不到该主机。请检查 URL 和网络连接。</translation>
    </message>
    <message>
        <source>Cannot connect securely to the node at {host}: its certificate is not trusted, or it does not speak HTTPS.</source>
        <translation>无法安全连接位于 {host} 的节点：其证书不受信任，或它不支持 HTTPS。</translation>
    </message>
    <message>
        <source>The connection to the node at {host} failed before a reply arrived.</source>
        <translation>与位于 {host} 的节点的连接在收到应答前中断。</translation>
    </message>
    <message>
        <source>The node at {host} did not answer within {seconds} s.</source>
        <translation>位于 {host} 的节点在 {seconds} 秒内没有应答。</translation>
    </message>
    <message>
        <source>The node at {host} sent a reply of more than {limitMiB} MiB.</source>
        <translation>位于 {host} 的节点发来的应答超过 {limitMiB} MiB。</translation>
    </message>
    <message>
        <source>The node at {host} did not accept the API key or password (HTTP 401). Check it, and enter it again.</source>
        <translation>位于 {host} 的节点不接受该 API 密钥或密码（HTTP 401）。请检查后重新输入。</translation>
    </message>
    <message>
        <source>The quota for this API key at {host} is used up. Infura renews it at 00:00 UTC.</source>
        <translation>此 API 密钥在 {host} 的配额已用完。Infura 于 UTC 00:00 重置配额。</translation>
    </message>
    <message>
        <source>The node at {host} forbids this request (HTTP 403). Check the settings of the API key.</source>
        <translation>位于 {host} 的节点禁止此请求（HTTP 403）。请检查 API 密钥的设置。</translation>
    </message>
    <message>
        <source>The node at {host} is getting too many requests, and asks for a pause. Try again in {seconds} s.</source>
        <translation>位于 {host} 的节点收到的请求过多，要求暂停。请在 {seconds} 秒后重试。</translation>
    </message>
    <message>
        <source>The node at {host} is getting too many requests (HTTP 429). Wait a little and try again.</source>
        <translation>位于 {host} 的节点收到的请求过多（HTTP 429）。请稍候再试。</translation>
    </message>
    <message>
        <source>The server at {host} has a fault of its own (HTTP {status}). Try again later.</source>
        <translation>位于 {host} 的服务器出现内部错误（HTTP {status}）。请稍后再试。</translation>
    </message>
    <message>
        <source>The file {path} cannot be read, or holds no certificate in PEM form.</source>
        <translation>文件 {path} 无法读取，或不含 PEM 格式的证书。</translation>
    </message>
    <message>
        <source>The node at {host} lags behind the chain, and lacks a block that was asked for. Try again shortly.</source>
        <translation>位于 {host} 的节点落后于链，缺少所请求的区块。请稍后再试。</translation>
    </message>
    <message>
        <source>The node at {host} has discarded the old blocks that this needs. Use one that keeps them.</source>
        <translation>位于 {host} 的节点已丢弃所需的旧区块。请使用保留旧区块的节点。</translation>
    </message>
    <message>
        <source>The server at {host} answered with HTTP {status}, not as an Ethereum node. Check the URL.</source>
        <translation>位于 {host} 的服务器以 HTTP {status} 应答，不像以太坊节点。请检查 URL。</translation>
    </message>
    <message>
        <source>The server at {host} does not answer in JSON-RPC, as an Ethereum node would. Check the URL.</source>
        <translation>位于 {host} 的服务器没有像以太坊节点那样以 JSON-RPC 应答。请检查 URL。</translation>
    </message>
    <message>
        <source>The node at {host} gave an answer to {method} that makes no sense.</source>
        <translation>位于 {host} 的节点对 {method} 给出了无法理解的应答。</translation>
    </message>
    <message>
        <source>The node at {host} refused the request: “{reason}” (code {status}).</source>
        <translation>位于 {host} 的节点拒绝了请求：“{reason}”（代码 {status}）。</translation>
    </message>
    <message>
        <source>The node said: “{reason}”.</source>
        <translation>节点的回复：“{reason}”。</translation>
    </message>
    <message>
        <source>History has used its {limit} credits for today at {host}, and leaves the rest of the quota for sending. What it has read is kept. Go on after 00:00 UTC, or use a node of your own.</source>
        <translation>历史记录今天在 {host} 的 {limit} 点额度已用完，其余配额留作发送交易。已读取的内容会保留。请在 UTC 00:00 之后继续，或使用自己的节点。</translation>
    </message>
    <message>
        <source>Installing {name} needs npm, which is not installed.</source>
        <translation>安装 {name} 需要 npm，但尚未安装。</translation>
    </message>
    <message>
        <source>npm could not install {name}: {reason}</source>
        <translation>npm 无法安装 {name}：{reason}</translation>
    </message>
    <message>
        <source>Cannot write to the folder {path}: {reason}.</source>
        <translation>无法写入文件夹 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Another Lifechain is already running the devnet in {path}. Stop that one first.</source>
        <translation>另一个 Lifechain 正在运行 {path} 中的开发网。请先停止它。</translation>
    </message>
    <message>
        <source>The devnet in {path} was made by a newer Lifechain. Update Lifechain to use it.</source>
        <translation>{path} 中的开发网由更新的 Lifechain 创建。请更新 Lifechain 后再使用。</translation>
    </message>
    <message>
        <source>The devnet&apos;s file {path} is damaged or unreadable. Delete that file to go on with the same chain.</source>
        <translation>开发网的文件 {path} 已损坏或无法读取。删除该文件即可继续使用同一条链。</translation>
    </message>
    <message>
        <source>Cannot listen on port {port}: it is in use, or reserved. Choose another port.</source>
        <translation>无法监听端口 {port}：已被占用或保留。请选择其他端口。</translation>
    </message>
    <message>
        <source>The devnet ended unexpectedly ({reason}). Its chain is kept, so it can be started again.</source>
        <translation>开发网意外退出（{reason}）。它的链已保留，可以再次启动。</translation>
    </message>
    <message>
        <source>“{text}” is not a count. Write a whole number such as 1000, 1e6 or 2^20.</source>
        <translation>“{text}”不是有效的数量。请写整数，如 1000、1e6 或 2^20。</translation>
    </message>
    <message>
        <source>“{text}” is too large: a count must be below 2^{limitBits}.</source>
        <translation>“{text}”太大：数量须小于 2^{limitBits}。</translation>
    </message>
    <message>
        <source>This works only on patterns of the plane, and that one is in {dimensions}D.</source>
        <translation>此操作只适用于平面图样，而该图样是 {dimensions} 维的。</translation>
    </message>
    <message>
        <source>Lifechain met a fault of its own: {reason}</source>
        <translation>Lifechain 遇到内部错误：{reason}</translation>
    </message>
    <message>
        <source>There is no file “{path}”.</source>
        <translation>文件“{path}”不存在。</translation>
    </message>
    <message>
        <source>“{path}” is a folder, not a file.</source>
        <translation>“{path}”是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Cannot read “{path}”: {reason}.</source>
        <translation>无法读取“{path}”：{reason}。</translation>
    </message>
    <message>
        <source>Cannot read “{path}”.</source>
        <translation>无法读取“{path}”。</translation>
    </message>
    <message>
        <source>Cannot save “{path}”: {reason}.</source>
        <translation>无法保存“{path}”：{reason}。</translation>
    </message>
    <message>
        <source>Cannot save “{path}”: its folder does not exist.</source>
        <translation>无法保存“{path}”：所在文件夹不存在。</translation>
    </message>
    <message>
        <source>Cannot save “{path}”: it is a device or a pipe, not a file.</source>
        <translation>无法保存“{path}”：它是设备或管道，不是文件。</translation>
    </message>
    <message>
        <source>Cannot save “{path}”.</source>
        <translation>无法保存“{path}”。</translation>
    </message>
    <message>
        <source>Replacing “{path}” would lose some of what it holds.</source>
        <translation>替换“{path}”会丢失其中的部分内容。</translation>
    </message>
    <message>
        <source>“{path}” holds a name, an author or comments, and this pattern has none.</source>
        <translation>“{path}”含有名称、作者或注释，而此图样没有。</translation>
    </message>
    <message>
        <source>“{path}” changed while it was being read. Try again once it is complete.</source>
        <translation>“{path}”在读取过程中发生了变化。请等文件完整后重试。</translation>
    </message>
    <message>
        <source>“{path}” has changed on disk since this tab opened or exported it, and those changes would be lost.</source>
        <translation>自此标签页打开或导出“{path}”以来，它在磁盘上已被更改，这些更改将会丢失。</translation>
    </message>
    <message>
        <source>Cannot save “{path}”: it is a link to a name that begins with a byte-order mark.</source>
        <translation>无法保存“{path}”：它链接到一个以字节顺序标记开头的名称。</translation>
    </message>
    <message>
        <source>Cannot save “{path}”: it is a link to a name that is not UTF-8. Rename that file or folder.</source>
        <translation>无法保存“{path}”：它链接到的名称不是 UTF-8。请重命名该文件或文件夹。</translation>
    </message>
    <message>
        <source>Argument {index} begins with an invisible byte-order mark. If that is part of a file&apos;s name, put ./ before it.</source>
        <translation>第 {index} 个参数以不可见的字节顺序标记开头。如果它是文件名的一部分，请在前面加上 ./。</translation>
    </message>
    <message>
        <source>Argument {index} is not UTF-8. If it names a file, rename the file.</source>
        <translation>第 {index} 个参数不是 UTF-8。如果它是文件名，请重命名该文件。</translation>
    </message>
    <message>
        <source>TERM is “{name}”, which names no terminal that can draw. Set it to one such as xterm-256color.</source>
        <translation>TERM 为“{name}”，不是能绘图的终端。请设为 xterm-256color 之类。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has an unexpected “{symbol}” at character {position}. Write one such as B3/S23.</source>
        <translation>规则“{rule}”的第 {position} 个字符是意外的“{symbol}”。请按 B3/S23 的形式填写。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has a {symbol} at character {position}, but a cell has only {limit} neighbours.</source>
        <translation>规则“{rule}”的第 {position} 个字符是 {symbol}，但细胞只有 {limit} 个邻居。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has the letter “{symbol}” at character {position}, but {count} takes no letters.</source>
        <translation>规则“{rule}”的第 {position} 个字符是字母“{symbol}”，但 {count} 后面不能跟字母。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has the letter “{symbol}” at character {position}, but the letters for {count} neighbours are {choices}.</source>
        <translation>规则“{rule}”的第 {position} 个字符是字母“{symbol}”，但 {count} 个邻居可用的字母是 {choices}。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has a “{symbol}” at character {position} with no letters after it. It leaves arrangements out, as in B2-a/S12.</source>
        <translation>规则“{rule}”的第 {position} 个字符“{symbol}”后面没有字母。它用于排除某些排列，如 B2-a/S12。</translation>
    </message>
    <message>
        <source>The rule “{rule}” needs both a birth and a survival part, as in B3/S23. Either may be empty, as in B2/S.</source>
        <translation>规则“{rule}”须同时有诞生和存活两部分，如 B3/S23。任一部分都可为空，如 B2/S。</translation>
    </message>
    <message>
        <source>The rule “{rule}” gives a number of states at character {position} that is not from 2 to 256.</source>
        <translation>规则“{rule}”在第 {position} 个字符处给出的状态数不在 2 至 256 之间。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has B0, which a Generations rule cannot have.</source>
        <translation>规则“{rule}”含有 B0，而 Generations 规则不能有 B0。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has {count} characters after MAP. It needs 86, or 22 for a hexagonal rule, or 6 for a von Neumann one.</source>
        <translation>规则“{rule}”在 MAP 之后有 {count} 个字符。应为 86 个；六边形规则为 22 个，冯·诺依曼规则为 6 个。</translation>
    </message>
    <message>
        <source>The rule “{rule}” needs an even number from 0 to 254 at character {position}. An odd Wolfram rule would fill the whole plane.</source>
        <translation>规则“{rule}”在第 {position} 个字符处需要 0 至 254 的偶数。奇数的 Wolfram 规则会填满整个平面。</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” has an unexpected “{symbol}” at character {position}. Write P, T, K, C or S and a size, as in B3/S23:T64,48.</source>
        <translation>规则“{rule}”的网格部分在第 {position} 个字符处有意外的“{symbol}”。请写 P、T、K、C 或 S 加尺寸，如 B3/S23:T64,48。</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” is unfinished. Write P, T, K, C or S and a size, as in B3/S23:T64,48.</source>
        <translation>规则“{rule}”的网格部分不完整。请写 P、T、K、C 或 S 加尺寸，如 B3/S23:T64,48。</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” cannot have the shift at character {position}. A finite torus can shift one pair of edges, and a Klein bottle its twisted pair.</source>
        <translation>规则“{rule}”的网格不能有第 {position} 个字符处的错位。有限环面可以错开一对边，克莱因瓶可以错开其扭转的那一对。</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” cannot have the “{symbol}” at character {position}. It marks the one twisted pair of edges of a Klein bottle, as in K30*,20.</source>
        <translation>规则“{rule}”的网格不能有第 {position} 个字符处的“{symbol}”。它用来标记克莱因瓶唯一扭转的那对边，如 K30*,20。</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” has a size of 0 at character {position}, but only a plane or a torus can be endless.</source>
        <translation>规则“{rule}”的网格在第 {position} 个字符处的尺寸为 0，但只有平面和环面可以是无限的。</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” has a second size at character {position}, but a sphere is square. Write it as in S30.</source>
        <translation>规则“{rule}”的网格在第 {position} 个字符处有第二个尺寸，但球面是正方形的。请写成 S30 的形式。</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” is too large. The limits are {side} cells a side and {limit} in all.</source>
        <translation>规则“{rule}”的网格太大。上限为每边 {side} 格、总共 {limit} 格。</translation>
    </message>
    <message>
        <source>“{rule}” is not a rule for other dimensions. Write the dimensions, the counts for survival and those for birth, as in 3D4,5/5; or two numbers, as in 3D X=4 Y=5; or W30 for a line.</source>
        <translation>“{rule}”不是其他维度的规则。请依次写维数、存活所需和诞生所需的邻居数，如 3D4,5/5；或写两个数，如 3D X=4 Y=5；一维则写 W30。</translation>
    </message>
    <message>
        <source>The rule “{rule}” does not say how many dimensions it has. Begin it with them, as in 3D4,5/5.</source>
        <translation>规则“{rule}”未说明维数。请以维数开头，如 3D4,5/5。</translation>
    </message>
    <message>
        <source>The rule “{rule}” must have from 1 to {limit} dimensions.</source>
        <translation>规则“{rule}”的维数须为 1 至 {limit}。</translation>
    </message>
    <message>
        <source>In the rule “{rule}”, “{text}” is neither a count nor a rising range such as 5..7.</source>
        <translation>规则“{rule}”中的“{text}”既不是数量，也不是 5..7 这样的递增范围。</translation>
    </message>
    <message>
        <source>The rule “{rule}” counts {count} neighbours, but a cell has only {limit}.</source>
        <translation>规则“{rule}”用到了 {count} 个邻居，但细胞只有 {limit} 个。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has birth with no neighbours, which would fill all space. Survival is written first.</source>
        <translation>规则“{rule}”允许无邻居诞生，这会填满整个空间。存活部分应写在前面。</translation>
    </message>
    <message>
        <source>In the rule “{rule}”, “{text}” could be one count or several. Put commas between counts, as in B3/S2,3, or write survival first, as in 3D2,3/3.</source>
        <translation>规则“{rule}”中的“{text}”可能是一个数，也可能是几个。请用逗号分隔，如 B3/S2,3；或把存活写在前面，如 3D2,3/3。</translation>
    </message>
    <message>
        <source>The rule “{rule}” ends in {symbol}, which is no neighbourhood that Lifechain has in {dimensions} dimensions. F, E and C are the neighbours that differ on one, two and three axes.</source>
        <translation>规则“{rule}”以 {symbol} 结尾，而 Lifechain 在 {dimensions} 维中没有这种邻域。F、E、C 分别是在一个、两个、三个轴上不同的邻居。</translation>
    </message>
    <message>
        <source>“{rule}” is not an elementary rule. Those are W0 to W255.</source>
        <translation>“{rule}”不是初等规则。初等规则为 W0 至 W255。</translation>
    </message>
    <message>
        <source>Under the rule “{rule}” empty space comes alive, so it needs a ring. Add its length, as in :T100.</source>
        <translation>在规则“{rule}”下空白处会变活，因此需要圆环。请加上其长度，如 :T100。</translation>
    </message>
    <message>
        <source>The grid of the rule “{rule}” must be T and one length, or {dimensions} of them, each from 1 to {limit}.</source>
        <translation>规则“{rule}”的网格须写成 T 加一个或 {dimensions} 个长度，每个为 1 至 {limit}。</translation>
    </message>
    <message>
        <source>That is not an address: it has {count} hex digits, and an address has 40.</source>
        <translation>这不是地址：它有 {count} 位十六进制数字，而地址应有 40 位。</translation>
    </message>
    <message>
        <source>That is not an address: character {position} is not a hex digit. An address is 0x and 40 hex digits.</source>
        <translation>这不是地址：第 {position} 个字符不是十六进制数字。地址由 0x 和 40 位十六进制数字组成。</translation>
    </message>
    <message>
        <source>The address {text} fails its checksum, so it probably has a typing mistake.</source>
        <translation>地址 {text} 未通过校验，可能有输入错误。</translation>
    </message>
    <message>
        <source>“{text}” is not an amount. Write one such as 0.05 or 0,05, with no digit groups.</source>
        <translation>“{text}”不是金额。请写成 0.05 或 0,05 的形式，不要使用千位分隔符。</translation>
    </message>
    <message>
        <source>The amount “{text}” has more than {limit} decimals.</source>
        <translation>金额“{text}”的小数超过 {limit} 位。</translation>
    </message>
    <message>
        <source>The amount “{text}” is ambiguous. Write “{asThousands}” if it has thousands, or “{asDecimals}” if it has decimals.</source>
        <translation>金额“{text}”有歧义。若指千位，请写“{asThousands}”；若指小数，请写“{asDecimals}”。</translation>
    </message>
    <message>
        <source>“{name}” is not a list of Solidity types.</source>
        <translation>“{name}”不是 Solidity 类型列表。</translation>
    </message>
    <message>
        <source>A value does not fit the Solidity type {name}.</source>
        <translation>有值不符合 Solidity 类型 {name}。</translation>
    </message>
    <message>
        <source>That is not a private key: it has {count} hex digits, and a key has 64.</source>
        <translation>这不是私钥：它有 {count} 位十六进制数字，而私钥应有 64 位。</translation>
    </message>
    <message>
        <source>That is not a private key: character {position} is not a hex digit. A key is 64 hex digits.</source>
        <translation>这不是私钥：第 {position} 个字符不是十六进制数字。私钥是 64 位十六进制数字。</translation>
    </message>
    <message>
        <source>That is not a recovery phrase: it has {count} words, and a phrase has 12, 15, 18, 21 or 24.</source>
        <translation>这不是助记词：它有 {count} 个单词，而助记词应有 12、15、18、21 或 24 个。</translation>
    </message>
    <message>
        <source>Word {position} of the recovery phrase is not in BIP-39&apos;s English list. Check its spelling.</source>
        <translation>助记词的第 {position} 个单词不在 BIP-39 英文词表中。请检查拼写。</translation>
    </message>
    <message>
        <source>Cannot read the keystore {path}: {reason}.</source>
        <translation>无法读取密钥库 {path}：{reason}。</translation>
    </message>
    <message>
        <source>{path} is not a keystore: it is larger than {limitKiB} KiB.</source>
        <translation>{path} 不是密钥库：它超过了 {limitKiB} KiB。</translation>
    </message>
    <message>
        <source>Cannot read the password file: {reason}.</source>
        <translation>无法读取密码文件：{reason}。</translation>
    </message>
    <message>
        <source>The password file is larger than {limitKiB} KiB. It should hold one line, the password.</source>
        <translation>密码文件超过了 {limitKiB} KiB。它应当只有一行，即密码。</translation>
    </message>
    <message>
        <source>The keystore has version {version}, and Lifechain reads only version 3.</source>
        <translation>密钥库版本为 {version}，而 Lifechain 只能读取版本 3。</translation>
    </message>
    <message>
        <source>The keystore is damaged: its “{name}” is missing or malformed.</source>
        <translation>密钥库已损坏：其“{name}”缺失或格式错误。</translation>
    </message>
    <message>
        <source>The keystore uses “{name}”, which Lifechain does not support.</source>
        <translation>密钥库使用了 Lifechain 不支持的“{name}”。</translation>
    </message>
    <message>
        <source>The keystore is damaged: it names the account {account}, but holds the key of {otherAccount}.</source>
        <translation>密钥库已损坏：它标明的账户是 {account}，保存的却是 {otherAccount} 的私钥。</translation>
    </message>
    <message>
        <source>{path} exists already. It may hold another key, so it was not replaced.</source>
        <translation>{path} 已存在。它可能保存着另一个私钥，因此未被替换。</translation>
    </message>
    <message>
        <source>Cannot write the keystore {path}: {reason}.</source>
        <translation>无法写入密钥库 {path}：{reason}。</translation>
    </message>
    <message>
        <source>The keychain did not give the key of {account}. It is probably locked: unlock it and try again. If it is not, it has lost the key: import the account again from its phrase or a keystore.</source>
        <translation>密钥环没有给出 {account} 的私钥。它很可能已锁定：请解锁后重试。若未锁定，则私钥已丢失：请用助记词或密钥库重新导入账户。</translation>
    </message>
    <message>
        <source>The keychain&apos;s entry for {account} is not that account&apos;s key.</source>
        <translation>密钥环中 {account} 的条目不是该账户的私钥。</translation>
    </message>
    <message>
        <source>The wallet has no account {account}.</source>
        <translation>钱包中没有账户 {account}。</translation>
    </message>
    <message>
        <source>The list of accounts in {path} is damaged or unreadable. The keys in the keychain are untouched.</source>
        <translation>{path} 中的账户列表已损坏或无法读取。密钥环中的私钥未受影响。</translation>
    </message>
    <message>
        <source>The list of accounts in {path} was written by a newer Lifechain. Update Lifechain to use it.</source>
        <translation>{path} 中的账户列表由更新的 Lifechain 写入。请更新 Lifechain 后再使用。</translation>
    </message>
    <message>
        <source>Cannot write the list of accounts to {path}: {reason}.</source>
        <translation>无法将账户列表写入 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Cannot use the database {path}: {reason}.</source>
        <translation>无法使用数据库 {path}：{reason}。</translation>
    </message>
    <message>
        <source>The database {path} is damaged ({reason}), and was left as it is. It holds no key or world. To go on, wait until your transactions are mined and move it aside. Without the journal, a keeper asks before its budget starts afresh.</source>
        <translation>数据库 {path} 已损坏（{reason}），未作改动。其中不含私钥或世界。要继续使用，请等你的交易上链后把它移走。没有了交易日志，自动步进会先询问，再重新计算预算。</translation>
    </message>
    <message>
        <source>The database {path} was written by a newer Lifechain. Update Lifechain to use it.</source>
        <translation>数据库 {path} 由更新的 Lifechain 写入。请更新 Lifechain 后再使用。</translation>
    </message>
    <message>
        <source>There is no contract at {contract} on this network. Check the address and the network.</source>
        <translation>此网络的 {contract} 处没有合约。请检查地址和网络。</translation>
    </message>
    <message>
        <source>The contract at {contract} is not a Lifechain world.</source>
        <translation>位于 {contract} 的合约不是 Lifechain 世界。</translation>
    </message>
    <message>
        <source>The world at {contract} has version {version}, and this Lifechain knows worlds up to version {limit}. Update Lifechain to open it.</source>
        <translation>位于 {contract} 的世界版本为 {version}，而此 Lifechain 最高支持版本 {limit}。请更新 Lifechain 后再打开。</translation>
    </message>
    <message>
        <source>The world&apos;s board has changed since these edits were drawn, so it was not overwritten. It is now at generation {generation}.</source>
        <translation>绘制这些编辑之后，世界的棋盘已发生变化，因此未被覆盖。它现在处于第 {generation} 代。</translation>
    </message>
    <message>
        <source>{count} generations need too much gas for one transaction. Step at most {limit} at a time.</source>
        <translation>{count} 代所需的 Gas 超出了一笔交易的限度。每次最多步进 {limit} 代。</translation>
    </message>
    <message>
        <source>The pattern is {width}×{height} cells, too large for this world of {side}×{side}.</source>
        <translation>图样为 {width}×{height} 格，此 {side}×{side} 的世界容纳不下。</translation>
    </message>
    <message>
        <source>A world of size {side} cannot be deployed. Its side is 32, 64, 128 or 256.</source>
        <translation>无法部署大小为 {side} 的世界。边长须为 32、64、128 或 256。</translation>
    </message>
    <message>
        <source>A world with the rule {rule} cannot be deployed. The contract keeps one bit a cell and only counts its eight neighbours, so it runs B/S rules such as B36/S23.</source>
        <translation>无法部署规则为 {rule} 的世界。合约为每个细胞只存一位，且只统计八个邻居，因此只能运行 B36/S23 这样的 B/S 规则。</translation>
    </message>
    <message>
        <source>A world on the grid {grid} cannot be deployed. This one would be a torus of {side}×{side}.</source>
        <translation>无法部署网格为 {grid} 的世界。此世界将是 {side}×{side} 的环面。</translation>
    </message>
    <message>
        <source>A pattern under the rule {rule} cannot go in a world. The contract keeps one bit a cell and only counts its eight neighbours, so it takes patterns of B/S rules.</source>
        <translation>规则为 {rule} 的图样不能放入世界。合约为每个细胞只存一位，且只统计八个邻居，因此只接受 B/S 规则的图样。</translation>
    </message>
    <message>
        <source>{count} generations would take more than {transactions} transactions. Step at most {limit} at a time.</source>
        <translation>{count} 代需要超过 {transactions} 笔交易。每次最多步进 {limit} 代。</translation>
    </message>
    <message>
        <source>The events that the node gives do not lead to the board of generation {generation}. The node may lag or have dropped old events, or the contract is not what it claims to be.</source>
        <translation>节点提供的事件推导不出第 {generation} 代的棋盘。节点可能落后或已丢弃旧事件，也可能合约名不副实。</translation>
    </message>
    <message>
        <source>The local engine disputes {count} of this world&apos;s steps, first at generation {generation}.</source>
        <translation>本地引擎与此世界的 {count} 次步进不一致，首次出现在第 {generation} 代。</translation>
    </message>
    <message>
        <source>The contract at {contract} is of an older kind that cannot be endowed. Deploy a new world for that.</source>
        <translation>位于 {contract} 的合约属于旧版，无法注资。请为此部署新世界。</translation>
    </message>
    <message>
        <source>The code at {contract} answers like a world but is not Lifechain&apos;s contract, so nothing is sent to it: it could keep the coins.</source>
        <translation>位于 {contract} 的代码应答起来像世界，但不是 Lifechain 的合约，因此不会向它发送任何内容：它可能扣下这些币。</translation>
    </message>
    <message>
        <source>Only the world&apos;s owner, {account}, may set its reward or take from its fund.</source>
        <translation>只有世界的所有者 {account} 可以设置奖励或从基金中取款。</translation>
    </message>
    <message>
        <source>A step would earn {reward} just now, which is less than the least reward asked for.</source>
        <translation>目前步进一次可获得 {reward}，低于所要求的最低奖励。</translation>
    </message>
    <message>
        <source>The fund holds only {funds}.</source>
        <translation>基金中只有 {funds}。</translation>
    </message>
    <message>
        <source>There is no contract at {contract} any more: the local chain has been reset since that world was used.</source>
        <translation>{contract} 处已没有合约：上次使用该世界后，本地链已被重置。</translation>
    </message>
    <message>
        <source>Generation {generation} cannot be read: the world has only reached generation {otherGeneration}.</source>
        <translation>无法读取第 {generation} 代：世界才演化到第 {otherGeneration} 代。</translation>
    </message>
    <message>
        <source>{contract} is a world, which takes no plain payment. To add to its fund, use “lifechain-cli chain endow”, or Endow… in the window.</source>
        <translation>{contract} 是一个世界，不接受普通转账。要向其基金注资，请使用“lifechain-cli chain endow”或窗口中的“注资…”。</translation>
    </message>
    <message>
        <source>The reward of {reward} {coin} is more than the fund will hold, {funds} {coin}, so the first step takes all that there is.</source>
        <translation>奖励 {reward} {coin} 超过了基金将持有的 {funds} {coin}，因此第一次步进就会取走全部。</translation>
    </message>
    <message>
        <source>The pattern&apos;s rule is {rule}, but the world runs {otherRule}, so it will evolve differently.</source>
        <translation>图样的规则是 {rule}，而世界运行的是 {otherRule}，因此演化会有所不同。</translation>
    </message>
    <message>
        <source>This analysis needs a rule with two states, and {rule} has more.</source>
        <translation>此分析需要只有两种状态的规则，而 {rule} 的状态更多。</translation>
    </message>
    <message>
        <source>This analysis does not work under {rule}. It needs a rule of range 1 that is written with birth and survival, such as B3/S23.</source>
        <translation>此分析不适用于 {rule}。它需要范围为 1、以诞生和存活写出的规则，例如 B3/S23。</translation>
    </message>
    <message>
        <source>This analysis works on the live cells alone, and the pattern has walls that act on them. Erase the walls first.</source>
        <translation>此分析只针对活细胞，而图样中有会影响它们的墙。请先擦除这些墙。</translation>
    </message>
    <message>
        <source>The {name} engine does not run long-range rules. Use the engine “auto”.</source>
        <translation>{name} 引擎不能运行长程规则。请使用“auto”引擎。</translation>
    </message>
    <message>
        <source>Under the rule {name} empty space comes alive, so it needs a finite grid. Add one, as in {name}:T100,100.</source>
        <translation>在规则 {name} 下，空白处会活过来，因此它需要有限的网格。请加上一个，例如 {name}:T100,100。</translation>
    </message>
    <message>
        <source>Line {line} names the MCell family “{name}”. Lifechain does not run that one.</source>
        <translation>第 {line} 行指定了 MCell 规则族“{name}”。Lifechain 不能运行它。</translation>
    </message>
    <message>
        <source>The rule on line {line} is not written as MCell&apos;s family “{name}” needs.</source>
        <translation>第 {line} 行的规则不符合 MCell 规则族“{name}”的写法。</translation>
    </message>
    <message>
        <source>The rule on line {line} is of MCell&apos;s family “{name}”, and is no rule that Lifechain can translate. Add a #GOLLY line above it that names a rule file for it.</source>
        <translation>第 {line} 行的规则属于 MCell 规则族“{name}”，Lifechain 无法转换。请在它上方加一行 #GOLLY，指明对应的规则文件。</translation>
    </message>
    <message>
        <source>The new rule lacks some of the pattern&apos;s marks. The live cells were kept, and those marks dropped.</source>
        <translation>新规则没有图样中的某些标记。活细胞已保留，这些标记已丢弃。</translation>
    </message>
    <message>
        <source>The pattern had walls, which act on their neighbours. Without them it may run differently.</source>
        <translation>图样中原有会影响邻居的墙。没有它们，运行结果可能不同。</translation>
    </message>
    <message>
        <source>From line {line}, “{choices}” in the picture was read as live cells.</source>
        <translation>从第 {line} 行起，图中的“{choices}”被读作活细胞。</translation>
    </message>
    <message>
        <source>From line {line}, dblife&apos;s cursor moves and counts without a cell were ignored, as they are in Golly.</source>
        <translation>从第 {line} 行起，dblife 的光标移动和不带细胞的计数已被忽略，与 Golly 相同。</translation>
    </message>
    <message>
        <source>The rule on line {line} names a count twice. It was read as {rule}, which is how Golly reads it.</source>
        <translation>第 {line} 行的规则两次写到同一个数。已按 Golly 的读法读作 {rule}。</translation>
    </message>
    <message>
        <source>The table on line {line} extends HistoricalLife. As in Golly, it was read as LifeHistory, with states 3 and 5 exchanged and state 8 as 4.</source>
        <translation>第 {line} 行的规则表是 HistoricalLife 的扩展。与 Golly 相同，已读作 LifeHistory，其中状态 3 和 5 互换，状态 8 读作 4。</translation>
    </message>
    <message>
        <source>The rule on line {line} was ignored. As in Golly, the one above it, {rule}, was used.</source>
        <translation>第 {line} 行的规则已被忽略。与 Golly 相同，采用了它上方的 {rule}。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has “{symbol}” at character {position}, where it needs “{text}”. Write one such as R5,C0,M1,S34..58,B34..45,NM or R2,C0,S5-7,9,B6.</source>
        <translation>规则“{rule}”的第 {position} 个字符是“{symbol}”，此处应为“{text}”。请写成 R5,C0,M1,S34..58,B34..45,NM 或 R2,C0,S5-7,9,B6 这样的形式。</translation>
    </message>
    <message>
        <source>The rule “{rule}” ends where it needs “{text}”. Write one such as R5,C0,M1,S34..58,B34..45,NM or R2,C0,S5-7,9,B6.</source>
        <translation>规则“{rule}”在应有“{text}”处结束了。请写成 R5,C0,M1,S34..58,B34..45,NM 或 R2,C0,S5-7,9,B6 这样的形式。</translation>
    </message>
    <message>
        <source>The rule “{rule}” is longer than {limit} characters.</source>
        <translation>规则“{rule}”超过了 {limit} 个字符。</translation>
    </message>
    <message>
        <source>The rule “{rule}” gives a range at character {position} that is not from 1 to {limit}, the limit for its neighbourhood.</source>
        <translation>规则“{rule}”在第 {position} 个字符处给出的范围不在 1 到 {limit} 之间，这是其邻域的上限。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has “{symbol}” at character {position}, which is no neighbourhood. N takes one of the characters {choices}.</source>
        <translation>规则“{rule}”的第 {position} 个字符“{symbol}”不是邻域。N 之后应是 {choices} 中的一个字符。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has a count at character {position} that is above {limit}, the most that its neighbourhood can hold.</source>
        <translation>规则“{rule}”在第 {position} 个字符处的数目超过了 {limit}，这是其邻域所能容纳的最大值。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has counts at character {position} that run backwards. Write the smaller one first.</source>
        <translation>规则“{rule}”在第 {position} 个字符处的数目顺序颠倒。请先写较小的数。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has survival on 0 at character {position}, but a live cell counts itself in this rule. Start from 1.</source>
        <translation>规则“{rule}”在第 {position} 个字符处规定总和为 0 时存活，但此规则中活细胞会把自己算在内。请从 1 开始。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has {count} digits after N@. Its range needs {expected}, one for every four neighbours.</source>
        <translation>规则“{rule}”在 N@ 之后有 {count} 位数字。其范围需要 {expected} 位，每四个邻居一位。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has {count} digits after NW. Its range needs one or two for each of {expected} cells.</source>
        <translation>规则“{rule}”在 NW 之后有 {count} 位数字。其范围有 {expected} 个格子，每格需要一位或两位。</translation>
    </message>
    <message>
        <source>The rule “{rule}” gives weights for {count} states, but it has {expected}.</source>
        <translation>规则“{rule}”给出了 {count} 种状态的权重，但它有 {expected} 种状态。</translation>
    </message>
    <message>
        <source>Under the rule “{rule}”, the weight of state 0 brings empty space to life, so it needs a bounded grid. Add one, as in :T100,100.</source>
        <translation>在规则“{rule}”下，状态 0 的权重会让空白处活过来，因此它需要有界网格。请加上一个，例如 :T100,100。</translation>
    </message>
    <message>
        <source>The rule “{rule}” cannot run on that grid. A long-range rule takes only a plane or a torus without a shift, as in :P100,80 or :T100,80.</source>
        <translation>规则“{rule}”不能在该网格上运行。长程规则只能使用平面或无偏移的环面，例如 :P100,80 或 :T100,80。</translation>
    </message>
    <message>
        <source>The rule file “{path}” cannot be used.</source>
        <translation>无法使用规则文件“{path}”。</translation>
    </message>
    <message>
        <source>The rule “{name}” cannot be used.</source>
        <translation>无法使用规则“{name}”。</translation>
    </message>
    <message>
        <source>This is not a rule file, which begins with @RULE and the rule’s name.</source>
        <translation>这不是规则文件。规则文件以 @RULE 和规则名称开头。</translation>
    </message>
    <message>
        <source>This is a rule table or another rule file, not a pattern. Open a pattern that names the rule.</source>
        <translation>这是规则表或其他规则文件，不是图样。请打开一个使用该规则的图样。</translation>
    </message>
    <message>
        <source>“{name}” cannot be a rule’s name. Use up to 240 letters, digits, hyphens and underscores.</source>
        <translation>“{name}”不能作为规则名称。请使用不超过 240 个字母、数字、连字符和下划线。</translation>
    </message>
    <message>
        <source>A rule file may have at most {limitMiB} MiB.</source>
        <translation>规则文件最大为 {limitMiB} MiB。</translation>
    </message>
    <message>
        <source>Line {line} gives “{text}” as the number of states, which must be from 2 to 256.</source>
        <translation>第 {line} 行给出的状态数是“{text}”，它必须在 2 到 256 之间。</translation>
    </message>
    <message>
        <source>Line {line} names the neighbourhood “{text}”, which is not one of: {choices}.</source>
        <translation>第 {line} 行指定的邻域“{text}”不在以下之列：{choices}。</translation>
    </message>
    <message>
        <source>Line {line} names the symmetry “{text}”, but those of {name} are: {choices}.</source>
        <translation>第 {line} 行指定了对称性“{text}”，但 {name} 的对称性是：{choices}。</translation>
    </message>
    <message>
        <source>A line that sets {name} is needed before line {line}.</source>
        <translation>第 {line} 行之前需要有一行设定 {name}。</translation>
    </message>
    <message>
        <source>Line {line} changes {name}, which the lines above it have already used.</source>
        <translation>第 {line} 行更改了 {name}，而上面的行已经用到了它。</translation>
    </message>
    <message>
        <source>Line {line} declares a variable without any states.</source>
        <translation>第 {line} 行声明的变量没有任何状态。</translation>
    </message>
    <message>
        <source>By line {line} the table has more than {limit} variables, which is the limit.</source>
        <translation>到第 {line} 行，规则表的变量已超过 {limit} 个的上限。</translation>
    </message>
    <message>
        <source>Line {line} has “{text}”, which is neither a state nor a variable declared above it.</source>
        <translation>第 {line} 行的“{text}”既不是状态，也不是上面声明过的变量。</translation>
    </message>
    <message>
        <source>Line {line} has a set in braces. Declare it as a variable, on a line that starts with var.</source>
        <translation>第 {line} 行有一个花括号中的集合。请在以 var 开头的行中把它声明为变量。</translation>
    </message>
    <message>
        <source>Line {line} has the state {text}, but the rule has only {states}, counted from 0.</source>
        <translation>第 {line} 行有状态 {text}，但此规则只有 {states} 种状态，从 0 数起。</translation>
    </message>
    <message>
        <source>Line {line} has only {count} of the {expected} entries that a transition needs: the cell, its neighbours and the result.</source>
        <translation>一条转移需要 {expected} 项：细胞、它的邻居和结果。第 {line} 行只有 {count} 项。</translation>
    </message>
    <message>
        <source>Line {line} has the variable “{name}” as its result, but not among its cells, so it has no one value.</source>
        <translation>第 {line} 行以变量“{name}”为结果，但它不在该行的细胞之中，因此没有确定的值。</translation>
    </message>
    <message>
        <source>By line {line} the table stands for more than {limit} transitions, which is the limit. A variable that a line names twice repeats the line for each of its values.</source>
        <translation>到第 {line} 行，规则表代表的转移已超过 {limit} 条的上限。在一行中出现两次的变量会使该行按它的每个值重复一遍。</translation>
    </message>
    <message>
        <source>Its table tells too many cases apart: compiling it would pass the limit of {limitMiB} MiB, or the limit on the work.</source>
        <translation>它的规则表区分的情形太多：编译会超过 {limitMiB} MiB 的上限或工作量上限。</translation>
    </message>
    <message>
        <source>Line {line} gives “{text}” as the number of neighbours, which must be 4 or 8.</source>
        <translation>第 {line} 行给出的邻居数是“{text}”，它必须是 4 或 8。</translation>
    </message>
    <message>
        <source>Line {line} reads “{text}”, but a node of the tree is its level and one number for each state.</source>
        <translation>第 {line} 行是“{text}”，但树的一个节点应是它的层级加上每种状态一个数。</translation>
    </message>
    <message>
        <source>Line {line} refers to node {id}, which is not an earlier node one level down.</source>
        <translation>第 {line} 行引用了节点 {id}，但它不是之前出现的下一层节点。</translation>
    </message>
    <message>
        <source>The tree ends at line {line}. Its nodes number {count}, but num_nodes is {expected}.</source>
        <translation>树在第 {line} 行结束。它有 {count} 个节点，但 num_nodes 是 {expected}。</translation>
    </message>
    <message>
        <source>The tree ends at line {line} without its root, a node of level {level}.</source>
        <translation>树在第 {line} 行结束，却没有根，即层级为 {level} 的节点。</translation>
    </message>
    <message>
        <source>The rule’s icons cannot be read from line {line} on, which reads “{text}”.</source>
        <translation>从第 {line} 行起无法读取规则的图标，该行是“{text}”。</translation>
    </message>
    <message>
        <source>The rule’s icons that start at line {line} have fewer rows than they declare.</source>
        <translation>从第 {line} 行开始的规则图标，行数少于其声明的数目。</translation>
    </message>
    <message>
        <source>The rule’s @TURNS section, at line {line}, does not describe the turns and flips of a square. Its lines are like “turn 2 3 4 5” and “flip 3 5”.</source>
        <translation>规则中位于第 {line} 行的 @TURNS 部分没有正确描述正方形的旋转和翻转。它的行应形如“turn 2 3 4 5”和“flip 3 5”。</translation>
    </message>
    <message>
        <source>The rule file “{name}” was not found. Put it in “{path}”, or beside the pattern.</source>
        <translation>找不到规则文件“{name}”。请把它放在“{path}”中，或放在图样旁边。</translation>
    </message>
    <message>
        <source>The rule file “{name}” was not found.</source>
        <translation>找不到规则文件“{name}”。</translation>
    </message>
    <message>
        <source>“{path}” is not a folder, so it has no rule files.</source>
        <translation>“{path}”不是文件夹，因此其中没有规则文件。</translation>
    </message>
    <message>
        <source>You already have a different rule named “{name}”, in “{path}”.</source>
        <translation>你已有一条名为“{name}”的不同规则，位于“{path}”。</translation>
    </message>
    <message>
        <source>The file carries the rule “{name}”, which the pattern does not use. It is not kept.</source>
        <translation>文件附带了规则“{name}”，但图样没有用到它。它不会被保留。</translation>
    </message>
    <message>
        <source>{format} cannot carry the rule “{name}”, so the file will run only where that rule is installed. RLE can carry it.</source>
        <translation>{format} 无法附带规则“{name}”，因此该文件只能在装有此规则的地方运行。RLE 可以附带它。</translation>
    </message>
    <message>
        <source>Zip archives need the library libzip, which did not load: {reason}</source>
        <translation>Zip 压缩包需要 libzip 库，但它未能加载：{reason}</translation>
    </message>
    <message>
        <source>The zip archive is damaged or cut short: {reason}.</source>
        <translation>Zip 压缩包已损坏或不完整：{reason}。</translation>
    </message>
    <message>
        <source>“{name}” cannot be unpacked from the zip archive: {reason}.</source>
        <translation>无法从 Zip 压缩包中解压“{name}”：{reason}。</translation>
    </message>
    <message>
        <source>The zip archive lists more than {limit} files, which is the limit.</source>
        <translation>Zip 压缩包中的文件超过了 {limit} 个的上限。</translation>
    </message>
    <message>
        <source>With “{name}”, the zip archive unpacks to more than {limitMiB} MiB, which is the limit. Unpack it yourself, and open that file.</source>
        <translation>算上“{name}”，Zip 压缩包解压后超过了 {limitMiB} MiB 的上限。请自行解压，再打开该文件。</translation>
    </message>
    <message>
        <source>The zip archive holds no pattern.</source>
        <translation>Zip 压缩包中没有图样。</translation>
    </message>
    <message>
        <source>The zip archive holds no pattern, only the script “{name}”. Lifechain never runs a script from an archive.</source>
        <translation>Zip 压缩包中没有图样，只有脚本“{name}”。Lifechain 从不运行压缩包中的脚本。</translation>
    </message>
    <message>
        <source>The zip archive has no pattern named “{name}”. It has: {choices}.</source>
        <translation>Zip 压缩包中没有名为“{name}”的图样。其中有：{choices}。</translation>
    </message>
    <message>
        <source>It is not a zip archive, so it has no “{name}” in it.</source>
        <translation>它不是 Zip 压缩包，因此其中没有“{name}”。</translation>
    </message>
    <message>
        <source>“{name}” in the zip archive cannot be read.</source>
        <translation>无法读取 Zip 压缩包中的“{name}”。</translation>
    </message>
    <message>
        <source>The zip archive holds {count} patterns. This one is “{name}”.</source>
        <translation>Zip 压缩包中有 {count} 个图样。这个是“{name}”。</translation>
    </message>
    <message>
        <source>The zip archive’s script “{name}” was not run.</source>
        <translation>未运行 Zip 压缩包中的脚本“{name}”。</translation>
    </message>
    <message>
        <source>“{name}” in the zip archive is ignored, because its name leads out of the archive.</source>
        <translation>已忽略 Zip 压缩包中的“{name}”，因为它的名称指向压缩包之外。</translation>
    </message>
    <message>
        <source>“{rule}” is not a rule that Lifechain knows. Write a rule such as B3/S23, or a name such as HighLife or WireWorld.</source>
        <translation>Lifechain 不认识规则“{rule}”。请写 B3/S23 这样的规则，或 HighLife、WireWorld 这样的名称。</translation>
    </message>
    <message>
        <source>The rule “{rule}” cannot end in {name}. That can follow only a rule of two states and range 1 that is not a Wolfram rule and whose background does not flash.</source>
        <translation>规则“{rule}”不能以 {name} 结尾。它只能跟在有两种状态、范围为 1、不是 Wolfram 规则且背景不闪烁的规则之后。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has the letter “{symbol}” at character {position}. A von Neumann rule takes no letters.</source>
        <translation>规则“{rule}”的第 {position} 个字符是字母“{symbol}”。冯·诺伊曼规则不带字母。</translation>
    </message>
    <message>
        <source>History goes only with a rule such as Life: of birth and survival, of range 1, and whose background does not flash.</source>
        <translation>History 只能用于像 Life 这样的规则：以诞生和存活写出，范围为 1，且背景不闪烁。</translation>
    </message>
    <message>
        <source>A {format} file holds only dead and live cells, not the other states of this rule. Save it as RLE (.rle) or macrocell (.mc).</source>
        <translation>{format} 文件只能保存死细胞和活细胞，不能保存此规则的其他状态。请另存为 RLE（.rle）或 macrocell（.mc）。</translation>
    </message>
    <message>
        <source>Golly cannot open a {format} file under a long-range rule, though Lifechain can. RLE opens in both.</source>
        <translation>Golly 无法打开使用长程规则的 {format} 文件，但 Lifechain 可以。RLE 在两者中都能打开。</translation>
    </message>
    <message>
        <source>“{name}” already means a rule that needs no file. To run this table instead, give it another name.</source>
        <translation>“{name}”已经表示一条不需要文件的规则。要运行这张规则表，请给它另起一个名称。</translation>
    </message>
    <message>
        <source>“{path}” is not a script: its name must end in .lua or .py.</source>
        <translation>“{path}”不是脚本：其名称必须以 .lua 或 .py 结尾。</translation>
    </message>
    <message>
        <source>Python scripts need Python 3.10 or later, and python3 did not run: {reason}</source>
        <translation>Python 脚本需要 Python 3.10 或更高版本，而 python3 未能运行：{reason}</translation>
    </message>
    <message>
        <source>The script could not be started: {reason}</source>
        <translation>无法启动脚本：{reason}</translation>
    </message>
    <message>
        <source>The script was not run, because it cannot be kept from your files and the network here. That needs bubblewrap, which failed: {reason}</source>
        <translation>脚本未运行，因为在此无法将它与你的文件和网络隔离。这需要 bubblewrap，但它失败了：{reason}</translation>
    </message>
    <message>
        <source>The script crashed ({reason}). Its changes were not kept.</source>
        <translation>脚本崩溃了（{reason}）。它的更改未保留。</translation>
    </message>
    <message>
        <source>The script was ended, because it used too much memory. Its changes were not kept.</source>
        <translation>脚本因占用内存过多而被终止。它的更改未保留。</translation>
    </message>
    <message>
        <source>The script did not stop, and was ended. Its changes were not kept.</source>
        <translation>脚本没有停下，已被终止。它的更改未保留。</translation>
    </message>
    <message>
        <source>The script was ended, because it sent something that makes no sense.</source>
        <translation>脚本因发送了无法理解的内容而被终止。</translation>
    </message>
    <message>
        <source>The script failed: {text}</source>
        <translation>脚本失败：{text}</translation>
    </message>
    <message>
        <source>The script asks “{text}”, and there is no answer left. Give one with --answer.</source>
        <translation>脚本询问“{text}”，但已没有可用的回答。请用 --answer 提供一个。</translation>
    </message>
    <message>
        <source>“{text}” is not one of the answers that the script takes: {choices}.</source>
        <translation>“{text}”不是脚本接受的回答之一：{choices}。</translation>
    </message>
    <message>
        <source>“{text}” is not a selection on the grid. Write x, y, width and height, as in -5,-5,10,10.</source>
        <translation>“{text}”不是网格上的选区。请写出 x、y、宽和高，例如 -5,-5,10,10。</translation>
    </message>
    <message>
        <source>The script wanted to read “{path}”.</source>
        <translation>脚本想要读取“{path}”。</translation>
    </message>
    <message>
        <source>The script wanted to write “{path}”.</source>
        <translation>脚本想要写入“{path}”。</translation>
    </message>
    <message>
        <source>The script wanted to use the network, to reach “{text}”.</source>
        <translation>脚本想要通过网络访问“{text}”。</translation>
    </message>
    <message>
        <source>The script wanted to reach a service of this computer, such as the keyring or the display.</source>
        <translation>脚本想要访问本机的某项服务，例如密钥环或显示服务。</translation>
    </message>
    <message>
        <source>It is from a different search: its symmetry is {name}, not {otherName}.</source>
        <translation>它来自另一次搜索：其对称性是 {name}，而不是 {otherName}。</translation>
    </message>
    <message>
        <source>Rules are searched on the unbounded plane, and {rule} has a bounded grid.</source>
        <translation>规则搜索在无界平面上进行，而 {rule} 的网格是有界的。</translation>
    </message>
    <message>
        <source>The search is too large: it can try at most {limit} rules.</source>
        <translation>搜索规模太大：最多只能尝试 {limit} 条规则。</translation>
    </message>
    <message>
        <source>The first {count} generations leave no case of the rule open. Keep fewer of them, or take a smaller pattern.</source>
        <translation>最初 {count} 代已确定了规则的所有情形。请减少保持的代数，或换一个更小的图样。</translation>
    </message>
    <message>
        <source>“{text}” is not a symmetry. Choose one of: {choices}.</source>
        <translation>“{text}”不是一种对称性。可选：{choices}。</translation>
    </message>
    <message>
        <source>“{text}” is too few generations. Write 1 or more.</source>
        <translation>“{text}”代太少了。请输入 1 或更大的数。</translation>
    </message>
    <message>
        <source>“{text}” is not a place. Write x and y, as in 120, -45.</source>
        <translation>“{text}”不是位置。请输入 x 和 y，例如 120, -45。</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write a number of cells from 1 to {limit}.</source>
        <translation>“{text}”不是尺寸。请输入 1 到 {limit} 之间的细胞数。</translation>
    </message>
    <message>
        <source>That text is too large: it may be up to {limit} cells wide and high.</source>
        <translation>文字太大：宽和高最多为 {limit} 个细胞。</translation>
    </message>
    <message>
        <source>“{path}” cannot be read as a picture: {reason}</source>
        <translation>无法将“{path}”作为图片读取：{reason}</translation>
    </message>
    <message>
        <source>That works only in two dimensions.</source>
        <translation>这只适用于二维。</translation>
    </message>
    <message>
        <source>The paste would die out, so it stays as it is.</source>
        <translation>粘贴内容会消亡，因此保持不变。</translation>
    </message>
    <message>
        <source>Only still lifes, oscillators, spaceships and guns can be rewound. Undo takes back an advance.</source>
        <translation>只有静物、振荡器、飞船和枪可以回退。“撤销”可以取消一次推进。</translation>
    </message>
    <message>
        <source>The background of this rule flashes, so that takes an even number of generations.</source>
        <translation>此规则的背景会闪烁，因此代数必须是偶数。</translation>
    </message>
    <message>
        <source>The page could not be printed. Check the printer, or the file to print to.</source>
        <translation>无法打印该页。请检查打印机或要打印到的文件。</translation>
    </message>
    <message>
        <source>The rule on line {line} is not well formed. It was read as {rule}, which is how Golly reads it.</source>
        <translation>第 {line} 行的规则格式不规范。与 Golly 相同，它被读作 {rule}。</translation>
    </message>
    <message>
        <source>Line {line} has “{text}”, which means nothing there. As in Golly, such text was ignored.</source>
        <translation>第 {line} 行的“{text}”在此处没有意义。与 Golly 相同，这类文本已被忽略。</translation>
    </message>
    <message>
        <source>The header on line {line} lacks a width or a height. The cells were read without them.</source>
        <translation>第 {line} 行的文件头缺少宽度或高度。细胞已照常读入。</translation>
    </message>
    <message>
        <source>Line {line} names the MCell family “{name}”, but the file has no #RULE. As in Golly, the rule was taken to be Life.</source>
        <translation>第 {line} 行指定了 MCell 规则族“{name}”，但文件没有 #RULE。与 Golly 相同，规则按 Life 处理。</translation>
    </message>
    <message>
        <source>The contract at {contract} does not have the code of a Lifechain arena or challenge, so its results cannot be trusted.</source>
        <translation>位于 {contract} 的合约不是 Lifechain 竞技场或挑战赛的代码，因此其结果不可信。</translation>
    </message>
    <message>
        <source>The arena {contract} is of version 1, which cannot do that. Deploy a new arena for it.</source>
        <translation>竞技场 {contract} 是版本 1，无法做到这一点。请为此部署新的竞技场。</translation>
    </message>
    <message>
        <source>“{text}” is not a share of moves for noise. Write one from 0 to 0.5, such as 0.05 or 5%, in steps of 0.0001.</source>
        <translation>“{text}”不是有效的噪声比例。请写 0 到 0.5 之间的数，如 0.05 或 5%，步长为 0.0001。</translation>
    </message>
    <message>
        <source>Noise is for the dilemma.</source>
        <translation>噪声只用于囚徒困境。</translation>
    </message>
    <message>
        <source>“{text}” is not a length of time. Write one such as 90m, 12h or 14d, or “never”.</source>
        <translation>“{text}”不是时长。请写成 90m、12h、14d 或“never”。</translation>
    </message>
    <message>
        <source>The limit of entries for each profile can be at most {limit}, or 0 for none.</source>
        <translation>每个档案的报名上限至多为 {limit}，0 表示不限。</translation>
    </message>
    <message>
        <source>The challenge has closed, and takes no more entries.</source>
        <translation>挑战赛已截止，不再接受报名。</translation>
    </message>
    <message>
        <source>The challenge takes at most {limit} from each profile, and this profile has entered that many.</source>
        <translation>挑战赛对每个档案至多接受 {limit} 个报名，此档案已达上限。</translation>
    </message>
    <message>
        <source>The strategy {contract} has played a match, so it can no longer be excluded.</source>
        <translation>策略 {contract} 已进行过对局，不能再被排除。</translation>
    </message>
    <message>
        <source>An account that has code, such as a smart account, cannot play matches, because it could undo a result. Use another account: anyone may play them.</source>
        <translation>带有代码的账户（如智能账户）不能进行对局，因为它可能撤销结果。请换一个账户：任何人都可以进行这些对局。</translation>
    </message>
    <message>
        <source>The challenge has unplayed matches ({count}). Play them first, since evolution needs every pair&apos;s scores.</source>
        <translation>挑战赛还有未进行的对局（{count}）。请先完成它们，因为演化需要每一对的得分。</translation>
    </message>
    <message>
        <source>Evolution needs a challenge with at least two strategies.</source>
        <translation>演化需要至少有两个策略的挑战赛。</translation>
    </message>
    <message>
        <source>Sparring needs Anvil or a local chain, so that no stranger&apos;s node sees your code. Install Anvil, or start the devnet.</source>
        <translation>试战需要 Anvil 或本地链，以免陌生人的节点看到你的代码。请安装 Anvil 或启动开发网。</translation>
    </message>
    <message>
        <source>“{name}” was left out. It reads state that cannot be copied, and playing it on its own chain would show that node your code.</source>
        <translation>已跳过“{name}”。它读取的状态无法复制，而在它所在的链上对局会让那个节点看到你的代码。</translation>
    </message>
    <message>
        <source>{name} was compiled for a later EVM than Shanghai, so its moves fail on Ganache. Set evm_version to “shanghai”.</source>
        <translation>{name} 是为晚于 Shanghai 的 EVM 编译的，因此它的行动在 Ganache 上会失败。请将 evm_version 设为“shanghai”。</translation>
    </message>
    <message>
        <source>It reverted without a reason.</source>
        <translation>它回滚了，未给出原因。</translation>
    </message>
    <message>
        <source>It reverted, saying “{reason}”.</source>
        <translation>它回滚了，原因是“{reason}”。</translation>
    </message>
    <message>
        <source>It reverted with the error {name}.</source>
        <translation>它因错误 {name} 而回滚。</translation>
    </message>
    <message>
        <source>An assertion failed (panic {text}).</source>
        <translation>断言失败（panic {text}）。</translation>
    </message>
    <message>
        <source>Arithmetic overflow or underflow (panic {text}).</source>
        <translation>算术上溢或下溢（panic {text}）。</translation>
    </message>
    <message>
        <source>Division or modulo by zero (panic {text}).</source>
        <translation>除以零或对零取模（panic {text}）。</translation>
    </message>
    <message>
        <source>An index is out of bounds (panic {text}).</source>
        <translation>下标越界（panic {text}）。</translation>
    </message>
    <message>
        <source>Solidity stopped it (panic {text}).</source>
        <translation>Solidity 终止了它（panic {text}）。</translation>
    </message>
    <message>
        <source>It tried to write to state, which a move cannot do.</source>
        <translation>它试图写入状态，而行动不能这样做。</translation>
    </message>
    <message>
        <source>Its answer was not a legal move.</source>
        <translation>它的回答不是合法的行动。</translation>
    </message>
    <message>
        <source>That is not a Foundry artifact: it must be JSON with an “abi” and a “bytecode” in hex, as in out/Name.sol/Name.json.</source>
        <translation>这不是 Foundry 构建产物：它必须是含有“abi”和十六进制“bytecode”的 JSON，如 out/Name.sol/Name.json。</translation>
    </message>
    <message>
        <source>The artifact&apos;s bytecode is not that of the strategy which its ABI describes. Build it again.</source>
        <translation>构建产物的字节码与其 ABI 描述的策略不符。请重新构建。</translation>
    </message>
    <message>
        <source>The artifact needs a library to be linked. Make the library&apos;s functions internal.</source>
        <translation>构建产物需要链接库。请把库的函数改为 internal。</translation>
    </message>
    <message>
        <source>The author of {contract} has not published its source.</source>
        <translation>{contract} 的作者没有发布源代码。</translation>
    </message>
    <message>
        <source>What was published for this strategy is not a source that this Lifechain can read.</source>
        <translation>为此策略发布的内容不是这个 Lifechain 能读取的源代码。</translation>
    </message>
    <message>
        <source>A source to publish can have at most {limitKiB} KiB.</source>
        <translation>要发布的源代码至多为 {limitKiB} KiB。</translation>
    </message>
    <message>
        <source>This source does not compile to the code of {contract}.</source>
        <translation>此源代码编译后与 {contract} 的代码不一致。</translation>
    </message>
    <message>
        <source>{path} exists already, so nothing was written. Choose another folder.</source>
        <translation>{path} 已存在，因此未写入任何内容。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>{option} cannot go with --challenge, which has rules of its own.</source>
        <translation>{option} 不能与 --challenge 同用，后者有自己的规则。</translation>
    </message>
    <message>
        <source>The grid&apos;s side can be at most {limit} cells.</source>
        <translation>网格的边长至多为 {limit} 格。</translation>
    </message>
    <message>
        <source>Only a Solidity file can be published.</source>
        <translation>只能发布 Solidity 文件。</translation>
    </message>
    <message>
        <source>The local devnet needs {name}, which is not installed. Add --install to fetch it with npm.</source>
        <translation>本地开发网需要 {name}，但它尚未安装。加上 --install 可用 npm 获取。</translation>
    </message>
    <message>
        <source>The local devnet is set to use Anvil, which is not installed.</source>
        <translation>本地开发网设为使用 Anvil，但它尚未安装。</translation>
    </message>
    <message>
        <source>The devnet&apos;s chain in {path} is damaged or unreadable. Move that file away to begin a new chain.</source>
        <translation>{path} 中开发网的链已损坏或无法读取。移走该文件即可开始一条新链。</translation>
    </message>
    <message>
        <source>The node ended before the devnet was ready: {reason}</source>
        <translation>节点在开发网就绪前退出了：{reason}</translation>
    </message>
    <message>
        <source>The node was not ready after {seconds} s.</source>
        <translation>节点在 {seconds} 秒后仍未就绪。</translation>
    </message>
    <message>
        <source>The rule “{rule}” cannot have “{symbol}” at character {position}. Write a game such as Game/Dove(3,0)/Hawk(5,1).</source>
        <translation>规则“{rule}”的第 {position} 个字符不能是“{symbol}”。博弈请写成 Game/Dove(3,0)/Hawk(5,1) 这样。</translation>
    </message>
    <message>
        <source>The rule “{rule}” ends too soon. Write a game such as Game/Dove(3,0)/Hawk(5,1).</source>
        <translation>规则“{rule}”不完整。博弈请写成 Game/Dove(3,0)/Hawk(5,1) 这样。</translation>
    </message>
    <message>
        <source>Strategy {index} of the rule “{rule}” has {count} payoffs. It needs {expected}, one against each strategy.</source>
        <translation>规则“{rule}”的第 {index} 个策略有 {count} 个收益。它需要 {expected} 个，对每个策略各一个。</translation>
    </message>
    <message>
        <source>The rule “{rule}” has a payoff at character {position} that is beyond ±{limit}.</source>
        <translation>规则“{rule}”第 {position} 个字符处的收益超出了 ±{limit}。</translation>
    </message>
    <message>
        <source>The rule “{rule}” cannot run on that grid. A game takes only a plane or a torus without a shift, as in :P100,80 or :T100,80.</source>
        <translation>规则“{rule}”不能在该网格上运行。博弈只支持平面或无偏移的环面，如 :P100,80 或 :T100,80。</translation>
    </message>
    <message>
        <source>A game on the grid needs from 2 to {limit} strategies, and this one has {count}.</source>
        <translation>网格上的博弈需要 2 到 {limit} 个策略，而这个有 {count} 个。</translation>
    </message>
    <message>
        <source>Strategies can evolve for at most {limit} generations.</source>
        <translation>策略至多可演化 {limit} 代。</translation>
    </message>
    <message>
        <source>Each strategy must start with {least} to {limit} members.</source>
        <translation>每个策略的初始成员数须在 {least} 到 {limit} 之间。</translation>
    </message>
    <message>
        <source>The name of a page ends in .html, and “{path}” does not.</source>
        <translation>网页的文件名应以 .html 结尾，而“{path}”不是。</translation>
    </message>
    <message>
        <source>The artifact “{name}” has no bytecode: it is that of an abstract contract or an interface.</source>
        <translation>构件“{name}”没有字节码：它属于抽象合约或接口。</translation>
    </message>
    <message>
        <source>The artifact “{name}” is not that of a strategy: its ABI lacks the functions of Bot and of DuelBot.</source>
        <translation>构件“{name}”不是策略：它的 ABI 缺少 Bot 和 DuelBot 的函数。</translation>
    </message>
    <message>
        <source>{contract} is not a world, nor a challenge or a strategy of this arena.</source>
        <translation>{contract} 既不是世界，也不是此竞技场的挑战赛或策略。</translation>
    </message>
    <message>
        <source>That link is to a profile of another arena, {arena}.</source>
        <translation>该链接指向另一个竞技场 {arena} 的档案。</translation>
    </message>
    <message>
        <source>That link leads to another kind of thing than {option} takes.</source>
        <translation>该链接指向的对象不是 {option} 所接受的类型。</translation>
    </message>
    <message>
        <source>That link is for {name}, but this command is connected to {otherName}. Choose the link&apos;s chain with --network, --node or --rpc.</source>
        <translation>该链接属于 {name}，但此命令连接的是 {otherName}。请用 --network、--node 或 --rpc 选择链接所在的链。</translation>
    </message>
    <message>
        <source>Name one node, with either --rpc or --network or --rpc-file or --node.</source>
        <translation>请用 --rpc、--network、--rpc-file 或 --node 中的一个指定节点。</translation>
    </message>
    <message>
        <source>A transaction&apos;s hash is 0x and 64 hex digits.</source>
        <translation>交易哈希由 0x 和 64 位十六进制数字组成。</translation>
    </message>
    <message>
        <source>Name both strategies after the challenge, or give a link to the battle.</source>
        <translation>请在挑战赛之后写出两个策略，或给出对局的链接。</translation>
    </message>
    <message>
        <source>Lens does not accept the login.</source>
        <translation>Lens 不接受此次登录。</translation>
    </message>
    <message>
        <source>Lens asked for a signature on something other than a login to Lifechain, so nothing was signed.</source>
        <translation>Lens 要求签署的内容不是 Lifechain 的登录，因此未作任何签名。</translation>
    </message>
    <message>
        <source>{account} owns no Lens account. Make one in a Lens app, or import the key that owns yours.</source>
        <translation>{account} 没有 Lens 账户。请在 Lens 应用中创建一个，或导入拥有您账户的密钥。</translation>
    </message>
    <message>
        <source>“{name}” is not a Lens account that {account} owns.</source>
        <translation>“{name}”不是 {account} 拥有的 Lens 账户。</translation>
    </message>
    <message>
        <source>The profile “{name}” is not linked to a Lens account. Link it first.</source>
        <translation>档案“{name}”尚未关联 Lens 账户。请先关联。</translation>
    </message>
    <message>
        <source>A post must have from 1 to {limit} characters.</source>
        <translation>帖子必须有 1 到 {limit} 个字符。</translation>
    </message>
    <message>
        <source>Lens asked for a transaction that does not just make this post, so nothing was signed.</source>
        <translation>Lens 要求的交易不只是发布此帖子，因此未作任何签名。</translation>
    </message>
    <message>
        <source>Lens does not sponsor this post, so it was not made. Add --pay to pay its fee on Lens Chain.</source>
        <translation>Lens 不为此帖子付费，因此未发布。加上 --pay 可在 Lens Chain 上自付手续费。</translation>
    </message>
    <message>
        <source>The post&apos;s transaction failed on Lens: “{reason}”.</source>
        <translation>帖子的交易在 Lens 上失败：“{reason}”。</translation>
    </message>
    <message>
        <source>The post may have been made. Read Lens before you post it again.</source>
        <translation>帖子可能已经发布。再次发布前请先查看 Lens。</translation>
    </message>
    <message>
        <source>The post was sent as the transaction {hash}, but Lens does not show it yet. Do not post it again.</source>
        <translation>帖子已通过交易 {hash} 发出，但 Lens 尚未显示。请勿重复发布。</translation>
    </message>
    <message>
        <source>Lens takes posts about a challenge, a battle or a world.</source>
        <translation>可以发布到 Lens 的是挑战赛、对局或世界。</translation>
    </message>
    <message>
        <source>This chain is on your computer, so nobody else can open the link.</source>
        <translation>这条链在您的计算机上，因此别人无法打开该链接。</translation>
    </message>
    <message>
        <source>The login to Lens was not kept, so the next post logs in again.</source>
        <translation>Lens 登录未能保存，下次发布时会重新登录。</translation>
    </message>
    <message>
        <source>A name has at most {limit} characters on one line, and must not look like an address, a key or a URL.</source>
        <translation>名称只能占一行，最多 {limit} 个字符，且不能像地址、密钥或 URL。</translation>
    </message>
    <message>
        <source>The account {account} is already called “{name}”.</source>
        <translation>账户 {account} 已经名为“{name}”。</translation>
    </message>
    <message>
        <source>No account is called “{name}”.</source>
        <translation>没有名为“{name}”的账户。</translation>
    </message>
    <message>
        <source>No node is called “{name}”. There are: {choices}.</source>
        <translation>没有名为“{name}”的节点。现有：{choices}。</translation>
    </message>
    <message>
        <source>No node is remembered yet.</source>
        <translation>尚未记住任何节点。</translation>
    </message>
    <message>
        <source>The URL of “{name}” is not in the keychain. Unlock the keychain, or give the URL again.</source>
        <translation>密钥环中没有“{name}”的 URL。请解锁密钥环，或重新提供 URL。</translation>
    </message>
    <message>
        <source>The list of nodes in {path} is damaged or cannot be written. Mend it, or move it away.</source>
        <translation>{path} 中的节点列表已损坏或无法写入。请修复或将其移走。</translation>
    </message>
    <message>
        <source>The list of nodes in {path} was written by a newer Lifechain, so it is left alone.</source>
        <translation>{path} 中的节点列表由更新的 Lifechain 写入，因此保持不变。</translation>
    </message>
    <message>
        <source>This is the original contract. It computes only the middle 24×24 cells, counts no generations and has no history.</source>
        <translation>这是原始合约。它只计算中间的 24×24 个细胞，不计代数，也没有历史。</translation>
    </message>
    <message>
        <source>Cells in this contract&apos;s dead border: {cells}. They count as neighbours for one step, which erases them.</source>
        <translation>位于此合约死边界中的细胞：{cells}。它们在一次步进中算作邻居，随后即被清除。</translation>
    </message>
    <message>
        <source>The world at {contract} is of an older kind, which has no name, no lock on its fund and a fixed owner. Deploy a new world for that.</source>
        <translation>{contract} 处的世界属于旧版本：没有名称，基金无法锁定，所有者也固定不变。请为此部署新世界。</translation>
    </message>
    <message>
        <source>A world&apos;s name is at most {limit} bytes of UTF-8, without control characters.</source>
        <translation>世界的名称最多为 {limit} 个 UTF-8 字节，且不能含控制字符。</translation>
    </message>
    <message>
        <source>This world&apos;s owner has given it up, so nobody may do that. Anyone may step it.</source>
        <translation>此世界的所有者已放弃所有权，因此无人可以这样做。任何人都可以步进。</translation>
    </message>
    <message>
        <source>This world has not been offered to this account.</source>
        <translation>此世界并未提议转让给此账户。</translation>
    </message>
    <message>
        <source>This world&apos;s fund is locked for good: nobody can take from it or change its reward.</source>
        <translation>此世界的基金已永久锁定：无人可以取回或更改奖励。</translation>
    </message>
    <message>
        <source>This world pays no reward, so coins in a locked fund could never leave it.</source>
        <translation>此世界不支付奖励，因此锁定基金中的币将永远无法支出。</translation>
    </message>
    <message>
        <source>A step would earn {reward} and cost {cost}.</source>
        <translation>一次步进将赚得 {reward}，花费 {cost}。</translation>
    </message>
    <message>
        <source>No listed world pays more for a step than it costs just now.</source>
        <translation>目前没有哪个已收录的世界，其步进奖励高于成本。</translation>
    </message>
    <message>
        <source>Nothing can be listed on this chain: it lacks the factory of EIP-7997, and the account that deploys Lifechain&apos;s own has been used for something else.</source>
        <translation>这条链上无法收录任何内容：它缺少 EIP-7997 的工厂合约，而用于部署 Lifechain 自有工厂的账户已被挪作他用。</translation>
    </message>
    <message>
        <source>The code at {contract} is not that of a Lifechain world or arena which the gallery shows.</source>
        <translation>{contract} 处的代码不是画廊会显示的 Lifechain 世界或竞技场。</translation>
    </message>
    <message>
        <source>The contract is deployed, at {contract}, but is not in the gallery yet.</source>
        <translation>合约已部署在 {contract}，但尚未收录到画廊。</translation>
    </message>
    <message>
        <source>It ran out of gas, having had {gas}. Look for a loop that never ends, or that reads the whole history at each turn.</source>
        <translation>它耗尽了 gas，原有 {gas}。请检查是否有永不结束的循环，或每回合都读取全部历史的循环。</translation>
    </message>
    <message>
        <source>This world is not yours: only its owner, {account}, may edit it, name it or give it away. Anyone may step it.</source>
        <translation>这个世界不属于你：只有其所有者 {account} 可以编辑、命名或转让它。任何人都可以步进。</translation>
    </message>
    <message>
        <source>--reward and --interval go together: give both, or “--reward auto”.</source>
        <translation>--reward 和 --interval 须同时给出，或使用“--reward auto”。</translation>
    </message>
    <message>
        <source>The node does not know that transaction. Check the network.</source>
        <translation>节点不知道这笔交易。请检查网络。</translation>
    </message>
    <message>
        <source>No arena is known on this chain. Join one by its address, which the gallery and “chain list” give, or create a challenge, which deploys one.</source>
        <translation>此链上没有已知的竞技场。请按地址加入一个（画廊和“chain list”会给出地址），或创建挑战赛以部署一个。</translation>
    </message>
</context>
<context>
    <name>WorldMenu</name>
    <message>
        <source>&amp;Name It, and List It in the Gallery…</source>
        <translation>命名并收录到画廊(&amp;N)…</translation>
    </message>
    <message>
        <source>Copy It to a New &amp;World…</source>
        <translation>复制到新世界(&amp;W)…</translation>
    </message>
    <message>
        <source>Copy Its &amp;ABI</source>
        <translation>复制 ABI(&amp;A)</translation>
    </message>
    <message>
        <source>Copied the contract&apos;s ABI.</source>
        <translation>已复制合约的 ABI。</translation>
    </message>
    <message>
        <source>&amp;Lock Its Fund for Good…</source>
        <translation>永久锁定基金(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Give It Away…</source>
        <translation>转让(&amp;G)…</translation>
    </message>
    <message>
        <source>Withdraw the &amp;Offer</source>
        <translation>撤回转让(&amp;O)</translation>
    </message>
    <message>
        <source>Give It &amp;Up for Good…</source>
        <translation>永久放弃所有权(&amp;U)…</translation>
    </message>
    <message>
        <source>Export a Web &amp;Page to Share…</source>
        <translation>导出可分享的网页(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Jump…</source>
        <translation>跳跃(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Endow…</source>
        <translation>注资(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Take Back from Its Fund…</source>
        <translation>从基金取回(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>WorldPage</name>
    <message>
        <source>Open the world</source>
        <translation>打开世界</translation>
    </message>
</context>
<context>
    <name>WorldSheets</name>
    <message>
        <source>Make a new world for it?</source>
        <translation>要为它新建一个世界吗？</translation>
    </message>
    <message>
        <source>The pattern and the world&apos;s size</source>
        <translation>图样与世界的大小</translation>
    </message>
    <message>
        <source>Generation %1, in a %2×%2 world of %3</source>
        <translation>第 %1 代，放入规则为 %3 的 %2×%2 世界</translation>
    </message>
    <message>
        <source>A name lists it in the gallery</source>
        <translation>命名后即收录到画廊</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Anyone may edit</source>
        <translation>任何人都可编辑</translation>
    </message>
    <message>
        <source>Put it in the present world anyway</source>
        <translation>仍然放入当前世界</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>Name this world</source>
        <translation>为此世界命名</translation>
    </message>
    <message>
        <source>A world with a name is in the gallery, for everyone on this chain to see. An empty name takes it out.</source>
        <translation>有名称的世界会出现在画廊中，这条链上的所有人都能看到。名称留空则将其移出。</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Give this world away</source>
        <translation>转让此世界</translation>
    </message>
    <message>
        <source>The world and its fund stay yours until the other account accepts them.</source>
        <translation>在对方账户接受之前，世界及其基金仍归你所有。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Take back from the fund</source>
        <translation>从基金中取回</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>现有</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Address, or an account&apos;s name</source>
        <translation>地址或账户名称</translation>
    </message>
</context>
<context>
    <name>lifechain::AccountModel</name>
    <message>
        <source>Opening the keystore…</source>
        <translation>正在打开密钥库…</translation>
    </message>
    <message>
        <source>Writing the keystore…</source>
        <translation>正在写入密钥库…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Waiting for the keychain…</source>
        <translation>正在等待密钥环…</translation>
    </message>
    <message>
        <source>Another Lifechain has changed the accounts, and %1 now signs here.</source>
        <translation>另一个 Lifechain 更改了账户，现在这里由 %1 签名。</translation>
    </message>
</context>
<context>
    <name>lifechain::AccountSection</name>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Get funds</source>
        <translation>领取资金</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Private key or recovery phrase</source>
        <translation>私钥或助记词</translation>
    </message>
    <message>
        <source>Private key or phrase</source>
        <translation>私钥或助记词</translation>
    </message>
    <message>
        <source>Take play money from one of the node&apos;s unlocked accounts</source>
        <translation>从节点的已解锁账户领取测试币</translation>
    </message>
    <message>
        <source>Send funds, back up, and more</source>
        <translation>转账、备份及更多操作</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>复制地址</translation>
    </message>
    <message>
        <source>Development account</source>
        <translation>开发账户</translation>
    </message>
    <message>
        <source>No key could be kept in a keychain. This account&apos;s key is public, so it works on this devnet and nowhere else.</source>
        <translation>无法把私钥存入密钥环。此账户的私钥是公开的，因此只能在此开发网上使用。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>None yet. The devnet makes one for you. Its key stays in your system&apos;s keychain.</source>
        <translation>暂无。开发网会为你创建一个，其私钥保存在系统的密钥环中。</translation>
    </message>
    <message>
        <source>Derivation path (optional)</source>
        <translation>派生路径（可选）</translation>
    </message>
    <message>
        <source>A phrase&apos;s second account is at m/44&apos;/60&apos;/0&apos;/0/1 in most wallets, and at m/44&apos;/60&apos;/1&apos;/0/0 in Ledger Live.</source>
        <translation>助记词的第二个账户在多数钱包中位于 m/44&apos;/60&apos;/0&apos;/0/1，在 Ledger Live 中位于 m/44&apos;/60&apos;/1&apos;/0/0。</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisCensus</name>
    <message>
        <source>Taking a census</source>
        <translation>正在普查</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>普查</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1，第 %2 个，共 %3 个</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisIdentity</name>
    <message>
        <source>Identifying</source>
        <translation>正在识别</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisLearning</name>
    <message>
        <source>Reading frames</source>
        <translation>正在读取帧</translation>
    </message>
    <message>
        <source>Learning the rule</source>
        <translation>正在推断规则</translation>
    </message>
    <message>
        <source>Learnt rule</source>
        <translation>推断出的规则</translation>
    </message>
    <message>
        <source>Every case</source>
        <translation>所有情形</translation>
    </message>
    <message>
        <source>This has one cell of every kind. Clear the frames, then add this and its next generation.</source>
        <translation>这里每种情形的细胞各有一个。请清除各帧，再添加此图样及其下一代。</translation>
    </message>
    <message>
        <source>%1: survives</source>
        <translation>%1：存活</translation>
    </message>
    <message>
        <source>%1: dies</source>
        <translation>%1：死亡</translation>
    </message>
    <message>
        <source>%1: is born</source>
        <translation>%1：诞生</translation>
    </message>
    <message>
        <source>%1: stays dead</source>
        <translation>%1：保持死亡</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisPanel</name>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Analysis tools</source>
        <translation>分析工具</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>普查</translation>
    </message>
    <message>
        <source>Soups</source>
        <translation>随机汤</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父代</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>变换</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisPredecessor</name>
    <message>
        <source>Looking for a predecessor</source>
        <translation>正在寻找父代</translation>
    </message>
    <message>
        <source>Predecessor</source>
        <translation>父代</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisSettling</name>
    <message>
        <source>Stopped: the pattern died at generation %1.</source>
        <translation>已停止：图样在第 %1 代消亡。</translation>
    </message>
    <message>
        <source>Stopped: the pattern settled at generation %1.</source>
        <translation>已停止：图样在第 %1 代稳定。</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisTask</name>
    <message>
        <source>The selection at generation %1</source>
        <translation>第 %1 代的选区</translation>
    </message>
    <message>
        <source>The pattern at generation %1</source>
        <translation>第 %1 代的图样</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisTool</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>lifechain::ArenaDocument</name>
    <message>
        <source>Arena</source>
        <translation>竞技场</translation>
    </message>
</context>
<context>
    <name>lifechain::ArenaModel</name>
    <message>
        <source>That link leads to another arena. Open it once this task has ended.</source>
        <translation>该链接指向另一个竞技场。请在此任务结束后再打开。</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
</context>
<context>
    <name>lifechain::ArenaTask</name>
    <message>
        <source>The arena is busy. Wait for that to end, or stop it.</source>
        <translation>竞技场正忙。请等待任务结束，或将其停止。</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Stopped. What was mined stays.</source>
        <translation>已停止。已上链的内容会保留。</translation>
    </message>
</context>
<context>
    <name>lifechain::ArenaView</name>
    <message>
        <source>Arena</source>
        <translation>竞技场</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>返回 (Alt+←)</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战赛</translation>
    </message>
    <message>
        <source>Write a strategy</source>
        <translation>编写策略</translation>
    </message>
    <message>
        <source>Play a duel</source>
        <translation>进行对决</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Join Another Arena…</source>
        <translation>加入其他竞技场(&amp;J)…</translation>
    </message>
    <message>
        <source>Show &amp;Lens Names, by Sending Addresses to Lens</source>
        <translation>显示 Lens 名称（会向 Lens 发送地址）(&amp;L)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Make it my arena</source>
        <translation>设为我的竞技场</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Choose a profile…</source>
        <translation>选择档案…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>You are visiting the arena %1.</source>
        <translation>你正在访问竞技场 %1。</translation>
    </message>
    <message>
        <source>Deploy a &amp;New Arena…</source>
        <translation>部署新的竞技场(&amp;N)…</translation>
    </message>
    <message>
        <source>Use Lens&apos;s &amp;Test Network</source>
        <translation>使用 Lens 测试网(&amp;T)</translation>
    </message>
</context>
<context>
    <name>lifechain::ArrangementRow</name>
    <message>
        <source>The count whose arrangements are shown</source>
        <translation>要显示其排列的邻居数</translation>
    </message>
    <message>
        <source>%1: these neighbours, however they are turned or mirrored</source>
        <translation>%1：这些邻居，可任意旋转或翻转</translation>
    </message>
</context>
<context>
    <name>lifechain::Autosave</name>
    <message>
        <source>Your work is not being saved automatically, so export it. %1</source>
        <translation>你的工作未能自动保存，请手动导出。%1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>正在恢复 %1</translation>
    </message>
    <message>
        <source>“%1” is back as it was before its run.</source>
        <translation>“%1”已恢复为运行前的状态。</translation>
    </message>
    <message>
        <source>“%1” is back, without the start of its run.</source>
        <translation>“%1”已恢复，但不含运行的起始状态。</translation>
    </message>
    <message>
        <source>“%1” could not be recovered.</source>
        <translation>无法恢复“%1”。</translation>
    </message>
    <message>
        <source>The damaged copy is kept as “%1”.</source>
        <translation>损坏的副本保留为“%1”。</translation>
    </message>
    <message>
        <source>“%1” is back, without some of its edits.</source>
        <translation>“%1”已恢复，但缺少部分修改。</translation>
    </message>
    <message>
        <source>Edits that had been dropped were recovered too. Undo brings them back.</source>
        <translation>之前丢弃的修改也已找回。撤销即可恢复。</translation>
    </message>
</context>
<context>
    <name>lifechain::BattleNotes</name>
    <message>
        <source>Faults and logs</source>
        <translation>失误与日志</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>第 %1 回合：%2</translation>
    </message>
</context>
<context>
    <name>lifechain::Closing</name>
    <message>
        <source>Discard &amp;All (%1)</source>
        <translation>全部放弃 %1 个(&amp;A)</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>“%1” has edits that will be lost if it is closed.</source>
        <translation>“%1”有未保存的编辑，关闭后将丢失。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Edits that were dropped from later generations are in no file. Undo brings them back.</source>
        <translation>从之后各代丢弃的修改不在任何文件中。撤销即可恢复。</translation>
    </message>
    <message>
        <source>It was edited at a later generation than the one shown.</source>
        <translation>它在比当前显示更晚的一代被编辑过。</translation>
    </message>
    <message>
        <source>&amp;Save the Last Edit</source>
        <translation>保存最后一次编辑(&amp;S)</translation>
    </message>
    <message>
        <source>It was edited after it had run, and the start lacks those edits.</source>
        <translation>它在运行之后又被编辑过，起始状态不含这些修改。</translation>
    </message>
    <message>
        <source>It has been run. You can save it as it was at the start, or as it is now.</source>
        <translation>它已经运行过。可以保存开始时的样子，也可以保存现在的样子。</translation>
    </message>
    <message>
        <source>Save the S&amp;tart</source>
        <translation>保存起点(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Save This Generation</source>
        <translation>保存这一代(&amp;S)</translation>
    </message>
</context>
<context>
    <name>lifechain::CodeEditor</name>
    <message>
        <source>The strategy&apos;s Solidity source</source>
        <translation>策略的 Solidity 源代码</translation>
    </message>
    <message>
        <source>Tab indents, and Shift+Tab outdents. Esc leaves the editor.</source>
        <translation>Tab 增加缩进，Shift+Tab 减少缩进。Esc 离开编辑器。</translation>
    </message>
</context>
<context>
    <name>lifechain::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>lifechain::CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type a few letters, such as flip</source>
        <translation>输入几个字，例如“翻转”</translation>
    </message>
</context>
<context>
    <name>lifechain::Comments</name>
    <message>
        <source>Comments</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>你的评论</translation>
    </message>
    <message>
        <source>Comment, on the chain…</source>
        <translation>在链上发表评论…</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Comments are kept in an arena. There are none to show.</source>
        <translation>评论保存在竞技场中。目前没有可显示的评论。</translation>
    </message>
</context>
<context>
    <name>lifechain::Comparison</name>
    <message>
        <source>%1, generation %2</source>
        <translation>%1，第 %2 代</translation>
    </message>
</context>
<context>
    <name>lifechain::Confirmation</name>
    <message>
        <source>Real money</source>
        <translation>真实资金</translation>
    </message>
    <message>
        <source>May be real money</source>
        <translation>可能是真实资金</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>测试币</translation>
    </message>
    <message>
        <source>Start a run?</source>
        <translation>开始运行吗？</translation>
    </message>
    <message>
        <source>Send this transaction?</source>
        <translation>发送这笔交易吗？</translation>
    </message>
    <message>
        <source>1 %1 is worth</source>
        <translation>1 %1 价值</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>in money</source>
        <translation>法币</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>From</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>To</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Gas for a step</source>
        <translation>每步 Gas</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>%1 at %2 gwei</source>
        <translation>%1，单价 %2 gwei</translation>
    </message>
    <message>
        <source>Likely fee</source>
        <translation>预计手续费</translation>
    </message>
    <message>
        <source>Likely fee, with the rollup&apos;s</source>
        <translation>预计手续费（含 Rollup）</translation>
    </message>
    <message>
        <source>Spent in earlier runs</source>
        <translation>此前运行已花费</translation>
    </message>
    <message>
        <source>This run costs at most</source>
        <translation>本次运行最多花费</translation>
    </message>
    <message>
        <source>Costs at most</source>
        <translation>最多花费</translation>
    </message>
    <message>
        <source>Budget for all runs of this world</source>
        <translation>此世界所有运行的预算</translation>
    </message>
    <message>
        <source>Wait while gas costs more than</source>
        <translation>Gas 价格高于此值时等待</translation>
    </message>
    <message>
        <source>no ceiling</source>
        <translation>不设上限</translation>
    </message>
    <message>
        <source>gwei</source>
        <translation>gwei</translation>
    </message>
    <message>
        <source>That does not cover another step.</source>
        <translation>这不够再步进一次。</translation>
    </message>
    <message numerus="yes">
        <source>At the present price that is about %1 more step(s).</source>
        <translation>
            <numerusform>按当前价格，大约还能步进 %1 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>This run costs up to about</source>
        <translation>本次运行花费上限约为</translation>
    </message>
    <message>
        <source>Costs up to about</source>
        <translation>花费上限约为</translation>
    </message>
    <message>
        <source>Do not ask again on this network</source>
        <translation>在此网络上不再询问</translation>
    </message>
    <message>
        <source>Chain ▸ Confirm Each Transaction turns it on again.</source>
        <translation>通过“链 ▸ 确认每笔交易”可重新开启。</translation>
    </message>
    <message>
        <source>Budget for all runs in the gallery</source>
        <translation>画廊所有运行的预算</translation>
    </message>
</context>
<context>
    <name>lifechain::ConnectForm</name>
    <message>
        <source>Kind of node</source>
        <translation>节点类型</translation>
    </message>
    <message>
        <source>The node&apos;s URL</source>
        <translation>节点 URL</translation>
    </message>
    <message>
        <source>Infura network</source>
        <translation>Infura 网络</translation>
    </message>
    <message>
        <source>Infura API key</source>
        <translation>Infura API 密钥</translation>
    </message>
    <message>
        <source>API key (empty: the saved one)</source>
        <translation>API 密钥（留空则用已保存的）</translation>
    </message>
    <message>
        <source>Infura API key secret</source>
        <translation>Infura API 密钥的 secret</translation>
    </message>
    <message>
        <source>Its secret, if it needs one</source>
        <translation>对应的 secret（如需要）</translation>
    </message>
    <message>
        <source>A node, by its URL</source>
        <translation>通过 URL 连接节点</translation>
    </message>
    <message>
        <source>Infura</source>
        <translation>Infura</translation>
    </message>
    <message>
        <source>%1 (real money)</source>
        <translation>%1（真实资金）</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Forget this node</source>
        <translation>忘记此节点</translation>
    </message>
    <message>
        <source>The node&apos;s name</source>
        <translation>节点的名称</translation>
    </message>
    <message>
        <source>A name for it (optional)</source>
        <translation>为它命名（可选）</translation>
    </message>
    <message>
        <source>Remembered nodes</source>
        <translation>已记住的节点</translation>
    </message>
</context>
<context>
    <name>lifechain::CourseModel</name>
    <message>
        <source>Right. %1</source>
        <translation>正确。%1</translation>
    </message>
    <message>
        <source>Not quite. %1</source>
        <translation>不太对。%1</translation>
    </message>
</context>
<context>
    <name>lifechain::Discussion</name>
    <message>
        <source>On the chain</source>
        <translation>链上</translation>
    </message>
    <message>
        <source>On Lens</source>
        <translation>Lens 上</translation>
    </message>
    <message>
        <source>Nobody follows it yet.</source>
        <translation>还没有人关注。</translation>
    </message>
    <message>
        <source>Followers (%1): %2</source>
        <translation>关注者（%1）：%2</translation>
    </message>
    <message>
        <source>Unfollow</source>
        <translation>取消关注</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>关注</translation>
    </message>
    <message>
        <source>To read its comments, join an arena under Gallery ▸ Arenas.</source>
        <translation>要阅读评论，请在 画廊 ▸ 竞技场 中加入一个竞技场。</translation>
    </message>
</context>
<context>
    <name>lifechain::DocumentTabs</name>
    <message>
        <source>Open patterns and worlds</source>
        <translation>已打开的图样和世界</translation>
    </message>
</context>
<context>
    <name>lifechain::DuelGrid</name>
    <message>
        <source>The duel&apos;s board</source>
        <translation>对决棋盘</translation>
    </message>
</context>
<context>
    <name>lifechain::DuelTable</name>
    <message>
        <source>Squares</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆片</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>The strategy&apos;s chain is no longer connected.</source>
        <translation>该策略所在的链已断开连接。</translation>
    </message>
</context>
<context>
    <name>lifechain::EditorModel</name>
    <message>
        <source>Another Lifechain has a draft too. It is kept under “Start from…”.</source>
        <translation>另一个 Lifechain 也有一份草稿，已保留在“选择起点…”中。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Installing solc %1…</source>
        <translation>正在安装 solc %1…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Your earlier draft is kept under “Start from…”.</source>
        <translation>你之前的草稿已保留在“选择起点…”中。</translation>
    </message>
    <message>
        <source>Installing Anvil %1…</source>
        <translation>正在安装 Anvil %1…</translation>
    </message>
    <message>
        <source>Sparring…</source>
        <translation>正在试战…</translation>
    </message>
</context>
<context>
    <name>lifechain::EndowSheet</name>
    <message>
        <source>Endow this world</source>
        <translation>为此世界注资</translation>
    </message>
    <message>
        <source>A fund pays whoever steps the world, so that it goes on without you.</source>
        <translation>基金会付款给步进此世界的人，让它没有你也能继续运行。</translation>
    </message>
    <message>
        <source>Add to the fund</source>
        <translation>存入基金</translation>
    </message>
    <message>
        <source>A step earns</source>
        <translation>每次步进奖励</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>不更改</translation>
    </message>
    <message>
        <source>At most once in</source>
        <translation>最短间隔</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>A step costs about %1 %2 just now.</source>
        <translation>目前一次步进约花费 %1 %2。</translation>
    </message>
    <message>
        <source>The reward does not cover that, so no stranger gains by stepping it.</source>
        <translation>奖励不足以抵偿，因此他人步进无利可图。</translation>
    </message>
    <message>
        <source>Pay twice the cost: %1 %2</source>
        <translation>支付成本的两倍：%1 %2</translation>
    </message>
    <message>
        <source>The account holds only %1 %2.</source>
        <translation>账户中只有 %1 %2。</translation>
    </message>
</context>
<context>
    <name>lifechain::EvolutionModel</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
</context>
<context>
    <name>lifechain::EvolutionView</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再运行一次</translation>
    </message>
    <message>
        <source>Export shares…</source>
        <translation>导出占比…</translation>
    </message>
    <message>
        <source>Ecological model</source>
        <translation>生态模型</translation>
    </message>
    <message>
        <source>Moran process</source>
        <translation>莫兰过程</translation>
    </message>
    <message>
        <source>Playing each strategy against itself, and breeding them…</source>
        <translation>正在让每个策略与自己对局，并让它们繁衍…</translation>
    </message>
    <message>
        <source>Each strategy starts with %1 members. One chosen by its score replaces one chosen blindly.</source>
        <translation>每个策略从 %1 个成员开始。按得分选出的成员取代随机选出的成员。</translation>
    </message>
    <message>
        <source>Each strategy&apos;s share grows with what it scores against the whole population.</source>
        <translation>每个策略的占比随它对整个种群的得分而增长。</translation>
    </message>
    <message>
        <source>Export Shares</source>
        <translation>导出占比</translation>
    </message>
    <message>
        <source>Each generation&apos;s shares (*.csv)</source>
        <translation>每一代的占比 (*.csv)</translation>
    </message>
</context>
<context>
    <name>lifechain::FileActions</name>
    <message>
        <source>New in &amp;Dimensions</source>
        <translation>按维度新建(&amp;D)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;%1D: %2</source>
        <translation>&amp;%1 维：%2</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>清空此列表(&amp;C)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a pattern first.</source>
        <translation>剪贴板中没有文本。请先复制一个图样。</translation>
    </message>
    <message>
        <source>That is a link, not a pattern. Save the file first, or copy its text.</source>
        <translation>这是链接，不是图样。请先保存文件，或复制其文本。</translation>
    </message>
    <message>
        <source>Open Pattern</source>
        <translation>打开图样</translation>
    </message>
    <message>
        <source>Patterns (%1);;All files (*)</source>
        <translation>图样 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open from This &amp;Zip</source>
        <translation>从此 Zip 打开(&amp;Z)</translation>
    </message>
    <message>
        <source>Install Rule</source>
        <translation>安装规则</translation>
    </message>
    <message>
        <source>You have another rule called “%1”. Replace it with this one?</source>
        <translation>你已有另一条名为“%1”的规则。要用这一条替换它吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>lifechain::FindBar</name>
    <message>
        <source>Find in the source</source>
        <translation>在源代码中查找</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 个，共 %2 个</translation>
    </message>
</context>
<context>
    <name>lifechain::FullScreen</name>
    <message>
        <source>Esc leaves the full screen.</source>
        <translation>按 Esc 退出全屏。</translation>
    </message>
</context>
<context>
    <name>lifechain::GalleryDocument</name>
    <message>
        <source>Gallery</source>
        <translation>画廊</translation>
    </message>
</context>
<context>
    <name>lifechain::GalleryModel</name>
    <message>
        <source>List %1</source>
        <translation>收录 %1</translation>
    </message>
    <message>
        <source>List the arena %1 in the gallery.</source>
        <translation>将竞技场 %1 收录到画廊。</translation>
    </message>
</context>
<context>
    <name>lifechain::GalleryRows</name>
    <message>
        <source>Generation %1</source>
        <translation>第 %1 代</translation>
    </message>
    <message>
        <source>No fund</source>
        <translation>没有基金</translation>
    </message>
    <message>
        <source>%1 %2, locked</source>
        <translation>%1 %2，已锁定</translation>
    </message>
    <message>
        <source>%1 %2, not locked</source>
        <translation>%1 %2，未锁定</translation>
    </message>
    <message>
        <source>A step earns nothing</source>
        <translation>步进没有奖励</translation>
    </message>
    <message>
        <source>Pays more than it costs</source>
        <translation>奖励高于成本</translation>
    </message>
    <message>
        <source>Pays less than it costs</source>
        <translation>奖励低于成本</translation>
    </message>
    <message>
        <source>A step earns %1 %2 once in %3 s, and costs about %4 %2.</source>
        <translation>每 %3 秒可有一次步进赚得 %1 %2，成本约为 %4 %2。</translation>
    </message>
</context>
<context>
    <name>lifechain::GalleryRun</name>
    <message>
        <source>The run has ended: its budget cannot cover another step. Start again to raise it.</source>
        <translation>运行已结束：预算不够再步进一次。重新开始即可提高预算。</translation>
    </message>
    <message>
        <source>Keep the gallery</source>
        <translation>维持画廊运行</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>步进 %1</translation>
    </message>
    <message>
        <source>Step every listed world whose reward is more than the step costs, until you stop it or its budget is spent. The figures are for a 32×32 world.</source>
        <translation>步进每个奖励高于成本的已收录世界，直到你停止或预算用完。所列数字针对 32×32 的世界。</translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s) earned %2 %3 and cost %4 %3.</source>
        <translation>
            <numerusform>%1 次步进赚得 %2 %3，花费 %4 %3。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::GalleryView</name>
    <message>
        <source>Read the gallery again</source>
        <translation>重新读取画廊</translation>
    </message>
    <message>
        <source>Start local devnet</source>
        <translation>启动本地开发网</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>画廊</translation>
    </message>
    <message>
        <source>Search the gallery</source>
        <translation>搜索画廊</translation>
    </message>
    <message>
        <source>Name, rule or address</source>
        <translation>名称、规则或地址</translation>
    </message>
    <message>
        <source>Only those that pay</source>
        <translation>仅显示有利可图的</translation>
    </message>
    <message>
        <source>Which worlds come first</source>
        <translation>哪些世界排在前面</translation>
    </message>
    <message>
        <source>Largest fund</source>
        <translation>基金最多</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Latest change</source>
        <translation>最近变化</translation>
    </message>
    <message>
        <source>Most generations</source>
        <translation>代数最多</translation>
    </message>
    <message>
        <source>Listed worlds</source>
        <translation>已收录的世界</translation>
    </message>
    <message numerus="yes">
        <source>Join %1, with %2 challenge(s)</source>
        <translation>
            <numerusform>加入 %1（%2 个挑战赛）</numerusform>
        </translation>
    </message>
    <message>
        <source>List My Arena, %1</source>
        <translation>收录我的竞技场 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 world(s)</source>
        <translation>
            <numerusform>%1 个世界</numerusform>
        </translation>
    </message>
    <message>
        <source>The gallery shows the worlds that people have named on a chain. Connect to one in the wallet, or start your own.</source>
        <translation>画廊显示人们在一条链上命名过的世界。请在钱包中连接一条链，或启动你自己的链。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Reading the chain…</source>
        <translation>正在读取链…</translation>
    </message>
    <message>
        <source>No listed world matches.</source>
        <translation>没有符合条件的已收录世界。</translation>
    </message>
    <message>
        <source>No world is listed on this chain yet. Give one of yours a name, and it appears here for everyone.</source>
        <translation>这条链上还没有收录任何世界。为你的世界起个名称，所有人就能在这里看到它。</translation>
    </message>
    <message>
        <source>Arenas (%1)</source>
        <translation>竞技场（%1）</translation>
    </message>
    <message>
        <source>Stop keeping</source>
        <translation>停止维持</translation>
    </message>
    <message>
        <source>Keep all that pay</source>
        <translation>维持所有有利可图的世界</translation>
    </message>
    <message>
        <source>Step every listed world whose reward is more than the step costs.</source>
        <translation>步进每个奖励高于成本的已收录世界。</translation>
    </message>
</context>
<context>
    <name>lifechain::GridDocument</name>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translation>随机填充</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>推进</translation>
    </message>
</context>
<context>
    <name>lifechain::GridEditor</name>
    <message>
        <source>Width in cells</source>
        <translation>宽度（格）</translation>
    </message>
    <message>
        <source>Height in cells</source>
        <translation>高度（格）</translation>
    </message>
    <message>
        <source>The pair of edges that is twisted or shifted</source>
        <translation>扭转或错位的那对边</translation>
    </message>
    <message>
        <source>Shift in cells</source>
        <translation>错位（格）</translation>
    </message>
    <message>
        <source>Unbounded plane</source>
        <translation>无界平面</translation>
    </message>
    <message>
        <source>Bounded plane</source>
        <translation>有界平面</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>环面</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>克莱因瓶</translation>
    </message>
    <message>
        <source>Cross-surface</source>
        <translation>交叉帽</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>top, bottom</source>
        <translation>上、下</translation>
    </message>
    <message>
        <source>left, right</source>
        <translation>左、右</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>无限</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>扭转</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>错位</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>错位</translation>
    </message>
    <message>
        <source>by</source>
        <translation>格数</translation>
    </message>
</context>
<context>
    <name>lifechain::GridOptions</name>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
</context>
<context>
    <name>lifechain::GridView</name>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Zoom in to explain</source>
        <translation>放大后才能讲解</translation>
    </message>
    <message>
        <source>The cells are too small to point at.</source>
        <translation>细胞太小，无法指向。</translation>
    </message>
    <message>
        <source>Zoom in to draw: each pixel now covers several cells.</source>
        <translation>放大后才能绘制：现在每个像素覆盖多个细胞。</translation>
    </message>
    <message>
        <source>Arrow keys pan. Shift with an arrow key moves to a cell, and Shift+D toggles it. F6 leaves the grid.</source>
        <translation>方向键平移视图。Shift 加方向键移到某个细胞，Shift+D 切换它的状态。F6 离开网格。</translation>
    </message>
    <message>
        <source>Click to draw</source>
        <translation>单击即可绘制</translation>
    </message>
</context>
<context>
    <name>lifechain::HandoutJobs</name>
    <message>
        <source>Copying the picture</source>
        <translation>正在复制图片</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已保存为“%1”。</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>正在打印</translation>
    </message>
    <message>
        <source>The page has gone to the printer.</source>
        <translation>页面已发送到打印机。</translation>
    </message>
</context>
<context>
    <name>lifechain::HandoutSheet</name>
    <message>
        <source>Show</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片数</translation>
    </message>
    <message>
        <source>Generations apart</source>
        <translation>间隔代数</translation>
    </message>
    <message>
        <source>Paper colours: black on white</source>
        <translation>纸面配色：白底黑格</translation>
    </message>
    <message>
        <source>Mark births and deaths</source>
        <translation>标出诞生与死亡</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>A4, landscape</source>
        <translation>A4，横向</translation>
    </message>
    <message>
        <source>A4, portrait</source>
        <translation>A4，纵向</translation>
    </message>
    <message>
        <source>Letter, landscape</source>
        <translation>Letter，横向</translation>
    </message>
    <message>
        <source>Letter, portrait</source>
        <translation>Letter，纵向</translation>
    </message>
    <message>
        <source>Drawing the preview…</source>
        <translation>正在绘制预览…</translation>
    </message>
    <message>
        <source>Marks need larger cells, on the plane, under a rule of range 1.</source>
        <translation>标记需要更大的细胞，且须在平面上、使用范围为 1 的规则。</translation>
    </message>
</context>
<context>
    <name>lifechain::HeatLegend</name>
    <message>
        <source>The heat map&apos;s legend</source>
        <translation>热力图的图例</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>It had faults</source>
        <translation>有失误</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>尚未进行</translation>
    </message>
</context>
<context>
    <name>lifechain::HeatMap</name>
    <message>
        <source>Heat map of the scores of each pair</source>
        <translation>各组对局得分的热力图</translation>
    </message>
    <message>
        <source>What each row scored against each column. Pick a square to see the battle.</source>
        <translation>每一行对每一列的得分。选择一个方格可查看对局。</translation>
    </message>
    <message>
        <source>%1 and %2 have not played yet.</source>
        <translation>%1 与 %2 尚未交手。</translation>
    </message>
    <message>
        <source>The map fills in as strategies play each other.</source>
        <translation>策略相互对局后，此图会逐渐填满。</translation>
    </message>
</context>
<context>
    <name>lifechain::HeldPaste</name>
    <message>
        <source>The paste is still being advanced. Esc drops it.</source>
        <translation>粘贴内容仍在推进。按 Esc 放弃。</translation>
    </message>
</context>
<context>
    <name>lifechain::LastLaunch</name>
    <message>
        <source>Connect to %1 again to bring back its worlds and transactions.</source>
        <translation>重新连接到 %1，即可找回其中的世界和交易。</translation>
    </message>
</context>
<context>
    <name>lifechain::LearnPanel</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>‹ Contents</source>
        <translation>‹ 目录</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Page of the course</source>
        <translation>课程页面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>第 %1 课，共 %2 课</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>练习 %1，共 %2 个</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>lifechain::LensModel</name>
    <message>
        <source>The arena works without its names.</source>
        <translation>没有这些名称，竞技场也能正常使用。</translation>
    </message>
</context>
<context>
    <name>lifechain::LensPane</name>
    <message>
        <source>Posts about this on Lens, a social network, and their replies. Lens is not contacted until you ask.</source>
        <translation>社交网络 Lens 上与此有关的帖子及其回复。在您要求之前不会联系 Lens。</translation>
    </message>
    <message>
        <source>Posts on Lens</source>
        <translation>Lens 上的帖子</translation>
    </message>
    <message>
        <source>Nobody has posted this yet.</source>
        <translation>还没有人发布过。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Post…</source>
        <translation>发布…</translation>
    </message>
    <message>
        <source>Reading Lens…</source>
        <translation>正在读取 Lens…</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Read Lens</source>
        <translation>读取 Lens</translation>
    </message>
</context>
<context>
    <name>lifechain::LensPoster</name>
    <message>
        <source>Wait for Lens to answer the last request.</source>
        <translation>请等待 Lens 回应上一个请求。</translation>
    </message>
    <message>
        <source>Asking Lens…</source>
        <translation>正在询问 Lens…</translation>
    </message>
    <message>
        <source>Logging in to Lens…</source>
        <translation>正在登录 Lens…</translation>
    </message>
    <message>
        <source>Posting…</source>
        <translation>正在发布…</translation>
    </message>
    <message>
        <source>Post to Lens</source>
        <translation>发布到 Lens</translation>
    </message>
    <message>
        <source>Lens does not sponsor this post. Pay its fee on Lens Chain.</source>
        <translation>Lens 不为此帖子付费。请在 Lens Chain 上支付手续费。</translation>
    </message>
    <message>
        <source>Waiting for Lens to show it…</source>
        <translation>正在等待 Lens 显示…</translation>
    </message>
    <message>
        <source>It is posted on Lens.</source>
        <translation>已发布到 Lens。</translation>
    </message>
</context>
<context>
    <name>lifechain::LessonStage</name>
    <message>
        <source>Learn: %1</source>
        <translation>学习：%1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>For the marked cell, the rules say “%1”.</source>
        <translation>对于标记的细胞，规则给出的是“%1”。</translation>
    </message>
    <message>
        <source>The marked cell has been added.</source>
        <translation>已添加标记的细胞。</translation>
    </message>
    <message>
        <source>The marked cell has been removed.</source>
        <translation>已移除标记的细胞。</translation>
    </message>
    <message>
        <source>One by One</source>
        <translation>逐个更新</translation>
    </message>
    <message>
        <source>This is not Life: the cells took turns.</source>
        <translation>这不是生命游戏：细胞是轮流变化的。</translation>
    </message>
    <message>
        <source>The exercise&apos;s tab had been closed, so here it is again.</source>
        <translation>练习的标签页已被关闭，现已重新打开。</translation>
    </message>
    <message>
        <source>Checking your answer</source>
        <translation>正在检查你的答案</translation>
    </message>
</context>
<context>
    <name>lifechain::LibraryFolders</name>
    <message>
        <source>Golly&apos;s collection</source>
        <translation>Golly 图样集</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>“%1”不是文件夹。</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>正在扫描 %1</translation>
    </message>
</context>
<context>
    <name>lifechain::LibraryList</name>
    <message>
        <source>Patterns</source>
        <translation>图样</translation>
    </message>
    <message>
        <source>Enter opens a pattern, and Shift+Enter stamps it on the grid.</source>
        <translation>回车键打开图样，Shift+回车将其盖印到网格上。</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Open in a &amp;New Tab</source>
        <translation>在新标签页中打开(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+单击</translation>
    </message>
    <message>
        <source>&amp;Stamp</source>
        <translation>盖印(&amp;S)</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Shift+回车</translation>
    </message>
</context>
<context>
    <name>lifechain::LibraryOpener</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
</context>
<context>
    <name>lifechain::LibraryPanel</name>
    <message>
        <source>Library</source>
        <translation>图样库</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>搜索图样库</translation>
    </message>
    <message>
        <source>Search by name, finder or period</source>
        <translation>按名称、发现者或周期搜索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Group or folder</source>
        <translation>分组或文件夹</translation>
    </message>
    <message>
        <source>Scatter random shapes on the grid</source>
        <translation>在网格上散布随机形状</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Your own folders</source>
        <translation>你自己的文件夹</translation>
    </message>
    <message>
        <source>&amp;Add a Folder…</source>
        <translation>添加文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Remove This Folder from the Library</source>
        <translation>从图样库移除此文件夹(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;List the Folders Again</source>
        <translation>重新扫描文件夹(&amp;L)</translation>
    </message>
    <message>
        <source>Look in the whole library</source>
        <translation>在整个图样库中查找</translation>
    </message>
    <message>
        <source>New to Life? Take the course</source>
        <translation>初次接触？来学习课程</translation>
    </message>
    <message>
        <source>Click a pattern to open it, or drag it onto the grid.</source>
        <translation>点击图样即可打开，也可拖到网格上。</translation>
    </message>
    <message>
        <source>Open in a new tab</source>
        <translation>在新标签页中打开</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>盖印</translation>
    </message>
    <message>
        <source>Hold it under the pointer, to put it down on the grid (Shift+Enter)</source>
        <translation>让它跟随指针，以便放到网格上（Shift+回车）</translation>
    </message>
    <message>
        <source>Add a Folder of Patterns</source>
        <translation>添加图样文件夹</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>全部图样</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Looking for patterns…</source>
        <translation>正在查找图样…</translation>
    </message>
    <message>
        <source>This folder is missing or cannot be read.</source>
        <translation>此文件夹不存在或无法读取。</translation>
    </message>
    <message>
        <source>This folder has no pattern files yet. Export a pattern into it, and it appears here.</source>
        <translation>此文件夹中还没有图样文件。把图样导出到其中，它就会出现在这里。</translation>
    </message>
    <message>
        <source>No pattern here matches “%1”.</source>
        <translation>这里没有与“%1”匹配的图样。</translation>
    </message>
</context>
<context>
    <name>lifechain::LibraryRows</name>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>listing…</source>
        <translation>正在扫描…</translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation>前 %1 个</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
</context>
<context>
    <name>lifechain::LinkOpener</name>
    <message>
        <source>That link is for %1. It opens once you connect there.</source>
        <translation>该链接属于 %1。连接到那里后即会打开。</translation>
    </message>
</context>
<context>
    <name>lifechain::MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
</context>
<context>
    <name>lifechain::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Chain</source>
        <translation>链(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>A&amp;nalysis</source>
        <translation>分析(&amp;N)</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 个</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Lifechain did not close properly. These tabs had unsaved work:</source>
        <translation>Lifechain 未正常关闭。以下标签页有未保存的工作：</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>下次再问(&amp;N)</translation>
    </message>
    <message>
        <source>The account %1 is not backed up, and its recovery phrase is not kept once you quit. If the keychain is lost, so are its coins. Write the phrase down, or export a keystore.</source>
        <translation>账户 %1 尚未备份，退出后其助记词不会保留。密钥环一旦丢失，账户里的币也会丢失。请抄下助记词，或导出密钥库。</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>仍然退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Li&amp;brary</source>
        <translation>图样库(&amp;B)</translation>
    </message>
    <message>
        <source>Lea&amp;rn</source>
        <translation>学习(&amp;R)</translation>
    </message>
    <message>
        <source>The strategy in the arena&apos;s editor cannot be kept, because the settings cannot be saved. Use “Save as…” there.</source>
        <translation>设置无法保存，因此竞技场编辑器中的策略无法保留。请在编辑器中使用“另存为…”。</translation>
    </message>
    <message>
        <source>Before You Quit</source>
        <translation>退出之前</translation>
    </message>
    <message>
        <source>&amp;Scripts</source>
        <translation>脚本(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>构建(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Tabs</source>
        <translation>标签页(&amp;T)</translation>
    </message>
    <message>
        <source>The account %1 is not backed up. If the keychain is lost, so are its coins. Export a keystore.</source>
        <translation>账户 %1 尚未备份。如果密钥环丢失，其中的币也会丢失。请导出密钥库。</translation>
    </message>
    <message>
        <source>The finds of the rule search are not kept once you quit. Use “Save…” there.</source>
        <translation>退出后不会保留规则搜索的结果。请在那里使用“保存…”。</translation>
    </message>
</context>
<context>
    <name>lifechain::MoveTape</name>
    <message>
        <source>Both players&apos; moves</source>
        <translation>双方的行动</translation>
    </message>
    <message>
        <source>Cooperates</source>
        <translation>合作</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>背叛</translation>
    </message>
    <message>
        <source>Fault, counted as defecting</source>
        <translation>失误，按背叛计</translation>
    </message>
</context>
<context>
    <name>lifechain::NamedRuleList</name>
    <message>
        <source>Named rules</source>
        <translation>知名规则</translation>
    </message>
</context>
<context>
    <name>lifechain::NetworkModel</name>
    <message>
        <source>Another Lifechain is running the devnet, so this one has joined it. It stops when that one stops it.</source>
        <translation>另一个 Lifechain 正在运行开发网，因此本程序已加入其中。对方停止它时，它就会停止。</translation>
    </message>
    <message>
        <source>The API key was not saved.</source>
        <translation>API 密钥未保存。</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>全部余额</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>付款给 %1</translation>
    </message>
    <message>
        <source>Send %1 to %2.</source>
        <translation>将 %1 发送给 %2。</translation>
    </message>
    <message>
        <source>The other Lifechain has stopped the devnet. Start it here to go on.</source>
        <translation>另一个 Lifechain 已停止开发网。要继续，请在这里启动它。</translation>
    </message>
    <message>
        <source>The node was not remembered.</source>
        <translation>未能记住该节点。</translation>
    </message>
</context>
<context>
    <name>lifechain::NetworkSection</name>
    <message>
        <source>Waiting for the network</source>
        <translation>正在等待网络</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Start local devnet</source>
        <translation>启动本地开发网</translation>
    </message>
    <message>
        <source>Let it run for ever</source>
        <translation>让它永远运行</translation>
    </message>
    <message>
        <source>Put a pattern in an Ethereum contract, where anyone can step it. Try it on a private chain on this computer, with play money.</source>
        <translation>把图样放进以太坊合约，任何人都能让它步进。可先在本机的私有链上用测试币试一试。</translation>
    </message>
    <message>
        <source>Connect to a node or Infura…</source>
        <translation>连接节点或 Infura…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Starting the devnet…</source>
        <translation>正在启动开发网…</translation>
    </message>
    <message>
        <source>Stopping the devnet…</source>
        <translation>正在停止开发网…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Stop devnet</source>
        <translation>停止开发网</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>区块 %1</translation>
    </message>
    <message>
        <source>The program that runs the devnet</source>
        <translation>运行开发网的程序</translation>
    </message>
    <message>
        <source>Anvil is many times faster. Each keeps a chain of its own.</source>
        <translation>Anvil 快很多倍。两者各有自己的链。</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Install %1 %2 with npm</source>
        <translation>用 npm 安装 %1 %2</translation>
    </message>
    <message>
        <source>Installing %1. This can take a minute…</source>
        <translation>正在安装 %1。这可能需要一分钟…</translation>
    </message>
</context>
<context>
    <name>lifechain::NoticeView</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>lifechain::OutcomePreview</name>
    <message numerus="yes">
        <source>Vanishes after %1 generation(s)</source>
        <translation>
            <numerusform>%1 代后消失</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Settles after %1 generation(s)</source>
        <translation>
            <numerusform>%1 代后稳定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %1 generation(s)</source>
        <translation>
            <numerusform>%1 代之后</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s)</source>
        <translation>
            <numerusform>%1 个细胞</numerusform>
        </translation>
    </message>
    <message>
        <source>spaceships escape</source>
        <translation>有飞船逃逸</translation>
    </message>
    <message>
        <source>keeps growing</source>
        <translation>持续增长</translation>
    </message>
    <message>
        <source>nothing escapes</source>
        <translation>没有东西逃逸</translation>
    </message>
</context>
<context>
    <name>lifechain::Overview</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
</context>
<context>
    <name>lifechain::PageExport</name>
    <message>
        <source>Open a world, a challenge or a battle to export it as a web page.</source>
        <translation>请先打开一个世界、挑战赛或对局，再将其导出为网页。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已保存为“%1”。</translation>
    </message>
</context>
<context>
    <name>lifechain::PageHeader</name>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
</context>
<context>
    <name>lifechain::PasteBar</name>
    <message>
        <source>Click to paste</source>
        <translation>点击以粘贴</translation>
    </message>
    <message>
        <source>%1 (M for the next mode)</source>
        <translation>%1（按 M 切换模式）</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>Add its live cells</source>
        <translation>添加其活细胞</translation>
    </message>
    <message>
        <source>Xor</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>Toggle the cells under its live ones</source>
        <translation>翻转其活细胞下方的细胞</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Replace everything in its frame</source>
        <translation>替换其边框内的全部内容</translation>
    </message>
    <message>
        <source>Flip left and right (X)</source>
        <translation>左右翻转 (X)</translation>
    </message>
    <message>
        <source>Flip top and bottom (Y)</source>
        <translation>上下翻转 (Y)</translation>
    </message>
    <message>
        <source>Turn anticlockwise (&lt;)</source>
        <translation>逆时针旋转 (&lt;)</translation>
    </message>
    <message>
        <source>Turn clockwise (&gt;)</source>
        <translation>顺时针旋转 (&gt;)</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>取消 (Esc)</translation>
    </message>
    <message>
        <source>And</source>
        <translation>与</translation>
    </message>
    <message>
        <source>In its frame, keep only the cells that it has too</source>
        <translation>在其框内，只保留它也有的细胞</translation>
    </message>
    <message>
        <source>Rewind it (Ctrl+Backspace)</source>
        <translation>回退 (Ctrl+Backspace)</translation>
    </message>
    <message>
        <source>Advance it (Ctrl+Space)</source>
        <translation>推进 (Ctrl+Space)</translation>
    </message>
</context>
<context>
    <name>lifechain::PatternDocument</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Edit Details</source>
        <translation>编辑详情</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Gliders</source>
        <translation>滑翔机</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source>%1 Undo brings them back.</source>
        <translation>%1撤销即可恢复。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Drop Edits</source>
        <translation>丢弃修改</translation>
    </message>
    <message>
        <source>History On</source>
        <translation>开启 History</translation>
    </message>
    <message>
        <source>History Off</source>
        <translation>关闭 History</translation>
    </message>
    <message>
        <source>A script is working on this tab. Esc stops it.</source>
        <translation>脚本正在处理此标签页。按 Esc 可停止它。</translation>
    </message>
    <message>
        <source>This generation was saved. The edits at later generations are not in the file, and are still unsaved.</source>
        <translation>这一代已保存。之后各代的编辑不在文件中，仍未保存。</translation>
    </message>
    <message>
        <source>Set Generation</source>
        <translation>设置代数</translation>
    </message>
</context>
<context>
    <name>lifechain::PatternExchange</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Reading the pattern</source>
        <translation>正在读取图样</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Writing RLE</source>
        <translation>正在写出 RLE</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>The post is in place, with its own view and labels.</source>
        <translation>帖子已放好，带有它自己的视图和标签。</translation>
    </message>
</context>
<context>
    <name>lifechain::PatternSaver</name>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Exported %1, at generation %2.</source>
        <translation>已导出 %1（第 %2 代）。</translation>
    </message>
    <message>
        <source>Saved %1, at generation %2.</source>
        <translation>已保存 %1（第 %2 代）。</translation>
    </message>
    <message>
        <source>Saved %1, at generation %2: the start of the run.</source>
        <translation>已保存 %1（第 %2 代，即运行的起点）。</translation>
    </message>
    <message>
        <source>Edits that were dropped from later generations are in no file. Undo brings them back.</source>
        <translation>从之后各代丢弃的修改不在任何文件中。撤销即可恢复。</translation>
    </message>
    <message>
        <source>The selection has not been put down, and hides cells that the file would lack: %1. Move it clear to keep them.</source>
        <translation>选区尚未放下，它遮住的细胞不会写入文件：%1 个。将选区移到空处即可保留它们。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
</context>
<context>
    <name>lifechain::PeriodMap</name>
    <message>
        <source>Periods of the cells</source>
        <translation>各细胞的周期</translation>
    </message>
    <message numerus="yes">
        <source>Period %1: %2 cell(s)</source>
        <translation>
            <numerusform>周期 %1：%2 个细胞</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::PhraseCard</name>
    <message>
        <source>Show phrase</source>
        <translation>显示助记词</translation>
    </message>
    <message>
        <source>Not backed up</source>
        <translation>尚未备份</translation>
    </message>
    <message>
        <source>Its phrase can no longer be shown. Export a keystore from the account&apos;s menu.</source>
        <translation>其助记词已无法再显示。请从账户菜单导出密钥库。</translation>
    </message>
    <message>
        <source>Write these words down. Whoever has them has the account, and they are stored nowhere.</source>
        <translation>请抄下这些单词。谁拥有它们，谁就拥有此账户，而它们不会保存在任何地方。</translation>
    </message>
    <message>
        <source>I have written them down</source>
        <translation>我已抄好</translation>
    </message>
</context>
<context>
    <name>lifechain::PictureActions</name>
    <message>
        <source>Show</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The whole pattern</source>
        <translation>整个图样</translation>
    </message>
    <message>
        <source>What is in view</source>
        <translation>当前视野</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>细胞大小</translation>
    </message>
    <message>
        <source>To suit the pattern</source>
        <translation>适应图样</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>This generation, in the colours of the grid.</source>
        <translation>当前这一代，使用网格的配色。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export Animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>A GIF of the generations that follow this one. One period makes a smooth loop.</source>
        <translation>把此后各代制成 GIF。恰好一个周期即可流畅循环。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>gen</source>
        <translation>代</translation>
    </message>
    <message>
        <source>A frame for every</source>
        <translation>每帧间隔</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>帧/秒</translation>
    </message>
    <message>
        <source>Export Population</source>
        <translation>导出细胞数</translation>
    </message>
    <message>
        <source>A CSV table for a spreadsheet, from generation %1 on.</source>
        <translation>供电子表格使用的 CSV 表，从第 %1 代开始。</translation>
    </message>
    <message>
        <source>A row for every</source>
        <translation>每行间隔</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>导出 PDF</translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
</context>
<context>
    <name>lifechain::PlaceActions</name>
    <message>
        <source>Bookmar&amp;ks</source>
        <translation>书签(&amp;K)</translation>
    </message>
    <message>
        <source>Go to a Place</source>
        <translation>转到某个位置</translation>
    </message>
    <message>
        <source>x, y</source>
        <translation>x, y</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Add a Bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>x %1   y %2</source>
        <translation>x %1   y %2</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>This pattern has no bookmarks yet.</source>
        <translation>此图样还没有书签。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>lifechain::PopulationGraph</name>
    <message>
        <source>Population over time</source>
        <translation>细胞数随时间的变化</translation>
    </message>
    <message>
        <source>The arrow keys go back and forth, Home to the start and End to the present.</source>
        <translation>方向键前后移动，Home 回到起点，End 回到当前。</translation>
    </message>
</context>
<context>
    <name>lifechain::Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Bring back the tabs and the local chain</source>
        <translation>恢复标签页和本地链</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Memory for each pattern</source>
        <translation>每个图样的内存</translation>
    </message>
    <message>
        <source>At launch</source>
        <translation>启动时</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（由模型翻译）</translation>
    </message>
    <message>
        <source>The language changes when Lifechain is next started.</source>
        <translation>语言将在下次启动 Lifechain 时更改。</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>搜索命令或按键</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新按键</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>无按键</translation>
    </message>
    <message>
        <source>Usual key</source>
        <translation>默认按键</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>全部恢复</translation>
    </message>
</context>
<context>
    <name>lifechain::Previews</name>
    <message>
        <source>This pattern is too large for a preview. Open it to see it.</source>
        <translation>此图样太大，无法预览。请打开查看。</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s)</source>
        <translation>
            <numerusform>%1 个细胞</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::RuleBox</name>
    <message>
        <source>Rule: pick one, or type any such as B36/S23</source>
        <translation>规则：选择一个，或输入任意规则，如 B36/S23</translation>
    </message>
    <message>
        <source>Grid: pick one, or type any such as 80×50 or Klein 30×20</source>
        <translation>网格：选择一个，或自行输入，如 80×50 或 克莱因瓶 30×20</translation>
    </message>
    <message>
        <source>Two numbers also make a rule: with X=4 Y=5, a cell survives with X to Y neighbours and is born with exactly Y.</source>
        <translation>两个数也能构成规则：X=4 Y=5 表示细胞有 X 至 Y 个邻居时存活，恰好有 Y 个时诞生。</translation>
    </message>
    <message>
        <source>Unbounded, or a torus such as 32 or 32×32×8</source>
        <translation>无界，或环面，如 32 或 32×32×8</translation>
    </message>
    <message>
        <source>“%1” is not a grid. Write Plane, the size of a torus such as 80×50, or Bounded, Klein, Cross or Sphere and a size.</source>
        <translation>“%1”不是网格。请写“平面”，或环面的尺寸（如 80×50），或“有界”“克莱因瓶”“交叉帽”“球面”加尺寸。</translation>
    </message>
    <message>
        <source>Back to the plane</source>
        <translation>回到平面</translation>
    </message>
    <message>
        <source>“%1” is not a grid for other dimensions. Write Unbounded, or the size of a torus such as 32.</source>
        <translation>“%1”不是其他维度的网格。请写“无界”，或环面的尺寸（如 32）。</translation>
    </message>
    <message>
        <source>Reading the rule</source>
        <translation>正在读取规则</translation>
    </message>
</context>
<context>
    <name>lifechain::RuleEditor</name>
    <message>
        <source>States, counting dead and alive</source>
        <translation>状态数，含死与活</translation>
    </message>
    <message>
        <source>Rule editor</source>
        <translation>规则编辑器</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Named rules</source>
        <translation>知名规则</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>诞生</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态数</translation>
    </message>
    <message numerus="yes">
        <source>Survival with %n live neighbour(s)</source>
        <translation>
            <numerusform>有 %n 个活邻居时存活</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Birth with %n live neighbour(s)</source>
        <translation>
            <numerusform>有 %n 个活邻居时诞生</numerusform>
        </translation>
    </message>
    <message>
        <source>Moore</source>
        <translation>摩尔</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Von Neumann</source>
        <translation>冯·诺依曼</translation>
    </message>
    <message>
        <source>Only in certain arrangements</source>
        <translation>仅限特定排列</translation>
    </message>
    <message>
        <source>Birth with 0 neighbours goes only with two states.</source>
        <translation>0 个邻居时诞生只适用于两状态规则。</translation>
    </message>
    <message>
        <source>Random rule</source>
        <translation>随机规则</translation>
    </message>
    <message>
        <source>Neighbouring rule</source>
        <translation>相邻规则</translation>
    </message>
    <message>
        <source>Switch one case of the rule, chosen at random</source>
        <translation>随机切换规则中的一种情形</translation>
    </message>
</context>
<context>
    <name>lifechain::RuleExchange</name>
    <message>
        <source>Reading the rule</source>
        <translation>正在读取规则</translation>
    </message>
    <message>
        <source>This rule has no file to install.</source>
        <translation>此规则没有可安装的文件。</translation>
    </message>
    <message>
        <source>Installed the rule as %1.</source>
        <translation>规则已安装为 %1。</translation>
    </message>
</context>
<context>
    <name>lifechain::RuleFileWatch</name>
    <message>
        <source>Loaded the rule from %1.</source>
        <translation>已从 %1 加载规则。</translation>
    </message>
</context>
<context>
    <name>lifechain::RuleRangeView</name>
    <message>
        <source>Isotropic</source>
        <translation>各向同性</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试试</translation>
    </message>
    <message>
        <source>Works in %1</source>
        <translation>适用于 %1</translation>
    </message>
</context>
<context>
    <name>lifechain::RuleSearchModel</name>
    <message>
        <source>Searching rules</source>
        <translation>正在搜索规则</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已保存为“%1”。</translation>
    </message>
</context>
<context>
    <name>lifechain::SaveActions</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save Pattern</source>
        <translation>保存图样</translation>
    </message>
    <message>
        <source>Write “%1” anyway?</source>
        <translation>仍要写入“%1”吗？</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>写入(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Save the Start of the Run</source>
        <translation>保存运行的起点(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Open a challenge to export its results.</source>
        <translation>请先打开一场挑战赛，再导出其结果。</translation>
    </message>
    <message>
        <source>%1, gzipped (*.%2)</source>
        <translation>%1，gzip 压缩 (*.%2)</translation>
    </message>
    <message>
        <source>%1 (*.%2)</source>
        <translation>%1 (*.%2)</translation>
    </message>
    <message>
        <source>Export a Copy</source>
        <translation>导出副本</translation>
    </message>
    <message>
        <source>Save the Start of the Run</source>
        <translation>保存运行的起点</translation>
    </message>
    <message>
        <source>Nothing was written. Pictures, animations and tables have entries of their own in the File menu.</source>
        <translation>没有写入任何内容。图片、动画和表格在“文件”菜单中有各自的条目。</translation>
    </message>
    <message>
        <source>The file has every edit, at generation %1.</source>
        <translation>文件已包含全部编辑（第 %1 代）。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>The file holds generation %1, and your edits are at another. Replace it with the generation shown? Save As keeps both.</source>
        <translation>文件中是第 %1 代，而您的编辑位于另一代。要用当前显示的一代替换它吗？“另存为”可以两者都保留。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Open a world to export it.</source>
        <translation>请打开一个世界再导出。</translation>
    </message>
</context>
<context>
    <name>lifechain::ScenePicture</name>
    <message numerus="yes">
        <source>A picture of %n live cell(s)</source>
        <translation>
            <numerusform>有 %n 个活细胞的图片</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::ScriptsMenu</name>
    <message>
        <source>M&amp;y Scripts</source>
        <translation>我的脚本(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Golly&apos;s Scripts</source>
        <translation>Golly 的脚本(&amp;G)</translation>
    </message>
    <message>
        <source>Scripts with &amp;Keys</source>
        <translation>已绑定按键的脚本(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Unbind a Key</source>
        <translation>解除按键绑定(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Withdraw Trust</source>
        <translation>撤销信任(&amp;W)</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>Scripts (%1)</source>
        <translation>脚本 (%1)</translation>
    </message>
    <message>
        <source>There is no script to bind. Run one first.</source>
        <translation>没有可绑定的脚本。请先运行一个。</translation>
    </message>
    <message>
        <source>The folder could not be opened. It is “%1”.</source>
        <translation>无法打开该文件夹。它位于“%1”。</translation>
    </message>
</context>
<context>
    <name>lifechain::SecretField</name>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
</context>
<context>
    <name>lifechain::SettingsFile</name>
    <message>
        <source>The settings were damaged. Those that could be read are in use, and the file is kept as “%1”.</source>
        <translation>设置已损坏。能读出的部分仍在使用，原文件已保留为“%1”。</translation>
    </message>
    <message>
        <source>it is damaged, and no copy of it could be kept</source>
        <translation>文件已损坏，且无法保留副本</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>文件是只读的</translation>
    </message>
    <message>
        <source>Settings hold for now, but cannot be saved in “%1”: %2.</source>
        <translation>设置暂时有效，但无法保存到“%1”：%2。</translation>
    </message>
</context>
<context>
    <name>lifechain::ShareChart</name>
    <message>
        <source>Share of the population</source>
        <translation>在种群中的占比</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>代数</translation>
    </message>
</context>
<context>
    <name>lifechain::Sheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>lifechain::Shortcuts</name>
    <message>
        <source>%1 is in use. Choose another key.</source>
        <translation>%1 已被占用。请另选一个按键。</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>已从“%2”取走 %1。</translation>
    </message>
</context>
<context>
    <name>lifechain::SidePanel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>侧边栏(&amp;P)</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>侧边栏</translation>
    </message>
</context>
<context>
    <name>lifechain::SoupModel</name>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已保存为“%1”。</translation>
    </message>
    <message>
        <source>The last search is kept as “%1” in the data folder.</source>
        <translation>上一次搜索已作为“%1”保存在数据文件夹中。</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Soup %1</source>
        <translation>第 %1 份汤</translation>
    </message>
    <message>
        <source>From the search with the seed %1.</source>
        <translation>来自种子为 %1 的搜索。</translation>
    </message>
</context>
<context>
    <name>lifechain::SpeedControl</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>速度（+ 和 −）</translation>
    </message>
    <message>
        <source>%L1 turns/s</source>
        <translation>%L1 回合/秒</translation>
    </message>
    <message>
        <source>Hyperspeed</source>
        <translation>超高速</translation>
    </message>
    <message>
        <source>Step 2^%1</source>
        <translation>步长 2^%1</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>%1 gen/s</source>
        <translation>%1 代/秒</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>每 %1 秒</translation>
    </message>
    <message>
        <source>Every %1 min</source>
        <translation>每 %1 分钟</translation>
    </message>
    <message>
        <source>%1M gen/s</source>
        <translation>%1M 代/秒</translation>
    </message>
    <message>
        <source>%1k gen/s</source>
        <translation>%1k 代/秒</translation>
    </message>
    <message>
        <source>%L1 steps/s</source>
        <translation>%L1 步/秒</translation>
    </message>
</context>
<context>
    <name>lifechain::StateBar</name>
    <message>
        <source>State to draw</source>
        <translation>要绘制的状态</translation>
    </message>
    <message>
        <source>Change this state&apos;s colour</source>
        <translation>更改此状态的颜色</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>lifechain::StatusLine</name>
    <message>
        <source>Generation</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>细胞数</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>x %1   y %2</source>
        <translation>x %1   y %2</translation>
    </message>
    <message>
        <source>%1 × %2 selected</source>
        <translation>已选 %1 × %2</translation>
    </message>
    <message>
        <source>%1 px a cell</source>
        <translation>每格 %1 像素</translation>
    </message>
    <message>
        <source>%1 cells a pixel</source>
        <translation>每像素 %1 格</translation>
    </message>
    <message numerus="yes">
        <source>with %1 cell(s)</source>
        <translation>
            <numerusform>含 %1 个细胞</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::TabsMenu</name>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Show Beside the Tab in Front</source>
        <translation>与当前标签页并排显示</translation>
    </message>
    <message>
        <source>Lay over the Tab in Front</source>
        <translation>叠加到当前标签页上</translation>
    </message>
    <message>
        <source>Copy the File&apos;s Path</source>
        <translation>复制文件路径</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the Others</source>
        <translation>关闭其他</translation>
    </message>
</context>
<context>
    <name>lifechain::TimeBar</name>
    <message>
        <source>Generation to go to</source>
        <translation>要转到的代数</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>转到…</translation>
    </message>
    <message>
        <source>A generation such as 1000, 1e12 or 2^40, or +500 or -20 from here (Ctrl+G)</source>
        <translation>代数，如 1000、1e12 或 2^40；或相对当前的 +500、-20 (Ctrl+G)</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>细胞数</translation>
    </message>
    <message>
        <source>Generation %1 of %2</source>
        <translation>第 %1 代，共 %2 代</translation>
    </message>
    <message>
        <source>Run the pattern, then drag here to go back</source>
        <translation>运行图样后，在此拖动即可回退</translation>
    </message>
    <message>
        <source>Up to %1. Drag to go back</source>
        <translation>最多 %1。拖动以回退</translation>
    </message>
    <message>
        <source>Step size %1</source>
        <translation>步长 %1</translation>
    </message>
</context>
<context>
    <name>lifechain::TimelineBar</name>
    <message>
        <source>Generation to look at</source>
        <translation>要查看的代数</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>转到…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>回到当前</translation>
    </message>
    <message>
        <source>Copy to a new tab</source>
        <translation>复制到新标签页</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Looking back at generation %1 of %2</source>
        <translation>正在回看第 %1 代，共 %2 代</translation>
    </message>
    <message>
        <source>Reading events: %1%</source>
        <translation>正在读取事件：%1%</translation>
    </message>
    <message>
        <source>Each step will appear here</source>
        <translation>每次步进都会显示在这里</translation>
    </message>
    <message>
        <source>Population. Drag to look back</source>
        <translation>细胞数。拖动以回看</translation>
    </message>
    <message>
        <source>Load earlier steps</source>
        <translation>加载更早的步进</translation>
    </message>
    <message>
        <source>Population since generation %1</source>
        <translation>第 %1 代以来的细胞数</translation>
    </message>
</context>
<context>
    <name>lifechain::TransactionLog</name>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>准备中</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>待确认</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>发送中</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Mined</source>
        <translation>已上链</translation>
    </message>
    <message>
        <source>Reverted</source>
        <translation>已回滚</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>未发送</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 gas · %2 %3</source>
        <translation>%1 Gas · %2 %3</translation>
    </message>
    <message>
        <source>Waits for the one before it</source>
        <translation>等待前一笔交易</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>区块 %1</translation>
    </message>
    <message>
        <source>Cancel: %1</source>
        <translation>取消：%1</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>已入块</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>Earned %1 · fee %2 %3</source>
        <translation>赚得 %1 · 手续费 %2 %3</translation>
    </message>
</context>
<context>
    <name>lifechain::TransactionQueue</name>
    <message>
        <source>Cancel “%1”, by sending nothing to yourself in its place.</source>
        <translation>取消“%1”：改为向自己发送一笔空交易。</translation>
    </message>
    <message>
        <source>Speed up “%1”, by sending it again with a higher fee. Only one of the two can run.</source>
        <translation>加速“%1”：以更高的手续费重新发送。两笔中只有一笔会执行。</translation>
    </message>
    <message>
        <source>Send “%1” again, just as it was signed.</source>
        <translation>按原签名重新发送“%1”。</translation>
    </message>
</context>
<context>
    <name>lifechain::TransactionSection</name>
    <message>
        <source>Transactions</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Copy Transaction Hash</source>
        <translation>复制交易哈希</translation>
    </message>
    <message>
        <source>View in the Block Explorer</source>
        <translation>在区块浏览器中查看</translation>
    </message>
    <message>
        <source>Each edit and step of a world will be listed here, with its gas and cost.</source>
        <translation>世界的每次编辑和步进都会列在这里，并附有 Gas 和费用。</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Resend</source>
        <translation>重新发送</translation>
    </message>
    <message>
        <source>Show Details</source>
        <translation>显示详情</translation>
    </message>
</context>
<context>
    <name>lifechain::TransactionSheet</name>
    <message>
        <source>Transaction</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>哈希</translation>
    </message>
    <message>
        <source>From</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>To</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Reward earned</source>
        <translation>获得的奖励</translation>
    </message>
    <message>
        <source>Its call and its events</source>
        <translation>它的调用和事件</translation>
    </message>
    <message>
        <source>Connect to its network again (%1) to see the rest.</source>
        <translation>重新连接到它的网络（%1）即可查看其余内容。</translation>
    </message>
    <message>
        <source>Asking the node…</source>
        <translation>正在询问节点…</translation>
    </message>
    <message>
        <source>%1, for %2 gas</source>
        <translation>%1，用于 %2 gas</translation>
    </message>
    <message>
        <source>Call data</source>
        <translation>调用数据</translation>
    </message>
    <message>
        <source>A new contract&apos;s code. Bytes: %1</source>
        <translation>新合约的代码。字节数：%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Events: %1</source>
        <translation>事件：%1</translation>
    </message>
    <message>
        <source>Unknown event</source>
        <translation>未知事件</translation>
    </message>
</context>
<context>
    <name>lifechain::TransitionChart</name>
    <message>
        <source>Transitions</source>
        <translation>状态转换</translation>
    </message>
    <message>
        <source>The numbers count a cell&apos;s live neighbours. With that many, B says whether a dead cell is born, and S whether a live one survives.</source>
        <translation>数字表示细胞的活邻居数。B 表示有这么多邻居时死细胞是否诞生，S 表示活细胞是否存活。</translation>
    </message>
    <message>
        <source>A number in a box says in how many arrangements of those neighbours it must. Point at it for their letters.</source>
        <translation>方框中的数字表示这些邻居有多少种排列必须如此。指向它可查看对应的字母。</translation>
    </message>
</context>
<context>
    <name>lifechain::VolumeBar</name>
    <message>
        <source>Slices</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>立体</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>The axis across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>The axis down</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The axis from slice to slice, or in depth</source>
        <translation>切片之间或深度方向的轴</translation>
    </message>
    <message>
        <source>The axis from row to row of slices</source>
        <translation>各行切片之间的轴</translation>
    </message>
    <message>
        <source>How much empty space is shown around the pattern</source>
        <translation>图样周围显示多少空白</translation>
    </message>
    <message>
        <source>Where to look on %1</source>
        <translation>在 %1 轴上查看的位置</translation>
    </message>
    <message>
        <source>Cutting plane</source>
        <translation>剖切面</translation>
    </message>
    <message>
        <source>Less room</source>
        <translation>减少留白</translation>
    </message>
    <message>
        <source>More room</source>
        <translation>增加留白</translation>
    </message>
    <message>
        <source>Cells elsewhere: %L1</source>
        <translation>别处的细胞：%L1</translation>
    </message>
    <message>
        <source>Cut at %1 %2</source>
        <translation>在 %1 %2 处剖切</translation>
    </message>
    <message>
        <source>No cut</source>
        <translation>不剖切</translation>
    </message>
    <message numerus="yes">
        <source>1 to %n cell(s) deep</source>
        <translation>
            <numerusform>深度 1 至 %n 个细胞</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::WalletPanel</name>
    <message>
        <source>Open the arena</source>
        <translation>打开竞技场</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>竞技场</translation>
    </message>
    <message>
        <source>&amp;Wallet</source>
        <translation>钱包(&amp;W)</translation>
    </message>
    <message>
        <source>Wallet</source>
        <translation>钱包</translation>
    </message>
    <message>
        <source>Discuss the world</source>
        <translation>讨论此世界</translation>
    </message>
    <message>
        <source>Its comments, its followers and its posts on Lens</source>
        <translation>它的评论、关注者和 Lens 上的帖子</translation>
    </message>
</context>
<context>
    <name>lifechain::WelcomeCard</name>
    <message>
        <source>Click the grid to draw.</source>
        <translation>单击网格即可绘制。</translation>
    </message>
    <message>
        <source>Start local devnet</source>
        <translation>启动本地开发网</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>lifechain::Workspace</name>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
</context>
<context>
    <name>lifechain::WorldDocument</name>
    <message>
        <source>The run has ended.</source>
        <translation>运行已结束。</translation>
    </message>
    <message>
        <source>The run has ended: its budget cannot cover another step. Start again to raise it.</source>
        <translation>运行已结束：预算不够再步进一次。重新开始即可提高预算。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（第 %2 代）</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>世界 %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>The past cannot be edited. Go back to the present, or copy this to a new tab.</source>
        <translation>过去无法编辑。请回到当前，或将其复制到新标签页。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>There is no room for a glider in this world.</source>
        <translation>此世界中没有放置滑翔机的空间。</translation>
    </message>
    <message>
        <source>Gliders</source>
        <translation>滑翔机</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Discard Edits</source>
        <translation>放弃编辑</translation>
    </message>
    <message>
        <source>The world steps without your edits until you send them.</source>
        <translation>在你发送之前，世界的步进不包含你的编辑。</translation>
    </message>
    <message>
        <source>Dead border outside this frame</source>
        <translation>框外为死边界</translation>
    </message>
</context>
<context>
    <name>lifechain::WorldJump</name>
    <message>
        <source>Step the world %1 by %2.</source>
        <translation>将世界 %1 步进 %2 代。</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n transaction(s). The gas and the cost are for them all.</source>
        <translation>
            <numerusform>这需要 %n 笔交易。所示 Gas 和费用为总计。</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1 by %2</source>
        <translation>步进 %1 共 %2 代</translation>
    </message>
    <message>
        <source>That jump was cut short after %1, so only the rest is sent.</source>
        <translation>这次跳跃在 %1 代后被中断，因此只发送剩余部分。</translation>
    </message>
</context>
<context>
    <name>lifechain::WorldMirror</name>
    <message>
        <source>Step %1</source>
        <translation>步进 %1</translation>
    </message>
    <message>
        <source>Step the world %1 by one generation.</source>
        <translation>将世界 %1 步进一代。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Replace the cells of the world %1 with your draft.</source>
        <translation>用你的草稿替换世界 %1 的细胞。</translation>
    </message>
    <message>
        <source>A step then earns %1 %2, at most once in %3 s.</source>
        <translation>之后每次步进可获得 %1 %2，每 %3 秒最多一次。</translation>
    </message>
    <message>
        <source>Endow %1</source>
        <translation>为 %1 注资</translation>
    </message>
    <message>
        <source>Withdraw from %1</source>
        <translation>从 %1 取回</translation>
    </message>
    <message>
        <source>Take back %1 from the fund of the world %2.</source>
        <translation>从世界 %2 的基金中取回 %1。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Endow the world %1.</source>
        <translation>为世界 %1 注资。</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>锁定 %1</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>命名 %1</translation>
    </message>
    <message>
        <source>Take the world %1 out of the gallery.</source>
        <translation>将世界 %1 移出画廊。</translation>
    </message>
    <message>
        <source>List the world %1 in the gallery as “%2”.</source>
        <translation>将世界 %1 以“%2”为名收录到画廊。</translation>
    </message>
    <message>
        <source>Offer %1</source>
        <translation>转让 %1</translation>
    </message>
    <message>
        <source>Withdraw the offer of the world %1.</source>
        <translation>撤回对世界 %1 的转让。</translation>
    </message>
    <message>
        <source>Offer the world %1 and its fund to %2, who must accept it.</source>
        <translation>将世界 %1 及其基金转让给 %2，须经对方接受。</translation>
    </message>
    <message>
        <source>Accept %1</source>
        <translation>接受 %1</translation>
    </message>
    <message>
        <source>Become the owner of the world %1.</source>
        <translation>成为世界 %1 的所有者。</translation>
    </message>
    <message>
        <source>Give up %1</source>
        <translation>放弃 %1</translation>
    </message>
    <message>
        <source>Give up the world %1 for good. Its fund is then locked, and nobody can name it, nor edit it unless it is open.</source>
        <translation>永久放弃世界 %1。其基金随即锁定，无人可以为它命名；除非它是开放的，也无人可以编辑。</translation>
    </message>
    <message>
        <source>Lock the fund of the world %1 for good.</source>
        <translation>永久锁定世界 %1 的基金。</translation>
    </message>
</context>
<context>
    <name>lifechain::WorldRun</name>
    <message>
        <source>every %1 min</source>
        <translation>每 %1 分钟一次</translation>
    </message>
    <message>
        <source>every %1 s</source>
        <translation>每 %1 秒一次</translation>
    </message>
    <message>
        <source>%1 times a second</source>
        <translation>每秒 %1 次</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>步进 %1</translation>
    </message>
    <message>
        <source>Step the world %1 %2, until you stop it or its budget is spent.</source>
        <translation>步进世界 %1（%2），直到你停止或预算用完。</translation>
    </message>
</context>
<context>
    <name>lifechain::WorldSection</name>
    <message>
        <source>Put this pattern in the world</source>
        <translation>把此图样放入世界</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>The world has moved on since you began.</source>
        <translation>你开始编辑后，世界已继续演化。</translation>
    </message>
    <message>
        <source>Budget spent</source>
        <translation>预算已用完</translation>
    </message>
    <message>
        <source>Take back…</source>
        <translation>取回…</translation>
    </message>
    <message>
        <source>Endow…</source>
        <translation>注资…</translation>
    </message>
    <message>
        <source>Copy the world&apos;s address</source>
        <translation>复制世界的地址</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Generations to jump</source>
        <translation>要跳跃的代数</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Jump…</source>
        <translation>跳跃…</translation>
    </message>
    <message>
        <source>Step many generations at once. The gas and the cost are shown first.</source>
        <translation>一次步进多代。会先显示 Gas 和费用。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Jumping by %1…</source>
        <translation>正在跳跃 %1 代…</translation>
    </message>
    <message>
        <source>Jumped %1 of %2</source>
        <translation>已跳跃 %1/%2 代</translation>
    </message>
    <message>
        <source>Anyone may edit</source>
        <translation>任何人都可编辑</translation>
    </message>
    <message>
        <source>The world&apos;s size</source>
        <translation>世界的大小</translation>
    </message>
    <message>
        <source>The world&apos;s rule</source>
        <translation>世界的规则</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>The world&apos;s address</source>
        <translation>世界的地址</translation>
    </message>
    <message>
        <source>Address, 0x…</source>
        <translation>地址，0x…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>A world is a board of Life that a contract keeps and steps.</source>
        <translation>世界是由合约保存并步进的生命游戏棋盘。</translation>
    </message>
    <message>
        <source>Original contract</source>
        <translation>原版合约</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>第 %1 代</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s) edited</source>
        <translation>
            <numerusform>已编辑 %1 个细胞</numerusform>
        </translation>
    </message>
    <message>
        <source>Offline. Connect to its network again (%1) to go on.</source>
        <translation>已离线。重新连接其网络（%1）即可继续。</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>等待中：%1</translation>
    </message>
    <message>
        <source>Next step in %1:%2</source>
        <translation>距下一步 %1:%2</translation>
    </message>
    <message>
        <source>Anyone may edit and step it.</source>
        <translation>任何人都可以编辑和步进。</translation>
    </message>
    <message>
        <source>Yours to edit. Anyone may step it.</source>
        <translation>由你编辑。任何人都可以步进。</translation>
    </message>
    <message>
        <source>Anyone may step it. Only %1 may edit.</source>
        <translation>任何人都可以步进。只有 %1 可以编辑。</translation>
    </message>
    <message>
        <source>Differs from the local engine at generation %1</source>
        <translation>在第 %1 代与本地引擎不一致</translation>
    </message>
    <message>
        <source>Its latest steps could not be checked.</source>
        <translation>无法校验最近的步进。</translation>
    </message>
    <message>
        <source>Checking its steps…</source>
        <translation>正在校验步进…</translation>
    </message>
    <message>
        <source>No steps to check yet</source>
        <translation>还没有可校验的步进</translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s) match the local engine</source>
        <translation>
            <numerusform>%1 次步进与本地引擎一致</numerusform>
        </translation>
    </message>
    <message>
        <source>Spent %1 of %2 %3</source>
        <translation>已花费 %1，共 %2 %3</translation>
    </message>
    <message>
        <source>Its fund holds %1 %2.</source>
        <translation>其基金现有 %1 %2。</translation>
    </message>
    <message>
        <source>A step earns %1 once in %2 s.</source>
        <translation>每 %2 秒可有一次步进获得 %1。</translation>
    </message>
    <message>
        <source>No fund pays for its steps.</source>
        <translation>没有基金为其步进付款。</translation>
    </message>
    <message>
        <source>No reward is set.</source>
        <translation>未设置奖励。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Its earlier steps have not been loaded.</source>
        <translation>更早的步进尚未加载。</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>画廊</translation>
    </message>
    <message>
        <source>Accept this world</source>
        <translation>接受此世界</translation>
    </message>
    <message>
        <source>Put it in a new world of your own…</source>
        <translation>放入你自己的新世界…</translation>
    </message>
    <message>
        <source>More about this world</source>
        <translation>此世界的更多操作</translation>
    </message>
    <message>
        <source>Deploy a new world, find one in the gallery, or open one by its address.</source>
        <translation>部署新世界，在画廊中找一个，或按地址打开一个。</translation>
    </message>
    <message>
        <source>It has no owner. Anyone may step it, and nobody may edit.</source>
        <translation>它没有所有者。任何人都可以步进，但无人可以编辑。</translation>
    </message>
    <message>
        <source>Its owner offers it to you.</source>
        <translation>其所有者提议将它转让给你。</translation>
    </message>
    <message>
        <source>It is on offer to %1.</source>
        <translation>正等待 %1 接受转让。</translation>
    </message>
    <message>
        <source>Has a dead border four cells wide, and no history.</source>
        <translation>有四个细胞宽的死边界，且没有历史。</translation>
    </message>
    <message>
        <source>It is locked for good.</source>
        <translation>基金已永久锁定。</translation>
    </message>
    <message>
        <source>Its owner can take it back.</source>
        <translation>其所有者可以取回基金。</translation>
    </message>
    <message>
        <source>The world&apos;s name</source>
        <translation>世界的名称</translation>
    </message>
    <message>
        <source>A name lists it in the gallery</source>
        <translation>命名后即收录到画廊</translation>
    </message>
    <message>
        <source>Click a world in the gallery to open it, or deploy one of your own.</source>
        <translation>点击画廊中的世界即可打开，也可以部署你自己的世界。</translation>
    </message>
    <message>
        <source>You may not edit %1, so this tab&apos;s pattern would go in a new world.</source>
        <translation>你不能编辑 %1，因此此标签页的图样会放入一个新世界。</translation>
    </message>
    <message>
        <source>This tab&apos;s pattern can become a draft in %1, or go in a new world if it does not fit.</source>
        <translation>此标签页的图样可以成为 %1 中的草稿；若不合适，则放入一个新世界。</translation>
    </message>
</context>
<context>
    <name>lifechain::WorldsModel</name>
    <message>
        <source>Funding the account…</source>
        <translation>正在为账户充值…</translation>
    </message>
    <message>
        <source>Deploying a world…</source>
        <translation>正在部署世界…</translation>
    </message>
    <message>
        <source>Deploy a %1×%1 world of %2 that anyone may edit.</source>
        <translation>部署一个规则为 %2、任何人都可编辑的 %1×%1 世界。</translation>
    </message>
    <message>
        <source>Deploy a %1×%1 world of %2 that only you may edit.</source>
        <translation>部署一个规则为 %2、只有你可编辑的 %1×%1 世界。</translation>
    </message>
    <message>
        <source>Deploy a world</source>
        <translation>部署世界</translation>
    </message>
    <message>
        <source>Opening the world…</source>
        <translation>正在打开世界…</translation>
    </message>
    <message>
        <source>List it in the gallery as “%1”.</source>
        <translation>以“%1”为名将它收录到画廊。</translation>
    </message>
    <message>
        <source>This tab is empty. Draw a pattern first, or open one.</source>
        <translation>此标签页是空的。请先绘制或打开一个图样。</translation>
    </message>
</context>
<context>
    <name>lifechain::script::ScriptDialogs</name>
    <message>
        <source>The script&apos;s message</source>
        <translation>脚本的消息</translation>
    </message>
    <message>
        <source>From the script %1</source>
        <translation>来自脚本 %1</translation>
    </message>
    <message>
        <source>Script warning</source>
        <translation>脚本警告</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Your answer to the script</source>
        <translation>你给脚本的回答</translation>
    </message>
    <message>
        <source>The script gets what you type. Never give it a password, a key or a recovery phrase.</source>
        <translation>脚本会得到你输入的内容。切勿向它提供密码、密钥或助记词。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop the Script</source>
        <translation>停止脚本</translation>
    </message>
    <message>
        <source>Let the Script Write It</source>
        <translation>允许脚本写入</translation>
    </message>
    <message>
        <source>Give It to the Script</source>
        <translation>交给脚本</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>“%1” is a script, not a pattern. Run it?</source>
        <translation>“%1”是脚本，不是图样。要运行它吗？</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Run “%1” unconfined, this once? It could then use the network and all your files, including the wallet&apos;s.</source>
        <translation>仅此一次不加隔离地运行“%1”吗？那样它就能使用网络和你的所有文件，包括钱包的文件。</translation>
    </message>
    <message>
        <source>Run &amp;Unconfined</source>
        <translation>不加隔离地运行(&amp;U)</translation>
    </message>
</context>
<context>
    <name>lifechain::script::ScriptLayers</name>
    <message>
        <source>The script deleted this layer. It stays open, because it has unsaved work.</source>
        <translation>脚本删除了此图层。因为其中有未保存的工作，它仍保持打开。</translation>
    </message>
</context>
<context>
    <name>lifechain::script::ScriptPanel</name>
    <message>
        <source>Trust This Script…</source>
        <translation>信任此脚本…</translation>
    </message>
    <message>
        <source>Script &amp;Output</source>
        <translation>脚本输出(&amp;O)</translation>
    </message>
    <message>
        <source>Script output</source>
        <translation>脚本输出</translation>
    </message>
    <message>
        <source>What a script prints appears here, with its errors.</source>
        <translation>脚本打印的内容及其错误会显示在这里。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>%1 的输出</translation>
    </message>
    <message>
        <source>Trust Script</source>
        <translation>信任脚本</translation>
    </message>
    <message>
        <source>&amp;Trust</source>
        <translation>信任(&amp;T)</translation>
    </message>
    <message>
        <source>The script is trusted from its next run.</source>
        <translation>从下次运行起，该脚本将受到信任。</translation>
    </message>
    <message>
        <source>Trust “%1”? It can then use the network and all your files, including the wallet&apos;s, and reach the keyring. So can any module that it loads. This lasts until the script or a module beside it changes, or you withdraw it in the Scripts menu.</source>
        <translation>信任“%1”吗？之后它就能使用网络和你的所有文件（包括钱包的文件），并能访问密钥环。它加载的任何模块也是如此。信任一直有效，直到脚本或其旁边的模块发生更改，或你在“脚本”菜单中撤销。</translation>
    </message>
</context>
<context>
    <name>lifechain::script::ScriptRunner</name>
    <message>
        <source>The clipboard holds no text. Copy a script first.</source>
        <translation>剪贴板中没有文本。请先复制一个脚本。</translation>
    </message>
    <message>
        <source>Another script is running. Esc stops it.</source>
        <translation>另一个脚本正在运行。按 Esc 可停止它。</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>已拒绝：%1</translation>
    </message>
    <message>
        <source>%1 failed at line %2:</source>
        <translation>%1 在第 %2 行失败：</translation>
    </message>
    <message>
        <source>%1 failed:</source>
        <translation>%1 失败：</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>The script, or a module beside it, has changed since you trusted it, so it is confined.</source>
        <translation>脚本或其旁边的模块在你信任它之后已被更改，因此它将被隔离运行。</translation>
    </message>
</context>
<context>
    <name>lifechain::script::ScriptStatus</name>
    <message>
        <source>Stop (Esc)</source>
        <translation>停止 (Esc)</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Conway&apos;s Game of Life, on your desk and on Ethereum.</source>
        <translation>康威生命游戏，在你的桌面上，也在以太坊上。</translation>
    </message>
    <message>
        <source>Patterns to open, paused, or lifechain:// links.</source>
        <translation>要打开的图样（暂停状态），或 lifechain:// 链接。</translation>
    </message>
    <message>
        <source>Open them in a new window, even if one is open.</source>
        <translation>即使已有窗口打开，也在新窗口中打开。</translation>
    </message>
</context>
</TS>
