<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Lessons</name>
    <message>
        <source>Watch attention learn to read</source>
        <translation>看注意力學會閱讀</translation>
    </message>
    <message>
        <source>A model is about to read thousands of restaurant reviews. It is told only whether each was a like or a dislike.</source>
        <translation>一個模型即將閱讀數千條餐廳評論。它只知道每條是好評還是差評。</translation>
    </message>
    <message>
        <source>Nobody tells it which words matter.</source>
        <translation>沒有人告訴它哪些詞重要。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>The loss says how wrong the model is, and it falls. Below, three reviews change colour as it learns: the darker a word, the more **attention** it gets.</source>
        <translation>損失表示模型錯得有多厲害，它會逐漸下降。下方三條評論隨著學習而變色：詞的顏色越深，得到的**注意力**越多。</translation>
    </message>
    <message>
        <source>Drag **Replay** to the left to see how it began.</source>
        <translation>把**回放**向左拖，看看它起初的樣子。</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>你來預測</translation>
    </message>
    <message>
        <source>&quot;We came on Friday with friends and the risotto was revolting.&quot;</source>
        <translation>&quot;We came on Friday with friends and the risotto was revolting.&quot;（週五我們和朋友一起來，燴飯令人作嘔。）</translation>
    </message>
    <message>
        <source>Which one word will get the most attention?</source>
        <translation>哪一個詞會得到最多的注意力？</translation>
    </message>
    <message>
        <source>**Revolting.** It is the only word that tells a dislike from a like. Fridays, friends and risotto occur in both.</source>
        <translation>**Revolting**（令人作嘔）。只有這個詞能區分差評和好評。週五、朋友和燴飯在兩類評論裡都會出現。</translation>
    </message>
    <message>
        <source>Word by word</source>
        <translation>逐詞檢視</translation>
    </message>
    <message>
        <source>The model reads in order, and carries a **state** from word to word. Gates decide how much of it is kept.</source>
        <translation>模型按順序閱讀，把**狀態**從一個詞帶到下一個詞。門決定保留其中多少。</translation>
    </message>
    <message>
        <source>What to take away</source>
        <translation>要點</translation>
    </message>
    <message>
        <source>Attention started out spread over every word, and gathered on opinions, because that made the loss fall.</source>
        <translation>注意力起初分散在每個詞上，後來集中到表達看法的詞上，因為這樣能讓損失下降。</translation>
    </message>
    <message>
        <source>Now type a review of your own, and try to fool it.</source>
        <translation>現在自己輸入一條評論，試著騙過它。</translation>
    </message>
    <message>
        <source>Overfitting, and why there is a validation set</source>
        <translation>過擬合，以及為什麼要有驗證集</translation>
    </message>
    <message>
        <source>This model gets only 400 reviews, must guess their exact stars, and has every safeguard switched off.</source>
        <translation>這個模型只有 400 條評論可學，必須猜出確切的星級，而且所有防護措施都已關閉。</translation>
    </message>
    <message>
        <source>A tenth of the reviews are kept from it. They are the **validation set**.</source>
        <translation>十分之一的評論不給它看，這就是**驗證集**。</translation>
    </message>
    <message>
        <source>It will pass over the same few reviews forty times.</source>
        <translation>它會把這幾百條評論反覆學四十遍。</translation>
    </message>
    <message>
        <source>**No.** The grey training loss falls to almost nothing, but the validation loss soon turns round and climbs.</source>
        <translation>**不會**。灰色的訓練損失幾乎降到零，驗證損失卻很快掉頭上升。</translation>
    </message>
    <message>
        <source>The model has learned these reviews by heart, and grows ever surer of wrong answers on others.</source>
        <translation>模型把這些評論背了下來，對其他評論的錯誤答案卻越來越有把握。</translation>
    </message>
    <message>
        <source>Training accuracy ends near 100%, and says nothing about new reviews. Only rows that the model never learned from can tell when to stop.</source>
        <translation>訓練準確率最後接近 100%，卻說明不了它在新評論上的表現。只有模型從未學過的列，才能告訴我們何時該停。</translation>
    </message>
    <message>
        <source>The ring on the curve marks the model that was kept. Since validation chose it, a third part, the **test set**, gives the final score.</source>
        <translation>曲線上的圓圈標出了保留下來的模型。它是由驗證集選出的，所以最終得分要由第三部分，即**測試集**給出。</translation>
    </message>
    <message>
        <source>GRU, LSTM, direction and depth: is that difference real?</source>
        <translation>GRU、LSTM、方向與深度：差異是真的嗎？</translation>
    </message>
    <message>
        <source>Four architectures will learn from the same 3,000 reviews: a GRU, an LSTM, a GRU that reads both ways, and two such layers.</source>
        <translation>四種架構將學習同樣的 3,000 條評論：GRU、LSTM、雙向閱讀的 GRU，以及兩層雙向 GRU。</translation>
    </message>
    <message>
        <source>Each is trained three times, from different random starts, called **seeds**.</source>
        <translation>每種都從不同的隨機起點訓練三次，這些起點叫作**種子**。</translation>
    </message>
    <message>
        <source>One architecture, three seeds</source>
        <translation>一種架構，三個種子</translation>
    </message>
    <message>
        <source>These three runs differ in nothing but luck. The band around the curve, and the figure after ±, show how far apart they are.</source>
        <translation>這三次執行只有運氣不同。曲線周圍的色帶和 ± 後面的數字，顯示它們相差多少。</translation>
    </message>
    <message>
        <source>One of the four will have the highest accuracy.</source>
        <translation>四種之中，總有一種準確率最高。</translation>
    </message>
    <message>
        <source>Does that show it to be better than the one in second place?</source>
        <translation>這能說明它比第二名更好嗎？</translation>
    </message>
    <message>
        <source>**Not here.** The interval of their difference includes zero: other reviews or other seeds could swap them.</source>
        <translation>**在這裡不能**。兩者差異的區間包含零：換一批評論或種子，名次就可能對調。</translation>
    </message>
    <message>
        <source>All four are far better than guessing, and that difference is real.</source>
        <translation>四種都遠勝於瞎猜，這個差異是真的。</translation>
    </message>
    <message>
        <source>Between close rivals, read the **verdict** and not the rank. Where there is no clear difference, choose the one that is smaller or quicker.</source>
        <translation>對手接近時，要看**結論**而不是名次。沒有明顯差異時，就選更小或更快的那個。</translation>
    </message>
    <message>
        <source>Is attention an explanation?</source>
        <translation>注意力算是解釋嗎？</translation>
    </message>
    <message>
        <source>Attention shows where a model looked. It is tempting to read that as *why* it answered as it did.</source>
        <translation>注意力顯示模型看了哪裡。人們很容易把它當成模型這樣回答的*原因*。</translation>
    </message>
    <message>
        <source>A plain case</source>
        <translation>一個簡單的例子</translation>
    </message>
    <message>
        <source>The model says &quot;like&quot;, and attends to &quot;friendly&quot;. So far, the picture seems to explain the answer.</source>
        <translation>模型回答「好評」，並且注意到了 friendly（友好）。到目前為止，這幅圖似乎解釋了答案。</translation>
    </message>
    <message>
        <source>Now add one word: &quot;The staff were **not** friendly.&quot;</source>
        <translation>現在加一個詞：&quot;The staff were **not** friendly.&quot;（店員不友好。）</translation>
    </message>
    <message>
        <source>The answer will flip. Will the colours tell you which way?</source>
        <translation>答案會反轉。顏色能告訴你是往哪邊轉嗎？</translation>
    </message>
    <message>
        <source>**No.** The same word is still among those that stand out, in the same colour. Attention has no sign: it cannot say what a word counts *for*.</source>
        <translation>**不能**。同一個詞依然突出，顏色也一樣。注意力沒有正負：它說不出一個詞*支持*哪一邊。</translation>
    </message>
    <message>
        <source>A method with a sign</source>
        <translation>有正負的方法</translation>
    </message>
    <message>
        <source>**Leave one out** removes each word in turn and watches the score. Orange pushes towards a dislike, and now &quot;not&quot; gets the blame.</source>
        <translation>**留一法**依次去掉每個詞，觀察得分的變化。橙色推向差評，這下責任落到了 not 頭上。</translation>
    </message>
    <message>
        <source>The deletion check</source>
        <translation>刪除檢驗</translation>
    </message>
    <message>
        <source>If a highlight is faithful, removing its top words should change the answer more than removing random ones does. The line at the bottom reports that test.</source>
        <translation>如果高亮是忠實的，去掉最重要的詞對答案的影響，就應當大於去掉隨機的詞。底部那一行報告了這項檢驗。</translation>
    </message>
    <message>
        <source>Attention passes it here. Treat any highlight as a claim, and check it.</source>
        <translation>注意力在這裡通過了檢驗。請把任何高亮都當作一種說法，並加以檢驗。</translation>
    </message>
    <message>
        <source>The same words from a harsh and a kind reviewer</source>
        <translation>同樣的話，出自苛刻和寬厚的評論者</translation>
    </message>
    <message>
        <source>Some people give four stars to a meal that others would call a three.</source>
        <translation>同一頓飯，有人給四星，有人只給三星。</translation>
    </message>
    <message>
        <source>**HUAPA** reads a review knowing who wrote it.</source>
        <translation>**HUAPA** 在閱讀評論時知道作者是誰。</translation>
    </message>
    <message>
        <source>It must guess the exact stars. That is much harder than like or dislike, and here knowing the writer helps.</source>
        <translation>它必須猜出確切的星級。這比判斷好評差評難得多，這時瞭解作者就有用了。</translation>
    </message>
    <message>
        <source>A kind reviewer</source>
        <translation>寬厚的評論者</translation>
    </message>
    <message>
        <source>This diner rates generously. Note the stars that the model expects for these words.</source>
        <translation>這位食客打分很大方。請記下模型對這些話預計的星級。</translation>
    </message>
    <message>
        <source>Now the very same words come from the harshest diner in the sample.</source>
        <translation>現在，同樣的話出自範例中最苛刻的食客。</translation>
    </message>
    <message>
        <source>Will the model expect the same stars, or fewer?</source>
        <translation>模型預計的星級會一樣，還是更低？</translation>
    </message>
    <message>
        <source>**Fewer.** Not a word has changed. The model has learned that this person rates below what their text suggests.</source>
        <translation>**更低**。一個詞都沒有變。模型已經學到，這個人的評分比文字給人的印象要低。</translation>
    </message>
    <message>
        <source>A rating is part meal and part person.</source>
        <translation>評分一半看菜，一半看人。</translation>
    </message>
    <message>
        <source>Try other users in the box. A name that the model has never seen is treated as a typical diner.</source>
        <translation>在輸入框裡試試其他使用者。模型從未見過的名字會被當作普通食客。</translation>
    </message>
    <message>
        <source>From ratings to generated explanations</source>
        <translation>從評分到生成的解釋</translation>
    </message>
    <message>
        <source>A recommender must predict a rating for a visit that has not happened, so there is no review to read.</source>
        <translation>推薦系統要為尚未發生的光顧預測評分，所以沒有評論可讀。</translation>
    </message>
    <message>
        <source>This one also learns to *write* one.</source>
        <translation>這個模型還會學著*寫*一條。</translation>
    </message>
    <message>
        <source>Learning to write</source>
        <translation>學習寫作</translation>
    </message>
    <message>
        <source>**Perplexity** is roughly how many words the model hesitates between. As it falls, the examples below turn from a jumble into sentences.</source>
        <translation>**困惑度**大致是模型在多少個詞之間猶豫。隨著它下降，下方的例子會從一團亂麻變成句子。</translation>
    </message>
    <message>
        <source>The model will now explain why a diner should try a restaurant that they have never been to.</source>
        <translation>現在，模型要解釋一位食客為什麼該試試一家從未去過的餐廳。</translation>
    </message>
    <message>
        <source>It will say what the food *was* like. Where will that come from?</source>
        <translation>它會說那裡的菜*吃起來*如何。這些話從何而來？</translation>
    </message>
    <message>
        <source>**It makes it up.** There was no such meal. The model strings together words that are likely for this restaurant and this rating.</source>
        <translation>**是它編的**。根本沒有這頓飯。模型只是把在這家餐廳、這個評分下可能出現的詞串在一起。</translation>
    </message>
    <message>
        <source>Press **Another**: the details change, and the rating does not.</source>
        <translation>按**換一個**：細節變了，評分卻不變。</translation>
    </message>
    <message>
        <source>Generated text is fluent, and fluency is no evidence. That is why it is labelled, and why sentences from real reviews stand beside it.</source>
        <translation>生成的文字很流暢，但流暢不是證據。所以它帶有標註，旁邊還列著真實評論中的句子。</translation>
    </message>
    <message>
        <source>Raise the **temperature**, and it grows more inventive still.</source>
        <translation>調高**溫度**，它會編得更離譜。</translation>
    </message>
    <message>
        <source>What comes next: sessions, and what item features add</source>
        <translation>下一個是什麼：工作階段，以及物品特徵的作用</translation>
    </message>
    <message>
        <source>Forget the stars. Given the restaurants that someone has been to, in order, which will they try next?</source>
        <translation>先不管星級。已知某人依次去過哪些餐廳，下一家會是哪家？</translation>
    </message>
    <message>
        <source>In the sample, diners tend to tour from one cuisine to the next.</source>
        <translation>在範例中，食客往往按菜系一個接一個地吃過去。</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>順序很重要</translation>
    </message>
    <message>
        <source>**GRU4Rec** sees only ids, and no name or cuisine. It still finds the tour, and beats offering everyone the most popular places.</source>
        <translation>**GRU4Rec** 只看得到 ID，看不到名稱和菜系。它仍然找出了這條路線，勝過向所有人推薦最熱門的餐廳。</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試一試</translation>
    </message>
    <message>
        <source>**Parallel RNNs** also read each restaurant&apos;s description, which names its cuisine.</source>
        <translation>**並行 RNN** 還會閱讀每家餐廳的描述，其中寫明瞭菜系。</translation>
    </message>
    <message>
        <source>Will that beat ids alone by much?</source>
        <translation>這會比只用 ID 好很多嗎？</translation>
    </message>
    <message>
        <source>**No.** Descriptions alone do about as well as ids, but both together add little. With some 200 visits to each restaurant, the ids have already given the cuisine away.</source>
        <translation>**不會**。只用描述與只用 ID 差不多，兩者合用也增益甚微。每家餐廳約有 200 次光顧，ID 早已透露了菜系。</translation>
    </message>
    <message>
        <source>Features help where ids know little: for items that are new, or rarely chosen.</source>
        <translation>在 ID 所知甚少的地方，特徵才有幫助：新物品，或很少有人選的物品。</translation>
    </message>
    <message>
        <source>Move the slider. The answer is only a guess until the telling word arrives.</source>
        <translation>移動滑塊。在關鍵詞出現之前，答案只是猜測。</translation>
    </message>
    <message>
        <source>Will its loss on new reviews be lower after forty passes than after five?</source>
        <translation>學了四十遍之後，它在新評論上的損失會比學五遍時更低嗎？</translation>
    </message>
    <message>
        <source>Above the ranking you can read where this diner really went next. Remove the newest visit from the history, or add one, and watch the ranking change.</source>
        <translation>排名上方寫著這位食客接下來真正去了哪裡。從歷史中移除最近一次光顧，或者新增一次，看看排名如何變化。</translation>
    </message>
    <message>
        <source>Each subnet&apos;s part of a score is shown too.</source>
        <translation>頁面上還顯示了每個子網路對得分的貢獻。</translation>
    </message>
