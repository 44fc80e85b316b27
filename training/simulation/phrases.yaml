# Model-written. What people say about any form; a bar separates the ways to say one thing.
# {value}, {old} and {other} are values, {slot} and {source} are what slots are called, and {clause} is a whole clause.
# {name}, {city}, {company}, {weekday}, {clock}, {few}, {many} and {code} are invented, and fill no slot.
# Any other gap is another phrase, and [this/that] is one of the two.

# The assistant.
welcome: >-
  Hello, how can I help? | Hi there! What can I do for you today? | Good morning, {name} speaking. | Thanks for calling
  {company}. How can I help? | Welcome! Tell me what you need. | {company}, hello. | Hi, you're through to {name} in
  {city}. | Hello! We're here until {clock} today. What do you need? | Sorry for the {few} minute wait. How can I help?
  | How may I help you? | Hi, I'm {name}, your virtual assistant. | Go ahead. | [Hello/Hi/Good afternoon/Good evening],
  [this is {name} at {company}/you've reached {company}/{name} here]. [How can I help/What can I do for you/What's it
  about]? | Welcome to {company}! [What brings you here today/How can I assist you]?
invite: >-
  Anything else? | Is there anything else I should know? | What else? | Go on. | OK. | Anything to add or change? | Tell
  me more. | Right. | Noted. | Is there anything else I can help with? | What else can you tell me? | Mm-hm. | I'm
  listening. | Any other details?
acknowledge: >-
  Got it. | OK. | Thanks. | Great. | Sure. | Perfect, thank you. | Noted. | Right. | Lovely. | No problem. | Okay,
  thanks. | Alright. | Of course. | Understood. | Thanks for that. | Sounds good. | Certainly. | Brilliant. | Done. |
  Good. | [Thank you/Thanks/Great/Excellent/Wonderful/OK], [I've got that/that's noted/I've made a note/that's
  saved/that helps]. | [Happy to help/I can help with that/We can do that/Let me sort that out]. | [Bear with me/One
  moment/Nearly there/Just a couple more things].
echo: >-
  {value}, got it. | OK, {value}. | {value} it is. | I've put {value} for the {slot}. | {slot}: {value}. | Thanks, I
  have {value}. | Great, {value}. | So that's {value}. | {value}, noted. | I've set the {slot} to {value}. | Right,
  {value} for the {slot}. | {value}, no problem.
chatter: >-
  We're open until {clock} on {weekday}s. | There are just {few} more questions. | Your reference is {code}. | We've had
  {many} requests this week. | My colleague {name} will pick this up. | It normally takes {few} working days to process.
  | Our {city} office handles these. | This takes about {few} minutes. | There's a {many} dollar admin fee, just so you
  know. | We've been doing this for {many} years. | Lines close at {clock}. | That's step {few} done. | The system was
  down on {weekday}, so bear with me. | You're number {few} in the queue. | You can reach us on extension {many}.
ask: >-
  And the {slot}? | What about the {slot}? | Could you give me the {slot}? | What should I put for the {slot}? | {slot}?
  | Next I need the {slot}. | Please tell me the {slot}. | Can I take the {slot}, please? | I still need the {slot}. |
  [Could/Can/May] I [have/get/take/ask] the {slot}? | [What's/What is/And what's] the {slot}? | [Do you have/Do you
  know/Have you got] the {slot}? | [I'll also need/All that's missing is/Lastly,] the {slot}.
respond: >-
  I'd have to check that. | It depends, I'm afraid. | It makes no difference to the price. | About {many} dollars,
  usually. | Good question. I'll find out. | It's all on our website. | Usually {few} days. | {name} can tell you on
  {weekday}. | Not that I know of. | It varies. | Roughly {many} percent of the time. | [It's/That's/That would be]
  [{many} dollars/£{many}/free/the same either way]. | We [close/open] at {clock}. | [Yes, usually/No, not
  normally/Sometimes].
wait: >-
  No problem. | Take your time. | Sure. | No worries. | Of course. | That's fine. | Ha, I see. | I understand. | No
  rush.
propose: >-
  For the {slot}, how about {value}? | Shall I put {value} for the {slot}? | Would {value} work as the {slot}? | I'd
  suggest {value} for the {slot}. OK? | Can I put the {slot} down as {value}? | Is {value} all right for the {slot}? |
  Should I make the {slot} {value}?
propose_bare: >-
  How about {value}? | Would {value} work? | I can do {value}. | We could do {value}, if that suits? | Is {value} OK? |
  I'd suggest {value}. | Shall we say {value}? | Most people go for {value}. Would you like that? | Does {value} suit
  you? | What about {value}? | I can offer {value}. Any good? | May I suggest {value}? | [The next available is/The best
  I can do is/The nearest we have is/We still have] {value}. [Would that do/Shall I take it/OK for you/Interested]? |
  [Could you do/Are you happy with/Would you like/Shall I put you down for] {value}?
