<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Lessons</name>
    <message>
        <source>Watch attention learn to read</source>
        <translation>看注意力学会阅读</translation>
    </message>
    <message>
        <source>A model is about to read thousands of restaurant reviews. It is told only whether each was a like or a dislike.</source>
        <translation>一个模型即将阅读数千条餐厅评论。它只知道每条是好评还是差评。</translation>
    </message>
    <message>
        <source>Nobody tells it which words matter.</source>
        <translation>没有人告诉它哪些词重要。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>The loss says how wrong the model is, and it falls. Below, three reviews change colour as it learns: the darker a word, the more **attention** it gets.</source>
        <translation>损失表示模型错得有多厉害，它会逐渐下降。下方三条评论随着学习而变色：词的颜色越深，得到的**注意力**越多。</translation>
    </message>
    <message>
        <source>Drag **Replay** to the left to see how it began.</source>
        <translation>把**回放**向左拖，看看它起初的样子。</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>你来预测</translation>
    </message>
    <message>
        <source>&quot;We came on Friday with friends and the risotto was revolting.&quot;</source>
        <translation>&quot;We came on Friday with friends and the risotto was revolting.&quot;（周五我们和朋友一起来，烩饭令人作呕。）</translation>
    </message>
    <message>
        <source>Which one word will get the most attention?</source>
        <translation>哪一个词会得到最多的注意力？</translation>
    </message>
    <message>
        <source>**Revolting.** It is the only word that tells a dislike from a like. Fridays, friends and risotto occur in both.</source>
        <translation>**Revolting**（令人作呕）。只有这个词能区分差评和好评。周五、朋友和烩饭在两类评论里都会出现。</translation>
    </message>
    <message>
        <source>Word by word</source>
        <translation>逐词查看</translation>
    </message>
    <message>
        <source>The model reads in order, and carries a **state** from word to word. Gates decide how much of it is kept.</source>
        <translation>模型按顺序阅读，把**状态**从一个词带到下一个词。门决定保留其中多少。</translation>
    </message>
    <message>
        <source>What to take away</source>
        <translation>要点</translation>
    </message>
    <message>
        <source>Attention started out spread over every word, and gathered on opinions, because that made the loss fall.</source>
        <translation>注意力起初分散在每个词上，后来集中到表达看法的词上，因为这样能让损失下降。</translation>
    </message>
    <message>
        <source>Now type a review of your own, and try to fool it.</source>
        <translation>现在自己输入一条评论，试着骗过它。</translation>
    </message>
    <message>
        <source>Overfitting, and why there is a validation set</source>
        <translation>过拟合，以及为什么要有验证集</translation>
    </message>
    <message>
        <source>This model gets only 400 reviews, must guess their exact stars, and has every safeguard switched off.</source>
        <translation>这个模型只有 400 条评论可学，必须猜出确切的星级，而且所有防护措施都已关闭。</translation>
    </message>
    <message>
        <source>A tenth of the reviews are kept from it. They are the **validation set**.</source>
        <translation>十分之一的评论不给它看，这就是**验证集**。</translation>
    </message>
    <message>
        <source>It will pass over the same few reviews forty times.</source>
        <translation>它会把这几百条评论反复学四十遍。</translation>
    </message>
    <message>
        <source>**No.** The grey training loss falls to almost nothing, but the validation loss soon turns round and climbs.</source>
        <translation>**不会**。灰色的训练损失几乎降到零，验证损失却很快掉头上升。</translation>
    </message>
    <message>
        <source>The model has learned these reviews by heart, and grows ever surer of wrong answers on others.</source>
        <translation>模型把这些评论背了下来，对其他评论的错误答案却越来越有把握。</translation>
    </message>
    <message>
        <source>Training accuracy ends near 100%, and says nothing about new reviews. Only rows that the model never learned from can tell when to stop.</source>
        <translation>训练准确率最后接近 100%，却说明不了它在新评论上的表现。只有模型从未学过的行，才能告诉我们何时该停。</translation>
    </message>
    <message>
        <source>The ring on the curve marks the model that was kept. Since validation chose it, a third part, the **test set**, gives the final score.</source>
        <translation>曲线上的圆圈标出了保留下来的模型。它是由验证集选出的，所以最终得分要由第三部分，即**测试集**给出。</translation>
    </message>
    <message>
        <source>GRU, LSTM, direction and depth: is that difference real?</source>
        <translation>GRU、LSTM、方向与深度：差异是真的吗？</translation>
    </message>
    <message>
        <source>Four architectures will learn from the same 3,000 reviews: a GRU, an LSTM, a GRU that reads both ways, and two such layers.</source>
        <translation>四种架构将学习同样的 3,000 条评论：GRU、LSTM、双向阅读的 GRU，以及两层双向 GRU。</translation>
    </message>
    <message>
        <source>Each is trained three times, from different random starts, called **seeds**.</source>
        <translation>每种都从不同的随机起点训练三次，这些起点叫作**种子**。</translation>
    </message>
    <message>
        <source>One architecture, three seeds</source>
        <translation>一种架构，三个种子</translation>
    </message>
    <message>
        <source>These three runs differ in nothing but luck. The band around the curve, and the figure after ±, show how far apart they are.</source>
        <translation>这三次运行只有运气不同。曲线周围的色带和 ± 后面的数字，显示它们相差多少。</translation>
    </message>
    <message>
        <source>One of the four will have the highest accuracy.</source>
        <translation>四种之中，总有一种准确率最高。</translation>
    </message>
    <message>
        <source>Does that show it to be better than the one in second place?</source>
        <translation>这能说明它比第二名更好吗？</translation>
    </message>
    <message>
        <source>**Not here.** The interval of their difference includes zero: other reviews or other seeds could swap them.</source>
        <translation>**在这里不能**。两者差异的区间包含零：换一批评论或种子，名次就可能对调。</translation>
    </message>
    <message>
        <source>All four are far better than guessing, and that difference is real.</source>
        <translation>四种都远胜于瞎猜，这个差异是真的。</translation>
    </message>
    <message>
        <source>Between close rivals, read the **verdict** and not the rank. Where there is no clear difference, choose the one that is smaller or quicker.</source>
        <translation>对手接近时，要看**结论**而不是名次。没有明显差异时，就选更小或更快的那个。</translation>
    </message>
    <message>
        <source>Is attention an explanation?</source>
        <translation>注意力算是解释吗？</translation>
    </message>
    <message>
        <source>Attention shows where a model looked. It is tempting to read that as *why* it answered as it did.</source>
        <translation>注意力显示模型看了哪里。人们很容易把它当成模型这样回答的*原因*。</translation>
    </message>
    <message>
        <source>A plain case</source>
        <translation>一个简单的例子</translation>
    </message>
    <message>
        <source>The model says &quot;like&quot;, and attends to &quot;friendly&quot;. So far, the picture seems to explain the answer.</source>
        <translation>模型回答“好评”，并且注意到了 friendly（友好）。到目前为止，这幅图似乎解释了答案。</translation>
    </message>
    <message>
        <source>Now add one word: &quot;The staff were **not** friendly.&quot;</source>
        <translation>现在加一个词：&quot;The staff were **not** friendly.&quot;（店员不友好。）</translation>
    </message>
    <message>
        <source>The answer will flip. Will the colours tell you which way?</source>
        <translation>答案会反转。颜色能告诉你是往哪边转吗？</translation>
    </message>
    <message>
        <source>**No.** The same word is still among those that stand out, in the same colour. Attention has no sign: it cannot say what a word counts *for*.</source>
        <translation>**不能**。同一个词依然突出，颜色也一样。注意力没有正负：它说不出一个词*支持*哪一边。</translation>
    </message>
    <message>
        <source>A method with a sign</source>
        <translation>有正负的方法</translation>
    </message>
    <message>
        <source>**Leave one out** removes each word in turn and watches the score. Orange pushes towards a dislike, and now &quot;not&quot; gets the blame.</source>
        <translation>**留一法**依次去掉每个词，观察得分的变化。橙色推向差评，这下责任落到了 not 头上。</translation>
    </message>
    <message>
        <source>The deletion check</source>
        <translation>删除检验</translation>
    </message>
    <message>
        <source>If a highlight is faithful, removing its top words should change the answer more than removing random ones does. The line at the bottom reports that test.</source>
        <translation>如果高亮是忠实的，去掉最重要的词对答案的影响，就应当大于去掉随机的词。底部那一行报告了这项检验。</translation>
    </message>
    <message>
        <source>Attention passes it here. Treat any highlight as a claim, and check it.</source>
        <translation>注意力在这里通过了检验。请把任何高亮都当作一种说法，并加以检验。</translation>
    </message>
    <message>
        <source>The same words from a harsh and a kind reviewer</source>
        <translation>同样的话，出自苛刻和宽厚的评论者</translation>
    </message>
    <message>
        <source>Some people give four stars to a meal that others would call a three.</source>
        <translation>同一顿饭，有人给四星，有人只给三星。</translation>
    </message>
    <message>
        <source>**HUAPA** reads a review knowing who wrote it.</source>
        <translation>**HUAPA** 在阅读评论时知道作者是谁。</translation>
    </message>
    <message>
        <source>It must guess the exact stars. That is much harder than like or dislike, and here knowing the writer helps.</source>
        <translation>它必须猜出确切的星级。这比判断好评差评难得多，这时了解作者就有用了。</translation>
    </message>
    <message>
        <source>A kind reviewer</source>
        <translation>宽厚的评论者</translation>
    </message>
    <message>
        <source>This diner rates generously. Note the stars that the model expects for these words.</source>
        <translation>这位食客打分很大方。请记下模型对这些话预计的星级。</translation>
    </message>
    <message>
        <source>Now the very same words come from the harshest diner in the sample.</source>
        <translation>现在，同样的话出自示例中最苛刻的食客。</translation>
    </message>
    <message>
        <source>Will the model expect the same stars, or fewer?</source>
        <translation>模型预计的星级会一样，还是更低？</translation>
    </message>
    <message>
        <source>**Fewer.** Not a word has changed. The model has learned that this person rates below what their text suggests.</source>
        <translation>**更低**。一个词都没有变。模型已经学到，这个人的评分比文字给人的印象要低。</translation>
    </message>
    <message>
        <source>A rating is part meal and part person.</source>
        <translation>评分一半看菜，一半看人。</translation>
    </message>
    <message>
        <source>Try other users in the box. A name that the model has never seen is treated as a typical diner.</source>
        <translation>在输入框里试试其他用户。模型从未见过的名字会被当作普通食客。</translation>
    </message>
    <message>
        <source>From ratings to generated explanations</source>
        <translation>从评分到生成的解释</translation>
    </message>
    <message>
        <source>A recommender must predict a rating for a visit that has not happened, so there is no review to read.</source>
        <translation>推荐系统要为尚未发生的光顾预测评分，所以没有评论可读。</translation>
    </message>
    <message>
        <source>This one also learns to *write* one.</source>
        <translation>这个模型还会学着*写*一条。</translation>
    </message>
    <message>
        <source>Learning to write</source>
        <translation>学习写作</translation>
    </message>
    <message>
        <source>**Perplexity** is roughly how many words the model hesitates between. As it falls, the examples below turn from a jumble into sentences.</source>
        <translation>**困惑度**大致是模型在多少个词之间犹豫。随着它下降，下方的例子会从一团乱麻变成句子。</translation>
    </message>
    <message>
        <source>The model will now explain why a diner should try a restaurant that they have never been to.</source>
        <translation>现在，模型要解释一位食客为什么该试试一家从未去过的餐厅。</translation>
    </message>
    <message>
        <source>It will say what the food *was* like. Where will that come from?</source>
        <translation>它会说那里的菜*吃起来*如何。这些话从何而来？</translation>
    </message>
    <message>
        <source>**It makes it up.** There was no such meal. The model strings together words that are likely for this restaurant and this rating.</source>
        <translation>**是它编的**。根本没有这顿饭。模型只是把在这家餐厅、这个评分下可能出现的词串在一起。</translation>
    </message>
    <message>
        <source>Press **Another**: the details change, and the rating does not.</source>
        <translation>按**换一个**：细节变了，评分却不变。</translation>
    </message>
    <message>
        <source>Generated text is fluent, and fluency is no evidence. That is why it is labelled, and why sentences from real reviews stand beside it.</source>
        <translation>生成的文字很流畅，但流畅不是证据。所以它带有标注，旁边还列着真实评论中的句子。</translation>
    </message>
    <message>
        <source>Raise the **temperature**, and it grows more inventive still.</source>
        <translation>调高**温度**，它会编得更离谱。</translation>
    </message>
    <message>
        <source>What comes next: sessions, and what item features add</source>
        <translation>下一个是什么：会话，以及物品特征的作用</translation>
    </message>
    <message>
        <source>Forget the stars. Given the restaurants that someone has been to, in order, which will they try next?</source>
        <translation>先不管星级。已知某人依次去过哪些餐厅，下一家会是哪家？</translation>
    </message>
    <message>
        <source>In the sample, diners tend to tour from one cuisine to the next.</source>
        <translation>在示例中，食客往往按菜系一个接一个地吃过去。</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>顺序很重要</translation>
    </message>
    <message>
        <source>**GRU4Rec** sees only ids, and no name or cuisine. It still finds the tour, and beats offering everyone the most popular places.</source>
        <translation>**GRU4Rec** 只看得到 ID，看不到名称和菜系。它仍然找出了这条路线，胜过向所有人推荐最热门的餐厅。</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>**Parallel RNNs** also read each restaurant&apos;s description, which names its cuisine.</source>
        <translation>**并行 RNN** 还会阅读每家餐厅的描述，其中写明了菜系。</translation>
    </message>
    <message>
        <source>Will that beat ids alone by much?</source>
        <translation>这会比只用 ID 好很多吗？</translation>
    </message>
    <message>
        <source>**No.** Descriptions alone do about as well as ids, but both together add little. With some 200 visits to each restaurant, the ids have already given the cuisine away.</source>
        <translation>**不会**。只用描述与只用 ID 差不多，两者合用也增益甚微。每家餐厅约有 200 次光顾，ID 早已透露了菜系。</translation>
    </message>
    <message>
        <source>Features help where ids know little: for items that are new, or rarely chosen.</source>
        <translation>在 ID 所知甚少的地方，特征才有帮助：新物品，或很少有人选的物品。</translation>
    </message>
    <message>
        <source>Move the slider. The answer is only a guess until the telling word arrives.</source>
        <translation>移动滑块。在关键词出现之前，答案只是猜测。</translation>
    </message>
    <message>
        <source>Will its loss on new reviews be lower after forty passes than after five?</source>
        <translation>学了四十遍之后，它在新评论上的损失会比学五遍时更低吗？</translation>
    </message>
    <message>
        <source>Above the ranking you can read where this diner really went next. Remove the newest visit from the history, or add one, and watch the ranking change.</source>
        <translation>排名上方写着这位食客接下来真正去了哪里。从历史中移除最近一次光顾，或者添加一次，看看排名如何变化。</translation>
    </message>
    <message>
        <source>Each subnet&apos;s part of a score is shown too.</source>
        <translation>页面上还显示了每个子网络对得分的贡献。</translation>
    </message>