</context>
<context>
    <name>rl::Tr</name>
    <message>
        <source>%1 cannot be “%2”. Give a whole number from %3 up.</source>
        <translation>%1 不能是「%2」。請給出不小於 %3 的整數。</translation>
    </message>
    <message>
        <source>%1 takes one number.</source>
        <translation>%1 只接受一個數字。</translation>
    </message>
    <message>
        <source>The project file (.rlens)</source>
        <translation>專案檔案（.rlens）</translation>
    </message>
    <message>
        <source>The dataset&apos;s name; not needed if the project has one</source>
        <translation>資料集名稱；專案只有一個數據集時可省略</translation>
    </message>
    <message>
        <source>The run&apos;s number</source>
        <translation>執行的編號</translation>
    </message>
    <message>
        <source>CSV, JSON, xlsx or plain text, packed or not</source>
        <translation>CSV、JSON、xlsx 或純文字，壓縮與否均可</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, if it is not UTF-8</source>
        <translation>檔案的編碼（如果不是 UTF-8）</translation>
    </message>
    <message>
        <source>What stands between cells; “tab” for a tab</source>
        <translation>儲存格之間的分隔符；製表符寫作「tab」</translation>
    </message>
    <message>
        <source>The file inside a zip, or the sheet of a workbook</source>
        <translation>zip 中的檔案，或活頁簿中的工作表</translation>
    </message>
    <message>
        <source>The %1 column, by name or number; &quot;&quot; for none</source>
        <translation>%1 欄的名稱或序號；&quot;&quot; 表示沒有</translation>
    </message>
    <message>
        <source>Name the runs, as in --runs 1,2,3.</source>
        <translation>請指定執行，例如 --runs 1,2,3。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已寫入 %1</translation>
    </message>
    <message>
        <source>These runs have no curve “%1”. They have: %2.</source>
        <translation>這些執行沒有曲線「%1」。現有：%2。</translation>
    </message>
    <message>
        <source>The command line saves a chart as .svg or .csv. The window also saves .png and .pdf.</source>
        <translation>命令列可將圖表儲存為 .svg 或 .csv。視窗還能儲存 .png 和 .pdf。</translation>
    </message>
    <message>
        <source>Run numbers, separated by commas; differences are to the first</source>
        <translation>執行編號，以逗號分隔；差異相對於第一個</translation>
    </message>
    <message>
        <source>The rows to rank by; valid by default</source>
        <translation>用於排名的列；預設為 valid</translation>
    </message>
    <message>
        <source>The score to rank by, such as macro_f1, mae or mrr@20</source>
        <translation>用於排名的指標，如 macro_f1、mae 或 mrr@20</translation>
    </message>
    <message>
        <source>One run, in place of --runs</source>
        <translation>單個執行，代替 --runs</translation>
    </message>
    <message>
        <source>Rank runs, with intervals</source>
        <translation>為執行排名，並給出區間</translation>
    </message>
    <message>
        <source>Take runs that differ only in their seed together</source>
        <translation>把僅種子不同的執行合在一起</translation>
    </message>
    <message>
        <source>Also save the table as .csv, .md or .tex</source>
        <translation>同時把表格儲存為 .csv、.md 或 .tex</translation>
    </message>
    <message>
        <source>Write one HTML file about a run or a comparison</source>
        <translation>為一次執行或一次比較寫一個 HTML 檔案</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要寫入的檔案</translation>
    </message>
    <message>
        <source>The reviews to show, by row from 1</source>
        <translation>要顯示的評論，列號從 1 起</translation>
    </message>
    <message>
        <source>Save training curves as SVG or CSV</source>
        <translation>把訓練曲線儲存為 SVG 或 CSV</translation>
    </message>
    <message>
        <source>Which curves, such as loss, accuracy, mse or mrr@20</source>
        <translation>哪些曲線，如 loss、accuracy、mse 或 mrr@20</translation>
    </message>
    <message>
        <source>Write a run&apos;s weights, vocabulary, settings, curves and predictions</source>
        <translation>寫出執行的權重、詞表、設定、曲線和預測</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>新的或空的資料夾</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>無法寫入輸出：%1。</translation>
    </message>
    <message>
        <source>Imported “%1”: %2.</source>
        <translation>已匯入「%1」：%2。</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>已拒絕：%1</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>資料集</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>使用條款</translation>
    </message>
    <message>
        <source>Say where it goes: a project for reviews, or a file name for word vectors.</source>
        <translation>請指定去處：評論存入專案，詞向量則給出檔名。</translation>
    </message>
    <message>
        <source>“%1” exists already, and was not overwritten. Choose another name.</source>
        <translation>「%1」已存在，未被覆蓋。請換一個名稱。</translation>
    </message>
    <message>
        <source>Saved. Train with --set vectors=%1</source>
        <translation>已儲存。訓練時使用 --set vectors=%1</translation>
    </message>
    <message>
        <source>Give --details, --images or --vectors.</source>
        <translation>請給出 --details、--images 或 --vectors。</translation>
    </message>
    <message>
        <source>Pictures need the weights of ResNet-18. Give their file (--weights), or let them be fetched from Hugging Face (--download, 47 MB).</source>
        <translation>圖片需要 ResNet-18 的權重。請給出權重檔案（--weights），或允許從 Hugging Face 獲取（--download，47 MB）。</translation>
    </message>
    <message>
        <source>Not a picture that can be read: %1</source>
        <translation>無法讀取的圖片：%1</translation>
    </message>
    <message>
        <source>Added.</source>
        <translation>已新增。</translation>
    </message>
    <message>
        <source>Name either a run (--run) or a dataset (--dataset).</source>
        <translation>請指定一次執行（--run）或一個數據集（--dataset）。</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>已刪除。</translation>
    </message>
    <message>
        <source>Write the synthetic sample into a project</source>
        <translation>把合成範例寫入專案</translation>
    </message>
    <message>
        <source>How many reviews</source>
        <translation>評論數量</translation>
    </message>
    <message>
        <source>The generator&apos;s seed</source>
        <translation>生成器的種子</translation>
    </message>
    <message>
        <source>Import a file of reviews, creating the project if need be</source>
        <translation>匯入評論檔案，必要時建立專案</translation>
    </message>
    <message>
        <source>The dataset&apos;s name</source>
        <translation>資料集名稱</translation>
    </message>
    <message>
        <source>A file of item names, descriptions, categories, prices and images</source>
        <translation>包含物品名稱、描述、類別、價格和圖片的檔案</translation>
    </message>
    <message>
        <source>How to read 03/04/2020</source>
        <translation>如何理解 03/04/2020</translation>
    </message>
    <message>
        <source>The best possible rating</source>
        <translation>可能的最高評分</translation>
    </message>
    <message>
        <source>Print a dataset as CSV, or exactly with --json</source>
        <translation>以 CSV 輸出資料集，或用 --json 原樣輸出</translation>
    </message>
    <message>
        <source>Export this run&apos;s dataset, with its split</source>
        <translation>匯出此執行的資料集及其劃分</translation>
    </message>
    <message>
        <source>Only reviews with these words</source>
        <translation>只要包含這些詞的評論</translation>
    </message>
    <message>
        <source>Write a .csv or .jsonl file instead</source>
        <translation>改為寫入 .csv 或 .jsonl 檔案</translation>
    </message>
    <message>
        <source>Add details, pictures or vectors to a dataset&apos;s items</source>
        <translation>為資料集的物品新增詳情、圖片或向量</translation>
    </message>
    <message>
        <source>A folder or zip of pictures, named as in the item file or by item id</source>
        <translation>圖片資料夾或 zip，按物品檔案所寫或按物品 ID 命名</translation>
    </message>
    <message>
        <source>The safetensors file of timm/resnet18.a1_in1k</source>
        <translation>timm/resnet18.a1_in1k 的 safetensors 檔案</translation>
    </message>
    <message>
        <source>Fetch those weights from Hugging Face, once</source>
        <translation>從 Hugging Face 獲取該權重，僅一次</translation>
    </message>
    <message>
        <source>A table with an item id and then numbers in each row</source>
        <translation>一張表，每列先是物品 ID，然後是數字</translation>
    </message>
    <message>
        <source>List a project&apos;s datasets</source>
        <translation>列出專案的資料集</translation>
    </message>
    <message>
        <source>List public datasets, or fetch one</source>
        <translation>列出公開資料集，或獲取其中一個</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>哪一個</translation>
    </message>
    <message>
        <source>The project to import into, or the file for word vectors</source>
        <translation>要匯入到的專案，或儲存詞向量的檔案</translation>
    </message>
    <message>
        <source>Delete a run, or a dataset with its runs</source>
        <translation>刪除一次執行，或一個數據集及其執行</translation>
    </message>
    <message>
        <source>attention, contribution, weights, integrated-gradients or leave-one-out</source>
        <translation>attention、contribution、weights、integrated-gradients 或 leave-one-out</translation>
    </message>
    <message>
        <source>Check each of these reviews, and not the run as a whole</source>
        <translation>逐條檢驗這些評論，而不是整個執行</translation>
    </message>
    <message>
        <source>Predict each row of a file</source>
        <translation>預測檔案的每一列</translation>
    </message>
    <message>
        <source>Show the words behind each prediction</source>
        <translation>顯示每個預測所依據的詞</translation>
    </message>
    <message>
        <source>Mark only this many words</source>
        <translation>只標出這麼多個詞</translation>
    </message>
    <message>
        <source>Write them to this HTML file</source>
        <translation>寫入這個 HTML 檔案</translation>
    </message>
    <message>
        <source>Measure how far each kind of highlight can be trusted</source>
        <translation>衡量每種高亮有多可信</translation>
    </message>
    <message>
        <source>How many validation reviews to check</source>
        <translation>要檢驗的驗證評論數量</translation>
    </message>
    <message>
        <source>Compare with the words that people marked in this file</source>
        <translation>與此檔案中由人標出的詞比較</translation>
    </message>
    <message>
        <source>ReviewLens: train, inspect and compare models of reviews.</source>
        <translation>ReviewLens：訓練、檢視和比較評論模型。</translation>
    </message>
    <message>
        <source>Print one JSON object a line</source>
        <translation>每行輸出一個 JSON 物件</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 對 %2</translation>
    </message>
    <message>
        <source>Generated: %1</source>
        <translation>生成內容：%1</translation>
    </message>
    <message>
        <source>Row %1: “%2”</source>
        <translation>第 %1 列：「%2」</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Predicted rating</source>
        <translation>預測評分</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln event(s) of items that the dataset does not have.</source>
        <translation>
            <numerusform>已略去 %Ln 個事件，資料集中沒有對應的物品。</numerusform>
        </translation>
    </message>
    <message>
        <source>A run that classifies reviews recommends for one user at a time. Give --user.</source>
        <translation>評論分類執行一次只為一位使用者推薦。請給出 --user。</translation>
    </message>
    <message>
        <source>Give one of --user, --session, --history or a file.</source>
        <translation>請給出 --user、--session、--history 或檔案之一。</translation>
    </message>
    <message>
        <source>A run that predicts ratings needs to know who is asking. Give --user.</source>
        <translation>預測評分的執行需要知道是誰在問。請給出 --user。</translation>
    </message>
    <message>
        <source>A table of users, or of sessions and their items</source>
        <translation>使用者表，或工作階段及其物品的表</translation>
    </message>
    <message>
        <source>Its id; with a file, the column</source>
        <translation>其 ID；給出檔案時為欄名</translation>
    </message>
    <message>
        <source>Rank the items for a user, a session or a history</source>
        <translation>為使用者、工作階段或歷史記錄給物品排名</translation>
    </message>
    <message>
        <source>Item ids, oldest first, separated by commas</source>
        <translation>物品 ID，從舊到新，以逗號分隔</translation>
    </message>
    <message>
        <source>Only this many items</source>
        <translation>只列出這麼多個物品</translation>
    </message>
    <message>
        <source>Explain the predicted rating of each user and item in a file</source>
        <translation>解釋檔案中每對使用者和物品的預測評分</translation>
    </message>
    <message>
        <source>Higher gives more varied text; 0.7 by default</source>
        <translation>越高文字越多樣；預設為 0.7</translation>
    </message>
    <message>
        <source>Each number gives another text</source>
        <translation>每個數字給出不同的文字</translation>
    </message>
    <message>
        <source>Write from this side alone</source>
        <translation>只從這一側生成</translation>
    </message>
    <message>
        <source>“%1” is no range. Write rating=1..3, time=2024 or time=2024-03-01..2024-06-30.</source>
        <translation>「%1」不是範圍。請寫成 rating=1..3、time=2024 或 time=2024-03-01..2024-06-30。</translation>
    </message>
    <message>
        <source>“%1” is not COLUMN=VALUE for one of: %2.</source>
        <translation>「%1」不是 COLUMN=VALUE 的形式，欄應為：%2。</translation>
    </message>
    <message>
        <source>No review is in this slice. Loosen the filter.</source>
        <translation>此切片中沒有評論。請放寬篩選條件。</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>其餘評論</translation>
    </message>
    <message numerus="yes">
        <source>%Ln review(s)</source>
        <translation>
            <numerusform>%Ln 條評論</numerusform>
        </translation>
    </message>
    <message>
        <source>The model does not know %1 of the words here.</source>
        <translation>這裡有 %1 的詞是模型不認識的。</translation>
    </message>
    <message>
        <source>Copied as run %1.</source>
        <translation>已複製為執行 %1。</translation>
    </message>
    <message>
        <source>Rank what the reviews praise and complain of</source>
        <translation>為評論中的好評點和抱怨點排名</translation>
    </message>
    <message>
        <source>The reviews to read; the run&apos;s own by default</source>
        <translation>要閱讀的評論；預設為執行自己的資料集</translation>
    </message>
    <message>
        <source>COLUMN=VALUE, or a range such as rating=1..3 or time=2024</source>
        <translation>COLUMN=VALUE，或 rating=1..3、time=2024 這樣的範圍</translation>
    </message>
    <message>
        <source>A second slice, written as for --where, or “rest”</source>
        <translation>第二個切片，寫法同 --where，或寫「rest」</translation>
    </message>
    <message>
        <source>How many themes of each kind; 10 by default</source>
        <translation>每類主題的數量；預設為 10</translation>
    </message>
    <message>
        <source>Also show this many random sentences of each</source>
        <translation>同時為每個主題隨機顯示這麼多句子</translation>
    </message>
    <message>
        <source>Write the findings to this HTML file</source>
        <translation>把發現寫入這個 HTML 檔案</translation>
    </message>
    <message>
        <source>Write the rows, with predictions and themes, to this .csv or .jsonl file</source>
        <translation>把各列連同預測和主題寫入這個 .csv 或 .jsonl 檔案</translation>
    </message>
    <message>
        <source>Copy a classifier from another project</source>
        <translation>從另一個專案複製分類器</translation>
    </message>
    <message>
        <source>The project that has it</source>
        <translation>它所在的專案</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, which “%1” is not.</source>
        <translation>--set 需要 KEY=VALUE 的形式，而「%1」不是。</translation>
    </message>
    <message>
        <source>Run %1, %2: %3 after %4 epochs in %5.</source>
        <translation>執行 %1，%2：%3，共 %4 輪，用時 %5。</translation>
    </message>
    <message>
        <source>Continue it with: resume PROJECT --run %1</source>
        <translation>繼續訓練：resume PROJECT --run %1</translation>
    </message>
    <message>
        <source>Asked the run to stop.</source>
        <translation>已請求停止執行。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) failed.</source>
        <translation>
            <numerusform>%Ln 次執行失敗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either --model or --preset.</source>
        <translation>請給出 --model 或 --preset。</translation>
    </message>
    <message>
        <source>How to hold rows out</source>
        <translation>如何留出資料</translation>
    </message>
    <message>
        <source>The seed of the split, 0 by default</source>
        <translation>劃分的種子，預設為 0</translation>
    </message>
    <message>
        <source>The seed of the run, 1 by default</source>
        <translation>執行的種子，預設為 1</translation>
    </message>
    <message>
        <source>The run&apos;s name</source>
        <translation>執行的名稱</translation>
    </message>
    <message>
        <source>List the models and their settings</source>
        <translation>列出模型及其設定</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>訓練模型</translation>
    </message>
    <message>
        <source>Which model</source>
        <translation>哪個模型</translation>
    </message>
    <message>
        <source>KEY=VALUE</source>
        <translation>KEY=VALUE</translation>
    </message>
    <message>
        <source>Queue and train every combination of models, values and seeds</source>
        <translation>把模型、取值和種子的每種組合排隊並訓練</translation>
    </message>
    <message>
        <source>Models, separated by commas</source>
        <translation>模型，以逗號分隔</translation>
    </message>
    <message>
        <source>A set of models</source>
        <translation>一組模型</translation>
    </message>
    <message>
        <source>KEY=VALUE,VALUE…</source>
        <translation>KEY=VALUE,VALUE…</translation>
    </message>
    <message>
        <source>How many seeds of each</source>
        <translation>每種的種子數</translation>
    </message>
    <message>
        <source>Train the runs that are queued</source>
        <translation>訓練排隊中的執行</translation>
    </message>
    <message>
        <source>Give way to other programs, and print only run numbers</source>
        <translation>讓其他程式優先，並且只輸出執行編號</translation>
    </message>
    <message>
        <source>List a project&apos;s runs</source>
        <translation>列出專案的執行</translation>
    </message>
    <message>
        <source>Continue a run from its checkpoint</source>
        <translation>從檢查點繼續執行</translation>
    </message>
    <message>
        <source>Stop a run that is training or queued</source>
        <translation>停止正在訓練或排隊的執行</translation>
    </message>
    <message>
        <source>Add another program&apos;s predictions as a run</source>
        <translation>把其他程式的預測新增為一次執行</translation>
    </message>
    <message>
        <source>A table with row, and prediction or probabilities</source>
        <translation>含有 row 以及 prediction 或 probabilities 的表</translation>
    </message>
    <message>
        <source>What was predicted</source>
        <translation>預測的是什麼</translation>
    </message>
    <message>
        <source>Train on the synthetic sample and show highlighted reviews</source>
        <translation>在合成範例上訓練並顯示高亮的評論</translation>
    </message>
    <message>
        <source>A project to open, or a file of reviews to import</source>
        <translation>要開啟的專案，或要匯入的評論檔案</translation>
    </message>
    <message>
        <source>“%1” has no %2 column, which this run needs. Choose one (--%2).</source>
        <translation>「%1」沒有此執行所需的 %2 欄。請選擇一欄（--%2）。</translation>
    </message>
    <message>
        <source>Scoring reviews</source>
        <translation>正在為評論打分</translation>
    </message>
    <message>
        <source>Line %1 cannot be read: %2.</source>
        <translation>無法讀取第 %1 行：%2。</translation>
    </message>
    <message>
        <source>No item in “%1” has an id that the reviews use. Check that the two files belong together.</source>
        <translation>「%1」中沒有任何物品的 ID 出現在評論裡。請檢查兩個檔案是否配套。</translation>
    </message>
    <message>
        <source>The reviews have no item column to match the item file by. Choose one when importing (--item).</source>
        <translation>評論沒有可與物品檔案對應的物品欄。請在匯入時選擇一欄（--item）。</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在匯入</translation>
    </message>
    <message>
        <source>No row could be read. %1</source>
        <translation>沒有一列能夠讀取。%1</translation>
    </message>
    <message>
        <source>“%1” has a header but no rows. Choose a file with reviews in it.</source>
        <translation>「%1」只有表頭，沒有資料列。請選擇含有評論的檔案。</translation>
    </message>
    <message>
        <source>No review matches, so there is nothing to save. Loosen the filter.</source>
        <translation>沒有符合條件的評論，無可儲存。請放寬篩選條件。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在儲存</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>無法讀取「%1」：%2。</translation>
    </message>
    <message>
        <source>“%1” does not hold the weights of ResNet-18. Use model.safetensors of timm/resnet18.a1_in1k.</source>
        <translation>「%1」不含 ResNet-18 的權重。請使用 timm/resnet18.a1_in1k 的 model.safetensors。</translation>
    </message>
    <message>
        <source>Found for %1 of the %2 items.</source>
        <translation>%2 個物品中找到了 %1 個。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read.</source>
        <translation>
            <numerusform>有 %Ln 個檔案無法讀取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at pictures</source>
        <translation>正在檢視圖片</translation>
    </message>
    <message>
        <source>“%1” holds no picture of an item. Give a folder or zip of JPEG or PNG files, each named by its item&apos;s id or as the item file&apos;s image column says.</source>
        <translation>「%1」中沒有物品的圖片。請給出 JPEG 或 PNG 檔案的資料夾或 zip，檔案以物品 ID 命名，或與物品檔案的圖片欄一致。</translation>
    </message>
    <message>
        <source>Reading items</source>
        <translation>正在讀取物品</translation>
    </message>
    <message>
        <source>Line %1 is not an item&apos;s id followed by as many numbers as the other lines have.</source>
        <translation>第 %1 行不是「物品 ID 加上與其他行個數相同的數字」。</translation>
    </message>
    <message>
        <source>Line %1 gives a second vector for the item “%2”. Keep one.</source>
        <translation>第 %1 行為物品「%2」給出了第二個向量。請只保留一個。</translation>
    </message>
    <message>
        <source>Another process is working through this project&apos;s queue, and will train these runs too.</source>
        <translation>另一個程序正在處理此專案的佇列，也會訓練這些執行。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller size.</source>
        <translation>記憶體不足。請嘗試更小的規模。</translation>
    </message>
    <message>
        <source>“%1” is a project or another database, and was not overwritten. Choose another name.</source>
        <translation>「%1」是專案或其他資料庫，未被覆蓋。請換一個名稱。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2. Choose another place.</source>
        <translation>無法寫入「%1」：%2。請換一個位置。</translation>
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
        <translation>%1 小時 %2 分</translation>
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
        <translation>無法寫入專案所在的資料夾（%1）。請把專案移到可寫的資料夾。</translation>
    </message>
    <message>
        <source>There is no file “%1” for the setting %2. Check the path.</source>
        <translation>設定 %2 所指的檔案「%1」不存在。請檢查路徑。</translation>
    </message>
    <message>
        <source>The setting %1 cannot be “%2”. Give %3.</source>
        <translation>設定 %1 不能是「%2」。請給出%3。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之間的整數</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之間的數</translation>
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
        <translation>一個檔案</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>This model has no setting “%1”. Its settings are: %2.</source>
        <translation>此模型沒有設定「%1」。它的設定有：%2。</translation>
    </message>
    <message>
        <source>The run&apos;s stored numbers are damaged. Train it again, or use a copy of the project.</source>
        <translation>執行儲存的數值已損壞。請重新訓練，或使用專案的副本。</translation>
    </message>
    <message>
        <source>“%1” has no ratings or labels to learn from. Import it again and choose that column (--rating or --label).</source>
        <translation>「%1」沒有可供學習的評分或標籤。請重新匯入並選擇該欄（--rating 或 --label）。</translation>
    </message>
    <message>
        <source>“%1” has ratings but no labels. Set classes to polarity, three or stars.</source>
        <translation>「%1」有評分但沒有標籤。請把 classes 設為 polarity、three 或 stars。</translation>
    </message>
    <message>
        <source>The labels of “%1” are not likes and dislikes. Set classes to labels.</source>
        <translation>「%1」的標籤不是好評和差評。請把 classes 設為 labels。</translation>
    </message>
    <message>
        <source>“%1” has only one class, or none, when classes is %2. A model needs reviews of at least two: add some, or choose other classes.</source>
        <translation>classes 為 %2 時，「%1」的類別不足兩個。模型至少需要兩類評論：請新增評論，或換一種類別。</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>負面</translation>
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
        <translation>「%1」有超過 %2 種不同的標籤。請換一個標籤欄重新匯入。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s): %1 (line(s) %2)</source>
        <translation>
            <numerusform>%Ln 行：%1（第 %2 行）</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>%1 characters or more</source>
        <translation>%1 個字元或以上</translation>
    </message>
    <message>
        <source>%1–%2 characters</source>
        <translation>%1–%2 個字元</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>（空白）</translation>
    </message>
    <message>
        <source>The item file “%1” has no id column. Name one of its columns “item”.</source>
        <translation>物品檔案「%1」沒有 ID 欄。請把其中一欄命名為「item」。</translation>
    </message>
    <message>
        <source>left out of the item file, because %1</source>
        <translation>已從物品檔案中略去，因為%1</translation>
    </message>
    <message>
        <source>The item file “%1” has no row that can be read. Save it as CSV or as strict JSON.</source>
        <translation>物品檔案「%1」沒有可讀取的列。請儲存為 CSV 或嚴格的 JSON。</translation>
    </message>
    <message>
        <source>“%1” is a folder. Choose a file inside it.</source>
        <translation>「%1」是資料夾。請選擇其中的檔案。</translation>
    </message>
    <message>
        <source>There is no file “%1”. Check the path.</source>
        <translation>檔案「%1」不存在。請檢查路徑。</translation>
    </message>
    <message>
        <source>“%1” is a pipe or device. Save its contents as a file first.</source>
        <translation>「%1」是管道或裝置。請先把內容儲存為檔案。</translation>
    </message>
    <message>
        <source>The archive “%1” is damaged or cut short. Download or save it again.</source>
        <translation>壓縮檔「%1」已損壞或不完整。請重新下載或儲存。</translation>
    </message>
    <message>
        <source>“%1” holds no file “%2”.</source>
        <translation>「%1」中沒有檔案「%2」。</translation>
    </message>
    <message>
        <source>“%1” unpacks to more than %2 MB, the limit for a file of its size. Unpack or divide it first.</source>
        <translation>「%1」解壓後超過 %2 MB，即這種大小的檔案的上限。請先解壓或拆分。</translation>
    </message>
    <message>
        <source>“%1” is damaged, cut short or locked (%2). Download or save it again.</source>
        <translation>「%1」已損壞、不完整或已加密（%2）。請重新下載或儲存。</translation>
    </message>
    <message>
        <source>a quote is not closed, or not doubled inside a quoted cell</source>
        <translation>引號未閉合，或帶引號的儲存格內的引號沒有寫兩次</translation>
    </message>
    <message>
        <source>more follows the JSON object on its line</source>
        <translation>同一行的 JSON 物件之後還有內容</translation>
    </message>
    <message>
        <source>it is not a valid JSON object</source>
        <translation>不是有效的 JSON 物件</translation>
    </message>
    <message>
        <source>Line %1 nests objects deeper than the limit of %2.</source>
        <translation>第 %1 行的物件巢狀超過了 %2 層的上限。</translation>
    </message>
    <message>
        <source>Line %1 has more than the limit of %2 columns. Remove those that you do not need.</source>
        <translation>第 %1 行超過了 %2 欄的上限。請去掉不需要的欄。</translation>
    </message>
    <message>
        <source>“%1” holds no table. Save the reviews as CSV, JSON or xlsx.</source>
        <translation>「%1」中沒有表格。請把評論儲存為 CSV、JSON 或 xlsx。</translation>
    </message>
    <message>
        <source>“%1” holds several tables: %2. Choose one (--entry).</source>
        <translation>「%1」中有多個表格：%2。請選擇一個（--entry）。</translation>
    </message>
    <message>
        <source>“%1” is an old .xls or a password-protected workbook. Save it as .xlsx or CSV.</source>
        <translation>「%1」是舊版 .xls 或受密碼保護的活頁簿。請另存為 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>Line 1 is not text. If the file is UTF-16, name that (--encoding utf-16le).</source>
        <translation>第 1 行不是文字。如果檔案是 UTF-16，請指明（--encoding utf-16le）。</translation>
    </message>
    <message>
        <source>it has more cells than the table has columns; a text with the separator in it needs quotes</source>
        <translation>儲存格比表格的欄多；含有分隔符的文字需要加引號</translation>
    </message>
    <message>
        <source>it has one cell only; a text with a line break in it needs quotes</source>
        <translation>只有一個儲存格；含有換行的文字需要加引號</translation>
    </message>
    <message>
        <source>it repeats the header</source>
        <translation>重複了表頭</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Try windows-1252, gb18030, shift_jis or utf-16le.</source>
        <translation>「%1」不是已知的編碼。請試試 windows-1252、gb18030、shift_jis 或 utf-16le。</translation>
    </message>
    <message>
        <source>Line %1 is not %2 text. Name the file&apos;s encoding (--encoding), for example windows-1252.</source>
        <translation>第 %1 行不是 %2 文字。請指明檔案的編碼（--encoding），例如 gb18030。</translation>
    </message>
    <message>
        <source>The row at line %1 is longer than the limit of %2 MB. Is this a file of reviews?</source>
        <translation>第 %1 行起的記錄超過了 %2 MB 的上限。這是評論檔案嗎？</translation>
    </message>
    <message>
        <source>The workbook “%1” is damaged. Save it again, or save it as CSV.</source>
        <translation>活頁簿「%1」已損壞。請重新儲存，或另存為 CSV。</translation>
    </message>
    <message>
        <source>The workbook “%1” nests deeper than the limit of %2.</source>
        <translation>活頁簿「%1」的巢狀超過了 %2 層的上限。</translation>
    </message>
    <message>
        <source>The workbook has no sheet “%1”. Its sheets are: %2.</source>
        <translation>活頁簿沒有工作表「%1」。現有：%2。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>評分</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>工作階段</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>劃分</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>驗證</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>測試</translation>
    </message>
    <message>
        <source>No ratings or labels were found, so these reviews can be read and scored but not trained on.</source>
        <translation>沒有找到評分或標籤，因此這些評論可以閱讀和打分，但不能用於訓練。</translation>
    </message>
    <message>
        <source>Every row has the class “%1”. Training needs at least two.</source>
        <translation>每一列的類別都是「%1」。訓練至少需要兩類。</translation>
    </message>
    <message>
        <source>Rare classes, which a model will hardly learn: %1.</source>
        <translation>模型很難學會的稀有類別：%1。</translation>
    </message>
    <message>
        <source>skipped as a title above the table</source>
        <translation>作為表格上方的標題跳過</translation>
    </message>
    <message>
        <source>“%1” is empty. Choose a file with reviews in it.</source>
        <translation>「%1」是空的。請選擇含有評論的檔案。</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could be the review text. Choose one (--text).</source>
        <translation>「%1」和「%2」都可能是評論文字。請選擇一個（--text）。</translation>
    </message>
    <message>
        <source>No column holds review text. Choose one (--text), or a user and an item column. The columns are: %1.</source>
        <translation>沒有一欄是評論文字。請選擇一欄（--text），或選擇使用者欄和物品欄。現有的欄：%1。</translation>
    </message>
    <message>
        <source>The date “%1” on line %2 could have the day or the month first. Choose which (--dates day-first or month-first).</source>
        <translation>第 %2 行的日期「%1」可能是日在前，也可能是月在前。請選擇（--dates day-first 或 month-first）。</translation>
    </message>
    <message>
        <source>it is a spreadsheet&apos;s total or average, and no review</source>
        <translation>這是試算表的合計或平均值，不是評論</translation>
    </message>
    <message>
        <source>fewer cells than the table has columns, so the last are taken as blank</source>
        <translation>儲存格比表格的欄少，末尾幾欄按空白處理</translation>
    </message>
    <message>
        <source>no text</source>
        <translation>沒有文字</translation>
    </message>
    <message>
        <source>“%1” could not be read, and is kept as written</source>
        <translation>無法識別「%1」，已按原樣保留</translation>
    </message>
    <message>
        <source>“%1” is blank</source>
        <translation>「%1」為空</translation>
    </message>
    <message>
        <source>Ratings are read as running from %1 to %2. If the best possible rating differs, import again and give it (--scale).</source>
        <translation>評分範圍按 %1 到 %2 理解。如果最高評分不是這樣，請重新匯入並指明（--scale）。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rating(s) lie outside the scale and belong to no class.</source>
        <translation>
            <numerusform>有 %Ln 個評分超出範圍，不屬於任何類別。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) repeat the text of an earlier one. All are kept.</source>
        <translation>
            <numerusform>有 %Ln 列與前面某列的文字重複，已全部保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no column “%1” for --%2. Its columns are: %3.</source>
        <translation>檔案中沒有 --%2 所指的欄「%1」。現有的欄：%3。</translation>
    </message>
    <message>
        <source>Sample restaurants (synthetic)</source>
        <translation>範例餐廳（合成）</translation>
    </message>
    <message>
        <source>The file&apos;s column</source>
        <translation>檔案中的欄</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按時間</translation>
    </message>
    <message>
        <source>By user</source>
        <translation>按使用者</translation>
    </message>
    <message>
        <source>Each user&apos;s last</source>
        <translation>每位使用者的最後一條</translation>
    </message>
    <message>
        <source>The oldest 80% train, and the newest 10% test. No training row is later than a test row.</source>
        <translation>最早的 80% 用於訓練，最新的 10% 用於測試。沒有訓練列晚於測試列。</translation>
    </message>
    <message>
        <source>Rows go where the file&apos;s split column puts them.</source>
        <translation>各列按檔案的劃分欄歸屬。</translation>
    </message>
    <message>
        <source>80% of each rating train, 10% validate and 10% test.</source>
        <translation>每種評分的 80% 用於訓練，10% 用於驗證，10% 用於測試。</translation>
    </message>
    <message>
        <source>All reviews of a user stay together, so test users are new to the model.</source>
        <translation>同一使用者的評論都在一起，所以測試使用者對模型來說是新的。</translation>
    </message>
    <message>
        <source>Each user&apos;s last review tests, and the one before it validates.</source>
        <translation>每位使用者的最後一條評論用於測試，前一條用於驗證。</translation>
    </message>
    <message>
        <source>Training rows can be later than test rows.</source>
        <translation>訓練列可能晚於測試列。</translation>
    </message>
    <message>
        <source>“%1” lacks the column for a split by “%2”. It can be split by: %3.</source>
        <translation>「%1」缺少按「%2」劃分所需的欄。可用的劃分方式：%3。</translation>
    </message>
    <message>
        <source>Entry %1 of “%2” is not a word and its numbers. Give a GloVe, word2vec or fastText (.vec) file.</source>
        <translation>「%2」的第 %1 條不是「詞加數字」。請給出 GloVe、word2vec 或 fastText（.vec）檔案。</translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation>正在讀取詞向量</translation>
    </message>
    <message>
        <source>“%1” has none of the reviews&apos; words. Give vectors for their language, or none.</source>
        <translation>「%1」不含評論中的任何詞。請給出對應語言的詞向量，或不用詞向量。</translation>
    </message>
    <message>
        <source>The user “%1” has no rating among the training rows, so their taste is unknown. Choose another user or split.</source>
        <translation>使用者「%1」在訓練列中沒有評分，口味未知。請換一位使用者或一種劃分。</translation>
    </message>
    <message>
        <source>There are no finished runs to compare. Train one first.</source>
        <translation>沒有已完成的執行可供比較。請先訓練。</translation>
    </message>
    <message>
        <source>Run %1 has not finished, so it has no scores. Resume it first.</source>
        <translation>執行 %1 尚未完成，沒有得分。請先繼續訓練。</translation>
    </message>
    <message>
        <source>they were trained on different datasets</source>
        <translation>它們是在不同的資料集上訓練的</translation>
    </message>
    <message>
        <source>they answer different questions</source>
        <translation>它們回答的是不同的問題</translation>
    </message>
    <message>
        <source>they rank different numbers of items</source>
        <translation>它們排名的物品數量不同</translation>
    </message>
    <message>
        <source>they use different splits, so each was scored on other rows</source>
        <translation>它們的劃分不同，各自在不同的列上打分</translation>
    </message>
    <message>
        <source>they predict different classes</source>
        <translation>它們預測的類別不同</translation>
    </message>
    <message>
        <source>Runs %1 and %2 cannot be ranked together: %3. Train one of them again to match the other.</source>
        <translation>執行 %1 和 %2 不能一起排名：%3。請重新訓練其中一個，使兩者一致。</translation>
    </message>
    <message>
        <source>%1 is left out: it has no predictions for these rows.</source>
        <translation>已略去 %1：它沒有這些列的預測。</translation>
    </message>
    <message>
        <source>These runs have no scored rows in common here. Compare them on the other held-out rows, or choose other runs.</source>
        <translation>這些執行在此沒有共同的已打分列。請在另一部分留出資料上比較，或選擇其他執行。</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>基準</translation>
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
        <translation>無明顯差異</translation>
    </message>
    <message>
        <source>These classes have no order, so they have no RMSE. Rank by accuracy or macro_f1.</source>
        <translation>這些類別沒有順序，所以沒有 RMSE。請按 accuracy 或 macro_f1 排名。</translation>
    </message>
    <message>
        <source>Comparing runs</source>
        <translation>正在比較執行</translation>
    </message>
    <message>
        <source>%1 · split: %2</source>
        <translation>%1 · 劃分：%2</translation>
    </message>
    <message>
        <source> · among %1 sampled items</source>
        <translation> · 在 %1 個抽樣物品中</translation>
    </message>
    <message>
        <source>, seed %1</source>
        <translation>，種子 %1</translation>
    </message>
    <message>
        <source> · cluster of %1 (%2)</source>
        <translation> · %1 的群組（%2）</translation>
    </message>
    <message>
        <source>Scoring explanations</source>
        <translation>正在為解釋打分</translation>
    </message>
    <message numerus="yes">
        <source> and %Ln more</source>
        <translation>
            <numerusform> 及另外 %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Not clearly better than always answering the commonest class: %1.</source>
        <translation>並不明顯優於總是回答最常見的類別：%1。</translation>
    </message>
    <message>
        <source>Not clearly better than the baseline %1: %2.</source>
        <translation>並不明顯優於基線 %1：%2。</translation>
    </message>
    <message>
        <source>There is no baseline here. Train %1 to see what a simple model gets.</source>
        <translation>這裡沒有基線。訓練 %1 可以看到簡單模型的成績。</translation>
    </message>
    <message>
        <source>The true item is ranked among a sample only. That flatters every score, and can reorder the models.</source>
        <translation>真實物品只在一個樣本中排名。這會抬高所有得分，還可能改變模型的名次。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the events to predict share their time with the one before, so only the file&apos;s order makes them the next.</source>
        <translation>
            <numerusform>待預測的事件中有 %Ln 個與前一個事件時間相同，只是按檔案中的順序才算作下一個。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test review(s) have a text that also occurs in training, which flatters every score.</source>
        <translation>
            <numerusform>有 %Ln 條測試評論的文字也出現在訓練集中，這會抬高所有得分。</numerusform>
        </translation>
    </message>
    <message>
        <source>One seed only, so the interval leaves out the luck of training: %1.</source>
        <translation>只有一個種子，區間沒有計入訓練的運氣：%1。</translation>
    </message>
    <message>
        <source>Overfitted after its best point, which is the one kept: %1.</source>
        <translation>在最佳點之後出現過擬合，保留的是最佳點：%1。</translation>
    </message>
    <message>
        <source>Recommending needs users, items, and a run whose classes go from dislike to like.</source>
        <translation>推薦需要使用者、物品，以及類別從差評排到好評的執行。</translation>
    </message>
    <message>
        <source>Run %1 was trained for the cluster of “%2”. Train one with cluster_user=%3.</source>
        <translation>執行 %1 是為「%2」的群組訓練的。請用 cluster_user=%3 訓練一個。</translation>
    </message>
    <message>
        <source>The dataset has no user “%1”. Check the spelling.</source>
        <translation>資料集中沒有使用者「%1」。請檢查拼寫。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>準確率</translation>
    </message>
    <message>
        <source>The share of reviews that get the right class.</source>
        <translation>類別判斷正確的評論所佔的比例。</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>宏平均 F1</translation>
    </message>
    <message>
        <source>The mean of each class&apos;s F1, so that rare classes count as much as common ones.</source>
        <translation>各類別 F1 的平均值，使稀有類別與常見類別同樣重要。</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>The root of the mean squared error, in the ratings&apos; own units.</source>
        <translation>均方誤差的平方根，單位與評分相同。</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>MSE</translation>
    </message>
    <message>
        <source>The mean squared error of the predicted ratings.</source>
        <translation>預測評分的均方誤差。</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>The mean distance between the predicted rating and the true one.</source>
        <translation>預測評分與真實評分的平均距離。</translation>
    </message>
    <message>
        <source>NDCG@10</source>
        <translation>NDCG@10</translation>
    </message>
    <message>
        <source>Full marks for the true item in first place, fewer down to tenth, and none after.</source>
        <translation>真實物品排第一得滿分，到第十名逐漸減少，再往後不得分。</translation>
    </message>
    <message>
        <source>Hit@10</source>
        <translation>Hit@10</translation>
    </message>
    <message>
        <source>How often the true item is among the first ten.</source>
        <translation>真實物品進入前十名的頻率。</translation>
    </message>
    <message>
        <source>MRR@20</source>
        <translation>MRR@20</translation>
    </message>
    <message>
        <source>The mean of one over the true item&apos;s rank, counting nothing past twentieth.</source>
        <translation>真實物品名次的倒數的平均值，二十名以後不計。</translation>
    </message>
    <message>
        <source>Recall@20</source>
        <translation>Recall@20</translation>
    </message>
    <message>
        <source>How often the true item is among the first twenty.</source>
        <translation>真實物品進入前二十名的頻率。</translation>
    </message>
    <message>
        <source>These runs cannot be ranked by “%1”. They can by: %2.</source>
        <translation>這些執行不能按「%1」排名。可用：%2。</translation>
    </message>
    <message>
        <source>Always the commonest class</source>
        <translation>總是最常見的類別</translation>
    </message>
    <message>
        <source>Always the mean rating</source>
        <translation>總是平均評分</translation>
    </message>
    <message>
        <source>Always the commonest items</source>
        <translation>總是最常見的物品</translation>
    </message>
    <message>
        <source>The split leaves no event that follows another, to train or to validate on. Add rows, or choose another split.</source>
        <translation>劃分之後沒有前後相繼的事件可供訓練或驗證。請新增資料，或換一種劃分。</translation>
    </message>
    <message>
        <source>Preparing item features</source>
        <translation>正在準備物品特徵</translation>
    </message>
    <message>
        <source>Ranking items</source>
        <translation>正在為物品排名</translation>
    </message>
    <message>
        <source>Line %1: probabilities must be a list that adds up to 1, with one number for each of: %2.</source>
        <translation>第 %1 行：probabilities 必須是總和為 1 的列表，以下每類一個數：%2。</translation>
    </message>
    <message>
        <source>Line %1: the prediction “%2” is none of the classes %3. Correct it, or choose other classes.</source>
        <translation>第 %1 行：預測「%2」不屬於類別 %3。請更正，或換一種類別。</translation>
    </message>
    <message>
        <source>“%1” needs a column named prediction or probabilities.</source>
        <translation>「%1」需要名為 prediction 或 probabilities 的欄。</translation>
    </message>
    <message>
        <source>Line %1 is for no row of the dataset, or repeats one. Rows count from 1 to %2, as in the export.</source>
        <translation>第 %1 行不對應資料集的任何一行，或有重複。行號從 1 到 %2，與匯出時相同。</translation>
    </message>
    <message>
        <source>The file has %1 rows and the dataset %2. Give one line for each, or add the export&apos;s “row” column.</source>
        <translation>檔案有 %1 行，資料集有 %2 行。請一一對應，或加上匯出檔案的「row」欄。</translation>
    </message>
    <message>
        <source>Row %1 (%2) has no prediction. Predict all of its part, on the split that the export shows.</source>
        <translation>第 %1 列（%2）沒有預測。請按匯出檔案所示的劃分，預測該部分的所有列。</translation>
    </message>
    <message>
        <source>The file has no prediction for a validation or test row.</source>
        <translation>檔案中沒有任何驗證列或測試列的預測。</translation>
    </message>
    <message>
        <source>The split leaves no rating to train or to validate on. Add rows, or choose another split.</source>
        <translation>劃分之後沒有評分可供訓練或驗證。請新增資料，或換一種劃分。</translation>
    </message>
    <message>
        <source>Splitting into words</source>
        <translation>正在分詞</translation>
    </message>
    <message>
        <source>The training rows have no text. Import the file again and choose its text column (--text).</source>
        <translation>訓練列沒有文字。請重新匯入檔案並選擇文字欄（--text）。</translation>
    </message>
    <message>
        <source>Training has no rating by this user or of this item, so both count as typical ones.</source>
        <translation>訓練資料中沒有這位使用者和這個物品的評分，因此兩者都按一般情況處理。</translation>
    </message>
    <message>
        <source>Training has no rating by this user, who therefore counts as a typical one.</source>
        <translation>訓練資料中沒有這位使用者的評分，因此按普通使用者處理。</translation>
    </message>
    <message>
        <source>Training has no rating of this item, which therefore counts as a typical one.</source>
        <translation>訓練資料中沒有這個物品的評分，因此按普通物品處理。</translation>
    </message>
    <message>
        <source>Run %1 classifies reviews. This needs a run that predicts ratings or the next item.</source>
        <translation>執行 %1 是評論分類。這裡需要預測評分或下一個物品的執行。</translation>
    </message>
    <message>
        <source>Run %1 ranks the next item, and predicts no rating. Use recommend with it.</source>
        <translation>執行 %1 為下一個物品排名，不預測評分。請對它使用 recommend。</translation>
    </message>
    <message>
        <source>The dataset has no item “%1”. Give an item&apos;s id, not its name.</source>
        <translation>資料集中沒有物品「%1」。請給出物品的 ID，而不是名稱。</translation>
    </message>
    <message>
        <source>There is no history to go by, so these are what the model offers anyone.</source>
        <translation>沒有歷史可依據，這些是模型給所有人的推薦。</translation>
    </message>
    <message>
        <source>The split leaves no validation review with a class. Add reviews, or choose another split.</source>
        <translation>劃分之後沒有帶類別的驗證評論。請新增評論，或換一種劃分。</translation>
    </message>
    <message>
        <source>The training rows have only one class, or none. Add reviews of another, or choose another split.</source>
        <translation>訓練列的類別不足兩個。請新增其他類別的評論，或換一種劃分。</translation>
    </message>
    <message>
        <source>Run %1 holds another program&apos;s predictions, and no model. Choose a run that was trained here.</source>
        <translation>執行 %1 只有其他程式的預測，沒有模型。請選擇在這裡訓練的執行。</translation>
    </message>
    <message>
        <source>Run %1 has not saved a model yet. Let it train, or resume it.</source>
        <translation>執行 %1 還沒有儲存模型。請等它訓練，或繼續訓練。</translation>
    </message>
    <message>
        <source>Run %1 recommends, and does not read a review by itself. This needs a run that classifies reviews.</source>
        <translation>執行 %1 用於推薦，不單獨閱讀評論。這裡需要評論分類的執行。</translation>
    </message>
    <message>
        <source>Predicts %1