propose_known: >-
  I have {value} on file as the {slot}. Is that right? | Is the {slot} still {value}? | Last time the {slot} was
  {value}. Same again? | Our records show {value} for the {slot}. Shall I use that? | Would the {slot} be {value}? |
  Should I use {value} as the {slot}?
offer: >-
  For the {slot} I have {value}. | The options for the {slot} are {value}. | For the {slot}, would you like {value}? |
  {slot}: {value}? | The {slot} could be {value}. Which do you prefer?
offer_bare: >-
  I have {value}. | We can do {value}. | {value}? | Would you prefer {value}? | You can choose {value}. | There's
  {value}. Which suits you? | It's either {value}.
unavailable: >-
  Sorry, we can't do {old}. | I'm afraid {old} isn't possible. | Unfortunately {old} is not available. | Ah, {old} won't
  work on our side.
read_back: >-
  So that's {value}. Is that right? | Let me read that back: {value}. Correct? | Just to confirm, {value}? | I have
  {value}. All good? | To recap: {value}. Did I get that right? | Please check: {value}. | OK, {value}. Does that look
  right?
read_item: >-
  {slot} {value} | {slot}: {value} | {value} for the {slot} | the {slot} is {value}
go_ahead: >-
  [Shall I/Should I/Can I/Do you want me to/Would you like me to] [go ahead/book that/book it/confirm it/put that
  through/submit this/place the order/make the booking/make the reservation/send this off/proceed/finalise it][/ now/
  for you]? | [Shall I/Would you like me to] [go ahead and book/book it/confirm the booking]? | [Ready/OK/Happy/Good] to
  [submit/go ahead/confirm/book]? | [Please confirm/Say yes to confirm/Reply yes and I'll book it]. | Is that
  [right/correct], and shall I [book it/go ahead]?
summary: >-
  [So that's/I have/To recap:/Here's what I have:/That makes/I'm about to book this:/Your details:] {value}.

# Giving a value.
hello: >-
  hi | hello | hey | hi there | good morning | hiya | good afternoon | hello there | morning | yeah hi | hey there |
  evening | hi, hope you can help | sorry to bother you
next_topic: >-
  [one more thing/something else/another thing/also/while I'm here/on another matter/yes, one other thing]
bare: >-
  {value} | {value} | {value} | {value} | {value} | {value} | {value} | {value} please | it's {value} | that would be
  {value} | um, {value} | {value}, thanks | {value} I think | oh, {value} | that's {value} | sure, {value} | it'll be
  {value} | put {value} | ok so {value} | let me see, {value} | well, {value} | right, {value} | should be {value} | put
  down {value} | hmm, {value} | yeah, {value} | {value}, cheers | one sec... {value} |
  [oh/ah/um/er/right/ok/well/so/yeah], [it's/that's/that'd be/it'd be/it would be] {value} | [I believe/I reckon/I
  think/pretty sure] it's {value} | {value}[ thanks/ pls/, thank you/ if that's ok/, I believe/ then/!] | [let me
  check/hang on/just looking/good question/let's see][,/...] {value} | [you can put/just put/write/go with] {value} |
  {value} | {value} | {value} | {value} | {value} | {value}
zero: >-
  none | none | zero | none at all | none this time | there aren't any
bare_wish: >-
  let's say {value} | let's go with {value} | {value} would be great | {value} if possible | I'd like {value} | probably
  {value} | {value} works for me | make it {value} | ideally {value} | I was thinking {value} | {value} is fine | can we
  do {value} | I'd prefer {value} | how about {value} | {value}, I guess | I'll go for {value} | we'd like {value} |
  [I'd/we'd] [love/prefer/like/rather have] {value} | {value} [would be/is] [best/ideal/perfect/good/easiest/great] |
  [could/can] [we/you/I] [do/have/get/manage] {value} | [it has to be/it'll have to be/better make it/we're hoping
  for/we decided on] {value} | is {value} [possible/okay] | [maybe/preferably/definitely/hopefully] {value}
named: >-
  the {slot} is {value} | {slot} {value} | {slot}: {value} | {slot} is {value} | {value} for the {slot} | for the
  {slot}, {value} | put {value} as the {slot} | {slot} should be {value} | my {slot} is {value} | as for the {slot},
  {value} | {slot} - {value} | the {slot} will be {value} | [our/the/my] {slot} [would be/is going to be/needs to be/is]
  {value} | [set/make/put] the {slot} [to/as] {value} | {value} [is/as] the {slot} | [I'd like/I want/we need/use/put
  down] {value} [for/as] the {slot} | [regarding/about/on] the {slot}, [it's /]{value}
fragment: >-
  {clause} | {clause} | {clause} please | [it's/that's/it'd be/it'll be] {clause} | [I need/I want/I'd like/we want] it
  {clause} | {clause} [if you can/if possible/ideally]
label: >-
  {slot} {value} | {slot}: {value} | {slot} = {value} | {slot} is {value}
also: >-
  {clause} | {clause} | {clause} | {clause} | oh and {clause} | also, {clause} | by the way, {clause} | before I forget,
  {clause} | I should say {clause} | and {clause} | just so you know, {clause} | one more thing, {clause} | btw {clause}
  | {clause}, if that helps | {clause}, by the way | so {clause} | well, {clause} | I forgot to mention, {clause} |
  {clause} | {clause} | {clause} | {clause} | [oh/ah/right/ok/yeah], [and /]{clause} | [I should mention/you should
  know/for the record/in case it matters/while I remember/first of all], {clause} | [the thing is/basically/anyway/FYI],
  {clause}
"yes": >-
  yes | yes | yeah | yep | yes please | sure | yup | that's right | definitely | absolutely | uh-huh | I think so, yes |
  y | of course | oh yes | yeah, go on | correct | yes indeed | [yes/yeah/yep/oh yes], [definitely/of course/that's
  right/indeed/I think so/absolutely] | [ya/yea/yeh/aye/mhm/yess/certainly/sure thing]
"no": >-
  no | no | nope | no thanks | nah | not really | no, thank you | I don't think so | n | afraid not | definitely not |
  not this time | oh no | um, no | not at all | [no/nope/nah], [sorry/I don't think so/definitely not/not at all/afraid
  not] | [no no/negative/certainly not/oh, no/naw]
unknown: >-
  I don't know yet | not sure, I'll have to check | no idea, sorry | can I tell you later | I'll get back to you on that
  | let me come back to that | I haven't decided | can we skip that for now | I can't remember | I'd have to ask {name}
  | I'll know by {weekday} | why do you need that | I don't have that to hand | pass | what do you mean
nothing: >-
  none | no, nothing | nothing thanks | none of those | no | nope, none | nothing for now
slip: >-
  {old}, no, {value} | {old}, sorry, {value} | {old}, I mean {value} | {old}... no wait, {value} | {old}, or rather
  {value} | {old}, actually no, {value} | {old} - sorry, make that {value} | {old}, er, no, {value} | {old}, oops,
  {value} | {old}, scratch that, {value}
contrast: >-
  {value}, not {old} | not {old}, {value} | {value} rather than {old} | {value} instead of {old} | not {old} but {value}
  | {value}, definitely not {old} | last time it was {old} but this time {value} | I was going to say {old}, but {value}
  | normally {old}, but {value} this time | {name} said {old} but it's {value} | [I can't do/I'd rather not have/we
  don't want] {old}[,/, so] {value} | {value}[,/ -] [because/since/as] {old} [is no good/won't work/doesn't suit] | [I
  thought about/we considered/it used to be] {old}[,/] but [it's /now it's /]{value}
hold_on: >-
  go on | yes | mm-hm | and the rest? | OK | got that so far
money: >-
  {value} | {value} | {value} | {value} dollars | {value} pounds | {value} quid | {value} bucks | {value} euros
money_sign: >-
  ${value} | ${value} | £{value} | £{value} | €{value}
party: >-
  {value} adults and {other} kids | {value} adults, {other} children | {value} grown-ups plus {other} children | {value}
  women and {other} men | {value} adults and {other} teenagers
party_with_me: >-
  me and {value} friends | me plus {value} | myself and {value} others | me and {value} colleagues
party_of_1: >-
  just me | only me | just myself | me on my own
party_of_2: >-
  me and my wife | my husband and I | me and a friend | the two of us | me and my partner

# Changing a value.
correct: >-
  actually, {clause} | sorry, {clause} | wait, {clause} | change of plan, {clause} | my mistake, {clause} | I got that
  wrong, {clause} | on second thoughts, {clause} | hang on, {clause} | correction: {clause} | oops, {clause} | {clause}
  instead | {clause}, actually | I've just checked and {clause} | sorry, I misspoke, {clause} | turns out {clause} |
  [actually/sorry/oh wait/no wait/hold on/oh hang on/hmm/ah], [no, /scratch that, /I was wrong, /ignore that, /I mixed
  that up, /]{clause} | [small change/one correction/slight change/update/new plan][,/:] {clause} | [I've changed my
  mind/come to think of it/thinking about it/{name} just told me/I've just realised], {clause} | {clause} [after
  all/instead, sorry/now]
correct_named: >-
  change the {slot} to {value} | can you make the {slot} {value} | the {slot} should be {value} | update the {slot} to
  {value} please | actually the {slot} is {value} | I gave you the wrong {slot}, it's {value} | switch the {slot} to
  {value} | could we change the {slot} from {old} to {value} | {slot} is {value}, not {old} | new {slot}: {value} |
  [could you/can you/please/I need to/I'd like to/let's] [change/switch/update/correct/amend] the {slot} to {value} |
  the {slot} [is wrong/isn't right/has changed], [it's/it should be/make it] {value} | [make/set] the {slot} {value}
  [instead/please]
correct_bare: >-
  make that {value} | actually {value} | sorry, I meant {value} | make it {value} instead | actually, can we do {value}
  | sorry, {value} | wait, {value} | change it to {value} | let's say {value} instead | oops, {value} | scratch that,
  {value} | *{value} | on second thought, {value} | [actually/sorry/no wait/hang on/oh/hmm/no], [make it/make that/let's
  do/better say/I mean/it's/go with/change that to] {value} | [can/could] [you/we] [make it/change that to/switch to]
  {value} | {value} [instead/actually]
correct_old: >-
  sorry, {value}, not {old} | change {old} to {value} | I said {old} but I meant {value} | {value} instead of {old}
  please | not {old}, {value} | forget {old}, make it {value} | {old} was wrong, it's {value} | can we swap {old} for
  {value} | it should be {value} rather than {old} | [it's/make it/I need/I meant] {value}[,/] [not/rather than/instead
  of] {old} | {old} [won't work/is no good/was a mistake][ after all/], [make it/let's do/it's/so] {value} | did I say
  {old}? [I meant/It's] {value}
meridiem: >-
  no, {value} | sorry, {value} | I meant {value} | {value}, not {old} | no no, {value} | not {old}, {value} | that
  should be {value}
withdraw: >-
  [forget/scrap/remove/clear/delete/drop/scratch] the {slot}[ for now/, I'll tell you later/, I need to check/, I'll
  confirm it later] | [actually, /please /can you /]take the {slot} [off/out] | [actually, /just /]leave the {slot}
  [blank/empty/open/out for now] | [ignore/forget/disregard] what I [said/told you] about the {slot} | I'm not sure
  about the {slot} any more, take it out | don't put the {slot} down yet | [actually, /please /][clear/remove/delete]
  the {slot} | [actually, /ok, /oh, /]never mind [about /]the {slot} | [actually, /ok, /just /][forget/forget
  about/drop/ignore/skip] the {slot}[ then/ part/] | [actually, /ok, /oh, /]never mind [about /]the {slot} | [actually,
  /ok, /just /][forget/forget about/drop/ignore/skip] the {slot}[ then/ part/]
withdraw_value: >-
  forget {old}, I'll have to check | actually not {old}, I'll let you know | scratch {old} | take off {old} for now |
  {old} is wrong, leave it blank | ignore {old}, I need to ask {name} | actually {old} won't work, I'll get back to you
keep: >-
  leave the {slot} as it is | the {slot} stays the same | don't change the {slot} | keep the {slot} | the {slot} is
  still {old} | no change to the {slot}
any: >-
  I don't mind | any | doesn't matter | no preference | whatever you've got | any is fine | not fussed | I don't care |
  whatever works | up to you | I'm easy | anything will do | makes no difference to me | I'm flexible | you pick | not
  bothered | whichever | it's all the same to me | any of them | I [really /honestly /]don't [mind/care][ which/ at all/
  really/] | [it /that /][doesn't/does not] [really /]matter[ to me/] | [any/either/whatever/whichever] [is fine/is
  ok/will do/suits/works for me] | no [particular/real/strong] preference | [you choose/surprise me/your call]
any_date: >-
  any day | whenever | any day is fine | whenever suits you | any date works | I'm free every day
any_time: >-
  any time | whenever | anytime is fine | whenever suits you | I'm free all day
any_named: >-
  any {slot} is fine | I don't mind about the {slot} | the {slot} doesn't matter | no preference on the {slot} | I'm
  flexible on the {slot} | not fussed about the {slot} | whatever {slot} you have | I don't care about the {slot} | any
  {slot} will do | you can choose the {slot} | [I'm/we're] [not fussy/easy/not picky/not bothered/open] [about/on] the
  {slot} | [the /]{slot} [isn't important/makes no difference/is up to you/can be anything]
relax: >-
  it [doesn't have/doesn't need/does not have] to be {old}[, anything will do/, any is fine/, I don't mind which/ after
  all, I'm flexible]
deny: >-
  not {old} | anything but {old} | definitely not {old} | well, not {old} | I can't do {old} | {old} is no good | I
  don't want {old} | just not {old} | {old} won't work | I'd rather avoid {old} | not {old}, that's for sure | {old} is
  out | [please /preferably /ideally /]not {old}[ please/ though/] | [I/we] [can't do/don't want/can't have/won't
  take/would like to avoid] {old} | [anything/whatever you have] [except/other than/apart from] {old} | as long as it's
  not {old} | {old} [doesn't suit me/is impossible/isn't an option]
deny_item: >-
  [no/but no/without/definitely no/not] {old} | [I/we] don't [need/want] {old} | [leave out/skip/no need for/don't
  include] {old}

# Answering a proposal.
accept: >-
  yes | yes please | that works | sounds good | perfect | ok | sure | that's fine | go on then | great, thanks | yeah
  that'll do | fine by me | let's do that | I'll take it | ok, why not | that suits me | yep | lovely | alright | works
  for me | deal | good idea | I suppose so | can't argue with that | no problem, that's fine | if that's all there is,
  fine | [yes/yeah/ok/sure/oh/great/alright], [that's/that'd be/that sounds/that would be]
  [fine/great/good/perfect/ideal/ok] | [yes/yeah/ok], [that works/let's go with that/put that down/I can do that/we'll
  have that/do that] | [I don't see why not/no objection/not bad, I'll have that/no complaints here/that'll have to
  do/couldn't be better]
confirm: >-
  yes | that's right | correct | yep, all good | spot on | exactly | yes, that's it | that's correct | looks right |
  yeah | you got it | perfect | uh-huh | all correct, thanks | that's the one
refuse: >-
  no | no thanks | that doesn't work | no, that's no good | I'd rather not | nope | sorry, no | not really | that won't
  do | hmm, no | I don't think so | no, not that | afraid not | nah | [no/nope/sorry/hmm/oh], [that won't work/I can't
  do that/that's not going to work/that doesn't suit/not that one/I don't like that/that's not for me] | [yeah, no/I
  wish, but no/sounds nice, but no/thanks, but no/ok, that's not going to work]
wrong: >-
  no | no, that's wrong | not quite | nope | almost | no, sorry | that's not right | nearly | one mistake | no no
nearly: >-
  [yes/yeah/ok/right/correct/all good/that's fine], [apart from one thing/except for one thing/but one change/with one
  exception]
instead: >-
  {value} | {value} please | make it {value} | {value} would be better | I'd prefer {value} | can we do {value} | how
  about {value} | {value} instead | I need {value}
same_day_but: >-
  [the day is fine/that day works/same day/the date's good/yes to the day], but [can we do/make it/I'd need/how
  about/could it be] {value}
moment: >-
  {value} at {other} | {value} at {other} | {value}, {other} | {other} on {value}
misheard: >-
  {value} | it's {value} | I said {value} | {value}, not {old} | it should be {value} | not {old}, {value}
another: >-
  anything else | what else have you got | do you have another option | is there a different one | any alternatives |
  can you suggest something else | show me another | what other options are there | got anything better | I'd like to
  hear some other options | [is there/do you have/have you got/can you find/can you offer] [anything else/something
  different/another one/any other/a different option] | what else [is there/is available/can you do/do you have] |
  [any/are there] other [options/suggestions/choices/ideas]
hesitate: >-
  let me think | hmm, maybe, I'm not sure | I'd have to check with {name} first | let me look at my diary | I'll think
  about it | not sure yet | give me a minute to think | [hmm/um/ok/right/well], [let me think/hang on/one second/I need
  a minute/let me check/just a moment/I'm not sure] | [maybe/possibly/perhaps/I might/hmm/I don't know/not sure] |
  {pause}
neither: >-
  neither | none of those | neither of those works | no, none of them | neither, sorry
pick: >-
  {value} | {value} | {value} please | I'll take {value} | let's go with {value} | {value} sounds good | {value}, I
  think | give me {value} | {value} works better | go for {value}
first: >-
  the first one | the first | first one | the first option | option one | the first one you said
second: >-
  the second one | the second | second one | the second option | option two | the 2nd one
third: >-
  the third one | the third | the third option | option three
last: >-
  the last one | the last | the last one you said | the last option
former: >-
  the former
latter: >-
  the latter
earliest: >-
  the earlier one | the earliest | the sooner one | whichever is earliest | the early one
latest: >-
  the later one | the latest | the late one | whichever is later
least: >-
  the smaller one | the lower one | the lowest | the smallest
most: >-
  the bigger one | the higher one | the highest | the largest
all: >-
  both | both please | I'll have both | both of them | yes, both | the two of them

# Values that rest on others.
same: >-
  same as the {source} | the same as the {source} | use the {source} | it's the same as the {source} | same as the
  {source} I gave you | just copy the {source}
same_named: >-
  the {slot} is the same as the {source} | use the {source} for the {slot} too | {slot} same as {source} | for the
  {slot}, same as the {source} | make the {slot} match the {source}
same_day: >-
  the same day | same day | that same day | later the same day
next_day: >-
  the day after | the next day | the following day | a day later
later: >-
  {value} later | {value} after that | {value} after | {value} after the {source}
move_later: >-
  make the {slot} {value} later | push the {slot} back by {value} | can the {slot} be {value} later | I need the {slot}
  {value} later
move_earlier: >-
  make the {slot} {value} earlier | bring the {slot} forward by {value} | can the {slot} be {value} earlier | I need the
  {slot} {value} sooner
move_later_bare: >-
  actually, {value} later | can we make it {value} later | push it back {value} | {value} later would be better
move_earlier_bare: >-
  actually, {value} earlier | can we make it {value} earlier | {value} earlier please | {value} earlier would be better
more: >-
  add {value} more to the {slot} | make it {value} more for the {slot} | {slot}: {value} more than I said
fewer: >-
  {value} fewer for the {slot} | make it {value} less for the {slot} | {slot}: {value} less than I said
lasting: >-
  for {value} | it's for {value} | I need it for {value} | just for {value}
range: >-
  from {value} [to/until/till/through] {other} | {value} [to/until/till/-] {other} | [starting/beginning] {value}[,/
  and] [ending/finishing] {other} | [I need it/we'd like/it's/it would be] [from /]{value} [to/until] {other}
range_length: >-
  [from /starting /]{value} for {other} | {other} [from/starting] {value} | for {other}, [from/starting] {value}
ask_dates: >-
  [Which/What] dates? | From when to when? | When do you need it, and for how long? | What are the first and last days?
ask_times: >-
  [Which/What] times? | From when to when? | When does it start and finish? | What hours?

# Lists.
add: >-
  add {value} | and {value} | also {value} | {value} as well | oh and {value} too | can you add {value} | plus {value} |
  I forgot {value} | put {value} on there too | include {value} as well | there's also {value} | {value} too please |
  one more thing, {value} | don't forget {value} | [can/could] [you/I/we] [also /][add/include/have/get] {value}[ too/
  as well/] | [oh/actually/wait], [and/add/also/plus] {value} | [better add/stick on/let's add/I also need/we'll also
  want] {value}
add_named: >-
  add {value} to the {slot} | for the {slot}, also {value} | the {slot} should include {value} too | put {value} under
  {slot} as well
remove: >-
  remove {old} | take off {old} | drop {old} | forget {old} | actually, scratch {old} | take {old} off the list | not
  {old} after all | cross out {old} | I shouldn't have said {old} | never mind {old} | delete {old} | you can lose {old}
  | {old} can come off | [actually, /sorry, /on second thought, /please /can you /][remove/drop/take out/leave
  out/skip/get rid of/cancel/scrap] {old} | [I/we] [don't need/don't want/can do without] {old} [after all/any more/now]
  | [actually /]no [need for /]{old}[ after all/, sorry]
remove_keep: >-
  keep {other} but drop {old} | {other} stays, {old} goes | remove {old} but leave {other} | still {other}, but not
  {old}
swap: >-
  swap {old} for {value} | {value} instead of {old} | replace {old} with {value} | change {old} to {value} | not {old},
  {value} | drop {old} and add {value} | I meant {value}, not {old} | take off {old} and put {value} | {value} rather
  than {old} | [can you/could we/let's/actually] [swap/switch/trade] {old} for {value} | [make it/I'll have/put/let's
  do] {value} [instead of/in place of] {old} | [lose/remove/forget] {old}[,/ and] [add/put/make it] {value}[ instead/]
only: >-
  actually just {value} | only {value}, forget the rest | make it just {value} | on second thoughts, only {value} | just
  {value} and nothing else | scrap all that, just {value}
only_named: >-
  for the {slot}, make it only {value} | change the {slot} to just {value} | start the {slot} again: only {value}
more_items: >-
  Anything else for the {slot}? | Any more? | Is that everything? | Anything to add to that?
thats_all: >-
  that's all | that's it | that's everything | nothing else | just those | that's the lot | nothing more, thanks |
  that'll do

# Talk that fills nothing.
question: >-
  how much does it cost | how long does it take | is there a cancellation fee | will I get a confirmation | what time do
  you close | are you open on {weekday}s | who will I be dealing with | do you have a branch in {city} | is it still
  {many} dollars like last year | does it take more than {few} days to hear back | is {name} still working there | where
  are you based | is your phone line open after {clock} | how much [would it be/will that be/is it/would that come to][
  in total/ altogether/] | [what's/can you tell me/could I have] [your address/your phone number/the price/the
  postcode/the reference number] | [can I/do I have to/is it possible to] [pay by card/pay in advance/bring ID/cancel
  later/change it later]
question_slot: >-
  what are the options for the {slot} | can the {slot} be changed later | what did I give for the {slot} | why do you
  need the {slot}
question_value: >-
  just curious, does {value} cost more | what would the price be for {value} | hypothetically, what happens with {value}
  | is {value} popular | what's the difference if it's {value} | I haven't decided, but is {value} any cheaper | do many
  people pick {value} | out of interest, how much would {value} be | before I decide, what's the catch with {value} |
  [how much/what] would it [be/cost] [with/for] {value}[, just out of interest/, roughly/ if I went that way] | [I'm
  only asking/not deciding yet/just wondering], [but /]is {value} [dearer/any different/cheaper]
question_enum: >-
  what does {value} mean | what counts as {value} | what's the difference between {value} and {other} | what's included
  with {value} | can you explain {value}
question_date: >-
  is it usually busy {value} | what are your hours {value} | is {value} a public holiday | what's the weather meant to
  be like {value}
question_time: >-
  is it busy around {value} | is the traffic bad at {value} | does anyone answer the phone at {value} | are prices
  higher after {value}
pause: >-
  one moment please | hang on a second | give me two minutes | one sec | hold on, someone's at the door | just a minute
  | bear with me | wait a second, let me find it | two secs | sorry, give me five | hold on, {name} is calling me | let
  me grab a pen | back in {few} minutes | sorry, can you repeat that | hello? are you still there | half a second |
  sorry, one thing at a time | [just /][one/a] [moment/second/sec/minute][ please/] | [hang on/hold on/wait/sorry/ok],
  [let me check/I'm looking for it/I need to find it/the other phone's ringing/I'm driving/I'll ask {name}] | [give me/I
  need/can you wait] [a moment/one minute/{few} seconds/a sec]
small_talk: >-
  sorry, I've been up since {clock} | my friend {name} recommended you | I've been a customer for {few} years | I was on
  hold for {many} minutes | it's been raining since {weekday} | my battery's on {many} percent | I tried calling on
  {weekday} but nobody answered | sorry, I've got {few} things going on at once | my cousin in {city} used you once |
  this is my first time doing this | you're the third person I've spoken to | what a week it's been | I saw your ad on
  channel {few} | I used to work at {company}, small world | {name} says hi | sorry about the noise, I'm on the number
  {many} bus | I've had {few} coffees and I'm still tired | thanks a million | it's {many} degrees in here | I spoke to
  someone called {name} before | may I just say your website is great | sorry for the typos | I've got {many} unread
  messages to get through | second time lucky, I hope | my [sister/neighbour/boss/dad/dentist/friend] [{name} /][told me
  about you/used you {few} years ago/swears by you/moved to {city} last year/turns {many} on {weekday}] |
  [sorry/apologies], [I only slept {few} hours/I've been in meetings since {clock}/the line is bad/my {few} cats are
  fighting/I'm typing with one hand] | I've [rung/tried/emailed/been cut off] {few} times [already/this week/since
  {weekday}] | I [read/saw] [{many} reviews/your {few} star rating/your flyer] [online/last night/in {city}] | [the
  traffic/the weather/the queue] [in {city} /]was [awful/mad/lovely] [this morning/on {weekday}/at {clock}] | I haven't
  done this [in {few} years/since 20{many}/before]
noted: >-
  [ok/okay/right/I see/oh ok/alright/got it/fine/good to know/mm-hm/sure/yeah/fair enough/understood][/, thanks]
off_topic: >-
  who won the game on {weekday} | tell me a joke | what's the weather in {city} | are you a real person | what's {many}
  times {few} | do you know a song by {name} | how was your weekend | did you see the news at {clock} | what's your
  favourite film | how far is the moon | can you write me a poem about {city} | is {company} stock a good buy | what
  should I watch on {weekday} night | [what's/do you know] the [capital of {country}/population of {city}/time in
  {city}/meaning of life] | [can you/could you] [help with my homework/recommend a book/sing something/speak
  French/explain inflation] | [do you like/what do you think of] [football/cats/the election/jazz/{city}] | [how old are
  you/who made you/are you a bot/do you ever sleep/what's your name]
book: >-
  please book it | go ahead and book that | put it through | let's do it | go ahead | please submit that | book it | can
  you confirm that for me now | lock it in | send it off | I'm ready, go ahead | [please /ok, /now /just /can you /you
  can /][book it/book that/reserve it/place the order/submit it/confirm it/make the booking/put that through/sign me up]
  | [I'd like/I want/I'm ready/we'd like] to [book/book it/go ahead/reserve that/order/confirm]
consent: >-
  [yes/yes/yeah/yep/ok/okay/sure/yes please/yup/please/alright/fine/absolutely/of
  course/y/k/correct/perfect/great/sounds good] | [yes/yeah/ok/sure/yep/great], [thanks/thank you/that's right/all
  good/that's fine/that's all correct/why not/perfect/please/lovely] | [that's/it's/everything's/all]
  [fine/correct/right/good] | [looks/sounds/seems] [good/right/fine/great][ to me/] | [no problem/no objections/I don't
  see why not/nothing to change/no changes, all good]
consent_book: >-
  [yes/yeah/ok/sure/perfect/great/all correct/that's right/fine], [go ahead/book it/do it/please do/go for it/put it
  through/confirm it/submit it/please book that/let's do it][/ please/, thanks] | [go ahead/do it/please do/go for
  it/book it/confirm/go on then/proceed] | no[,/] [that's fine/that's all/nothing to change/it's all good/no
  changes/worries], [go ahead/book it/put it through] | [I wasn't sure, but/expensive, but/oh go on,/why not,] [book
  it/let's do it/go ahead] | don't [wait/worry], [just book it/go ahead]
not_yet: >-
  not yet | no, don't book it yet | hold off for now | wait, not just yet | no, I need to think about it | no, let me
  check with {name} first | [no/nope/no thanks/no thank you/nah/not now/not today/stop/wait/no no/don't/please
  don't/better not/I'd rather not] | [no, /wait, /please /actually /ok /hmm, /][don't/do not] [book/confirm/submit/send]
  [it/that/anything][/ yet/ just yet] | {hold_off} | {hold_off} | [yes/yeah/ok/that's right/looks good/all correct], but
  [don't book it yet/don't confirm yet/hold off for now/not yet/wait until I've asked {name}/I'm not ready to book] |
  [yes/ok/sure]... [actually no/no, wait/wait, no/on second thoughts, no] | [I never said/I didn't say/I didn't ask you
  to/who told you to] [book it/go ahead] | [that's not right/that's wrong/no, something's off]
hold_off: >-
  [don't/do not/please don't] [book/confirm/submit] [it/anything] [yet/for now/until I say so] | I'm [only/just]
  [asking/looking/comparing prices], [don't book anything/no booking yet] | I [don't want/am not ready] to [book/go
  ahead/commit] [yet/right now/today] | [maybe later/I'll call back/I'll leave it for now], don't book it
amend: >-
  [yes/yeah/ok/sure/fine/yes please/go ahead/that's right/book it][,/] but {clause} | [yes/ok/yeah],
  [except/only/although/oh wait,/but first] {clause} | [no/wait/not yet/hang on/almost/before you do], {clause} | first,
  {clause}
ask_first: >-
  {question}? | [first/wait/before that/before you do/hang on/one question/ok but/hmm], {question}? | how much [would it
  be/is it/will it cost/does that come to]? | [what happens/would I be charged/can I still cancel] if I [say yes/book
  it/confirm/go ahead]? | [maybe/that depends], {question}? | [is it/has it been] [booked/confirmed] [already/yet]?
change: >-
  I need to change my booking | I'd like to amend what I booked on {weekday} | can I change my existing booking | I
  booked already but need to update it | I want to modify my order | I made a request last week and need to alter it |
  can you update my reservation | [I need/I'd like/I want/is it possible/we have] to
  [change/move/amend/reschedule/alter/update] [my/our/an existing/the] [booking/reservation/appointment/order][/ please/
  I made on {weekday}] | [can/could] [you/I/we] [change/move/reschedule/amend] [my/our]
  [booking/reservation/appointment/order]
cancel: >-
  I need to cancel my booking | please cancel it | cancel the whole thing | I'd like to cancel what I booked on
  {weekday} | can you cancel my order | call it off please | I don't need it any more, cancel it | I want to cancel my
  reservation | [I need/I'd like/I want/I'm calling/we have] to cancel[/ it/ my booking/ our reservation/ the
  appointment/ my order] | [please/can you/just/actually,/sorry,] cancel [it/that booking/everything/my appointment/the
  order] | [something's come up/we can't make it/plans have changed], [so /]please cancel
bye: >-
  thanks | thank you, bye | that's all, thanks | cheers | great, thanks for your help | ok bye | have a good one |
  thanks {name}, you've been a star | have a good {weekday} | [ok/great/perfect/lovely/no/nope], [that's all/that's
  everything/nothing else/that's it for now][, thanks/, bye/]
filler: >-
  um | uh | er | erm | like | you know | uh um
synonyms: >-
  I'd like = I would like = I want = I'd love | I need = I'll need = I'm going to need = I will need | we need = we'll
  need = we will need | can you = could you = would you = can u | can I = could I = may I | can we = could we | I'm = I
  am | it's = it is | that's = that is | we're = we are | I'll = I will | we'll = we will | don't = do not | can't =
  cannot | won't = will not | isn't = is not | doesn't = does not | I've got = I have got | hi = hello = hey = hiya |
  yes = yeah = yep = yup | ok = okay = alright | sorry = apologies = oh sorry | make it = make that = let's make it |
  going to = gonna | because = cos | maybe = perhaps | I think = I reckon = I believe | please = pls = plz
description: >-
  [Specifies/Holds/Indicates/Records] {clause}. | [Required/Optional/Form field]: {clause}. | {clause}, [as given by the
  user/if the customer says/as the caller states it/if known]

# For a form that is known only by its schema.
domain_opener: >-
  I need a {domain} | I'm looking for a {domain} | can you find me a {domain} | I want a {domain} | {domain} please |
  looking for a {domain} | need a {domain} | could you help me with a {domain} | we'd like a {domain} | {domain}
ask_whether: >-
  Do you need {slot}? | Would you like {slot}? | And {slot}, yes or no? | Do you want {slot}?
whether_yes: >-
  with {slot} | I need {slot} | {slot}: yes | yes to {slot} | {slot} is a must | I'd like {slot}
whether_no: >-
  without {slot} | no {slot} | {slot}: no | no to {slot} | I don't want {slot}