</context>
<context>
    <name>rl::Tr</name>
    <message>
        <source>%1 cannot be “%2”. Give a whole number from %3 up.</source>
        <translation>%1 不能是“%2”。请给出不小于 %3 的整数。</translation>
    </message>
    <message>
        <source>%1 takes one number.</source>
        <translation>%1 只接受一个数字。</translation>
    </message>
    <message>
        <source>The project file (.rlens)</source>
        <translation>项目文件（.rlens）</translation>
    </message>
    <message>
        <source>The dataset&apos;s name; not needed if the project has one</source>
        <translation>数据集名称；项目只有一个数据集时可省略</translation>
    </message>
    <message>
        <source>The run&apos;s number</source>
        <translation>运行的编号</translation>
    </message>
    <message>
        <source>CSV, JSON, xlsx or plain text, packed or not</source>
        <translation>CSV、JSON、xlsx 或纯文本，压缩与否均可</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, if it is not UTF-8</source>
        <translation>文件的编码（如果不是 UTF-8）</translation>
    </message>
    <message>
        <source>What stands between cells; “tab” for a tab</source>
        <translation>单元格之间的分隔符；制表符写作“tab”</translation>
    </message>
    <message>
        <source>The file inside a zip, or the sheet of a workbook</source>
        <translation>zip 中的文件，或工作簿中的工作表</translation>
    </message>
    <message>
        <source>The %1 column, by name or number; &quot;&quot; for none</source>
        <translation>%1 列的名称或序号；&quot;&quot; 表示没有</translation>
    </message>
    <message>
        <source>Name the runs, as in --runs 1,2,3.</source>
        <translation>请指定运行，例如 --runs 1,2,3。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>These runs have no curve “%1”. They have: %2.</source>
        <translation>这些运行没有曲线“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>The command line saves a chart as .svg or .csv. The window also saves .png and .pdf.</source>
        <translation>命令行可将图表保存为 .svg 或 .csv。窗口还能保存 .png 和 .pdf。</translation>
    </message>
    <message>
        <source>Run numbers, separated by commas; differences are to the first</source>
        <translation>运行编号，以逗号分隔；差异相对于第一个</translation>
    </message>
    <message>
        <source>The rows to rank by; valid by default</source>
        <translation>用于排名的行；默认为 valid</translation>
    </message>
    <message>
        <source>The score to rank by, such as macro_f1, mae or mrr@20</source>
        <translation>用于排名的指标，如 macro_f1、mae 或 mrr@20</translation>
    </message>
    <message>
        <source>One run, in place of --runs</source>
        <translation>单个运行，代替 --runs</translation>
    </message>
    <message>
        <source>Rank runs, with intervals</source>
        <translation>为运行排名，并给出区间</translation>
    </message>
    <message>
        <source>Take runs that differ only in their seed together</source>
        <translation>把仅种子不同的运行合在一起</translation>
    </message>
    <message>
        <source>Also save the table as .csv, .md or .tex</source>
        <translation>同时把表格保存为 .csv、.md 或 .tex</translation>
    </message>
    <message>
        <source>Write one HTML file about a run or a comparison</source>
        <translation>为一次运行或一次比较写一个 HTML 文件</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>The reviews to show, by row from 1</source>
        <translation>要显示的评论，行号从 1 起</translation>
    </message>
    <message>
        <source>Save training curves as SVG or CSV</source>
        <translation>把训练曲线保存为 SVG 或 CSV</translation>
    </message>
    <message>
        <source>Which curves, such as loss, accuracy, mse or mrr@20</source>
        <translation>哪些曲线，如 loss、accuracy、mse 或 mrr@20</translation>
    </message>
    <message>
        <source>Write a run&apos;s weights, vocabulary, settings, curves and predictions</source>
        <translation>写出运行的权重、词表、设置、曲线和预测</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>新的或空的文件夹</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>Imported “%1”: %2.</source>
        <translation>已导入“%1”：%2。</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>已拒绝：%1</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>使用条款</translation>
    </message>
    <message>
        <source>Say where it goes: a project for reviews, or a file name for word vectors.</source>
        <translation>请指定去处：评论存入项目，词向量则给出文件名。</translation>
    </message>
    <message>
        <source>“%1” exists already, and was not overwritten. Choose another name.</source>
        <translation>“%1”已存在，未被覆盖。请换一个名称。</translation>
    </message>
    <message>
        <source>Saved. Train with --set vectors=%1</source>
        <translation>已保存。训练时使用 --set vectors=%1</translation>
    </message>
    <message>
        <source>Give --details, --images or --vectors.</source>
        <translation>请给出 --details、--images 或 --vectors。</translation>
    </message>
    <message>
        <source>Pictures need the weights of ResNet-18. Give their file (--weights), or let them be fetched from Hugging Face (--download, 47 MB).</source>
        <translation>图片需要 ResNet-18 的权重。请给出权重文件（--weights），或允许从 Hugging Face 获取（--download，47 MB）。</translation>
    </message>
    <message>
        <source>Not a picture that can be read: %1</source>
        <translation>无法读取的图片：%1</translation>
    </message>
    <message>
        <source>Added.</source>
        <translation>已添加。</translation>
    </message>
    <message>
        <source>Name either a run (--run) or a dataset (--dataset).</source>
        <translation>请指定一次运行（--run）或一个数据集（--dataset）。</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>已删除。</translation>
    </message>
    <message>
        <source>Write the synthetic sample into a project</source>
        <translation>把合成示例写入项目</translation>
    </message>
    <message>
        <source>How many reviews</source>
        <translation>评论数量</translation>
    </message>
    <message>
        <source>The generator&apos;s seed</source>
        <translation>生成器的种子</translation>
    </message>
    <message>
        <source>Import a file of reviews, creating the project if need be</source>
        <translation>导入评论文件，必要时创建项目</translation>
    </message>
    <message>
        <source>The dataset&apos;s name</source>
        <translation>数据集名称</translation>
    </message>
    <message>
        <source>A file of item names, descriptions, categories, prices and images</source>
        <translation>包含物品名称、描述、类别、价格和图片的文件</translation>
    </message>
    <message>
        <source>How to read 03/04/2020</source>
        <translation>如何理解 03/04/2020</translation>
    </message>
    <message>
        <source>The best possible rating</source>
        <translation>可能的最高评分</translation>
    </message>
    <message>
        <source>Print a dataset as CSV, or exactly with --json</source>
        <translation>以 CSV 输出数据集，或用 --json 原样输出</translation>
    </message>
    <message>
        <source>Export this run&apos;s dataset, with its split</source>
        <translation>导出此运行的数据集及其划分</translation>
    </message>
    <message>
        <source>Only reviews with these words</source>
        <translation>只要包含这些词的评论</translation>
    </message>
    <message>
        <source>Write a .csv or .jsonl file instead</source>
        <translation>改为写入 .csv 或 .jsonl 文件</translation>
    </message>
    <message>
        <source>Add details, pictures or vectors to a dataset&apos;s items</source>
        <translation>为数据集的物品添加详情、图片或向量</translation>
    </message>
    <message>
        <source>A folder or zip of pictures, named as in the item file or by item id</source>
        <translation>图片文件夹或 zip，按物品文件所写或按物品 ID 命名</translation>
    </message>
    <message>
        <source>The safetensors file of timm/resnet18.a1_in1k</source>
        <translation>timm/resnet18.a1_in1k 的 safetensors 文件</translation>
    </message>
    <message>
        <source>Fetch those weights from Hugging Face, once</source>
        <translation>从 Hugging Face 获取该权重，仅一次</translation>
    </message>
    <message>
        <source>A table with an item id and then numbers in each row</source>
        <translation>一张表，每行先是物品 ID，然后是数字</translation>
    </message>
    <message>
        <source>List a project&apos;s datasets</source>
        <translation>列出项目的数据集</translation>
    </message>
    <message>
        <source>List public datasets, or fetch one</source>
        <translation>列出公开数据集，或获取其中一个</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>哪一个</translation>
    </message>
    <message>
        <source>The project to import into, or the file for word vectors</source>
        <translation>要导入到的项目，或保存词向量的文件</translation>
    </message>
    <message>
        <source>Delete a run, or a dataset with its runs</source>
        <translation>删除一次运行，或一个数据集及其运行</translation>
    </message>
    <message>
        <source>attention, contribution, weights, integrated-gradients or leave-one-out</source>
        <translation>attention、contribution、weights、integrated-gradients 或 leave-one-out</translation>
    </message>
    <message>
        <source>Check each of these reviews, and not the run as a whole</source>
        <translation>逐条检验这些评论，而不是整个运行</translation>
    </message>
    <message>
        <source>Predict each row of a file</source>
        <translation>预测文件的每一行</translation>
    </message>
    <message>
        <source>Show the words behind each prediction</source>
        <translation>显示每个预测所依据的词</translation>
    </message>
    <message>
        <source>Mark only this many words</source>
        <translation>只标出这么多个词</translation>
    </message>
    <message>
        <source>Write them to this HTML file</source>
        <translation>写入这个 HTML 文件</translation>
    </message>
    <message>
        <source>Measure how far each kind of highlight can be trusted</source>
        <translation>衡量每种高亮有多可信</translation>
    </message>
    <message>
        <source>How many validation reviews to check</source>
        <translation>要检验的验证评论数量</translation>
    </message>
    <message>
        <source>Compare with the words that people marked in this file</source>
        <translation>与此文件中由人标出的词比较</translation>
    </message>
    <message>
        <source>ReviewLens: train, inspect and compare models of reviews.</source>
        <translation>ReviewLens：训练、查看和比较评论模型。</translation>
    </message>
    <message>
        <source>Print one JSON object a line</source>
        <translation>每行输出一个 JSON 对象</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>Generated: %1</source>
        <translation>生成内容：%1</translation>
    </message>
    <message>
        <source>Row %1: “%2”</source>
        <translation>第 %1 行：“%2”</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Predicted rating</source>
        <translation>预测评分</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln event(s) of items that the dataset does not have.</source>
        <translation>
            <numerusform>已略去 %Ln 个事件，数据集中没有对应的物品。</numerusform>
        </translation>
    </message>
    <message>
        <source>A run that classifies reviews recommends for one user at a time. Give --user.</source>
        <translation>评论分类运行一次只为一位用户推荐。请给出 --user。</translation>
    </message>
    <message>
        <source>Give one of --user, --session, --history or a file.</source>
        <translation>请给出 --user、--session、--history 或文件之一。</translation>
    </message>
    <message>
        <source>A run that predicts ratings needs to know who is asking. Give --user.</source>
        <translation>预测评分的运行需要知道是谁在问。请给出 --user。</translation>
    </message>
    <message>
        <source>A table of users, or of sessions and their items</source>
        <translation>用户表，或会话及其物品的表</translation>
    </message>
    <message>
        <source>Its id; with a file, the column</source>
        <translation>其 ID；给出文件时为列名</translation>
    </message>
    <message>
        <source>Rank the items for a user, a session or a history</source>
        <translation>为用户、会话或历史记录给物品排名</translation>
    </message>
    <message>
        <source>Item ids, oldest first, separated by commas</source>
        <translation>物品 ID，从旧到新，以逗号分隔</translation>
    </message>
    <message>
        <source>Only this many items</source>
        <translation>只列出这么多个物品</translation>
    </message>
    <message>
        <source>Explain the predicted rating of each user and item in a file</source>
        <translation>解释文件中每对用户和物品的预测评分</translation>
    </message>
    <message>
        <source>Higher gives more varied text; 0.7 by default</source>
        <translation>越高文字越多样；默认为 0.7</translation>
    </message>
    <message>
        <source>Each number gives another text</source>
        <translation>每个数字给出不同的文字</translation>
    </message>
    <message>
        <source>Write from this side alone</source>
        <translation>只从这一侧生成</translation>
    </message>
    <message>
        <source>“%1” is no range. Write rating=1..3, time=2024 or time=2024-03-01..2024-06-30.</source>
        <translation>“%1”不是范围。请写成 rating=1..3、time=2024 或 time=2024-03-01..2024-06-30。</translation>
    </message>
    <message>
        <source>“%1” is not COLUMN=VALUE for one of: %2.</source>
        <translation>“%1”不是 COLUMN=VALUE 的形式，列应为：%2。</translation>
    </message>
    <message>
        <source>No review is in this slice. Loosen the filter.</source>
        <translation>此切片中没有评论。请放宽筛选条件。</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>其余评论</translation>
    </message>
    <message numerus="yes">
        <source>%Ln review(s)</source>
        <translation>
            <numerusform>%Ln 条评论</numerusform>
        </translation>
    </message>
    <message>
        <source>The model does not know %1 of the words here.</source>
        <translation>这里有 %1 的词是模型不认识的。</translation>
    </message>
    <message>
        <source>Copied as run %1.</source>
        <translation>已复制为运行 %1。</translation>
    </message>
    <message>
        <source>Rank what the reviews praise and complain of</source>
        <translation>为评论中的好评点和抱怨点排名</translation>
    </message>
    <message>
        <source>The reviews to read; the run&apos;s own by default</source>
        <translation>要阅读的评论；默认为运行自己的数据集</translation>
    </message>
    <message>
        <source>COLUMN=VALUE, or a range such as rating=1..3 or time=2024</source>
        <translation>COLUMN=VALUE，或 rating=1..3、time=2024 这样的范围</translation>
    </message>
    <message>
        <source>A second slice, written as for --where, or “rest”</source>
        <translation>第二个切片，写法同 --where，或写“rest”</translation>
    </message>
    <message>
        <source>How many themes of each kind; 10 by default</source>
        <translation>每类主题的数量；默认为 10</translation>
    </message>
    <message>
        <source>Also show this many random sentences of each</source>
        <translation>同时为每个主题随机显示这么多句子</translation>
    </message>
    <message>
        <source>Write the findings to this HTML file</source>
        <translation>把发现写入这个 HTML 文件</translation>
    </message>
    <message>
        <source>Write the rows, with predictions and themes, to this .csv or .jsonl file</source>
        <translation>把各行连同预测和主题写入这个 .csv 或 .jsonl 文件</translation>
    </message>
    <message>
        <source>Copy a classifier from another project</source>
        <translation>从另一个项目复制分类器</translation>
    </message>
    <message>
        <source>The project that has it</source>
        <translation>它所在的项目</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, which “%1” is not.</source>
        <translation>--set 需要 KEY=VALUE 的形式，而“%1”不是。</translation>
    </message>
    <message>
        <source>Run %1, %2: %3 after %4 epochs in %5.</source>
        <translation>运行 %1，%2：%3，共 %4 轮，用时 %5。</translation>
    </message>
    <message>
        <source>Continue it with: resume PROJECT --run %1</source>
        <translation>继续训练：resume PROJECT --run %1</translation>
    </message>
    <message>
        <source>Asked the run to stop.</source>
        <translation>已请求停止运行。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) failed.</source>
        <translation>
            <numerusform>%Ln 次运行失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either --model or --preset.</source>
        <translation>请给出 --model 或 --preset。</translation>
    </message>
    <message>
        <source>How to hold rows out</source>
        <translation>如何留出数据</translation>
    </message>
    <message>
        <source>The seed of the split, 0 by default</source>
        <translation>划分的种子，默认为 0</translation>
    </message>
    <message>
        <source>The seed of the run, 1 by default</source>
        <translation>运行的种子，默认为 1</translation>
    </message>
    <message>
        <source>The run&apos;s name</source>
        <translation>运行的名称</translation>
    </message>
    <message>
        <source>List the models and their settings</source>
        <translation>列出模型及其设置</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>Which model</source>
        <translation>哪个模型</translation>
    </message>
    <message>
        <source>KEY=VALUE</source>
        <translation>KEY=VALUE</translation>
    </message>
    <message>
        <source>Queue and train every combination of models, values and seeds</source>
        <translation>把模型、取值和种子的每种组合排队并训练</translation>
    </message>
    <message>
        <source>Models, separated by commas</source>
        <translation>模型，以逗号分隔</translation>
    </message>
    <message>
        <source>A set of models</source>
        <translation>一组模型</translation>
    </message>
    <message>
        <source>KEY=VALUE,VALUE…</source>
        <translation>KEY=VALUE,VALUE…</translation>
    </message>
    <message>
        <source>How many seeds of each</source>
        <translation>每种的种子数</translation>
    </message>
    <message>
        <source>Train the runs that are queued</source>
        <translation>训练排队中的运行</translation>
    </message>
    <message>
        <source>Give way to other programs, and print only run numbers</source>
        <translation>让其他程序优先，并且只输出运行编号</translation>
    </message>
    <message>
        <source>List a project&apos;s runs</source>
        <translation>列出项目的运行</translation>
    </message>
    <message>
        <source>Continue a run from its checkpoint</source>
        <translation>从检查点继续运行</translation>
    </message>
    <message>
        <source>Stop a run that is training or queued</source>
        <translation>停止正在训练或排队的运行</translation>
    </message>
    <message>
        <source>Add another program&apos;s predictions as a run</source>
        <translation>把其他程序的预测添加为一次运行</translation>
    </message>
    <message>
        <source>A table with row, and prediction or probabilities</source>
        <translation>含有 row 以及 prediction 或 probabilities 的表</translation>
    </message>
    <message>
        <source>What was predicted</source>
        <translation>预测的是什么</translation>
    </message>
    <message>
        <source>Train on the synthetic sample and show highlighted reviews</source>
        <translation>在合成示例上训练并显示高亮的评论</translation>
    </message>
    <message>
        <source>A project to open, or a file of reviews to import</source>
        <translation>要打开的项目，或要导入的评论文件</translation>
    </message>
    <message>
        <source>“%1” has no %2 column, which this run needs. Choose one (--%2).</source>
        <translation>“%1”没有此运行所需的 %2 列。请选择一列（--%2）。</translation>
    </message>
    <message>
        <source>Scoring reviews</source>
        <translation>正在为评论打分</translation>
    </message>
    <message>
        <source>Line %1 cannot be read: %2.</source>
        <translation>无法读取第 %1 行：%2。</translation>
    </message>
    <message>
        <source>No item in “%1” has an id that the reviews use. Check that the two files belong together.</source>
        <translation>“%1”中没有任何物品的 ID 出现在评论里。请检查两个文件是否配套。</translation>
    </message>
    <message>
        <source>The reviews have no item column to match the item file by. Choose one when importing (--item).</source>
        <translation>评论没有可与物品文件对应的物品列。请在导入时选择一列（--item）。</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>No row could be read. %1</source>
        <translation>没有一行能够读取。%1</translation>
    </message>
    <message>
        <source>“%1” has a header but no rows. Choose a file with reviews in it.</source>
        <translation>“%1”只有表头，没有数据行。请选择含有评论的文件。</translation>
    </message>
    <message>
        <source>No review matches, so there is nothing to save. Loosen the filter.</source>
        <translation>没有符合条件的评论，无可保存。请放宽筛选条件。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>“%1” does not hold the weights of ResNet-18. Use model.safetensors of timm/resnet18.a1_in1k.</source>
        <translation>“%1”不含 ResNet-18 的权重。请使用 timm/resnet18.a1_in1k 的 model.safetensors。</translation>
    </message>
    <message>
        <source>Found for %1 of the %2 items.</source>
        <translation>%2 个物品中找到了 %1 个。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read.</source>
        <translation>
            <numerusform>有 %Ln 个文件无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at pictures</source>
        <translation>正在查看图片</translation>
    </message>
    <message>
        <source>“%1” holds no picture of an item. Give a folder or zip of JPEG or PNG files, each named by its item&apos;s id or as the item file&apos;s image column says.</source>
        <translation>“%1”中没有物品的图片。请给出 JPEG 或 PNG 文件的文件夹或 zip，文件以物品 ID 命名，或与物品文件的图片列一致。</translation>
    </message>
    <message>
        <source>Reading items</source>
        <translation>正在读取物品</translation>
    </message>
    <message>
        <source>Line %1 is not an item&apos;s id followed by as many numbers as the other lines have.</source>
        <translation>第 %1 行不是“物品 ID 加上与其他行个数相同的数字”。</translation>
    </message>
    <message>
        <source>Line %1 gives a second vector for the item “%2”. Keep one.</source>
        <translation>第 %1 行为物品“%2”给出了第二个向量。请只保留一个。</translation>
    </message>
    <message>
        <source>Another process is working through this project&apos;s queue, and will train these runs too.</source>
        <translation>另一个进程正在处理此项目的队列，也会训练这些运行。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller size.</source>
        <translation>内存不足。请尝试更小的规模。</translation>
    </message>
    <message>
        <source>“%1” is a project or another database, and was not overwritten. Choose another name.</source>
        <translation>“%1”是项目或其他数据库，未被覆盖。请换一个名称。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2. Choose another place.</source>
        <translation>无法写入“%1”：%2。请换一个位置。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>Cannot write in the project&apos;s folder (%1). Move the project to one that you can write.</source>
        <translation>无法写入项目所在的文件夹（%1）。请把项目移到可写的文件夹。</translation>
    </message>
    <message>
        <source>There is no file “%1” for the setting %2. Check the path.</source>
        <translation>设置 %2 所指的文件“%1”不存在。请检查路径。</translation>
    </message>
    <message>
        <source>The setting %1 cannot be “%2”. Give %3.</source>
        <translation>设置 %1 不能是“%2”。请给出%3。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>on 或 off</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>一个文件</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>This model has no setting “%1”. Its settings are: %2.</source>
        <translation>此模型没有设置“%1”。它的设置有：%2。</translation>
    </message>
    <message>
        <source>The run&apos;s stored numbers are damaged. Train it again, or use a copy of the project.</source>
        <translation>运行保存的数值已损坏。请重新训练，或使用项目的副本。</translation>
    </message>
    <message>
        <source>“%1” has no ratings or labels to learn from. Import it again and choose that column (--rating or --label).</source>
        <translation>“%1”没有可供学习的评分或标签。请重新导入并选择该列（--rating 或 --label）。</translation>
    </message>
    <message>
        <source>“%1” has ratings but no labels. Set classes to polarity, three or stars.</source>
        <translation>“%1”有评分但没有标签。请把 classes 设为 polarity、three 或 stars。</translation>
    </message>
    <message>
        <source>The labels of “%1” are not likes and dislikes. Set classes to labels.</source>
        <translation>“%1”的标签不是好评和差评。请把 classes 设为 labels。</translation>
    </message>
    <message>
        <source>“%1” has only one class, or none, when classes is %2. A model needs reviews of at least two: add some, or choose other classes.</source>
        <translation>classes 为 %2 时，“%1”的类别不足两个。模型至少需要两类评论：请添加评论，或换一种类别。</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>负面</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中性</translation>
    </message>
    <message>
        <source>“%1” has more than %2 different labels. Import it again with another label column.</source>
        <translation>“%1”有超过 %2 种不同的标签。请换一个标签列重新导入。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s): %1 (line(s) %2)</source>
        <translation>
            <numerusform>%Ln 行：%1（第 %2 行）</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>%1 characters or more</source>
        <translation>%1 个字符或以上</translation>
    </message>
    <message>
        <source>%1–%2 characters</source>
        <translation>%1–%2 个字符</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>（空白）</translation>
    </message>
    <message>
        <source>The item file “%1” has no id column. Name one of its columns “item”.</source>
        <translation>物品文件“%1”没有 ID 列。请把其中一列命名为“item”。</translation>
    </message>
    <message>
        <source>left out of the item file, because %1</source>
        <translation>已从物品文件中略去，因为%1</translation>
    </message>
    <message>
        <source>The item file “%1” has no row that can be read. Save it as CSV or as strict JSON.</source>
        <translation>物品文件“%1”没有可读取的行。请保存为 CSV 或严格的 JSON。</translation>
    </message>
    <message>
        <source>“%1” is a folder. Choose a file inside it.</source>
        <translation>“%1”是文件夹。请选择其中的文件。</translation>
    </message>
    <message>
        <source>There is no file “%1”. Check the path.</source>
        <translation>文件“%1”不存在。请检查路径。</translation>
    </message>
    <message>
        <source>“%1” is a pipe or device. Save its contents as a file first.</source>
        <translation>“%1”是管道或设备。请先把内容保存为文件。</translation>
    </message>
    <message>
        <source>The archive “%1” is damaged or cut short. Download or save it again.</source>
        <translation>压缩包“%1”已损坏或不完整。请重新下载或保存。</translation>
    </message>
    <message>
        <source>“%1” holds no file “%2”.</source>
        <translation>“%1”中没有文件“%2”。</translation>
    </message>
    <message>
        <source>“%1” unpacks to more than %2 MB, the limit for a file of its size. Unpack or divide it first.</source>
        <translation>“%1”解压后超过 %2 MB，即这种大小的文件的上限。请先解压或拆分。</translation>
    </message>
    <message>
        <source>“%1” is damaged, cut short or locked (%2). Download or save it again.</source>
        <translation>“%1”已损坏、不完整或已加密（%2）。请重新下载或保存。</translation>
    </message>
    <message>
        <source>a quote is not closed, or not doubled inside a quoted cell</source>
        <translation>引号未闭合，或带引号的单元格内的引号没有写两次</translation>
    </message>
    <message>
        <source>more follows the JSON object on its line</source>
        <translation>同一行的 JSON 对象之后还有内容</translation>
    </message>
    <message>
        <source>it is not a valid JSON object</source>
        <translation>不是有效的 JSON 对象</translation>
    </message>
    <message>
        <source>Line %1 nests objects deeper than the limit of %2.</source>
        <translation>第 %1 行的对象嵌套超过了 %2 层的上限。</translation>
    </message>
    <message>
        <source>Line %1 has more than the limit of %2 columns. Remove those that you do not need.</source>
        <translation>第 %1 行超过了 %2 列的上限。请去掉不需要的列。</translation>
    </message>
    <message>
        <source>“%1” holds no table. Save the reviews as CSV, JSON or xlsx.</source>
        <translation>“%1”中没有表格。请把评论保存为 CSV、JSON 或 xlsx。</translation>
    </message>
    <message>
        <source>“%1” holds several tables: %2. Choose one (--entry).</source>
        <translation>“%1”中有多个表格：%2。请选择一个（--entry）。</translation>
    </message>
    <message>
        <source>“%1” is an old .xls or a password-protected workbook. Save it as .xlsx or CSV.</source>
        <translation>“%1”是旧版 .xls 或受密码保护的工作簿。请另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>Line 1 is not text. If the file is UTF-16, name that (--encoding utf-16le).</source>
        <translation>第 1 行不是文本。如果文件是 UTF-16，请指明（--encoding utf-16le）。</translation>
    </message>
    <message>
        <source>it has more cells than the table has columns; a text with the separator in it needs quotes</source>
        <translation>单元格比表格的列多；含有分隔符的文本需要加引号</translation>
    </message>
    <message>
        <source>it has one cell only; a text with a line break in it needs quotes</source>
        <translation>只有一个单元格；含有换行的文本需要加引号</translation>
    </message>
    <message>
        <source>it repeats the header</source>
        <translation>重复了表头</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Try windows-1252, gb18030, shift_jis or utf-16le.</source>
        <translation>“%1”不是已知的编码。请试试 windows-1252、gb18030、shift_jis 或 utf-16le。</translation>
    </message>
    <message>
        <source>Line %1 is not %2 text. Name the file&apos;s encoding (--encoding), for example windows-1252.</source>
        <translation>第 %1 行不是 %2 文本。请指明文件的编码（--encoding），例如 gb18030。</translation>
    </message>
    <message>
        <source>The row at line %1 is longer than the limit of %2 MB. Is this a file of reviews?</source>
        <translation>第 %1 行起的记录超过了 %2 MB 的上限。这是评论文件吗？</translation>
    </message>
    <message>
        <source>The workbook “%1” is damaged. Save it again, or save it as CSV.</source>
        <translation>工作簿“%1”已损坏。请重新保存，或另存为 CSV。</translation>
    </message>
    <message>
        <source>The workbook “%1” nests deeper than the limit of %2.</source>
        <translation>工作簿“%1”的嵌套超过了 %2 层的上限。</translation>
    </message>
    <message>
        <source>The workbook has no sheet “%1”. Its sheets are: %2.</source>
        <translation>工作簿没有工作表“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>No ratings or labels were found, so these reviews can be read and scored but not trained on.</source>
        <translation>没有找到评分或标签，因此这些评论可以阅读和打分，但不能用于训练。</translation>
    </message>
    <message>
        <source>Every row has the class “%1”. Training needs at least two.</source>
        <translation>每一行的类别都是“%1”。训练至少需要两类。</translation>
    </message>
    <message>
        <source>Rare classes, which a model will hardly learn: %1.</source>
        <translation>模型很难学会的稀有类别：%1。</translation>
    </message>
    <message>
        <source>skipped as a title above the table</source>
        <translation>作为表格上方的标题跳过</translation>
    </message>
    <message>
        <source>“%1” is empty. Choose a file with reviews in it.</source>
        <translation>“%1”是空的。请选择含有评论的文件。</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could be the review text. Choose one (--text).</source>
        <translation>“%1”和“%2”都可能是评论文本。请选择一个（--text）。</translation>
    </message>
    <message>
        <source>No column holds review text. Choose one (--text), or a user and an item column. The columns are: %1.</source>
        <translation>没有一列是评论文本。请选择一列（--text），或选择用户列和物品列。现有的列：%1。</translation>
    </message>
    <message>
        <source>The date “%1” on line %2 could have the day or the month first. Choose which (--dates day-first or month-first).</source>
        <translation>第 %2 行的日期“%1”可能是日在前，也可能是月在前。请选择（--dates day-first 或 month-first）。</translation>
    </message>
    <message>
        <source>it is a spreadsheet&apos;s total or average, and no review</source>
        <translation>这是电子表格的合计或平均值，不是评论</translation>
    </message>
    <message>
        <source>fewer cells than the table has columns, so the last are taken as blank</source>
        <translation>单元格比表格的列少，末尾几列按空白处理</translation>
    </message>
    <message>
        <source>no text</source>
        <translation>没有文本</translation>
    </message>
    <message>
        <source>“%1” could not be read, and is kept as written</source>
        <translation>无法识别“%1”，已按原样保留</translation>
    </message>
    <message>
        <source>“%1” is blank</source>
        <translation>“%1”为空</translation>
    </message>
    <message>
        <source>Ratings are read as running from %1 to %2. If the best possible rating differs, import again and give it (--scale).</source>
        <translation>评分范围按 %1 到 %2 理解。如果最高评分不是这样，请重新导入并指明（--scale）。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rating(s) lie outside the scale and belong to no class.</source>
        <translation>
            <numerusform>有 %Ln 个评分超出范围，不属于任何类别。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) repeat the text of an earlier one. All are kept.</source>
        <translation>
            <numerusform>有 %Ln 行与前面某行的文本重复，已全部保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no column “%1” for --%2. Its columns are: %3.</source>
        <translation>文件中没有 --%2 所指的列“%1”。现有的列：%3。</translation>
    </message>
    <message>
        <source>Sample restaurants (synthetic)</source>
        <translation>示例餐厅（合成）</translation>
    </message>
    <message>
        <source>The file&apos;s column</source>
        <translation>文件中的列</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>By user</source>
        <translation>按用户</translation>
    </message>
    <message>
        <source>Each user&apos;s last</source>
        <translation>每位用户的最后一条</translation>
    </message>
    <message>
        <source>The oldest 80% train, and the newest 10% test. No training row is later than a test row.</source>
        <translation>最早的 80% 用于训练，最新的 10% 用于测试。没有训练行晚于测试行。</translation>
    </message>
    <message>
        <source>Rows go where the file&apos;s split column puts them.</source>
        <translation>各行按文件的划分列归属。</translation>
    </message>
    <message>
        <source>80% of each rating train, 10% validate and 10% test.</source>
        <translation>每种评分的 80% 用于训练，10% 用于验证，10% 用于测试。</translation>
    </message>
    <message>
        <source>All reviews of a user stay together, so test users are new to the model.</source>
        <translation>同一用户的评论都在一起，所以测试用户对模型来说是新的。</translation>
    </message>
    <message>
        <source>Each user&apos;s last review tests, and the one before it validates.</source>
        <translation>每位用户的最后一条评论用于测试，前一条用于验证。</translation>
    </message>
    <message>
        <source>Training rows can be later than test rows.</source>
        <translation>训练行可能晚于测试行。</translation>
    </message>
    <message>
        <source>“%1” lacks the column for a split by “%2”. It can be split by: %3.</source>
        <translation>“%1”缺少按“%2”划分所需的列。可用的划分方式：%3。</translation>
    </message>
    <message>
        <source>Entry %1 of “%2” is not a word and its numbers. Give a GloVe, word2vec or fastText (.vec) file.</source>
        <translation>“%2”的第 %1 条不是“词加数字”。请给出 GloVe、word2vec 或 fastText（.vec）文件。</translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation>正在读取词向量</translation>
    </message>
    <message>
        <source>“%1” has none of the reviews&apos; words. Give vectors for their language, or none.</source>
        <translation>“%1”不含评论中的任何词。请给出对应语言的词向量，或不用词向量。</translation>
    </message>
    <message>
        <source>The user “%1” has no rating among the training rows, so their taste is unknown. Choose another user or split.</source>
        <translation>用户“%1”在训练行中没有评分，口味未知。请换一位用户或一种划分。</translation>
    </message>
    <message>
        <source>There are no finished runs to compare. Train one first.</source>
        <translation>没有已完成的运行可供比较。请先训练。</translation>
    </message>
    <message>
        <source>Run %1 has not finished, so it has no scores. Resume it first.</source>
        <translation>运行 %1 尚未完成，没有得分。请先继续训练。</translation>
    </message>
    <message>
        <source>they were trained on different datasets</source>
        <translation>它们是在不同的数据集上训练的</translation>
    </message>
    <message>
        <source>they answer different questions</source>
        <translation>它们回答的是不同的问题</translation>
    </message>
    <message>
        <source>they rank different numbers of items</source>
        <translation>它们排名的物品数量不同</translation>
    </message>
    <message>
        <source>they use different splits, so each was scored on other rows</source>
        <translation>它们的划分不同，各自在不同的行上打分</translation>
    </message>
    <message>
        <source>they predict different classes</source>
        <translation>它们预测的类别不同</translation>
    </message>
    <message>
        <source>Runs %1 and %2 cannot be ranked together: %3. Train one of them again to match the other.</source>
        <translation>运行 %1 和 %2 不能一起排名：%3。请重新训练其中一个，使两者一致。</translation>
    </message>
    <message>
        <source>%1 is left out: it has no predictions for these rows.</source>
        <translation>已略去 %1：它没有这些行的预测。</translation>
    </message>
    <message>
        <source>These runs have no scored rows in common here. Compare them on the other held-out rows, or choose other runs.</source>
        <translation>这些运行在此没有共同的已打分行。请在另一部分留出数据上比较，或选择其他运行。</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>no clear difference</source>
        <translation>无明显差异</translation>
    </message>
    <message>
        <source>These classes have no order, so they have no RMSE. Rank by accuracy or macro_f1.</source>
        <translation>这些类别没有顺序，所以没有 RMSE。请按 accuracy 或 macro_f1 排名。</translation>
    </message>
    <message>
        <source>Comparing runs</source>
        <translation>正在比较运行</translation>
    </message>
    <message>
        <source>%1 · split: %2</source>
        <translation>%1 · 划分：%2</translation>
    </message>
    <message>
        <source> · among %1 sampled items</source>
        <translation> · 在 %1 个抽样物品中</translation>
    </message>
    <message>
        <source>, seed %1</source>
        <translation>，种子 %1</translation>
    </message>
    <message>
        <source> · cluster of %1 (%2)</source>
        <translation> · %1 的群组（%2）</translation>
    </message>
    <message>
        <source>Scoring explanations</source>
        <translation>正在为解释打分</translation>
    </message>
    <message numerus="yes">
        <source> and %Ln more</source>
        <translation>
            <numerusform> 及另外 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Not clearly better than always answering the commonest class: %1.</source>
        <translation>并不明显优于总是回答最常见的类别：%1。</translation>
    </message>
    <message>
        <source>Not clearly better than the baseline %1: %2.</source>
        <translation>并不明显优于基线 %1：%2。</translation>
    </message>
    <message>
        <source>There is no baseline here. Train %1 to see what a simple model gets.</source>
        <translation>这里没有基线。训练 %1 可以看到简单模型的成绩。</translation>
    </message>
    <message>
        <source>The true item is ranked among a sample only. That flatters every score, and can reorder the models.</source>
        <translation>真实物品只在一个样本中排名。这会抬高所有得分，还可能改变模型的名次。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the events to predict share their time with the one before, so only the file&apos;s order makes them the next.</source>
        <translation>
            <numerusform>待预测的事件中有 %Ln 个与前一个事件时间相同，只是按文件中的顺序才算作下一个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test review(s) have a text that also occurs in training, which flatters every score.</source>
        <translation>
            <numerusform>有 %Ln 条测试评论的文本也出现在训练集中，这会抬高所有得分。</numerusform>
        </translation>
    </message>
    <message>
        <source>One seed only, so the interval leaves out the luck of training: %1.</source>
        <translation>只有一个种子，区间没有计入训练的运气：%1。</translation>
    </message>
    <message>
        <source>Overfitted after its best point, which is the one kept: %1.</source>
        <translation>在最佳点之后出现过拟合，保留的是最佳点：%1。</translation>
    </message>
    <message>
        <source>Recommending needs users, items, and a run whose classes go from dislike to like.</source>
        <translation>推荐需要用户、物品，以及类别从差评排到好评的运行。</translation>
    </message>
    <message>
        <source>Run %1 was trained for the cluster of “%2”. Train one with cluster_user=%3.</source>
        <translation>运行 %1 是为“%2”的群组训练的。请用 cluster_user=%3 训练一个。</translation>
    </message>
    <message>
        <source>The dataset has no user “%1”. Check the spelling.</source>
        <translation>数据集中没有用户“%1”。请检查拼写。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>The share of reviews that get the right class.</source>
        <translation>类别判断正确的评论所占的比例。</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>宏平均 F1</translation>
    </message>
    <message>
        <source>The mean of each class&apos;s F1, so that rare classes count as much as common ones.</source>
        <translation>各类别 F1 的平均值，使稀有类别与常见类别同样重要。</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>The root of the mean squared error, in the ratings&apos; own units.</source>
        <translation>均方误差的平方根，单位与评分相同。</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>MSE</translation>
    </message>
    <message>
        <source>The mean squared error of the predicted ratings.</source>
        <translation>预测评分的均方误差。</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>The mean distance between the predicted rating and the true one.</source>
        <translation>预测评分与真实评分的平均距离。</translation>
    </message>
    <message>
        <source>NDCG@10</source>
        <translation>NDCG@10</translation>
    </message>
    <message>
        <source>Full marks for the true item in first place, fewer down to tenth, and none after.</source>
        <translation>真实物品排第一得满分，到第十名逐渐减少，再往后不得分。</translation>
    </message>
    <message>
        <source>Hit@10</source>
        <translation>Hit@10</translation>
    </message>
    <message>
        <source>How often the true item is among the first ten.</source>
        <translation>真实物品进入前十名的频率。</translation>
    </message>
    <message>
        <source>MRR@20</source>
        <translation>MRR@20</translation>
    </message>
    <message>
        <source>The mean of one over the true item&apos;s rank, counting nothing past twentieth.</source>
        <translation>真实物品名次的倒数的平均值，二十名以后不计。</translation>
    </message>
    <message>
        <source>Recall@20</source>
        <translation>Recall@20</translation>
    </message>
    <message>
        <source>How often the true item is among the first twenty.</source>
        <translation>真实物品进入前二十名的频率。</translation>
    </message>
    <message>
        <source>These runs cannot be ranked by “%1”. They can by: %2.</source>
        <translation>这些运行不能按“%1”排名。可用：%2。</translation>
    </message>
    <message>
        <source>Always the commonest class</source>
        <translation>总是最常见的类别</translation>
    </message>
    <message>
        <source>Always the mean rating</source>
        <translation>总是平均评分</translation>
    </message>
    <message>
        <source>Always the commonest items</source>
        <translation>总是最常见的物品</translation>
    </message>
    <message>
        <source>The split leaves no event that follows another, to train or to validate on. Add rows, or choose another split.</source>
        <translation>划分之后没有前后相继的事件可供训练或验证。请添加数据，或换一种划分。</translation>
    </message>
    <message>
        <source>Preparing item features</source>
        <translation>正在准备物品特征</translation>
    </message>
    <message>
        <source>Ranking items</source>
        <translation>正在为物品排名</translation>
    </message>
    <message>
        <source>Line %1: probabilities must be a list that adds up to 1, with one number for each of: %2.</source>
        <translation>第 %1 行：probabilities 必须是总和为 1 的列表，以下每类一个数：%2。</translation>
    </message>
    <message>
        <source>Line %1: the prediction “%2” is none of the classes %3. Correct it, or choose other classes.</source>
        <translation>第 %1 行：预测“%2”不属于类别 %3。请更正，或换一种类别。</translation>
    </message>
    <message>
        <source>“%1” needs a column named prediction or probabilities.</source>
        <translation>“%1”需要名为 prediction 或 probabilities 的列。</translation>
    </message>
    <message>
        <source>Line %1 is for no row of the dataset, or repeats one. Rows count from 1 to %2, as in the export.</source>
        <translation>第 %1 行不对应数据集的任何一行，或有重复。行号从 1 到 %2，与导出时相同。</translation>
    </message>
    <message>
        <source>The file has %1 rows and the dataset %2. Give one line for each, or add the export&apos;s “row” column.</source>
        <translation>文件有 %1 行，数据集有 %2 行。请一一对应，或加上导出文件的“row”列。</translation>
    </message>
    <message>
        <source>Row %1 (%2) has no prediction. Predict all of its part, on the split that the export shows.</source>
        <translation>第 %1 行（%2）没有预测。请按导出文件所示的划分，预测该部分的所有行。</translation>
    </message>
    <message>
        <source>The file has no prediction for a validation or test row.</source>
        <translation>文件中没有任何验证行或测试行的预测。</translation>
    </message>
    <message>
        <source>The split leaves no rating to train or to validate on. Add rows, or choose another split.</source>
        <translation>划分之后没有评分可供训练或验证。请添加数据，或换一种划分。</translation>
    </message>
    <message>
        <source>Splitting into words</source>
        <translation>正在分词</translation>
    </message>
    <message>
        <source>The training rows have no text. Import the file again and choose its text column (--text).</source>
        <translation>训练行没有文本。请重新导入文件并选择文本列（--text）。</translation>
    </message>
    <message>
        <source>Training has no rating by this user or of this item, so both count as typical ones.</source>
        <translation>训练数据中没有这位用户和这个物品的评分，因此两者都按一般情况处理。</translation>
    </message>
    <message>
        <source>Training has no rating by this user, who therefore counts as a typical one.</source>
        <translation>训练数据中没有这位用户的评分，因此按普通用户处理。</translation>
    </message>
    <message>
        <source>Training has no rating of this item, which therefore counts as a typical one.</source>
        <translation>训练数据中没有这个物品的评分，因此按普通物品处理。</translation>
    </message>
    <message>
        <source>Run %1 classifies reviews. This needs a run that predicts ratings or the next item.</source>
        <translation>运行 %1 是评论分类。这里需要预测评分或下一个物品的运行。</translation>
    </message>
    <message>
        <source>Run %1 ranks the next item, and predicts no rating. Use recommend with it.</source>
        <translation>运行 %1 为下一个物品排名，不预测评分。请对它使用 recommend。</translation>
    </message>
    <message>
        <source>The dataset has no item “%1”. Give an item&apos;s id, not its name.</source>
        <translation>数据集中没有物品“%1”。请给出物品的 ID，而不是名称。</translation>
    </message>
    <message>
        <source>There is no history to go by, so these are what the model offers anyone.</source>
        <translation>没有历史可依据，这些是模型给所有人的推荐。</translation>
    </message>
    <message>
        <source>The split leaves no validation review with a class. Add reviews, or choose another split.</source>
        <translation>划分之后没有带类别的验证评论。请添加评论，或换一种划分。</translation>
    </message>
    <message>
        <source>The training rows have only one class, or none. Add reviews of another, or choose another split.</source>
        <translation>训练行的类别不足两个。请添加其他类别的评论，或换一种划分。</translation>
    </message>
    <message>
        <source>Run %1 holds another program&apos;s predictions, and no model. Choose a run that was trained here.</source>
        <translation>运行 %1 只有其他程序的预测，没有模型。请选择在这里训练的运行。</translation>
    </message>
    <message>
        <source>Run %1 has not saved a model yet. Let it train, or resume it.</source>
        <translation>运行 %1 还没有保存模型。请等它训练，或继续训练。</translation>
    </message>
    <message>
        <source>Run %1 recommends, and does not read a review by itself. This needs a run that classifies reviews.</source>
        <translation>运行 %1 用于推荐，不单独阅读评论。这里需要评论分类的运行。</translation>
    </message>
    <message>
        <source>Predicts %1
