#include "text/stop_words.h"

#include "text/tokeniser.h"
#include "text/word_list.h"

namespace rl {

namespace {

constexpr std::string_view kFunctionWords =
    "the an this that these those some any each every all both either neither no none other others another such "
    "same own few many much more most less least several enough lot lots bit one two three "
    "me my mine myself we us our ours ourselves you your yours yourself he him his she her hers it its itself they "
    "them their theirs themselves who whom whose which what whatever someone anyone everyone nobody something "
    "anything everything nothing thing things 's 'm 'd 're 've 'll "
    "am is are was were be been being do does did done doing have has had having will would shall should can could "
    "cannot may might must get gets got getting gotten go goes going went gone come comes came coming make makes "
    "made say says said seem seems seemed feel feels felt think thought know knew want wanted give gave given put "
    "let see saw look looked looks like "
    "of in on at by for with without about against between into onto through during before after above below to from "
    "up down out off over under around along across behind beside near than as per via upon within until till since "
    "and but or nor so yet if unless because while although though whether when where why how then also however "
    "not never ever always often sometimes usually again once twice here there now today just only even still "
    "already very too quite rather really pretty honestly actually definitely probably maybe perhaps almost "
    "especially extremely absolutely totally simply somewhat kind sort way well else etc oh yes ok okay overall "
    "的 地 得 了 着 过 是 在 有 没 没有 不 不是 不会 不能 也 都 就 还 又 再 才 很 太 挺 真 真的 真是 非常 特别 比较 "
    "有点 有些 一点 一些 一个 一下 一次 一样 一直 个 次 些 点 我 我们 你 你们 他 她 它 他们 自己 这 那 这个 那个 这么 "
    "那么 这样 这次 这家 什么 怎么 为什么 哪 和 与 跟 或 但 但是 可是 不过 而且 而 因为 所以 如果 虽然 就是 还是 还有 "
    "然后 结果 竟然 居然 已经 可以 能 会 要 想 说 给 把 被 让 对 从 到 为 以 上 下 里 中 来 去 啊 吧 呢 吗 呀 哦 嘛 啦 "
    "一 二 两 多 只 最 更 实在 感觉 觉得 知道 以后 今天 每次 的是 都是 也是 的话 都没 也不 都不 了一 我的 只有 根本";

} // namespace

bool isContentWord(std::string_view word) {
    static const WordList functionWords(kFunctionWords);
    return word.size() > 1 && (word[0] < '0' || word[0] > '9') && isWordLike(word) && !functionWords.has(word);
}

} // namespace rl
