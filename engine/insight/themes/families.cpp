#include "insight/themes/families.h"

namespace rl {

namespace {

Family family(const QString& nouns, const QString& pointers) {
    return {nouns.split(','), pointers.split(',')};
}

} // namespace

const std::vector<Family>& families() {
    static const std::vector<Family> all{
        family("wait,line,queue,minutes,hour,delay,速度,小时,分钟",
               "waited,waiting,min,slow,slowest,forever,took so long,took too long,took a "
               "while,慢,等了,等待,迟到,超时,准时,"
               "很快,太久,才送,才到"),
        family(
            "price,money,cost,value,dollars,charge,价格,性价比",
            "$,overpriced,over priced,over-priced,pricey,pricy,expensive,priced,charged,overcharged,bucks,affordable,"
            "rip off,ripoff,the bill was,贵,便宜,实惠,不值,涨价"),
        family(
            "service,server,waiter,waitress,staff,hostess,host,manager,bartender,employee,cashier,attitude,服务,态度,"
            "客服,服务员,电话",
            "wait staff,waitstaff,rude,rudely,unprofessional,unfriendly,inattentive,attentive,服務,態度"),
        family("atmosphere,noise,music,decor,ambiance,ambience,环境",
               "loud,noisy,cramped,crowded,stuffy,dining room,吵"),
        family("portion,分量,份量", "serving size,量少,量太,量小,量大,量足,量很,吃不饱"),
        family("cleanliness,bathroom,restroom,hygiene,卫生",
               "dirty,filthy,unsanitary,cockroach,roach,脏,头发,不干净,虫子"),
        family("delivery,shipping,courier,送餐,送餐员,配送,快递,物流", "shipped,送错,少送,没送,漏送"),
        family("packaging,包装", "packaged,洒了,撒了,漏了")};
    return all;
}

const QStringList& idioms() {
    static const QStringList all{"happy hour",   "bottom line",   "not wait",   "lunch hour",  "rush hour",
                                 "in charge",    "slow cooked",   "slow cooks", "slow smoked", "and slow",
                                 "fast food",    "slow roasted",  "slow night", "line of",     "last minute",
                                 "out loud",     "dirty martini", "dirty rice", "live music",  "wait for it",
                                 "waiting area", "food network"};
    return all;
}

} // namespace rl