True %2</source>
        <translation>预测 %1
实际 %2</translation>
    </message>
    <message>
        <source>Rank %1
of %2</source>
        <translation>第 %1 名
共 %2 个</translation>
    </message>
    <message>
        <source>After %1 came %2</source>
        <translation>%1 之后是 %2</translation>
    </message>
    <message>
        <source>It expected: %1</source>
        <translation>它预计的是：%1</translation>
    </message>
    <message>
        <source>This user</source>
        <translation>这位用户</translation>
    </message>
    <message>
        <source>This item</source>
        <translation>这个物品</translation>
    </message>
    <message>
        <source>Their match</source>
        <translation>两者的匹配</translation>
    </message>
    <message>
        <source>Line %1: “marked” must be a list of [start, end] pairs.</source>
        <translation>第 %1 行：“marked”必须是 [start, end] 的列表。</translation>
    </message>
    <message>
        <source>There are no words to check.</source>
        <translation>没有可检验的词。</translation>
    </message>
    <message numerus="yes">
        <source>Removing the top %Ln word(s) takes “%1” from %2 to %3 (random words: %4); keeping nothing else gives %5 (random: %6).</source>
        <translation>
            <numerusform>去掉最重要的 %Ln 个词，“%1”从 %2 变为 %3（随机的词：%4）；只保留它们则为 %5（随机：%6）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking highlights</source>
        <translation>正在检验高亮</translation>
    </message>
    <message>
        <source>The run&apos;s split has no validation review with text to check.</source>
        <translation>此运行的划分中没有带文本的验证评论可供检验。</translation>
    </message>
    <message>
        <source>“%1” needs the columns text and marked, the latter a list of [start, end] pairs.</source>
        <translation>“%1”需要 text 和 marked 两列，后者是 [start, end] 的列表。</translation>
    </message>
    <message>
        <source>No review in “%1” has a marked word.</source>
        <translation>“%1”中没有评论带有标出的词。</translation>
    </message>
    <message>
        <source>Random words</source>
        <translation>随机的词</translation>
    </message>
    <message>
        <source>other classes</source>
        <translation>其他类别</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Contribution</source>
        <translation>贡献</translation>
    </message>
    <message>
        <source>Linear weights</source>
        <translation>线性权重</translation>
    </message>
    <message>
        <source>Integrated gradients</source>
        <translation>积分梯度</translation>
    </message>
    <message>
        <source>Leave one out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>Where the model looked. The weights add up to 100%, and do not say which way a word pushes.</source>
        <translation>模型看了哪里。权重之和为 100%，但不表示一个词推向哪一边。</translation>
    </message>
    <message>
        <source>Each word&apos;s share of the score, with its sign.</source>
        <translation>每个词在得分中所占的份额，带正负。</translation>
    </message>
    <message>
        <source>Each word&apos;s TF-IDF times its learned weight; a pair of words shares its own between them.</source>
        <translation>每个词的 TF-IDF 乘以学到的权重；词对的份额由两个词平分。</translation>
    </message>
    <message>
        <source>How the score builds up as all the words fade in from nothing.</source>
        <translation>所有词从无到有渐显时，得分如何累积。</translation>
    </message>
    <message>
        <source>How much the score changes when the word alone is removed.</source>
        <translation>只去掉这个词时，得分变化多少。</translation>
    </message>
    <message>
        <source>This run&apos;s model has no method “%1”. It has: %2.</source>
        <translation>此运行的模型没有方法“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>The classes of run %1 do not go from dislike to like, so it cannot tell praise from complaint. Choose a run that was trained on ratings.</source>
        <translation>运行 %1 的类别不是从差评排到好评，因此无法区分称赞和抱怨。请选择用评分训练的运行。</translation>
    </message>
    <message>
        <source>“%1” has no text to find themes in. Choose another dataset.</source>
        <translation>“%1”没有可供寻找主题的文本。请换一个数据集。</translation>
    </message>
    <message>
        <source>Reading sentence by sentence</source>
        <translation>正在逐句阅读</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>%1 Q%2</source>
        <translation>%1 Q%2</translation>
    </message>
    <message>
        <source>%1 of the attention</source>
        <translation>占注意力的 %1</translation>
    </message>
    <message>
        <source>%1 towards %2</source>
        <translation>%1 偏向%2</translation>
    </message>
    <message>
        <source>There is no public dataset “%1”. There are: %2.</source>
        <translation>没有公开数据集“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>%1 answered with HTTP %2. The file may have moved: look on its publisher&apos;s page.</source>
        <translation>%1 返回了 HTTP %2。文件可能已移动：请查看发布者的页面。</translation>
    </message>
    <message>
        <source>The download of %1 broke off (%2). Check the connection and try again.</source>
        <translation>%1 的下载中断（%2）。请检查网络连接后重试。</translation>
    </message>
    <message>
        <source>“%1” has no %2, which this run needs. Import the file again and choose that column (--%2).</source>
        <translation>“%1”没有此运行所需的 %2。请重新导入文件并选择该列（--%2）。</translation>
    </message>
    <message>
        <source>“%1” has no item details for item_features. Add an item file (--items), or switch the setting off.</source>
        <translation>“%1”没有 item_features 所需的物品详情。请添加物品文件（--items），或关闭该设置。</translation>
    </message>
    <message>
        <source>This run needs about %1 GB of memory, and the machine has %2 GB. Lower batch, hidden, max_tokens or vocabulary.</source>
        <translation>此运行约需 %1 GB 内存，而本机只有 %2 GB。请调低 batch、hidden、max_tokens 或 vocabulary。</translation>
    </message>
    <message>
        <source>“%1” has nothing for the setting %2 to read. Add it to the items first, or switch the setting off.</source>
        <translation>“%1”没有可供设置 %2 读取的内容。请先添加到物品，或关闭该设置。</translation>
    </message>
    <message>
        <source>start_from needs a finished %1 run on the same dataset and split, which run %2 is not.</source>
        <translation>start_from 需要同一数据集和划分上已完成的 %1 运行，而运行 %2 不是。</translation>
    </message>
    <message>
        <source>To start from run %1, set %2 to %3 as it has.</source>
        <translation>要从运行 %1 开始，请像它一样把 %2 设为 %3。</translation>
    </message>
    <message>
        <source>That is more than %1 runs. Try fewer values or seeds.</source>
        <translation>这超过了 %1 次运行。请减少取值或种子。</translation>
    </message>
    <message>
        <source>Ten architectures</source>
        <translation>十种架构</translation>
    </message>
    <message>
        <source>GRU, LSTM, and BiGRU with and without attention at one to four layers, as Liu &amp; Singh compared them.</source>
        <translation>GRU、LSTM，以及一到四层、有无注意力的 BiGRU，与 Liu 和 Singh 的比较相同。</translation>
    </message>
    <message>
        <source>What text adds</source>
        <translation>文本的作用</translation>
    </message>
    <message>
        <source>Both baselines, TARMF with real, shuffled and no text, and the generator with and without its discriminator.</source>
        <translation>两个基线，使用真实文本、打乱的文本和不用文本的 TARMF，以及有无判别器的生成器。</translation>
    </message>
    <message>
        <source>Parallel RNNs</source>
        <translation>并行 RNN</translation>
    </message>
    <message>
        <source>Ids alone at 100 and 200 units, every architecture, and every training strategy, as Hidasi et al. compared them.</source>
        <translation>100 和 200 个单元的纯 ID 模型、每种架构和每种训练策略，与 Hidasi 等人的比较相同。</translation>
    </message>
    <message>
        <source>RNS as published</source>
        <translation>论文中的 RNS</translation>
    </message>
    <message>
        <source>RNS with the sizes and loss of Li et al., beside our defaults and the baselines.</source>
        <translation>采用 Li 等人的规模和损失的 RNS，与我们的默认设置和基线并列。</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>没有预设“%1”。</translation>
    </message>
    <message>
        <source>The training process was killed or ran out of memory. Its run can be resumed.</source>
        <translation>训练进程被终止或内存耗尽。该运行可以继续。</translation>
    </message>
    <message>
        <source>Cannot start “%1”, which does the training. Install it beside this program.</source>
        <translation>无法启动负责训练的“%1”。请把它安装在本程序旁边。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元数</translation>
    </message>
    <message>
        <source>The size of the state in each layer and direction.</source>
        <translation>每层每个方向的状态大小。</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>词向量</translation>
    </message>
    <message>
        <source>A GloVe, word2vec or fastText file to start from.</source>
        <translation>作为起点的 GloVe、word2vec 或 fastText 文件。</translation>
    </message>
    <message>
        <source>Word vector size</source>
        <translation>词向量维度</translation>
    </message>
    <message>
        <source>Numbers per word. A file of word vectors sets it.</source>
        <translation>每个词用多少个数表示。使用词向量文件时由文件决定。</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>How many of the commonest training words the model knows.</source>
        <translation>模型认识多少个最常见的训练词。</translation>
    </message>
    <message>
        <source>Words read</source>
        <translation>阅读词数</translation>
    </message>
    <message>
        <source>Words and punctuation marks past this many are left unread.</source>
        <translation>超过这个数量的词和标点不会被阅读。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Rows per training step.</source>
        <translation>每个训练步的行数。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>The most passes over the training rows.</source>
        <translation>最多把训练行学多少遍。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>耐心</translation>
    </message>
    <message>
        <source>Stop after this many validation points without a new best; 0 never stops early.</source>
        <translation>连续这么多个验证点没有新的最佳就停止；0 表示不提前停止。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The step size of the Adam optimiser.</source>
        <translation>Adam 优化器的步长。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>丢弃率</translation>
    </message>
    <message>
        <source>The share of values hidden at random in training, against overfitting.</source>
        <translation>训练时随机隐藏的数值比例，用来防止过拟合。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>The file&apos;s word vectors have %1 numbers, but embedding is %2. Leave embedding out.</source>
        <translation>文件中的词向量有 %1 维，但 embedding 是 %2。请不要设置 embedding。</translation>
    </message>
    <message>
        <source>Popularity</source>
        <translation>热门度</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>The items so far, of a user or a session.</source>
        <translation>用户或会话到目前为止的物品。</translation>
    </message>
    <message>
        <source>Nothing is learned: it only counts.</source>
        <translation>不做学习，只是计数。</translation>
    </message>
    <message>
        <source>Sampled scoring</source>
        <translation>抽样评测</translation>
    </message>
    <message>
        <source>0 ranks the whole catalogue. N ranks the true item among N random ones, as some papers do; that flatters every model, and can reorder them.</source>
        <translation>0 表示对全部物品排名。N 表示像某些论文那样，只在 N 个随机物品中为真实物品排名；这会抬高所有模型的得分，还可能改变名次。</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>items</source>
        <translation>物品数</translation>
    </message>
    <message>
        <source>The same commonest items for everyone. The least that a model must beat.</source>
        <translation>给所有人同样的热门物品。这是模型至少要超过的水平。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>How many users or sessions have each item.</source>
        <translation>每个物品出现在多少用户或会话中。</translation>
    </message>
    <message>
        <source>Item neighbours</source>
        <translation>物品近邻</translation>
    </message>
    <message>
        <source>Items that often go together with the history. Instant, and strong.</source>
        <translation>经常与历史一起出现的物品。即刻完成，而且很强。</translation>
    </message>
    <message>
        <source>The damped cosine to all of a user&apos;s items, or to a session&apos;s last.</source>
        <translation>与用户的全部物品或会话的最后一个物品之间的阻尼余弦。</translation>
    </message>
    <message>
        <source>Other reviews</source>
        <translation>其他评论</translation>
    </message>
    <message>
        <source>n ≤ %1</source>
        <translation>n ≤ %1</translation>
    </message>
    <message>
        <source>The user&apos;s earlier reviews, and each item&apos;s. Never the one that is being predicted.</source>
        <translation>用户此前的评论，以及各物品的评论。绝不包括正在预测的那一条。</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>方面</translation>
    </message>
    <message>
        <source>%1 × n × %2</source>
        <translation>%1 × n × %2</translation>
    </message>
    <message>
        <source>Each aspect turns the word vectors its own way.</source>
        <translation>每个方面以自己的方式变换词向量。</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>卷积核</translation>
    </message>
    <message>
        <source>Each keeps the phrase of one to nine words that fires it most.</source>
        <translation>每个卷积核保留最能激活它的短语，长一到九个词。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Weighs the last items for each candidate, then their mean against the closest one.</source>
        <translation>针对每个候选为最近的物品加权，再权衡它们的平均与最接近的一个。</translation>
    </message>
    <message>
        <source>Long-term taste plus the recent items, times each item&apos;s vector.</source>
        <translation>长期口味加上最近的物品，再乘以每个物品的向量。</translation>
    </message>
    <message>
        <source>RNS</source>
        <translation>RNS</translation>
    </message>
    <message>
        <source>Ranks next purchases by what the reviews say of the user and the items.</source>
        <translation>根据评论对用户和物品的描述，为下一次购买排名。</translation>
    </message>
    <message>
        <source>How many there are of each of five widths.</source>
        <translation>五种宽度各有多少个。</translation>
    </message>
    <message>
        <source>Recent items</source>
        <translation>最近物品数</translation>
    </message>
    <message>
        <source>How many of the last items are attended to.</source>
        <translation>关注最近多少个物品。</translation>
    </message>
    <message>
        <source>Reviews read</source>
        <translation>阅读评论数</translation>
    </message>
    <message>
        <source>How many of a user&apos;s or an item&apos;s latest reviews are read.</source>
        <translation>阅读用户或物品最近的多少条评论。</translation>
    </message>
    <message>
        <source>How many ways each word vector is turned; 0 reads it as it is.</source>
        <translation>每个词向量做多少种变换；0 表示原样读取。</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Tell the recent items apart by their order.</source>
        <translation>按顺序区分最近的物品。</translation>
    </message>
    <message>
        <source>Union level</source>
        <translation>联合层级</translation>
    </message>
    <message>
        <source>Use the weighted mean of the recent items.</source>
        <translation>使用最近物品的加权平均。</translation>
    </message>
    <message>
        <source>Individual level</source>
        <translation>个体层级</translation>
    </message>
    <message>
        <source>Use the one recent item that matches best.</source>
        <translation>使用最匹配的那一个最近物品。</translation>
    </message>
    <message>
        <source>Long term</source>
        <translation>长期</translation>
    </message>
    <message>
        <source>Use the user&apos;s own reviews.</source>
        <translation>使用用户自己的评论。</translation>
    </message>
    <message>
        <source>Short term</source>
        <translation>短期</translation>
    </message>
    <message>
        <source>The weight of the recent items against long-term taste.</source>
        <translation>最近物品相对于长期口味的权重。</translation>
    </message>
    <message>
        <source>Item ids</source>
        <translation>物品 ID</translation>
    </message>
    <message>
        <source>Also learn a vector and a bias for each item. The paper does not.</source>
        <translation>同时为每个物品学习一个向量和一个偏置。论文没有这样做。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>cross-entropy: the true item against all the negatives at once. binary: against three, one by one.</source>
        <translation>cross-entropy：真实物品同时对比所有负样本。binary：逐个对比三个。</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>负样本数</translation>
    </message>
    <message>
        <source>Items drawn at each step; a smaller catalogue is used whole.</source>
        <translation>每步抽取的物品数；物品较少时全部使用。</translation>
    </message>
    <message>
        <source>Long-term taste</source>
        <translation>长期口味</translation>
    </message>
    <message>
        <source>Recent items together</source>
        <translation>最近物品的整体</translation>
    </message>
    <message>
        <source>The closest recent item</source>
        <translation>最接近的最近物品</translation>
    </message>
    <message>
        <source>No session has two training events. Raise session_gap, or set it to 0 to never cut.</source>
        <translation>没有会话含有两个训练事件。请调高 session_gap，或设为 0 以不切分。</translation>
    </message>
    <message>
        <source>Training the subnet: %1</source>
        <translation>正在训练子网络：%1</translation>
    </message>
    <message>
        <source>The items so far, one at a time.</source>
        <translation>到目前为止的物品，一次一个。</translation>
    </message>
    <message>
        <source>GRU: %1</source>
        <translation>GRU：%1</translation>
    </message>
    <message>
        <source>The subnets stand side by side, and each reads its own view of an item.</source>
        <translation>各子网络并列，每个读取物品的一个侧面。</translation>
    </message>
    <message>
        <source>Its state sums up the session so far.</source>
        <translation>它的状态概括了到目前为止的会话。</translation>
    </message>
    <message>
        <source>Each state is multiplied with a vector for every item, and the products add up.</source>
        <translation>每个状态与每个物品的向量相乘，再把乘积相加。</translation>
    </message>
    <message>
        <source>How the true next item is set against the sampled others.</source>
        <translation>真实的下一个物品如何与抽样的其他物品对比。</translation>
    </message>
    <message>
        <source>Items drawn at random at each step, besides the batch&apos;s own.</source>
        <translation>除本批物品之外，每步随机抽取的物品数。</translation>
    </message>
    <message>
        <source>Sampling power</source>
        <translation>抽样指数</translation>
    </message>
    <message>
        <source>0 draws every item alike, and 1 in proportion to its popularity.</source>
        <translation>0 表示均匀抽取，1 表示按热门度成比例抽取。</translation>
    </message>
    <message>
        <source>Session gap</source>
        <translation>会话间隔</translation>
    </message>
    <message>
        <source>Without a session column, a pause of this many hours starts a new session; 0 never does.</source>
        <translation>没有会话列时，停顿这么多小时就开始新会话；0 表示从不切分。</translation>
    </message>
    <message>
        <source>Input dropout</source>
        <translation>输入丢弃率</translation>
    </message>
    <message>
        <source>The share of an item&apos;s inputs hidden in training.</source>
        <translation>训练时隐藏的物品输入比例。</translation>
    </message>
    <message>
        <source>GRU4Rec</source>
        <translation>GRU4Rec</translation>
    </message>
    <message>
        <source>Reads a session&apos;s item ids in order, and ranks what comes next.</source>
        <translation>按顺序读取会话中的物品 ID，为下一个物品排名。</translation>
    </message>
    <message>
        <source>GRU4Rec, with further GRUs that read each item&apos;s text and picture.</source>
        <translation>GRU4Rec，再加上读取每个物品的文本和图片的 GRU。</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>parallel: a GRU and item vectors for each input. shared-w: one set of item vectors. interaction: feature states times the id state. concatenated: one GRU reads all. feature-only: no ids.</source>
        <translation>parallel：每种输入各有一个 GRU 和一组物品向量。shared-w：共用一组物品向量。interaction：特征状态乘以 ID 状态。concatenated：一个 GRU 读取全部。feature-only：不用 ID。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>interleaving: at every step, each subnet fits what those before it leave. residual: the same in one long phase each. alternating: one subnet an epoch. simultaneous: all together.</source>
        <translation>interleaving：每一步中，各子网络拟合前面的子网络剩下的部分。residual：同上，但各用一个长阶段。alternating：每轮一个子网络。simultaneous：全部同时。</translation>
    </message>
    <message>
        <source>Item text</source>
        <translation>物品文本</translation>
    </message>
    <message>
        <source>Read TF-IDF of each item&apos;s description, or else of its training reviews.</source>
        <translation>读取每个物品描述的 TF-IDF，没有描述则用其训练评论。</translation>
    </message>
    <message>
        <source>Item pictures</source>
        <translation>物品图片</translation>
    </message>
    <message>
        <source>Read ResNet-18&apos;s view of each item&apos;s picture, where the dataset has pictures.</source>
        <translation>数据集有图片时，读取 ResNet-18 从每个物品图片中提取的特征。</translation>
    </message>
    <message>
        <source>Own vectors</source>
        <translation>自备向量</translation>
    </message>
    <message>
        <source>Read the item vectors that you added, where the dataset has some.</source>
        <translation>数据集有你添加的物品向量时，读取它们。</translation>
    </message>
    <message>
        <source>prnn needs item features: descriptions, review text, pictures or your own vectors. Add some and switch them on, or train gru4rec.</source>
        <translation>prnn 需要物品特征：描述、评论文本、图片或自备向量。请添加并开启，或改为训练 gru4rec。</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Ids and features</source>
        <translation>ID 与特征</translation>
    </message>
    <message>
        <source>User and item</source>
        <translation>用户与物品</translation>
    </message>
    <message>
        <source>two ids</source>
        <translation>两个 ID</translation>
    </message>
    <message>
        <source>No review is read.</source>
        <translation>不阅读任何评论。</translation>
    </message>
    <message>
        <source>Biases</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>How far the user&apos;s ratings, and the item&apos;s, lie from the mean.</source>
        <translation>用户的评分和物品的评分各偏离平均值多少。</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>Tastes and qualities, found from the ratings alone.</source>
        <translation>仅从评分中得出的口味和特质。</translation>
    </message>
    <message>
        <source>How many tastes each user, and qualities each item, is given.</source>
        <translation>每位用户有多少种口味，每个物品有多少种特质。</translation>
    </message>
    <message>
        <source>The mean rating, plus both biases, plus the product of any factors.</source>
        <translation>平均评分，加上两个偏置，再加上因子（如果有）的乘积。</translation>
    </message>
    <message>
        <source>How harsh the user is and how good the item. Instant, and hard to beat.</source>
        <translation>用户有多苛刻，物品有多好。即刻完成，而且很难超越。</translation>
    </message>
    <message>
        <source>Matrix factorisation</source>
        <translation>矩阵分解</translation>
    </message>
    <message>
        <source>Biases, plus tastes that are found from the ratings alone.</source>
        <translation>偏置，加上仅从评分中得出的口味。</translation>
    </message>
    <message>
        <source>Multi-task generator</source>
        <translation>多任务生成器</translation>
    </message>
    <message>
        <source>Predicts a rating, and writes an explanation to go with it.</source>
        <translation>预测评分，并写出相应的解释。</translation>
    </message>
    <message>
        <source>Adversarial</source>
        <translation>对抗训练</translation>
    </message>
    <message>
        <source>Also train the generator to pass for a person, and let the discriminator help pick sentences.</source>
        <translation>同时训练生成器模仿真人，并让判别器帮助挑选句子。</translation>
    </message>
    <message>
        <source>Generator units</source>
        <translation>生成器单元数</translation>
    </message>
    <message>
        <source>The size of the generator&apos;s state.</source>
        <translation>生成器的状态大小。</translation>
    </message>
    <message>
        <source>Words written</source>
        <translation>可写词数</translation>
    </message>
    <message>
        <source>How many of the commonest words the generator can write.</source>
        <translation>生成器能写出多少个最常见的词。</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>A GRU writes sentences for the user, the item or both, in the tone of the rating.</source>
        <translation>一个 GRU 按评分的语气，为用户、物品或两者写句子。</translation>
    </message>
    <message>
        <source>Discriminator</source>
        <translation>判别器</translation>
    </message>
    <message>
        <source>Judges whether a person wrote the sentence. Its verdict is the generator&apos;s reward.</source>
        <translation>判断句子是否出自真人。它的判断就是生成器的奖励。</translation>
    </message>
    <message>
        <source>The training reviews have too few whole sentences to learn writing from. Add reviews, or train tarmf instead.</source>
        <translation>训练评论中的完整句子太少，学不会写作。请添加评论，或改为训练 tarmf。</translation>
    </message>
    <message>
        <source>How firmly factors are held to what the reviews suggest, against the ratings.</source>
        <translation>相对于评分，因子在多大程度上服从评论的提示。</translation>
    </message>
    <message>
        <source>Review text</source>
        <translation>评论文本</translation>
    </message>
    <message>
        <source>To see what text adds, switch it off, or deal the reviews out to the wrong rows.</source>
        <translation>要了解文本的作用，可以关闭它，或把评论随机分给别的行。</translation>
    </message>
    <message>
        <source>How many of one user&apos;s or item&apos;s reviews a step reads.</source>
        <translation>每步阅读一位用户或一个物品的多少条评论。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>residual: fit what the biases leave over. plain: as in the papers, with no biases, and priors fitted to the factors in squares or, with plain-l1, in absolute values.</source>
        <translation>residual：拟合偏置剩下的部分。plain：与论文相同，不用偏置，先验按平方误差拟合因子；plain-l1 则按绝对误差。</translation>
    </message>
    <message>
        <source>User prior</source>
        <translation>用户先验</translation>
    </message>
    <message>
        <source>Item prior</source>
        <translation>物品先验</translation>
    </message>
    <message>
        <source>The user&apos;s training reviews, and the item&apos;s. Never the one whose rating is predicted.</source>
        <translation>用户的训练评论和物品的训练评论。绝不包括正在预测评分的那一条。</translation>
    </message>
    <message>
        <source>Two BiGRUs</source>
        <translation>两个 BiGRU</translation>
    </message>
    <message>
        <source>n × %1</source>
        <translation>n × %1</translation>
    </message>
    <message>
        <source>One reads users&apos; reviews, the other items&apos;.</source>
        <translation>一个阅读用户的评论，另一个阅读物品的评论。</translation>
    </message>
    <message>
        <source>Solved exactly from the ratings, and drawn towards what the text suggests.</source>
        <translation>由评分精确求解，并向文本的提示靠拢。</translation>
    </message>
    <message>
        <source>TARMF</source>
        <translation>TARMF</translation>
    </message>
    <message>
        <source>Finds topics in a user&apos;s and an item&apos;s reviews, and matches them up.</source>
        <translation>在用户和物品的评论中寻找话题，并把它们匹配起来。</translation>
    </message>
    <message>
        <source>Topical attention</source>
        <translation>话题注意力</translation>
    </message>
    <message>
        <source>A head for each factor weighs the words, and gives one number.</source>
        <translation>每个因子有一个注意力头，为词加权并给出一个数。</translation>
    </message>
    <message>
        <source>Classify reviews</source>
        <translation>评论分类</translation>
    </message>
    <message>
        <source>Predict ratings</source>
        <translation>预测评分</translation>
    </message>
    <message>
        <source>Predict the next item</source>
        <translation>预测下一个物品</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>没有模型“%1”。现有的模型：%2。</translation>
    </message>
    <message>
        <source>User&apos;s attention</source>
        <translation>用户的注意力</translation>
    </message>
    <message>
        <source>Product&apos;s attention</source>
        <translation>商品的注意力</translation>
    </message>
    <message>
        <source>Word BiLSTM</source>
        <translation>词级 BiLSTM</translation>
    </message>
    <message>
        <source>Word attention</source>
        <translation>词级注意力</translation>
    </message>
    <message>
        <source>%1 × s × %2</source>
        <translation>%1 × s × %2</translation>
    </message>
    <message>
        <source>Weighs each sentence&apos;s words as this user, or this product, calls for.</source>
        <translation>按这位用户或这件商品的特点，为每个句子中的词加权。</translation>
    </message>
    <message>
        <source>Sentence BiLSTM</source>
        <translation>句级 BiLSTM</translation>
    </message>
    <message>
        <source>Reads the s sentences in order.</source>
        <translation>按顺序阅读 s 个句子。</translation>
    </message>
    <message>
        <source>Sentence attention</source>
        <translation>句级注意力</translation>
    </message>
    <message>
        <source>Weighs the sentences in the same way.</source>
        <translation>以同样的方式为句子加权。</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Predicts from both sides. Each side also has a head of its own in training.</source>
        <translation>综合两侧做出预测。训练时每一侧还各有自己的输出头。</translation>
    </message>
    <message>
        <source>HUAPA</source>
        <translation>HUAPA</translation>
    </message>
    <message>
        <source>Reads words, then sentences, knowing who wrote the review and about what.</source>
        <translation>先读词，再读句子，并且知道评论是谁写的、写的是什么。</translation>
    </message>
    <message>
        <source>User side</source>
        <translation>用户侧</translation>
    </message>
    <message>
        <source>Read the review with the user&apos;s attention.</source>
        <translation>用用户的注意力阅读评论。</translation>
    </message>
    <message>
        <source>Product side</source>
        <translation>商品侧</translation>
    </message>
    <message>
        <source>Read the review with the product&apos;s attention.</source>
        <translation>用商品的注意力阅读评论。</translation>
    </message>
    <message>
        <source>Harshness</source>
        <translation>苛刻程度</translation>
    </message>
    <message>
        <source>Also learn how far each user&apos;s and product&apos;s ratings lie from their texts. The paper does not.</source>
        <translation>同时学习每位用户和每件商品的评分偏离文本多少。论文没有这样做。</translation>
    </message>
    <message>
        <source>HUAPA needs a side to read with. Switch on user_side or product_side.</source>
        <translation>HUAPA 至少需要一侧来阅读。请开启 user_side 或 product_side。</translation>
    </message>
    <message>
        <source>The head “positions” needs reviews of one length. Set padding to repeat.</source>
        <translation>注意力头“positions”要求评论等长。请把 padding 设为 repeat。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>The review, cut into words and punctuation marks.</source>
        <translation>切分成词和标点的评论。</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Each word becomes a list of numbers, which training adjusts.</source>
        <translation>每个词变成一串数字，由训练来调整。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>What the layer passes on: orange below zero, blue above.</source>
        <translation>这一层传递下去的内容：橙色为负，蓝色为正。</translation>
    </message>
    <message>
        <source>Reset gate</source>
        <translation>重置门</translation>
    </message>
    <message>
        <source>How much of the old state goes into the proposal for the new one.</source>
        <translation>旧状态有多少进入新状态的候选值。</translation>
    </message>
    <message>
        <source>Keep gate</source>
        <translation>保留门</translation>
    </message>
    <message>
        <source>How much of the old state is kept, in place of the proposal.</source>
        <translation>保留多少旧状态，而不采用候选值。</translation>
    </message>
    <message>
        <source>Input gate</source>
        <translation>输入门</translation>
    </message>
    <message>
        <source>How much of this word is written to the memory cell.</source>
        <translation>这个词有多少写入记忆单元。</translation>
    </message>
    <message>
        <source>Forget gate</source>
        <translation>遗忘门</translation>
    </message>
    <message>
        <source>How much of the memory cell is kept.</source>
        <translation>记忆单元保留多少。</translation>
    </message>
    <message>
        <source>Output gate</source>
        <translation>输出门</translation>
    </message>
    <message>
        <source>How much of the memory cell shows in the state.</source>
        <translation>记忆单元有多少体现在状态中。</translation>
    </message>
    <message>
        <source>Reads forwards and backwards, so each word&apos;s state knows both sides of it.</source>
        <translation>正向和反向各读一遍，使每个词的状态都了解前后文。</translation>
    </message>
    <message>
        <source>Reads word by word, and gates decide what its state keeps.</source>
        <translation>逐词阅读，由门决定状态保留什么。</translation>
    </message>
    <message>
        <source>Each position scores its state with weights of its own, with no softmax.</source>
        <translation>每个位置用自己的权重为状态打分，不做 softmax。</translation>
    </message>
    <message>
        <source>Gives each word a weight, and takes the weighted mean of their states.</source>
        <translation>给每个词一个权重，再取它们状态的加权平均。</translation>
    </message>
    <message>
        <source>Last state</source>
        <translation>最终状态</translation>
    </message>
    <message>
        <source>Keeps only the state at the end of the reading.</source>
        <translation>只保留读完时的状态。</translation>
    </message>
    <message>
        <source>Turns the summary into a probability for each class.</source>
        <translation>把概括变成每个类别的概率。</translation>
    </message>
    <message>
        <source>Short reviews</source>
        <translation>短评论</translation>
    </message>
    <message>
        <source>none: read each as it is. repeat: fill it up by repeating its last sentence, as Liu &amp; Singh did.</source>
        <translation>none：原样阅读。repeat：像 Liu 和 Singh 那样，重复最后一句来补齐。</translation>
    </message>
    <message>
        <source>Attention head</source>
        <translation>注意力头</translation>
    </message>
    <message>
        <source>softmax: weights that sum to 1, for any length. positions: Liu &amp; Singh&apos;s weights for each position.</source>
        <translation>softmax：权重之和为 1，适用于任意长度。positions：Liu 和 Singh 的逐位置权重。</translation>
    </message>
    <message>
        <source>BiGRU with attention</source>
        <translation>带注意力的 BiGRU</translation>
    </message>
    <message>
        <source>Reads both ways, then weighs the words. The usual choice.</source>
        <translation>双向阅读，再为词加权。通常选它。</translation>
    </message>
    <message>
        <source>BiLSTM with attention</source>
        <translation>带注意力的 BiLSTM</translation>
    </message>
    <message>
        <source>Reads both ways with a separate memory cell, then weighs the words.</source>
        <translation>用独立的记忆单元双向阅读，再为词加权。</translation>
    </message>
    <message>
        <source>BiGRU</source>
        <translation>BiGRU</translation>
    </message>
    <message>
        <source>Reads both ways, and judges by the two final states.</source>
        <translation>双向阅读，根据两个最终状态判断。</translation>
    </message>
    <message>
        <source>GRU</source>
        <translation>GRU</translation>
    </message>
    <message>
        <source>Reads once from left to right, and judges by its last state.</source>
        <translation>从左到右读一遍，根据最终状态判断。</translation>
    </message>
    <message>
        <source>LSTM</source>
        <translation>LSTM</translation>
    </message>
    <message>
        <source>Reads once from left to right, with a separate memory cell.</source>
        <translation>从左到右读一遍，带有独立的记忆单元。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>polarity: 4–5 stars against 1–2. three: with 3 stars as neutral. stars: every rating. labels: the file&apos;s own.</source>
        <translation>polarity：4–5 星对 1–2 星。three：另以 3 星为中性。stars：每种评分。labels：文件自己的标签。</translation>
    </message>
    <message>
        <source>Class balance</source>
        <translation>类别平衡</translation>
    </message>
    <message>
        <source>How far rare classes are weighted up: 0 counts every review alike, 1 every class alike.</source>
        <translation>稀有类别加权多少：0 表示每条评论同等，1 表示每个类别同等。</translation>
    </message>
    <message>
        <source>Taste cluster of</source>
        <translation>口味群组</translation>
    </message>
    <message>
        <source>Use only the reviews of this user and of those whose ratings are most like theirs.</source>
        <translation>只使用这位用户以及评分与其最相似的用户的评论。</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>群组大小</translation>
    </message>
    <message>
        <source>The cluster grows until it has this many training reviews.</source>
        <translation>群组不断扩大，直到有这么多条训练评论。</translation>
    </message>
    <message>
        <source>Item features</source>
        <translation>物品特征</translation>
    </message>
    <message>
        <source>Also show the model each item&apos;s category and price.</source>
        <translation>同时让模型看到每个物品的类别和价格。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Recurrent layers, one on top of the other.</source>
        <translation>逐层叠加的循环层。</translation>
    </message>
    <message>
        <source>Word dropout</source>
        <translation>词丢弃率</translation>
    </message>
    <message>
        <source>The share of words shown as unknown in training.</source>
        <translation>训练时显示为未知词的比例。</translation>
    </message>
    <message>
        <source>Perturbation</source>
        <translation>扰动</translation>
    </message>
    <message>
        <source>With three classes or more, also train on word vectors pushed this far the wrong way, in place of half the dropout. It takes twice as long; 0 does not.</source>
        <translation>有三个或更多类别时，还用朝错误方向推了这么远的词向量来训练，以代替一半的丢弃率。耗时加倍；0 表示不用。</translation>
    </message>
    <message>
        <source>Start from run</source>
        <translation>起始运行</translation>
    </message>
    <message>
        <source>Begin with the weights of this run, such as a cluster&apos;s shared model; 0 begins afresh.</source>
        <translation>从此运行的权重开始，例如群组的共享模型；0 表示从头开始。</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>类别数</translation>
    </message>
    <message>
        <source>SVM, RBF kernel</source>
        <translation>SVM，RBF 核</translation>
    </message>
    <message>
        <source>Compares a review with the training reviews. For up to 12,000 of them.</source>
        <translation>把评论与训练评论逐一比较。最多适用于 12,000 条。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>C: how much an error in training costs.</source>
        <translation>C：训练中一个错误的代价。</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>How fast similarity falls with distance. Reviews have unit length, so 1 is the usual 1 / features.</source>
        <translation>相似度随距离下降的速度。评论向量为单位长度，所以 1 相当于通常的 1 / 特征数。</translation>
    </message>
    <message>
        <source>TF-IDF</source>
        <translation>TF-IDF</translation>
    </message>
    <message>
        <source>Mean vector</source>
        <translation>平均向量</translation>
    </message>
    <message>
        <source>features</source>
        <translation>特征数</translation>
    </message>
    <message>
        <source>One vector for the whole review. Order is lost.</source>
        <translation>整条评论一个向量，词序丢失。</translation>
    </message>
    <message>
        <source>RBF kernel</source>
        <translation>RBF 核</translation>
    </message>
    <message>
        <source>supports</source>
        <translation>支持向量数</translation>
    </message>
    <message>
        <source>The similarity to each training review near the boundary.</source>
        <translation>与边界附近每条训练评论的相似度。</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Weighs those similarities into probabilities.</source>
        <translation>把这些相似度加权成概率。</translation>
    </message>
    <message>
        <source>%1 training reviews are too many for svm, which takes up to %2. Use tfidf-linear, or save a random sample as a dataset.</source>
        <translation>%1 条训练评论对 svm 来说太多，它最多接受 %2 条。请使用 tfidf-linear，或把随机样本保存为数据集。</translation>
    </message>
    <message>
        <source>TF-IDF, linear</source>
        <translation>TF-IDF，线性</translation>
    </message>
    <message>
        <source>Adds up a weight for each word and pair of words. Quick, and the baseline to beat.</source>
        <translation>把每个词和词对的权重相加。速度快，是要超越的基线。</translation>
    </message>
    <message>
        <source>Word pairs</source>
        <translation>词对</translation>
    </message>
    <message>
        <source>Also count adjacent pairs, such as “not good”.</source>
        <translation>同时统计相邻的词对，如“不 好吃”。</translation>
    </message>
    <message>
        <source>words + pairs</source>
        <translation>词 + 词对</translation>
    </message>
    <message>
        <source>words</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>Counts each term, giving more to rare ones. Order is lost.</source>
        <translation>统计每个词项，罕见的权重更高，词序丢失。</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>逻辑回归</translation>
    </message>
    <message>
        <source>A weight per term and class. Validation picks one of four strengths of regularisation.</source>
        <translation>每个词项和类别一个权重。由验证集从四种正则化强度中选一种。</translation>
    </message>
    <message>
        <source>The file of word vectors has changed since the run was set up. Start a new run.</source>
        <translation>设置运行之后，词向量文件已被更改。请开始新的运行。</translation>
    </message>
    <message>
        <source>Rating error (MSE)</source>
        <translation>评分误差（MSE）</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>困惑度</translation>
    </message>
    <message>
        <source>Discriminator accuracy</source>
        <translation>判别器准确率</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Objective of the factors</source>
        <translation>因子的目标函数</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Lowest seed</source>
        <translation>最低的种子</translation>
    </message>
    <message>
        <source>Highest seed</source>
        <translation>最高的种子</translation>
    </message>
    <message>
        <source>%1, smoothed</source>
        <translation>%1（平滑）</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>The folder “%1” is not empty. Choose a new one, so that nothing is overwritten.</source>
        <translation>文件夹“%1”不是空的。请选择新的文件夹，以免覆盖内容。</translation>
    </message>
    <message>
        <source>One user</source>
        <translation>一位用户</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1：%2 至 %3</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>In the other slice</source>
        <translation>另一切片中</translation>
    </message>
    <message>
        <source>Stars, against other reviews</source>
        <translation>星级（相对其他评论）</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>What to look into first</source>
        <translation>应当先查什么</translation>
    </message>
    <message>
        <source>What is praised</source>
        <translation>哪些受到称赞</translation>
    </message>
    <message>
        <source>Nothing comes up often enough to list.</source>
        <translation>没有出现得足够频繁的内容可列出。</translation>
    </message>
    <message>
        <source>With the words: %1</source>
        <translation>包含词语：%1</translation>
    </message>
    <message>
        <source>A selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>All reviews</source>
        <translation>全部评论</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>more here</source>
        <translation>这里更多</translation>
    </message>
    <message>
        <source>less here</source>
        <translation>这里更少</translation>
    </message>
    <message>
        <source>%1 of %2 reviews complain of this: %3.</source>
        <translation>%2 条评论中有 %1 条抱怨这一点：%3。</translation>
    </message>
    <message>
        <source>%1 of %2 reviews praise this: %3.</source>
        <translation>%2 条评论中有 %1 条称赞这一点：%3。</translation>
    </message>
    <message>
        <source>Their ratings differ from the others&apos; by %1, which need not be because of it.</source>
        <translation>它们的评分与其他评论相差 %1，但未必是这个原因造成的。</translation>
    </message>
    <message>
        <source>In the other slice it is %1.</source>
        <translation>在另一切片中为 %1。</translation>
    </message>
    <message>
        <source>Complaints</source>
        <translation>抱怨</translation>
    </message>
    <message>
        <source>Praise</source>
        <translation>称赞</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Often said</source>
        <translation>常见说法</translation>
    </message>
    <message>
        <source>What reviewers say</source>
        <translation>评论者怎么说</translation>
    </message>
    <message>
        <source>The other slice: %1</source>
        <translation>另一切片：%1</translation>
    </message>
    <message>
        <source>These reviews are synthetic: a program wrote them.</source>
        <translation>这些评论是合成的，由程序写成。</translation>
    </message>
    <message>
        <source>Brackets hold 95% intervals. Stars show what a theme goes with, not what it causes.</source>
        <translation>括号内是 95% 区间。星级表示主题与什么相伴出现，而不是它造成了什么。</translation>
    </message>
    <message>
        <source>Appendix: how this was found</source>
        <translation>附录：这些结果是如何得出的</translation>
    </message>
    <message>
        <source>A model read every sentence of these reviews, whatever their stars. Those that it was sure praise or complain were grouped by their keywords. It misses mild remarks and misreads some others, so the counts are estimates, and the intervals allow only for which reviews happened to be written.</source>
        <translation>一个模型阅读了这些评论的每个句子，不论星级。它确信是称赞或抱怨的句子按关键词分组。它会漏掉语气温和的话，也会误读一些句子，所以计数只是估计，区间也只考虑了哪些评论碰巧被写出来。</translation>
    </message>
    <message>
        <source>The model is %1, trained on “%2”. It does not know %3 of the words here.</source>
        <translation>模型是 %1，在“%2”上训练。这里有 %3 的词是它不认识的。</translation>
    </message>
    <message>
        <source>less attention</source>
        <translation>注意力较少</translation>
    </message>
    <message>
        <source>more attention</source>
        <translation>注意力较多</translation>
    </message>
    <message>
        <source>towards %1</source>
        <translation>偏向%1</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>未阅读</translation>
    </message>
    <message>
        <source>⟨unread from here⟩ </source>
        <translation>⟨以下未阅读⟩ </translation>
    </message>
    <message>
        <source>[−] towards %1, [+] towards %2</source>
        <translation>[−] 偏向%1，[+] 偏向%2</translation>
    </message>
    <message>
        <source>the strongest words are in [brackets]</source>
        <translation>最强的词放在 [方括号] 中</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写报告</translation>
    </message>
    <message>
        <source>The dataset has no row %1. Its rows count from 1 to %2.</source>
        <translation>数据集没有第 %1 行。行号从 1 到 %2。</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>true class: %1</source>
        <translation>真实类别：%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Comparison of models</source>
        <translation>模型比较</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Explanations</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>By class: %1, %2 rows</source>
        <translation>按类别：%1，%2 行</translation>
    </message>
    <message>
        <source>Data and split</source>
        <translation>数据与划分</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>不同的设置</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>%1 的设置</translation>
    </message>
    <message>
        <source>%1, on test</source>
        <translation>%1（测试集）</translation>
    </message>
    <message>
        <source>BLEU-1</source>
        <translation>BLEU-1</translation>
    </message>
    <message>
        <source>BLEU-4</source>
        <translation>BLEU-4</translation>
    </message>
    <message>
        <source>ROUGE-1</source>
        <translation>ROUGE-1</translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation>ROUGE-L</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>不重复</translation>
    </message>
    <message>
        <source>Right item</source>
        <translation>物品正确</translation>
    </message>
    <message>
        <source>A trigram model</source>
        <translation>三元语法模型</translation>
    </message>
    <message>
        <source>Another review of the item</source>
        <translation>该物品的另一条评论</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message numerus="yes">
        <source>%Ln validation row(s)</source>
        <translation>
            <numerusform>%Ln 个验证行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test row(s)</source>
        <translation>
            <numerusform>%Ln 个测试行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2. Differences to “%3” are in points, with 95% intervals that hold for all of them at once.</source>
        <translation>%2上的%1。与“%3”的差异以百分点计，95% 区间对所有比较同时成立。</translation>
    </message>
    <message>
        <source>%1 on %2. Differences to “%3” have 95% intervals that hold for all of them at once.</source>
        <translation>%2上的%1。与“%3”的差异带有对所有比较同时成立的 95% 区间。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>AUPRC ↑</source>
        <translation>AUPRC ↑</translation>
    </message>
    <message>
        <source>Comprehensiveness ↑</source>
        <translation>全面性 ↑</translation>
    </message>
    <message>
        <source>Sufficiency ↓</source>
        <translation>充分性 ↓</translation>
    </message>
    <message>
        <source>Chance of a like</source>
        <translation>好评的概率</translation>
    </message>
    <message>
        <source>Rows: %1 training, %2 validation, %3 test.</source>
        <translation>行数：训练 %1，验证 %2，测试 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out for having no class, such as three stars.</source>
        <translation>
            <numerusform>有 %Ln 行因没有类别（如三星）而略去。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out for lacking a rating, user or item.</source>
        <translation>
            <numerusform>有 %Ln 行因缺少评分、用户或物品而略去。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln held out but not scored, for having no earlier event.</source>
        <translation>
            <numerusform>有 %Ln 行已留出，但因没有更早的事件而未打分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ranked among %Ln sampled item(s) only.</source>
        <translation>
            <numerusform>只在 %Ln 个抽样物品中排名。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside the split or cluster.</source>
        <translation>
            <numerusform>有 %Ln 行在划分或群组之外。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows: %1 read, %2 kept, %3 rejected.</source>
        <translation>行数：读取 %1，保留 %2，拒绝 %3。</translation>
    </message>
    <message>
        <source>A table is saved as .csv, .md or .tex. Give “%1” one of these endings.</source>
        <translation>表格可保存为 .csv、.md 或 .tex。请给“%1”加上其中一种扩展名。</translation>
    </message>
    <message>
        <source>Rows of “%1” are missing from the project. Import it again.</source>
        <translation>项目中缺少“%1”的一些行。请重新导入。</translation>
    </message>
    <message>
        <source>The dataset has been deleted.</source>
        <translation>数据集已被删除。</translation>
    </message>
    <message>
        <source>The project has no dataset yet. Import a file first.</source>
        <translation>项目还没有数据集。请先导入文件。</translation>
    </message>
    <message>
        <source>The project has several datasets: %1. Choose one (--dataset).</source>
        <translation>项目有多个数据集：%1。请选择一个（--dataset）。</translation>
    </message>
    <message>
        <source>The project has no dataset “%1”. It has: %2.</source>
        <translation>项目没有数据集“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>Run %1 is training on this dataset. Stop it first.</source>
        <translation>运行 %1 正在此数据集上训练。请先停止它。</translation>
    </message>
    <message>
        <source>Reading reviews</source>
        <translation>正在读取评论</translation>
    </message>
    <message>
        <source>There is no project “%1”. Check the path, or import a file to create it.</source>
        <translation>项目“%1”不存在。请检查路径，或导入文件来创建它。</translation>
    </message>
    <message>
        <source>“%1” is not a ReviewLens project. Give a .rlens file; to read reviews, import them into one.</source>
        <translation>“%1”不是 ReviewLens 项目。请给出 .rlens 文件；要读取评论，请把它们导入项目。</translation>
    </message>
    <message>
        <source>“%1” was written by a newer ReviewLens. Update this one to open it.</source>
        <translation>“%1”由较新的 ReviewLens 写入。请更新后再打开。</translation>
    </message>
    <message>
        <source>A dataset needs a name.</source>
        <translation>数据集需要名称。</translation>
    </message>
    <message>
        <source>The project already has a dataset “%1”. Choose another name.</source>
        <translation>项目已有数据集“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>Only a finished run that classifies reviews can be copied, and run %1 is none.</source>
        <translation>只有已完成的评论分类运行可以复制，而运行 %1 不是。</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>The project has no run %1. The runs command lists those that it has.</source>
        <translation>项目没有运行 %1。runs 命令可列出现有的运行。</translation>
    </message>
    <message>
        <source>Run %1 is training. Stop it first.</source>
        <translation>运行 %1 正在训练。请先停止它。</translation>
    </message>
    <message>
        <source>Indexing for search</source>
        <translation>正在建立搜索索引</translation>
    </message>
    <message>
        <source>Setting up the model</source>
        <translation>正在建立模型</translation>
    </message>
    <message>
        <source>Run %1, which this one starts from, has no model any more. Start a new run.</source>
        <translation>作为起点的运行 %1 已经没有模型。请开始新的运行。</translation>
    </message>
    <message>
        <source>The loss stopped being a number at step %1. Train again with a lower learning_rate.</source>
        <translation>损失在第 %1 步不再是有效数字。请调低 learning_rate 后重新训练。</translation>
    </message>
    <message>
        <source>Scoring the kept model</source>
        <translation>正在为保留的模型打分</translation>
    </message>
    <message>
        <source>Epoch %1 · %2 a second · %3 left or more</source>
        <translation>第 %1 轮 · 每秒 %2 · 至少还需 %3</translation>
    </message>
    <message>
        <source>Run %1 is already training in another process.</source>
        <translation>运行 %1 已在另一个进程中训练。</translation>
    </message>
    <message>
        <source>No finished runs to compare</source>
        <translation>没有已完成的运行可供比较</translation>
    </message>
    <message>
        <source>Train two models or more on this dataset, and this page tells real differences between them from noise.</source>
        <translation>在此数据集上训练两个或更多模型，本页就能分辨它们之间的差异是真实的还是噪声。</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>前往训练</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>One review</source>
        <translation>单条评论</translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>on validation</source>
        <translation>在验证集上</translation>
    </message>
    <message>
        <source>on test</source>
        <translation>在测试集上</translation>
    </message>
    <message>
        <source>Choose a model on validation. Look at the test rows once, for the figure that you report.</source>
        <translation>用验证集选择模型。测试行只看一次，用于你要报告的数字。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The table…</source>
        <translation>表格…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>A report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Add predictions…</source>
        <translation>添加预测…</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>More for the selected run</source>
        <translation>所选运行的更多操作</translation>
    </message>
    <message numerus="yes">
        <source> · %Ln run(s)</source>
        <translation>
            <numerusform> · %Ln 次运行</numerusform>
        </translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>按%1</translation>
    </message>
    <message>
        <source>the best</source>
        <translation>最佳者</translation>
    </message>
    <message>
        <source>Runs of other tasks, classes, splits or clusters answer a different question, so they are ranked apart. Pick them in the list at the top.</source>
        <translation>任务、类别、划分或群组不同的运行回答的是不同的问题，所以分开排名。请在顶部的列表中选择。</translation>
    </message>
    <message>
        <source>Nothing to watch for.</source>
        <translation>没有需要留意的地方。</translation>
    </message>
    <message>
        <source>Another model&apos;s predictions, by row</source>
        <translation>其他模型的逐行预测</translation>
    </message>
    <message>
        <source>Runs to rank</source>
        <translation>要排名的运行</translation>
    </message>
    <message>
        <source>Rows to rank on</source>
        <translation>用于排名的行</translation>
    </message>
    <message>
        <source>Score to rank by</source>
        <translation>用于排名的指标</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>by epoch</source>
        <translation>按轮</translation>
    </message>
    <message>
        <source>by step</source>
        <translation>按步</translation>
    </message>
    <message>
        <source>by time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>against training time</source>
        <translation>对训练时间</translation>
    </message>
    <message>
        <source>against depth</source>
        <translation>对深度</translation>
    </message>
    <message>
        <source>%1, on validation</source>
        <translation>%1（验证集）</translation>
    </message>
    <message>
        <source>Seconds of training</source>
        <translation>训练秒数</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Score against</source>
        <translation>得分对照</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>%1 taken for %2</source>
        <translation>%1被判为%2</translation>
    </message>
    <message>
        <source>True class by row, prediction by column</source>
        <translation>行为真实类别，列为预测</translation>
    </message>
    <message>
        <source>A right, B wrong</source>
        <translation>A 对，B 错</translation>
    </message>
    <message>
        <source>B right, A wrong</source>
        <translation>B 对，A 错</translation>
    </message>
    <message>
        <source>Both wrong</source>
        <translation>都错</translation>
    </message>
    <message>
        <source>Both right</source>
        <translation>都对</translation>
    </message>
    <message>
        <source>Where they differ</source>
        <translation>分歧所在</translation>
    </message>
    <message>
        <source>Against the review that the user really wrote. Lower perplexity is better. “Right item” is how often a text is nearer to its own item&apos;s reviews than to any other&apos;s.</source>
        <translation>以用户实际写的评论为对照。困惑度越低越好。“物品正确”指一段文字与本物品的评论比与其他任何物品的评论都更接近的频率。</translation>
    </message>
    <message>
        <source>Or type a review</source>
        <translation>或输入一条评论</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Disagreement %1 of %2 · row %3 · %4</source>
        <translation>分歧 %1 / %2 · 第 %3 行 · %4</translation>
    </message>
    <message>
        <source>Outside model</source>
        <translation>外部模型</translation>
    </message>
    <message>
        <source>Only its predictions were imported.</source>
        <translation>只导入了它的预测。</translation>
    </message>
    <message>
        <source>%1 by</source>
        <translation>%1，按</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Scores by group</source>
        <translation>各组得分</translation>
    </message>
    <message>
        <source>Drop a file of reviews here</source>
        <translation>把评论文件拖到这里</translation>
    </message>
    <message>
        <source>CSV, Excel, JSON or plain text, packed or not. Its columns are recognised for you, and you see them before anything is imported.</source>
        <translation>CSV、Excel、JSON 或纯文本，压缩与否均可。各列会自动识别，导入之前你可以先查看。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>所有部分</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在计数…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 rows</source>
        <translation>%2 行中的 %1 行</translation>
    </message>
    <message>
        <source> · the search covers %1 of the rows until indexing ends</source>
        <translation> · 索引完成之前，搜索只覆盖 %1 的行</translation>
    </message>
    <message>
        <source>Part of the split</source>
        <translation>划分的部分</translation>
    </message>
    <message>
        <source>%1, sampled</source>
        <translation>%1（抽样）</translation>
    </message>
    <message>
        <source>%1, filtered</source>
        <translation>%1（筛选）</translation>
    </message>
    <message>
        <source>Save as a new dataset</source>
        <translation>另存为新数据集</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>I have the file…</source>
        <translation>我有这个文件…</translation>
    </message>
    <message>
        <source>Pictures need ResNet-18</source>
        <translation>图片需要 ResNet-18</translation>
    </message>
    <message>
        <source>Its weights, timm/resnet18.a1_in1k, are 47 MB. They are fetched from Hugging Face once, and nothing of yours is sent.</source>
        <translation>它的权重 timm/resnet18.a1_in1k 有 47 MB，只需从 Hugging Face 获取一次，不会发送你的任何内容。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Weights of ResNet-18</source>
        <translation>ResNet-18 的权重</translation>
    </message>
    <message>
        <source>Safetensors (*.safetensors)</source>
        <translation>Safetensors (*.safetensors)</translation>
    </message>
    <message>
        <source>Names and descriptions…</source>
        <translation>名称和描述…</translation>
    </message>
    <message>
        <source>Item file</source>
        <translation>物品文件</translation>
    </message>
    <message numerus="yes">
        <source>Added details of %Ln item(s).</source>
        <translation>
            <numerusform>已添加 %Ln 个物品的详情。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures from a folder…</source>
        <translation>文件夹中的图片…</translation>
    </message>
    <message>
        <source>Pictures from a zip…</source>
        <translation>zip 中的图片…</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Zip 压缩包 (*.zip)</translation>
    </message>
    <message>
        <source>Your own vectors…</source>
        <translation>自备向量…</translation>
    </message>
    <message>
        <source>Import receipt</source>
        <translation>导入回执</translation>
    </message>
    <message>
        <source>Add to the items</source>
        <translation>添加到物品</translation>
    </message>
    <message>
        <source>Find the themes of this view</source>
        <translation>查找此视图的主题</translation>
    </message>
    <message>
        <source>From the Data page</source>
        <translation>来自数据页</translation>
    </message>
    <message>
        <source>Save a random sample…</source>
        <translation>保存随机样本…</translation>
    </message>
    <message>
        <source>Save this view as a dataset…</source>
        <translation>把此视图保存为数据集…</translation>
    </message>
    <message>
        <source>Export this view…</source>
        <translation>导出此视图…</translation>
    </message>
    <message>
        <source>CSV for spreadsheets (*.csv)</source>
        <translation>供电子表格使用的 CSV (*.csv)</translation>
    </message>
    <message>
        <source>JSON Lines, exact (*.jsonl)</source>
        <translation>JSON Lines，原样 (*.jsonl)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename dataset</source>
        <translation>重命名数据集</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>删除“%1”？</translation>
    </message>
    <message numerus="yes">
        <source>Its reviews and its %Ln run(s) will be gone for good. The file that it came from is not touched.</source>
        <translation>
            <numerusform>它的评论和 %Ln 次运行将永久消失。原始文件不受影响。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>正在删除</translation>
    </message>
    <message>
        <source>also kept: %1</source>
        <translation>同时保留：%1</translation>
    </message>
    <message>
        <source>rows read</source>
        <translation>行已读取</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Save word vectors</source>
        <translation>保存词向量</translation>
    </message>
    <message>
        <source>Zip archive (*.zip)</source>
        <translation>Zip 压缩包 (*.zip)</translation>
    </message>
    <message>
        <source>Public datasets</source>
        <translation>公开数据集</translation>
    </message>
    <message>
        <source>Search words, or &quot;a phrase&quot;</source>
        <translation>搜索词语，或 &quot;短语&quot;</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Remove the filter “%1”</source>
        <translation>移除筛选条件“%1”</translation>
    </message>
    <message>
        <source>Find a value, or type one exactly</source>
        <translation>查找一个值，或准确输入</translation>
    </message>
    <message>
        <source>A range of numbers instead…</source>
        <translation>改用数字范围…</translation>
    </message>
    <message>
        <source>yyyy, yyyy-mm or yyyy-mm-dd</source>
        <translation>yyyy、yyyy-mm 或 yyyy-mm-dd</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Rating or label</source>
        <translation>评分或标签</translation>
    </message>
    <message>
        <source>Length in characters</source>
        <translation>长度（字符）</translation>
    </message>
    <message>
        <source>Add item details from a second file…</source>
        <translation>从第二个文件添加物品详情…</translation>
    </message>
    <message>
        <source>Item details: %1</source>
        <translation>物品详情：%1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import reviews</source>
        <translation>导入评论</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的用途</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Best rating</source>
        <translation>最高评分</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Pick a row to read the whole review.</source>
        <translation>选择一行以阅读整条评论。</translation>
    </message>
    <message>
        <source>This row has no text.</source>
        <translation>这一行没有文本。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Do these words matter?</source>
        <translation>这些词重要吗？</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>最重要</translation>
    </message>
    <message>
        <source>Words removed</source>
        <translation>去掉的词数</translation>
    </message>
    <message>
        <source>Faithfulness</source>
        <translation>忠实度</translation>
    </message>
    <message>
        <source>Agreement with people</source>
        <translation>与人的一致程度</translation>
    </message>
    <message>
        <source>Compare with words that people marked…</source>
        <translation>与人标出的词比较…</translation>
    </message>
    <message>
        <source>Which method can be trusted?</source>
        <translation>哪种方法可信？</translation>
    </message>
    <message>
        <source>Comprehensiveness is how far the prediction&apos;s probability falls when a method&apos;s top words are removed; higher is better. Sufficiency is how far it falls when only they are kept; lower is better. Both are means over validation reviews.</source>
        <translation>全面性是去掉某方法认为最重要的词之后，预测概率下降多少，越高越好。充分性是只保留这些词时下降多少，越低越好。两者都是验证评论上的平均值。</translation>
    </message>
    <message>
        <source>JSON Lines with text and marked</source>
        <translation>含有 text 和 marked 的 JSON Lines</translation>
    </message>
    <message>
        <source>As words are removed</source>
        <translation>随着词被去掉</translation>
    </message>
    <message>
        <source>No model to look into yet</source>
        <translation>还没有可查看的模型</translation>
    </message>
    <message>
        <source>Train one, and this page shows which words it goes by in any review.</source>
        <translation>训练一个，本页就会显示它在任何评论中依据哪些词。</translation>
    </message>
    <message>
        <source>Words highlighted</source>
        <translation>高亮的词</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>前 %1 个</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>所有词</translation>
    </message>
    <message>
        <source>More for this run</source>
        <translation>此运行的更多操作</translation>
    </message>
    <message>
        <source>Write a report with this review…</source>
        <translation>写一份含此评论的报告…</translation>
    </message>
    <message>
        <source>Type a review</source>
        <translation>输入评论</translation>
    </message>
    <message>
        <source>Check methods</source>
        <translation>检验方法</translation>
    </message>
    <message>
        <source>No second method</source>
        <translation>不用第二种方法</translation>
    </message>
    <message>
        <source>Second method</source>
        <translation>第二种方法</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>someone unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>about</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>商品</translation>
    </message>
    <message>
        <source>Right or wrong</source>
        <translation>不论对错</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Confidently wrong</source>
        <translation>有把握却错了</translation>
    </message>
    <message>
        <source>Confident</source>
        <translation>有把握</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>没把握</translation>
    </message>
    <message>
        <source>Confident means %1 or more, and unsure under %2. Confidently wrong reviews are often mislabelled.</source>
        <translation>有把握指 %1 或以上，没把握指低于 %2。有把握却错了的评论往往是标错了。</translation>
    </message>
    <message>
        <source>Held-out rows</source>
        <translation>留出的行</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>No review matches. Loosen the filters.</source>
        <translation>没有符合条件的评论。请放宽筛选条件。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Copy this highlighted review</source>
        <translation>复制这条高亮的评论</translation>
    </message>
    <message>
        <source>Copy as rich text</source>
        <translation>复制为富文本</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Watch this review in later runs, and show it in reports</source>
        <translation>在以后的运行中关注这条评论，并在报告中显示</translation>
    </message>
    <message>
        <source>Word by word</source>
        <translation>逐词查看</translation>
    </message>
    <message>
        <source>Edit the review</source>
        <translation>编辑评论</translation>
    </message>
    <message>
        <source>Type a review, and the highlights follow.</source>
        <translation>输入评论，高亮会随之更新。</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>全部撤销</translation>
    </message>
    <message>
        <source>Pin this variant</source>
        <translation>固定此版本</translation>
    </message>
    <message>
        <source>Type here, or click a word above to strike it out.</source>
        <translation>在此输入，或点击上方的词把它划掉。</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>假如…</translation>
    </message>
    <message>
        <source>Your own text</source>
        <translation>你自己的文本</translation>
    </message>
    <message>
        <source>No words yet</source>
        <translation>还没有词</translation>
    </message>
    <message>
        <source>was %1 (%2 points)</source>
        <translation>原为 %1（%2 个百分点）</translation>
    </message>
    <message>
        <source>Wrong: it is %1</source>
        <translation>错了：应为%1</translation>
    </message>
    <message>
        <source>Its rating is in no class</source>
        <translation>其评分不属于任何类别</translation>
    </message>
    <message>
        <source>%1 · agreement %2</source>
        <translation>%1 · 一致度 %2</translation>
    </message>
    <message>
        <source>The rank correlation of the two methods: 1 is the same order of words, 0 no relation.</source>
        <translation>两种方法的秩相关：1 表示词的顺序相同，0 表示无关。</translation>
    </message>
    <message>
        <source>Edit this variant</source>
        <translation>编辑此版本</translation>
    </message>
    <message>
        <source>Remove this variant</source>
        <translation>移除此版本</translation>
    </message>
    <message>
        <source> (synthetic review)</source>
        <translation>（合成评论）</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Gates and state</source>
        <translation>门与状态</translation>
    </message>
    <message>
        <source>Answer so far</source>
        <translation>目前的答案</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词</translation>
    </message>
    <message>
        <source>The first layer, reading from left to right. Each thin row is one unit, and a darker gate is more open.</source>
        <translation>第一层，从左到右阅读。每个细行是一个单元，门的颜色越深表示开得越大。</translation>
    </message>
    <message>
        <source>After “%1”: %2</source>
        <translation>读到“%1”后：%2</translation>
    </message>
    <message>
        <source>A lesson starts with its title, after “# ”.</source>
        <translation>课程以标题开头，写在“# ”之后。</translation>
    </message>
    <message>
        <source>There is no action “%1”. There are: %2.</source>
        <translation>没有动作“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>“%1” needs the name of a run from an earlier train line.</source>
        <translation>“%1”需要前面某个 train 行中的运行名称。</translation>
    </message>
    <message>
        <source>A step shows one thing. Start another with “## ”.</source>
        <translation>一个步骤只显示一样东西。请用“## ”开始新的步骤。</translation>
    </message>
    <message>
        <source>Write data sample, or data and a dataset&apos;s name in quotes.</source>
        <translation>请写 data sample，或写 data 加上带引号的数据集名称。</translation>
    </message>
    <message>
        <source>Write train, a name for the run, a model, and then any settings.</source>
        <translation>请依次写 train、运行名称、模型，然后是设置（可选）。</translation>
    </message>
    <message>
        <source>“%1” is over 1 MB, which no lesson is. Choose a Markdown file.</source>
        <translation>“%1”超过 1 MB，不会是课程。请选择 Markdown 文件。</translation>
    </message>
    <message>
        <source>Line %1 of the lesson: %2</source>
        <translation>课程的第 %1 行：%2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Replay: pick a dot, or use the arrow keys</source>
        <translation>回放：选一个圆点，或使用方向键</translation>
    </message>
    <message>
        <source>Recommended to %1</source>
        <translation>推荐给 %1</translation>
    </message>
    <message>
        <source>Generated by the model. Nobody wrote this.</source>
        <translation>由模型生成，并非真人所写。</translation>
    </message>
    <message>
        <source>From real reviews</source>
        <translation>来自真实评论</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open your own…</source>
        <translation>打开自己的课程…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Each trains real models on the sample, and works the pages for you.</source>
        <translation>每门课都在示例上训练真实的模型，并替你操作各个页面。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>More for this lesson</source>
        <translation>此课程的更多操作</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>所有课程</translation>
    </message>
    <message>
        <source>Reset the lesson</source>
        <translation>重置课程</translation>
    </message>
    <message>
        <source>Prepare its runs now</source>
        <translation>现在准备它的运行</translation>
    </message>
    <message>
        <source>Forget its runs…</source>
        <translation>清除它的运行…</translation>
    </message>
    <message>
        <source>Delete this lesson&apos;s runs?</source>
        <translation>删除此课程的运行？</translation>
    </message>
    <message>
        <source>They will train live again the next time.</source>
        <translation>下次会重新现场训练。</translation>
    </message>
    <message>
        <source>Export as a web page…</source>
        <translation>导出为网页…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Waiting for training to finish…</source>
        <translation>正在等待训练完成…</translation>
    </message>
    <message>
        <source>A run of this step did not finish. Go back and forward to try again.</source>
        <translation>此步骤有一次运行没有完成。请后退再前进以重试。</translation>
    </message>
    <message>
        <source>The lesson&apos;s runs are ready.</source>
        <translation>课程的运行已准备好。</translation>
    </message>
    <message>
        <source>This came next</source>
        <translation>实际的下一个</translation>
    </message>
    <message>
        <source>No training review of this item has the underlined words.</source>
        <translation>带下划线的词没有出现在这个物品的任何训练评论中。</translation>
    </message>
    <message>
        <source>user and item</source>
        <translation>用户和物品</translation>
    </message>
    <message>
        <source>user alone</source>
        <translation>仅用户</translation>
    </message>
    <message>
        <source>item alone</source>
        <translation>仅物品</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Higher gives more varied text, and more nonsense.</source>
        <translation>越高文字越多样，胡话也越多。</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>Predicted for %1.</source>
        <translation>为 %1 预测。</translation>
    </message>
    <message>
        <source>What this user wrote</source>
        <translation>这位用户写的评论</translation>
    </message>
    <message>
        <source>The model was trained on this review.</source>
        <translation>模型用这条评论训练过。</translation>
    </message>
    <message>
        <source>The model has never seen this review.</source>
        <translation>模型从未见过这条评论。</translation>
    </message>
    <message>
        <source>Sentences that go with this rating, and with what this user writes about.</source>
        <translation>与这个评分相符、也与这位用户常写的内容相关的句子。</translation>
    </message>
    <message>
        <source>From the mean rating of %1</source>
        <translation>从平均评分 %1 算起</translation>
    </message>
    <message>
        <source>The match, topic by topic</source>
        <translation>各话题的匹配</translation>
    </message>
    <message>
        <source>Each is named by the words that it attends to most. Pick one to see where it rests.</source>
        <translation>每个话题以它最关注的词命名。选择一个，看看它落在哪里。</translation>
    </message>
    <message>
        <source>In this user&apos;s reviews</source>
        <translation>在这位用户的评论中</translation>
    </message>
    <message>
        <source>In this item&apos;s reviews</source>
        <translation>在这个物品的评论中</translation>
    </message>
    <message>
        <source>Scores only order the items. They are not ratings.</source>
        <translation>得分只用于给物品排序，不是评分。</translation>
    </message>
    <message>
        <source>What the score is made of</source>
        <translation>得分的构成</translation>
    </message>
    <message>
        <source>The history shows how much each past item counts.</source>
        <translation>历史中显示了每个过往物品所占的分量。</translation>
    </message>
    <message>
        <source>Phrases that fired its filters</source>
        <translation>激活卷积核的短语</translation>
    </message>
    <message>
        <source>From this item&apos;s reviews, with what each adds to the score.</source>
        <translation>来自这个物品的评论，并附各自对得分的贡献。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Written from</source>
        <translation>生成依据</translation>
    </message>
    <message>
        <source>Set one up</source>
        <translation>设置一个</translation>
    </message>
    <message>
        <source>No recommender yet</source>
        <translation>还没有推荐模型</translation>
    </message>
    <message>
        <source>Train a model that predicts ratings or the next item. This page then shows what it offers each user, and why.</source>
        <translation>训练一个预测评分或下一个物品的模型，本页就会显示它向每位用户推荐什么，以及为什么。</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>换一个人</translation>
    </message>
    <message>
        <source>Remove the selected item</source>
        <translation>移除所选物品</translation>
    </message>
    <message>
        <source>Start from an empty history</source>
        <translation>从空白历史开始</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>No item has that name. Pick one from the list that opens as you type.</source>
        <translation>没有这个名称的物品。请从输入时弹出的列表中选择。</translation>
    </message>
    <message>
        <source>What really came next, “%1”, is number %2 of %3.</source>
        <translation>实际的下一个是“%1”，在 %3 个中排第 %2。</translation>
    </message>
    <message numerus="yes">
        <source>History: %Ln item(s), newest first</source>
        <translation>
            <numerusform>历史：%Ln 个物品，从新到旧</numerusform>
        </translation>
    </message>
    <message>
        <source>User or session</source>
        <translation>用户或会话</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>添加物品</translation>
    </message>
    <message>
        <source>Ask about an item</source>
        <translation>询问某个物品</translation>
    </message>
    <message>
        <source>Stop all training</source>
        <translation>停止所有训练</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>正在训练 %1</translation>
    </message>
    <message numerus="yes">
        <source>, %Ln queued</source>
        <translation>
            <numerusform>，%Ln 个排队中</numerusform>
        </translation>
    </message>
    <message>
        <source>ReviewLens projects (*.rlens)</source>
        <translation>ReviewLens 项目 (*.rlens)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Recommend</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>A program wrote these reviews. No restaurant or diner in them exists.</source>
        <translation>这些评论由程序写成，其中的餐厅和食客都不存在。</translation>
    </message>
    <message>
        <source>Import reviews…</source>
        <translation>导入评论…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Open the sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save a copy…</source>
        <translation>保存副本(&amp;S)…</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Import reviews…</source>
        <translation>导入评论(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Download…</source>
        <translation>下载(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>系统配色(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>深色(&amp;K)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes the next time that ReviewLens starts.</source>
        <translation>语言将在 ReviewLens 下次启动时更改。</translation>
    </message>
    <message>
        <source>Page Down goes on through a lesson. Esc leaves presentation mode.</source>
        <translation>按 Page Down 继续课程，按 Esc 退出演示模式。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About ReviewLens</source>
        <translation>关于 ReviewLens(&amp;A)</translation>
    </message>
    <message>
        <source>A workbench for neural models of reviews. It is free software under the GNU GPL, version 3 or later, and comes with no warranty.</source>
        <translation>评论神经模型的工作台。本程序是自由软件，依据 GNU GPL 第 3 版或更高版本发布，不提供任何担保。中文界面由模型翻译。</translation>
    </message>
    <message>
        <source>Built on Qt, LibTorch, QCustomPlot, SQLite, Highway, ICU, LIBLINEAR, LIBSVM and Bootstrap Icons.</source>
        <translation>基于 Qt、LibTorch、QCustomPlot、SQLite、Highway、ICU、LIBLINEAR、LIBSVM 和 Bootstrap Icons 构建。</translation>
    </message>
    <message>
        <source>Stop training and quit</source>
        <translation>停止训练并退出</translation>
    </message>
    <message>
        <source>A run is still training</source>
        <translation>仍有运行在训练</translation>
    </message>
    <message>
        <source>It can carry on without the window, and a stopped run can be resumed later.</source>
        <translation>关闭窗口后它可以继续训练，停止的运行以后也可以继续。</translation>
    </message>
    <message>
        <source>Leave it running and quit</source>
        <translation>保持运行并退出</translation>
    </message>
    <message>
        <source>Synthetic data</source>
        <translation>合成数据</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Clone into the form</source>
        <translation>复制到表单</translation>
    </message>
    <message>
        <source>Rename run</source>
        <translation>重命名运行</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>添加备注…</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Shown with the run and in its report.</source>
        <translation>随运行显示，也会写入报告。</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>写报告…</translation>
    </message>
    <message>
        <source>Export for Python…</source>
        <translation>导出供 Python 使用…</translation>
    </message>
    <message>
        <source>Name a new folder</source>
        <translation>为新文件夹命名</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln run(s)?</source>
        <translation>
            <numerusform>删除 %Ln 次运行？</numerusform>
        </translation>
    </message>
    <message>
        <source>The model, curves and scores of “%1” will be gone for good.</source>
        <translation>“%1”的模型、曲线和得分将永久消失。</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>写报告</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Training reviews</source>
        <translation>训练评论</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>The taste cluster of %1</source>
        <translation>%1 的口味群组</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln 位成员</numerusform>
        </translation>
    </message>
    <message>
        <source>Items that they have not reviewed</source>
        <translation>其尚未评论的物品</translation>
    </message>
    <message>
        <source>The Compare page has a board for this cluster, where shared models are scored on the same rows.</source>
        <translation>比较页有此群组的排行榜，共享模型也在同样的行上打分。</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source> (best so far)</source>
        <translation>（目前最佳）</translation>
    </message>
    <message>
        <source> (from other data)</source>
        <translation>（来自其他数据）</translation>
    </message>
    <message>
        <source>The project can no longer be read (%1). Open it again.</source>
        <translation>项目已无法读取（%1）。请重新打开。</translation>
    </message>
    <message>
        <source>Its commonest keywords</source>
        <translation>它最常见的关键词</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Add a theme</source>
        <translation>添加主题</translation>
    </message>
    <message>
        <source>Edit the theme</source>
        <translation>编辑主题</translation>
    </message>
    <message>
        <source>Words or phrases, with commas between them. Plurals are found too.</source>
        <translation>词或短语，以逗号分隔。英文的复数形式也能找到。</translation>
    </message>
    <message>
        <source>Rename, or change keywords…</source>
        <translation>重命名或更改关键词…</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>合并到</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>The project that has the run</source>
        <translation>运行所在的项目</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Copy a run</source>
        <translation>复制运行</translation>
    </message>
    <message>
        <source>Only its model is copied, and none of its reviews.</source>
        <translation>只复制它的模型，不复制任何评论。</translation>
    </message>
    <message>
        <source>That project has no finished run that classifies reviews.</source>
        <translation>该项目没有已完成的评论分类运行。</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>Open the reviews</source>
        <translation>打开这些评论</translation>
    </message>
    <message>
        <source>Rename, merge or hide this theme</source>
        <translation>重命名、合并或隐藏此主题</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>引文</translation>
    </message>
    <message>
        <source>%1 of %2 reviews, %3</source>
        <translation>%2 条评论中的 %1 条，%3</translation>
    </message>
    <message numerus="yes">
        <source>Show all %Ln sentence(s)</source>
        <translation>
            <numerusform>显示全部 %Ln 个句子</numerusform>
        </translation>
    </message>
    <message>
        <source>All sentences, the clearest first</source>
        <translation>所有句子，最明确的在前</translation>
    </message>
    <message numerus="yes">
        <source>Show more (%Ln left)</source>
        <translation>
            <numerusform>显示更多（还有 %Ln 个）</numerusform>
        </translation>
    </message>
    <message>
        <source>Quote this in the report</source>
        <translation>在报告中引用这句</translation>
    </message>
    <message>
        <source>Share of reviews over time</source>
        <translation>评论占比随时间的变化</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Copy a run from another project…</source>
        <translation>从另一个项目复制运行…</translation>
    </message>
    <message>
        <source>Themes need a model that tells praise from complaint</source>
        <translation>主题需要一个能区分称赞和抱怨的模型</translation>
    </message>
    <message>
        <source>Train one on reviews with ratings. It then works on any dataset, even one without.</source>
        <translation>用带评分的评论训练一个。之后它可用于任何数据集，没有评分的也行。</translation>
    </message>
    <message>
        <source>The other slice</source>
        <translation>另一切片</translation>
    </message>
    <message>
        <source>on its own</source>
        <translation>单独查看</translation>
    </message>
    <message>
        <source>against the rest</source>
        <translation>对比其余评论</translation>
    </message>
    <message>
        <source>against another slice</source>
        <translation>对比另一切片</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Write the findings</source>
        <translation>写出发现</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Complaints or praise</source>
        <translation>抱怨或称赞</translation>
    </message>
    <message>
        <source>A filter makes it quicker.</source>
        <translation>加上筛选条件会更快。</translation>
    </message>
    <message>
        <source>Export the rows, with predictions and themes…</source>
        <translation>导出各行及其预测和主题…</translation>
    </message>
    <message>
        <source>Show a hidden theme</source>
        <translation>显示隐藏的主题</translation>
    </message>
    <message>
        <source>Undo all changes to the themes…</source>
        <translation>撤销对主题的所有更改…</translation>
    </message>
    <message>
        <source>Undo all changes to the themes?</source>
        <translation>撤销对主题的所有更改？</translation>
    </message>
    <message>
        <source>Your names, merges, added themes and chosen quotes will be gone for good.</source>
        <translation>你的命名、合并、添加的主题和选定的引文将永久消失。</translation>
    </message>
    <message>
        <source>Remove this copied run</source>
        <translation>移除这次复制来的运行</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1，对比%2</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>慢动作</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Replay position</source>
        <translation>回放位置</translation>
    </message>
    <message>
        <source>Drag here, or along a curve, to replay how the model learned</source>
        <translation>在这里或沿曲线拖动，回放模型的学习过程</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>How it reads</source>
        <translation>它如何阅读</translation>
    </message>
    <message>
        <source>What it answers</source>
        <translation>它的回答</translation>
    </message>
    <message>
        <source>A few examples appear here, and change as the model learns.</source>
        <translation>这里会出现几个例子，并随模型的学习而变化。</translation>
    </message>
    <message>
        <source>This model has no quick way to show what it reads.</source>
        <translation>此模型没有快速显示阅读内容的方法。</translation>
    </message>
    <message>
        <source>Which reviews are held out. Runs are compared only on one split.</source>
        <translation>留出哪些评论。只有同一划分上的运行才会比较。</translation>
    </message>
    <message>
        <source>Trains each configuration this many times, to tell real differences from luck.</source>
        <translation>把每种配置训练这么多次，以区分真实差异和运气。</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>起始种子</translation>
    </message>
    <message>
        <source>The same seed gives the same run.</source>
        <translation>种子相同，运行结果就相同。</translation>
    </message>
    <message>
        <source>Give a list, such as 1,2,3, to try each value.</source>
        <translation>给出列表（如 1,2,3）可逐一尝试每个值。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Queue “%1”</source>
        <translation>把“%1”加入队列</translation>
    </message>
    <message>
        <source>try each</source>
        <translation>逐一尝试</translation>
    </message>
    <message numerus="yes">
        <source>Train %Ln run(s)</source>
        <translation>
            <numerusform>训练 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>群组</translation>
    </message>
    <message>
        <source>run %1, seed %2</source>
        <translation>运行 %1，种子 %2</translation>
    </message>
    <message>
        <source>Words a second</source>
        <translation>每秒词数</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>每秒行数</translation>
    </message>
    <message>
        <source>Test %1 (trivial %2)</source>
        <translation>测试%1（基线 %2）</translation>
    </message>
    <message>
        <source>for %1 epochs</source>
        <translation>共 %1 轮</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>已用时</translation>
    </message>
    <message>
        <source>Left, unless it improves</source>
        <translation>剩余（若无改进）</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Continue all</source>
        <translation>全部继续</translation>
    </message>
    <message>
        <source>Train the queued, stopped and interrupted runs</source>
        <translation>训练排队中、已停止和已中断的运行</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run %1 · seed %2 · %3</source>
        <translation>运行 %1 · 种子 %2 · %3</translation>
    </message>
    <message>
        <source>Train next</source>
        <translation>下一个训练</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Nothing to train on yet</source>
        <translation>还没有可供训练的数据</translation>
    </message>
    <message>
        <source>Import reviews with ratings or labels first.</source>
        <translation>请先导入带评分或标签的评论。</translation>
    </message>
    <message>
        <source>Press Train</source>
        <translation>按“训练”</translation>
    </message>
    <message>
        <source>The model learns in the background. Its loss and accuracy draw here as it goes, and a few reviews show which words it has come to attend to.</source>
        <translation>模型在后台学习。损失和准确率会实时画在这里，几条评论则显示它学会了关注哪些词。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Scroll to zoom, Shift-drag to pan, double-click to see all.</source>
        <translation>滚动缩放，按住 Shift 拖动平移，双击查看全部。</translation>
    </message>
    <message>
        <source>Save this chart or its data</source>
        <translation>保存此图表或其数据</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>All data as CSV (*.csv)</source>
        <translation>全部数据，CSV (*.csv)</translation>
    </message>
    <message>
        <source>The chart was not saved</source>
        <translation>图表未保存</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>已划掉</translation>
    </message>
    <message>
        <source>past the words that the model reads</source>
        <translation>超出了模型阅读的词数</translation>
    </message>
    <message>
        <source>The model does not know this word.</source>
        <translation>模型不认识这个词。</translation>
    </message>
    <message>
        <source>less</source>
        <translation>较少</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未阅读</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open this review</source>
        <translation>打开这条评论</translation>
    </message>
    <message>
        <source>They agree · row %1 · %2</source>
        <translation>意见一致 · 第 %1 行 · %2</translation>
    </message>
    <message>
        <source>Write a project as one file, even while it trains</source>
        <translation>把项目写成单个文件，训练期间也可以</translation>
    </message>
    <message>
        <source>The new file</source>
        <translation>新文件</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln run(s).</source>
        <translation>
            <numerusform>已合并 %Ln 个运行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Submitted %Ln job(s).</source>
        <translation>
            <numerusform>已提交 %Ln 个作业。</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder that sweep --slurm wrote</source>
        <translation>sweep --slurm 写出的文件夹</translation>
    </message>
    <message>
        <source>Show a sweep&apos;s jobs on Slurm, and submit, cancel or merge them</source>
        <translation>显示一批实验在 Slurm 上的作业，并提交、取消或合并它们</translation>
    </message>
    <message>
        <source>Submit the jobs that are neither finished nor queued</source>
        <translation>提交尚未完成且未在排队的作业</translation>
    </message>
    <message>
        <source>Stop the jobs at a checkpoint</source>
        <translation>让作业在检查点停止</translation>
    </message>
    <message>
        <source>Add the finished runs to the project, once each</source>
        <translation>把已完成的运行加入项目，每个只加一次</translation>
    </message>
    <message>
        <source>Train one job of a sweep, as its sbatch script does</source>
        <translation>像 sbatch 脚本那样训练一批实验中的一个作业</translation>
    </message>
    <message>
        <source>The job&apos;s number</source>
        <translation>作业编号</translation>
    </message>
    <message>
        <source>--threads can be %1 at most.</source>
        <translation>--threads 最大为 %1。</translation>
    </message>
    <message>
        <source>--sbatch and --no-submit go with --slurm.</source>
        <translation>--sbatch 和 --no-submit 须与 --slurm 一起使用。</translation>
    </message>
    <message>
        <source>How many threads each run has</source>
        <translation>每个运行使用的线程数</translation>
    </message>
    <message>
        <source>Write the runs as jobs into this new folder, and submit them to Slurm</source>
        <translation>把运行写成作业放入这个新文件夹，并提交给 Slurm</translation>
    </message>
    <message>
        <source>An option for sbatch, such as time=2:00:00</source>
        <translation>sbatch 的选项，例如 time=2:00:00</translation>
    </message>
    <message>
        <source>Only write the jobs</source>
        <translation>只写出作业</translation>
    </message>
    <message>
        <source>Train just this run, if it is queued</source>
        <translation>只训练这个运行（如果它在排队）</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Merged as run %1</source>
        <translation>已合并为运行 %1</translation>
    </message>
    <message>
        <source>Cannot copy “%1” to “%2”: %3.</source>
        <translation>无法把“%1”复制到“%2”：%3。</translation>
    </message>
    <message>
        <source>“%1” holds no sweep for Slurm. Give the folder that one was written to.</source>
        <translation>“%1”中没有 Slurm 作业。请指定写入作业的那个文件夹。</translation>
    </message>
    <message>
        <source>Cannot make the folder “%1”. Choose another place.</source>
        <translation>无法创建文件夹“%1”。请另选位置。</translation>
    </message>
    <message>
        <source>The sweep has jobs 1 to %1.</source>
        <translation>这批实验的作业编号为 1 到 %1。</translation>
    </message>
    <message>
        <source>The sweep in “%1” was sent from another project, or its dataset has been deleted.</source>
        <translation>“%1”中的实验来自另一个项目，或其数据集已被删除。</translation>
    </message>
    <message>
        <source>Merging runs</source>
        <translation>正在合并运行</translation>
    </message>
    <message numerus="yes">
        <source>Training %Ln run(s)</source>
        <translation>
            <numerusform>正在训练 %Ln 个运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Slurm is not installed here. Copy “%1” to the cluster, and run “sbatch %2” in it.</source>
        <translation>本机未安装 Slurm。请把“%1”复制到集群，并在其中执行“sbatch %2”。</translation>
    </message>
    <message>
        <source>Slurm&apos;s %1 failed: %2</source>
        <translation>Slurm 的 %1 失败：%2</translation>
    </message>
    <message>
        <source>“%1” is no option for sbatch. Give long ones, such as time=2:00:00.</source>
        <translation>“%1”不是 sbatch 的选项。请使用长选项，例如 time=2:00:00。</translation>
    </message>
    <message>
        <source>cpu: the fast kernels. cuda: a GPU, with a CUDA build of LibTorch. reference: LibTorch&apos;s own layers on the processor, to check the kernels against.</source>
        <translation>cpu：快速内核。cuda：GPU，需要 CUDA 版的 LibTorch。reference：在处理器上使用 LibTorch 自带的层，用来核对内核。</translation>
    </message>
    <message>
        <source>Reads the words, once for the user&apos;s side and once for the product&apos;s.</source>
        <translation>读取词语，用户一侧和商品一侧各读一遍。</translation>
    </message>
    <message>
        <source>Joined levels</source>
        <translation>层级连通</translation>
    </message>
    <message>
        <source>Read words across the ends of sentences, and let each sentence&apos;s vector bypass the sentence layer. The paper does not.</source>
        <translation>跨句读取词语，并让每个句子的向量绕过句子层。原论文没有这样做。</translation>
    </message>
    <message>
        <source>device=cuda needs an NVIDIA GPU and a CUDA build of LibTorch, and no GPU was found. Set device to cpu.</source>
        <translation>device=cuda 需要 NVIDIA GPU 和 CUDA 版的 LibTorch，但未找到 GPU。请把 device 设为 cpu。</translation>
    </message>
    <message>
        <source>“%1” was moved or deleted while it was open. If it was moved, open it at its new place.</source>
        <translation>“%1”在打开期间被移动或删除。如果是被移动，请在新位置打开它。</translation>
    </message>
    <message>
        <source>The disk that holds “%1” is full. What was saved is kept; make room, and try again.</source>
        <translation>“%1”所在的磁盘已满。已保存的内容仍在；请腾出空间后重试。</translation>
    </message>
    <message>
        <source>The disk that holds “%1” is full or failing. What was saved is kept; make room, or move the project.</source>
        <translation>“%1”所在的磁盘已满或出现故障。已保存的内容仍在；请腾出空间，或移动项目。</translation>
    </message>
    <message>
        <source>“%1” or its folder is read-only, and nothing was changed. Copy the project to a folder that you can write.</source>
        <translation>“%1”或其文件夹是只读的，未作任何更改。请把项目复制到可写的文件夹。</translation>
    </message>
    <message>
        <source>Cannot open “%1”. Check that its folder exists and can be written.</source>
        <translation>无法打开“%1”。请检查其文件夹是否存在且可写。</translation>
    </message>
    <message>
        <source>Another program has been writing to “%1” for minutes. Try again when it is done.</source>
        <translation>另一个程序已持续写入“%1”数分钟。请等它结束后重试。</translation>
    </message>
    <message>
        <source>The run or dataset has been deleted from “%1” in the meantime.</source>
        <translation>该运行或数据集在此期间已从“%1”中删除。</translation>
    </message>
    <message>
        <source>A project holds no model of more than 1 GB. Lower vocabulary, embedding or hidden.</source>
        <translation>项目无法保存超过 1 GB 的模型。请调低 vocabulary、embedding 或 hidden。</translation>
    </message>
    <message>
        <source>“%1” is damaged (%2). Use a copy of the project.</source>
        <translation>“%1”已损坏（%2）。请使用项目的副本。</translation>
    </message>
    <message>
        <source>Slurm &amp;jobs…</source>
        <translation>Slurm 作业(&amp;J)…</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>训练位置</translation>
    </message>
    <message>
        <source>This computer, or a cluster as a Slurm job array.</source>
        <translation>在本机训练，或作为 Slurm 作业数组交给集群。</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Merge finished runs</source>
        <translation>合并已完成的运行</translation>
    </message>
    <message>
        <source>Submit the unfinished</source>
        <translation>提交未完成的作业</translation>
    </message>
    <message>
        <source>Stop all jobs</source>
        <translation>停止所有作业</translation>
    </message>
    <message>
        <source>The jobs stop at a checkpoint, and go on from it if you submit them again.</source>
        <translation>作业会在检查点停止；再次提交时从那里继续。</translation>
    </message>
    <message>
        <source>Writing jobs</source>
        <translation>正在写出作业</translation>
    </message>
    <message>
        <source>Options for sbatch</source>
        <translation>sbatch 选项</translation>
    </message>
    <message numerus="yes">
        <source>Train %Ln run(s) on Slurm</source>
        <translation>
            <numerusform>在 Slurm 上训练 %Ln 个运行</numerusform>
        </translation>
    </message>
    <message>
        <source>The jobs and a copy of this dataset go into a new folder, which the nodes must be able to reach. File ▸ Slurm jobs shows them again later.</source>
        <translation>作业和此数据集的副本会放入一个新文件夹，各节点必须能访问它。之后可用“文件 ▸ Slurm 作业”再次查看。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>The folder of a sweep</source>
        <translation>一批实验的文件夹</translation>
    </message>
    <message>
        <source>Slurm jobs</source>
        <translation>Slurm 作业</translation>
    </message>
    <message>
        <source>bf16 multiplies faster and less exactly. A processor without it uses fp32.</source>
        <translation>bf16 的乘法更快，但精度较低。不支持它的处理器使用 fp32。</translation>
    </message>
</context>
</TS>