True %2</source>
        <translation>預測 %1
實際 %2</translation>
    </message>
    <message>
        <source>Rank %1
of %2</source>
        <translation>第 %1 名
共 %2 個</translation>
    </message>
    <message>
        <source>After %1 came %2</source>
        <translation>%1 之後是 %2</translation>
    </message>
    <message>
        <source>It expected: %1</source>
        <translation>它預計的是：%1</translation>
    </message>
    <message>
        <source>This user</source>
        <translation>這位使用者</translation>
    </message>
    <message>
        <source>This item</source>
        <translation>這個物品</translation>
    </message>
    <message>
        <source>Their match</source>
        <translation>兩者的匹配</translation>
    </message>
    <message>
        <source>Line %1: “marked” must be a list of [start, end] pairs.</source>
        <translation>第 %1 行：「marked」必須是 [start, end] 的列表。</translation>
    </message>
    <message>
        <source>There are no words to check.</source>
        <translation>沒有可檢驗的詞。</translation>
    </message>
    <message numerus="yes">
        <source>Removing the top %Ln word(s) takes “%1” from %2 to %3 (random words: %4); keeping nothing else gives %5 (random: %6).</source>
        <translation>
            <numerusform>去掉最重要的 %Ln 個詞，「%1」從 %2 變為 %3（隨機的詞：%4）；只保留它們則為 %5（隨機：%6）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking highlights</source>
        <translation>正在檢驗高亮</translation>
    </message>
    <message>
        <source>The run&apos;s split has no validation review with text to check.</source>
        <translation>此執行的劃分中沒有帶文字的驗證評論可供檢驗。</translation>
    </message>
    <message>
        <source>“%1” needs the columns text and marked, the latter a list of [start, end] pairs.</source>
        <translation>「%1」需要 text 和 marked 兩欄，後者是 [start, end] 的列表。</translation>
    </message>
    <message>
        <source>No review in “%1” has a marked word.</source>
        <translation>「%1」中沒有評論帶有標出的詞。</translation>
    </message>
    <message>
        <source>Random words</source>
        <translation>隨機的詞</translation>
    </message>
    <message>
        <source>other classes</source>
        <translation>其他類別</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Contribution</source>
        <translation>貢獻</translation>
    </message>
    <message>
        <source>Linear weights</source>
        <translation>線性權重</translation>
    </message>
    <message>
        <source>Integrated gradients</source>
        <translation>積分梯度</translation>
    </message>
    <message>
        <source>Leave one out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>Where the model looked. The weights add up to 100%, and do not say which way a word pushes.</source>
        <translation>模型看了哪裡。權重之和為 100%，但不表示一個詞推向哪一邊。</translation>
    </message>
    <message>
        <source>Each word&apos;s share of the score, with its sign.</source>
        <translation>每個詞在得分中所佔的份額，帶正負。</translation>
    </message>
    <message>
        <source>Each word&apos;s TF-IDF times its learned weight; a pair of words shares its own between them.</source>
        <translation>每個詞的 TF-IDF 乘以學到的權重；詞對的份額由兩個詞平分。</translation>
    </message>
    <message>
        <source>How the score builds up as all the words fade in from nothing.</source>
        <translation>所有詞從無到有漸顯時，得分如何累積。</translation>
    </message>
    <message>
        <source>How much the score changes when the word alone is removed.</source>
        <translation>只去掉這個詞時，得分變化多少。</translation>
    </message>
    <message>
        <source>This run&apos;s model has no method “%1”. It has: %2.</source>
        <translation>此執行的模型沒有方法「%1」。現有：%2。</translation>
    </message>
    <message>
        <source>The classes of run %1 do not go from dislike to like, so it cannot tell praise from complaint. Choose a run that was trained on ratings.</source>
        <translation>執行 %1 的類別不是從差評排到好評，因此無法區分稱讚和抱怨。請選擇用評分訓練的執行。</translation>
    </message>
    <message>
        <source>“%1” has no text to find themes in. Choose another dataset.</source>
        <translation>「%1」沒有可供尋找主題的文字。請換一個數據集。</translation>
    </message>
    <message>
        <source>Reading sentence by sentence</source>
        <translation>正在逐句閱讀</translation>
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
        <translation>佔注意力的 %1</translation>
    </message>
    <message>
        <source>%1 towards %2</source>
        <translation>%1 偏向%2</translation>
    </message>
    <message>
        <source>There is no public dataset “%1”. There are: %2.</source>
        <translation>沒有公開資料集「%1」。現有：%2。</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下載</translation>
    </message>
    <message>
        <source>%1 answered with HTTP %2. The file may have moved: look on its publisher&apos;s page.</source>
        <translation>%1 返回了 HTTP %2。檔案可能已移動：請檢視發布者的頁面。</translation>
    </message>
    <message>
        <source>The download of %1 broke off (%2). Check the connection and try again.</source>
        <translation>%1 的下載中斷（%2）。請檢查網路連線後重試。</translation>
    </message>
    <message>
        <source>“%1” has no %2, which this run needs. Import the file again and choose that column (--%2).</source>
        <translation>「%1」沒有此執行所需的 %2。請重新匯入檔案並選擇該欄（--%2）。</translation>
    </message>
    <message>
        <source>“%1” has no item details for item_features. Add an item file (--items), or switch the setting off.</source>
        <translation>「%1」沒有 item_features 所需的物品詳情。請新增物品檔案（--items），或關閉該設定。</translation>
    </message>
    <message>
        <source>This run needs about %1 GB of memory, and the machine has %2 GB. Lower batch, hidden, max_tokens or vocabulary.</source>
        <translation>此執行約需 %1 GB 記憶體，而本機只有 %2 GB。請調低 batch、hidden、max_tokens 或 vocabulary。</translation>
    </message>
    <message>
        <source>“%1” has nothing for the setting %2 to read. Add it to the items first, or switch the setting off.</source>
        <translation>「%1」沒有可供設定 %2 讀取的內容。請先新增到物品，或關閉該設定。</translation>
    </message>
    <message>
        <source>start_from needs a finished %1 run on the same dataset and split, which run %2 is not.</source>
        <translation>start_from 需要同一資料集和劃分上已完成的 %1 執行，而執行 %2 不是。</translation>
    </message>
    <message>
        <source>To start from run %1, set %2 to %3 as it has.</source>
        <translation>要從執行 %1 開始，請像它一樣把 %2 設為 %3。</translation>
    </message>
    <message>
        <source>That is more than %1 runs. Try fewer values or seeds.</source>
        <translation>這超過了 %1 次執行。請減少取值或種子。</translation>
    </message>
    <message>
        <source>Ten architectures</source>
        <translation>十種架構</translation>
    </message>
    <message>
        <source>GRU, LSTM, and BiGRU with and without attention at one to four layers, as Liu &amp; Singh compared them.</source>
        <translation>GRU、LSTM，以及一到四層、有無注意力的 BiGRU，與 Liu 和 Singh 的比較相同。</translation>
    </message>
    <message>
        <source>What text adds</source>
        <translation>文字的作用</translation>
    </message>
    <message>
        <source>Both baselines, TARMF with real, shuffled and no text, and the generator with and without its discriminator.</source>
        <translation>兩個基線，使用真實文字、打亂的文字和不用文字的 TARMF，以及有無判別器的生成器。</translation>
    </message>
    <message>
        <source>Parallel RNNs</source>
        <translation>並行 RNN</translation>
    </message>
    <message>
        <source>Ids alone at 100 and 200 units, every architecture, and every training strategy, as Hidasi et al. compared them.</source>
        <translation>100 和 200 個單元的純 ID 模型、每種架構和每種訓練策略，與 Hidasi 等人的比較相同。</translation>
    </message>
    <message>
        <source>RNS as published</source>
        <translation>論文中的 RNS</translation>
    </message>
    <message>
        <source>RNS with the sizes and loss of Li et al., beside our defaults and the baselines.</source>
        <translation>採用 Li 等人的規模和損失的 RNS，與我們的預設設定和基線並列。</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>沒有預設「%1」。</translation>
    </message>
    <message>
        <source>The training process was killed or ran out of memory. Its run can be resumed.</source>
        <translation>訓練程序被終止或記憶體耗盡。該執行可以繼續。</translation>
    </message>
    <message>
        <source>Cannot start “%1”, which does the training. Install it beside this program.</source>
        <translation>無法啟動負責訓練的「%1」。請把它安裝在本程式旁邊。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>單元數</translation>
    </message>
    <message>
        <source>The size of the state in each layer and direction.</source>
        <translation>每層每個方向的狀態大小。</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>詞向量</translation>
    </message>
    <message>
        <source>A GloVe, word2vec or fastText file to start from.</source>
        <translation>作為起點的 GloVe、word2vec 或 fastText 檔案。</translation>
    </message>
    <message>
        <source>Word vector size</source>
        <translation>詞向量維度</translation>
    </message>
    <message>
        <source>Numbers per word. A file of word vectors sets it.</source>
        <translation>每個詞用多少個數表示。使用詞向量檔案時由檔案決定。</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>詞表</translation>
    </message>
    <message>
        <source>How many of the commonest training words the model knows.</source>
        <translation>模型認識多少個最常見的訓練詞。</translation>
    </message>
    <message>
        <source>Words read</source>
        <translation>閱讀詞數</translation>
    </message>
    <message>
        <source>Words and punctuation marks past this many are left unread.</source>
        <translation>超過這個數量的詞和標點不會被閱讀。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Rows per training step.</source>
        <translation>每個訓練步的列數。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>輪數</translation>
    </message>
    <message>
        <source>The most passes over the training rows.</source>
        <translation>最多把訓練列學多少遍。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>耐心</translation>
    </message>
    <message>
        <source>Stop after this many validation points without a new best; 0 never stops early.</source>
        <translation>連續這麼多個驗證點沒有新的最佳就停止；0 表示不提前停止。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>學習率</translation>
    </message>
    <message>
        <source>The step size of the Adam optimiser.</source>
        <translation>Adam 最佳化器的步長。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>丟棄率</translation>
    </message>
    <message>
        <source>The share of values hidden at random in training, against overfitting.</source>
        <translation>訓練時隨機隱藏的數值比例，用來防止過擬合。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>裝置</translation>
    </message>
    <message>
        <source>The file&apos;s word vectors have %1 numbers, but embedding is %2. Leave embedding out.</source>
        <translation>檔案中的詞向量有 %1 維，但 embedding 是 %2。請不要設定 embedding。</translation>
    </message>
    <message>
        <source>Popularity</source>
        <translation>熱門度</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷史</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>The items so far, of a user or a session.</source>
        <translation>使用者或工作階段到目前為止的物品。</translation>
    </message>
    <message>
        <source>Nothing is learned: it only counts.</source>
        <translation>不做學習，只是計數。</translation>
    </message>
    <message>
        <source>Sampled scoring</source>
        <translation>抽樣評測</translation>
    </message>
    <message>
        <source>0 ranks the whole catalogue. N ranks the true item among N random ones, as some papers do; that flatters every model, and can reorder them.</source>
        <translation>0 表示對全部物品排名。N 表示像某些論文那樣，只在 N 個隨機物品中為真實物品排名；這會抬高所有模型的得分，還可能改變名次。</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>items</source>
        <translation>物品數</translation>
    </message>
    <message>
        <source>The same commonest items for everyone. The least that a model must beat.</source>
        <translation>給所有人同樣的熱門物品。這是模型至少要超過的水平。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>計數</translation>
    </message>
    <message>
        <source>How many users or sessions have each item.</source>
        <translation>每個物品出現在多少使用者或工作階段中。</translation>
    </message>
    <message>
        <source>Item neighbours</source>
        <translation>物品近鄰</translation>
    </message>
    <message>
        <source>Items that often go together with the history. Instant, and strong.</source>
        <translation>經常與歷史一起出現的物品。即刻完成，而且很強。</translation>
    </message>
    <message>
        <source>The damped cosine to all of a user&apos;s items, or to a session&apos;s last.</source>
        <translation>與使用者的全部物品或工作階段的最後一個物品之間的阻尼餘弦。</translation>
    </message>
    <message>
        <source>Other reviews</source>
        <translation>其他評論</translation>
    </message>
    <message>
        <source>n ≤ %1</source>
        <translation>n ≤ %1</translation>
    </message>
    <message>
        <source>The user&apos;s earlier reviews, and each item&apos;s. Never the one that is being predicted.</source>
        <translation>使用者此前的評論，以及各物品的評論。絕不包括正在預測的那一條。</translation>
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
        <translation>每個方面以自己的方式變換詞向量。</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>卷積核</translation>
    </message>
    <message>
        <source>Each keeps the phrase of one to nine words that fires it most.</source>
        <translation>每個卷積核保留最能啟用它的短語，長一到九個詞。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Weighs the last items for each candidate, then their mean against the closest one.</source>
        <translation>針對每個候選為最近的物品加權，再權衡它們的平均與最接近的一個。</translation>
    </message>
    <message>
        <source>Long-term taste plus the recent items, times each item&apos;s vector.</source>
        <translation>長期口味加上最近的物品，再乘以每個物品的向量。</translation>
    </message>
    <message>
        <source>RNS</source>
        <translation>RNS</translation>
    </message>
    <message>
        <source>Ranks next purchases by what the reviews say of the user and the items.</source>
        <translation>根據評論對使用者和物品的描述，為下一次購買排名。</translation>
    </message>
    <message>
        <source>How many there are of each of five widths.</source>
        <translation>五種寬度各有多少個。</translation>
    </message>
    <message>
        <source>Recent items</source>
        <translation>最近物品數</translation>
    </message>
    <message>
        <source>How many of the last items are attended to.</source>
        <translation>關注最近多少個物品。</translation>
    </message>
    <message>
        <source>Reviews read</source>
        <translation>閱讀評論數</translation>
    </message>
    <message>
        <source>How many of a user&apos;s or an item&apos;s latest reviews are read.</source>
        <translation>閱讀使用者或物品最近的多少條評論。</translation>
    </message>
    <message>
        <source>How many ways each word vector is turned; 0 reads it as it is.</source>
        <translation>每個詞向量做多少種變換；0 表示原樣讀取。</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Tell the recent items apart by their order.</source>
        <translation>按順序區分最近的物品。</translation>
    </message>
    <message>
        <source>Union level</source>
        <translation>聯合層級</translation>
    </message>
    <message>
        <source>Use the weighted mean of the recent items.</source>
        <translation>使用最近物品的加權平均。</translation>
    </message>
    <message>
        <source>Individual level</source>
        <translation>個體層級</translation>
    </message>
    <message>
        <source>Use the one recent item that matches best.</source>
        <translation>使用最匹配的那一個最近物品。</translation>
    </message>
    <message>
        <source>Long term</source>
        <translation>長期</translation>
    </message>
    <message>
        <source>Use the user&apos;s own reviews.</source>
        <translation>使用使用者自己的評論。</translation>
    </message>
    <message>
        <source>Short term</source>
        <translation>短期</translation>
    </message>
    <message>
        <source>The weight of the recent items against long-term taste.</source>
        <translation>最近物品相對於長期口味的權重。</translation>
    </message>
    <message>
        <source>Item ids</source>
        <translation>物品 ID</translation>
    </message>
    <message>
        <source>Also learn a vector and a bias for each item. The paper does not.</source>
        <translation>同時為每個物品學習一個向量和一個偏置。論文沒有這樣做。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>cross-entropy: the true item against all the negatives at once. binary: against three, one by one.</source>
        <translation>cross-entropy：真實物品同時對比所有負樣本。binary：逐個對比三個。</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>負樣本數</translation>
    </message>
    <message>
        <source>Items drawn at each step; a smaller catalogue is used whole.</source>
        <translation>每步抽取的物品數；物品較少時全部使用。</translation>
    </message>
    <message>
        <source>Long-term taste</source>
        <translation>長期口味</translation>
    </message>
    <message>
        <source>Recent items together</source>
        <translation>最近物品的整體</translation>
    </message>
    <message>
        <source>The closest recent item</source>
        <translation>最接近的最近物品</translation>
    </message>
    <message>
        <source>No session has two training events. Raise session_gap, or set it to 0 to never cut.</source>
        <translation>沒有工作階段含有兩個訓練事件。請調高 session_gap，或設為 0 以不切分。</translation>
    </message>
    <message>
        <source>Training the subnet: %1</source>
        <translation>正在訓練子網路：%1</translation>
    </message>
    <message>
        <source>The items so far, one at a time.</source>
        <translation>到目前為止的物品，一次一個。</translation>
    </message>
    <message>
        <source>GRU: %1</source>
        <translation>GRU：%1</translation>
    </message>
    <message>
        <source>The subnets stand side by side, and each reads its own view of an item.</source>
        <translation>各子網路並列，每個讀取物品的一個側面。</translation>
    </message>
    <message>
        <source>Its state sums up the session so far.</source>
        <translation>它的狀態概括了到目前為止的工作階段。</translation>
    </message>
    <message>
        <source>Each state is multiplied with a vector for every item, and the products add up.</source>
        <translation>每個狀態與每個物品的向量相乘，再把乘積相加。</translation>
    </message>
    <message>
        <source>How the true next item is set against the sampled others.</source>
        <translation>真實的下一個物品如何與抽樣的其他物品對比。</translation>
    </message>
    <message>
        <source>Items drawn at random at each step, besides the batch&apos;s own.</source>
        <translation>除本批物品之外，每步隨機抽取的物品數。</translation>
    </message>
    <message>
        <source>Sampling power</source>
        <translation>抽樣指數</translation>
    </message>
    <message>
        <source>0 draws every item alike, and 1 in proportion to its popularity.</source>
        <translation>0 表示均勻抽取，1 表示按熱門度成比例抽取。</translation>
    </message>
    <message>
        <source>Session gap</source>
        <translation>工作階段間隔</translation>
    </message>
    <message>
        <source>Without a session column, a pause of this many hours starts a new session; 0 never does.</source>
        <translation>沒有工作階段欄時，停頓這麼多小時就開始新工作階段；0 表示從不切分。</translation>
    </message>
    <message>
        <source>Input dropout</source>
        <translation>輸入丟棄率</translation>
    </message>
    <message>
        <source>The share of an item&apos;s inputs hidden in training.</source>
        <translation>訓練時隱藏的物品輸入比例。</translation>
    </message>
    <message>
        <source>GRU4Rec</source>
        <translation>GRU4Rec</translation>
    </message>
    <message>
        <source>Reads a session&apos;s item ids in order, and ranks what comes next.</source>
        <translation>按順序讀取工作階段中的物品 ID，為下一個物品排名。</translation>
    </message>
    <message>
        <source>GRU4Rec, with further GRUs that read each item&apos;s text and picture.</source>
        <translation>GRU4Rec，再加上讀取每個物品的文字和圖片的 GRU。</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架構</translation>
    </message>
    <message>
        <source>parallel: a GRU and item vectors for each input. shared-w: one set of item vectors. interaction: feature states times the id state. concatenated: one GRU reads all. feature-only: no ids.</source>
        <translation>parallel：每種輸入各有一個 GRU 和一組物品向量。shared-w：共用一組物品向量。interaction：特徵狀態乘以 ID 狀態。concatenated：一個 GRU 讀取全部。feature-only：不用 ID。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>interleaving: at every step, each subnet fits what those before it leave. residual: the same in one long phase each. alternating: one subnet an epoch. simultaneous: all together.</source>
        <translation>interleaving：每一步中，各子網路擬合前面的子網路剩下的部分。residual：同上，但各用一個長階段。alternating：每輪一個子網路。simultaneous：全部同時。</translation>
    </message>
    <message>
        <source>Item text</source>
        <translation>物品文字</translation>
    </message>
    <message>
        <source>Read TF-IDF of each item&apos;s description, or else of its training reviews.</source>
        <translation>讀取每個物品描述的 TF-IDF，沒有描述則用其訓練評論。</translation>
    </message>
    <message>
        <source>Item pictures</source>
        <translation>物品圖片</translation>
    </message>
    <message>
        <source>Read ResNet-18&apos;s view of each item&apos;s picture, where the dataset has pictures.</source>
        <translation>資料集有圖片時，讀取 ResNet-18 從每個物品圖片中提取的特徵。</translation>
    </message>
    <message>
        <source>Own vectors</source>
        <translation>自備向量</translation>
    </message>
    <message>
        <source>Read the item vectors that you added, where the dataset has some.</source>
        <translation>資料集有你新增的物品向量時，讀取它們。</translation>
    </message>
    <message>
        <source>prnn needs item features: descriptions, review text, pictures or your own vectors. Add some and switch them on, or train gru4rec.</source>
        <translation>prnn 需要物品特徵：描述、評論文字、圖片或自備向量。請新增並開啟，或改為訓練 gru4rec。</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>Ids and features</source>
        <translation>ID 與特徵</translation>
    </message>
    <message>
        <source>User and item</source>
        <translation>使用者與物品</translation>
    </message>
    <message>
        <source>two ids</source>
        <translation>兩個 ID</translation>
    </message>
    <message>
        <source>No review is read.</source>
        <translation>不閱讀任何評論。</translation>
    </message>
    <message>
        <source>Biases</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>How far the user&apos;s ratings, and the item&apos;s, lie from the mean.</source>
        <translation>使用者的評分和物品的評分各偏離平均值多少。</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>Tastes and qualities, found from the ratings alone.</source>
        <translation>僅從評分中得出的口味和特質。</translation>
    </message>
    <message>
        <source>How many tastes each user, and qualities each item, is given.</source>
        <translation>每位使用者有多少種口味，每個物品有多少種特質。</translation>
    </message>
    <message>
        <source>The mean rating, plus both biases, plus the product of any factors.</source>
        <translation>平均評分，加上兩個偏置，再加上因子（如果有）的乘積。</translation>
    </message>
    <message>
        <source>How harsh the user is and how good the item. Instant, and hard to beat.</source>
        <translation>使用者有多苛刻，物品有多好。即刻完成，而且很難超越。</translation>
    </message>
    <message>
        <source>Matrix factorisation</source>
        <translation>矩陣分解</translation>
    </message>
    <message>
        <source>Biases, plus tastes that are found from the ratings alone.</source>
        <translation>偏置，加上僅從評分中得出的口味。</translation>
    </message>
    <message>
        <source>Multi-task generator</source>
        <translation>多工生成器</translation>
    </message>
    <message>
        <source>Predicts a rating, and writes an explanation to go with it.</source>
        <translation>預測評分，並寫出相應的解釋。</translation>
    </message>
    <message>
        <source>Adversarial</source>
        <translation>對抗訓練</translation>
    </message>
    <message>
        <source>Also train the generator to pass for a person, and let the discriminator help pick sentences.</source>
        <translation>同時訓練生成器模模擬人，並讓判別器幫助挑選句子。</translation>
    </message>
    <message>
        <source>Generator units</source>
        <translation>生成器單元數</translation>
    </message>
    <message>
        <source>The size of the generator&apos;s state.</source>
        <translation>生成器的狀態大小。</translation>
    </message>
    <message>
        <source>Words written</source>
        <translation>可寫詞數</translation>
    </message>
    <message>
        <source>How many of the commonest words the generator can write.</source>
        <translation>生成器能寫出多少個最常見的詞。</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>A GRU writes sentences for the user, the item or both, in the tone of the rating.</source>
        <translation>一個 GRU 按評分的語氣，為使用者、物品或兩者寫句子。</translation>
    </message>
    <message>
        <source>Discriminator</source>
        <translation>判別器</translation>
    </message>
    <message>
        <source>Judges whether a person wrote the sentence. Its verdict is the generator&apos;s reward.</source>
        <translation>判斷句子是否出自真人。它的判斷就是生成器的獎勵。</translation>
    </message>
    <message>
        <source>The training reviews have too few whole sentences to learn writing from. Add reviews, or train tarmf instead.</source>
        <translation>訓練評論中的完整句子太少，學不會寫作。請新增評論，或改為訓練 tarmf。</translation>
    </message>
    <message>
        <source>How firmly factors are held to what the reviews suggest, against the ratings.</source>
        <translation>相對於評分，因子在多大程度上服從評論的提示。</translation>
    </message>
    <message>
        <source>Review text</source>
        <translation>評論文字</translation>
    </message>
    <message>
        <source>To see what text adds, switch it off, or deal the reviews out to the wrong rows.</source>
        <translation>要了解文字的作用，可以關閉它，或把評論隨機分給別的列。</translation>
    </message>
    <message>
        <source>How many of one user&apos;s or item&apos;s reviews a step reads.</source>
        <translation>每步閱讀一位使用者或一個物品的多少條評論。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>residual: fit what the biases leave over. plain: as in the papers, with no biases, and priors fitted to the factors in squares or, with plain-l1, in absolute values.</source>
        <translation>residual：擬合偏置剩下的部分。plain：與論文相同，不用偏置，先驗按平方誤差擬合因子；plain-l1 則按絕對誤差。</translation>
    </message>
    <message>
        <source>User prior</source>
        <translation>使用者先驗</translation>
    </message>
    <message>
        <source>Item prior</source>
        <translation>物品先驗</translation>
    </message>
    <message>
        <source>The user&apos;s training reviews, and the item&apos;s. Never the one whose rating is predicted.</source>
        <translation>使用者的訓練評論和物品的訓練評論。絕不包括正在預測評分的那一條。</translation>
    </message>
    <message>
        <source>Two BiGRUs</source>
        <translation>兩個 BiGRU</translation>
    </message>
    <message>
        <source>n × %1</source>
        <translation>n × %1</translation>
    </message>
    <message>
        <source>One reads users&apos; reviews, the other items&apos;.</source>
        <translation>一個閱讀使用者的評論，另一個閱讀物品的評論。</translation>
    </message>
    <message>
        <source>Solved exactly from the ratings, and drawn towards what the text suggests.</source>
        <translation>由評分精確求解，並向文字的提示靠攏。</translation>
    </message>
    <message>
        <source>TARMF</source>
        <translation>TARMF</translation>
    </message>
    <message>
        <source>Finds topics in a user&apos;s and an item&apos;s reviews, and matches them up.</source>
        <translation>在使用者和物品的評論中尋找話題，並把它們匹配起來。</translation>
    </message>
    <message>
        <source>Topical attention</source>
        <translation>話題注意力</translation>
    </message>
    <message>
        <source>A head for each factor weighs the words, and gives one number.</source>
        <translation>每個因子有一個注意力頭，為詞加權並給出一個數。</translation>
    </message>
    <message>
        <source>Classify reviews</source>
        <translation>評論分類</translation>
    </message>
    <message>
        <source>Predict ratings</source>
        <translation>預測評分</translation>
    </message>
    <message>
        <source>Predict the next item</source>
        <translation>預測下一個物品</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>沒有模型「%1」。現有的模型：%2。</translation>
    </message>
    <message>
        <source>User&apos;s attention</source>
        <translation>使用者的注意力</translation>
    </message>
    <message>
        <source>Product&apos;s attention</source>
        <translation>商品的注意力</translation>
    </message>
    <message>
        <source>Word BiLSTM</source>
        <translation>詞級 BiLSTM</translation>
    </message>
    <message>
        <source>Word attention</source>
        <translation>詞級注意力</translation>
    </message>
    <message>
        <source>%1 × s × %2</source>
        <translation>%1 × s × %2</translation>
    </message>
    <message>
        <source>Weighs each sentence&apos;s words as this user, or this product, calls for.</source>
        <translation>按這位使用者或這件商品的特點，為每個句子中的詞加權。</translation>
    </message>
    <message>
        <source>Sentence BiLSTM</source>
        <translation>句級 BiLSTM</translation>
    </message>
    <message>
        <source>Reads the s sentences in order.</source>
        <translation>按順序閱讀 s 個句子。</translation>
    </message>
    <message>
        <source>Sentence attention</source>
        <translation>句級注意力</translation>
    </message>
    <message>
        <source>Weighs the sentences in the same way.</source>
        <translation>以同樣的方式為句子加權。</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Predicts from both sides. Each side also has a head of its own in training.</source>
        <translation>綜合兩側做出預測。訓練時每一側還各有自己的輸出頭。</translation>
    </message>
    <message>
        <source>HUAPA</source>
        <translation>HUAPA</translation>
    </message>
    <message>
        <source>Reads words, then sentences, knowing who wrote the review and about what.</source>
        <translation>先讀詞，再讀句子，並且知道評論是誰寫的、寫的是什麼。</translation>
    </message>
    <message>
        <source>User side</source>
        <translation>使用者側</translation>
    </message>
    <message>
        <source>Read the review with the user&apos;s attention.</source>
        <translation>用使用者的注意力閱讀評論。</translation>
    </message>
    <message>
        <source>Product side</source>
        <translation>商品側</translation>
    </message>
    <message>
        <source>Read the review with the product&apos;s attention.</source>
        <translation>用商品的注意力閱讀評論。</translation>
    </message>
    <message>
        <source>Harshness</source>
        <translation>苛刻程度</translation>
    </message>
    <message>
        <source>Also learn how far each user&apos;s and product&apos;s ratings lie from their texts. The paper does not.</source>
        <translation>同時學習每位使用者和每件商品的評分偏離文字多少。論文沒有這樣做。</translation>
    </message>
    <message>
        <source>HUAPA needs a side to read with. Switch on user_side or product_side.</source>
        <translation>HUAPA 至少需要一側來閱讀。請開啟 user_side 或 product_side。</translation>
    </message>
    <message>
        <source>The head “positions” needs reviews of one length. Set padding to repeat.</source>
        <translation>注意力頭「positions」要求評論等長。請把 padding 設為 repeat。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>詞</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>The review, cut into words and punctuation marks.</source>
        <translation>切分成詞和標點的評論。</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Each word becomes a list of numbers, which training adjusts.</source>
        <translation>每個詞變成一串數字，由訓練來調整。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>What the layer passes on: orange below zero, blue above.</source>
        <translation>這一層傳遞下去的內容：橙色為負，藍色為正。</translation>
    </message>
    <message>
        <source>Reset gate</source>
        <translation>重置門</translation>
    </message>
    <message>
        <source>How much of the old state goes into the proposal for the new one.</source>
        <translation>舊狀態有多少進入新狀態的候選值。</translation>
    </message>
    <message>
        <source>Keep gate</source>
        <translation>保留門</translation>
    </message>
    <message>
        <source>How much of the old state is kept, in place of the proposal.</source>
        <translation>保留多少舊狀態，而不採用候選值。</translation>
    </message>
    <message>
        <source>Input gate</source>
        <translation>輸入門</translation>
    </message>
    <message>
        <source>How much of this word is written to the memory cell.</source>
        <translation>這個詞有多少寫入記憶單元。</translation>
    </message>
    <message>
        <source>Forget gate</source>
        <translation>遺忘門</translation>
    </message>
    <message>
        <source>How much of the memory cell is kept.</source>
        <translation>記憶單元保留多少。</translation>
    </message>
    <message>
        <source>Output gate</source>
        <translation>輸出門</translation>
    </message>
    <message>
        <source>How much of the memory cell shows in the state.</source>
        <translation>記憶單元有多少體現在狀態中。</translation>
    </message>
    <message>
        <source>Reads forwards and backwards, so each word&apos;s state knows both sides of it.</source>
        <translation>正向和反向各讀一遍，使每個詞的狀態都瞭解前後文。</translation>
    </message>
    <message>
        <source>Reads word by word, and gates decide what its state keeps.</source>
        <translation>逐詞閱讀，由門決定狀態保留什麼。</translation>
    </message>
    <message>
        <source>Each position scores its state with weights of its own, with no softmax.</source>
        <translation>每個位置用自己的權重為狀態打分，不做 softmax。</translation>
    </message>
    <message>
        <source>Gives each word a weight, and takes the weighted mean of their states.</source>
        <translation>給每個詞一個權重，再取它們狀態的加權平均。</translation>
    </message>
    <message>
        <source>Last state</source>
        <translation>最終狀態</translation>
    </message>
    <message>
        <source>Keeps only the state at the end of the reading.</source>
        <translation>只保留讀完時的狀態。</translation>
    </message>
    <message>
        <source>Turns the summary into a probability for each class.</source>
        <translation>把概括變成每個類別的機率。</translation>
    </message>
    <message>
        <source>Short reviews</source>
        <translation>短評論</translation>
    </message>
    <message>
        <source>none: read each as it is. repeat: fill it up by repeating its last sentence, as Liu &amp; Singh did.</source>
        <translation>none：原樣閱讀。repeat：像 Liu 和 Singh 那樣，重複最後一句來補齊。</translation>
    </message>
    <message>
        <source>Attention head</source>
        <translation>注意力頭</translation>
    </message>
    <message>
        <source>softmax: weights that sum to 1, for any length. positions: Liu &amp; Singh&apos;s weights for each position.</source>
        <translation>softmax：權重之和為 1，適用於任意長度。positions：Liu 和 Singh 的逐位置權重。</translation>
    </message>
    <message>
        <source>BiGRU with attention</source>
        <translation>帶注意力的 BiGRU</translation>
    </message>
    <message>
        <source>Reads both ways, then weighs the words. The usual choice.</source>
        <translation>雙向閱讀，再為詞加權。通常選它。</translation>
    </message>
    <message>
        <source>BiLSTM with attention</source>
        <translation>帶注意力的 BiLSTM</translation>
    </message>
    <message>
        <source>Reads both ways with a separate memory cell, then weighs the words.</source>
        <translation>用獨立的記憶單元雙向閱讀，再為詞加權。</translation>
    </message>
    <message>
        <source>BiGRU</source>
        <translation>BiGRU</translation>
    </message>
    <message>
        <source>Reads both ways, and judges by the two final states.</source>
        <translation>雙向閱讀，根據兩個最終狀態判斷。</translation>
    </message>
    <message>
        <source>GRU</source>
        <translation>GRU</translation>
    </message>
    <message>
        <source>Reads once from left to right, and judges by its last state.</source>
        <translation>從左到右讀一遍，根據最終狀態判斷。</translation>
    </message>
    <message>
        <source>LSTM</source>
        <translation>LSTM</translation>
    </message>
    <message>
        <source>Reads once from left to right, with a separate memory cell.</source>
        <translation>從左到右讀一遍，帶有獨立的記憶單元。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>polarity: 4–5 stars against 1–2. three: with 3 stars as neutral. stars: every rating. labels: the file&apos;s own.</source>
        <translation>polarity：4–5 星對 1–2 星。three：另以 3 星為中性。stars：每種評分。labels：檔案自己的標籤。</translation>
    </message>
    <message>
        <source>Class balance</source>
        <translation>類別平衡</translation>
    </message>
    <message>
        <source>How far rare classes are weighted up: 0 counts every review alike, 1 every class alike.</source>
        <translation>稀有類別加權多少：0 表示每條評論同等，1 表示每個類別同等。</translation>
    </message>
    <message>
        <source>Taste cluster of</source>
        <translation>口味群組</translation>
    </message>
    <message>
        <source>Use only the reviews of this user and of those whose ratings are most like theirs.</source>
        <translation>只使用這位使用者以及評分與其最相似的使用者的評論。</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>群組大小</translation>
    </message>
    <message>
        <source>The cluster grows until it has this many training reviews.</source>
        <translation>群組不斷擴大，直到有這麼多條訓練評論。</translation>
    </message>
    <message>
        <source>Item features</source>
        <translation>物品特徵</translation>
    </message>
    <message>
        <source>Also show the model each item&apos;s category and price.</source>
        <translation>同時讓模型看到每個物品的類別和價格。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層數</translation>
    </message>
    <message>
        <source>Recurrent layers, one on top of the other.</source>
        <translation>逐層疊加的循環層。</translation>
    </message>
    <message>
        <source>Word dropout</source>
        <translation>詞丟棄率</translation>
    </message>
    <message>
        <source>The share of words shown as unknown in training.</source>
        <translation>訓練時顯示為未知詞的比例。</translation>
    </message>
    <message>
        <source>Perturbation</source>
        <translation>擾動</translation>
    </message>
    <message>
        <source>With three classes or more, also train on word vectors pushed this far the wrong way, in place of half the dropout. It takes twice as long; 0 does not.</source>
        <translation>有三個或更多類別時，還用朝錯誤方向推了這麼遠的詞向量來訓練，以代替一半的丟棄率。耗時加倍；0 表示不用。</translation>
    </message>
    <message>
        <source>Start from run</source>
        <translation>起始執行</translation>
    </message>
    <message>
        <source>Begin with the weights of this run, such as a cluster&apos;s shared model; 0 begins afresh.</source>
        <translation>從此執行的權重開始，例如群組的共享模型；0 表示從頭開始。</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>類別數</translation>
    </message>
    <message>
        <source>SVM, RBF kernel</source>
        <translation>SVM，RBF 核</translation>
    </message>
    <message>
        <source>Compares a review with the training reviews. For up to 12,000 of them.</source>
        <translation>把評論與訓練評論逐一比較。最多適用於 12,000 條。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代價</translation>
    </message>
    <message>
        <source>C: how much an error in training costs.</source>
        <translation>C：訓練中一個錯誤的代價。</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>How fast similarity falls with distance. Reviews have unit length, so 1 is the usual 1 / features.</source>
        <translation>相似度隨距離下降的速度。評論向量為單位長度，所以 1 相當於通常的 1 / 特徵數。</translation>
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
        <translation>特徵數</translation>
    </message>
    <message>
        <source>One vector for the whole review. Order is lost.</source>
        <translation>整條評論一個向量，詞序丟失。</translation>
    </message>
    <message>
        <source>RBF kernel</source>
        <translation>RBF 核</translation>
    </message>
    <message>
        <source>supports</source>
        <translation>支持向量數</translation>
    </message>
    <message>
        <source>The similarity to each training review near the boundary.</source>
        <translation>與邊界附近每條訓練評論的相似度。</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Weighs those similarities into probabilities.</source>
        <translation>把這些相似度加權成機率。</translation>
    </message>
    <message>
        <source>%1 training reviews are too many for svm, which takes up to %2. Use tfidf-linear, or save a random sample as a dataset.</source>
        <translation>%1 條訓練評論對 svm 來說太多，它最多接受 %2 條。請使用 tfidf-linear，或把隨機樣本儲存為資料集。</translation>
    </message>
    <message>
        <source>TF-IDF, linear</source>
        <translation>TF-IDF，線性</translation>
    </message>
    <message>
        <source>Adds up a weight for each word and pair of words. Quick, and the baseline to beat.</source>
        <translation>把每個詞和詞對的權重相加。速度快，是要超越的基線。</translation>
    </message>
    <message>
        <source>Word pairs</source>
        <translation>詞對</translation>
    </message>
    <message>
        <source>Also count adjacent pairs, such as “not good”.</source>
        <translation>同時統計相鄰的詞對，如「不 好吃」。</translation>
    </message>
    <message>
        <source>words + pairs</source>
        <translation>詞 + 詞對</translation>
    </message>
    <message>
        <source>words</source>
        <translation>詞數</translation>
    </message>
    <message>
        <source>Counts each term, giving more to rare ones. Order is lost.</source>
        <translation>統計每個詞項，罕見的權重更高，詞序丟失。</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>邏輯迴歸</translation>
    </message>
    <message>
        <source>A weight per term and class. Validation picks one of four strengths of regularisation.</source>
        <translation>每個詞項和類別一個權重。由驗證集從四種正則化強度中選一種。</translation>
    </message>
    <message>
        <source>The file of word vectors has changed since the run was set up. Start a new run.</source>
        <translation>設定執行之後，詞向量檔案已被更改。請開始新的執行。</translation>
    </message>
    <message>
        <source>Rating error (MSE)</source>
        <translation>評分誤差（MSE）</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>困惑度</translation>
    </message>
    <message>
        <source>Discriminator accuracy</source>
        <translation>判別器準確率</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>獎勵</translation>
    </message>
    <message>
        <source>Objective of the factors</source>
        <translation>因子的目標函式</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>輪</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>擬合</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Lowest seed</source>
        <translation>最低的種子</translation>
    </message>
    <message>
        <source>Highest seed</source>
        <translation>最高的種子</translation>
    </message>
    <message>
        <source>%1, smoothed</source>
        <translation>%1（平滑）</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在匯出</translation>
    </message>
    <message>
        <source>The folder “%1” is not empty. Choose a new one, so that nothing is overwritten.</source>
        <translation>資料夾「%1」不是空的。請選擇新的資料夾，以免覆蓋內容。</translation>
    </message>
    <message>
        <source>One user</source>
        <translation>一位使用者</translation>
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
        <translation>主題</translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation>評論</translation>
    </message>
    <message>
        <source>In the other slice</source>
        <translation>另一切片中</translation>
    </message>
    <message>
        <source>Stars, against other reviews</source>
        <translation>星級（相對其他評論）</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>What to look into first</source>
        <translation>應當先查什麼</translation>
    </message>
    <message>
        <source>What is praised</source>
        <translation>哪些受到稱讚</translation>
    </message>
    <message>
        <source>Nothing comes up often enough to list.</source>
        <translation>沒有出現得足夠頻繁的內容可列出。</translation>
    </message>
    <message>
        <source>With the words: %1</source>
        <translation>包含詞語：%1</translation>
    </message>
    <message>
        <source>A selection</source>
        <translation>所選內容</translation>
    </message>
    <message>
        <source>All reviews</source>
        <translation>全部評論</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>more here</source>
        <translation>這裡更多</translation>
    </message>
    <message>
        <source>less here</source>
        <translation>這裡更少</translation>
    </message>
    <message>
        <source>%1 of %2 reviews complain of this: %3.</source>
        <translation>%2 條評論中有 %1 條抱怨這一點：%3。</translation>
    </message>
    <message>
        <source>%1 of %2 reviews praise this: %3.</source>
        <translation>%2 條評論中有 %1 條稱讚這一點：%3。</translation>
    </message>
    <message>
        <source>Their ratings differ from the others&apos; by %1, which need not be because of it.</source>
        <translation>它們的評分與其他評論相差 %1，但未必是這個原因造成的。</translation>
    </message>
    <message>
        <source>In the other slice it is %1.</source>
        <translation>在另一切片中為 %1。</translation>
    </message>
    <message>
        <source>Complaints</source>
        <translation>抱怨</translation>
    </message>
    <message>
        <source>Praise</source>
        <translation>稱讚</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>佔比</translation>
    </message>
    <message>
        <source>Often said</source>
        <translation>常見說法</translation>
    </message>
    <message>
        <source>What reviewers say</source>
        <translation>評論者怎麼說</translation>
    </message>
    <message>
        <source>The other slice: %1</source>
        <translation>另一切片：%1</translation>
    </message>
    <message>
        <source>These reviews are synthetic: a program wrote them.</source>
        <translation>這些評論是合成的，由程式寫成。</translation>
    </message>
    <message>
        <source>Brackets hold 95% intervals. Stars show what a theme goes with, not what it causes.</source>
        <translation>括號內是 95% 區間。星級表示主題與什麼相伴出現，而不是它造成了什麼。</translation>
    </message>
    <message>
        <source>Appendix: how this was found</source>
        <translation>附錄：這些結果是如何得出的</translation>
    </message>
    <message>
        <source>A model read every sentence of these reviews, whatever their stars. Those that it was sure praise or complain were grouped by their keywords. It misses mild remarks and misreads some others, so the counts are estimates, and the intervals allow only for which reviews happened to be written.</source>
        <translation>一個模型閱讀了這些評論的每個句子，不論星級。它確信是稱讚或抱怨的句子按關鍵詞分組。它會漏掉語氣溫和的話，也會誤讀一些句子，所以計數只是估計，區間也只考慮了哪些評論碰巧被寫出來。</translation>
    </message>
    <message>
        <source>The model is %1, trained on “%2”. It does not know %3 of the words here.</source>
        <translation>模型是 %1，在「%2」上訓練。這裡有 %3 的詞是它不認識的。</translation>
    </message>
    <message>
        <source>less attention</source>
        <translation>注意力較少</translation>
    </message>
    <message>
        <source>more attention</source>
        <translation>注意力較多</translation>
    </message>
    <message>
        <source>towards %1</source>
        <translation>偏向%1</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>未閱讀</translation>
    </message>
    <message>
        <source>⟨unread from here⟩ </source>
        <translation>⟨以下未閱讀⟩ </translation>
    </message>
    <message>
        <source>[−] towards %1, [+] towards %2</source>
        <translation>[−] 偏向%1，[+] 偏向%2</translation>
    </message>
    <message>
        <source>the strongest words are in [brackets]</source>
        <translation>最強的詞放在 [方括號] 中</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在寫報告</translation>
    </message>
    <message>
        <source>The dataset has no row %1. Its rows count from 1 to %2.</source>
        <translation>資料集沒有第 %1 列。列號從 1 到 %2。</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>true class: %1</source>
        <translation>真實類別：%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Comparison of models</source>
        <translation>模型比較</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Explanations</source>
        <translation>解釋</translation>
    </message>
    <message>
        <source>By class: %1, %2 rows</source>
        <translation>按類別：%1，%2 列</translation>
    </message>
    <message>
        <source>Data and split</source>
        <translation>資料與劃分</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>不同的設定</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>%1 的設定</translation>
    </message>
    <message>
        <source>%1, on test</source>
        <translation>%1（測試集）</translation>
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
        <translation>不重複</translation>
    </message>
    <message>
        <source>Right item</source>
        <translation>物品正確</translation>
    </message>
    <message>
        <source>A trigram model</source>
        <translation>三元語法模型</translation>
    </message>
    <message>
        <source>Another review of the item</source>
        <translation>該物品的另一條評論</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>類別</translation>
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
        <translation>設定</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>種子數</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>參數量</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差異</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>結論</translation>
    </message>
    <message numerus="yes">
        <source>%Ln validation row(s)</source>
        <translation>
            <numerusform>%Ln 個驗證列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test row(s)</source>
        <translation>
            <numerusform>%Ln 個測試列</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2. Differences to “%3” are in points, with 95% intervals that hold for all of them at once.</source>
        <translation>%2上的%1。與「%3」的差異以百分點計，95% 區間對所有比較同時成立。</translation>
    </message>
    <message>
        <source>%1 on %2. Differences to “%3” have 95% intervals that hold for all of them at once.</source>
        <translation>%2上的%1。與「%3」的差異帶有對所有比較同時成立的 95% 區間。</translation>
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
        <translation>好評的機率</translation>
    </message>
    <message>
        <source>Rows: %1 training, %2 validation, %3 test.</source>
        <translation>列數：訓練 %1，驗證 %2，測試 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out for having no class, such as three stars.</source>
        <translation>
            <numerusform>有 %Ln 列因沒有類別（如三星）而略去。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out for lacking a rating, user or item.</source>
        <translation>
            <numerusform>有 %Ln 列因缺少評分、使用者或物品而略去。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln held out but not scored, for having no earlier event.</source>
        <translation>
            <numerusform>有 %Ln 列已留出，但因沒有更早的事件而未打分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ranked among %Ln sampled item(s) only.</source>
        <translation>
            <numerusform>只在 %Ln 個抽樣物品中排名。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside the split or cluster.</source>
        <translation>
            <numerusform>有 %Ln 列在劃分或群組之外。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows: %1 read, %2 kept, %3 rejected.</source>
        <translation>列數：讀取 %1，保留 %2，拒絕 %3。</translation>
    </message>
    <message>
        <source>A table is saved as .csv, .md or .tex. Give “%1” one of these endings.</source>
        <translation>表格可儲存為 .csv、.md 或 .tex。請給「%1」加上其中一種副檔名。</translation>
    </message>
    <message>
        <source>Rows of “%1” are missing from the project. Import it again.</source>
        <translation>專案中缺少「%1」的一些列。請重新匯入。</translation>
    </message>
    <message>
        <source>The dataset has been deleted.</source>
        <translation>資料集已被刪除。</translation>
    </message>
    <message>
        <source>The project has no dataset yet. Import a file first.</source>
        <translation>專案還沒有資料集。請先匯入檔案。</translation>
    </message>
    <message>
        <source>The project has several datasets: %1. Choose one (--dataset).</source>
        <translation>專案有多個數據集：%1。請選擇一個（--dataset）。</translation>
    </message>
    <message>
        <source>The project has no dataset “%1”. It has: %2.</source>
        <translation>專案沒有資料集「%1」。現有：%2。</translation>
    </message>
    <message>
        <source>Run %1 is training on this dataset. Stop it first.</source>
        <translation>執行 %1 正在此資料集上訓練。請先停止它。</translation>
    </message>
    <message>
        <source>Reading reviews</source>
        <translation>正在讀取評論</translation>
    </message>
    <message>
        <source>There is no project “%1”. Check the path, or import a file to create it.</source>
        <translation>專案「%1」不存在。請檢查路徑，或匯入檔案來建立它。</translation>
    </message>
    <message>
        <source>“%1” is not a ReviewLens project. Give a .rlens file; to read reviews, import them into one.</source>
        <translation>「%1」不是 ReviewLens 專案。請給出 .rlens 檔案；要讀取評論，請把它們匯入專案。</translation>
    </message>
    <message>
        <source>“%1” was written by a newer ReviewLens. Update this one to open it.</source>
        <translation>「%1」由較新的 ReviewLens 寫入。請更新後再開啟。</translation>
    </message>
    <message>
        <source>A dataset needs a name.</source>
        <translation>資料集需要名稱。</translation>
    </message>
    <message>
        <source>The project already has a dataset “%1”. Choose another name.</source>
        <translation>專案已有資料集「%1」。請換一個名稱。</translation>
    </message>
    <message>
        <source>Only a finished run that classifies reviews can be copied, and run %1 is none.</source>
        <translation>只有已完成的評論分類執行可以複製，而執行 %1 不是。</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排隊中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>執行中</translation>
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
        <translation>失敗</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中斷</translation>
    </message>
    <message>
        <source>The project has no run %1. The runs command lists those that it has.</source>
        <translation>專案沒有執行 %1。runs 命令可列出現有的執行。</translation>
    </message>
    <message>
        <source>Run %1 is training. Stop it first.</source>
        <translation>執行 %1 正在訓練。請先停止它。</translation>
    </message>
    <message>
        <source>Indexing for search</source>
        <translation>正在建立搜尋索引</translation>
    </message>
    <message>
        <source>Setting up the model</source>
        <translation>正在建立模型</translation>
    </message>
    <message>
        <source>Run %1, which this one starts from, has no model any more. Start a new run.</source>
        <translation>作為起點的執行 %1 已經沒有模型。請開始新的執行。</translation>
    </message>
    <message>
        <source>The loss stopped being a number at step %1. Train again with a lower learning_rate.</source>
        <translation>損失在第 %1 步不再是有效數字。請調低 learning_rate 後重新訓練。</translation>
    </message>
    <message>
        <source>Scoring the kept model</source>
        <translation>正在為保留的模型打分</translation>
    </message>
    <message>
        <source>Epoch %1 · %2 a second · %3 left or more</source>
        <translation>第 %1 輪 · 每秒 %2 · 至少還需 %3</translation>
    </message>
    <message>
        <source>Run %1 is already training in another process.</source>
        <translation>執行 %1 已在另一個程序中訓練。</translation>
    </message>
    <message>
        <source>No finished runs to compare</source>
        <translation>沒有已完成的執行可供比較</translation>
    </message>
    <message>
        <source>Train two models or more on this dataset, and this page tells real differences between them from noise.</source>
        <translation>在此資料集上訓練兩個或更多模型，本頁就能分辨它們之間的差異是真實的還是噪聲。</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>前往訓練</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>分組</translation>
    </message>
    <message>
        <source>One review</source>
        <translation>單條評論</translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation>架構</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>發現</translation>
    </message>
    <message>
        <source>on validation</source>
        <translation>在驗證集上</translation>
    </message>
    <message>
        <source>on test</source>
        <translation>在測試集上</translation>
    </message>
    <message>
        <source>Choose a model on validation. Look at the test rows once, for the figure that you report.</source>
        <translation>用驗證集選擇模型。測試列只看一次，用於你要報告的數字。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>The table…</source>
        <translation>表格…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>儲存表格</translation>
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
        <translation>報告…</translation>
    </message>
    <message>
        <source>Add predictions…</source>
        <translation>新增預測…</translation>
    </message>
    <message>
        <source>against</source>
        <translation>對比</translation>
    </message>
    <message>
        <source>More for the selected run</source>
        <translation>所選執行的更多操作</translation>
    </message>
    <message numerus="yes">
        <source> · %Ln run(s)</source>
        <translation>
            <numerusform> · %Ln 次執行</numerusform>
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
        <translation>任務、類別、劃分或群組不同的執行回答的是不同的問題，所以分開排名。請在頂部的列表中選擇。</translation>
    </message>
    <message>
        <source>Nothing to watch for.</source>
        <translation>沒有需要留意的地方。</translation>
    </message>
    <message>
        <source>Another model&apos;s predictions, by row</source>
        <translation>其他模型的逐列預測</translation>
    </message>
    <message>
        <source>Runs to rank</source>
        <translation>要排名的執行</translation>
    </message>
    <message>
        <source>Rows to rank on</source>
        <translation>用於排名的列</translation>
    </message>
    <message>
        <source>Score to rank by</source>
        <translation>用於排名的指標</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>by epoch</source>
        <translation>按輪</translation>
    </message>
    <message>
        <source>by step</source>
        <translation>按步</translation>
    </message>
    <message>
        <source>by time</source>
        <translation>按時間</translation>
    </message>
    <message>
        <source>against training time</source>
        <translation>對訓練時間</translation>
    </message>
    <message>
        <source>against depth</source>
        <translation>對深度</translation>
    </message>
    <message>
        <source>%1, on validation</source>
        <translation>%1（驗證集）</translation>
    </message>
    <message>
        <source>Seconds of training</source>
        <translation>訓練秒數</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>橫軸</translation>
    </message>
    <message>
        <source>Score against</source>
        <translation>得分對照</translation>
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
        <translation>混淆矩陣</translation>
    </message>
    <message>
        <source>%1 taken for %2</source>
        <translation>%1被判為%2</translation>
    </message>
    <message>
        <source>True class by row, prediction by column</source>
        <translation>列為真實類別，欄為預測</translation>
    </message>
    <message>
        <source>A right, B wrong</source>
        <translation>A 對，B 錯</translation>
    </message>
    <message>
        <source>B right, A wrong</source>
        <translation>B 對，A 錯</translation>
    </message>
    <message>
        <source>Both wrong</source>
        <translation>都錯</translation>
    </message>
    <message>
        <source>Both right</source>
        <translation>都對</translation>
    </message>
    <message>
        <source>Where they differ</source>
        <translation>分歧所在</translation>
    </message>
    <message>
        <source>Against the review that the user really wrote. Lower perplexity is better. “Right item” is how often a text is nearer to its own item&apos;s reviews than to any other&apos;s.</source>
        <translation>以使用者實際寫的評論為對照。困惑度越低越好。「物品正確」指一段文字與本物品的評論比與其他任何物品的評論都更接近的頻率。</translation>
    </message>
    <message>
        <source>Or type a review</source>
        <translation>或輸入一條評論</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一個</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一個</translation>
    </message>
    <message>
        <source>Disagreement %1 of %2 · row %3 · %4</source>
        <translation>分歧 %1 / %2 · 第 %3 列 · %4</translation>
    </message>
    <message>
        <source>Outside model</source>
        <translation>外部模型</translation>
    </message>
    <message>
        <source>Only its predictions were imported.</source>
        <translation>只匯入了它的預測。</translation>
    </message>
    <message>
        <source>%1 by</source>
        <translation>%1，按</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分組依據</translation>
    </message>
    <message>
        <source>Scores by group</source>
        <translation>各組得分</translation>
    </message>
    <message>
        <source>Drop a file of reviews here</source>
        <translation>把評論檔案拖到這裡</translation>
    </message>
    <message>
        <source>CSV, Excel, JSON or plain text, packed or not. Its columns are recognised for you, and you see them before anything is imported.</source>
        <translation>CSV、Excel、JSON 或純文字，壓縮與否均可。各欄會自動識別，匯入之前你可以先檢視。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>選擇檔案…</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>所有部分</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在計數…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 列</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 rows</source>
        <translation>%2 列中的 %1 列</translation>
    </message>
    <message>
        <source> · the search covers %1 of the rows until indexing ends</source>
        <translation> · 索引完成之前，搜尋只覆蓋 %1 的列</translation>
    </message>
    <message>
        <source>Part of the split</source>
        <translation>劃分的部分</translation>
    </message>
    <message>
        <source>%1, sampled</source>
        <translation>%1（抽樣）</translation>
    </message>
    <message>
        <source>%1, filtered</source>
        <translation>%1（篩選）</translation>
    </message>
    <message>
        <source>Save as a new dataset</source>
        <translation>另存為新資料集</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>I have the file…</source>
        <translation>我有這個檔案…</translation>
    </message>
    <message>
        <source>Pictures need ResNet-18</source>
        <translation>圖片需要 ResNet-18</translation>
    </message>
    <message>
        <source>Its weights, timm/resnet18.a1_in1k, are 47 MB. They are fetched from Hugging Face once, and nothing of yours is sent.</source>
        <translation>它的權重 timm/resnet18.a1_in1k 有 47 MB，只需從 Hugging Face 獲取一次，不會發送你的任何內容。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下載</translation>
    </message>
    <message>
        <source>Weights of ResNet-18</source>
        <translation>ResNet-18 的權重</translation>
    </message>
    <message>
        <source>Safetensors (*.safetensors)</source>
        <translation>Safetensors (*.safetensors)</translation>
    </message>
    <message>
        <source>Names and descriptions…</source>
        <translation>名稱和描述…</translation>
    </message>
    <message>
        <source>Item file</source>
        <translation>物品檔案</translation>
    </message>
    <message numerus="yes">
        <source>Added details of %Ln item(s).</source>
        <translation>
            <numerusform>已新增 %Ln 個物品的詳情。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures from a folder…</source>
        <translation>資料夾中的圖片…</translation>
    </message>
    <message>
        <source>Pictures from a zip…</source>
        <translation>zip 中的圖片…</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Zip 壓縮檔 (*.zip)</translation>
    </message>
    <message>
        <source>Your own vectors…</source>
        <translation>自備向量…</translation>
    </message>
    <message>
        <source>Import receipt</source>
        <translation>匯入回條</translation>
    </message>
    <message>
        <source>Add to the items</source>
        <translation>新增到物品</translation>
    </message>
    <message>
        <source>Find the themes of this view</source>
        <translation>查詢此檢視的主題</translation>
    </message>
    <message>
        <source>From the Data page</source>
        <translation>來自資料頁</translation>
    </message>
    <message>
        <source>Save a random sample…</source>
        <translation>儲存隨機樣本…</translation>
    </message>
    <message>
        <source>Save this view as a dataset…</source>
        <translation>把此檢視儲存為資料集…</translation>
    </message>
    <message>
        <source>Export this view…</source>
        <translation>匯出此檢視…</translation>
    </message>
    <message>
        <source>CSV for spreadsheets (*.csv)</source>
        <translation>供試算表使用的 CSV (*.csv)</translation>
    </message>
    <message>
        <source>JSON Lines, exact (*.jsonl)</source>
        <translation>JSON Lines，原樣 (*.jsonl)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重新命名…</translation>
    </message>
    <message>
        <source>Rename dataset</source>
        <translation>重新命名資料集</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>刪除…</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>刪除「%1」？</translation>
    </message>
    <message numerus="yes">
        <source>Its reviews and its %Ln run(s) will be gone for good. The file that it came from is not touched.</source>
        <translation>
            <numerusform>它的評論和 %Ln 次執行將永久消失。原始檔案不受影響。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>正在刪除</translation>
    </message>
    <message>
        <source>also kept: %1</source>
        <translation>同時保留：%1</translation>
    </message>
    <message>
        <source>rows read</source>
        <translation>列已讀取</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒絕</translation>
    </message>
    <message>
        <source>Save word vectors</source>
        <translation>儲存詞向量</translation>
    </message>
    <message>
        <source>Zip archive (*.zip)</source>
        <translation>Zip 壓縮檔 (*.zip)</translation>
    </message>
    <message>
        <source>Public datasets</source>
        <translation>公開資料集</translation>
    </message>
    <message>
        <source>Search words, or &quot;a phrase&quot;</source>
        <translation>搜尋詞語，或 &quot;短語&quot;</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>篩選</translation>
    </message>
    <message>
        <source>Remove the filter “%1”</source>
        <translation>移除篩選條件「%1」</translation>
    </message>
    <message>
        <source>Find a value, or type one exactly</source>
        <translation>查詢一個值，或準確輸入</translation>
    </message>
    <message>
        <source>A range of numbers instead…</source>
        <translation>改用數字範圍…</translation>
    </message>
    <message>
        <source>yyyy, yyyy-mm or yyyy-mm-dd</source>
        <translation>yyyy、yyyy-mm 或 yyyy-mm-dd</translation>
    </message>
    <message>
        <source>From</source>
        <translation>從</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Rating or label</source>
        <translation>評分或標籤</translation>
    </message>
    <message>
        <source>Length in characters</source>
        <translation>長度（字元）</translation>
    </message>
    <message>
        <source>Add item details from a second file…</source>
        <translation>從第二個檔案新增物品詳情…</translation>
    </message>
    <message>
        <source>Item details: %1</source>
        <translation>物品詳情：%1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Import reviews</source>
        <translation>匯入評論</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗號</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分號</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>製表符</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>豎線</translation>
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
        <translation>編碼</translation>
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
        <translation>最高評分</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>評論</translation>
    </message>
    <message>
        <source>Pick a row to read the whole review.</source>
        <translation>選擇一列以閱讀整條評論。</translation>
    </message>
    <message>
        <source>This row has no text.</source>
        <translation>這一列沒有文字。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>價格</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Do these words matter?</source>
        <translation>這些詞重要嗎？</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>最重要</translation>
    </message>
    <message>
        <source>Words removed</source>
        <translation>去掉的詞數</translation>
    </message>
    <message>
        <source>Faithfulness</source>
        <translation>忠實度</translation>
    </message>
    <message>
        <source>Agreement with people</source>
        <translation>與人的一致程度</translation>
    </message>
    <message>
        <source>Compare with words that people marked…</source>
        <translation>與人標出的詞比較…</translation>
    </message>
    <message>
        <source>Which method can be trusted?</source>
        <translation>哪種方法可信？</translation>
    </message>
    <message>
        <source>Comprehensiveness is how far the prediction&apos;s probability falls when a method&apos;s top words are removed; higher is better. Sufficiency is how far it falls when only they are kept; lower is better. Both are means over validation reviews.</source>
        <translation>全面性是去掉某方法認為最重要的詞之後，預測機率下降多少，越高越好。充分性是隻保留這些詞時下降多少，越低越好。兩者都是驗證評論上的平均值。</translation>
    </message>
    <message>
        <source>JSON Lines with text and marked</source>
        <translation>含有 text 和 marked 的 JSON Lines</translation>
    </message>
    <message>
        <source>As words are removed</source>
        <translation>隨著詞被去掉</translation>
    </message>
    <message>
        <source>No model to look into yet</source>
        <translation>還沒有可檢視的模型</translation>
    </message>
    <message>
        <source>Train one, and this page shows which words it goes by in any review.</source>
        <translation>訓練一個，本頁就會顯示它在任何評論中依據哪些詞。</translation>
    </message>
    <message>
        <source>Words highlighted</source>
        <translation>高亮的詞</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>前 %1 個</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>所有詞</translation>
    </message>
    <message>
        <source>More for this run</source>
        <translation>此執行的更多操作</translation>
    </message>
    <message>
        <source>Write a report with this review…</source>
        <translation>寫一份含此評論的報告…</translation>
    </message>
    <message>
        <source>Type a review</source>
        <translation>輸入評論</translation>
    </message>
    <message>
        <source>Check methods</source>
        <translation>檢驗方法</translation>
    </message>
    <message>
        <source>No second method</source>
        <translation>不用第二種方法</translation>
    </message>
    <message>
        <source>Second method</source>
        <translation>第二種方法</translation>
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
        <translation>關於</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>層級</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>商品</translation>
    </message>
    <message>
        <source>Right or wrong</source>
        <translation>不論對錯</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Confidently wrong</source>
        <translation>有把握卻錯了</translation>
    </message>
    <message>
        <source>Confident</source>
        <translation>有把握</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>沒把握</translation>
    </message>
    <message>
        <source>Confident means %1 or more, and unsure under %2. Confidently wrong reviews are often mislabelled.</source>
        <translation>有把握指 %1 或以上，沒把握指低於 %2。有把握卻錯了的評論往往是標錯了。</translation>
    </message>
    <message>
        <source>Held-out rows</source>
        <translation>留出的列</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有列</translation>
    </message>
    <message>
        <source>No review matches. Loosen the filters.</source>
        <translation>沒有符合條件的評論。請放寬篩選條件。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Copy this highlighted review</source>
        <translation>複製這條高亮的評論</translation>
    </message>
    <message>
        <source>Copy as rich text</source>
        <translation>複製為格式化文字</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>複製為圖片</translation>
    </message>
    <message>
        <source>Watch this review in later runs, and show it in reports</source>
        <translation>在以後的執行中關注這條評論，並在報告中顯示</translation>
    </message>
    <message>
        <source>Word by word</source>
        <translation>逐詞檢視</translation>
    </message>
    <message>
        <source>Edit the review</source>
        <translation>編輯評論</translation>
    </message>
    <message>
        <source>Type a review, and the highlights follow.</source>
        <translation>輸入評論，高亮會隨之更新。</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>全部撤銷</translation>
    </message>
    <message>
        <source>Pin this variant</source>
        <translation>固定此版本</translation>
    </message>
    <message>
        <source>Type here, or click a word above to strike it out.</source>
        <translation>在此輸入，或點選上方的詞把它劃掉。</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>假如…</translation>
    </message>
    <message>
        <source>Your own text</source>
        <translation>你自己的文字</translation>
    </message>
    <message>
        <source>No words yet</source>
        <translation>還沒有詞</translation>
    </message>
    <message>
        <source>was %1 (%2 points)</source>
        <translation>原為 %1（%2 個百分點）</translation>
    </message>
    <message>
        <source>Wrong: it is %1</source>
        <translation>錯了：應為%1</translation>
    </message>
    <message>
        <source>Its rating is in no class</source>
        <translation>其評分不屬於任何類別</translation>
    </message>
    <message>
        <source>%1 · agreement %2</source>
        <translation>%1 · 一致度 %2</translation>
    </message>
    <message>
        <source>The rank correlation of the two methods: 1 is the same order of words, 0 no relation.</source>
        <translation>兩種方法的秩相關：1 表示詞的順序相同，0 表示無關。</translation>
    </message>
    <message>
        <source>Edit this variant</source>
        <translation>編輯此版本</translation>
    </message>
    <message>
        <source>Remove this variant</source>
        <translation>移除此版本</translation>
    </message>
    <message>
        <source> (synthetic review)</source>
        <translation>（合成評論）</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已複製。</translation>
    </message>
    <message>
        <source>Gates and state</source>
        <translation>門與狀態</translation>
    </message>
    <message>
        <source>Answer so far</source>
        <translation>目前的答案</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>詞</translation>
    </message>
    <message>
        <source>The first layer, reading from left to right. Each thin row is one unit, and a darker gate is more open.</source>
        <translation>第一層，從左到右閱讀。每個細行是一個單元，門的顏色越深表示開得越大。</translation>
    </message>
    <message>
        <source>After “%1”: %2</source>
        <translation>讀到「%1」後：%2</translation>
    </message>
    <message>
        <source>A lesson starts with its title, after “# ”.</source>
        <translation>課程以標題開頭，寫在「# 」之後。</translation>
    </message>
    <message>
        <source>There is no action “%1”. There are: %2.</source>
        <translation>沒有動作「%1」。現有：%2。</translation>
    </message>
    <message>
        <source>“%1” needs the name of a run from an earlier train line.</source>
        <translation>「%1」需要前面某個 train 行中的執行名稱。</translation>
    </message>
    <message>
        <source>A step shows one thing. Start another with “## ”.</source>
        <translation>一個步驟只顯示一樣東西。請用「## 」開始新的步驟。</translation>
    </message>
    <message>
        <source>Write data sample, or data and a dataset&apos;s name in quotes.</source>
        <translation>請寫 data sample，或寫 data 加上帶引號的資料集名稱。</translation>
    </message>
    <message>
        <source>Write train, a name for the run, a model, and then any settings.</source>
        <translation>請依次寫 train、執行名稱、模型，然後是設定（可選）。</translation>
    </message>
    <message>
        <source>“%1” is over 1 MB, which no lesson is. Choose a Markdown file.</source>
        <translation>「%1」超過 1 MB，不會是課程。請選擇 Markdown 檔案。</translation>
    </message>
    <message>
        <source>Line %1 of the lesson: %2</source>
        <translation>課程的第 %1 行：%2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Replay: pick a dot, or use the arrow keys</source>
        <translation>回放：選一個圓點，或使用方向鍵</translation>
    </message>
    <message>
        <source>Recommended to %1</source>
        <translation>推薦給 %1</translation>
    </message>
    <message>
        <source>Generated by the model. Nobody wrote this.</source>
        <translation>由模型生成，並非真人所寫。</translation>
    </message>
    <message>
        <source>From real reviews</source>
        <translation>來自真實評論</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>顯示答案</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Open your own…</source>
        <translation>開啟自己的課程…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>開啟課程</translation>
    </message>
    <message>
        <source>Each trains real models on the sample, and works the pages for you.</source>
        <translation>每門課都在範例上訓練真實的模型，並替你操作各個頁面。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>後退</translation>
    </message>
    <message>
        <source>More for this lesson</source>
        <translation>此課程的更多操作</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>所有課程</translation>
    </message>
    <message>
        <source>Reset the lesson</source>
        <translation>重置課程</translation>
    </message>
    <message>
        <source>Prepare its runs now</source>
        <translation>現在準備它的執行</translation>
    </message>
    <message>
        <source>Forget its runs…</source>
        <translation>清除它的執行…</translation>
    </message>
    <message>
        <source>Delete this lesson&apos;s runs?</source>
        <translation>刪除此課程的執行？</translation>
    </message>
    <message>
        <source>They will train live again the next time.</source>
        <translation>下次會重新現場訓練。</translation>
    </message>
    <message>
        <source>Export as a web page…</source>
        <translation>匯出為網頁…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>網頁 (*.html)</translation>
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
        <translation>正在等待訓練完成…</translation>
    </message>
    <message>
        <source>A run of this step did not finish. Go back and forward to try again.</source>
        <translation>此步驟有一次執行沒有完成。請後退再前進以重試。</translation>
    </message>
    <message>
        <source>The lesson&apos;s runs are ready.</source>
        <translation>課程的執行已準備好。</translation>
    </message>
    <message>
        <source>This came next</source>
        <translation>實際的下一個</translation>
    </message>
    <message>
        <source>No training review of this item has the underlined words.</source>
        <translation>帶下劃線的詞沒有出現在這個物品的任何訓練評論中。</translation>
    </message>
    <message>
        <source>user and item</source>
        <translation>使用者和物品</translation>
    </message>
    <message>
        <source>user alone</source>
        <translation>僅使用者</translation>
    </message>
    <message>
        <source>item alone</source>
        <translation>僅物品</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>溫度</translation>
    </message>
    <message>
        <source>Higher gives more varied text, and more nonsense.</source>
        <translation>越高文字越多樣，胡話也越多。</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>換一個</translation>
    </message>
    <message>
        <source>Predicted for %1.</source>
        <translation>為 %1 預測。</translation>
    </message>
    <message>
        <source>What this user wrote</source>
        <translation>這位使用者寫的評論</translation>
    </message>
    <message>
        <source>The model was trained on this review.</source>
        <translation>模型用這條評論訓練過。</translation>
    </message>
    <message>
        <source>The model has never seen this review.</source>
        <translation>模型從未見過這條評論。</translation>
    </message>
    <message>
        <source>Sentences that go with this rating, and with what this user writes about.</source>
        <translation>與這個評分相符、也與這位使用者常寫的內容相關的句子。</translation>
    </message>
    <message>
        <source>From the mean rating of %1</source>
        <translation>從平均評分 %1 算起</translation>
    </message>
    <message>
        <source>The match, topic by topic</source>
        <translation>各話題的匹配</translation>
    </message>
    <message>
        <source>Each is named by the words that it attends to most. Pick one to see where it rests.</source>
        <translation>每個話題以它最關注的詞命名。選擇一個，看看它落在哪裡。</translation>
    </message>
    <message>
        <source>In this user&apos;s reviews</source>
        <translation>在這位使用者的評論中</translation>
    </message>
    <message>
        <source>In this item&apos;s reviews</source>
        <translation>在這個物品的評論中</translation>
    </message>
    <message>
        <source>Scores only order the items. They are not ratings.</source>
        <translation>得分只用於給物品排序，不是評分。</translation>
    </message>
    <message>
        <source>What the score is made of</source>
        <translation>得分的構成</translation>
    </message>
    <message>
        <source>The history shows how much each past item counts.</source>
        <translation>歷史中顯示了每個過往物品所佔的分量。</translation>
    </message>
    <message>
        <source>Phrases that fired its filters</source>
        <translation>啟用卷積核的短語</translation>
    </message>
    <message>
        <source>From this item&apos;s reviews, with what each adds to the score.</source>
        <translation>來自這個物品的評論，並附各自對得分的貢獻。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Written from</source>
        <translation>生成依據</translation>
    </message>
    <message>
        <source>Set one up</source>
        <translation>設定一個</translation>
    </message>
    <message>
        <source>No recommender yet</source>
        <translation>還沒有推薦模型</translation>
    </message>
    <message>
        <source>Train a model that predicts ratings or the next item. This page then shows what it offers each user, and why.</source>
        <translation>訓練一個預測評分或下一個物品的模型，本頁就會顯示它向每位使用者推薦什麼，以及為什麼。</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>換一個人</translation>
    </message>
    <message>
        <source>Remove the selected item</source>
        <translation>移除所選物品</translation>
    </message>
    <message>
        <source>Start from an empty history</source>
        <translation>從空白歷史開始</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推薦</translation>
    </message>
    <message>
        <source>No item has that name. Pick one from the list that opens as you type.</source>
        <translation>沒有這個名稱的物品。請從輸入時彈出的列表中選擇。</translation>
    </message>
    <message>
        <source>What really came next, “%1”, is number %2 of %3.</source>
        <translation>實際的下一個是「%1」，在 %3 個中排第 %2。</translation>
    </message>
    <message numerus="yes">
        <source>History: %Ln item(s), newest first</source>
        <translation>
            <numerusform>歷史：%Ln 個物品，從新到舊</numerusform>
        </translation>
    </message>
    <message>
        <source>User or session</source>
        <translation>使用者或工作階段</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>新增物品</translation>
    </message>
    <message>
        <source>Ask about an item</source>
        <translation>詢問某個物品</translation>
    </message>
    <message>
        <source>Stop all training</source>
        <translation>停止所有訓練</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>正在訓練 %1</translation>
    </message>
    <message numerus="yes">
        <source>, %Ln queued</source>
        <translation>
            <numerusform>，%Ln 個排隊中</numerusform>
        </translation>
    </message>
    <message>
        <source>ReviewLens projects (*.rlens)</source>
        <translation>ReviewLens 專案 (*.rlens)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近開啟(&amp;R)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Recommend</source>
        <translation>推薦</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>專案</translation>
    </message>
    <message>
        <source>A program wrote these reviews. No restaurant or diner in them exists.</source>
        <translation>這些評論由程式寫成，其中的餐廳和食客都不存在。</translation>
    </message>
    <message>
        <source>Import reviews…</source>
        <translation>匯入評論…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉提示</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>新建專案(&amp;N)…</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建專案</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>開啟專案(&amp;O)…</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>開啟專案</translation>
    </message>
    <message>
        <source>Open the sa&amp;mple</source>
        <translation>開啟範例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save a copy…</source>
        <translation>儲存副本(&amp;S)…</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>儲存副本</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>&amp;Import reviews…</source>
        <translation>匯入評論(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Download…</source>
        <translation>下載(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>系統配色(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>淺色(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>深色(&amp;K)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>語言(&amp;A)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>The language changes the next time that ReviewLens starts.</source>
        <translation>語言將在 ReviewLens 下次啟動時更改。</translation>
    </message>
    <message>
        <source>Page Down goes on through a lesson. Esc leaves presentation mode.</source>
        <translation>按 Page Down 繼續課程，按 Esc 退出演示模式。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>幫助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手冊(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About ReviewLens</source>
        <translation>關於 ReviewLens(&amp;A)</translation>
    </message>
    <message>
        <source>A workbench for neural models of reviews. It is free software under the GNU GPL, version 3 or later, and comes with no warranty.</source>
        <translation>評論神經模型的工作臺。本程式是自由軟體，依據 GNU GPL 第 3 版或更高版本發布，不提供任何擔保。中文介面由模型翻譯。</translation>
    </message>
    <message>
        <source>Built on Qt, LibTorch, QCustomPlot, SQLite, Highway, ICU, LIBLINEAR, LIBSVM and Bootstrap Icons.</source>
        <translation>基於 Qt、LibTorch、QCustomPlot、SQLite、Highway、ICU、LIBLINEAR、LIBSVM 和 Bootstrap Icons 構建。</translation>
    </message>
    <message>
        <source>Stop training and quit</source>
        <translation>停止訓練並退出</translation>
    </message>
    <message>
        <source>A run is still training</source>
        <translation>仍有執行在訓練</translation>
    </message>
    <message>
        <source>It can carry on without the window, and a stopped run can be resumed later.</source>
        <translation>關閉視窗後它可以繼續訓練，停止的執行以後也可以繼續。</translation>
    </message>
    <message>
        <source>Leave it running and quit</source>
        <translation>保持執行並退出</translation>
    </message>
    <message>
        <source>Synthetic data</source>
        <translation>合成數據</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手冊</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>Clone into the form</source>
        <translation>複製到表單</translation>
    </message>
    <message>
        <source>Rename run</source>
        <translation>重新命名執行</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>新增備註…</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Shown with the run and in its report.</source>
        <translation>隨執行顯示，也會寫入報告。</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>寫報告…</translation>
    </message>
    <message>
        <source>Export for Python…</source>
        <translation>匯出供 Python 使用…</translation>
    </message>
    <message>
        <source>Name a new folder</source>
        <translation>為新資料夾命名</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>執行 %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln run(s)?</source>
        <translation>
            <numerusform>刪除 %Ln 次執行？</numerusform>
        </translation>
    </message>
    <message>
        <source>The model, curves and scores of “%1” will be gone for good.</source>
        <translation>「%1」的模型、曲線和得分將永久消失。</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>寫報告</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>Training reviews</source>
        <translation>訓練評論</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成員</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>推薦</translation>
    </message>
    <message>
        <source>The taste cluster of %1</source>
        <translation>%1 的口味群組</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln 位成員</numerusform>
        </translation>
    </message>
    <message>
        <source>Items that they have not reviewed</source>
        <translation>其尚未評論的物品</translation>
    </message>
    <message>
        <source>The Compare page has a board for this cluster, where shared models are scored on the same rows.</source>
        <translation>比較頁有此群組的排行榜，共享模型也在同樣的列上打分。</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>執行 %1：%2</translation>
    </message>
    <message>
        <source> (best so far)</source>
        <translation>（目前最佳）</translation>
    </message>
    <message>
        <source> (from other data)</source>
        <translation>（來自其他資料）</translation>
    </message>
    <message>
        <source>The project can no longer be read (%1). Open it again.</source>
        <translation>專案已無法讀取（%1）。請重新開啟。</translation>
    </message>
    <message>
        <source>Its commonest keywords</source>
        <translation>它最常見的關鍵詞</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>關鍵詞</translation>
    </message>
    <message>
        <source>Add a theme</source>
        <translation>新增主題</translation>
    </message>
    <message>
        <source>Edit the theme</source>
        <translation>編輯主題</translation>
    </message>
    <message>
        <source>Words or phrases, with commas between them. Plurals are found too.</source>
        <translation>詞或短語，以逗號分隔。英文的複數形式也能找到。</translation>
    </message>
    <message>
        <source>Rename, or change keywords…</source>
        <translation>重新命名或更改關鍵詞…</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>合併到</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>The project that has the run</source>
        <translation>執行所在的專案</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在複製</translation>
    </message>
    <message>
        <source>Copy a run</source>
        <translation>複製執行</translation>
    </message>
    <message>
        <source>Only its model is copied, and none of its reviews.</source>
        <translation>只複製它的模型，不復制任何評論。</translation>
    </message>
    <message>
        <source>That project has no finished run that classifies reviews.</source>
        <translation>該專案沒有已完成的評論分類執行。</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>對比 %1</translation>
    </message>
    <message>
        <source>Open the reviews</source>
        <translation>開啟這些評論</translation>
    </message>
    <message>
        <source>Rename, merge or hide this theme</source>
        <translation>重新命名、合併或隱藏此主題</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>引文</translation>
    </message>
    <message>
        <source>%1 of %2 reviews, %3</source>
        <translation>%2 條評論中的 %1 條，%3</translation>
    </message>
    <message numerus="yes">
        <source>Show all %Ln sentence(s)</source>
        <translation>
            <numerusform>顯示全部 %Ln 個句子</numerusform>
        </translation>
    </message>
    <message>
        <source>All sentences, the clearest first</source>
        <translation>所有句子，最明確的在前</translation>
    </message>
    <message numerus="yes">
        <source>Show more (%Ln left)</source>
        <translation>
            <numerusform>顯示更多（還有 %Ln 個）</numerusform>
        </translation>
    </message>
    <message>
        <source>Quote this in the report</source>
        <translation>在報告中引用這句</translation>
    </message>
    <message>
        <source>Share of reviews over time</source>
        <translation>評論佔比隨時間的變化</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趨勢</translation>
    </message>
    <message>
        <source>Copy a run from another project…</source>
        <translation>從另一個專案複製執行…</translation>
    </message>
    <message>
        <source>Themes need a model that tells praise from complaint</source>
        <translation>主題需要一個能區分稱讚和抱怨的模型</translation>
    </message>
    <message>
        <source>Train one on reviews with ratings. It then works on any dataset, even one without.</source>
        <translation>用帶評分的評論訓練一個。之後它可用於任何資料集，沒有評分的也行。</translation>
    </message>
    <message>
        <source>The other slice</source>
        <translation>另一切片</translation>
    </message>
    <message>
        <source>on its own</source>
        <translation>單獨檢視</translation>
    </message>
    <message>
        <source>against the rest</source>
        <translation>對比其餘評論</translation>
    </message>
    <message>
        <source>against another slice</source>
        <translation>對比另一切片</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>報告…</translation>
    </message>
    <message>
        <source>Write the findings</source>
        <translation>寫出發現</translation>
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
        <translation>抱怨或稱讚</translation>
    </message>
    <message>
        <source>A filter makes it quicker.</source>
        <translation>加上篩選條件會更快。</translation>
    </message>
    <message>
        <source>Export the rows, with predictions and themes…</source>
        <translation>匯出各列及其預測和主題…</translation>
    </message>
    <message>
        <source>Show a hidden theme</source>
        <translation>顯示隱藏的主題</translation>
    </message>
    <message>
        <source>Undo all changes to the themes…</source>
        <translation>撤銷對主題的所有更改…</translation>
    </message>
    <message>
        <source>Undo all changes to the themes?</source>
        <translation>撤銷對主題的所有更改？</translation>
    </message>
    <message>
        <source>Your names, merges, added themes and chosen quotes will be gone for good.</source>
        <translation>你的命名、合併、新增的主題和選定的引文將永久消失。</translation>
    </message>
    <message>
        <source>Remove this copied run</source>
        <translation>移除這次複製來的執行</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1，對比%2</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>對比對象</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>慢動作</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>單步</translation>
    </message>
    <message>
        <source>Replay position</source>
        <translation>回放位置</translation>
    </message>
    <message>
        <source>Drag here, or along a curve, to replay how the model learned</source>
        <translation>在這裡或沿曲線拖動，回放模型的學習過程</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>How it reads</source>
        <translation>它如何閱讀</translation>
    </message>
    <message>
        <source>What it answers</source>
        <translation>它的回答</translation>
    </message>
    <message>
        <source>A few examples appear here, and change as the model learns.</source>
        <translation>這裡會出現幾個例子，並隨模型的學習而變化。</translation>
    </message>
    <message>
        <source>This model has no quick way to show what it reads.</source>
        <translation>此模型沒有快速顯示閱讀內容的方法。</translation>
    </message>
    <message>
        <source>Which reviews are held out. Runs are compared only on one split.</source>
        <translation>留出哪些評論。只有同一劃分上的執行才會比較。</translation>
    </message>
    <message>
        <source>Trains each configuration this many times, to tell real differences from luck.</source>
        <translation>把每種配置訓練這麼多次，以區分真實差異和運氣。</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>起始種子</translation>
    </message>
    <message>
        <source>The same seed gives the same run.</source>
        <translation>種子相同，執行結果就相同。</translation>
    </message>
    <message>
        <source>Give a list, such as 1,2,3, to try each value.</source>
        <translation>給出列表（如 1,2,3）可逐一嘗試每個值。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多設定</translation>
    </message>
    <message>
        <source>Queue “%1”</source>
        <translation>把「%1」加入佇列</translation>
    </message>
    <message>
        <source>try each</source>
        <translation>逐一嘗試</translation>
    </message>
    <message numerus="yes">
        <source>Train %Ln run(s)</source>
        <translation>
            <numerusform>訓練 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任務</translation>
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
        <translation>繼續</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>run %1, seed %2</source>
        <translation>執行 %1，種子 %2</translation>
    </message>
    <message>
        <source>Words a second</source>
        <translation>每秒詞數</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>每秒列數</translation>
    </message>
    <message>
        <source>Test %1 (trivial %2)</source>
        <translation>測試%1（基線 %2）</translation>
    </message>
    <message>
        <source>for %1 epochs</source>
        <translation>共 %1 輪</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>已用時</translation>
    </message>
    <message>
        <source>Left, unless it improves</source>
        <translation>剩餘（若無改進）</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>剩餘</translation>
    </message>
    <message>
        <source>Continue all</source>
        <translation>全部繼續</translation>
    </message>
    <message>
        <source>Train the queued, stopped and interrupted runs</source>
        <translation>訓練排隊中、已停止和已中斷的執行</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Run %1 · seed %2 · %3</source>
        <translation>執行 %1 · 種子 %2 · %3</translation>
    </message>
    <message>
        <source>Train next</source>
        <translation>下一個訓練</translation>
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
        <translation>還沒有可供訓練的資料</translation>
    </message>
    <message>
        <source>Import reviews with ratings or labels first.</source>
        <translation>請先匯入帶評分或標籤的評論。</translation>
    </message>
    <message>
        <source>Press Train</source>
        <translation>按「訓練」</translation>
    </message>
    <message>
        <source>The model learns in the background. Its loss and accuracy draw here as it goes, and a few reviews show which words it has come to attend to.</source>
        <translation>模型在後臺學習。損失和準確率會實時畫在這裡，幾條評論則顯示它學會了關注哪些詞。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Scroll to zoom, Shift-drag to pan, double-click to see all.</source>
        <translation>滾動縮放，按住 Shift 拖動平移，雙擊檢視全部。</translation>
    </message>
    <message>
        <source>Save this chart or its data</source>
        <translation>儲存此圖表或其資料</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>儲存圖表</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 圖片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 圖形 (*.svg)</translation>
    </message>
    <message>
        <source>All data as CSV (*.csv)</source>
        <translation>全部資料，CSV (*.csv)</translation>
    </message>
    <message>
        <source>The chart was not saved</source>
        <translation>圖表未儲存</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>已劃掉</translation>
    </message>
    <message>
        <source>past the words that the model reads</source>
        <translation>超出了模型閱讀的詞數</translation>
    </message>
    <message>
        <source>The model does not know this word.</source>
        <translation>模型不認識這個詞。</translation>
    </message>
    <message>
        <source>less</source>
        <translation>較少</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未閱讀</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Open this review</source>
        <translation>開啟這條評論</translation>
    </message>
    <message>
        <source>They agree · row %1 · %2</source>
        <translation>意見一致 · 第 %1 列 · %2</translation>
    </message>
    <message>
        <source>Write a project as one file, even while it trains</source>
        <translation>把專案寫成單個檔案，訓練期間也可以</translation>
    </message>
    <message>
        <source>The new file</source>
        <translation>新檔案</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln run(s).</source>
        <translation>
            <numerusform>已合併 %Ln 個執行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Submitted %Ln job(s).</source>
        <translation>
            <numerusform>已提交 %Ln 個作業。</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder that sweep --slurm wrote</source>
        <translation>sweep --slurm 寫出的資料夾</translation>
    </message>
    <message>
        <source>Show a sweep&apos;s jobs on Slurm, and submit, cancel or merge them</source>
        <translation>顯示一批實驗在 Slurm 上的作業，並提交、取消或合併它們</translation>
    </message>
    <message>
        <source>Submit the jobs that are neither finished nor queued</source>
        <translation>提交尚未完成且未在排隊的作業</translation>
    </message>
    <message>
        <source>Stop the jobs at a checkpoint</source>
        <translation>讓作業在檢查點停止</translation>
    </message>
    <message>
        <source>Add the finished runs to the project, once each</source>
        <translation>把已完成的執行加入專案，每個只加一次</translation>
    </message>
    <message>
        <source>Train one job of a sweep, as its sbatch script does</source>
        <translation>像 sbatch 指令碼那樣訓練一批實驗中的一個作業</translation>
    </message>
    <message>
        <source>The job&apos;s number</source>
        <translation>作業編號</translation>
    </message>
    <message>
        <source>--threads can be %1 at most.</source>
        <translation>--threads 最大為 %1。</translation>
    </message>
    <message>
        <source>--sbatch and --no-submit go with --slurm.</source>
        <translation>--sbatch 和 --no-submit 須與 --slurm 一起使用。</translation>
    </message>
    <message>
        <source>How many threads each run has</source>
        <translation>每個執行使用的執行緒數</translation>
    </message>
    <message>
        <source>Write the runs as jobs into this new folder, and submit them to Slurm</source>
        <translation>把執行寫成作業放入這個新資料夾，並提交給 Slurm</translation>
    </message>
    <message>
        <source>An option for sbatch, such as time=2:00:00</source>
        <translation>sbatch 的選項，例如 time=2:00:00</translation>
    </message>
    <message>
        <source>Only write the jobs</source>
        <translation>只寫出作業</translation>
    </message>
    <message>
        <source>Train just this run, if it is queued</source>
        <translation>只訓練這個執行（如果它在排隊）</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>Merged as run %1</source>
        <translation>已合併為執行 %1</translation>
    </message>
    <message>
        <source>Cannot copy “%1” to “%2”: %3.</source>
        <translation>無法把「%1」複製到「%2」：%3。</translation>
    </message>
    <message>
        <source>“%1” holds no sweep for Slurm. Give the folder that one was written to.</source>
        <translation>「%1」中沒有 Slurm 作業。請指定寫入作業的那個資料夾。</translation>
    </message>
    <message>
        <source>Cannot make the folder “%1”. Choose another place.</source>
        <translation>無法建立資料夾「%1」。請另選位置。</translation>
    </message>
    <message>
        <source>The sweep has jobs 1 to %1.</source>
        <translation>這批實驗的作業編號為 1 到 %1。</translation>
    </message>
    <message>
        <source>The sweep in “%1” was sent from another project, or its dataset has been deleted.</source>
        <translation>「%1」中的實驗來自另一個專案，或其資料集已被刪除。</translation>
    </message>
    <message>
        <source>Merging runs</source>
        <translation>正在合併執行</translation>
    </message>
    <message numerus="yes">
        <source>Training %Ln run(s)</source>
        <translation>
            <numerusform>正在訓練 %Ln 個執行</numerusform>
        </translation>
    </message>
    <message>
        <source>Slurm is not installed here. Copy “%1” to the cluster, and run “sbatch %2” in it.</source>
        <translation>本機未安裝 Slurm。請把「%1」複製到叢集，並在其中執行「sbatch %2」。</translation>
    </message>
    <message>
        <source>Slurm&apos;s %1 failed: %2</source>
        <translation>Slurm 的 %1 失敗：%2</translation>
    </message>
    <message>
        <source>“%1” is no option for sbatch. Give long ones, such as time=2:00:00.</source>
        <translation>「%1」不是 sbatch 的選項。請使用長選項，例如 time=2:00:00。</translation>
    </message>
    <message>
        <source>cpu: the fast kernels. cuda: a GPU, with a CUDA build of LibTorch. reference: LibTorch&apos;s own layers on the processor, to check the kernels against.</source>
        <translation>cpu：快速核心。cuda：GPU，需要 CUDA 版的 LibTorch。reference：在處理器上使用 LibTorch 自帶的層，用來核對核心。</translation>
    </message>
    <message>
        <source>Reads the words, once for the user&apos;s side and once for the product&apos;s.</source>
        <translation>讀取詞語，使用者一側和商品一側各讀一遍。</translation>
    </message>
    <message>
        <source>Joined levels</source>
        <translation>層級連通</translation>
    </message>
    <message>
        <source>Read words across the ends of sentences, and let each sentence&apos;s vector bypass the sentence layer. The paper does not.</source>
        <translation>跨句讀取詞語，並讓每個句子的向量繞過句子層。原論文沒有這樣做。</translation>
    </message>
    <message>
        <source>device=cuda needs an NVIDIA GPU and a CUDA build of LibTorch, and no GPU was found. Set device to cpu.</source>
        <translation>device=cuda 需要 NVIDIA GPU 和 CUDA 版的 LibTorch，但未找到 GPU。請把 device 設為 cpu。</translation>
    </message>
    <message>
        <source>“%1” was moved or deleted while it was open. If it was moved, open it at its new place.</source>
        <translation>「%1」在開啟期間被移動或刪除。如果是被移動，請在新位置開啟它。</translation>
    </message>
    <message>
        <source>The disk that holds “%1” is full. What was saved is kept; make room, and try again.</source>
        <translation>「%1」所在的磁碟已滿。已儲存的內容仍在；請騰出空間後重試。</translation>
    </message>
    <message>
        <source>The disk that holds “%1” is full or failing. What was saved is kept; make room, or move the project.</source>
        <translation>「%1」所在的磁碟已滿或出現故障。已儲存的內容仍在；請騰出空間，或移動專案。</translation>
    </message>
    <message>
        <source>“%1” or its folder is read-only, and nothing was changed. Copy the project to a folder that you can write.</source>
        <translation>「%1」或其資料夾是隻讀的，未作任何更改。請把專案複製到可寫的資料夾。</translation>
    </message>
    <message>
        <source>Cannot open “%1”. Check that its folder exists and can be written.</source>
        <translation>無法開啟「%1」。請檢查其資料夾是否存在且可寫。</translation>
    </message>
    <message>
        <source>Another program has been writing to “%1” for minutes. Try again when it is done.</source>
        <translation>另一個程式已持續寫入「%1」數分鐘。請等它結束後重試。</translation>
    </message>
    <message>
        <source>The run or dataset has been deleted from “%1” in the meantime.</source>
        <translation>該執行或資料集在此期間已從「%1」中刪除。</translation>
    </message>
    <message>
        <source>A project holds no model of more than 1 GB. Lower vocabulary, embedding or hidden.</source>
        <translation>專案無法儲存超過 1 GB 的模型。請調低 vocabulary、embedding 或 hidden。</translation>
    </message>
    <message>
        <source>“%1” is damaged (%2). Use a copy of the project.</source>
        <translation>「%1」已損壞（%2）。請使用專案的副本。</translation>
    </message>
    <message>
        <source>Slurm &amp;jobs…</source>
        <translation>Slurm 作業(&amp;J)…</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>訓練位置</translation>
    </message>
    <message>
        <source>This computer, or a cluster as a Slurm job array.</source>
        <translation>在本機訓練，或作為 Slurm 作業陣列交給叢集。</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>本機</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>Merge finished runs</source>
        <translation>合併已完成的執行</translation>
    </message>
    <message>
        <source>Submit the unfinished</source>
        <translation>提交未完成的作業</translation>
    </message>
    <message>
        <source>Stop all jobs</source>
        <translation>停止所有作業</translation>
    </message>
    <message>
        <source>The jobs stop at a checkpoint, and go on from it if you submit them again.</source>
        <translation>作業會在檢查點停止；再次提交時從那裡繼續。</translation>
    </message>
    <message>
        <source>Writing jobs</source>
        <translation>正在寫出作業</translation>
    </message>
    <message>
        <source>Options for sbatch</source>
        <translation>sbatch 選項</translation>
    </message>
    <message numerus="yes">
        <source>Train %Ln run(s) on Slurm</source>
        <translation>
            <numerusform>在 Slurm 上訓練 %Ln 個執行</numerusform>
        </translation>
    </message>
    <message>
        <source>The jobs and a copy of this dataset go into a new folder, which the nodes must be able to reach. File ▸ Slurm jobs shows them again later.</source>
        <translation>作業和此資料集的副本會放入一個新資料夾，各節點必須能訪問它。之後可用「檔案 ▸ Slurm 作業」再次檢視。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>選擇資料夾…</translation>
    </message>
    <message>
        <source>The folder of a sweep</source>
        <translation>一批實驗的資料夾</translation>
    </message>
    <message>
        <source>Slurm jobs</source>
        <translation>Slurm 作業</translation>
    </message>
    <message>
        <source>bf16 multiplies faster and less exactly. A processor without it uses fp32.</source>
        <translation>bf16 的乘法更快，但精度較低。不支援它的處理器使用 fp32。</translation>
    </message>
</context>
</TS>
