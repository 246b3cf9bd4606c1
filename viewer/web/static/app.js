/* Crestline, built from viewer/web/page. Includes three.js and Preact, whose licences are at the end. */
"use strict";(()=>{var it,Gd,k0,Oi,hh,ra,Hd,ta,Vd,fh,uh,Wd,zr=Symbol.for("pv"),oa={},aa=[],B0=/^m(i|n|o|s|text|space)$/,Xd=Array.isArray,Yd=aa.slice,us=Object.assign;function hs(i){i&&i.parentNode&&i.remove()}function na(i,e,t,n,s){var r={type:i,props:e,key:t,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:zr,__v:s||++Gd,__i:-1,__u:0};return!s&&it.vnode&&it.vnode(r),r}function Ae(i){return i.children}function ia(i,e){this.props=i,this.context=e,this.__g=0}function ds(i,e){if(e!=null){for(var t;e<i.__k.length;e++)if((t=i.__k[e])&&t.__e)return t.__e;if(typeof i.type!="function"||i.props.__P)return null}return i.__&&ds(i.__,i.__i+1)}function dh(i){(8&i.__g||(i.__g|=8,Oi.push(i),ra++))&&hh==it.debounceRendering||((hh=it.debounceRendering)||queueMicrotask)(qd)}function qd(){
try{for(var i,e,t,n,s,r,o,a=1;Oi.length;)if(it.__k&&it.__k(),Oi.length>a&&Oi.sort(Hd),i=Oi.shift(),a=Oi.length,i&&8&i.__g&&(s=i.__P)&&(n=(e=i.__v).__e,r=[],o=[],(t=us({constructor:zr},e)).__v=e.__v+1,it.vnode&&it.vnode(t),ph(s,t,e,i.__n,s.namespaceURI,32&e.__u?[n]:null,r,n||ds(e),32&e.__u,o),t.__v=e.__v,t.__.__k[t.__i]=t,Jd(r,t,o),e.__=e.__e=null,t.__e!=n))for(;(t=t.__)&&t.__c&&!t.props.__P;)t.__e=
null,t.__k.some(function(l){return l&&(t.__e=l.__e)})}finally{(ra=Oi.length)&&(hh||queueMicrotask)(qd)}}function $d(i,e,t,n,s,r,o,a,l,c,h){var d,u,f,_,v,g,p,y=n.__k||aa;for(Xd(e)||(e=[e]),l=z0(t,e,y,l,g=e.length),d=0;d<g;d++)(f=t.__k[d])!=null&&(u=~f.__i&&y[f.__i]||oa,f.__i=d,p=ph(i,f,u,s,r,o,a,l,c,h),_=f.__e,(u.ref!=f.ref||8&u.__u)&&(u.ref&&mh(u.ref,null,f,u),f.ref&&h.push(f.ref,f.__c||_,f)),v=v||
_,!(4&f.__u)||f.__v&&l&&l==u.__e&&typeof f.type=="function"?typeof f.type=="function"&&p!==void 0?l=p:_&&(l=_.nextSibling):l=Kd(f,l,i,!u.__v),u.__&&(u.__=u.__e=null),f.__u&=-21);return t.__e=v,l}function z0(i,e,t,n,s){var r,o,a,l,c,h,d,u,f,_=t.length,v=_,g=0,p=0,y=i.__k=Array(s);for(r=0;r<s;r++)(o=e[r])!=null&&typeof o!="boolean"&&typeof o!="function"?(typeof o!="object"||o.constructor===String?o=
y[r]=na(null,o):Xd(o)?o=y[r]=na(Ae,{children:o}):o.constructor===zr&&o.__b?o=y[r]=na(o.type,o.props,o.key,o.ref,o.__v):y[r]=o,l=r+g,o.__=i,o.__b=i.__b+1,a=null,~(c=o.__i=G0(o,t,l,v))&&(v--,(a=t[c])&&(a.__u|=2)),a&&a.__v?(o.__u|=16,c==l-1?g--:c==l+1?g++:c!=l&&(c>l?g--:g++,p=1)):(~c||(s>_?g--:s<_&&g++),typeof o.type!="function"&&(o.__u|=4))):y[r]=null;if(p){for(h=[],d=[],r=0;r<s;r++)if((o=y[r])&&16&
o.__u){for(g=0,u=h.length;g<u;)h[f=g+u>>1]<o.__i?g=f+1:u=f;h[g]=o.__i,d[r]=g+1}for(g=h.length;r--;)d[r]&&(d[r]==g?g--:y[r].__u|=4)}if(v)for(r=0;r<_;r++)!(a=t[r])||2&a.__u||(a.__e==n&&(n=ds(a)),gh(a,a));return n}function Kd(i,e,t,n){var s,r,o,a,l;if(typeof i.type=="function"){if(i.props.__P)return e;if(s=i.__k)for(r=0;r<s.length;r++)(o=s[r])&&(o.__=i,e=Kd(o,e,t,!1));return e}for(e&&!e.parentNode&&(e=
ds(i))&&!e.parentNode&&(e=null),a=i.__e,l=e;l&&l.nodeType==8;)l=l.nextSibling;for(a!=l&&(!n&&t.moveBefore&&a.parentNode?t.moveBefore(a,e):t.insertBefore(a,e||null)),e=a;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function G0(i,e,t,n){var s,r=i.key,o=i.type,a=e[t],l=a&&!(2&a.__u);if(a===null&&r==null||l&&r==a.key&&o==a.type)return t;if(n>(l?1:0)){for(s=t-1;s>=0;s--)if((a=e[s])&&!(2&a.__u)&&r==a.key&&o==a.type)return s;for(s=t+1;s<e.length;s++)if((a=e[s])&&!(2&a.__u)&&r==a.key&&o==a.type)return s}return-1}function zd(i,e,t){t==null&&(t=""),e[0]=="-"?i.setProperty(e,t):i[e]=t}function ea(i,e,t,n,s){var r,o;if(e==
"style")if(typeof t=="string")i.style.cssText=t;else{if(typeof n=="string"&&(i.style.cssText=n=""),n)for(e in n)t&&e in t||zd(i.style,e);if(t)for(e in t)n&&t[e]===n[e]||zd(i.style,e,t[e])}else if(e[0]=="o"&&e[1]=="n")typeof t!="function"&&(t=null),(i.__e||(i.__e={}))[e]=t,t&&typeof n=="function"||(o=uh[e]||(uh[e]=H0(e)),(i.__a||(i.__a={}))[e]=fh,r=e!=(e=e.replace(Vd,"$1")),(e=e.slice(2))[0]<"a"&&(e=
e.toLowerCase()),t?i.addEventListener(e,o,r):i.removeEventListener(e,o,r));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in i)try{return void(i[e]=t??"")}catch{}if(typeof t=="function")return;t==null||t===
!1&&e[4]!="-"?i.removeAttribute(e):i.setAttribute(e,e=="popover"&&t==1?"":t)}}function H0(i){return function(e){var t=this.__e;if(t){if(t=t[i],e[ta]==null)e[ta]=fh++;else if(e[ta]<this.__a[i])return;return t(it.event?it.event(e):e)}}}function ph(i,e,t,n,s,r,o,a,l,c){var h,d,u,f,_,v,g,p,y,A,S,E,w,x,T,I,C,N,F=e.type;if(e.constructor!==zr)return null;128&t.__u&&(l=32&t.__u,h=t.__c.__z)&&(e.__u|=l,d=r=
[],h.nodeType==8?a=sa(h,r):r.push(h),a=r[0]||a),(h=it.__b)&&h(e);e:if(typeof F=="function"){u=o.length;try{if(p=e.props,y=(h=F.prototype)&&h.render,A=(h=F.contextType)&&n[h.__c],S=h?A?A.props.value:h.__:n,(f=t.__c)?(e.__c=f,2&f.__g&&(f.__g|=1)):(y?e.__c=f=new F(p,S):(e.__c=f=new ia(p,S),f.constructor=F,f.render=W0),A&&A.sub(f),f.state||(f.state={}),f.__n=n,f.__g|=8,f.__h=[],f.__k=[]),y&&(f.__s||(f.
__s=f.state),F.getDerivedStateFromProps&&(f.__s==f.state&&(f.__s=us({},f.__s)),us(f.__s,F.getDerivedStateFromProps(p,f.__s)))),_=f.props,v=f.state,f.__v=e,t.__c){if(p!==_&&y&&!F.getDerivedStateFromProps&&f.componentWillReceiveProps&&f.componentWillReceiveProps(p,S),e.__v==t.__v&&!(8&f.__g)||!(4&f.__g)&&f.shouldComponentUpdate&&f.shouldComponentUpdate(p,f.__s,S)===!1){e.__v!=t.__v&&(f.props=p,f.state=
f.__s,f.__g&=-9),e.__e=t.__e,e.__k=t.__k,e.__k.some(function(L){L&&(L.__=e)}),aa.push.apply(f.__h,f.__k),f.__k=[],f.__h.length&&o.push(f),a=ds(t);break e}f.componentWillUpdate&&f.componentWillUpdate(p,f.__s,S),y&&f.componentDidUpdate&&f.__h.push(function(){f.componentDidUpdate(_,v,g)})}else y&&!F.getDerivedStateFromProps&&f.componentWillMount&&f.componentWillMount(),y&&f.componentDidMount&&f.__h.push(
f.componentDidMount);f.context=S,f.props=p,f.__P=i,f.__g&=-5,E=it.__r,w=y?1:25;do f.__g&=-9,E&&E(e),h=f.render(f.props,f.state=f.__s,f.context);while(8&f.__g&&--w);y&&(aa.push.apply(f.__h,f.__k),f.__k=[]),f.state=f.__s,f.getChildContext&&(n=us({},n,f.getChildContext())),y&&t.__c&&f.getSnapshotBeforeUpdate&&(g=f.getSnapshotBeforeUpdate(_,v)),x=h&&h.type===Ae&&h.key==null?h.props.children:h,p.__P&&(h=
a,s=(i=p.__P).namespaceURI,l=r=null,t.props&&t.props.__P!=i&&(t.__k.some(function(L){L&&gh(L,L)}),t.__k=null),a=t.__k&&ds(t,0)),a=$d(i,x,e,t,n,s,r,o,a,l,c),p.__P&&(e.__e=null,a=h),e.__u&=-161,d&&d.some(hs),f.__h.length&&o.push(f),1&f.__g&&(f.__g&=-4)}catch(L){if(o.length=u,e.__v=null,l||r)if(L&&L.then){if(e.__u|=128|l,r){for(~(C=r.indexOf(a||void 0))||(C=r.length);(N=r[C-1])&&N.nodeType==8;)C--;for(;C<
r.length;C++)if(N=r[C])if(r[C]=null,T){if(N==I)break}else{if(N.nodeType!=8)break;N.data.startsWith("$s")&&(I=sa(T=N))}}if(!T){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;T=a}(h=sa(T=e.__c.__z||(e.__c.__z=T)))?(e.__e=T,a=h):e.__e=a,a=a&&a.nextSibling}else r&&r.some(hs);else e.__e=t.__e;e.__k||(e.__k=t.__k||[]),e.__k.some(function(z){z&&(z.__=e)}),L&&L.then||Zd(e),(h=t.__c)&&h.__v!=e&&((e.
__c=h).__v=e),it.__e(L,e,t)}}else a=e.__e=V0(t.__e,e,t,n,s,r,o,l,c,i);return(h=it.diffed)&&h(e),a}function sa(i,e){if(i&&i.nodeType==8&&i.data.startsWith("$s"))for(var t=1;i=i.nextSibling;){if(i.nodeType==8){if(i.data.startsWith("$s"))t++;else if(i.data.startsWith("/$s")&&!--t)return i}e&&e.push(i)}}function Zd(i){i&&(i.__c&&(i.__c.__g|=4),i.__k&&i.__k.some(Zd))}function Jd(i,e,t){for(var n=0;n<t.
length;)mh(t[n++],t[n++],t[n++]);it.__c&&it.__c(e,i),i.some(function(s){try{i=s.__h,s.__h=[],i.some(function(r){r.call(s)})}catch(r){it.__e(r,s.__v)}})}function V0(i,e,t,n,s,r,o,a,l,c){var h,d,u,f,_,v,g,p,y=t.props||oa,A=e.props,S=e.type;if(S=="svg"?s="http://www.w3.org/2000/svg":S=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(h=0;h<r.length;h++)if((_=
r[h])&&(S?_.localName==S:_.nodeType==3)){i=_,r[h]=null;break}}if(!i){if(p=c.ownerDocument||document,!S)return p.createTextNode(A);i=p.createElementNS(s,S,A.is?A:c),a&&(it.__m&&it.__m(e,r),a=!1),r=null}if(S){if(c=S=="template"&&i.content||i,r=S=="textarea"&&A.defaultValue!=null?null:r&&Yd.call(c.childNodes),!a&&r)for(y={},h=0;h<i.attributes.length;h++)y[(_=i.attributes[h]).name]=_.value;for(h in y)
_=y[h],h=="dangerouslySetInnerHTML"?u=_:h=="children"||h in A||h=="value"&&"defaultValue"in A||h=="checked"&&"defaultChecked"in A||ea(i,h,null,_,s);for(h in A)_=A[h],h=="children"?f=_:h=="dangerouslySetInnerHTML"?d=_:h=="value"?v=_:h=="checked"?g=_:a&&typeof _!="function"||y[h]===_||ea(i,h,_,y[h],s);d?(a||u&&(d.__html==u.__html||d.__html==i.innerHTML)||(i.innerHTML=d.__html),e.__k=[]):(u&&(i.textContent=
""),(S=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&B0.test(S))&&(s="http://www.w3.org/1999/xhtml"),$d(c,f,e,t,n,s,r,o,r?r[0]:t.__k&&ds(t,0),a,l),r&&r.some(hs)),a&&S!="textarea"||(h="value",S=="progress"&&v==null?i.removeAttribute(h):v==null||v===i[h]&&(S!="progress"||v)||ea(i,h,v,y[h],s),h="checked",g!=null&&g!=i[h]&&ea(i,h,g,y[h],s))}else y===A||a&&i.data==A||(i.data=A);return i}function mh(i,e,t,n){
try{typeof i=="function"?e?e.__x=i(e)||1:n&&(n=n.__c||n.__e)&&(e=n.__x)&&(n.__x=null,typeof e=="function"?e():i(null)):i.current=e}catch(s){it.__e(s,t)}}function gh(i,e,t){var n,s,r,o;if(it.unmount&&it.unmount(i),!(n=i.ref)||n.current&&n.current!=i.__e||mh(n,null,e,i),n=i.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(a){it.__e(a,e)}n.__P=n.__n=null}if(n=i.__k)for(o=0;o<n.length;o++)
n[o]&&gh(n[o],e,typeof i.type!="function"||t&&!i.props.__P);t||((n=i.__c)&&(n=n.__z)&&(s=sa(n,r=[]))&&(n==i.__e&&r.some(hs),hs(s),hs(n)),hs(i.__e)),i.__e=i.__c=i.__=null}function W0(i,e,t){return this.constructor(i,t)}function _h(i,e){var t,n,s,r;it.__&&it.__(i,e),e.nodeType==9&&(e=e.documentElement),n=(t=i&&32&i.__u)?null:e.__k,e.__k=na(Ae,{children:[i]}),s=[],r=[],ph(e,e.__k,n||oa,oa,e.namespaceURI,
n?null:e.firstChild?Yd.call(e.childNodes):null,s,n?n.__e:e.firstChild,t,r),Jd(s,e.__k,r),e.__k.props.children=null}function jd(i){function e(t){var n,s;return this.getChildContext||(n=new Set,(s={})[e.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&n.forEach(function(o){o.__g|=4,dh(o)})},this.sub=function(r){n.add(r);var o=r.componentWillUnmount;r.componentWillUnmount=function(){n.delete(r),o&&o.call(r)}}),t.children}return e.__c="__cC"+Wd++,
e.__=i,e.Provider=(e.Consumer=function(t,n){return t.children(n)}).contextType=e,e}it={__e:function(i,e,t,n){for(var s,r,o;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((o=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(i)),s.componentDidCatch&&(s.componentDidCatch(i,n||{}),o=1),o&&8&s.__g)return void(s.__g|=2)}catch(a){i=a}}throw ra=0,i}},Gd=0,k0=function(i){return i!=null&&i.constructor===zr},ia.prototype.setState=function(i,e){
var t=this.__s;t&&t!=this.state||(t=this.__s=us({},this.state)),typeof i=="function"&&(i=i(us({},t),this.props)),i&&(us(t,i),this.__v&&(e&&this.__k.push(e),dh(this)))},ia.prototype.forceUpdate=function(i){this.__v&&(this.__g|=4,i&&this.__h.push(i),dh(this))},ia.prototype.render=Ae,Oi=[],ra=0,Hd=function(i,e){return i.__v.__b-e.__v.__b},ta=Symbol(),Vd=/(PointerCapture)$|Capture$/i,fh=0,uh={},Wd=0;var ke=(i,e)=>[i[0]+e[0],i[1]+e[1]],Ee=(i,e)=>[i[0]-e[0],i[1]-e[1]],Qe=(i,e)=>[i[0]*e,i[1]*e],Xe=(i,e,t=.5)=>ke(i,Qe(Ee(e,i),t)),Be=(i,e)=>Math.hypot(i[0]-e[0],i[1]-e[1]),St=(i,e,t)=>Math.min(t,Math.max(e,i)),ri=i=>i*Math.PI/180;function Yt(i,e){return(Math.atan2(e[0]-i[0],e[1]-i[1])*180/Math.PI+360)%360}function Mt([i,e],t){let[n,s]=[Math.sin(ri(t)),Math.cos(ri(t))];return[i*s+e*n,e*s-i*n]}function lt(i,e=!1){
return i.slice(0,e?void 0:-1).map((t,n)=>[t,i[(n+1)%i.length]])}function fs(i){return lt(i).reduce((e,[t,n])=>e+Be(t,n),0)}function la(i){return Qe(i.reduce(ke,[0,0]),1/i.length)}function qt(i){let[e,t]=[[1/0,1/0],[-1/0,-1/0]];for(let n of i)for(let s of[0,1])e[s]=Math.min(e[s],n[s]),t[s]=Math.max(t[s],n[s]);return[e,t]}function on(i,e){return[[i[0],i[1]],[e[0],i[1]],[e[0],e[1]],[i[0],e[1]]]}function Us(i,[
e,t],n=0,s=48){return Array.from({length:s},(r,o)=>{let[a,l]=Mt([0,.5],-360*o/s);return ke(i,Mt([a*e,l*t],n))})}function ca([i,e],t){let n=!1;for(let s of t){let r=s.at(-1);for(let o of s)r[1]>e!=o[1]>e&&i<r[0]+(e-r[1])*(o[0]-r[0])/(o[1]-r[1])&&(n=!n),r=o}return n}function Gr(i,e,t){let[n,s]=[Ee(t,e),Ee(i,e)],r=(s[0]*n[0]+s[1]*n[1])/(n[0]**2+n[1]**2||1);return Be(i,Xe(e,t,St(r,0,1)))}function Os(i,e){
return e.flatMap(n=>lt(n,!0)).reduce((n,[s,r])=>Math.min(n,Gr(i,s,r)),1/0)}function wt(i,e,t=1/0){let[n,s]=[void 0,t];for(let r of i){let o=e(r);o<s&&([n,s]=[r,o])}return n}function Fi(i,e){return[...lt(i).flatMap(([n,s])=>{let r=Math.max(1,Math.ceil(Be(n,s)/e));return Array.from({length:r},(o,a)=>Xe(n,s,a/r))}),...i.slice(-1).map(([n,s])=>[n,s])]}var X0=["slopes","trees","house","shell","track","water","deck","shallows","masonry","bushes","slab","cloud","marsh","field","border","token"],Y0=["shell","masonry","field","slab","cloud","border","token"];function Qd(i,e=!1){let t=({form:o,height:a})=>+(o==="point"||o==="area"&&!a),n=({look:o})=>X0.indexOf(o),s=i.filter(({form:o})=>o!=="model").sort((o,a)=>t(o)-t(a)||n(o)-n(a)),r=e?Y0.flatMap(o=>s.
filter(a=>a.look===o)):[];return[...new Set([...r,...s])]}var q0=["token","masonry","bushes","cloud","slab","shell","deck","shallows","house","track","trees","marsh","water","field","slopes","border"];function ef(i,e){let t=n=>q0.indexOf(Hr(n)?"track":n.look);return t(i)-t(e)||i.width-e.width}var Hr=({form:i,look:e})=>i==="strip"&&e==="water",tf=({look:i})=>["slopes","house","deck","slab"].includes(
i);var ps=i=>"kind"in i?i.kind:"unit",Lt={in:1,cm:2.54,mm:25.4};var Vr=class{size;unit;features;kinds;palette;board;inch;floors;slabs;hexes;constructor({scene:e,kinds:t,palette:n}){this.kinds=Object.values(t),this.palette=n,this.size=e.size,this.unit=e.units_of_length,this.features=e.features??[],this.board=e.board,this.inch=e.board?e.board.hex_size/4:Lt[this.unit],this.hexes=new Map(e.board?.hexes.map(r=>[r.name,r]));let s=[...this.hexes.values()].filter(r=>r.
z>0);this.floors=[...this.features.filter(r=>this.kindOf(r).form==="contours").flatMap(({prisms:r})=>r),...s.map(r=>({polygons:[[r.corners]],bottom:0,top:r.z}))].sort((r,o)=>o.top-r.top),this.slabs=this.features.filter(r=>this.kindOf(r).look==="slab").flatMap(({prisms:r})=>r)}kindNamed(e){return this.kinds.find(t=>t.name===e)}kindOf(e){return this.kindNamed(e.kind)}height(e){return this.floors.find(
t=>an(t,e))?.top??0}on(e){let t=typeof e=="string"?this.hexes.get(e)?.centre??[0,0]:e;return[t[0],t[1],this.height(t)]}draped(e){return Fi(e,Math.max(this.inch/2,fs(e)/120)).map(t=>this.on(t))}under(e){return e(this.floors.find(t=>an(t,e(t.top)))?.top??0)}holds([e,t]){return e>=0&&t>=0&&e<=this.size[0]&&t<=this.size[1]}within([e,t]){return[St(e,0,this.size[0]),St(t,0,this.size[1])]}tidy(e){let t={
in:20,cm:10,mm:1}[this.unit];return Math.round(e*t)/t+0}tidied([e,t]){return[this.tidy(e),this.tidy(t)]}place(e){return this.hexNear(e)?.name??this.within(this.tidied(e))}hex(e){return this.hexes.get(e)}hexNear(e,t){return wt(this.hexes.values(),n=>n===t?1/0:Be(n.centre,e))}featuresUnder(e,t){let n=r=>r.prisms.some(o=>[e(o.top),e(o.bottom)].some(a=>an(o,a)||Os(a,o.polygons.flat())<t)),s=(r,o)=>ef(
this.kindOf(r),this.kindOf(o));return this.features.filter(r=>!r.is_part&&n(r)).sort((r,o)=>s(r,o)||o.label_at[2]-r.label_at[2])}},an=(i,e)=>i.polygons.some(t=>ca(e,t));var Dt=(i,e)=>JSON.stringify(i)===JSON.stringify(e);var $t=class extends Error{constructor(t,n="",s=0){super(t);this.kind=n;this.status=s}kind;status};function ln(i){if(i instanceof $t)return i.message;throw i}async function bn(i,e){let t={method:"POST",headers:{"Content-Type":"application/json"},body:JSON.stringify(e)},n=await fetch(`page/${i}`,e?t:{cache:"no-store"}).catch(()=>{throw new $t("The server cannot be reached. Check that crestline serv\
e is still running.")}),s=await n.json().catch(()=>null);if(n.ok&&s)return s;let{status:r}=n;throw new $t(s?.error??`The server could not answer (status ${r}).`,s?.kind,r)}var nf={live:!0,state:()=>bn("state"),ask:(i,e,t)=>bn(`ask/${i}`,{arguments:e,moved:t})};function sf({state:i,rulings:e,coherency:t,note:n}){return{live:!1,state:async()=>i,ask:async(s,{observer:r,firer:o,target:a,squad:l})=>{let c=e.
find(d=>d.observer===(r??o)&&d.target===a),h={sight:c?.sight,shot:c?.shot,coherency:t[l]}[s];if(!h)throw new $t(n??"This file does not hold that ruling.");return h}}}function of(i,{before:e,after:t}){let s=[...new Set([i,e,t].flatMap(Object.keys))].map(r=>[r,$0(i[r],e[r],t[r])]);return Object.fromEntries(s.filter(([,r])=>r!==void 0))}function $0(i,e,t){let n=[i,e,t].every(a=>Array.isArray(a)&&typeof a[0]=="object"),[s,r,o]=[i,e,t];return!n||s.length!==r.length||r.length!==o.length?rf(i,e,t):s.map((a,l)=>rf(a,r[l],o[l]))}function rf(i,e,t){if(Dt(e,t))return i;if(Dt(
i,t))return e;throw new $t("Someone else has changed that since, so it was left as it is.","Overtaken")}var af="Someone else changed the table first, so your edit was not made. This is the table now.",K0=2e3,ha=class{constructor(e,t){this.state=e;this.listener=t;this.ground=new Vr(e)}state;listener;ground;trouble="";pending=0;undos=[];redos=[];queue=Promise.resolve();pieces(e){return e==="unit"?this.state.scene.units:this.ground.features.filter(t=>t.kind===e&&!t.is_part)}set(e){return this.record(()=>({
keys:typeof e=="function"?e():e}))}replace(e){return this.record(()=>({document:e}))}add(e,t){return this.set(()=>({[e]:[...this.entries(e),typeof t=="function"?t():t].flat()}))}change(e,t){return this.changeAll([e],()=>t)}changeAll(e,t){return this.set(()=>{let n=ps(e[0]),s=[...this.entries(n)];for(let r of e){let o=t(r),a=this.unchanged(r,Object.keys(o)),l=s[r.index]??{},c=Object.keys(l).every(h=>h in
a.entry)?l:a.entry;s[r.index]={...c,...o}}return{[n]:s}})}remove(e){return this.set(()=>{let t=ps(e[0]),n=e.map(r=>this.unchanged(r,Object.keys(r.entry)).index),s=this.entries(t).filter((r,o)=>!n.includes(o));return{[t]:s.length?s:null}})}paint(e){return this.record(()=>({strokes:e}),"paint")}move(e,t){return this.record(()=>({question:e,arguments:t}),"move")}undo=()=>this.takeBack(this.undos,this.
redos);redo=()=>this.takeBack(this.redos,this.undos);save=(e=null)=>this.inTurn(()=>this.post("save",{conflict:e}));reopen=()=>this.record(()=>({}),"reopen");async follow(){for(;;){let{revision:e,saved:t}=this.state;try{let n=!this.trouble&&await bn(`changes?revision=${e}&saved=${t}`);await this.queue,(!n||Z0(n,this.state))&&await this.fetch()}catch(n){if(!(n instanceof $t))throw n;this.trouble=n.
status===401?"Scan the new QR code":"No server. Trying again\u2026",this.listener.changed(!1),await new Promise(s=>setTimeout(s,K0))}}}entries(e){return this.state.document[e]??[]}unchanged(e,t){let n=this.pieces(ps(e)).find(({index:s})=>s===e.index);if(n?.name===e.name&&t.every(s=>Dt(n.entry[s],e.entry[s])))return n;throw new $t(af)}record(e,t="edit"){return this.inTurn(async()=>{let n=await this.
step(t,e());Dt(n.before,n.after)||(this.undos.push(n),this.redos.length=0)})}takeBack(e,t){return this.inTurn(async()=>{let n=e.at(-1);if(n)try{t.push(await this.step("edit",{document:of(this.state.document,n)})),e.pop()}catch(s){throw s instanceof $t&&s.kind==="Overtaken"&&e.pop(),s}})}async step(e,t){let n=this.state.document;return await this.post(e,t),{before:n,after:this.state.document}}inTurn(e){
this.pending+=1,this.listener.changed(!1);let t=this.queue.then(e).then(()=>(this.listener.made(),!0),async n=>{let s=ln(n),{kind:r}=n;return r==="StaleError"&&await this.fetch().catch(ln),this.listener.refused(r==="StaleError"?af:s,r),!1});return this.queue=t.catch(reportError).finally(()=>{this.pending-=1,this.listener.changed(!1)}),t}async post(e,t){let{revision:n,terrain_key:s}=this.state;this.
accept(await bn(e,{revision:n,terrain:s,...t}),this.state)}async fetch(){let e=this.state;this.accept(await bn(`state?terrain=${encodeURIComponent(e.terrain_key)}`),e)}accept(e,t){let n=e.session!==this.state.session;if(!n&&e.revision<this.state.revision)return;e.scene.features??=t.scene.features,e.terrain_key===t.terrain_key&&(e.scene.board??=t.scene.board),e.terrain_key!==this.state.terrain_key&&
(this.ground=new Vr(e));let s=n||!!this.trouble||e.revision!==this.state.revision;this.state=e,this.trouble="",this.listener.changed(s)}},Z0=(i,e)=>i.session!==e.session||i.revision!==e.revision||i.saved!==e.saved;var[J0,j0,Q0]=[65505,65498,1165519206],[e_,t_]=[34665,41989];async function lf(i){let e=new DataView(await i.slice(0,262144).arrayBuffer());try{for(let t=2;e.getUint16(t)!==j0;t+=2+e.getUint16(t+2))if(e.getUint16(t)===J0&&e.getUint32(t+4)===Q0)return n_(new DataView(e.buffer,t+10))||void 0}catch(t){if(!(t instanceof RangeError))throw t}}function n_(i){let e=i.getUint8(0)===73,t=(r,o)=>Array.from({
length:i.getUint16(r,e)},(a,l)=>r+2+12*l+8).find(a=>i.getUint16(a-8,e)===o),n=t(i.getUint32(4,e),e_),s=n&&t(i.getUint32(n,e),t_);return s&&i.getUint16(s,e)}var Xf=0,Jh=1,Yf=2;var Ro=1,qf=2,ur=3,$i=0,pn=1,kn=2,Ts=0,dr=1,jh=2,Qh=3,eu=4,$f=5;var As=100,Kf=101,Zf=102,Jf=103,jf=104,Qf=200,ep=201,tp=202,np=203,tu=204,nu=205,ip=206,sp=207,rp=208,op=209,ap=210,lp=211,cp=212,hp=213,up=214,Va=0,Wa=1,Xa=2,js=3,Ya=4,qa=5,Qs=6,$a=7,bl=0,dp=1,fp=2,pi=0,iu=1,su=2,ru=3,ou=4,au=5,lu=6,cu=7;var hu=300,Ci=301,Ki=302,Co=303,Po=304,vs=1e3,li=1001,Ka=1002,At=1003,Ml=1004;var uu=1005;var hn=1006,pp=1007;var Es=1008;var xn=1009,du=1010,fu=1011,fr=1012,Sl=1013,Qn=1014,An=1015,ei=1016,wl=1017,Tl=1018,Rs=1020,pu=35902,mu=35899,gu=1021,_u=1022,ti=1023,hi=1026,mi=1027,Al=1028,El=1029,Zi=1030,Rl=1031;var Cl=1033,Io=33776,Lo=33777,Do=33778,No=33779,Pl=35840,Il=35841,Ll=35842,Dl=35843,Nl=36196,Ul=37492,Ol=37496,Fl=37488,kl=37489,Uo=37490,Bl=37491,zl=37808,Gl=37809,Hl=37810,Vl=37811,Wl=37812,Xl=37813,Yl=37814,ql=37815,$l=37816,Kl=37817,Zl=37818,Jl=37819,jl=37820,Ql=37821,ec=36492,tc=36494,nc=36495,ic=36283,sc=36284,Oo=36285,rc=36286;var eo=2300,Za=2301,Ga=2302,Gh=2303,Hh=2400,Vh=2401,Wh=2402;var mp=3200;var oc=0,gp=1,Pi="",cn="srgb",to="srgb-linear",no="linear",rt="srgb";var Ha=7680;var _p=519,xp=512,yp=513,vp=514,xu=515,bp=516,Mp=517,yu=518,vu=519,Sp=35044;var bu="300 es",Nn=2e3,er=2001;function i_(i){for(let e=i.length-1;e>=0;--e)if(i[e]>=65535)return!0;return!1}var s_={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(s_.Float16Array=Float16Array);function r_(i){return ArrayBuffer.isView(i)&&!(i instanceof DataView)}function io(i){return document.createElementNS("http://www.w3.org/1999/xhtml",i)}function wp(){let i=io("canvas");return i.style.display="block",i}var cf={},tr=null;function Mu(...i){let e="THREE."+i.shift();tr?tr("log",e,...i):console.log(e,...i)}function Tp(i){let e=i[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=i[1];t&&t.isStackTrace?i[0]+=" "+t.getLocation():i[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return i}function Ie(...i){i=Tp(i);let e="THREE."+i.shift();if(tr)tr("warn",e,...i);else{let t=i[0];
t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...i)}}function Oe(...i){i=Tp(i);let e="THREE."+i.shift();if(tr)tr("error",e,...i);else{let t=i[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...i)}}function ci(...i){let e=i.join(" ");e in cf||(cf[e]=!0,Ie(...i))}function Ap(i,e,t){return new Promise(function(n,s){function r(){switch(i.clientWaitSync(e,i.SYNC_FLUSH_COMMANDS_BIT,0)){case i.WAIT_FAILED:s();break;case i.TIMEOUT_EXPIRED:setTimeout(r,t);break;default:n()}}setTimeout(r,t)})}var Ep={[Va]:Va,[Xa]:Qs,[Ya]:Ya,[js]:qa,[Wa]:Wa,[Qs]:Xa,[$a]:$a,[qa]:js},ui=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[e]===
void 0&&(n[e]=[]),n[e].indexOf(t)===-1&&n[e].push(t)}hasEventListener(e,t){let n=this._listeners;return n===void 0?!1:n[e]!==void 0&&n[e].indexOf(t)!==-1}removeEventListener(e,t){let n=this._listeners;if(n===void 0)return;let s=n[e];if(s!==void 0){let r=s.indexOf(t);r!==-1&&s.splice(r,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let n=t[e.type];if(n!==void 0){e.target=this;let s=n.
slice(0);for(let r=0,o=s.length;r<o;r++)s[r].call(this,e);e.target=null}}},jt=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","\
40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","\
90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","\
e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],hf=1234567,jr=Math.PI/180,nr=180/Math.PI;function pr(){let i=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(jt[i&255]+jt[i>>8&255]+jt[i>>16&255]+jt[i>>24&255]+"-"+jt[e&
255]+jt[e>>8&255]+"-"+jt[e>>16&15|64]+jt[e>>24&255]+"-"+jt[t&63|128]+jt[t>>8&255]+"-"+jt[t>>16&255]+jt[t>>24&255]+jt[n&255]+jt[n>>8&255]+jt[n>>16&255]+jt[n>>24&255]).toLowerCase()}function Ze(i,e,t){return Math.max(e,Math.min(t,i))}function Su(i,e){return(i%e+e)%e}function o_(i,e,t,n,s){return n+(i-e)*(s-n)/(t-e)}function a_(i,e,t){return i!==e?(t-i)/(e-i):0}function Qr(i,e,t){return(1-t)*i+t*e}function l_(i,e,t,n){
return Qr(i,e,1-Math.exp(-t*n))}function c_(i,e=1){return e-Math.abs(Su(i,e*2)-e)}function h_(i,e,t){return i<=e?0:i>=t?1:(i=(i-e)/(t-e),i*i*(3-2*i))}function u_(i,e,t){return i<=e?0:i>=t?1:(i=(i-e)/(t-e),i*i*i*(i*(i*6-15)+10))}function d_(i,e){return i+Math.floor(Math.random()*(e-i+1))}function f_(i,e){return i+Math.random()*(e-i)}function p_(i){return i*(.5-Math.random())}function m_(i){i!==void 0&&
(hf=i);let e=hf+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function g_(i){return i*jr}function __(i){return i*nr}function x_(i){return i>0&&Number.isInteger(i)&&2**Math.round(Math.log2(i))===i}function y_(i){return Math.pow(2,Math.ceil(Math.log2(i)))}function Fo(i){return Math.pow(2,Math.floor(Math.log2(i)))}function v_(i,e,t,n,s){let r=Math.
cos,o=Math.sin,a=r(t/2),l=o(t/2),c=r((e+n)/2),h=o((e+n)/2),d=r((e-n)/2),u=o((e-n)/2),f=r((n-e)/2),_=o((n-e)/2);switch(s){case"XYX":i.set(a*h,l*d,l*u,a*c);break;case"YZY":i.set(l*u,a*h,l*d,a*c);break;case"ZXZ":i.set(l*d,l*u,a*h,a*c);break;case"XZX":i.set(a*h,l*_,l*f,a*c);break;case"YXY":i.set(l*f,a*h,l*_,a*c);break;case"ZYZ":i.set(l*_,l*f,a*h,a*c);break;default:Ie("MathUtils: .setQuaternionFromProp\
erEuler() encountered an unknown order: "+s)}}function wu(i){switch(i.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function Rp(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)
return i;let t=wu(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(i/t,-1)}function Cp(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return i;let t=wu(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(i*t)}var Tu={DEG2RAD:jr,RAD2DEG:nr,generateUUID:pr,clamp:Ze,euclideanModulo:Su,
mapLinear:o_,inverseLerp:a_,lerp:Qr,damp:l_,pingpong:c_,smoothstep:h_,smootherstep:u_,randInt:d_,randFloat:f_,randFloatSpread:p_,seededRandom:m_,degToRad:g_,radToDeg:__,isPowerOfTwo:x_,ceilPowerOfTwo:y_,floorPowerOfTwo:Fo,setQuaternionFromProperEuler:v_,normalize:Cp,denormalize:Rp},Pu=class Pu{constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){this.x=e}get height(){return this.
y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;default:throw new Error(
"THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this}subScalar(e){
return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,n=this.y,s=e.elements;return this.x=s[0]*t+s[3]*n+s[6],this.y=s[1]*t+s[4]*n+s[7],this}min(e){
return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=Ze(this.x,e.x,t.x),this.y=Ze(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=Ze(this.x,e,t),this.y=Ze(this.y,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Ze(n,e,t))}floor(){return this.
x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.x*e.y-this.y*e.x}lengthSq(){
return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(Ze(n,-1,1))}distanceTo(e){
return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y;return t*t+n*n}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this}equals(e){return e.
x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let n=Math.cos(t),s=Math.sin(t),r=this.x-e.x,o=this.y-e.y;return this.x=r*n-o*s+e.x,this.y=r*s+o*n+e.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.
iterator](){yield this.x,yield this.y}};Pu.prototype.isVector2=!0;var ze=Pu,di=class{constructor(e=0,t=0,n=0,s=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=n,this._w=s}static slerpFlat(e,t,n,s,r,o,a){let l=n[s+0],c=n[s+1],h=n[s+2],d=n[s+3],u=r[o+0],f=r[o+1],_=r[o+2],v=r[o+3];if(d!==v||l!==u||c!==f||h!==_){let g=l*u+c*f+h*_+d*v;g<0&&(u=-u,f=-f,_=-_,v=-v,g=-g);let p=1-a;if(g<.9995){let y=Math.
acos(g),A=Math.sin(y);p=Math.sin(p*y)/A,a=Math.sin(a*y)/A,l=l*p+u*a,c=c*p+f*a,h=h*p+_*a,d=d*p+v*a}else{l=l*p+u*a,c=c*p+f*a,h=h*p+_*a,d=d*p+v*a;let y=1/Math.sqrt(l*l+c*c+h*h+d*d);l*=y,c*=y,h*=y,d*=y}}e[t]=l,e[t+1]=c,e[t+2]=h,e[t+3]=d}static multiplyQuaternionsFlat(e,t,n,s,r,o){let a=n[s],l=n[s+1],c=n[s+2],h=n[s+3],d=r[o],u=r[o+1],f=r[o+2],_=r[o+3];return e[t]=a*_+h*d+l*f-c*u,e[t+1]=l*_+h*u+c*d-a*f,
e[t+2]=c*_+h*f+a*u-l*d,e[t+3]=h*_-a*d-l*u-c*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,n,s){return this._x=e,this._y=t,this._z=n,this._w=s,this._onChangeCallback(),
this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let n=e._x,s=e._y,r=e._z,o=e._order,a=Math.cos,l=Math.sin,c=a(n/2),h=a(s/2),d=a(r/2),u=l(n/2),f=l(s/2),_=l(r/2);switch(o){case"XYZ":this._x=u*h*d+c*f*_,this._y=c*f*d-u*h*_,this._z=c*h*_+u*f*d,this._w=c*h*d-u*f*_;
break;case"YXZ":this._x=u*h*d+c*f*_,this._y=c*f*d-u*h*_,this._z=c*h*_-u*f*d,this._w=c*h*d+u*f*_;break;case"ZXY":this._x=u*h*d-c*f*_,this._y=c*f*d+u*h*_,this._z=c*h*_+u*f*d,this._w=c*h*d-u*f*_;break;case"ZYX":this._x=u*h*d-c*f*_,this._y=c*f*d+u*h*_,this._z=c*h*_-u*f*d,this._w=c*h*d+u*f*_;break;case"YZX":this._x=u*h*d+c*f*_,this._y=c*f*d+u*h*_,this._z=c*h*_-u*f*d,this._w=c*h*d-u*f*_;break;case"XZY":
this._x=u*h*d-c*f*_,this._y=c*f*d-u*h*_,this._z=c*h*_+u*f*d,this._w=c*h*d+u*f*_;break;default:Ie("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let n=t/2,s=Math.sin(n);return this._x=e.x*s,this._y=e.y*s,this._z=e.z*s,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,n=t[0],
s=t[4],r=t[8],o=t[1],a=t[5],l=t[9],c=t[2],h=t[6],d=t[10],u=n+a+d;if(u>0){let f=.5/Math.sqrt(u+1);this._w=.25/f,this._x=(h-l)*f,this._y=(r-c)*f,this._z=(o-s)*f}else if(n>a&&n>d){let f=2*Math.sqrt(1+n-a-d);this._w=(h-l)/f,this._x=.25*f,this._y=(s+o)/f,this._z=(r+c)/f}else if(a>d){let f=2*Math.sqrt(1+a-n-d);this._w=(r-c)/f,this._x=(s+o)/f,this._y=.25*f,this._z=(l+h)/f}else{let f=2*Math.sqrt(1+d-n-a);
this._w=(o-s)/f,this._x=(r+c)/f,this._y=(l+h)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let n=e.dot(t)+1;return n<1e-8?(n=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=n):(this._x=0,this._y=-e.z,this._z=e.y,this._w=n)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=n),this.normalize()}angleTo(e){return 2*
Math.acos(Math.abs(Ze(this.dot(e),-1,1)))}rotateTowards(e,t){let n=this.angleTo(e);if(n===0)return this;let s=Math.min(1,t/n);return this.slerp(e,s),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*
this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){
return this.multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let n=e._x,s=e._y,r=e._z,o=e._w,a=t._x,l=t._y,c=t._z,h=t._w;return this._x=n*h+o*a+s*c-r*l,this._y=s*h+o*l+r*a-n*c,this._z=r*h+o*c+n*l-s*a,this._w=o*h-n*a-s*l-r*c,this._onChangeCallback(),this}slerp(e,t){let n=e._x,s=e._y,r=e._z,o=e._w,a=this.dot(e);a<0&&(n=-n,s=-s,r=-r,o=-o,a=-a);let l=1-t;if(a<.9995){let c=Math.acos(a),h=Math.sin(c);
l=Math.sin(l*c)/h,t=Math.sin(t*c)/h,this._x=this._x*l+n*t,this._y=this._y*l+s*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this._onChangeCallback()}else this._x=this._x*l+n*t,this._y=this._y*l+s*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this.normalize();return this}slerpQuaternions(e,t,n){return this.copy(e).slerp(t,n)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),n=Math.random(),
s=Math.sqrt(1-n),r=Math.sqrt(n);return this.set(s*Math.sin(e),s*Math.cos(e),r*Math.sin(t),r*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){
return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},Iu=class Iu{constructor(e=0,t=0,n=0){this.x=e,this.y=t,this.z=n}set(e,t,n){return n===void 0&&(n=this.z),this.
x=e,this.y=t,this.z=n,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.
y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this}addScaledVector(e,t){
return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){return this.x=e.x*t.x,
this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(uf.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(uf.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,n=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[3]*n+r[6]*s,this.y=r[1]*t+r[4]*n+r[7]*s,this.z=r[2]*t+r[5]*n+r[8]*s,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){
let t=this.x,n=this.y,s=this.z,r=e.elements,o=1/(r[3]*t+r[7]*n+r[11]*s+r[15]);return this.x=(r[0]*t+r[4]*n+r[8]*s+r[12])*o,this.y=(r[1]*t+r[5]*n+r[9]*s+r[13])*o,this.z=(r[2]*t+r[6]*n+r[10]*s+r[14])*o,this}applyQuaternion(e){let t=this.x,n=this.y,s=this.z,r=e.x,o=e.y,a=e.z,l=e.w,c=2*(o*s-a*n),h=2*(a*t-r*s),d=2*(r*n-o*t);return this.x=t+l*c+o*d-a*h,this.y=n+l*h+a*c-r*d,this.z=s+l*d+r*h-o*c,this}project(e){
return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,n=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[4]*n+r[8]*s,this.y=r[1]*t+r[5]*n+r[9]*s,this.z=r[2]*t+r[6]*n+r[10]*s,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,
this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=Ze(this.x,e.x,t.x),this.y=Ze(this.y,e.y,t.y),this.z=Ze(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=Ze(this.x,
e,t),this.y=Ze(this.y,e,t),this.z=Ze(this.z,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Ze(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.
y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.
abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){
let n=e.x,s=e.y,r=e.z,o=t.x,a=t.y,l=t.z;return this.x=s*l-r*a,this.y=r*o-n*l,this.z=n*a-s*o,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let n=e.dot(this)/t;return this.copy(e).multiplyScalar(n)}projectOnPlane(e){return xh.copy(this).projectOnVector(e),this.sub(xh)}reflect(e){return this.sub(xh.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*
e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(Ze(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y,s=this.z-e.z;return t*t+n*n+s*s}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,n){
let s=Math.sin(t)*e;return this.x=s*Math.sin(n),this.y=Math.cos(t)*e,this.z=s*Math.cos(n),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,n){return this.x=e*Math.sin(t),this.y=n,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(
e,0).length(),n=this.setFromMatrixColumn(e,1).length(),s=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=n,this.z=s,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.
x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.
random()*2-1,n=Math.sqrt(1-t*t);return this.x=n*Math.cos(e),this.y=t,this.z=n*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}};Iu.prototype.isVector3=!0;var O=Iu,xh=new O,uf=new di,Lu=class Lu{constructor(e,t,n,s,r,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,n,s,r,o,a,l,c)}set(e,t,n,s,r,o,a,l,c){let h=this.elements;return h[0]=e,h[1]=s,h[2]=a,h[3]=
t,h[4]=r,h[5]=l,h[6]=n,h[7]=o,h[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],this}extractBasis(e,t,n){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.
set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,s=t.elements,r=this.elements,o=n[0],a=n[3],l=n[6],c=n[1],h=n[4],d=n[7],u=n[2],f=n[5],_=n[8],v=s[0],g=s[3],p=s[6],y=s[1],A=s[4],S=s[7],E=s[2],w=s[5],x=s[8];return r[0]=o*v+a*y+l*E,r[3]=o*g+a*A+l*w,r[6]=o*p+
a*S+l*x,r[1]=c*v+h*y+d*E,r[4]=c*g+h*A+d*w,r[7]=c*p+h*S+d*x,r[2]=u*v+f*y+_*E,r[5]=u*g+f*A+_*w,r[8]=u*p+f*S+_*x,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8];return t*o*h-t*a*c-n*r*h+n*a*l+s*r*c-s*o*l}invert(){let e=this.elements,
t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8],d=h*o-a*c,u=a*l-h*r,f=c*r-o*l,_=t*d+n*u+s*f;if(_===0)return this.set(0,0,0,0,0,0,0,0,0);let v=1/_;return e[0]=d*v,e[1]=(s*c-h*n)*v,e[2]=(a*n-s*o)*v,e[3]=u*v,e[4]=(h*t-s*l)*v,e[5]=(s*r-a*t)*v,e[6]=f*v,e[7]=(n*l-c*t)*v,e[8]=(o*t-n*r)*v,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=
t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,n,s,r,o,a){let l=Math.cos(r),c=Math.sin(r);return this.set(n*l,n*c,-n*(l*o+c*a)+o+e,-s*c,s*l,-s*(-c*o+l*a)+a+t,0,0,1),this}scale(e,t){return ci("Matri\
x3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(yh.makeScale(e,t)),this}rotate(e){return ci("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(yh.makeRotation(-e)),this}translate(e,t){return ci("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(yh.makeTranslation(e,t)),this}makeTranslation(e,t){return e.
isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,n,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,n=e.elements;for(let s=0;s<9;s++)if(t[s]!==n[s])return!1;return!0}fromArray(e,t=0){for(let n=0;n<9;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){
let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e}clone(){return new this.constructor().fromArray(this.elements)}};Lu.prototype.isMatrix3=!0;var Re=Lu,yh=new Re,df=new Re().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),ff=new Re().set(3.2409699,-1.5373832,-.4986108,-.9692436,
1.8759675,.0415551,.0556301,-.203977,1.0569715);function b_(){let i={enabled:!0,workingColorSpace:to,spaces:{},convert:function(s,r,o){return this.enabled===!1||r===o||!r||!o||(this.spaces[r].transfer===rt&&(s.r=wi(s.r),s.g=wi(s.g),s.b=wi(s.b)),this.spaces[r].primaries!==this.spaces[o].primaries&&(s.applyMatrix3(this.spaces[r].toXYZ),s.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===
rt&&(s.r=Js(s.r),s.g=Js(s.g),s.b=Js(s.b))),s},workingToColorSpace:function(s,r){return this.convert(s,this.workingColorSpace,r)},colorSpaceToWorking:function(s,r){return this.convert(s,r,this.workingColorSpace)},getPrimaries:function(s){return this.spaces[s].primaries},getTransfer:function(s){return s===Pi?no:this.spaces[s].transfer},getToneMappingMode:function(s){return this.spaces[s].outputColorSpaceConfig.
toneMappingMode||"standard"},getLuminanceCoefficients:function(s,r=this.workingColorSpace){return s.fromArray(this.spaces[r].luminanceCoefficients)},define:function(s){Object.assign(this.spaces,s)},_getMatrix:function(s,r,o){return s.copy(this.spaces[o].fromXYZ).multiply(this.spaces[r].toXYZ)},_getDrawingBufferColorSpace:function(s){return this.spaces[s].outputColorSpaceConfig.drawingBufferColorSpace},
_getUnpackColorSpace:function(s=this.workingColorSpace){return this.spaces[s].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],n=[.3127,.329];return i.define({[to]:{primaries:e,whitePoint:n,transfer:no,toXYZ:df,fromXYZ:ff,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:cn},outputColorSpaceConfig:{drawingBufferColorSpace:cn}},[cn]:{primaries:e,
whitePoint:n,transfer:rt,toXYZ:df,fromXYZ:ff,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:cn}}}),i}var et=b_();function wi(i){return i<.04045?i*.0773993808:Math.pow(i*.9478672986+.0521327014,2.4)}function Js(i){return i<.0031308?i*12.92:1.055*Math.pow(i,.41666)-.055}var Fs,Ja=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")
return e.src;let n;if(e instanceof HTMLCanvasElement)n=e;else{Fs===void 0&&(Fs=io("canvas")),Fs.width=e.width,Fs.height=e.height;let s=Fs.getContext("2d");e instanceof ImageData?s.putImageData(e,0,0):s.drawImage(e,0,0,e.width,e.height),n=Fs}return n.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||
typeof ImageBitmap<"u"&&e instanceof ImageBitmap){let t=io("canvas");t.width=e.width,t.height=e.height;let n=t.getContext("2d");n.drawImage(e,0,0,e.width,e.height);let s=n.getImageData(0,0,e.width,e.height),r=s.data;for(let o=0;o<r.length;o++)r[o]=wi(r[o]/255)*255;return n.putImageData(s,0,0),t}else if(e.data){let t=e.data.slice(0);for(let n=0;n<t.length;n++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?
t[n]=Math.floor(wi(t[n]/255)*255):t[n]=wi(t[n]);return{data:t,width:e.width,height:e.height}}else return Ie("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},M_=0,ir=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:M_++}),this.uuid=pr(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<
"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let n={uuid:this.uuid,url:""},
s=this.data;if(s!==null){let r;if(Array.isArray(s)){r=[];for(let o=0,a=s.length;o<a;o++)s[o].isDataTexture?r.push(vh(s[o].image)):r.push(vh(s[o]))}else r=vh(s);n.url=r}return t||(e.images[this.uuid]=n),n}};function vh(i){return typeof HTMLImageElement<"u"&&i instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&i instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&i instanceof ImageBitmap?Ja.
getDataURL(i):i.data?{data:Array.from(i.data),width:i.width,height:i.height,type:i.data.constructor.name}:(Ie("Texture: Unable to serialize Texture."),{})}var S_=0,bh=new O,un=class i extends ui{constructor(e=i.DEFAULT_IMAGE,t=i.DEFAULT_MAPPING,n=li,s=li,r=hn,o=Es,a=ti,l=xn,c=i.DEFAULT_ANISOTROPY,h=Pi){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:S_++}),this.uuid=pr(),this.name="",this.source=new ir(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=n,this.wrapT=s,this.magFilter=r,this.minFilter=o,this.anisotropy=c,this.
format=a,this.internalFormat=null,this.type=l,this.offset=new ze(0,0),this.repeat=new ze(1,1),this.center=new ze(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Re,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=h,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,
this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(bh).x}get height(){return this.source.getSize(bh).y}get depth(){return this.source.getSize(bh).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.
offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.
wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,
this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,
this}setValues(e){for(let t in e){let n=e[t];if(n===void 0){Ie(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){Ie(`Texture.setValues(): property '${t}' does not exist.`);continue}s&&n&&s.isVector2&&n.isVector2||s&&n&&s.isVector3&&n.isVector3||s&&n&&s.isMatrix3&&n.isMatrix3?s.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&
e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],
format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).
length>0&&(n.userData=this.userData),t||(e.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==hu)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case vs:e.x=e.x-Math.floor(e.x);break;case li:e.x=e.x<0?0:1;break;case Ka:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.
wrapT){case vs:e.y=e.y-Math.floor(e.y);break;case li:e.y=e.y<0?0:1;break;case Ka:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};un.DEFAULT_IMAGE=null;un.DEFAULT_MAPPING=hu;un.DEFAULT_ANISOTROPY=1;var Du=class Du{constructor(e=0,t=0,n=0,s=1){
this.x=e,this.y=t,this.z=n,this.w=s}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,n,s){return this.x=e,this.y=t,this.z=n,this.w=s,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){return this.w=e,this}setComponent(e,t){switch(e){case 0:
this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z,this.
w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.
x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){let t=this.x,n=this.y,s=this.z,r=this.w,o=e.
elements;return this.x=o[0]*t+o[4]*n+o[8]*s+o[12]*r,this.y=o[1]*t+o[5]*n+o[9]*s+o[13]*r,this.z=o[2]*t+o[6]*n+o[10]*s+o[14]*r,this.w=o[3]*t+o[7]*n+o[11]*s+o[15]*r,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=Ze(e.w,-1,1);this.w=2*Math.acos(t);let n=Math.sqrt(1-t*t);return n<1e-4?(this.x=
1,this.y=0,this.z=0):(this.x=e.x/n,this.y=e.y/n,this.z=e.z/n),this}setAxisAngleFromRotationMatrix(e){let t,n,s,r,l=e.elements,c=l[0],h=l[4],d=l[8],u=l[1],f=l[5],_=l[9],v=l[2],g=l[6],p=l[10];if(Math.abs(h-u)<.01&&Math.abs(d-v)<.01&&Math.abs(_-g)<.01){if(Math.abs(h+u)<.1&&Math.abs(d+v)<.1&&Math.abs(_+g)<.1&&Math.abs(c+f+p-3)<.1)return this.set(1,0,0,0),this;t=Math.PI;let A=(c+1)/2,S=(f+1)/2,E=(p+1)/
2,w=(h+u)/4,x=(d+v)/4,T=(_+g)/4;return A>S&&A>E?A<.01?(n=0,s=.707106781,r=.707106781):(n=Math.sqrt(A),s=w/n,r=x/n):S>E?S<.01?(n=.707106781,s=0,r=.707106781):(s=Math.sqrt(S),n=w/s,r=T/s):E<.01?(n=.707106781,s=.707106781,r=0):(r=Math.sqrt(E),n=x/r,s=T/r),this.set(n,s,r,t),this}let y=Math.sqrt((g-_)*(g-_)+(d-v)*(d-v)+(u-h)*(u-h));return Math.abs(y)<.001&&(y=1),this.x=(g-_)/y,this.y=(d-v)/y,this.z=(u-
h)/y,this.w=Math.acos((c+f+p-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this.w=Math.max(this.w,e.
w),this}clamp(e,t){return this.x=Ze(this.x,e.x,t.x),this.y=Ze(this.y,e.y,t.y),this.z=Ze(this.z,e.z,t.z),this.w=Ze(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=Ze(this.x,e,t),this.y=Ze(this.y,e,t),this.z=Ze(this.z,e,t),this.w=Ze(this.w,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Ze(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(
this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.
z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.
z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this.w=e.w+(t.w-e.w)*n,this}equals(e){return e.x===this.x&&e.
y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),
this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}};Du.prototype.isVector4=!0;var ct=Du,ja=class extends ui{constructor(e=1,t=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:hn,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,
storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=n.depth,this.scissor=new ct(0,0,e,t),this.scissorTest=!1,this.viewport=new ct(0,0,e,t),this.textures=[];let s=n.count;for(let r=0;r<s;r++)this.textures[r]=new un({width:e,height:t,depth:n.depth}),this.textures[r].isRenderTargetTexture=
!0,this.textures[r].renderTarget=this;this._setTextureOptions(n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,
this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:hn,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==
void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=
e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.
renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,n=1){if(this.width!==e||this.height!==t||this.depth!==n){this.width=e,this.height=t,this.depth=n;for(let r=0,o=this.textures.length;r<o;r++){let a=this.textures[r],l=a.images?a.images[0]:a.image;l.width=e,l.height=t,l.depth=n,a.isData3DTexture!==!0&&
(a.isArrayTexture=l.depth>1)}let s=this._depthTexture;this.textures.length===0&&s!==null&&s.renderTarget===this&&(s.image.width=e,s.image.height=t,s.image.depth=n),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,
this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,n=e.textures.length;t<n;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let s=Object.assign({},e.textures[t].image);this.textures[t].source=new ir(s)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,
this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,
this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},wn=class extends ja{constructor(e=1,t=1,n={}){super(e,t,n),this.isWebGLRenderTarget=!0}},so=class extends un{constructor(e=null,t=1,n=1,s=1){super(null),this.
isDataArrayTexture=!0,this.image={data:e,width:t,height:n,depth:s},this.magFilter=At,this.minFilter=At,this.wrapR=li,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var Qa=class extends un{constructor(e=null,t=1,n=1,s=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:n,depth:s},this.magFilter=At,this.minFilter=At,this.wrapR=li,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var vl=class vl{constructor(e,t,n,s,r,o,a,l,c,h,d,u,f,_,v,g){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,n,s,r,o,a,l,c,h,d,u,f,_,v,g)}set(e,t,n,s,r,o,a,l,c,h,d,u,f,_,v,g){let p=this.elements;return p[0]=e,p[4]=t,p[8]=n,p[12]=s,p[1]=r,p[5]=o,p[9]=a,p[13]=l,p[2]=c,p[6]=h,p[10]=d,p[14]=u,p[3]=f,p[7]=_,p[11]=v,p[15]=g,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,
0,0,0,1),this}clone(){return new vl().fromArray(this.elements)}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],t[9]=n[9],t[10]=n[10],t[11]=n[11],t[12]=n[12],t[13]=n[13],t[14]=n[14],t[15]=n[15],this}copyPosition(e){let t=this.elements,n=e.elements;return t[12]=n[12],t[13]=n[13],t[14]=n[14],this}setFromMatrix3(e){
let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,n){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),n.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(e,t,n){return this.set(e.x,t.x,n.x,0,e.y,t.y,n.y,0,e.z,t.z,n.z,0,0,0,0,1),this}extractRotation(e){
if(e.determinantAffine()===0)return this.identity();let t=this.elements,n=e.elements,s=1/ks.setFromMatrixColumn(e,0).length(),r=1/ks.setFromMatrixColumn(e,1).length(),o=1/ks.setFromMatrixColumn(e,2).length();return t[0]=n[0]*s,t[1]=n[1]*s,t[2]=n[2]*s,t[3]=0,t[4]=n[4]*r,t[5]=n[5]*r,t[6]=n[6]*r,t[7]=0,t[8]=n[8]*o,t[9]=n[9]*o,t[10]=n[10]*o,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromEuler(e){
let t=this.elements,n=e.x,s=e.y,r=e.z,o=Math.cos(n),a=Math.sin(n),l=Math.cos(s),c=Math.sin(s),h=Math.cos(r),d=Math.sin(r);if(e.order==="XYZ"){let u=o*h,f=o*d,_=a*h,v=a*d;t[0]=l*h,t[4]=-l*d,t[8]=c,t[1]=f+_*c,t[5]=u-v*c,t[9]=-a*l,t[2]=v-u*c,t[6]=_+f*c,t[10]=o*l}else if(e.order==="YXZ"){let u=l*h,f=l*d,_=c*h,v=c*d;t[0]=u+v*a,t[4]=_*a-f,t[8]=o*c,t[1]=o*d,t[5]=o*h,t[9]=-a,t[2]=f*a-_,t[6]=v+u*a,t[10]=o*
l}else if(e.order==="ZXY"){let u=l*h,f=l*d,_=c*h,v=c*d;t[0]=u-v*a,t[4]=-o*d,t[8]=_+f*a,t[1]=f+_*a,t[5]=o*h,t[9]=v-u*a,t[2]=-o*c,t[6]=a,t[10]=o*l}else if(e.order==="ZYX"){let u=o*h,f=o*d,_=a*h,v=a*d;t[0]=l*h,t[4]=_*c-f,t[8]=u*c+v,t[1]=l*d,t[5]=v*c+u,t[9]=f*c-_,t[2]=-c,t[6]=a*l,t[10]=o*l}else if(e.order==="YZX"){let u=o*l,f=o*c,_=a*l,v=a*c;t[0]=l*h,t[4]=v-u*d,t[8]=_*d+f,t[1]=d,t[5]=o*h,t[9]=-a*h,t[2]=
-c*h,t[6]=f*d+_,t[10]=u-v*d}else if(e.order==="XZY"){let u=o*l,f=o*c,_=a*l,v=a*c;t[0]=l*h,t[4]=-d,t[8]=c*h,t[1]=u*d+v,t[5]=o*h,t[9]=f*d-_,t[2]=_*d-f,t[6]=a*h,t[10]=v*d+u}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(w_,e,T_)}lookAt(e,t,n){let s=this.elements;return Mn.subVectors(e,t),Mn.lengthSq()===0&&(Mn.z=1),Mn.normalize(),ki.
crossVectors(n,Mn),ki.lengthSq()===0&&(Math.abs(n.z)===1?Mn.x+=1e-4:Mn.z+=1e-4,Mn.normalize(),ki.crossVectors(n,Mn)),ki.normalize(),ua.crossVectors(Mn,ki),s[0]=ki.x,s[4]=ua.x,s[8]=Mn.x,s[1]=ki.y,s[5]=ua.y,s[9]=Mn.y,s[2]=ki.z,s[6]=ua.z,s[10]=Mn.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,s=t.elements,
r=this.elements,o=n[0],a=n[4],l=n[8],c=n[12],h=n[1],d=n[5],u=n[9],f=n[13],_=n[2],v=n[6],g=n[10],p=n[14],y=n[3],A=n[7],S=n[11],E=n[15],w=s[0],x=s[4],T=s[8],I=s[12],C=s[1],N=s[5],F=s[9],L=s[13],z=s[2],W=s[6],Z=s[10],V=s[14],j=s[3],X=s[7],Q=s[11],xe=s[15];return r[0]=o*w+a*C+l*z+c*j,r[4]=o*x+a*N+l*W+c*X,r[8]=o*T+a*F+l*Z+c*Q,r[12]=o*I+a*L+l*V+c*xe,r[1]=h*w+d*C+u*z+f*j,r[5]=h*x+d*N+u*W+f*X,r[9]=h*T+d*F+
u*Z+f*Q,r[13]=h*I+d*L+u*V+f*xe,r[2]=_*w+v*C+g*z+p*j,r[6]=_*x+v*N+g*W+p*X,r[10]=_*T+v*F+g*Z+p*Q,r[14]=_*I+v*L+g*V+p*xe,r[3]=y*w+A*C+S*z+E*j,r[7]=y*x+A*N+S*W+E*X,r[11]=y*T+A*F+S*Z+E*Q,r[15]=y*I+A*L+S*V+E*xe,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=e,t[11]*=e,t[15]*=e,this}determinant(){
let e=this.elements,t=e[0],n=e[4],s=e[8],r=e[12],o=e[1],a=e[5],l=e[9],c=e[13],h=e[2],d=e[6],u=e[10],f=e[14],_=e[3],v=e[7],g=e[11],p=e[15],y=l*f-c*u,A=a*f-c*d,S=a*u-l*d,E=o*f-c*h,w=o*u-l*h,x=o*d-a*h;return t*(v*y-g*A+p*S)-n*(_*y-g*E+p*w)+s*(_*A-v*E+p*x)-r*(_*S-v*w+g*x)}determinantAffine(){let e=this.elements,t=e[0],n=e[4],s=e[8],r=e[1],o=e[5],a=e[9],l=e[2],c=e[6],h=e[10];return t*(o*h-a*c)-n*(r*h-a*
l)+s*(r*c-o*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,n){let s=this.elements;return e.isVector3?(s[12]=e.x,s[13]=e.y,s[14]=e.z):(s[12]=e,s[13]=t,s[14]=n),this}invert(){let e=this.elements,t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],a=e[5],
l=e[6],c=e[7],h=e[8],d=e[9],u=e[10],f=e[11],_=e[12],v=e[13],g=e[14],p=e[15],y=t*a-n*o,A=t*l-s*o,S=t*c-r*o,E=n*l-s*a,w=n*c-r*a,x=s*c-r*l,T=h*v-d*_,I=h*g-u*_,C=h*p-f*_,N=d*g-u*v,F=d*p-f*v,L=u*p-f*g,z=y*L-A*F+S*N+E*C-w*I+x*T;if(z===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let W=1/z;return e[0]=(a*L-l*F+c*N)*W,e[1]=(s*F-n*L-r*N)*W,e[2]=(v*x-g*w+p*E)*W,e[3]=(u*w-d*x-f*E)*W,e[4]=(l*C-o*L-c*I)*
W,e[5]=(t*L-s*C+r*I)*W,e[6]=(g*S-_*x-p*A)*W,e[7]=(h*x-u*S+f*A)*W,e[8]=(o*F-a*C+c*T)*W,e[9]=(n*C-t*F-r*T)*W,e[10]=(_*w-v*S+p*y)*W,e[11]=(d*S-h*w-f*y)*W,e[12]=(a*I-o*N-l*T)*W,e[13]=(t*N-n*I+s*T)*W,e[14]=(v*A-_*E-g*y)*W,e[15]=(h*E-d*A+u*y)*W,this}scale(e){let t=this.elements,n=e.x,s=e.y,r=e.z;return t[0]*=n,t[4]*=s,t[8]*=r,t[1]*=n,t[5]*=s,t[9]*=r,t[2]*=n,t[6]*=s,t[10]*=r,t[3]*=n,t[7]*=s,t[11]*=r,this}getMaxScaleOnAxis(){
let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],n=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],s=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,n,s))}makeTranslation(e,t,n){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,n,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),n=Math.sin(e);return this.set(1,0,0,0,0,t,-n,0,0,n,t,0,0,0,0,1),this}makeRotationY(e){
let t=Math.cos(e),n=Math.sin(e);return this.set(t,0,n,0,0,1,0,0,-n,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,0,n,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let n=Math.cos(t),s=Math.sin(t),r=1-n,o=e.x,a=e.y,l=e.z,c=r*o,h=r*a;return this.set(c*o+n,c*a-s*l,c*l+s*a,0,c*a+s*l,h*a+n,h*l-s*o,0,c*l-s*a,h*l+s*o,r*l*l+n,0,0,0,0,1),this}makeScale(e,t,n){
return this.set(e,0,0,0,0,t,0,0,0,0,n,0,0,0,0,1),this}makeShear(e,t,n,s,r,o){return this.set(1,n,r,0,e,1,o,0,t,s,1,0,0,0,0,1),this}compose(e,t,n){let s=this.elements,r=t._x,o=t._y,a=t._z,l=t._w,c=r+r,h=o+o,d=a+a,u=r*c,f=r*h,_=r*d,v=o*h,g=o*d,p=a*d,y=l*c,A=l*h,S=l*d,E=n.x,w=n.y,x=n.z;return s[0]=(1-(v+p))*E,s[1]=(f+S)*E,s[2]=(_-A)*E,s[3]=0,s[4]=(f-S)*w,s[5]=(1-(u+p))*w,s[6]=(g+y)*w,s[7]=0,s[8]=(_+A)*
x,s[9]=(g-y)*x,s[10]=(1-(u+v))*x,s[11]=0,s[12]=e.x,s[13]=e.y,s[14]=e.z,s[15]=1,this}decompose(e,t,n){let s=this.elements;e.x=s[12],e.y=s[13],e.z=s[14];let r=this.determinantAffine();if(r===0)return n.set(1,1,1),t.identity(),this;let o=ks.set(s[0],s[1],s[2]).length(),a=ks.set(s[4],s[5],s[6]).length(),l=ks.set(s[8],s[9],s[10]).length();r<0&&(o=-o),qn.copy(this);let c=1/o,h=1/a,d=1/l;return qn.elements[0]*=
c,qn.elements[1]*=c,qn.elements[2]*=c,qn.elements[4]*=h,qn.elements[5]*=h,qn.elements[6]*=h,qn.elements[8]*=d,qn.elements[9]*=d,qn.elements[10]*=d,t.setFromRotationMatrix(qn),n.x=o,n.y=a,n.z=l,this}makePerspective(e,t,n,s,r,o,a=Nn,l=!1){let c=this.elements,h=2*r/(t-e),d=2*r/(n-s),u=(t+e)/(t-e),f=(n+s)/(n-s),_,v;if(l)_=r/(o-r),v=o*r/(o-r);else if(a===Nn)_=-(o+r)/(o-r),v=-2*o*r/(o-r);else if(a===er)
_=-o/(o-r),v=-o*r/(o-r);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=u,c[12]=0,c[1]=0,c[5]=d,c[9]=f,c[13]=0,c[2]=0,c[6]=0,c[10]=_,c[14]=v,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(e,t,n,s,r,o,a=Nn,l=!1){let c=this.elements,h=2/(t-e),d=2/(n-s),u=-(t+e)/(t-e),f=-(n+s)/(n-s),_,v;if(l)_=1/(o-r),v=o/(o-r);else if(a===Nn)_=-2/
(o-r),v=-(o+r)/(o-r);else if(a===er)_=-1/(o-r),v=-r/(o-r);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=0,c[12]=u,c[1]=0,c[5]=d,c[9]=0,c[13]=f,c[2]=0,c[6]=0,c[10]=_,c[14]=v,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(e){let t=this.elements,n=e.elements;for(let s=0;s<16;s++)if(t[s]!==n[s])return!1;return!0}fromArray(e,t=0){for(let n=0;n<
16;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e[t+9]=n[9],e[t+10]=n[10],e[t+11]=n[11],e[t+12]=n[12],e[t+13]=n[13],e[t+14]=n[14],e[t+15]=n[15],e}};vl.prototype.isMatrix4=!0;var Ve=vl,ks=new O,qn=new Ve,w_=new O(0,0,0),T_=new O(1,1,1),ki=new O,ua=new O,Mn=new O,
pf=new Ve,mf=new di,Ti=class i{constructor(e=0,t=0,n=0,s=i.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=n,this._order=s}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this._order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,n,s=this.
_order){return this._x=e,this._y=t,this._z=n,this._order=s,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,n=!0){let s=e.elements,r=s[0],o=s[4],a=s[8],l=s[1],c=s[5],h=s[9],d=s[2],u=s[6],f=s[10];switch(t){case"\
XYZ":this._y=Math.asin(Ze(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-h,f),this._z=Math.atan2(-o,r)):(this._x=Math.atan2(u,c),this._z=0);break;case"YXZ":this._x=Math.asin(-Ze(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(a,f),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-d,r),this._z=0);break;case"ZXY":this._x=Math.asin(Ze(u,-1,1)),Math.abs(u)<.9999999?(this._y=Math.atan2(-d,f),this._z=
Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,r));break;case"ZYX":this._y=Math.asin(-Ze(d,-1,1)),Math.abs(d)<.9999999?(this._x=Math.atan2(u,f),this._z=Math.atan2(l,r)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(Ze(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-h,c),this._y=Math.atan2(-d,r)):(this._x=0,this._y=Math.atan2(a,f));break;case"XZY":this._z=Math.asin(-Ze(
o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(u,c),this._y=Math.atan2(a,r)):(this._x=Math.atan2(-h,f),this._y=0);break;default:Ie("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,n===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,n){return pf.makeRotationFromQuaternion(e),this.setFromRotationMatrix(pf,t,n)}setFromVector3(e,t=this._order){return this.
set(e.x,e.y,e.z,t)}reorder(e){return mf.setFromEuler(this),this.setFromQuaternion(mf,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){
return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};Ti.DEFAULT_ORDER="XYZ";var ro=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==
0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},A_=0,gf=new O,Bs=new di,yi=new Ve,da=new O,Wr=new O,E_=new O,R_=new di,_f=new O(1,0,0),xf=new O(0,1,0),yf=new O(0,0,1),vf={type:"added"},C_={type:"removed"},zs={type:"childadded",child:null},Mh={type:"childremoved",child:null},Sh=!0,wh=!0,dn=class i extends ui{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:A_++}),this.
uuid=pr(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=i.DEFAULT_UP.clone();let e=new O,t=new Ti,n=new di,s=new O(1,1,1);function r(){n.setFromEuler(t,!1)}function o(){t.setFromQuaternion(n,void 0,!1)}t._onChange(r),n._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{
configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:s},modelViewMatrix:{value:new Ve},normalMatrix:{value:new Re}}),this.matrix=new Ve,this.matrixWorld=new Ve,this.matrixAutoUpdate=Sh,this.matrixWorldAutoUpdate=wh,this.matrixWorldNeedsUpdate=!1,this.layers=new ro,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=
[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(
this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.copy(e)}rotateOnAxis(e,t){return Bs.setFromAxisAngle(e,t),this.quaternion.
multiply(Bs),this}rotateOnWorldAxis(e,t){return Bs.setFromAxisAngle(e,t),this.quaternion.premultiply(Bs),this}rotateX(e){return this.rotateOnAxis(_f,e)}rotateY(e){return this.rotateOnAxis(xf,e)}rotateZ(e){return this.rotateOnAxis(yf,e)}translateOnAxis(e,t){return gf.copy(e).applyQuaternion(this.quaternion),this.position.add(gf.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(_f,e)}translateY(e){
return this.translateOnAxis(xf,e)}translateZ(e){return this.translateOnAxis(yf,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(yi.copy(this.matrixWorld).invert())}lookAt(e,t,n){e.isVector3?da.copy(e):da.set(e,t,n);let s=this.parent;this.updateWorldMatrix(!0,!1),Wr.setFromMatrixPosition(this.
matrixWorld),this.isCamera||this.isLight?yi.lookAt(Wr,da,this.up):yi.lookAt(da,Wr,this.up),this.quaternion.setFromRotationMatrix(yi),s&&(yi.extractRotation(s.matrixWorld),Bs.setFromRotationMatrix(yi),this.quaternion.premultiply(Bs.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.add(arguments[t]);return this}return e===this?(Oe("Object3D.add: object can't be added a\
s a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(vf),zs.child=e,this.dispatchEvent(zs),zs.child=null):Oe("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.remove(arguments[n]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.
parent=null,this.children.splice(t,1),e.dispatchEvent(C_),Mh.child=e,this.dispatchEvent(Mh),Mh.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),yi.copy(this.matrixWorld).invert(),e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),yi.multiply(e.parent.matrixWorld)),
e.applyMatrix4(yi),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(vf),zs.child=e,this.dispatchEvent(zs),zs.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){if(this[e]===t)return this;for(let n=0,s=this.children.length;n<s;n++){let o=this.
children[n].getObjectByProperty(e,t);if(o!==void 0)return o}}getObjectsByProperty(e,t,n=[]){this[e]===t&&n.push(this);let s=this.children;for(let r=0,o=s.length;r<o;r++)s[r].getObjectsByProperty(e,t,n);return n}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Wr,e,
E_),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Wr,R_,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let n=0,s=t.length;n<s;n++)t[n].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(
this);let t=this.children;for(let n=0,s=t.length;n<s;n++)t[n].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,n=e.y,s=e.z,r=this.matrix.elements;r[12]+=t-r[0]*t-r[4]*n-r[8]*s,r[13]+=n-r[1]*t-r[5]*n-r[9]*s,r[14]+=s-r[2]*t-r[6]*n-r[10]*
s}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.children;for(let n=0,s=t.length;n<s;n++)t[n].updateMatrixWorld(
e)}updateWorldMatrix(e,t,n=!1){let s=this.parent;if(e===!0&&s!==null&&s.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),t===!0){let r=this.
children;for(let o=0,a=r.length;o<a;o++)r[o].updateWorldMatrix(!1,!0,n)}return n}toJSON(e){let t=e===void 0||typeof e=="string",n={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let s={};s.uuid=this.uuid,s.type=this.type,s.name=this.name,s.castShadow=this.castShadow,s.receiveShadow=
this.receiveShadow,s.visible=this.visible,s.frustumCulled=this.frustumCulled,s.renderOrder=this.renderOrder,s.static=this.static,s.matrixAutoUpdate=this.matrixAutoUpdate,s.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(s.userData=this.userData),s.layers=this.layers.mask,s.matrix=this.matrix.toArray(),s.up=this.up.toArray(),this.pivot!==null&&(s.pivot=this.pivot.
toArray()),this.morphTargetDictionary!==void 0&&(s.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(s.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(s.count=this.count),this.isInstancedMesh&&(s.type="InstancedMesh",s.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(s.instanceColor=this.instanceColor.
toJSON()),this.morphTexture!==null&&(s.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(s.type="BatchedMesh",s.perObjectFrustumCulled=this.perObjectFrustumCulled,s.sortObjects=this.sortObjects,s.drawRanges=this._drawRanges,s.reservedRanges=this._reservedRanges,s.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?
a.boundingSphere.toJSON():void 0})),s.instanceInfo=this._instanceInfo.map(a=>({...a})),s.availableInstanceIds=this._availableInstanceIds.slice(),s.availableGeometryIds=this._availableGeometryIds.slice(),s.nextIndexStart=this._nextIndexStart,s.nextVertexStart=this._nextVertexStart,s.geometryCount=this._geometryCount,s.maxInstanceCount=this._maxInstanceCount,s.maxVertexCount=this._maxVertexCount,s.maxIndexCount=
this._maxIndexCount,s.geometryInitialized=this._geometryInitialized,s.matricesTexture=this._matricesTexture.toJSON(e),s.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(s.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(s.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(s.boundingBox=this.boundingBox.toJSON()));function r(a,l){
return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?s.background=this.background.toJSON():this.background.isTexture&&(s.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(s.environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||
this.isPoints){s.geometry=r(e.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,h=l.length;c<h;c++){let d=l[c];r(e.shapes,d)}else r(e.shapes,l)}}if(this.isSkinnedMesh&&(s.bindMode=this.bindMode,s.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(r(e.skeletons,this.skeleton),s.skeleton=this.skeleton.
uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(r(e.materials,this.material[l]));s.material=a}else s.material=r(e.materials,this.material);if(this.children.length>0){s.children=[];for(let a=0;a<this.children.length;a++)s.children.push(this.children[a].toJSON(e).object)}if(this.animations.length>0){s.animations=[];for(let a=0;a<
this.animations.length;a++){let l=this.animations[a];s.animations.push(r(e.animations,l))}}if(t){let a=o(e.geometries),l=o(e.materials),c=o(e.textures),h=o(e.images),d=o(e.shapes),u=o(e.skeletons),f=o(e.animations),_=o(e.nodes);a.length>0&&(n.geometries=a),l.length>0&&(n.materials=l),c.length>0&&(n.textures=c),h.length>0&&(n.images=h),d.length>0&&(n.shapes=d),u.length>0&&(n.skeletons=u),f.length>0&&
(n.animations=f),_.length>0&&(n.nodes=_)}return n.object=s,n;function o(a){let l=[];for(let c in a){let h=a[c];delete h.metadata,l.push(h)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==
null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=
e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let n=0;n<e.children.length;n++){let s=e.children[n];this.add(s.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return ci('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate\
" per object instead.'),Sh}static set DEFAULT_MATRIX_AUTO_UPDATE(e){ci('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Sh=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return ci('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),wh}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){
ci('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),wh=e}};dn.DEFAULT_UP=new O(0,1,0);var Ct=class extends dn{constructor(){super(),this.isGroup=!0,this.type="Group"}},P_={type:"move"},sr=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new Ct,this._hand.
matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new Ct,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new O,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new O),
this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new Ct,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new O,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new O,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.dispatchEvent(e),this._grip!==null&&this.
_grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let n of e.hand.values())this._getHandJoint(t,n)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this.
_hand!==null&&(this._hand.visible=!1),this}update(e,t,n){let s=null,r=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(c&&e.hand){o=!0;for(let v of e.hand.values()){let g=t.getJointPose(v,n),p=this._getHandJoint(c,v);g!==null&&(p.matrix.fromArray(g.transform.matrix),p.matrix.decompose(p.position,p.quaternion,p.scale),p.matrixWorldNeedsUpdate=
!0,p.jointRadius=g.radius),p.visible=g!==null}let h=c.joints["index-finger-tip"],d=c.joints["thumb-tip"],u=h.position.distanceTo(d.position),f=.02,_=.005;c.inputState.pinching&&u>f+_?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!c.inputState.pinching&&u<=f-_&&(c.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:e.handedness,
target:this}))}else l!==null&&e.gripSpace&&(r=t.getPose(e.gripSpace,n),r!==null&&(l.matrix.fromArray(r.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,r.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(r.linearVelocity)):l.hasLinearVelocity=!1,r.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(r.angularVelocity)):l.hasAngularVelocity=
!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));a!==null&&(s=t.getPose(e.targetRaySpace,n),s===null&&r!==null&&(s=r),s!==null&&(a.matrix.fromArray(s.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,s.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(s.linearVelocity)):a.hasLinearVelocity=!1,s.angularVelocity?
(a.hasAngularVelocity=!0,a.angularVelocity.copy(s.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(P_)))}return a!==null&&(a.visible=s!==null),l!==null&&(l.visible=r!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let n=new Ct;n.matrixAutoUpdate=!1,n.visible=!1,e.joints[t.jointName]=n,e.add(n)}return e.joints[t.jointName]}},Pp={aliceblue:15792383,
antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,
darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,
floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,
lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,
mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,
palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,
snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},$n={h:0,s:0,l:0},ms={h:0,s:0,l:0};function Th(i,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?i+(e-i)*6*t:t<1/2?e:t<2/3?i+(e-i)*6*(2/3-t):i}var Le=class{constructor(e,t,n){return this.
isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,n)}set(e,t,n){if(t===void 0&&n===void 0){let s=e;s&&s.isColor?this.copy(s):typeof s=="number"?this.setHex(s):typeof s=="string"&&this.setStyle(s)}else this.setRGB(e,t,n);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=cn){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>8&255)/255,this.b=(e&255)/255,et.colorSpaceToWorking(
this,t),this}setRGB(e,t,n,s=et.workingColorSpace){return this.r=e,this.g=t,this.b=n,et.colorSpaceToWorking(this,s),this}setHSL(e,t,n,s=et.workingColorSpace){if(e=Su(e,1),t=Ze(t,0,1),n=Ze(n,0,1),t===0)this.r=this.g=this.b=n;else{let r=n<=.5?n*(1+t):n+t-n*t,o=2*n-r;this.r=Th(o,r,e+1/3),this.g=Th(o,r,e),this.b=Th(o,r,e-1/3)}return et.colorSpaceToWorking(this,s),this}setStyle(e,t=cn){function n(r){r!==
void 0&&parseFloat(r)<1&&Ie("Color: Alpha component of "+e+" will be ignored.")}let s;if(s=/^(\w+)\(([^\)]*)\)/.exec(e)){let r,o=s[1],a=s[2];switch(o){case"rgb":case"rgba":if(r=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(r[4]),this.setRGB(Math.min(255,parseInt(r[1],10))/255,Math.min(255,parseInt(r[2],10))/255,Math.min(255,parseInt(r[3],10))/255,t);if(r=
/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(r[4]),this.setRGB(Math.min(100,parseFloat(r[1]))/100,Math.min(100,parseFloat(r[2]))/100,Math.min(100,parseFloat(r[3]))/100,t);break;case"hsl":case"hsla":if(r=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.
exec(a))return n(r[4]),this.setHSL(parseFloat(r[1])/360,parseFloat(r[2])/100,parseFloat(r[3])/100,t);break;default:Ie("Color: Unknown color model "+e)}}else if(s=/^\#([A-Fa-f\d]+)$/.exec(e)){let r=s[1],o=r.length;if(o===3)return this.setRGB(parseInt(r.charAt(0),16)/15,parseInt(r.charAt(1),16)/15,parseInt(r.charAt(2),16)/15,t);if(o===6)return this.setHex(parseInt(r,16),t);Ie("Color: Invalid hex col\
or "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=cn){let n=Pp[e.toLowerCase()];return n!==void 0?this.setHex(n,t):Ie("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=wi(e.r),this.g=wi(e.g),this.b=wi(e.b),this}copyLinearToSRGB(e){return this.
r=Js(e.r),this.g=Js(e.g),this.b=Js(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=cn){return et.workingToColorSpace(Qt.copy(this),e),Math.round(Ze(Qt.r*255,0,255))*65536+Math.round(Ze(Qt.g*255,0,255))*256+Math.round(Ze(Qt.b*255,0,255))}getHexString(e=cn){return("000000"+this.getHex(e).toString(16)).slice(
-6)}getHSL(e,t=et.workingColorSpace){et.workingToColorSpace(Qt.copy(this),t);let n=Qt.r,s=Qt.g,r=Qt.b,o=Math.max(n,s,r),a=Math.min(n,s,r),l,c,h=(a+o)/2;if(a===o)l=0,c=0;else{let d=o-a;switch(c=h<=.5?d/(o+a):d/(2-o-a),o){case n:l=(s-r)/d+(s<r?6:0);break;case s:l=(r-n)/d+2;break;case r:l=(n-s)/d+4;break}l/=6}return e.h=l,e.s=c,e.l=h,e}getRGB(e,t=et.workingColorSpace){return et.workingToColorSpace(Qt.
copy(this),t),e.r=Qt.r,e.g=Qt.g,e.b=Qt.b,e}getStyle(e=cn){et.workingToColorSpace(Qt.copy(this),e);let t=Qt.r,n=Qt.g,s=Qt.b;return e!==cn?`color(${e} ${t.toFixed(3)} ${n.toFixed(3)} ${s.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(n*255)},${Math.round(s*255)})`}offsetHSL(e,t,n){return this.getHSL($n),this.setHSL($n.h+e,$n.s+t,$n.l+n)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){
return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*
t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,n){return this.r=e.r+(t.r-e.r)*n,this.g=e.g+(t.g-e.g)*n,this.b=e.b+(t.b-e.b)*n,this}lerpHSL(e,t){this.getHSL($n),e.getHSL(ms),$n.s===0&&($n.h=ms.h),ms.s===0&&(ms.h=$n.h);let n=Qr($n.h,ms.h,t),s=Qr($n.s,ms.s,t),r=Qr($n.l,ms.l,t);return this.setHSL(n,s,r),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,n=this.
g,s=this.b,r=e.elements;return this.r=r[0]*t+r[3]*n+r[6]*s,this.g=r[1]*t+r[4]*n+r[7]*s,this.b=r[2]*t+r[5]*n+r[8]*s,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){
return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},Qt=new Le;Le.NAMES=Pp;var oo=class extends dn{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new Ti,this.environmentIntensity=1,this.environmentRotation=new Ti,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",
{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,
this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=
this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},Kn=new O,vi=new O,Ah=new O,bi=new O,Gs=new O,Hs=new O,bf=new O,Eh=new O,Rh=new O,Ch=new O,Ph=new ct,Ih=new ct,Lh=new ct,ao=class i{constructor(e=new O,t=new O,n=new O){this.a=e,this.b=t,this.c=n}static getNormal(e,t,n,s){s.subVectors(n,t),Kn.
subVectors(e,t),s.cross(Kn);let r=s.lengthSq();return r>0?s.multiplyScalar(1/Math.sqrt(r)):s.set(0,0,0)}static getBarycoord(e,t,n,s,r){Kn.subVectors(s,t),vi.subVectors(n,t),Ah.subVectors(e,t);let o=Kn.dot(Kn),a=Kn.dot(vi),l=Kn.dot(Ah),c=vi.dot(vi),h=vi.dot(Ah),d=o*c-a*a;if(d===0)return r.set(0,0,0),null;let u=1/d,f=(c*l-a*h)*u,_=(o*h-a*l)*u;return r.set(1-f-_,_,f)}static containsPoint(e,t,n,s){return this.
getBarycoord(e,t,n,s,bi)===null?!1:bi.x>=0&&bi.y>=0&&bi.x+bi.y<=1}static getInterpolation(e,t,n,s,r,o,a,l){return this.getBarycoord(e,t,n,s,bi)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(r,bi.x),l.addScaledVector(o,bi.y),l.addScaledVector(a,bi.z),l)}static getInterpolatedAttribute(e,t,n,s,r,o){return Ph.setScalar(0),Ih.setScalar(0),Lh.setScalar(0),
Ph.fromBufferAttribute(e,t),Ih.fromBufferAttribute(e,n),Lh.fromBufferAttribute(e,s),o.setScalar(0),o.addScaledVector(Ph,r.x),o.addScaledVector(Ih,r.y),o.addScaledVector(Lh,r.z),o}static isFrontFacing(e,t,n,s){return Kn.subVectors(n,t),vi.subVectors(e,t),Kn.cross(vi).dot(s)<0}set(e,t,n){return this.a.copy(e),this.b.copy(t),this.c.copy(n),this}setFromPointsAndIndices(e,t,n,s){return this.a.copy(e[t]),
this.b.copy(e[n]),this.c.copy(e[s]),this}setFromAttributeAndIndices(e,t,n,s){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,n),this.c.fromBufferAttribute(e,s),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return Kn.subVectors(this.c,this.b),vi.subVectors(this.a,this.b),Kn.cross(vi).length()*
.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return i.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return i.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,n,s,r){return i.getInterpolation(e,this.a,this.b,this.c,t,n,s,r)}containsPoint(e){return i.containsPoint(e,
this.a,this.b,this.c)}isFrontFacing(e){return i.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let n=this.a,s=this.b,r=this.c,o,a;Gs.subVectors(s,n),Hs.subVectors(r,n),Eh.subVectors(e,n);let l=Gs.dot(Eh),c=Hs.dot(Eh);if(l<=0&&c<=0)return t.copy(n);Rh.subVectors(e,s);let h=Gs.dot(Rh),d=Hs.dot(Rh);if(h>=0&&d<=h)return t.copy(s);let u=l*
d-h*c;if(u<=0&&l>=0&&h<=0&&l-h>0)return o=l/(l-h),t.copy(n).addScaledVector(Gs,o);Ch.subVectors(e,r);let f=Gs.dot(Ch),_=Hs.dot(Ch);if(_>=0&&f<=_)return t.copy(r);let v=f*c-l*_;if(v<=0&&c>=0&&_<=0)return a=c/(c-_),t.copy(n).addScaledVector(Hs,a);let g=h*_-f*d;if(g<=0&&d-h>=0&&f-_>=0)return bf.subVectors(r,s),a=(d-h)/(d-h+(f-_)),t.copy(s).addScaledVector(bf,a);let p=1/(g+v+u);return o=v*p,a=u*p,t.copy(
n).addScaledVector(Gs,o).addScaledVector(Hs,a)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},fi=class{constructor(e=new O(1/0,1/0,1/0),t=new O(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t+=3)this.expandByPoint(Zn.fromArray(e,t));return this}setFromBufferAttribute(e){
this.makeEmpty();for(let t=0,n=e.count;t<n;t++)this.expandByPoint(Zn.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let n=Zn.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(n),this.max.copy(e).add(n),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){
return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.
isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let n=e.geometry;if(n!==void 0){let r=n.getAttribute("position");if(t===!0&&r!==void 0&&e.isInstancedMesh!==
!0&&e.isBatchedMesh!==!0)for(let o=0,a=r.count;o<a;o++)e.isMesh===!0?e.getVertexPosition(o,Zn):Zn.fromBufferAttribute(r,o),Zn.applyMatrix4(e.matrixWorld),this.expandByPoint(Zn);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),fa.copy(e.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),fa.copy(n.boundingBox)),fa.applyMatrix4(e.matrixWorld),this.union(fa)}let s=e.children;
for(let r=0,o=s.length;r<o;r++)this.expandByObject(s[r],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.
x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,Zn),Zn.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,n;return e.
normal.x>0?(t=e.normal.x*this.min.x,n=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,n=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,n+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,n+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,n+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,n+=e.normal.z*this.min.z),t<=-e.constant&&n>=-e.constant}intersectsTriangle(e){if(this.
isEmpty()||(this.getCenter(Xr),pa.subVectors(this.max,Xr),Vs.subVectors(e.a,Xr),Ws.subVectors(e.b,Xr),Xs.subVectors(e.c,Xr),!Dh(I_,Vs,Ws,Xs,pa)))return!1;Bi.subVectors(Ws,Vs),zi.subVectors(Xs,Ws),gs.subVectors(Vs,Xs);let t=[0,-Bi.z,Bi.y,0,-zi.z,zi.y,0,-gs.z,gs.y,Bi.z,0,-Bi.x,zi.z,0,-zi.x,gs.z,0,-gs.x,-Bi.y,Bi.x,0,-zi.y,zi.x,0,-gs.y,gs.x,0];return Dh(t,Vs,Ws,Xs,pa)?(ma.crossVectors(Bi,zi),t=[ma.x,ma.
y,ma.z],Dh(t,Vs,Ws,Xs,pa)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,Zn).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(Zn).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(
e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(Mi[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),Mi[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),Mi[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),Mi[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),Mi[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),Mi[5].set(this.max.x,this.
min.y,this.max.z).applyMatrix4(e),Mi[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),Mi[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(Mi),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(
e.min),this.max.fromArray(e.max),this}},Mi=[new O,new O,new O,new O,new O,new O,new O,new O],Zn=new O,fa=new fi,Vs=new O,Ws=new O,Xs=new O,Bi=new O,zi=new O,gs=new O,Xr=new O,pa=new O,ma=new O,_s=new O,I_=[1,0,0,0,1,0,0,0,1];function Dh(i,e,t,n,s){for(let r=0,o=i.length-3;r<=o;r+=3){_s.fromArray(i,r);let a=s.x*Math.abs(_s.x)+s.y*Math.abs(_s.y)+s.z*Math.abs(_s.z),l=e.dot(_s),c=t.dot(_s),h=n.dot(_s);
if(Math.max(-Math.max(l,c,h),Math.min(l,c,h))>a)return!1}return!0}var Nt=new O,ga=new ze,L_=0,jn=class extends ui{constructor(e,t,n=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:L_++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=
n,this.usage=Sp,this.updateRanges=[],this.gpuType=An,this.version=0,this._normalizationScale=e!==void 0?wu(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),
this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,n){e*=this.itemSize,n*=t.itemSize;for(let s=0,r=this.itemSize;s<r;s++)this.array[e+s]=t.array[n+s];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,n=this.count;t<n;t++)
ga.fromBufferAttribute(this,t),ga.applyMatrix3(e),this.setXY(t,ga.x,ga.y);else if(this.itemSize===3)for(let t=0,n=this.count;t<n;t++)Nt.fromBufferAttribute(this,t),Nt.applyMatrix3(e),this.setXYZ(t,Nt.x,Nt.y,Nt.z);return this}applyMatrix4(e){for(let t=0,n=this.count;t<n;t++)Nt.fromBufferAttribute(this,t),Nt.applyMatrix4(e),this.setXYZ(t,Nt.x,Nt.y,Nt.z);return this}applyNormalMatrix(e){for(let t=0,n=this.
count;t<n;t++)Nt.fromBufferAttribute(this,t),Nt.applyNormalMatrix(e),this.setXYZ(t,Nt.x,Nt.y,Nt.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)Nt.fromBufferAttribute(this,t),Nt.transformDirection(e),this.setXYZ(t,Nt.x,Nt.y,Nt.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let n=this.array[e*this.itemSize+t];return this.normalized&&(n=this._denormalize(
n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.array[e*this.itemSize+t]=n,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){
return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&
(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,n){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.array[e+0]=t,this.array[e+1]=n,this}setXYZ(e,t,n,s){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=s,this}setXYZW(e,t,n,s,r){return e*=
this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=s,this.array[e+3]=r,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(
this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):Rp(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):Cp(e,this.array)}};var lo=class extends jn{constructor(e,t,n){super(new Uint16Array(e),t,n)}};var co=class extends jn{constructor(e,t,n){super(new Uint32Array(e),t,n)}};var dt=class extends jn{constructor(e,t,n){super(new Float32Array(e),t,n)}},D_=new fi,Yr=new O,Nh=new O,Ai=class{constructor(e=new O,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let n=this.center;t!==void 0?n.copy(t):D_.setFromPoints(e).getCenter(n);let s=0;for(let r=0,o=e.length;r<o;r++)s=Math.max(s,n.distanceToSquared(
e[r]));return this.radius=Math.sqrt(s),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||
e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let n=this.center.distanceToSquared(e);return t.copy(e),n>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),
t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;Yr.subVectors(e,this.center);let t=Yr.lengthSq();
if(t>this.radius*this.radius){let n=Math.sqrt(t),s=(n-this.radius)*.5;this.center.addScaledVector(Yr,s/n),this.radius+=s}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(Nh.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(Yr.copy(e.center).add(Nh)),this.expandByPoint(
Yr.copy(e.center).sub(Nh))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},N_=0,Dn=new Ve,Uh=new dn,Ys=new O,Sn=new fi,qr=new fi,oi=new O,_a=new O,xa=new O,fn=class i extends ui{constructor(){
super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:N_++}),this.uuid=pr(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){
return this.index}setIndex(e){return Array.isArray(e)?this.index=new(i_(e)?co:lo)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==
void 0}addGroup(e,t,n=0){this.groups.push({start:e,count:t,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let n=this.attributes.normal;if(n!==void 0){let r=new Re().getNormalMatrix(e);n.applyNormalMatrix(r),n.needsUpdate=!0}let s=this.attributes.
tangent;return s!==void 0&&(s.transformDirection(e),s.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return Dn.makeRotationFromQuaternion(e),this.applyMatrix4(Dn),this}rotateX(e){return Dn.makeRotationX(e),this.applyMatrix4(Dn),this}rotateY(e){return Dn.makeRotationY(e),this.applyMatrix4(
Dn),this}rotateZ(e){return Dn.makeRotationZ(e),this.applyMatrix4(Dn),this}translate(e,t,n){return Dn.makeTranslation(e,t,n),this.applyMatrix4(Dn),this}scale(e,t,n){return Dn.makeScale(e,t,n),this.applyMatrix4(Dn),this}lookAt(e){return Uh.lookAt(e),Uh.updateMatrix(),this.applyMatrix4(Uh.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(Ys).negate(),this.translate(Ys.
x,Ys.y,Ys.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let n=[];for(let s=0,r=e.length;s<r;s++){let o=e[s];n.push(o.x,o.y,o.z||0)}this.setAttribute("position",new dt(n,3))}else{let n=Math.min(e.length,t.count);for(let s=0;s<n;s++){let r=e[s];t.setXYZ(s,r.x,r.y,r.z||0)}e.length>t.count&&Ie("BufferGeometry: Buffer size too small for points data. Use .dispose() and crea\
te a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new fi);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Oe("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new O(-1/0,-1/0,-1/0),new O(1/0,1/0,1/0));return}if(e!==void 0){if(this.
boundingBox.setFromBufferAttribute(e),t)for(let n=0,s=t.length;n<s;n++){let r=t[n];Sn.setFromBufferAttribute(r),this.morphTargetsRelative?(_a.addVectors(this.boundingBox.min,Sn.min),xa.addVectors(this.boundingBox.max,Sn.max),this.boundingBox.expandByPoint(_a),this.boundingBox.expandByPoint(xa)):(this.boundingBox.expandByPoint(Sn.min),this.boundingBox.expandByPoint(Sn.max))}}else this.boundingBox.makeEmpty();
(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Oe('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Ai);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){
Oe("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new O,1/0);return}if(e){let n=this.boundingSphere.center;if(Sn.setFromBufferAttribute(e),t)for(let r=0,o=t.length;r<o;r++){let a=t[r];qr.setFromBufferAttribute(a),this.morphTargetsRelative?(_a.addVectors(Sn.min,qr.min),xa.addVectors(Sn.max,qr.max),Sn.expandByPoint(_a),Sn.
expandByPoint(xa)):(Sn.expandByPoint(qr.min),Sn.expandByPoint(qr.max))}Sn.getCenter(n);let s=0;for(let r=0,o=e.count;r<o;r++)oi.fromBufferAttribute(e,r),s=Math.max(s,n.distanceToSquared(oi));if(t)for(let r=0,o=t.length;r<o;r++){let a=t[r],l=this.morphTargetsRelative;for(let c=0,h=a.count;c<h;c++)oi.fromBufferAttribute(a,c),l&&(Ys.fromBufferAttribute(e,c),oi.add(Ys)),s=Math.max(s,n.distanceToSquared(
oi))}this.boundingSphere.radius=Math.sqrt(s),isNaN(this.boundingSphere.radius)&&Oe('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){Oe("BufferGeometry: .computeTangents() failed. Missing required attr\
ibutes (index, position, normal or uv)");return}let n=t.position,s=t.normal,r=t.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==n.count)&&(o=new jn(new Float32Array(4*n.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(n.count);for(let I=0;I<n.count;I++)a[I]=new O,l[I]=new O;let h=new O,d=new O,u=new O,f=new ze,_=new ze,v=new ze,g=new O,p=new O;function y(I,C,N){c[I]=
c[C]=c[N]=1,h.fromBufferAttribute(n,I),d.fromBufferAttribute(n,C),u.fromBufferAttribute(n,N),f.fromBufferAttribute(r,I),_.fromBufferAttribute(r,C),v.fromBufferAttribute(r,N),d.sub(h),u.sub(h),_.sub(f),v.sub(f);let F=1/(_.x*v.y-v.x*_.y);isFinite(F)&&(g.copy(d).multiplyScalar(v.y).addScaledVector(u,-_.y).multiplyScalar(F),p.copy(u).multiplyScalar(_.x).addScaledVector(d,-v.x).multiplyScalar(F),a[I].add(
g),a[C].add(g),a[N].add(g),l[I].add(p),l[C].add(p),l[N].add(p))}let A=this.groups;A.length===0&&(A=[{start:0,count:e.count}]);for(let I=0,C=A.length;I<C;++I){let N=A[I],F=N.start,L=N.count;for(let z=F,W=Math.min(e.count,F+L);z<W;z+=3)y(e.getX(z+0),e.getX(z+1),e.getX(z+2))}let S=new O,E=new O,w=new O,x=new O;function T(I){w.fromBufferAttribute(s,I),x.copy(w);let C=a[I];S.copy(C),S.sub(w.multiplyScalar(
w.dot(C))).normalize(),S.lengthSq()===0&&(Math.abs(x.x)<.9?S.set(1,0,0):S.set(0,1,0),S.crossVectors(x,S).normalize()),E.crossVectors(x,C);let F=E.dot(l[I])<0?-1:1;o.setXYZW(I,S.x,S.y,S.z,F)}for(let I=0,C=n.count;I<C;++I)c[I]&&T(I);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==t.
count)n=new jn(new Float32Array(t.count*3),3),this.setAttribute("normal",n);else for(let u=0,f=n.count;u<f;u++)n.setXYZ(u,0,0,0);let s=new O,r=new O,o=new O,a=new O,l=new O,c=new O,h=new O,d=new O;if(e)for(let u=0,f=e.count;u<f;u+=3){let _=e.getX(u+0),v=e.getX(u+1),g=e.getX(u+2);s.fromBufferAttribute(t,_),r.fromBufferAttribute(t,v),o.fromBufferAttribute(t,g),h.subVectors(o,r),d.subVectors(s,r),h.cross(
d),a.fromBufferAttribute(n,_),l.fromBufferAttribute(n,v),c.fromBufferAttribute(n,g),a.add(h),l.add(h),c.add(h),n.setXYZ(_,a.x,a.y,a.z),n.setXYZ(v,l.x,l.y,l.z),n.setXYZ(g,c.x,c.y,c.z)}else for(let u=0,f=t.count;u<f;u+=3)s.fromBufferAttribute(t,u+0),r.fromBufferAttribute(t,u+1),o.fromBufferAttribute(t,u+2),h.subVectors(o,r),d.subVectors(s,r),h.cross(d),n.setXYZ(u+0,h.x,h.y,h.z),n.setXYZ(u+1,h.x,h.y,
h.z),n.setXYZ(u+2,h.x,h.y,h.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,n=e.count;t<n;t++)oi.fromBufferAttribute(e,t),oi.normalize(),e.setXYZ(t,oi.x,oi.y,oi.z)}toNonIndexed(){function e(a,l){let c=a.array,h=a.itemSize,d=a.normalized,u=new c.constructor(l.length*h),f=0,_=0;for(let v=0,g=l.length;v<g;v++){a.isInterleavedBufferAttribute?f=l[v]*
a.data.stride+a.offset:f=l[v]*h;for(let p=0;p<h;p++)u[_++]=c[f++]}return new jn(u,h,d)}if(this.index===null)return Ie("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new i,n=this.index.array,s=this.attributes;for(let a in s){let l=s[a],c=e(l,n);t.setAttribute(a,c)}let r=this.morphAttributes;for(let a in r){let l=[],c=r[a];for(let h=0,d=c.length;h<d;h++){let u=c[h],
f=e(u,n);l.push(f)}t.morphAttributes[a]=l}t.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];t.addGroup(c.start,c.count,c.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,
e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(e[c]=l[c]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let n=this.attributes;for(let l in n){let c=n[l];e.data.attributes[l]=
c.toJSON(e.data)}let s={},r=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],h=[];for(let d=0,u=c.length;d<u;d++){let f=c[d];h.push(f.toJSON(e.data))}h.length>0&&(s[l]=h,r=!0)}r&&(e.data.morphAttributes=s,e.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(e.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(e.
data.boundingSphere=a.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let n=e.index;n!==null&&this.setIndex(n.clone());let s=e.attributes;for(let c in s){let h=s[c];this.setAttribute(c,h.clone(t))}let r=e.morphAttributes;for(let c in r){
let h=[],d=r[c];for(let u=0,f=d.length;u<f;u++)h.push(d[u].clone(t));this.morphAttributes[c]=h}this.morphTargetsRelative=e.morphTargetsRelative;let o=e.groups;for(let c=0,h=o.length;c<h;c++){let d=o[c];this.addGroup(d.start,d.count,d.materialIndex)}let a=e.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=
e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}};var Oh=new O,U_=new O,O_=new Re,Jn=class{constructor(e=new O(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,n,s){return this.normal.set(e,t,n),this.constant=s,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,n){let s=Oh.subVectors(
n,t).cross(U_.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(s,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){
return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,n=!0){let s=e.delta(Oh),r=this.normal.dot(s);if(r===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let o=-(e.start.dot(this.normal)+this.constant)/r;return n===!0&&(o<0||o>1)?null:t.copy(e.start).addScaledVector(s,o)}intersectsLine(e){
let t=this.distanceToPoint(e.start),n=this.distanceToPoint(e.end);return t<0&&n>0||n<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let n=t||O_.getNormalMatrix(e),s=this.coplanarPoint(Oh).applyMatrix4(e),r=this.normal.applyMatrix3(n).normalize();return this.
constant=-s.dot(r),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},F_=0,Ei=class extends ui{constructor(){super(),
this.isMaterial=!0,Object.defineProperty(this,"id",{value:F_++}),this.uuid=pr(),this.name="",this.type="Material",this.blending=dr,this.side=$i,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=tu,this.blendDst=nu,this.blendEquation=As,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new Le(0,0,0),this.blendAlpha=0,this.
depthFunc=js,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=_p,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=Ha,this.stencilZFail=Ha,this.stencilZPass=Ha,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,
this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){
return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let n=e[t];if(n===void 0){Ie(`Material: parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){Ie(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}s&&s.isColor?s.set(n):s&&s.isVector2&&n&&n.isVector2||s&&s.isEuler&&n&&n.isEuler||s&&s.isVector3&&n&&n.isVector3?s.copy(n):this[t]=
n}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.blendDst,n.
blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.
stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=
this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.
roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),
this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(n.clearcoatRoughness=
this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=
this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=
this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),
this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.
anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.alphaMap=this.alphaMap.toJSON(
e).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(e).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(e).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(e).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=
this.normalMap.toJSON(e).uuid,n.normalMapType=this.normalMapType,n.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(e).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.
metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(
e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.
reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.
thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=
this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(n.clippingPlanes=this.clippingPlanes.map(r=>r.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.
linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=
this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function s(r){let o=[];for(let a in r){let l=r[a];delete l.metadata,o.push(l)}return o}if(t){let r=s(e.textures),o=s(e.images);r.length>0&&(n.textures=r),o.length>0&&(n.images=o)}return n}fromJSON(e,t){if(e.uuid!==void 0&&
(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new Le().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.
emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&
(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=
e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==
void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&
(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=
e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(n=>new Jn().
fromJSON(n))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=
e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.
stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==
void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),
e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),
e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.
toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.
alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let n=e.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new ze().fromArray(n)}return e.
displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=
t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==
void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&
(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||
null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new ze().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&
(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){
this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,
this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,n=null;if(t!==null){let s=t.
length;n=new Array(s);for(let r=0;r!==s;++r)n[r]=t[r].clone()}return this.clippingPlanes=n,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,
this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.
version++}};var Si=new O,Fh=new O,ya=new O,va=new O,ho=class{constructor(e=new O,t=new O(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){
return this.origin.copy(this.at(e,Si)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let n=t.dot(this.direction);return n<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=Si.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(Si.copy(
this.origin).addScaledVector(this.direction,t),Si.distanceToSquared(e))}distanceSqToSegment(e,t,n,s){Fh.copy(e).add(t).multiplyScalar(.5),ya.copy(t).sub(e).normalize(),va.copy(this.origin).sub(Fh);let r=e.distanceTo(t)*.5,o=-this.direction.dot(ya),a=va.dot(this.direction),l=-va.dot(ya),c=va.lengthSq(),h=Math.abs(1-o*o),d,u,f,_;if(h>0)if(d=o*l-a,u=o*a-l,_=r*h,d>=0)if(u>=-_)if(u<=_){let v=1/h;d*=v,u*=
v,f=d*(d+o*u+2*a)+u*(o*d+u+2*l)+c}else u=r,d=Math.max(0,-(o*u+a)),f=-d*d+u*(u+2*l)+c;else u=-r,d=Math.max(0,-(o*u+a)),f=-d*d+u*(u+2*l)+c;else u<=-_?(d=Math.max(0,-(-o*r+a)),u=d>0?-r:Math.min(Math.max(-r,-l),r),f=-d*d+u*(u+2*l)+c):u<=_?(d=0,u=Math.min(Math.max(-r,-l),r),f=u*(u+2*l)+c):(d=Math.max(0,-(o*r+a)),u=d>0?r:Math.min(Math.max(-r,-l),r),f=-d*d+u*(u+2*l)+c);else u=o>0?-r:r,d=Math.max(0,-(o*u+
a)),f=-d*d+u*(u+2*l)+c;return n&&n.copy(this.origin).addScaledVector(this.direction,d),s&&s.copy(Fh).addScaledVector(ya,u),f}intersectSphere(e,t){if(e.radius<0)return null;Si.subVectors(e.center,this.origin);let n=Si.dot(this.direction),s=Si.dot(Si)-n*n,r=e.radius*e.radius;if(s>r)return null;let o=Math.sqrt(r-s),a=n-o,l=n+o;return l<0?null:a<0?this.at(l,t):this.at(a,t)}intersectsSphere(e){return e.
radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(e.normal)+e.constant)/t;return n>=0?n:null}intersectPlane(e,t){let n=this.distanceToPlane(e);return n===null?null:this.at(n,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.
dot(this.direction)*t<0}intersectBox(e,t){let n,s,r,o,a,l,c=1/this.direction.x,h=1/this.direction.y,d=1/this.direction.z,u=this.origin;return c>=0?(n=(e.min.x-u.x)*c,s=(e.max.x-u.x)*c):(n=(e.max.x-u.x)*c,s=(e.min.x-u.x)*c),h>=0?(r=(e.min.y-u.y)*h,o=(e.max.y-u.y)*h):(r=(e.max.y-u.y)*h,o=(e.min.y-u.y)*h),n>o||r>s||((r>n||isNaN(n))&&(n=r),(o<s||isNaN(s))&&(s=o),d>=0?(a=(e.min.z-u.z)*d,l=(e.max.z-u.z)*
d):(a=(e.max.z-u.z)*d,l=(e.min.z-u.z)*d),n>l||a>s)||((a>n||n!==n)&&(n=a),(l<s||s!==s)&&(s=l),s<0)?null:this.at(n>=0?n:s,t)}intersectsBox(e){return this.intersectBox(e,Si)!==null}intersectTriangle(e,t,n,s,r){let o=this.origin,a=this.direction,l=a.x,c=a.y,h=a.z,d=e.x-o.x,u=e.y-o.y,f=e.z-o.z,_=t.x-o.x,v=t.y-o.y,g=t.z-o.z,p=n.x-o.x,y=n.y-o.y,A=n.z-o.z,S=Math.abs(l),E=Math.abs(c),w=Math.abs(h),x,T,I,C,
N,F,L,z,W,Z,V,j;if(S>=E&&S>=w?(I=l,F=d,W=_,j=p,l>=0?(x=c,T=h,C=u,N=f,L=v,z=g,Z=y,V=A):(x=h,T=c,C=f,N=u,L=g,z=v,Z=A,V=y)):E>=w?(I=c,F=u,W=v,j=y,c>=0?(x=h,T=l,C=f,N=d,L=g,z=_,Z=A,V=p):(x=l,T=h,C=d,N=f,L=_,z=g,Z=p,V=A)):(I=h,F=f,W=g,j=A,h>=0?(x=l,T=c,C=d,N=u,L=_,z=v,Z=p,V=y):(x=c,T=l,C=u,N=d,L=v,z=_,Z=y,V=p)),I===0)return null;let X=x/I,Q=T/I,xe=1/I,ye=C-X*F,Ke=N-Q*F,K=L-X*W,me=z-Q*W,be=Z-X*j,Pe=V-Q*
j,ge=be*me-Pe*K,He=ye*Pe-Ke*be,Pt=K*Ke-me*ye;if(s){if(ge<0||He<0||Pt<0)return null}else if((ge<0||He<0||Pt<0)&&(ge>0||He>0||Pt>0))return null;let De=ge+He+Pt;if(De===0)return null;let ot=xe*(ge*F+He*W+Pt*j);return(De>0?ot<0:ot>0)?null:this.at(ot/De,r)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.
equals(this.direction)}clone(){return new this.constructor().copy(this)}},Un=class extends Ei{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new Le(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Ti,this.combine=bl,
this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,
this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},Mf=new Ve,xs=new ho,ba=new Ai,Sf=new O,
Ma=new O,Sa=new O,wa=new O,wf=new O,Tf=new O,Af=new O,Ta=new ze,Aa=new ze,Ea=new ze,kh=new ct,Ra=new ct,Ef=new O,Ca=new O,at=class extends dn{constructor(e=new fn,t=new Un){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==
void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,
n=Object.keys(t);if(n.length>0){let s=t[n[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,n){let s=this.geometry,r=s.attributes[e],o=s.morphAttributes[e],
a=s.morphTargetsRelative;n.fromBufferAttribute(r,t);let l=this.morphTargetInfluences;if(o&&l){Ra.setScalar(0);for(let c=0,h=o.length;c<h;c++){let d=l[c];d!==0&&(kh.fromBufferAttribute(o[c],t),a?Ra.addScaledVector(kh,d):Ra.addScaledVector(kh.sub(n),d))}n.add(Ra)}return n}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,s=this.material,r=this.matrixWorld;s!==void 0&&
(n.boundingSphere===null&&n.computeBoundingSphere(),ba.copy(n.boundingSphere),ba.applyMatrix4(r),xs.copy(e.ray).recast(e.near),!(ba.containsPoint(xs.origin)===!1&&(xs.intersectSphere(ba,Sf)===null||xs.origin.distanceToSquared(Sf)>(e.far-e.near)**2))&&(Mf.copy(r).invert(),xs.copy(e.ray).applyMatrix4(Mf),!(n.boundingBox!==null&&xs.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(e,t,xs)))}_computeIntersections(e,t,n){
let s,r=this.geometry,o=this.material,a=r.index,l=r.attributes.position,c=r.attributes.uv,h=r.attributes.uv1,d=r.attributes.normal,u=r.groups,f=r.drawRange;if(a!==null)if(Array.isArray(o))for(let _=0,v=u.length;_<v;_++){let g=u[_],p=o[g.materialIndex],y=Math.max(g.start,f.start),A=Math.min(a.count,Math.min(g.start+g.count,f.start+f.count));for(let S=y,E=A;S<E;S+=3){let w=a.getX(S),x=a.getX(S+1),T=a.
getX(S+2);s=Pa(this,p,e,n,c,h,d,w,x,T),s&&(s.faceIndex=Math.floor(S/3),s.face.materialIndex=g.materialIndex,t.push(s))}}else{let _=Math.max(0,f.start),v=Math.min(a.count,f.start+f.count);for(let g=_,p=v;g<p;g+=3){let y=a.getX(g),A=a.getX(g+1),S=a.getX(g+2);s=Pa(this,o,e,n,c,h,d,y,A,S),s&&(s.faceIndex=Math.floor(g/3),t.push(s))}}else if(l!==void 0)if(Array.isArray(o))for(let _=0,v=u.length;_<v;_++){
let g=u[_],p=o[g.materialIndex],y=Math.max(g.start,f.start),A=Math.min(l.count,Math.min(g.start+g.count,f.start+f.count));for(let S=y,E=A;S<E;S+=3){let w=S,x=S+1,T=S+2;s=Pa(this,p,e,n,c,h,d,w,x,T),s&&(s.faceIndex=Math.floor(S/3),s.face.materialIndex=g.materialIndex,t.push(s))}}else{let _=Math.max(0,f.start),v=Math.min(l.count,f.start+f.count);for(let g=_,p=v;g<p;g+=3){let y=g,A=g+1,S=g+2;s=Pa(this,
o,e,n,c,h,d,y,A,S),s&&(s.faceIndex=Math.floor(g/3),t.push(s))}}}};function k_(i,e,t,n,s,r,o,a){let l;if(e.side===pn?l=n.intersectTriangle(o,r,s,!0,a):l=n.intersectTriangle(s,r,o,e.side===$i,a),l===null)return null;Ca.copy(a),Ca.applyMatrix4(i.matrixWorld);let c=t.ray.origin.distanceTo(Ca);return c<t.near||c>t.far?null:{distance:c,point:Ca.clone(),object:i}}function Pa(i,e,t,n,s,r,o,a,l,c){i.getVertexAttribute(
"position",a,Ma),i.getVertexAttribute("position",l,Sa),i.getVertexAttribute("position",c,wa);let h=k_(i,e,t,n,Ma,Sa,wa,Ef);if(h){let d=new O;ao.getBarycoord(Ef,Ma,Sa,wa,d),s&&(i.getVertexAttribute("uv",a,Ta),i.getVertexAttribute("uv",l,Aa),i.getVertexAttribute("uv",c,Ea),h.uv=new ze().addScaledVector(Ta,d.x).addScaledVector(Aa,d.y).addScaledVector(Ea,d.z)),r&&(i.getVertexAttribute("uv1",a,Ta),i.getVertexAttribute(
"uv1",l,Aa),i.getVertexAttribute("uv1",c,Ea),h.uv1=new ze().addScaledVector(Ta,d.x).addScaledVector(Aa,d.y).addScaledVector(Ea,d.z)),o&&(i.getVertexAttribute("normal",a,wf),i.getVertexAttribute("normal",l,Tf),i.getVertexAttribute("normal",c,Af),h.normal=new O().addScaledVector(wf,d.x).addScaledVector(Tf,d.y).addScaledVector(Af,d.z),h.normal.dot(n.direction)>0&&h.normal.multiplyScalar(-1));let u={a,
b:l,c,normal:new O,materialIndex:0};ao.getNormal(Ma,Sa,wa,u.normal),h.face=u,h.barycoord=d}return h}var uo=class extends un{constructor(e=null,t=1,n=1,s,r,o,a,l,c=At,h=At,d,u){super(null,o,a,l,c,h,s,r,d,u),this.isDataTexture=!0,this.image={data:e,width:t,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var fo=class extends jn{constructor(e,t,n,s=1){super(e,t,n),this.isInstancedBufferAttribute=!0,this.meshPerAttribute=s}copy(e){return super.copy(e),this.meshPerAttribute=e.meshPerAttribute,this}toJSON(){let e=super.toJSON();return e.meshPerAttribute=this.meshPerAttribute,e.isInstancedBufferAttribute=!0,e}},qs=new Ve,Rf=new Ve,Ia=[],Cf=new fi,B_=new Ve,$r=new at,Kr=new Ai,Hi=class extends at{constructor(e,t,n){
super(e,t),this.isInstancedMesh=!0,this.instanceMatrix=new fo(new Float32Array(n*16),16),this.instanceColor=null,this.morphTexture=null,this.previousMorphTexture=null,this.count=n,this.boundingBox=null,this.boundingSphere=null;for(let s=0;s<n;s++)this.setMatrixAt(s,B_)}computeBoundingBox(){let e=this.geometry,t=this.count;this.boundingBox===null&&(this.boundingBox=new fi),e.boundingBox===null&&e.computeBoundingBox(),
this.boundingBox.makeEmpty();for(let n=0;n<t;n++)this.getMatrixAt(n,qs),Cf.copy(e.boundingBox).applyMatrix4(qs),this.boundingBox.union(Cf)}computeBoundingSphere(){let e=this.geometry,t=this.count;this.boundingSphere===null&&(this.boundingSphere=new Ai),e.boundingSphere===null&&e.computeBoundingSphere(),this.boundingSphere.makeEmpty();for(let n=0;n<t;n++)this.getMatrixAt(n,qs),Kr.copy(e.boundingSphere).
applyMatrix4(qs),this.boundingSphere.union(Kr)}copy(e,t){return super.copy(e,t),this.instanceMatrix.copy(e.instanceMatrix),this.morphTexture=e.morphTexture!==null?e.morphTexture.clone():null,this.instanceColor=e.instanceColor!==null?e.instanceColor.clone():null,this.count=e.count,this.boundingBox=e.boundingBox!==null?e.boundingBox.clone():null,this.boundingSphere=e.boundingSphere!==null?e.boundingSphere.
clone():null,this}getColorAt(e,t){return this.instanceColor===null?t.setRGB(1,1,1):t.fromArray(this.instanceColor.array,e*3)}getMatrixAt(e,t){return t.fromArray(this.instanceMatrix.array,e*16)}getMorphAt(e,t){let n=t.morphTargetInfluences,s=this.morphTexture.source.data.data,r=n.length+1,o=e*r+1;for(let a=0;a<n.length;a++)n[a]=s[o+a]}raycast(e,t){let n=this.matrixWorld,s=this.count;if($r.geometry=
this.geometry,$r.material=this.material,$r.material!==void 0&&(this.boundingSphere===null&&this.computeBoundingSphere(),Kr.copy(this.boundingSphere),Kr.applyMatrix4(n),e.ray.intersectsSphere(Kr)!==!1))for(let r=0;r<s;r++){this.getMatrixAt(r,qs),Rf.multiplyMatrices(n,qs),$r.matrixWorld=Rf,$r.raycast(e,Ia);for(let o=0,a=Ia.length;o<a;o++){let l=Ia[o];l.instanceId=r,l.object=this,t.push(l)}Ia.length=
0}}setColorAt(e,t){return this.instanceColor===null&&(this.instanceColor=new fo(new Float32Array(this.instanceMatrix.count*3).fill(1),3)),t.toArray(this.instanceColor.array,e*3),this}setMatrixAt(e,t){return t.toArray(this.instanceMatrix.array,e*16),this}setMorphAt(e,t){let n=t.morphTargetInfluences,s=n.length+1;this.morphTexture===null&&(this.morphTexture=new uo(new Float32Array(s*this.count),s,this.
count,Al,An));let r=this.morphTexture.source.data.data,o=0;for(let c=0;c<n.length;c++)o+=n[c];let a=this.geometry.morphTargetsRelative?1:1-o,l=s*e;return r[l]=a,r.set(n,l+1),this}updateMorphTargets(){}dispose(){super.dispose(),this.instanceMatrix.dispose(),this.instanceColor!==null&&this.instanceColor.dispose(),this.morphTexture!==null&&(this.morphTexture.dispose(),this.morphTexture=null),this.previousMorphTexture!==
null&&(this.previousMorphTexture.dispose(),this.previousMorphTexture=null)}},ys=new Ai,z_=new ze(.5,.5),La=new O,Vi=class{constructor(e=new Jn,t=new Jn,n=new Jn,s=new Jn,r=new Jn,o=new Jn){this.planes=[e,t,n,s,r,o]}set(e,t,n,s,r,o){let a=this.planes;return a[0].copy(e),a[1].copy(t),a[2].copy(n),a[3].copy(s),a[4].copy(r),a[5].copy(o),this}copy(e){let t=this.planes;for(let n=0;n<6;n++)t[n].copy(e.planes[n]);
return this}setFromProjectionMatrix(e,t=Nn,n=!1){let s=this.planes,r=e.elements,o=r[0],a=r[1],l=r[2],c=r[3],h=r[4],d=r[5],u=r[6],f=r[7],_=r[8],v=r[9],g=r[10],p=r[11],y=r[12],A=r[13],S=r[14],E=r[15];if(s[0].setComponents(c-o,f-h,p-_,E-y).normalize(),s[1].setComponents(c+o,f+h,p+_,E+y).normalize(),s[2].setComponents(c+a,f+d,p+v,E+A).normalize(),s[3].setComponents(c-a,f-d,p-v,E-A).normalize(),n)s[4].
setComponents(l,u,g,S).normalize(),s[5].setComponents(c-l,f-u,p-g,E-S).normalize();else if(s[4].setComponents(c-l,f-u,p-g,E-S).normalize(),t===Nn)s[5].setComponents(c+l,f+u,p+g,E+S).normalize();else if(t===er)s[5].setComponents(l,u,g,S).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)
e.boundingSphere===null&&e.computeBoundingSphere(),ys.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),ys.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(ys)}intersectsSprite(e){ys.center.set(0,0,0);let t=z_.distanceTo(e.center);return ys.radius=.7071067811865476+t,ys.applyMatrix4(e.matrixWorld),
this.intersectsSphere(ys)}intersectsSphere(e){let t=this.planes,n=e.center,s=-e.radius;for(let r=0;r<6;r++)if(t[r].distanceToPoint(n)<s)return!1;return!0}intersectsBox(e){let t=this.planes;for(let n=0;n<6;n++){let s=t[n];if(La.x=s.normal.x>0?e.max.x:e.min.x,La.y=s.normal.y>0?e.max.y:e.min.y,La.z=s.normal.z>0?e.max.z:e.min.z,s.distanceToPoint(La)<0)return!1}return!0}containsPoint(e){let t=this.planes;
for(let n=0;n<6;n++)if(t[n].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},Pf=new Ve,el=class i{constructor(){this.coordinateSystem=Nn,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,n=this._frustums;for(let s=0;s<t.length;s++){let r=t[s];Pf.multiplyMatrices(r.projectionMatrix,r.matrixWorldInverse),n[s]===void 0&&(n[s]=new Vi),n[s].setFromProjectionMatrix(
Pf,r.coordinateSystem,r.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let n=0;n<
this._count;n++)if(t[n].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,n=e._frustums;for(let s=0;s<e._count;s++)t[s]===
void 0&&(t[s]=new Vi),t[s].copy(n[s]);return this._count=e._count,this}clone(){return new i().copy(this)}};var rr=class extends Ei{constructor(e){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new Le(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.linewidth=e.linewidth,this.linecap=e.linecap,this.linejoin=e.linejoin,this.fog=e.fog,this}},
tl=new O,nl=new O,If=new Ve,Zr=new ho,Da=new Ai,Bh=new O,Lf=new O,il=class extends dn{constructor(e=new fn,t=new rr){super(),this.isLine=!0,this.type="Line",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.
slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,n=[0];for(let s=1,r=t.count;s<r;s++)
tl.fromBufferAttribute(t,s-1),nl.fromBufferAttribute(t,s),n[s]=n[s-1],n[s]+=tl.distanceTo(nl);e.setAttribute("lineDistance",new dt(n,1))}else Ie("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,s=this.matrixWorld,r=e.params.Line.threshold,o=n.drawRange;if(n.boundingSphere===
null&&n.computeBoundingSphere(),Da.copy(n.boundingSphere),Da.applyMatrix4(s),Da.radius+=r,e.ray.intersectsSphere(Da)===!1)return;If.copy(s).invert(),Zr.copy(e.ray).applyMatrix4(If);let a=r/s.getMaxScaleOnAxis(),l=a*a,c=this.isLineSegments?2:1,h=n.index,u=n.attributes.position;if(h!==null){let f=Math.max(0,o.start),_=Math.min(h.count,o.start+o.count);for(let v=f,g=_-1;v<g;v+=c){let p=h.getX(v),y=h.
getX(v+1),A=Na(this,e,Zr,l,p,y,v);A&&t.push(A)}if(this.isLineLoop){let v=h.getX(_-1),g=h.getX(f),p=Na(this,e,Zr,l,v,g,_-1);p&&t.push(p)}}else{let f=Math.max(0,o.start),_=Math.min(u.count,o.start+o.count);for(let v=f,g=_-1;v<g;v+=c){let p=Na(this,e,Zr,l,v,v+1,v);p&&t.push(p)}if(this.isLineLoop){let v=Na(this,e,Zr,l,_-1,f,_-1);v&&t.push(v)}}}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.
keys(t);if(n.length>0){let s=t[n[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}};function Na(i,e,t,n,s,r,o){let a=i.geometry.attributes.position;if(tl.fromBufferAttribute(a,s),nl.fromBufferAttribute(a,r),t.distanceSqToSegment(tl,nl,Bh,Lf)>
n)return;Bh.applyMatrix4(i.matrixWorld);let c=e.ray.origin.distanceTo(Bh);if(!(c<e.near||c>e.far))return{distance:c,point:Lf.clone().applyMatrix4(i.matrixWorld),index:o,face:null,faceIndex:null,barycoord:null,object:i}}var Df=new O,Nf=new O,or=class extends il{constructor(e,t){super(e,t),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.
attributes.position,n=[];for(let s=0,r=t.count;s<r;s+=2)Df.fromBufferAttribute(t,s),Nf.fromBufferAttribute(t,s+1),n[s]=s===0?0:n[s-1],n[s+1]=n[s]+Df.distanceTo(Nf);e.setAttribute("lineDistance",new dt(n,1))}else Ie("LineSegments.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}};var po=class extends un{constructor(e=[],t=Ci,n,s,r,o,a,l,c,h){super(e,t,n,s,r,o,a,l,c,h),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}},bs=class extends un{constructor(e,t,n,s,r,o,a,l,c){super(e,t,n,s,r,o,a,l,c),this.isCanvasTexture=!0,this.needsUpdate=!0}};var Ri=class extends un{constructor(e,t,n=Qn,s,r,o,a=At,l=At,c,h=hi,d=1){if(h!==hi&&h!==mi)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let u={width:e,height:t,depth:d};super(u,s,r,o,a,l,h,n,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new ir(Object.assign(
{},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},mo=class extends Ri{constructor(e,t=Qn,n=Ci,s,r,o=At,a=At,l,c=hi){let h={width:e,height:e,depth:1},d=[h,h,h,h,h,h];super(e,e,t,n,s,r,o,a,l,c),this.image=d,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},
go=class extends un{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},Wi=class i extends fn{constructor(e=1,t=1,n=1,s=1,r=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:n,widthSegments:s,heightSegments:r,depthSegments:o};let a=this;s=Math.floor(s),r=Math.floor(r),o=Math.floor(
o);let l=[],c=[],h=[],d=[],u=0,f=0;_("z","y","x",-1,-1,n,t,e,o,r,0),_("z","y","x",1,-1,n,t,-e,o,r,1),_("x","z","y",1,1,e,n,t,s,o,2),_("x","z","y",1,-1,e,n,-t,s,o,3),_("x","y","z",1,-1,e,t,n,s,r,4),_("x","y","z",-1,-1,e,t,-n,s,r,5),this.setIndex(l),this.setAttribute("position",new dt(c,3)),this.setAttribute("normal",new dt(h,3)),this.setAttribute("uv",new dt(d,2));function _(v,g,p,y,A,S,E,w,x,T,I){
let C=S/x,N=E/T,F=S/2,L=E/2,z=w/2,W=x+1,Z=T+1,V=0,j=0,X=new O;for(let Q=0;Q<Z;Q++){let xe=Q*N-L;for(let ye=0;ye<W;ye++){let Ke=ye*C-F;X[v]=Ke*y,X[g]=xe*A,X[p]=z,c.push(X.x,X.y,X.z),X[v]=0,X[g]=0,X[p]=w>0?1:-1,h.push(X.x,X.y,X.z),d.push(ye/x),d.push(1-Q/T),V+=1}}for(let Q=0;Q<T;Q++)for(let xe=0;xe<x;xe++){let ye=u+xe+W*Q,Ke=u+xe+W*(Q+1),K=u+(xe+1)+W*(Q+1),me=u+(xe+1)+W*Q;l.push(ye,Ke,me),l.push(Ke,
K,me),j+=6}a.addGroup(f,j,I),f+=j,u+=V}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};var On=class i extends fn{constructor(e=1,t=1,n=1,s=32,r=1,o=!1,a=0,l=Math.PI*2){super(),this.type="CylinderGeometry",this.parameters={radiusTop:e,radiusBottom:t,height:n,radialSegments:s,heightSegments:r,openEnded:o,thetaStart:a,thetaLength:l};let c=this;s=Math.floor(s),r=Math.floor(r);let h=[],d=[],u=[],f=[],_=0,v=[],g=n/2,p=0;y(),o===!1&&(e>0&&A(!0),t>0&&A(!1)),this.setIndex(h),this.setAttribute(
"position",new dt(d,3)),this.setAttribute("normal",new dt(u,3)),this.setAttribute("uv",new dt(f,2));function y(){let S=new O,E=new O,w=0,x=(t-e)/n;for(let T=0;T<=r;T++){let I=[],C=T/r,N=C*(t-e)+e;for(let F=0;F<=s;F++){let L=F/s,z=L*l+a,W=Math.sin(z),Z=Math.cos(z);E.x=N*W,E.y=-C*n+g,E.z=N*Z,d.push(E.x,E.y,E.z),S.set(W,x,Z).normalize(),u.push(S.x,S.y,S.z),f.push(L,1-C),I.push(_++)}v.push(I)}for(let T=0;T<
s;T++)for(let I=0;I<r;I++){let C=v[I][T],N=v[I+1][T],F=v[I+1][T+1],L=v[I][T+1];(e>0||I!==0)&&(h.push(C,N,L),w+=3),(t>0||I!==r-1)&&(h.push(N,F,L),w+=3)}c.addGroup(p,w,0),p+=w}function A(S){let E=_,w=new ze,x=new O,T=0,I=S===!0?e:t,C=S===!0?1:-1;for(let F=1;F<=s;F++)d.push(0,g*C,0),u.push(0,C,0),f.push(.5,.5),_++;let N=_;for(let F=0;F<=s;F++){let z=F/s*l+a,W=Math.cos(z),Z=Math.sin(z);x.x=I*Z,x.y=g*C,
x.z=I*W,d.push(x.x,x.y,x.z),u.push(0,C,0),w.x=W*.5+.5,w.y=Z*.5*C+.5,f.push(w.x,w.y),_++}for(let F=0;F<s;F++){let L=E+F,z=N+F;S===!0?h.push(z,z+1,L):h.push(z+1,z,L),T+=3}c.addGroup(p,T,S===!0?1:2),p+=T}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.radiusTop,e.radiusBottom,e.height,e.radialSegments,e.heightSegments,e.openEnded,e.thetaStart,
e.thetaLength)}},_o=class i extends On{constructor(e=1,t=1,n=32,s=1,r=!1,o=0,a=Math.PI*2){super(0,e,t,n,s,r,o,a),this.type="ConeGeometry",this.parameters={radius:e,height:t,radialSegments:n,heightSegments:s,openEnded:r,thetaStart:o,thetaLength:a}}static fromJSON(e){return new i(e.radius,e.height,e.radialSegments,e.heightSegments,e.openEnded,e.thetaStart,e.thetaLength)}},sl=class i extends fn{constructor(e=[],t=[],n=1,s=0){
super(),this.type="PolyhedronGeometry",this.parameters={vertices:e,indices:t,radius:n,detail:s};let r=[],o=[];a(s),c(n),h(),this.setAttribute("position",new dt(r,3)),this.setAttribute("normal",new dt(r.slice(),3)),this.setAttribute("uv",new dt(o,2)),s===0?this.computeVertexNormals():this.normalizeNormals();function a(y){let A=new O,S=new O,E=new O;for(let w=0;w<t.length;w+=3)f(t[w+0],A),f(t[w+1],S),
f(t[w+2],E),l(A,S,E,y)}function l(y,A,S,E){let w=E+1,x=[];for(let T=0;T<=w;T++){x[T]=[];let I=y.clone().lerp(S,T/w),C=A.clone().lerp(S,T/w),N=w-T;for(let F=0;F<=N;F++)F===0&&T===w?x[T][F]=I:x[T][F]=I.clone().lerp(C,F/N)}for(let T=0;T<w;T++)for(let I=0;I<2*(w-T)-1;I++){let C=Math.floor(I/2);I%2===0?(u(x[T][C+1]),u(x[T+1][C]),u(x[T][C])):(u(x[T][C+1]),u(x[T+1][C+1]),u(x[T+1][C]))}}function c(y){let A=new O;
for(let S=0;S<r.length;S+=3)A.x=r[S+0],A.y=r[S+1],A.z=r[S+2],A.normalize().multiplyScalar(y),r[S+0]=A.x,r[S+1]=A.y,r[S+2]=A.z}function h(){let y=new O;for(let A=0;A<r.length;A+=3){y.x=r[A+0],y.y=r[A+1],y.z=r[A+2];let S=g(y)/2/Math.PI+.5,E=p(y)/Math.PI+.5;o.push(S,1-E)}_(),d()}function d(){for(let y=0;y<o.length;y+=6){let A=o[y+0],S=o[y+2],E=o[y+4],w=Math.max(A,S,E),x=Math.min(A,S,E);w>.9&&x<.1&&(A<
.2&&(o[y+0]+=1),S<.2&&(o[y+2]+=1),E<.2&&(o[y+4]+=1))}}function u(y){r.push(y.x,y.y,y.z)}function f(y,A){let S=y*3;A.x=e[S+0],A.y=e[S+1],A.z=e[S+2]}function _(){let y=new O,A=new O,S=new O,E=new O,w=new ze,x=new ze,T=new ze;for(let I=0,C=0;I<r.length;I+=9,C+=6){y.set(r[I+0],r[I+1],r[I+2]),A.set(r[I+3],r[I+4],r[I+5]),S.set(r[I+6],r[I+7],r[I+8]),w.set(o[C+0],o[C+1]),x.set(o[C+2],o[C+3]),T.set(o[C+4],
o[C+5]),E.copy(y).add(A).add(S).divideScalar(3);let N=g(E);v(w,C+0,y,N),v(x,C+2,A,N),v(T,C+4,S,N)}}function v(y,A,S,E){E<0&&y.x===1&&(o[A]=y.x-1),S.x===0&&S.z===0&&(o[A]=E/2/Math.PI+.5)}function g(y){return Math.atan2(y.z,-y.x)}function p(y){return Math.atan2(-y.y,Math.sqrt(y.x*y.x+y.z*y.z))}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(
e.vertices,e.indices,e.radius,e.detail)}};function G_(i,e,t=2){let n=e&&e.length,s=n?e[0]*t:i.length,r=Ip(i,0,s,t,!0),o=[];if(!r||r.next===r.prev)return o;let a,l,c;if(n&&(r=Y_(i,e,r,t)),i.length>80*t){a=i[0],l=i[1];let h=a,d=l;for(let u=t;u<s;u+=t){let f=i[u],_=i[u+1];f<a&&(a=f),_<l&&(l=_),f>h&&(h=f),_>d&&(d=_)}c=Math.max(h-a,d-l),c=c!==0?32767/c:0}return xo(r,o,t,a,l,c,0),o}function Ip(i,e,t,n,s){let r;if(s===ix(i,e,t,n)>0)for(let o=e;o<
t;o+=n)r=Uf(o/n|0,i[o],i[o+1],r);else for(let o=t-n;o>=e;o-=n)r=Uf(o/n|0,i[o],i[o+1],r);return r&&ar(r,r.next)&&(vo(r),r=r.next),r}function Ms(i,e){if(!i)return i;e||(e=i);let t=i,n;do if(n=!1,!t.steiner&&(ar(t,t.next)||Tt(t.prev,t,t.next)===0)){if(vo(t),t=e=t.prev,t===t.next)break;n=!0}else t=t.next;while(n||t!==e);return e}function xo(i,e,t,n,s,r,o){if(!i)return;!o&&r&&J_(i,n,s,r);let a=i;for(;i.
prev!==i.next;){let l=i.prev,c=i.next;if(r?V_(i,n,s,r):H_(i)){e.push(l.i,i.i,c.i),vo(i),i=c.next,a=c.next;continue}if(i=c,i===a){o?o===1?(i=W_(Ms(i),e),xo(i,e,t,n,s,r,2)):o===2&&X_(i,e,t,n,s,r):xo(Ms(i),e,t,n,s,r,1);break}}}function H_(i){let e=i.prev,t=i,n=i.next;if(Tt(e,t,n)>=0)return!1;let s=e.x,r=t.x,o=n.x,a=e.y,l=t.y,c=n.y,h=Math.min(s,r,o),d=Math.min(a,l,c),u=Math.max(s,r,o),f=Math.max(a,l,c),
_=n.next;for(;_!==e;){if(_.x>=h&&_.x<=u&&_.y>=d&&_.y<=f&&Jr(s,a,r,l,o,c,_.x,_.y)&&Tt(_.prev,_,_.next)>=0)return!1;_=_.next}return!0}function V_(i,e,t,n){let s=i.prev,r=i,o=i.next;if(Tt(s,r,o)>=0)return!1;let a=s.x,l=r.x,c=o.x,h=s.y,d=r.y,u=o.y,f=Math.min(a,l,c),_=Math.min(h,d,u),v=Math.max(a,l,c),g=Math.max(h,d,u),p=Xh(f,_,e,t,n),y=Xh(v,g,e,t,n),A=i.prevZ,S=i.nextZ;for(;A&&A.z>=p&&S&&S.z<=y;){if(A.
x>=f&&A.x<=v&&A.y>=_&&A.y<=g&&A!==s&&A!==o&&Jr(a,h,l,d,c,u,A.x,A.y)&&Tt(A.prev,A,A.next)>=0||(A=A.prevZ,S.x>=f&&S.x<=v&&S.y>=_&&S.y<=g&&S!==s&&S!==o&&Jr(a,h,l,d,c,u,S.x,S.y)&&Tt(S.prev,S,S.next)>=0))return!1;S=S.nextZ}for(;A&&A.z>=p;){if(A.x>=f&&A.x<=v&&A.y>=_&&A.y<=g&&A!==s&&A!==o&&Jr(a,h,l,d,c,u,A.x,A.y)&&Tt(A.prev,A,A.next)>=0)return!1;A=A.prevZ}for(;S&&S.z<=y;){if(S.x>=f&&S.x<=v&&S.y>=_&&S.y<=
g&&S!==s&&S!==o&&Jr(a,h,l,d,c,u,S.x,S.y)&&Tt(S.prev,S,S.next)>=0)return!1;S=S.nextZ}return!0}function W_(i,e){let t=i;do{let n=t.prev,s=t.next.next;!ar(n,s)&&Dp(n,t,t.next,s)&&yo(n,s)&&yo(s,n)&&(e.push(n.i,t.i,s.i),vo(t),vo(t.next),t=i=s),t=t.next}while(t!==i);return Ms(t)}function X_(i,e,t,n,s,r){let o=i;do{let a=o.next.next;for(;a!==o.prev;){if(o.i!==a.i&&ex(o,a)){let l=Np(o,a);o=Ms(o,o.next),l=
Ms(l,l.next),xo(o,e,t,n,s,r,0),xo(l,e,t,n,s,r,0);return}a=a.next}o=o.next}while(o!==i)}function Y_(i,e,t,n){let s=[];for(let r=0,o=e.length;r<o;r++){let a=e[r]*n,l=r<o-1?e[r+1]*n:i.length,c=Ip(i,a,l,n,!1);c===c.next&&(c.steiner=!0),s.push(Q_(c))}s.sort(q_);for(let r=0;r<s.length;r++)t=$_(s[r],t);return t}function q_(i,e){let t=i.x-e.x;if(t===0&&(t=i.y-e.y,t===0)){let n=(i.next.y-i.y)/(i.next.x-i.x),
s=(e.next.y-e.y)/(e.next.x-e.x);t=n-s}return t}function $_(i,e){let t=K_(i,e);if(!t)return e;let n=Np(t,i);return Ms(n,n.next),Ms(t,t.next)}function K_(i,e){let t=e,n=i.x,s=i.y,r=-1/0,o;if(ar(i,t))return t;do{if(ar(i,t.next))return t.next;if(s<=t.y&&s>=t.next.y&&t.next.y!==t.y){let d=t.x+(s-t.y)*(t.next.x-t.x)/(t.next.y-t.y);if(d<=n&&d>r&&(r=d,o=t.x<t.next.x?t:t.next,d===n))return o}t=t.next}while(t!==
e);if(!o)return null;let a=o,l=o.x,c=o.y,h=1/0;t=o;do{if(n>=t.x&&t.x>=l&&n!==t.x&&Lp(s<c?n:r,s,l,c,s<c?r:n,s,t.x,t.y)){let d=Math.abs(s-t.y)/(n-t.x);yo(t,i)&&(d<h||d===h&&(t.x>o.x||t.x===o.x&&Z_(o,t)))&&(o=t,h=d)}t=t.next}while(t!==a);return o}function Z_(i,e){return Tt(i.prev,i,e.prev)<0&&Tt(e.next,i,i.next)<0}function J_(i,e,t,n){let s=i;do s.z===0&&(s.z=Xh(s.x,s.y,e,t,n)),s.prevZ=s.prev,s.nextZ=
s.next,s=s.next;while(s!==i);s.prevZ.nextZ=null,s.prevZ=null,j_(s)}function j_(i){let e,t=1;do{let n=i,s;i=null;let r=null;for(e=0;n;){e++;let o=n,a=0;for(let c=0;c<t&&(a++,o=o.nextZ,!!o);c++);let l=t;for(;a>0||l>0&&o;)a!==0&&(l===0||!o||n.z<=o.z)?(s=n,n=n.nextZ,a--):(s=o,o=o.nextZ,l--),r?r.nextZ=s:i=s,s.prevZ=r,r=s;n=o}r.nextZ=null,t*=2}while(e>1);return i}function Xh(i,e,t,n,s){return i=(i-t)*s|
0,e=(e-n)*s|0,i=(i|i<<8)&16711935,i=(i|i<<4)&252645135,i=(i|i<<2)&858993459,i=(i|i<<1)&1431655765,e=(e|e<<8)&16711935,e=(e|e<<4)&252645135,e=(e|e<<2)&858993459,e=(e|e<<1)&1431655765,i|e<<1}function Q_(i){let e=i,t=i;do(e.x<t.x||e.x===t.x&&e.y<t.y)&&(t=e),e=e.next;while(e!==i);return t}function Lp(i,e,t,n,s,r,o,a){return(s-o)*(e-a)>=(i-o)*(r-a)&&(i-o)*(n-a)>=(t-o)*(e-a)&&(t-o)*(r-a)>=(s-o)*(n-a)}function Jr(i,e,t,n,s,r,o,a){
return!(i===o&&e===a)&&Lp(i,e,t,n,s,r,o,a)}function ex(i,e){return i.next.i!==e.i&&i.prev.i!==e.i&&!tx(i,e)&&(yo(i,e)&&yo(e,i)&&nx(i,e)&&(Tt(i.prev,i,e.prev)||Tt(i,e.prev,e))||ar(i,e)&&Tt(i.prev,i,i.next)>0&&Tt(e.prev,e,e.next)>0)}function Tt(i,e,t){return(e.y-i.y)*(t.x-e.x)-(e.x-i.x)*(t.y-e.y)}function ar(i,e){return i.x===e.x&&i.y===e.y}function Dp(i,e,t,n){let s=Oa(Tt(i,e,t)),r=Oa(Tt(i,e,n)),o=Oa(
Tt(t,n,i)),a=Oa(Tt(t,n,e));return!!(s!==r&&o!==a||s===0&&Ua(i,t,e)||r===0&&Ua(i,n,e)||o===0&&Ua(t,i,n)||a===0&&Ua(t,e,n))}function Ua(i,e,t){return e.x<=Math.max(i.x,t.x)&&e.x>=Math.min(i.x,t.x)&&e.y<=Math.max(i.y,t.y)&&e.y>=Math.min(i.y,t.y)}function Oa(i){return i>0?1:i<0?-1:0}function tx(i,e){let t=i;do{if(t.i!==i.i&&t.next.i!==i.i&&t.i!==e.i&&t.next.i!==e.i&&Dp(t,t.next,i,e))return!0;t=t.next}while(t!==
i);return!1}function yo(i,e){return Tt(i.prev,i,i.next)<0?Tt(i,e,i.next)>=0&&Tt(i,i.prev,e)>=0:Tt(i,e,i.prev)<0||Tt(i,i.next,e)<0}function nx(i,e){let t=i,n=!1,s=(i.x+e.x)/2,r=(i.y+e.y)/2;do t.y>r!=t.next.y>r&&t.next.y!==t.y&&s<(t.next.x-t.x)*(r-t.y)/(t.next.y-t.y)+t.x&&(n=!n),t=t.next;while(t!==i);return n}function Np(i,e){let t=Yh(i.i,i.x,i.y),n=Yh(e.i,e.x,e.y),s=i.next,r=e.prev;return i.next=e,
e.prev=i,t.next=s,s.prev=t,n.next=t,t.prev=n,r.next=n,n.prev=r,n}function Uf(i,e,t,n){let s=Yh(i,e,t);return n?(s.next=n.next,s.prev=n,n.next.prev=s,n.next=s):(s.prev=s,s.next=s),s}function vo(i){i.next.prev=i.prev,i.prev.next=i.next,i.prevZ&&(i.prevZ.nextZ=i.nextZ),i.nextZ&&(i.nextZ.prevZ=i.prevZ)}function Yh(i,e,t){return{i,x:e,y:t,prev:null,next:null,z:0,prevZ:null,nextZ:null,steiner:!1}}function ix(i,e,t,n){
let s=0;for(let r=e,o=t-n;r<t;r+=n)s+=(i[o]-i[r])*(i[r+1]+i[o+1]),o=r;return s}var qh=class{static triangulate(e,t,n=2){return G_(e,t,n)}},lr=class i{static area(e){let t=e.length,n=0;for(let s=t-1,r=0;r<t;s=r++)n+=e[s].x*e[r].y-e[r].x*e[s].y;return n*.5}static isClockWise(e){return i.area(e)<0}static triangulateShape(e,t){let n=[],s=[],r=[];Of(e),Ff(n,e);let o=e.length;t.forEach(Of);for(let l=0;l<
t.length;l++)s.push(o),o+=t[l].length,Ff(n,t[l]);let a=qh.triangulate(n,s);for(let l=0;l<a.length;l+=3)r.push(a.slice(l,l+3));return r}};function Of(i){let e=i.length;e>2&&i[e-1].equals(i[0])&&i.pop()}function Ff(i,e){for(let t=0;t<e.length;t++)i.push(e[t].x),i.push(e[t].y)}var Ss=class i extends sl{constructor(e=1,t=0){let n=(1+Math.sqrt(5))/2,s=[-1,n,0,1,n,0,-1,-n,0,1,-n,0,0,-1,n,0,1,n,0,-1,-n,0,1,-n,n,0,-1,n,0,1,-n,0,-1,-n,0,1],r=[0,11,5,0,5,1,0,1,7,0,7,10,0,10,11,1,5,9,5,11,4,11,10,2,10,7,6,7,1,8,3,9,4,3,4,2,3,2,6,3,6,8,3,8,9,4,9,5,2,4,11,6,2,10,8,6,7,9,8,1];super(s,r,e,t),this.type="IcosahedronGeometry",this.parameters={radius:e,detail:t}}static fromJSON(e){return new i(
e.radius,e.detail)}};var bo=class i extends fn{constructor(e=1,t=1,n=1,s=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:n,heightSegments:s};let r=e/2,o=t/2,a=Math.floor(n),l=Math.floor(s),c=a+1,h=l+1,d=e/a,u=t/l,f=[],_=[],v=[],g=[];for(let p=0;p<h;p++){let y=p*u-o;for(let A=0;A<c;A++){let S=A*d-r;_.push(S,-y,0),v.push(0,0,1),g.push(A/a),g.push(1-p/l)}}for(let p=0;p<l;p++)for(let y=0;y<
a;y++){let A=y+c*p,S=y+c*(p+1),E=y+1+c*(p+1),w=y+1+c*p;f.push(A,S,w),f.push(S,E,w)}this.setIndex(f),this.setAttribute("position",new dt(_,3)),this.setAttribute("normal",new dt(v,3)),this.setAttribute("uv",new dt(g,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.widthSegments,e.heightSegments)}};var Mo=class i extends fn{constructor(e=1,t=32,n=16,s=0,r=Math.PI*2,o=0,a=Math.PI){super(),this.type="SphereGeometry",this.parameters={radius:e,widthSegments:t,heightSegments:n,phiStart:s,phiLength:r,thetaStart:o,thetaLength:a},t=Math.max(3,Math.floor(t)),n=Math.max(2,Math.floor(n));let l=Math.min(o+a,Math.PI),c=0,h=[],d=new O,u=new O,f=[],_=[],v=[],g=[];for(let p=0;p<=n;p++){let y=[],A=p/n,S=o+A*
a,E=e*Math.cos(S),w=Math.sqrt(e*e-E*E),x=0;p===0&&o===0?x=.5/t:p===n&&l===Math.PI&&(x=-.5/t);for(let T=0;T<=t;T++){let I=T/t,C=s+I*r;d.x=-w*Math.cos(C),d.y=E,d.z=w*Math.sin(C),_.push(d.x,d.y,d.z),u.copy(d).normalize(),v.push(u.x,u.y,u.z),g.push(I+x,1-A),y.push(c++)}h.push(y)}for(let p=0;p<n;p++)for(let y=0;y<t;y++){let A=h[p][y+1],S=h[p][y],E=h[p+1][y],w=h[p+1][y+1];(p!==0||o>0)&&f.push(A,S,w),(p!==
n-1||l<Math.PI)&&f.push(S,E,w)}this.setIndex(f),this.setAttribute("position",new dt(_,3)),this.setAttribute("normal",new dt(v,3)),this.setAttribute("uv",new dt(g,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.radius,e.widthSegments,e.heightSegments,e.phiStart,e.phiLength,e.thetaStart,e.thetaLength)}};function Cs(i){let e={};for(let t in i){e[t]={};for(let n in i[t]){let s=i[t][n];if(kf(s))s.isRenderTargetTexture?(Ie("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][n]=null):e[t][n]=s.clone();else if(Array.isArray(s))if(kf(s[0])){let r=[];for(let o=0,a=s.length;o<a;o++)r[o]=s[o].clone();e[t][n]=r}else e[t][n]=s.slice();else e[t][n]=s}}return e}
function tn(i){let e={};for(let t=0;t<i.length;t++){let n=Cs(i[t]);for(let s in n)e[s]=n[s]}return e}function kf(i){return i&&(i.isColor||i.isMatrix3||i.isMatrix4||i.isVector2||i.isVector3||i.isVector4||i.isTexture||i.isQuaternion)}function sx(i){let e=[];for(let t=0;t<i.length;t++)e.push(i[t].clone());return e}function Au(i){let e=i.getRenderTarget();return e===null?i.outputColorSpace:e.isXRRenderTarget===
!0?e.texture.colorSpace:et.workingColorSpace}var Up={clone:Cs,merge:tn},rx=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,ox=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,Fn=class extends Ei{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=rx,this.fragmentShader=ox,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues=
{color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=Cs(e.uniforms),this.uniformsGroups=sx(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.
wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=
this.glslVersion,t.uniforms={};for(let s in this.uniforms){let o=this.uniforms[s].value;o&&o.isTexture?t.uniforms[s]={type:"t",value:o.toJSON(e).uuid}:o&&o.isColor?t.uniforms[s]={type:"c",value:o.getHex()}:o&&o.isVector2?t.uniforms[s]={type:"v2",value:o.toArray()}:o&&o.isVector3?t.uniforms[s]={type:"v3",value:o.toArray()}:o&&o.isVector4?t.uniforms[s]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?t.
uniforms[s]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?t.uniforms[s]={type:"m4",value:o.toArray()}:t.uniforms[s]={value:o}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let n={};for(let s in this.extensions)this.extensions[s]===!0&&(n[s]=!0);return Object.keys(n).length>
0&&(t.extensions=n),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let n in e.uniforms){let s=e.uniforms[n];switch(this.uniforms[n]={},s.type){case"t":this.uniforms[n].value=t[s.value]||null;break;case"c":this.uniforms[n].value=new Le().setHex(s.value);break;case"v2":this.uniforms[n].value=new ze().fromArray(s.value);break;case"v3":this.uniforms[n].value=new O().fromArray(s.value);
break;case"v4":this.uniforms[n].value=new ct().fromArray(s.value);break;case"m3":this.uniforms[n].value=new Re().fromArray(s.value);break;case"m4":this.uniforms[n].value=new Ve().fromArray(s.value);break;default:this.uniforms[n].value=s.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=
e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let n in e.extensions)this.extensions[n]=e.extensions[n];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},rl=class extends Fn{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var cr=class extends Ei{constructor(e){super(),this.isMeshLambertMaterial=!0,this.type="MeshLambertMaterial",this.color=new Le(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.emissive=new Le(0),this.emissiveIntensity=1,this.emissiveMap=null,this.bumpMap=null,this.bumpScale=1,this.normalMap=null,this.normalMapType=oc,this.normalScale=new ze(
1,1),this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Ti,this.combine=bl,this.reflectivity=1,this.envMapIntensity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.flatShading=!1,this.fog=!0,this.setValues(
e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.emissive.copy(e.emissive),this.emissiveMap=e.emissiveMap,this.emissiveIntensity=e.emissiveIntensity,this.bumpMap=e.bumpMap,this.bumpScale=e.bumpScale,this.normalMap=e.normalMap,this.normalMapType=e.normalMapType,
this.normalScale.copy(e.normalScale),this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.envMapIntensity=e.envMapIntensity,this.refractionRatio=e.refractionRatio,
this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.flatShading=e.flatShading,this.fog=e.fog,this}},ol=class extends Ei{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=mp,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=
1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},al=class extends Ei{constructor(e){
super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function $s(i,e){return!i||i.constructor===e?i:typeof e.BYTES_PER_ELEMENT=="number"?new e(i):Array.prototype.slice.call(i)}function Fa(i){return i!==void 0&&i.inTangents!==void 0&&i.outTangents!==void 0}var Xi=class{constructor(e,t,n,s){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=s!==void 0?s:new t.constructor(n),this.sampleValues=t,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,n=this._cachedIndex,s=t[n],r=t[n-1];e:{t:{let o;n:{i:if(!(e<s)){for(let a=n+2;;){if(s===void 0){if(e<r)break i;return n=t.length,this._cachedIndex=
n,this.copySampleValue_(n-1)}if(n===a)break;if(r=s,s=t[++n],e<s)break t}o=t.length;break n}if(!(e>=r)){let a=t[1];e<a&&(n=2,r=a);for(let l=n-2;;){if(r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===l)break;if(s=r,r=t[--n-1],e>=r)break t}o=n,n=0;break n}break e}for(;n<o;){let a=n+o>>>1;e<t[a]?o=a:n=a+1}if(s=t[n],r=t[n-1],r===void 0)return this._cachedIndex=0,this.copySampleValue_(
0);if(s===void 0)return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,r,s)}return this.interpolate_(n,r,e,s)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,n=this.sampleValues,s=this.valueSize,r=e*s;for(let o=0;o!==s;++o)t[o]=n[r+o];return t}interpolate_(){throw new Error("THREE.Interpol\
ant: Call to abstract method.")}intervalChanged_(){}},ll=class extends Xi{constructor(e,t,n,s){super(e,t,n,s),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:Hh,endingEnd:Hh}}intervalChanged_(e,t,n){let s=this.parameterPositions,r=e-2,o=e+1,a=s[r],l=s[o];if(a===void 0)switch(this.getSettings_().endingStart){case Vh:r=e,a=2*t-n;break;case Wh:
r=s.length-2,a=t+s[r]-s[r+1];break;default:r=e,a=n}if(l===void 0)switch(this.getSettings_().endingEnd){case Vh:o=e,l=2*n-t;break;case Wh:o=1,l=n+s[1]-s[0];break;default:o=e-1,l=t}let c=(n-t)*.5,h=this.valueSize;this._weightPrev=c/(t-a),this._weightNext=c/(l-n),this._offsetPrev=r*h,this._offsetNext=o*h}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this.
_offsetPrev,d=this._offsetNext,u=this._weightPrev,f=this._weightNext,_=(n-t)/(s-t),v=_*_,g=v*_,p=-u*g+2*u*v-u*_,y=(1+u)*g+(-1.5-2*u)*v+(-.5+u)*_+1,A=(-1-f)*g+(1.5+f)*v+.5*_,S=f*g-f*v;for(let E=0;E!==a;++E)r[E]=p*o[h+E]+y*o[c+E]+A*o[l+E]+S*o[d+E];return r}},cl=class extends Xi{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*
a,c=l-a,h=(n-t)/(s-t),d=1-h;for(let u=0;u!==a;++u)r[u]=o[c+u]*d+o[l+u]*h;return r}},hl=class extends Xi{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e){return this.copySampleValue_(e-1)}},ul=class extends Xi{interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this.inTangents,d=this.outTangents;if(!h||!d){let _=(n-t)/(s-t),v=1-_;for(let g=0;g!==a;++g)
r[g]=o[c+g]*v+o[l+g]*_;return r}let u=a*2,f=e-1;for(let _=0;_!==a;++_){let v=o[c+_],g=o[l+_],p=f*u+_*2,y=d[p],A=d[p+1],S=e*u+_*2,E=h[S],w=h[S+1],x=lx(n,t,y,E,s);r[_]=Op(x,v,A,w,g)}return r}};function Op(i,e,t,n,s){let r=1-i;return r*r*r*e+3*r*r*i*t+3*r*i*i*n+i*i*i*s}function ax(i,e,t,n,s){let r=1-i;return 3*r*r*(t-e)+6*r*i*(n-t)+3*i*i*(s-n)}function lx(i,e,t,n,s){let r=(i-e)/(s-e);for(let o=0;o<8;o++){
let a=Op(r,e,t,n,s)-i;if(Math.abs(a)<1e-10)break;let l=ax(r,e,t,n,s);if(Math.abs(l)<1e-10)break;r=Math.max(0,Math.min(1,r-a/l))}return r}var Tn=class{constructor(e,t,n,s){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=$s(t,this.TimeBufferType),this.
values=$s(n,this.ValueBufferType),this.setInterpolation(s||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,n;if(t.toJSON!==this.toJSON)n=t.toJSON(e);else{n={name:e.name,times:$s(e.times,Array),values:$s(e.values,Array)};let s=e.getInterpolation();s!==e.DefaultInterpolation&&(n.interpolation=s),Fa(e.settings)&&(n.settings={inTangents:$s(e.settings.inTangents,Array),outTangents:$s(e.
settings.outTangents,Array)})}return n.type=e.ValueTypeName,n}InterpolantFactoryMethodDiscrete(e){return new hl(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new cl(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new ll(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new ul(this.times,
this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case eo:t=this.InterpolantFactoryMethodDiscrete;break;case Za:t=this.InterpolantFactoryMethodLinear;break;case Ga:t=this.InterpolantFactoryMethodSmooth;break;case Gh:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){
let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(n);return Ie("KeyframeTrack:",n),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return eo;case this.
InterpolantFactoryMethodLinear:return Za;case this.InterpolantFactoryMethodSmooth:return Ga;case this.InterpolantFactoryMethodBezier:return Gh}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let n=0,s=t.length;n!==s;++n)t[n]+=e;Fa(this.settings)&&(Bf(this.settings.inTangents,e),Bf(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.
times;for(let n=0,s=t.length;n!==s;++n)t[n]*=e;Fa(this.settings)&&(zf(this.settings.inTangents,e),zf(this.settings.outTangents,e))}return this}trim(e,t){let n=this.times,s=n.length,r=0,o=s-1;for(;r!==s&&n[r]<e;)++r;for(;o!==-1&&n[o]>t;)--o;if(++o,r!==0||o!==s){r>=o&&(o=Math.max(o,1),r=o-1);let a=this.getValueSize();this.times=n.slice(r,o),this.values=this.values.slice(r*a,o*a)}return this}validate(){
let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(Oe("KeyframeTrack: Invalid value size in track.",this),e=!1);let n=this.times,s=this.values,r=n.length;r===0&&(Oe("KeyframeTrack: Track is empty.",this),e=!1);let o=null;for(let a=0;a!==r;a++){let l=n[a];if(typeof l=="number"&&isNaN(l)){Oe("KeyframeTrack: Time is not a valid number.",this,a,l),e=!1;break}if(o!==null&&o>l){Oe("KeyframeTrack: Out \
of order keys.",this,a,l,o),e=!1;break}o=l}if(s!==void 0&&r_(s))for(let a=0,l=s.length;a!==l;++a){let c=s[a];if(isNaN(c)){Oe("KeyframeTrack: Value is not a valid number.",this,a,c),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),n=this.getValueSize(),s=this.getInterpolation()===Ga,r=e.length-1,o=1;for(let a=1;a<r;++a){let l=!1,c=e[a],h=e[a+1];if(c!==h&&(a!==1||c!==e[0]))
if(s)l=!0;else{let d=a*n,u=d-n,f=d+n;for(let _=0;_!==n;++_){let v=t[d+_];if(v!==t[u+_]||v!==t[f+_]){l=!0;break}}}if(l){if(a!==o){e[o]=e[a];let d=a*n,u=o*n;for(let f=0;f!==n;++f)t[u+f]=t[d+f]}++o}}if(r>0){e[o]=e[r];for(let a=r*n,l=o*n,c=0;c!==n;++c)t[l+c]=t[a+c];++o}return o!==e.length?(this.times=e.slice(0,o),this.values=t.slice(0,o*n)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),
t=this.values.slice(),n=this.constructor,s=new n(this.name,e,t);return s.createInterpolant=this.createInterpolant,Fa(this.settings)&&(s.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),s}};function Bf(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]+=e}function zf(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]*=e}Tn.prototype.ValueTypeName="";Tn.prototype.
TimeBufferType=Float32Array;Tn.prototype.ValueBufferType=Float32Array;Tn.prototype.DefaultInterpolation=Za;var Yi=class extends Tn{constructor(e,t,n){super(e,t,n)}};Yi.prototype.ValueTypeName="bool";Yi.prototype.ValueBufferType=Array;Yi.prototype.DefaultInterpolation=eo;Yi.prototype.InterpolantFactoryMethodLinear=void 0;Yi.prototype.InterpolantFactoryMethodSmooth=void 0;var dl=class extends Tn{constructor(e,t,n,s){
super(e,t,n,s)}};dl.prototype.ValueTypeName="color";var fl=class extends Tn{constructor(e,t,n,s){super(e,t,n,s)}};fl.prototype.ValueTypeName="number";var pl=class extends Xi{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(n-t)/(s-t),c=e*a;for(let h=c+a;c!==h;c+=4)di.slerpFlat(r,0,o,c-a,o,c,l);return r}},So=class extends Tn{constructor(e,t,n,s){
super(e,t,n,s)}InterpolantFactoryMethodLinear(e){return new pl(this.times,this.values,this.getValueSize(),e)}};So.prototype.ValueTypeName="quaternion";So.prototype.InterpolantFactoryMethodSmooth=void 0;var qi=class extends Tn{constructor(e,t,n){super(e,t,n)}};qi.prototype.ValueTypeName="string";qi.prototype.ValueBufferType=Array;qi.prototype.DefaultInterpolation=eo;qi.prototype.InterpolantFactoryMethodLinear=
void 0;qi.prototype.InterpolantFactoryMethodSmooth=void 0;var ml=class extends Tn{constructor(e,t,n,s){super(e,t,n,s)}};ml.prototype.ValueTypeName="vector";var gl=class{constructor(e,t,n){let s=this,r=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=n,this._abortController=null,this.itemStart=function(h){a++,r===!1&&s.onStart!==void 0&&s.onStart(h,o,a),r=!0},this.itemEnd=function(h){o++,s.onProgress!==void 0&&s.onProgress(h,o,a),o===a&&(r=!1,s.onLoad!==void 0&&s.onLoad())},this.itemError=function(h){s.onError!==void 0&&
s.onError(h)},this.resolveURL=function(h){return h=h.normalize("NFC"),l?l(h):h},this.setURLModifier=function(h){return l=h,this},this.addHandler=function(h,d){return c.push(h,d),this},this.removeHandler=function(h){let d=c.indexOf(h);return d!==-1&&c.splice(d,2),this},this.getHandler=function(h){for(let d=0,u=c.length;d<u;d+=2){let f=c[d],_=c[d+1];if(f.global&&(f.lastIndex=0),f.test(h))return _}return null},
this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},Fp=new gl,_l=class{constructor(e){this.manager=e!==void 0?e:Fp,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="au\
to",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let n=this;return new Promise(function(s,r){n.load(e,s,t,r)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=
e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};_l.DEFAULT_MATERIAL_NAME="__DEFAULT";var wo=class extends dn{static registerNode(e){this.prototype._lightNode=e}constructor(e,t=1){super(),this.isLight=!0,this.type="Light",this.color=new Le(e),this.intensity=t}copy(e,t){return super.copy(e,t),this.color.copy(e.color),this.intensity=e.intensity,this}toJSON(e){let t=super.toJSON(e);return t.object.color=this.color.getHex(),t.object.intensity=this.intensity,t}},To=class extends wo{constructor(e,t,n){
super(e,n),this.isHemisphereLight=!0,this.type="HemisphereLight",this.position.copy(dn.DEFAULT_UP),this.updateMatrix(),this.groundColor=new Le(t)}copy(e,t){return super.copy(e,t),this.groundColor.copy(e.groundColor),this}toJSON(e){let t=super.toJSON(e);return t.object.groundColor=this.groundColor.getHex(),t}},zh=new Ve,Gf=new O,Hf=new O,xl=class{constructor(e){this.camera=e,this.intensity=1,this.bias=
0,this.biasNode=null,this.filterNode=null,this.shadowNode=null,this.normalBias=0,this.radius=1,this.blurSamples=8,this.mapSize=new ze(512,512),this.mapType=xn,this.map=null,this.mapPass=null,this.matrix=new Ve,this.autoUpdate=!0,this.needsUpdate=!1,this._frustum=new Vi,this._frameExtents=new ze(1,1),this._viewportCount=1,this._viewports=[new ct(0,0,1,1)]}getViewportCount(){return this._viewportCount}getCamera(){
return this.camera}getFrustum(){return this._frustum}updateMatrices(e){let t=this.camera;Gf.setFromMatrixPosition(e.matrixWorld),t.position.copy(Gf),Hf.setFromMatrixPosition(e.target.matrixWorld),t.lookAt(Hf),t.updateMatrixWorld(),this._updateMatrix(t,this.matrix,this._frustum)}_updateMatrix(e,t,n,s){zh.multiplyMatrices(e.projectionMatrix,e.matrixWorldInverse),n.setFromProjectionMatrix(zh,e.coordinateSystem,
e.reversedDepth);let r=this._frameExtents,o=s?s.z/r.x:1,a=s?s.w/r.y:1,l=s?s.x/r.x:0,c=s?s.y/r.y:0;e.coordinateSystem===er||e.reversedDepth?t.set(.5*o,0,0,.5*o+l,0,.5*a,0,.5*a+c,0,0,1,0,0,0,0,1):t.set(.5*o,0,0,.5*o+l,0,.5*a,0,.5*a+c,0,0,.5,.5,0,0,0,1),t.multiply(zh)}getViewport(e){return this._viewports[e]}getFrameExtents(){return this._frameExtents}dispose(){this.map&&this.map.dispose(),this.mapPass&&
this.mapPass.dispose()}copy(e){return this.camera=e.camera.clone(),this.intensity=e.intensity,this.bias=e.bias,this.radius=e.radius,this.autoUpdate=e.autoUpdate,this.needsUpdate=e.needsUpdate,this.normalBias=e.normalBias,this.blurSamples=e.blurSamples,this.mapSize.copy(e.mapSize),this.mapType=e.mapType,this.biasNode=e.biasNode,this.filterNode=e.filterNode,this}clone(){return new this.constructor().
copy(this)}toJSON(){let e={};return e.intensity=this.intensity,e.bias=this.bias,e.normalBias=this.normalBias,e.radius=this.radius,e.autoUpdate=this.autoUpdate,e.blurSamples=this.blurSamples,e.mapSize=this.mapSize.toArray(),e.mapType=this.mapType,e.camera=this.camera.toJSON(!1).object,delete e.camera.matrix,e}},ka=new O,Ba=new di,ai=new O,Ao=class extends dn{constructor(){super(),this.isCamera=!0,this.
type="Camera",this.matrixWorldInverse=new Ve,this.projectionMatrix=new Ve,this.projectionMatrixInverse=new Ve,this.coordinateSystem=Nn,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.
coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(ka,Ba,ai),ai.x===1&&ai.y===1&&ai.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(ka,Ba,ai.set(1,1,1)).invert()}updateWorldMatrix(e,t,n=!1){let s=super.updateWorldMatrix(e,t,n);
return this.matrixWorld.decompose(ka,Ba,ai),ai.x===1&&ai.y===1&&ai.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(ka,Ba,ai.set(1,1,1)).invert(),s}clone(){return new this.constructor().copy(this)}},Gi=new O,Vf=new ze,Wf=new ze,en=class extends Ao{constructor(e=50,t=1,n=.1,s=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=
e,this.zoom=1,this.near=n,this.far=s,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){
let t=.5*this.getFilmHeight()/e;this.fov=nr*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(jr*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return nr*2*Math.atan(Math.tan(jr*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,n){Gi.set(-1,
-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(Gi.x,Gi.y).multiplyScalar(-e/Gi.z),Gi.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(Gi.x,Gi.y).multiplyScalar(-e/Gi.z)}getViewSize(e,t){return this.getViewBounds(e,Vf,Wf),t.subVectors(Wf,Vf)}setViewOffset(e,t,n,s,r,o){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),
this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(jr*.5*this.fov)/this.zoom,n=2*t,s=this.aspect*n,r=-.5*s,o=this.view;if(this.view!==null&&
this.view.enabled){let l=o.fullWidth,c=o.fullHeight;r+=o.offsetX*s/l,t-=o.offsetY*n/c,s*=o.width/l,n*=o.height/c}let a=this.filmOffset;a!==0&&(r+=e*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(r,r+s,t,t-n,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,
t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var ws=class extends Ao{constructor(e=-1,t=1,n=1,s=-1,r=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=n,this.bottom=s,this.near=r,this.far=o,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,
this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,n,s,r,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.
view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,s=(this.top+this.bottom)/2,r=n-e,o=n+e,a=s+t,l=s-t;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,h=(this.top-this.bottom)/this.view.fullHeight/this.
zoom;r+=c*this.view.offsetX,o=r+c*this.view.width,a-=h*this.view.offsetY,l=a-h*this.view.height}this.projectionMatrix.makeOrthographic(r,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.
top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}},$h=class extends xl{constructor(){super(new ws(-5,5,5,-5,.5,500)),this.isDirectionalLightShadow=!0}},Eo=class extends wo{constructor(e,t){super(e,t),this.isDirectionalLight=!0,this.type="DirectionalLight",this.position.copy(dn.DEFAULT_UP),this.updateMatrix(),
this.target=new dn,this.shadow=new $h}dispose(){super.dispose(),this.shadow.dispose()}copy(e,t){return super.copy(e,t),this.target=e.target.clone(),this.shadow=e.shadow.clone(),this}toJSON(e){let t=super.toJSON(e);return t.object.shadow=this.shadow.toJSON(),t.object.target=this.target.uuid,t}};var Ks=-90,Zs=1,hr=class extends dn{constructor(e,t,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let s=new en(Ks,Zs,e,t);s.layers=this.layers,this.add(s);let r=new en(Ks,Zs,e,t);r.layers=this.layers,this.add(r);let o=new en(Ks,Zs,e,t);o.layers=this.layers,this.add(o);let a=new en(Ks,Zs,e,t);a.layers=this.layers,this.add(a);let l=new en(Ks,
Zs,e,t);l.layers=this.layers,this.add(l);let c=new en(Ks,Zs,e,t);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[n,s,r,o,a,l]=t;for(let c of t)this.remove(c);if(e===Nn)n.up.set(0,1,0),n.lookAt(1,0,0),s.up.set(0,1,0),s.lookAt(-1,0,0),r.up.set(0,0,-1),r.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.
set(0,1,0),l.lookAt(0,0,-1);else if(e===er)n.up.set(0,-1,0),n.lookAt(-1,0,0),s.up.set(0,-1,0),s.lookAt(1,0,0),r.up.set(0,0,1),r.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let c of t)this.add(c),c.updateMatrixWorld()}update(e,t){
this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:s}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[r,o,a,l,c,h]=this.children,d=e.getRenderTarget(),u=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),_=e.xr.enabled;e.xr.enabled=!1;let v=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=
!1;let g=!1;e.isWebGLRenderer===!0?g=e.state.buffers.depth.getReversed():g=e.reversedDepthBuffer,e.setRenderTarget(n,0,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,r),e.setRenderTarget(n,1,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(n,2,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,a),e.setRenderTarget(n,3,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(
n,4,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),n.texture.mipmapsAutoUpdate=v,e.setRenderTarget(n,5,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,h),e.setRenderTarget(d,u,f),e.xr.enabled=_,n.texture.needsPMREMUpdate=!0}},yl=class extends en{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var Eu="\\[\\]\\.:\\/",cx=new RegExp("["+Eu+"]","g"),Ru="[^"+Eu+"]",hx="[^"+Eu.replace("\\.","")+"]",ux=/((?:WC+[\/:])*)/.source.replace("WC",Ru),dx=/(WCOD+)?/.source.replace("WCOD",hx),fx=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",Ru),px=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",Ru),mx=new RegExp("^"+ux+dx+fx+px+"$"),gx=["material","materials","bones","map"],za=["__proto__","constructor","p\
rototype"],Kh=class{constructor(e,t,n){let s=n||gt.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,s)}getValue(e,t){this.bind();let n=this._targetGroup.nCachedObjects_,s=this._bindings[n];s!==void 0&&s.getValue(e,t)}setValue(e,t){let n=this._bindings;for(let s=this._targetGroup.nCachedObjects_,r=n.length;s!==r;++s)n[s].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.
nCachedObjects_,n=e.length;t!==n;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].unbind()}},gt=class i{constructor(e,t,n){this.path=t,this.parsedPath=n||i.parseTrackName(t),this.node=i.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,n){
return e&&e.isAnimationObjectGroup?new i.Composite(e,t,n):new i(e,t,n)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(cx,"")}static parseTrackName(e){let t=mx.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let n={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},s=n.nodeName&&n.nodeName.lastIndexOf(".");if(s!==
void 0&&s!==-1){let r=n.nodeName.substring(s+1);gx.indexOf(r)!==-1&&(n.nodeName=n.nodeName.substring(0,s),n.objectName=r)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return n}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let n=e.skeleton.getBoneByName(
t);if(n!==void 0)return n}if(e.children){let n=function(r){for(let o=0;o<r.length;o++){let a=r[o];if(a.name===t||a.uuid===t)return a;let l=n(a.children);if(l)return l}return null},s=n(e.children);if(s)return s}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let n=this.resolvedProperty;for(let s=0,r=n.
length;s!==r;++s)e[t++]=n[s]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.
propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==
r;++s)n[s]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=
!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.
setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,n=t.objectName,s=t.propertyName,r=t.propertyIndex;if(e||(e=i.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){Ie("PropertyBinding: No target node found for track: "+this.path+".");return}if(za.includes(n)||za.includes(t.objectIndex)||za.includes(s)||za.includes(
r)){Oe("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let c=t.objectIndex;switch(n){case"materials":if(!e.material){Oe("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){Oe("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}
e=e.material.materials;break;case"bones":if(!e.skeleton){Oe("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let h=0;h<e.length;h++)if(e[h].name===c){c=h;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){Oe("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){Oe("\
PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[n]===void 0){Oe("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[n]}if(c!==void 0){if(e[c]===void 0){Oe("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[c]}}let o=e[s];if(o===void 0){
let c=t.nodeName;Oe("PropertyBinding: Trying to update property for track: "+c+"."+s+" but it wasn't found.",e);return}let a=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?a=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(r!==void 0){if(s==="morphTargetInfluences"){if(!e.geometry){Oe("PropertyBinding: Can not bi\
nd to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){Oe("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[r]!==void 0&&(r=e.morphTargetDictionary[r])}if(o[r]===void 0){Oe("PropertyBinding: Trying to update property index for track: "+this.path+
" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=r}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=s;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){
this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};gt.Composite=Kh;gt.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};gt.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};gt.prototype.GetterByBindingType=[gt.prototype._getValue_direct,gt.prototype._getValue_array,gt.prototype._getValue_arrayElement,gt.prototype.
_getValue_toArray];gt.prototype.SetterByBindingTypeAndVersioning=[[gt.prototype._setValue_direct,gt.prototype._setValue_direct_setNeedsUpdate,gt.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[gt.prototype._setValue_array,gt.prototype._setValue_array_setNeedsUpdate,gt.prototype._setValue_array_setMatrixWorldNeedsUpdate],[gt.prototype._setValue_arrayElement,gt.prototype._setValue_arrayElement_setNeedsUpdate,
gt.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[gt.prototype._setValue_fromArray,gt.prototype._setValue_fromArray_setNeedsUpdate,gt.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var D1=new Float32Array(1);var Nu=class Nu{constructor(e,t,n,s){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,n,s)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let n=0;n<4;n++)this.elements[n]=e[n+t];return this}set(e,t,n,s){let r=this.elements;return r[0]=e,r[2]=t,r[1]=n,r[3]=s,this}};Nu.prototype.isMatrix2=!0;var Zh=Nu;function Cu(i,e,t,n){let s=_x(n);switch(t){case gu:return i*e;case Al:return i*e/s.components*s.byteLength;case El:return i*e/s.components*s.byteLength;case Zi:return i*e*2/s.components*s.byteLength;case Rl:return i*e*2/s.components*s.byteLength;case _u:return i*e*3/s.components*s.byteLength;case ti:return i*e*4/s.components*s.byteLength;case Cl:return i*e*4/s.components*s.byteLength;case Io:case Lo:
return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case Do:case No:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case Il:case Dl:return Math.max(i,16)*Math.max(e,8)/4;case Pl:case Ll:return Math.max(i,8)*Math.max(e,8)/2;case Nl:case Ul:case Fl:case kl:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case Ol:case Uo:case Bl:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case zl:return Math.floor(
(i+3)/4)*Math.floor((e+3)/4)*16;case Gl:return Math.floor((i+4)/5)*Math.floor((e+3)/4)*16;case Hl:return Math.floor((i+4)/5)*Math.floor((e+4)/5)*16;case Vl:return Math.floor((i+5)/6)*Math.floor((e+4)/5)*16;case Wl:return Math.floor((i+5)/6)*Math.floor((e+5)/6)*16;case Xl:return Math.floor((i+7)/8)*Math.floor((e+4)/5)*16;case Yl:return Math.floor((i+7)/8)*Math.floor((e+5)/6)*16;case ql:return Math.
floor((i+7)/8)*Math.floor((e+7)/8)*16;case $l:return Math.floor((i+9)/10)*Math.floor((e+4)/5)*16;case Kl:return Math.floor((i+9)/10)*Math.floor((e+5)/6)*16;case Zl:return Math.floor((i+9)/10)*Math.floor((e+7)/8)*16;case Jl:return Math.floor((i+9)/10)*Math.floor((e+9)/10)*16;case jl:return Math.floor((i+11)/12)*Math.floor((e+9)/10)*16;case Ql:return Math.floor((i+11)/12)*Math.floor((e+11)/12)*16;case ec:case tc:case nc:
return Math.ceil(i/4)*Math.ceil(e/4)*16;case ic:case sc:return Math.ceil(i/4)*Math.ceil(e/4)*8;case Oo:case rc:return Math.ceil(i/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function _x(i){switch(i){case xn:case du:return{byteLength:1,components:1};case fr:case fu:case ei:return{byteLength:2,components:1};case wl:case Tl:return{byteLength:2,components:4};case Qn:case Sl:case An:
return{byteLength:4,components:1};case pu:case mu:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${i}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Ie("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function rm(){let i=null,e=!1,t=null,n=null;function s(r,o){n=i.requestAnimationFrame(s),t(r,o)}return{start:function(){e!==!0&&t!==null&&i!==null&&(n=i.requestAnimationFrame(s),e=!0)},stop:function(){i!==null&&i.cancelAnimationFrame(n),e=!1},setAnimationLoop:function(r){t=r},setContext:function(r){i=r}}}function yx(i){let e=new WeakMap;function t(l,c){let h=l.array,d=l.usage,u=h.byteLength,f=i.createBuffer();
i.bindBuffer(c,f),i.bufferData(c,h,d),l.onUploadCallback();let _;if(h instanceof Float32Array)_=i.FLOAT;else if(typeof Float16Array<"u"&&h instanceof Float16Array)_=i.HALF_FLOAT;else if(h instanceof Uint16Array)_=i.UNSIGNED_SHORT;else if(h instanceof Int16Array)_=i.SHORT;else if(h instanceof Uint32Array)_=i.UNSIGNED_INT;else if(h instanceof Int32Array)_=i.INT;else if(h instanceof Int8Array)_=i.BYTE;else if(h instanceof
Uint8Array)_=i.UNSIGNED_BYTE;else if(h instanceof Uint8ClampedArray)_=i.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+h);return{buffer:f,type:_,bytesPerElement:h.BYTES_PER_ELEMENT,version:l.version,size:u}}function n(l,c,h){let d=c.array,u=c.updateRanges;if(i.bindBuffer(h,l),u.length===0)i.bufferSubData(h,0,d);else{u.sort(s);let f=0;for(let _=1;_<u.length;_++){
let v=u[f],g=u[_];g.start<=v.start+v.count+1?v.count=Math.max(v.count,g.start+g.count-v.start):(++f,u[f]=g)}u.length=f+1;for(let _=0,v=u.length;_<v;_++){let g=u[_];i.bufferSubData(h,g.start*d.BYTES_PER_ELEMENT,d,g.start,g.count)}c.clearUpdateRanges()}c.onUploadCallback()}function s(l,c){return l.start-c.start}function r(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function o(l){l.
isInterleavedBufferAttribute&&(l=l.data);let c=e.get(l);c&&(i.deleteBuffer(c.buffer),e.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let d=e.get(l);(!d||d.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let h=e.get(l);if(h===void 0)e.set(l,t(l,c));else if(h.version<l.version){if(h.size!==
l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(h.buffer,l,c),h.version=l.version}}return{get:r,remove:o,update:a}}var vx=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,bx=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,Mx=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,Sx=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,wx=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,Tx=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,Ax=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,Ex=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,Rx=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,Cx=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,Px=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,Ix=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,Lx=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,Dx=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,Nx=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,Ux=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,Ox=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,Fx=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,kx=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,Bx=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,zx=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,Gx=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,Hx=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,Vx=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,Wx=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,Xx=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,Yx=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,qx=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,$x=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,Kx="gl_FragColor = linearToOutputTexel( gl_FragColor );",Zx=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,Jx=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,jx=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,Qx=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,ey=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,ty=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,ny=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,iy=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,sy=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,ry=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,oy=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,ay=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,ly=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,cy=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,hy=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,uy=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,dy=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,fy=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,py=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,my=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,gy=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,_y=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,xy=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,yy=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,vy=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,by=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,My=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,Sy=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,wy=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,Ty=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,Ay=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,Ey=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,Ry=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,Cy=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,Py=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,Iy=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,Ly=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,Dy=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,Ny=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,Uy=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,Oy=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,Fy=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,ky=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,By=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,zy=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,Gy=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,Hy=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,Vy=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,Wy=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,Xy=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,Yy=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,qy=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,$y=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,Ky=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,Zy=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,Jy=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,jy=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,Qy=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,ev=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,tv=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,nv=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,iv=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,sv=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,rv=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,ov=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,av=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,lv=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,cv=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,hv=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,uv=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,dv=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,fv=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,pv=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,mv=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,gv=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,_v=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,xv=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,yv=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,vv=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,bv=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,Mv=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Sv=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,wv=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Tv=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,Av=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,Ev=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,Rv=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,Cv=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,Pv=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Iv=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,Lv=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,Dv=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,Nv=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Uv=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Ov=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Fv=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,kv=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Bv=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,zv=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,Gv=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Hv=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Vv=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,Wv=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Xv=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Yv=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,qv=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,$v=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,Kv=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Zv=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,Jv=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,jv=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,qe={alphahash_fragment:vx,alphahash_pars_fragment:bx,alphamap_fragment:Mx,alphamap_pars_fragment:Sx,alphatest_fragment:wx,alphatest_pars_fragment:Tx,aomap_fragment:Ax,aomap_pars_fragment:Ex,batching_pars_vertex:Rx,batching_vertex:Cx,begin_vertex:Px,beginnormal_vertex:Ix,bsdfs:Lx,iridescence_fragment:Dx,bumpmap_pars_fragment:Nx,clipping_planes_fragment:Ux,clipping_planes_pars_fragment:Ox,clipping_planes_pars_vertex:Fx,
clipping_planes_vertex:kx,color_fragment:Bx,color_pars_fragment:zx,color_pars_vertex:Gx,color_vertex:Hx,common:Vx,defaultnormal_vertex:Wx,displacementmap_pars_vertex:Xx,displacementmap_vertex:Yx,emissivemap_fragment:qx,emissivemap_pars_fragment:$x,colorspace_fragment:Kx,colorspace_pars_fragment:Zx,envmap_fragment:Jx,envmap_common_pars_fragment:jx,envmap_pars_fragment:Qx,envmap_pars_vertex:ey,envmap_physical_pars_fragment:uy,
envmap_vertex:ty,fog_vertex:ny,fog_pars_vertex:iy,fog_fragment:sy,fog_pars_fragment:ry,gradientmap_pars_fragment:oy,lightmap_pars_fragment:ay,lights_lambert_fragment:ly,lights_lambert_pars_fragment:cy,lights_pars_begin:hy,lights_toon_fragment:dy,lights_toon_pars_fragment:fy,lights_phong_fragment:py,lights_phong_pars_fragment:my,lights_physical_fragment:gy,lights_physical_pars_fragment:_y,lights_fragment_begin:xy,
lights_fragment_maps:yy,lights_fragment_end:vy,lightprobes_pars_fragment:by,logdepthbuf_fragment:My,logdepthbuf_pars_fragment:Sy,logdepthbuf_pars_vertex:wy,logdepthbuf_vertex:Ty,map_fragment:Ay,map_pars_fragment:Ey,map_particle_fragment:Ry,map_particle_pars_fragment:Cy,metalnessmap_fragment:Py,metalnessmap_pars_fragment:Iy,morphinstance_vertex:Ly,morphcolor_vertex:Dy,morphnormal_vertex:Ny,morphtarget_pars_vertex:Uy,
morphtarget_vertex:Oy,normal_fragment_begin:Fy,normal_fragment_maps:ky,normal_pars_fragment:By,normal_pars_vertex:zy,normal_vertex:Gy,normalmap_pars_fragment:Hy,clearcoat_normal_fragment_begin:Vy,clearcoat_normal_fragment_maps:Wy,clearcoat_pars_fragment:Xy,iridescence_pars_fragment:Yy,opaque_fragment:qy,packing:$y,premultiplied_alpha_fragment:Ky,project_vertex:Zy,dithering_fragment:Jy,dithering_pars_fragment:jy,
roughnessmap_fragment:Qy,roughnessmap_pars_fragment:ev,shadowmap_pars_fragment:tv,shadowmap_pars_vertex:nv,shadowmap_vertex:iv,shadowmask_pars_fragment:sv,skinbase_vertex:rv,skinning_pars_vertex:ov,skinning_vertex:av,skinnormal_vertex:lv,specularmap_fragment:cv,specularmap_pars_fragment:hv,tonemapping_fragment:uv,tonemapping_pars_fragment:dv,transmission_fragment:fv,transmission_pars_fragment:pv,uv_pars_fragment:mv,
uv_pars_vertex:gv,uv_vertex:_v,worldpos_vertex:xv,background_vert:yv,background_frag:vv,backgroundCube_vert:bv,backgroundCube_frag:Mv,cube_vert:Sv,cube_frag:wv,depth_vert:Tv,depth_frag:Av,distance_vert:Ev,distance_frag:Rv,equirect_vert:Cv,equirect_frag:Pv,linedashed_vert:Iv,linedashed_frag:Lv,meshbasic_vert:Dv,meshbasic_frag:Nv,meshlambert_vert:Uv,meshlambert_frag:Ov,meshmatcap_vert:Fv,meshmatcap_frag:kv,
meshnormal_vert:Bv,meshnormal_frag:zv,meshphong_vert:Gv,meshphong_frag:Hv,meshphysical_vert:Vv,meshphysical_frag:Wv,meshtoon_vert:Xv,meshtoon_frag:Yv,points_vert:qv,points_frag:$v,shadow_vert:Kv,shadow_frag:Zv,sprite_vert:Jv,sprite_frag:jv},zo=class extends wn{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let n={width:e,height:e,depth:1},s=[n,n,n,n,n,n];this.texture=new po(s),
this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},s=new Wi(5,5,5),r=new Fn({name:"CubemapFromEquirect",uniforms:Cs(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:pn,blending:Ts});r.uniforms.tEquirect.value=t;let o=new at(s,r),a=t.minFilter;return t.minFilter===Es&&(t.minFilter=hn),new hr(1,10,this).update(e,o),t.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(e,t=!0,n=!0,s=!0){let r=e.getRenderTarget();
for(let o=0;o<6;o++)e.setRenderTarget(this,o),e.clear(t,n,s);e.setRenderTarget(r)}},cc=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new hr(1,10,null),this._boxMesh=new at(new Wi(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let n;return e.mapping===Ci||e.mapping===Ki?(this._cubemapMaterial===null&&(this._cubemapMaterial=Bp(this._name)),
n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=kp(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=e,this.render(t,0,n),t}render(e,t,n){let s=this._boxMesh,r=this._cubeCamera;s.material=n,r.renderTarget=e,r.activeMipmapLevel=t;let o=e.width>>t;e.viewport.set(0,0,o,o),r.update(this._renderer,
s),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=Bp(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=kp(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this.
_equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function hc(i,e,t){return new zo(i,{minFilter:Es,generateMipmaps:e,type:ei,colorSpace:to,depthBuffer:t})}function gr(i,e,t){return new Fn({name:i,uniforms:e,vertexShader:qe.cube_vert,fragmentShader:t,
side:pn,blending:Ts,depthTest:!1,depthWrite:!1})}function kp(i){return gr(i+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function Bp(i){return gr(i+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var Qv=256,zp=256,eb=512,Fu=class{constructor(e){this._cubeMapGenerator=new cc(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,n=null){let s=t*9-1,r=(s<0?Math.max(s+1,0):Math.pow(2,s))/64,o=Math.min(Math.max(Fo(6/r),16),Qv),a=Math.min(2*o,zp),l=2/a,c=2/o,h=Math.max(Math.sqrt(Math.max(r*r-c*c/3-l*l/6,0)),.25*c);n!==null&&n.width!==o&&(n.dispose(),n=null),n===
null&&(n=hc(o,!1,!1),n.texture.minFilter=hn);let d=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=tb());let u=this._blurMaterial.uniforms;return u.envMap.value=d.texture,u.falloff.value=-.5/(h*h),u.level.value=Math.log2(d.width/a),u.sourceSize.value=a,u.radius.value=o>16?Math.ceil(4*h/l):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==
null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,s=e.mapping===Ci||e.mapping===Ki?t[0].width||t[0].image.width:t.width/8,r=Math.min(Math.max(Fo(s),zp),eb);return this._sourceTarget!==null&&this._sourceTarget.width!==r&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===
null&&(this._sourceTarget=hc(r,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function tb(){return gr("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var pe={common:{diffuse:{value:new Le(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Re},alphaMap:{value:null},alphaMapTransform:{value:new Re},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Re}},envmap:{envMap:{value:null},envMapRotation:{value:new Re},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{
value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Re}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Re}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Re},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Re},normalScale:{value:new ze(1,1)}},displacementmap:{displacementMap:{
value:null},displacementMapTransform:{value:new Re},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Re}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new Re}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Re}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},
fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new Le(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},
directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},
spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},
rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new Le(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Re},alphaTest:{
value:0},uvTransform:{value:new Re}},sprite:{diffuse:{value:new Le(16777215)},opacity:{value:1},center:{value:new ze(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Re},alphaMap:{value:null},alphaMapTransform:{value:new Re},alphaTest:{value:0}}},_i={basic:{uniforms:tn([pe.common,pe.specularmap,pe.envmap,pe.aomap,pe.lightmap,pe.fog]),vertexShader:qe.meshbasic_vert,fragmentShader:qe.
meshbasic_frag},lambert:{uniforms:tn([pe.common,pe.specularmap,pe.envmap,pe.aomap,pe.lightmap,pe.emissivemap,pe.bumpmap,pe.normalmap,pe.displacementmap,pe.fog,pe.lights,{emissive:{value:new Le(0)},envMapIntensity:{value:1}}]),vertexShader:qe.meshlambert_vert,fragmentShader:qe.meshlambert_frag},phong:{uniforms:tn([pe.common,pe.specularmap,pe.envmap,pe.aomap,pe.lightmap,pe.emissivemap,pe.bumpmap,pe.
normalmap,pe.displacementmap,pe.fog,pe.lights,{emissive:{value:new Le(0)},specular:{value:new Le(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:qe.meshphong_vert,fragmentShader:qe.meshphong_frag},standard:{uniforms:tn([pe.common,pe.envmap,pe.aomap,pe.lightmap,pe.emissivemap,pe.bumpmap,pe.normalmap,pe.displacementmap,pe.roughnessmap,pe.metalnessmap,pe.fog,pe.lights,{emissive:{
value:new Le(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:qe.meshphysical_vert,fragmentShader:qe.meshphysical_frag},toon:{uniforms:tn([pe.common,pe.aomap,pe.lightmap,pe.emissivemap,pe.bumpmap,pe.normalmap,pe.displacementmap,pe.gradientmap,pe.fog,pe.lights,{emissive:{value:new Le(0)}}]),vertexShader:qe.meshtoon_vert,fragmentShader:qe.meshtoon_frag},matcap:{uniforms:tn(
[pe.common,pe.bumpmap,pe.normalmap,pe.displacementmap,pe.fog,{matcap:{value:null}}]),vertexShader:qe.meshmatcap_vert,fragmentShader:qe.meshmatcap_frag},points:{uniforms:tn([pe.points,pe.fog]),vertexShader:qe.points_vert,fragmentShader:qe.points_frag},dashed:{uniforms:tn([pe.common,pe.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:qe.linedashed_vert,fragmentShader:qe.linedashed_frag},
depth:{uniforms:tn([pe.common,pe.displacementmap]),vertexShader:qe.depth_vert,fragmentShader:qe.depth_frag},normal:{uniforms:tn([pe.common,pe.bumpmap,pe.normalmap,pe.displacementmap,{opacity:{value:1}}]),vertexShader:qe.meshnormal_vert,fragmentShader:qe.meshnormal_frag},sprite:{uniforms:tn([pe.sprite,pe.fog]),vertexShader:qe.sprite_vert,fragmentShader:qe.sprite_frag},background:{uniforms:{uvTransform:{
value:new Re},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:qe.background_vert,fragmentShader:qe.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Re}},vertexShader:qe.backgroundCube_vert,fragmentShader:qe.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{
value:1}},vertexShader:qe.cube_vert,fragmentShader:qe.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:qe.equirect_vert,fragmentShader:qe.equirect_frag},distance:{uniforms:tn([pe.common,pe.displacementmap,{referencePosition:{value:new O},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:qe.distance_vert,fragmentShader:qe.distance_frag},shadow:{uniforms:tn([pe.lights,
pe.fog,{color:{value:new Le(0)},opacity:{value:1}}]),vertexShader:qe.shadow_vert,fragmentShader:qe.shadow_frag}};_i.physical={uniforms:tn([_i.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Re},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Re},clearcoatNormalScale:{value:new ze(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{
value:null},clearcoatRoughnessMapTransform:{value:new Re},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Re},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Re},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},
iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Re},sheen:{value:0},sheenColor:{value:new Le(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new Re},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Re},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Re},transmissionSamplerSize:{
value:new ze},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Re},attenuationDistance:{value:0},attenuationColor:{value:new Le(0)},specularColor:{value:new Le(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new Re},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Re},
anisotropyVector:{value:new ze},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Re}}]),vertexShader:qe.meshphysical_vert,fragmentShader:qe.meshphysical_frag};var ac={r:0,b:0,g:0},nb=new Ve,om=new Re;om.set(-1,0,0,0,1,0,0,0,1);function ib(i,e,t,n,s,r){let o=new Le(0),a=s===!0?0:1,l,c,h=null,d=0,u=null,f=new WeakMap,_=null;function v(E){let w=E.isScene===!0?E.background:null;if(w&&w.isTexture){
let x=w.mapping;(x===Ci||x===Ki||x===Co||x===Po)&&E.backgroundBlurriness>0&&w.isPMREMTexture===!1?w=g(E):w=e.get(w)}return w}function g(E){let w=E.background,x=f.get(E);x===void 0&&(x={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){x.texture.removeEventListener("dispose",x.onTextureDispose),x.texture=null,x.renderTarget.dispose(),x.renderTarget=null}},f.set(E,x));
let T=E.backgroundBlurriness;if(x.texture!==w||x.version!==w.pmremVersion||x.blurriness!==T){let I=w.image;if(!(I&&(w.isCubeTexture===!0?I.length===6&&I.includes(void 0)===!1:I.height>0)))return null;_===null&&(_=new Fu(i)),x.renderTarget=_.fromTexture(w,T,x.renderTarget),x.texture!==w&&(x.texture!==null&&x.texture.removeEventListener("dispose",x.onTextureDispose),w.addEventListener("dispose",x.onTextureDispose),
x.texture=w),x.version=w.pmremVersion,x.blurriness=T}return x.renderTarget.texture}function p(E){let w=!1,x=v(E);x===null?A(o,a):x&&x.isColor&&(A(x,1),w=!0);let T=i.xr.getEnvironmentBlendMode();T==="additive"?t.buffers.color.setClear(0,0,0,1,r):T==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,r),(i.autoClear||w)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),
i.clear(i.autoClearColor,i.autoClearDepth,i.autoClearStencil))}function y(E,w){let x=v(w);x&&x.isCubeTexture?(c===void 0&&(c=new at(new Wi(1,1,1),new Fn({name:"BackgroundCubeMaterial",uniforms:Cs(_i.backgroundCube.uniforms),vertexShader:_i.backgroundCube.vertexShader,fragmentShader:_i.backgroundCube.fragmentShader,side:pn,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute(
"normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(T,I,C){this.matrixWorld.copyPosition(C.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(c)),c.material.uniforms.envMap.value=x,c.material.uniforms.backgroundBlurriness.value=w.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=w.backgroundIntensity,
c.material.uniforms.backgroundRotation.value.setFromMatrix4(nb.makeRotationFromEuler(w.backgroundRotation)).transpose(),x.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(om),c.material.toneMapped=et.getTransfer(x.colorSpace)!==rt,(h!==x||d!==x.version||u!==i.toneMapping)&&(c.material.needsUpdate=!0,h=x,d=x.version,u=i.toneMapping),c.layers.enableAll(),E.unshift(
c,c.geometry,c.material,0,0,null)):x&&x.isTexture&&(l===void 0&&(l=new at(new bo(2,2),new Fn({name:"BackgroundMaterial",uniforms:Cs(_i.background.uniforms),vertexShader:_i.background.vertexShader,fragmentShader:_i.background.fragmentShader,side:$i,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.
uniforms.t2D.value}}),n.update(l)),l.material.uniforms.t2D.value=x,l.material.uniforms.backgroundIntensity.value=w.backgroundIntensity,l.material.toneMapped=et.getTransfer(x.colorSpace)!==rt,x.matrixAutoUpdate===!0&&x.updateMatrix(),l.material.uniforms.uvTransform.value.copy(x.matrix),(h!==x||d!==x.version||u!==i.toneMapping)&&(l.material.needsUpdate=!0,h=x,d=x.version,u=i.toneMapping),l.layers.enableAll(),
E.unshift(l,l.geometry,l.material,0,0,null))}function A(E,w){E.getRGB(ac,Au(i)),t.buffers.color.setClear(ac.r,ac.g,ac.b,w,r)}function S(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,_!==null&&(_.dispose(),_=null)}return{getClearColor:function(){return o},setClearColor:function(E,w=1){o.set(E),a=w,A(
o,a)},getClearAlpha:function(){return a},setClearAlpha:function(E){a=E,A(o,a)},render:p,addToRenderList:y,dispose:S}}function sb(i,e){let t=i.getParameter(i.MAX_VERTEX_ATTRIBS),n={},s=u(null),r=s,o=!1;function a(N,F,L,z,W){let Z=!1,V=d(N,z,L,F);r!==V&&(r=V,c(r.object)),Z=f(N,z,L,W),Z&&_(N,z,L,W),W!==null&&e.update(W,i.ELEMENT_ARRAY_BUFFER),(Z||o)&&(o=!1,S(N,F,L,z),W!==null&&i.bindBuffer(i.ELEMENT_ARRAY_BUFFER,
e.get(W).buffer))}function l(){return i.createVertexArray()}function c(N){return i.bindVertexArray(N)}function h(N){return i.deleteVertexArray(N)}function d(N,F,L,z){let W=z.wireframe===!0,Z=n[F.id];Z===void 0&&(Z={},n[F.id]=Z);let V=N.isInstancedMesh===!0?N.id:0,j=Z[V];j===void 0&&(j={},Z[V]=j);let X=j[L.id];X===void 0&&(X={},j[L.id]=X);let Q=X[W];return Q===void 0&&(Q=u(l()),X[W]=Q),Q}function u(N){
let F=[],L=[],z=[];for(let W=0;W<t;W++)F[W]=0,L[W]=0,z[W]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:F,enabledAttributes:L,attributeDivisors:z,object:N,attributes:{},index:null}}function f(N,F,L,z){let W=r.attributes,Z=F.attributes,V=0,j=L.getAttributes();for(let X in j)if(j[X].location>=0){let xe=W[X],ye=Z[X];if(ye===void 0&&(X==="instanceMatrix"&&N.instanceMatrix&&(ye=N.instanceMatrix),
X==="instanceColor"&&N.instanceColor&&(ye=N.instanceColor)),xe===void 0||xe.attribute!==ye||ye&&xe.data!==ye.data)return!0;V++}return r.attributesNum!==V||r.index!==z}function _(N,F,L,z){let W={},Z=F.attributes,V=0,j=L.getAttributes();for(let X in j)if(j[X].location>=0){let xe=Z[X];xe===void 0&&(X==="instanceMatrix"&&N.instanceMatrix&&(xe=N.instanceMatrix),X==="instanceColor"&&N.instanceColor&&(xe=
N.instanceColor));let ye={};ye.attribute=xe,xe&&xe.data&&(ye.data=xe.data),W[X]=ye,V++}r.attributes=W,r.attributesNum=V,r.index=z}function v(){let N=r.newAttributes;for(let F=0,L=N.length;F<L;F++)N[F]=0}function g(N){p(N,0)}function p(N,F){let L=r.newAttributes,z=r.enabledAttributes,W=r.attributeDivisors;L[N]=1,z[N]===0&&(i.enableVertexAttribArray(N),z[N]=1),W[N]!==F&&(i.vertexAttribDivisor(N,F),W[N]=
F)}function y(){let N=r.newAttributes,F=r.enabledAttributes;for(let L=0,z=F.length;L<z;L++)F[L]!==N[L]&&(i.disableVertexAttribArray(L),F[L]=0)}function A(N,F,L,z,W,Z,V){V===!0?i.vertexAttribIPointer(N,F,L,W,Z):i.vertexAttribPointer(N,F,L,z,W,Z)}function S(N,F,L,z){v();let W=z.attributes,Z=L.getAttributes(),V=F.defaultAttributeValues;for(let j in Z){let X=Z[j];if(X.location>=0){let Q=W[j];if(Q===void 0&&
(j==="instanceMatrix"&&N.instanceMatrix&&(Q=N.instanceMatrix),j==="instanceColor"&&N.instanceColor&&(Q=N.instanceColor)),Q!==void 0){let xe=Q.normalized,ye=Q.itemSize,Ke=e.get(Q);if(Ke===void 0)continue;let K=Ke.buffer,me=Ke.type,be=Ke.bytesPerElement,Pe=me===i.INT||me===i.UNSIGNED_INT||Q.gpuType===Sl;if(Q.isInterleavedBufferAttribute){let ge=Q.data,He=ge.isInterleavedBuffer===!0?ge.stride:ge.itemSize,
Pt=Q.offset;if(ge.isInstancedInterleavedBuffer||ge.isInstancedBufferAttribute){for(let De=0;De<X.locationSize;De++)p(X.location+De,ge.meshPerAttribute);N.isInstancedMesh!==!0&&z._maxInstanceCount===void 0&&(z._maxInstanceCount=ge.meshPerAttribute*ge.count)}else for(let De=0;De<X.locationSize;De++)g(X.location+De);i.bindBuffer(i.ARRAY_BUFFER,K);for(let De=0;De<X.locationSize;De++)A(X.location+De,ye/
X.locationSize,me,xe,He*be,(Pt+ye/X.locationSize*De)*be,Pe)}else{if(Q.isInstancedBufferAttribute){for(let ge=0;ge<X.locationSize;ge++)p(X.location+ge,Q.meshPerAttribute);N.isInstancedMesh!==!0&&z._maxInstanceCount===void 0&&(z._maxInstanceCount=Q.meshPerAttribute*Q.count)}else for(let ge=0;ge<X.locationSize;ge++)g(X.location+ge);i.bindBuffer(i.ARRAY_BUFFER,K);for(let ge=0;ge<X.locationSize;ge++)A(
X.location+ge,ye/X.locationSize,me,xe,ye*be,ye/X.locationSize*ge*be,Pe)}}else if(V!==void 0){let xe=V[j];if(xe!==void 0)switch(xe.length){case 2:i.vertexAttrib2fv(X.location,xe);break;case 3:i.vertexAttrib3fv(X.location,xe);break;case 4:i.vertexAttrib4fv(X.location,xe);break;default:i.vertexAttrib1fv(X.location,xe)}}}}y()}function E(){I();for(let N in n){let F=n[N];for(let L in F){let z=F[L];for(let W in z){
let Z=z[W];for(let V in Z)h(Z[V].object),delete Z[V];delete z[W]}}delete n[N]}}function w(N){if(n[N.id]===void 0)return;let F=n[N.id];for(let L in F){let z=F[L];for(let W in z){let Z=z[W];for(let V in Z)h(Z[V].object),delete Z[V];delete z[W]}}delete n[N.id]}function x(N){for(let F in n){let L=n[F];for(let z in L){let W=L[z];if(W[N.id]===void 0)continue;let Z=W[N.id];for(let V in Z)h(Z[V].object),delete Z[V];
delete W[N.id]}}}function T(N){for(let F in n){let L=n[F],z=N.isInstancedMesh===!0?N.id:0,W=L[z];if(W!==void 0){for(let Z in W){let V=W[Z];for(let j in V)h(V[j].object),delete V[j];delete W[Z]}delete L[z],Object.keys(L).length===0&&delete n[F]}}}function I(){C(),o=!0,r!==s&&(r=s,c(r.object))}function C(){s.geometry=null,s.program=null,s.wireframe=!1}return{setup:a,reset:I,resetDefaultState:C,dispose:E,
releaseStatesOfGeometry:w,releaseStatesOfObject:T,releaseStatesOfProgram:x,initAttributes:v,enableAttribute:g,disableUnusedAttributes:y}}function rb(i,e,t){let n;function s(l){n=l}function r(l,c){i.drawArrays(n,l,c),t.update(c,n,1)}function o(l,c,h){h!==0&&(i.drawArraysInstanced(n,l,c,h),t.update(c,n,h))}function a(l,c,h){if(h===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,l,0,c,0,h);
let u=0;for(let f=0;f<h;f++)u+=c[f];t.update(u,n,1)}this.setMode=s,this.render=r,this.renderInstances=o,this.renderMultiDraw=a}function ob(i,e,t,n){let s;function r(){if(s!==void 0)return s;if(e.has("EXT_texture_filter_anisotropic")===!0){let x=e.get("EXT_texture_filter_anisotropic");s=i.getParameter(x.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else s=0;return s}function o(x){return!(x!==ti&&n.convert(x)!==i.
getParameter(i.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(x){let T=x===ei&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(x!==xn&&x!==An&&!T&&n.convert(x)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_TYPE))}function l(x){if(x==="highp"){if(i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.HIGH_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.HIGH_FLOAT).
precision>0)return"highp";x="mediump"}return x==="mediump"&&i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.MEDIUM_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=t.precision!==void 0?t.precision:"highp",h=l(c);h!==c&&(Ie("WebGLRenderer:",c,"not supported, using",h,"instead."),c=h);let d=t.reversedDepthBuffer===!0&&e.has("EXT_clip_co\
ntrol"),u=t.logarithmicDepthBuffer===!0&&d===!1;t.reversedDepthBuffer===!0&&d===!1&&Ie("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&d===!0&&Ie("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=i.getParameter(i.MAX_TEXTURE_IMAGE_UNITS),
_=i.getParameter(i.MAX_VERTEX_TEXTURE_IMAGE_UNITS),v=i.getParameter(i.MAX_TEXTURE_SIZE),g=i.getParameter(i.MAX_CUBE_MAP_TEXTURE_SIZE),p=i.getParameter(i.MAX_VERTEX_ATTRIBS),y=i.getParameter(i.MAX_VERTEX_UNIFORM_VECTORS),A=i.getParameter(i.MAX_VARYING_VECTORS),S=i.getParameter(i.MAX_FRAGMENT_UNIFORM_VECTORS),E=i.getParameter(i.MAX_SAMPLES),w=i.getParameter(i.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:r,
getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:u,reversedDepthBuffer:d,maxTextures:f,maxVertexTextures:_,maxTextureSize:v,maxCubemapSize:g,maxAttributes:p,maxVertexUniforms:y,maxVaryings:A,maxFragmentUniforms:S,maxSamples:E,samples:w}}function ab(i){let e=this,t=null,n=0,s=!1,r=!1,o=new Jn,a=new Re,l={value:null,needsUpdate:!1};this.uniform=l,this.
numPlanes=0,this.numIntersection=0,this.init=function(d,u){let f=d.length!==0||u||n!==0||s;return s=u,n=d.length,f},this.beginShadows=function(){r=!0,h(null)},this.endShadows=function(){r=!1},this.setGlobalState=function(d,u){t=h(d,u,0)},this.setState=function(d,u,f){let _=d.clippingPlanes,v=d.clipIntersection,g=d.clipShadows,p=i.get(d);if(!s||_===null||_.length===0||r&&!g)r?h(null):c();else{let y=r?
0:n,A=y*4,S=p.clippingState||null;l.value=S,S=h(_,u,A,f);for(let E=0;E!==A;++E)S[E]=t[E];p.clippingState=S,this.numIntersection=v?this.numPlanes:0,this.numPlanes+=y}};function c(){l.value!==t&&(l.value=t,l.needsUpdate=n>0),e.numPlanes=n,e.numIntersection=0}function h(d,u,f,_){let v=d!==null?d.length:0,g=null;if(v!==0){if(g=l.value,_!==!0||g===null){let p=f+v*4,y=u.matrixWorldInverse;a.getNormalMatrix(
y),(g===null||g.length<p)&&(g=new Float32Array(p));for(let A=0,S=f;A!==v;++A,S+=4)o.copy(d[A]).applyMatrix4(y,a),o.normal.toArray(g,S),g[S+3]=o.constant}l.value=g,l.needsUpdate=!0}return e.numPlanes=v,e.numIntersection=0,g}}var Gp=256,lb=3,cb=20,am=256,lm=16,hb=3,ub=new O,db=new Le,uc=class i{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new cc(e,"\
PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,n=.1,s=100,r={}){let{size:o=256,position:a=ub}=r,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),h=this._getSourceTarget(!0);t>0&&(h.texture.mipmapsAutoUpdate=!1);let d=l.autoClear,u=l.autoClearColor,f=l.autoClearDepth,_=l.autoClearStencil,v=e.background;l.autoClear=!0,l.autoClearColor=
!0,l.autoClearDepth=!0,l.autoClearStencil=!0,v===null&&(e.background=l.getClearColor(db));let g=new hr(n,s,h);return g.position.copy(a),g.update(l,e),l.autoClear=d,l.autoClearColor=u,l.autoClearDepth=f,l.autoClearStencil=_,e.background=v,t>0&&(h.texture.mipmapsAutoUpdate=!0,this._blur(c,t)),this._applyPMREM(c),c}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this.
_fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.
dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(Gp,Fo(e))}_fromTexture(e,t){e.mapping===Ci||e.mapping===Ki?this._setSize(e.image.length===0?Gp:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let n=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),
this._applyPMREM(n),n}_allocateTarget(){let e=this._cubeSize,t=hc(e,!1,!1),n=Math.log2(e)-lb;for(let s=0;s<=n;s++)t.texture.mipmaps.push({width:e>>s,height:e>>s});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==t||e&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=hc(t,!0,e)),this.
_sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=fb(),this._integrationMaterial=pb());let t=this._cubeSize,n=e.texture.mipmaps.length-1,s=this._ggxMaterial.uniforms;s.envMap.value=this._sourceTarget.texture;let r=this._integrationMaterial.uniforms;r.envMap.value=this._sourceTarget.texture,r.sourceLod.value=Math.log2(t/lm);for(let o=0;o<=n;o++){let a=i.lodToRoughness(o,n);if(o>
n-hb)r.roughness.value=a,this._cubeMapGenerator.render(e,o,this._integrationMaterial);else{let l=a>0?Math.log2(t)+.5*Math.log2(6/(am*Math.pow(a,4)))+.5:0;s.roughness.value=a,s.lodBias.value=l,this._cubeMapGenerator.render(e,o,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=mb());let n=this._blurMaterial,s=n.uniforms,r=this._sourceTarget;s.sigma.value=Math.min(t,Math.
PI)/Math.SQRT2,s.envMap.value=r.texture,this._cubeMapGenerator.render(e,0,n),s.envMap.value=e.texture,this._cubeMapGenerator.render(r,0,n)}};function fb(){return gr("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${am}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function pb(){return gr("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:lm}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function mb(){return gr("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${cb}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function gb(i){let e=new WeakMap,t=new WeakMap,n=null;function s(u,f=!1){return u==null?null:f?o(u):r(u)}function r(u){if(u&&u.isTexture){let f=u.mapping;if(f===Co||f===Po)if(e.has(u)){let _=e.get(u).texture;return a(_,u.mapping)}else{let _=u.image;if(_&&_.height>0){let v=new zo(_.height);return v.fromEquirectangularTexture(i,u),e.set(u,v),u.addEventListener("dispose",c),a(v.texture,u.mapping)}else
return null}}return u}function o(u){if(u&&u.isTexture&&u.isPMREMTexture!==!0){let f=u.mapping,_=f===Co||f===Po,v=f===Ci||f===Ki;if(_||v){let g=t.get(u),p=g!==void 0?g.texture.pmremVersion:0;if(u.isRenderTargetTexture&&u.pmremVersion!==p)return n===null&&(n=new uc(i)),g=_?n.fromEquirectangular(u,g):n.fromCubemap(u,g),g.texture.pmremVersion=u.pmremVersion,t.set(u,g),g.texture;if(g!==void 0)return g.
texture;{let y=u.image;return _&&y&&y.height>0||v&&y&&l(y)?(n===null&&(n=new uc(i)),g=_?n.fromEquirectangular(u):n.fromCubemap(u),g.texture.pmremVersion=u.pmremVersion,t.set(u,g),u.addEventListener("dispose",h),g.texture):null}}}return u}function a(u,f){return f===Co?u.mapping=Ci:f===Po&&(u.mapping=Ki),u}function l(u){let f=0,_=6;for(let v=0;v<_;v++)u[v]!==void 0&&f++;return f===_}function c(u){let f=u.
target;f.removeEventListener("dispose",c);let _=e.get(f);_!==void 0&&(e.delete(f),_.dispose())}function h(u){let f=u.target;f.removeEventListener("dispose",h);let _=t.get(f);_!==void 0&&(t.delete(f),_.dispose())}function d(){e=new WeakMap,t=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:s,dispose:d}}function _b(i){let e={};function t(n){if(e[n]!==void 0)return e[n];let s=i.getExtension(n);return e[n]=
s,s}return{has:function(n){return t(n)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(n){let s=t(n);return s===null&&ci("WebGLRenderer: "+n+" extension not supported."),s}}}function xb(i,e,t,n){let s={},r=new WeakMap,
o=new FinalizationRegistry(_=>delete s[_]);function a(_){l(_.target)}function l(_){_.index!==null&&e.remove(_.index);for(let g in _.attributes)e.remove(_.attributes[g]);_.removeEventListener("dispose",a),delete s[_.id],o.unregister(_);let v=r.get(_);v&&(e.remove(v),r.delete(_)),n.releaseStatesOfGeometry(_),_.isInstancedBufferGeometry===!0&&delete _._maxInstanceCount,t.memory.geometries--}function c(_,v){
return s[v.id]!==void 0||(v.addEventListener("dispose",a),s[v.id]=new WeakRef(v),o.register(v,v.id,v),t.memory.geometries++),v}function h(_){let v=_.attributes;for(let g in v)e.update(v[g],i.ARRAY_BUFFER)}function d(_){let v=_.index,g=_.attributes.position,p=0;if(g===void 0)return;let y=v!==null?v.count:g.count-1,A=g.count>=65535?co:lo,S=new A(Math.ceil(y/3)*6,1),E=S.array;if(v!==null){let x=v.array;
p=v.version;for(let T=0,I=0;T<y;T+=3){let C=x[T+0],N=x[T+1],F=x[T+2];E[I++]=C,E[I++]=N,E[I++]=N,E[I++]=F,E[I++]=F,E[I++]=C}}else{p=g.version;for(let x=0,T=0;x<y;x+=3){let I=x+0,C=x+1,N=x+2;E[T++]=I,E[T++]=C,E[T++]=C,E[T++]=N,E[T++]=N,E[T++]=I}}S.version=p;let w=r.get(_);w&&e.remove(w),r.set(_,S)}function u(_){let v=r.get(_);if(v){let g=_.index;g!==null&&v.version<g.version&&d(_)}else d(_);return r.
get(_)}function f(){for(let _ in s){let v=s[_].deref();v!==void 0&&l(v)}}return{get:c,update:h,getWireframeAttribute:u,dispose:f}}function yb(i,e,t){let n;function s(d){n=d}let r,o;function a(d){r=d.type,o=d.bytesPerElement}function l(d,u){i.drawElements(n,u,r,d*o),t.update(u,n,1)}function c(d,u,f){f!==0&&(i.drawElementsInstanced(n,u,r,d*o,f),t.update(u,n,f))}function h(d,u,f){if(f===0)return;e.get(
"WEBGL_multi_draw").multiDrawElementsWEBGL(n,u,0,r,d,0,f);let v=0;for(let g=0;g<f;g++)v+=u[g];t.update(v,n,1)}this.setMode=s,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=h}function vb(i){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function n(r,o,a){switch(t.calls++,o){case i.TRIANGLES:t.triangles+=a*(r/3);break;case i.LINES:t.lines+=
a*(r/2);break;case i.LINE_STRIP:t.lines+=a*(r-1);break;case i.LINE_LOOP:t.lines+=a*r;break;case i.POINTS:t.points+=a*r;break;default:Oe("WebGLInfo: Unknown draw mode:",o);break}}function s(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:s,update:n}}function bb(i,e,t){let n=new WeakMap,s=new ct;function r(o,a,l){let c=o.morphTargetInfluences,
h=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,d=h!==void 0?h.length:0,u=n.get(a);if(u===void 0||u.count!==d){let I=function(){x.dispose(),n.delete(a),a.removeEventListener("dispose",I)};u!==void 0&&u.texture.dispose();let f=a.morphAttributes.position!==void 0,_=a.morphAttributes.normal!==void 0,v=a.morphAttributes.color!==void 0,g=a.morphAttributes.position||[],p=a.
morphAttributes.normal||[],y=a.morphAttributes.color||[],A=0;f===!0&&(A=1),_===!0&&(A=2),v===!0&&(A=3);let S=a.attributes.position.count*A,E=1;S>e.maxTextureSize&&(E=Math.ceil(S/e.maxTextureSize),S=e.maxTextureSize);let w=new Float32Array(S*E*4*d),x=new so(w,S,E,d);x.type=An,x.needsUpdate=!0;let T=A*4;for(let C=0;C<d;C++){let N=g[C],F=p[C],L=y[C],z=S*E*4*C;for(let W=0;W<N.count;W++){let Z=W*T;f===
!0&&(s.fromBufferAttribute(N,W),w[z+Z+0]=s.x,w[z+Z+1]=s.y,w[z+Z+2]=s.z,w[z+Z+3]=0),_===!0&&(s.fromBufferAttribute(F,W),w[z+Z+4]=s.x,w[z+Z+5]=s.y,w[z+Z+6]=s.z,w[z+Z+7]=0),v===!0&&(s.fromBufferAttribute(L,W),w[z+Z+8]=s.x,w[z+Z+9]=s.y,w[z+Z+10]=s.z,w[z+Z+11]=L.itemSize===4?s.w:1)}}u={count:d,texture:x,size:new ze(S,E)},n.set(a,u),a.addEventListener("dispose",I)}if(o.isInstancedMesh===!0&&o.morphTexture!==
null)l.getUniforms().setValue(i,"morphTexture",o.morphTexture,t);else{let f=0;for(let v=0;v<c.length;v++)f+=c[v];let _=a.morphTargetsRelative?1:1-f;l.getUniforms().setValue(i,"morphTargetBaseInfluence",_),l.getUniforms().setValue(i,"morphTargetInfluences",c)}l.getUniforms().setValue(i,"morphTargetsTexture",u.texture,t),l.getUniforms().setValue(i,"morphTargetsTextureSize",u.size)}return{update:r}}function Mb(i,e,t,n,s){
let r=new WeakMap;function o(c){let h=s.render.frame,d=c.geometry,u=e.get(c,d);if(r.get(u)!==h&&(e.update(u),r.set(u,h)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),r.get(c)!==h&&(t.update(c.instanceMatrix,i.ARRAY_BUFFER),c.instanceColor!==null&&t.update(c.instanceColor,i.ARRAY_BUFFER),r.set(c,h))),c.isSkinnedMesh){let f=c.skeleton;r.get(f)!==h&&(f.update(),
r.set(f,h))}return u}function a(){r=new WeakMap}function l(c){let h=c.target;h.removeEventListener("dispose",l),n.releaseStatesOfObject(h),t.remove(h.instanceMatrix),h.instanceColor!==null&&t.remove(h.instanceColor)}return{update:o,dispose:a}}var Sb={[iu]:"LINEAR_TONE_MAPPING",[su]:"REINHARD_TONE_MAPPING",[ru]:"CINEON_TONE_MAPPING",[ou]:"ACES_FILMIC_TONE_MAPPING",[lu]:"AGX_TONE_MAPPING",[cu]:"NEUT\
RAL_TONE_MAPPING",[au]:"CUSTOM_TONE_MAPPING"};function wb(i,e,t,n,s,r){let o=new wn(e,t,{type:i,depthBuffer:s,stencilBuffer:r,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,h=new fn;h.setAttribute("position",new dt([-1,3,0,-1,-1,0,3,-1,0],3)),h.setAttribute("uv",new dt([0,2,0,0,2,0],2));let d=new rl(
{uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),u=new at(h,d),f=new ws(-1,1,1,-1,0,1),_=null,v=null,g=!1,p,y=null,A=[],S=!1,E=performance.now();this.setSize=function(w,x){o.setSize(w,x),a!==null&&a.setSize(w,x),l!==null&&l.setSize(w,x);for(let T=0;T<A.length;T++){let I=A[T];I.setSize&&I.setSize(w,x)}},this.setEffects=function(w){A=w,S=A.length>0&&A[0].isRenderPass===!0;let x=o.width,T=o.height;A.length>0&&a===
null&&(a=new wn(x,T,{type:ei,depthBuffer:!1,stencilBuffer:!1}),l=new wn(x,T,{type:ei,depthBuffer:!1,stencilBuffer:!1}));let I=s===!0&&A.some(C=>C.needsDepthTexture===!0);I!==(o.depthTexture!==null)&&(I===!0&&c===null&&(c=new Ri(x,T),r===!0&&(c.format=mi,c.type=Rs)),o.dispose(),o.depthTexture=I?c:null,o.resolveDepthBuffer=I,o.storeMultisampledDepthBuffer=I);for(let C=0;C<A.length;C++){let N=A[C];N.
setSize&&N.setSize(x,T),I&&N.needsDepthTexture===!0&&N.setDepthTexture&&N.setDepthTexture(c)}},this.begin=function(w,x){if(g||w.toneMapping===pi&&A.length===0)return!1;if(y=x,x!==null){let T=x.width,I=x.height;(o.width!==T||o.height!==I)&&this.setSize(T,I)}return S===!1&&w.setRenderTarget(o),p=w.toneMapping,w.toneMapping=pi,!0},this.hasRenderPass=function(){return S},this.end=function(w){w.toneMapping=
p,g=!0;let x=performance.now(),T=(x-E)/1e3;E=x;let I=o,C=a;for(let N=0;N<A.length;N++){let F=A[N];F.enabled!==!1&&(F.render(w,C,I,T),F.needsSwap!==!1&&(I=C,C=C===a?l:a))}if(_!==w.outputColorSpace||v!==w.toneMapping){_=w.outputColorSpace,v=w.toneMapping,d.defines={},et.getTransfer(_)===rt&&(d.defines.SRGB_TRANSFER="");let N=Sb[v];N&&(d.defines[N]=""),d.needsUpdate=!0}d.uniforms.tDiffuse.value=I.texture,
w.setRenderTarget(y),w.render(u,f),y=null,g=!1},this.isCompositing=function(){return g},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),h.dispose(),d.dispose()}}var cm=new un,hm=new Ri(1,1),um=new mo(1),dm=new so,fm=new Qa,pm=new po,Hp=[],Vp=[],Wp=new Float32Array(16),Xp=new Float32Array(9),Yp=new Float32Array(4);function _r(i,e,t){let n=i[0];if(n<=
0||n>0)return i;let s=e*t,r=Hp[s];if(r===void 0&&(r=new Float32Array(s),Hp[s]=r),e!==0){n.toArray(r,0);for(let o=1,a=0;o!==e;++o)a+=t,i[o].toArray(r,a)}return r}function kt(i,e){if(i.length!==e.length)return!1;for(let t=0,n=i.length;t<n;t++)if(i[t]!==e[t])return!1;return!0}function Bt(i,e){for(let t=0,n=e.length;t<n;t++)i[t]=e[t]}function fc(i,e){let t=Vp[e];t===void 0&&(t=new Int32Array(e),Vp[e]=
t);for(let n=0;n!==e;++n)t[n]=i.allocateTextureUnit();return t}function Tb(i,e){let t=this.cache;t[0]!==e&&(i.uniform1f(this.addr,e),t[0]=e)}function Ab(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(kt(t,e))return;i.uniform2fv(this.addr,e),Bt(t,e)}}function Eb(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||
t[2]!==e.z)&&(i.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(i.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(kt(t,e))return;i.uniform3fv(this.addr,e),Bt(t,e)}}function Rb(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=
e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(kt(t,e))return;i.uniform4fv(this.addr,e),Bt(t,e)}}function Cb(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(kt(t,e))return;i.uniformMatrix2fv(this.addr,!1,e),Bt(t,e)}else{if(kt(t,n))return;Yp.set(n),i.uniformMatrix2fv(this.addr,!1,Yp),Bt(t,n)}}function Pb(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(kt(t,e))return;i.uniformMatrix3fv(this.addr,
!1,e),Bt(t,e)}else{if(kt(t,n))return;Xp.set(n),i.uniformMatrix3fv(this.addr,!1,Xp),Bt(t,n)}}function Ib(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(kt(t,e))return;i.uniformMatrix4fv(this.addr,!1,e),Bt(t,e)}else{if(kt(t,n))return;Wp.set(n),i.uniformMatrix4fv(this.addr,!1,Wp),Bt(t,n)}}function Lb(i,e){let t=this.cache;e=Number(e),t[0]!==e&&(i.uniform1i(this.addr,e),t[0]=e)}function Db(i,e){
let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(kt(t,e))return;i.uniform2iv(this.addr,e),Bt(t,e)}}function Nb(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(kt(t,e))return;i.uniform3iv(this.addr,e),Bt(t,e)}}function Ub(i,e){let t=this.
cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(kt(t,e))return;i.uniform4iv(this.addr,e),Bt(t,e)}}function Ob(i,e){let t=this.cache;t[0]!==e&&(i.uniform1ui(this.addr,e),t[0]=e)}function Fb(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2ui(this.addr,e.x,e.y),t[0]=
e.x,t[1]=e.y);else{if(kt(t,e))return;i.uniform2uiv(this.addr,e),Bt(t,e)}}function kb(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(kt(t,e))return;i.uniform3uiv(this.addr,e),Bt(t,e)}}function Bb(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4ui(this.
addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(kt(t,e))return;i.uniform4uiv(this.addr,e),Bt(t,e)}}function pc(i){return i.version===0&&(i.compareFunction=vu,i.needsUpdate=!0),i}function zb(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s);let r;this.type===i.SAMPLER_2D_SHADOW?r=pc(hm):r=cm,t.setTexture2D(e||r,s)}function Gb(i,e,t){let n=this.
cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s),t.setTexture3D(e||fm,s)}function Hb(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s);let r;this.type===i.SAMPLER_CUBE_SHADOW?r=pc(um):r=pm,t.setTextureCube(e||r,s)}function Vb(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s),t.setTexture2DArray(
e||dm,s)}function Wb(i){switch(i){case 5126:return Tb;case 35664:return Ab;case 35665:return Eb;case 35666:return Rb;case 35674:return Cb;case 35675:return Pb;case 35676:return Ib;case 5124:case 35670:return Lb;case 35667:case 35671:return Db;case 35668:case 35672:return Nb;case 35669:case 35673:return Ub;case 5125:return Ob;case 36294:return Fb;case 36295:return kb;case 36296:return Bb;case 35678:case 36198:case 36298:case 36306:case 35682:
return zb;case 35679:case 36299:case 36307:return Gb;case 35680:case 36300:case 36308:case 36293:return Hb;case 36289:case 36303:case 36311:case 36292:return Vb}}function Xb(i,e){i.uniform1fv(this.addr,e)}function Yb(i,e){let t=_r(e,this.size,2);i.uniform2fv(this.addr,t)}function qb(i,e){let t=_r(e,this.size,3);i.uniform3fv(this.addr,t)}function $b(i,e){let t=_r(e,this.size,4);i.uniform4fv(this.addr,
t)}function Kb(i,e){let t=_r(e,this.size,4);i.uniformMatrix2fv(this.addr,!1,t)}function Zb(i,e){let t=_r(e,this.size,9);i.uniformMatrix3fv(this.addr,!1,t)}function Jb(i,e){let t=_r(e,this.size,16);i.uniformMatrix4fv(this.addr,!1,t)}function jb(i,e){i.uniform1iv(this.addr,e)}function Qb(i,e){i.uniform2iv(this.addr,e)}function eM(i,e){i.uniform3iv(this.addr,e)}function tM(i,e){i.uniform4iv(this.addr,
e)}function nM(i,e){i.uniform1uiv(this.addr,e)}function iM(i,e){i.uniform2uiv(this.addr,e)}function sM(i,e){i.uniform3uiv(this.addr,e)}function rM(i,e){i.uniform4uiv(this.addr,e)}function oM(i,e,t){let n=this.cache,s=e.length,r=fc(t,s);kt(n,r)||(i.uniform1iv(this.addr,r),Bt(n,r));let o;this.type===i.SAMPLER_2D_SHADOW?o=pc(hm):o=cm;for(let a=0;a!==s;++a)t.setTexture2D(e[a]||o,r[a])}function aM(i,e,t){
let n=this.cache,s=e.length,r=fc(t,s);kt(n,r)||(i.uniform1iv(this.addr,r),Bt(n,r));for(let o=0;o!==s;++o)t.setTexture3D(e[o]||fm,r[o])}function lM(i,e,t){let n=this.cache,s=e.length,r=fc(t,s);kt(n,r)||(i.uniform1iv(this.addr,r),Bt(n,r));let o;this.type===i.SAMPLER_CUBE_SHADOW?o=pc(um):o=pm;for(let a=0;a!==s;++a)t.setTextureCube(e[a]||o,r[a])}function cM(i,e,t){let n=this.cache,s=e.length,r=fc(t,s);
kt(n,r)||(i.uniform1iv(this.addr,r),Bt(n,r));for(let o=0;o!==s;++o)t.setTexture2DArray(e[o]||dm,r[o])}function hM(i){switch(i){case 5126:return Xb;case 35664:return Yb;case 35665:return qb;case 35666:return $b;case 35674:return Kb;case 35675:return Zb;case 35676:return Jb;case 5124:case 35670:return jb;case 35667:case 35671:return Qb;case 35668:case 35672:return eM;case 35669:case 35673:return tM;case 5125:
return nM;case 36294:return iM;case 36295:return sM;case 36296:return rM;case 35678:case 36198:case 36298:case 36306:case 35682:return oM;case 35679:case 36299:case 36307:return aM;case 35680:case 36300:case 36308:case 36293:return lM;case 36289:case 36303:case 36311:case 36292:return cM}}var ku=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.setValue=Wb(t.type)}},
Bu=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=hM(t.type)}},zu=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,n){let s=this.seq;for(let r=0,o=s.length;r!==o;++r){let a=s[r];a.setValue(e,t[a.id],n)}}},Uu=/(\w+)(\])?(\[|\.)?/g;function qp(i,e){i.seq.push(e),i.map[e.id]=e}function uM(i,e,t){let n=i.name,s=n.length;for(Uu.
lastIndex=0;;){let r=Uu.exec(n),o=Uu.lastIndex,a=r[1],l=r[2]==="]",c=r[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===s){qp(t,c===void 0?new ku(a,i,e):new Bu(a,i,e));break}else{let d=t.map[a];d===void 0&&(d=new zu(a),qp(t,d)),t=d}}}var mr=class{constructor(e,t){this.seq=[],this.map={};let n=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let o=0;o<n;++o){let a=e.getActiveUniform(t,o),l=e.getUniformLocation(
t,a.name);uM(a,l,this)}let s=[],r=[];for(let o of this.seq)o.type===e.SAMPLER_2D_SHADOW||o.type===e.SAMPLER_CUBE_SHADOW||o.type===e.SAMPLER_2D_ARRAY_SHADOW?s.push(o):r.push(o);s.length>0&&(this.seq=s.concat(r))}setValue(e,t,n,s){let r=this.map[t];r!==void 0&&r.setValue(e,n,s)}setOptional(e,t,n){let s=t[n];s!==void 0&&this.setValue(e,n,s)}static upload(e,t,n,s){for(let r=0,o=t.length;r!==o;++r){let a=t[r],
l=n[a.id];l.needsUpdate!==!1&&a.setValue(e,l.value,s)}}static seqWithValue(e,t){let n=[];for(let s=0,r=e.length;s!==r;++s){let o=e[s];o.id in t&&n.push(o)}return n}};function $p(i,e,t){let n=i.createShader(e);return i.shaderSource(n,t),i.compileShader(n),n}var dM=37297,fM=0;function pM(i,e){let t=i.split(`
`),n=[],s=Math.max(e-6,0),r=Math.min(e+6,t.length);for(let o=s;o<r;o++){let a=o+1;n.push(`${a===e?">":" "} ${a}: ${t[o]}`)}return n.join(`
`)}var Kp=new Re;function mM(i){et._getMatrix(Kp,et.workingColorSpace,i);let e=`mat3( ${Kp.elements.map(t=>t.toFixed(4))} )`;switch(et.getTransfer(i)){case no:return[e,"LinearTransferOETF"];case rt:return[e,"sRGBTransferOETF"];default:return Ie("WebGLProgram: Unsupported color space: ",i),[e,"LinearTransferOETF"]}}function Zp(i,e,t){let n=i.getShaderParameter(e,i.COMPILE_STATUS),r=(i.getShaderInfoLog(
e)||"").trim();if(n&&r==="")return"";let o=/ERROR: 0:(\d+)/.exec(r);if(o){let a=parseInt(o[1]);return t.toUpperCase()+`

`+r+`

`+pM(i.getShaderSource(e),a)}else return r}function gM(i,e){let t=mM(e);return[`vec4 ${i}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var _M={[iu]:"Linear",[su]:"Reinhard",[ru]:"Cineon",[ou]:"ACESFilmic",[lu]:"AgX",[cu]:"Neutral",[au]:"Custom"};function xM(i,e){let t=_M[e];return t===void 0?(Ie("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+i+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+i+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var lc=new O;function yM(){et.getLuminanceCoefficients(lc);
let i=lc.x.toFixed(4),e=lc.y.toFixed(4),t=lc.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${i}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function vM(i){return[i.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",i.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(Bo).join(`
`)}function bM(i){let e=[];for(let t in i){let n=i[t];n!==!1&&e.push("#define "+t+" "+n)}return e.join(`
`)}function MM(i,e){let t={},n=i.getProgramParameter(e,i.ACTIVE_ATTRIBUTES);for(let s=0;s<n;s++){let r=i.getActiveAttrib(e,s),o=r.name,a=1;r.type===i.FLOAT_MAT2&&(a=2),r.type===i.FLOAT_MAT3&&(a=3),r.type===i.FLOAT_MAT4&&(a=4),t[o]={type:r.type,location:i.getAttribLocation(e,o),locationSize:a}}return t}function Bo(i){return i!==""}function Jp(i,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;
return i.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,
e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function jp(i,e){return i.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).
replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var SM=/^[ \t]*#include +<([\w\d./]+)>/gm;function Gu(i){return i.replace(SM,wM)}function wM(i,e){let t=qe[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return Gu(t)}var TM=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;
function Qp(i){return i.replace(TM,AM)}function AM(i,e,t,n){let s="";for(let r=parseInt(e);r<parseInt(t);r++)s+=n.replace(/\[\s*i\s*\]/g,"[ "+r+" ]").replace(/UNROLLED_LOOP_INDEX/g,r);return s}function em(i){let e=`precision ${i.precision} float;
	precision ${i.precision} int;
	precision ${i.precision} sampler2D;
	precision ${i.precision} samplerCube;
	precision ${i.precision} sampler3D;
	precision ${i.precision} sampler2DArray;
	precision ${i.precision} sampler2DShadow;
	precision ${i.precision} samplerCubeShadow;
	precision ${i.precision} sampler2DArrayShadow;
	precision ${i.precision} isampler2D;
	precision ${i.precision} isampler3D;
	precision ${i.precision} isamplerCube;
	precision ${i.precision} isampler2DArray;
	precision ${i.precision} usampler2D;
	precision ${i.precision} usampler3D;
	precision ${i.precision} usamplerCube;
	precision ${i.precision} usampler2DArray;
	`;return i.precision==="highp"?e+=`
#define HIGH_PRECISION`:i.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:i.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var EM={[Ro]:"SHADOWMAP_TYPE_PCF",[ur]:"SHADOWMAP_TYPE_VSM"};function RM(i){return EM[i.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var CM={[Ki]:"ENVMAP_MODE_REFRACTION"};function PM(i){return i.envMap===!1?"ENVMAP_MODE_REFLECTION":CM[i.envMapMode]||"ENVMAP_MODE_REFLECTION"}var IM={[bl]:"ENVMAP_BLENDING_MULTIPLY",[dp]:"ENVMAP_BLENDING_MIX",[fp]:"ENVMAP_BLENDING_ADD"};function LM(i){
return i.envMap===!1?"ENVMAP_BLENDING_NONE":IM[i.combine]||"ENVMAP_BLENDING_NONE"}function DM(i,e,t,n){let s=i.getContext(),r=t.defines,o=t.vertexShader,a=t.fragmentShader,l=RM(t),c=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",h=PM(t),d=LM(t),u=vM(t),f=bM(r),_=s.createProgram(),v,g,p=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(v=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(Bo).join(`
`),v.length>0&&(v+=`
`),g=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(Bo).join(`
`),g.length>0&&(g+=`
`)):(v=[em(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#defin\
e USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+h:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTS\
PACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE\
_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#def\
ine USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?
"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?
"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHN\
ESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:
"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NOR\
MAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_\
MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#def\
ine USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribu\
te mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif",
"#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(Bo).join(`
`),g=[em(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.envMap?"#define "+h:"",t.envMap?"#define "+d:"",t.envMapPMREM?"#de\
fine ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define US\
E_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_\
ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE\
_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define US\
E_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#defin\
e USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?
"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==pi?"#define TONE_MAPPING":"",t.toneMapping!==pi?qe.tonemapping_pars_fragment:
"",t.toneMapping!==pi?xM("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",qe.colorspace_pars_fragment,gM("linearToOutputTexel",t.outputColorSpace),yM(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(Bo).join(`
`)),o=Gu(o),o=Jp(o,t),o=jp(o,t),a=Gu(a),a=Jp(a,t),a=jp(a,t),o=Qp(o),a=Qp(a),t.isRawShaderMaterial!==!0&&(p=`#version 300 es
`,v=[u,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+v,g=["#define varying in",t.glslVersion===bu?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===bu?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEX\
T textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+g);let y=p+v+o,A=p+g+a,S=$p(s,s.VERTEX_SHADER,y),E=$p(s,s.FRAGMENT_SHADER,A);s.attachShader(_,S),s.attachShader(_,E),t.index0AttributeName!==void 0?s.bindAttribLocation(_,0,t.index0AttributeName):t.hasPositionAttribute===!0&&s.bindAttribLocation(_,0,"position"),s.linkProgram(_);function w(C){if(i.debug.checkShaderErrors){let N=s.getProgramInfoLog(_)||"",F=s.getShaderInfoLog(S)||"",L=s.getShaderInfoLog(
E)||"",z=N.trim(),W=F.trim(),Z=L.trim(),V=!0,j=!0;if(s.getProgramParameter(_,s.LINK_STATUS)===!1)if(V=!1,typeof i.debug.onShaderError=="function")i.debug.onShaderError(s,_,S,E);else{let X=Zp(s,S,"vertex"),Q=Zp(s,E,"fragment");Oe("WebGLProgram: Shader Error "+s.getError()+" - VALIDATE_STATUS "+s.getProgramParameter(_,s.VALIDATE_STATUS)+`

Material Name: `+C.name+`
Material Type: `+C.type+`

Program Info Log: `+z+`
`+X+`
`+Q)}else z!==""?Ie("WebGLProgram: Program Info Log:",z):(W===""||Z==="")&&(j=!1);j&&(C.diagnostics={runnable:V,programLog:z,vertexShader:{log:W,prefix:v},fragmentShader:{log:Z,prefix:g}})}s.deleteShader(S),s.deleteShader(E),x=new mr(s,_),T=MM(s,_)}let x;this.getUniforms=function(){return x===void 0&&w(this),x};let T;this.getAttributes=function(){return T===void 0&&w(this),T};let I=t.rendererExtensionParallelShaderCompile===
!1;return this.isReady=function(){return I===!1&&(I=s.getProgramParameter(_,dM)),I},this.destroy=function(){n.releaseStatesOfProgram(this),s.deleteProgram(_),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=fM++,this.cacheKey=e,this.usedTimes=1,this.program=_,this.vertexShader=S,this.fragmentShader=E,this}var NM=0,Hu=class{constructor(){this.shaderCache=new Map,this.materialCache=
new Map}update(e,t,n){let s=this._getShaderCacheForMaterial(e);return s.has(t)===!1&&(s.add(t),t.usedTimes++),s.has(n)===!1&&(s.add(n),n.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let n of t)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){
return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,n=t.get(e);return n===void 0&&(n=new Set,t.set(e,n)),n}_getShaderStage(e){let t=this.shaderCache,n=t.get(e);return n===void 0&&(n=new Vu(e),t.set(e,n)),n}},Vu=class{constructor(e){this.id=NM++,this.code=e,this.usedTimes=0}};function UM(i){
return i===Zi||i===Uo||i===Oo}function OM(i,e,t,n,s,r){let o=new ro,a=new Hu,l=new Set,c=[],h=new Map,d=n.logarithmicDepthBuffer,u={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"\
matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(x){return l.add(x),x===0?"uv":`uv${x}`}function _(x,T,I,C,N,F){let L=C.fog,z=N.geometry,W=x.isMeshStandardMaterial||x.isMeshLambertMaterial||x.isMeshPhongMaterial?C.environment:null,Z=x.isMeshStandardMaterial||x.isMeshLambertMaterial&&!x.envMap||x.isMeshPhongMaterial&&
!x.envMap,V=e.get(x.envMap||W,Z),j=u[x.type],X=n.precision;x.precision!==null&&(X=n.getMaxPrecision(x.precision),X!==x.precision&&Ie("WebGLProgram.getParameters:",x.precision,"not supported, using",X,"instead."));let Q=z.morphAttributes.position||z.morphAttributes.normal||z.morphAttributes.color,xe=Q!==void 0?Q.length:0,ye=0;z.morphAttributes.position!==void 0&&(ye=1),z.morphAttributes.normal!==void 0&&
(ye=2),z.morphAttributes.color!==void 0&&(ye=3);let Ke,K,me,be;if(j){let fe=_i[j];Ke=fe.vertexShader,K=fe.fragmentShader}else{Ke=x.vertexShader,K=x.fragmentShader;let fe=a.getVertexShaderStage(x),Ye=a.getFragmentShaderStage(x);a.update(x,fe,Ye),me=fe.id,be=Ye.id}let Pe=i.getRenderTarget(),ge=i.state.buffers.depth.getReversed(),He=N.isInstancedMesh===!0,Pt=N.isBatchedMesh===!0,De=!!x.map,ot=!!x.matcap,
xt=!!V,Je=xt&&V.isPMREMTexture===!0,Wt=!!x.aoMap,Et=!!x.lightMap,Cn=!!x.bumpMap&&x.wireframe===!1,yt=!!x.normalMap,Wn=!!x.displacementMap,Xt=!!x.emissiveMap,vn=!!x.metalnessMap,Pn=!!x.roughnessMap,In=x.anisotropy>0,U=x.clearcoat>0,Ln=x.diffuseRoughness>0,vt=x.dispersion>0,bt=x.retroreflectivity>0,ae=x.iridescence>0,Ot=x.sheen>0,Ne=x.transmission>0,Ge=In&&!!x.anisotropyMap,R=U&&!!x.clearcoatMap,b=U&&
!!x.clearcoatNormalMap,k=U&&!!x.clearcoatRoughnessMap,ee=Ln&&!!x.diffuseRoughnessMap,J=ae&&!!x.iridescenceMap,re=ae&&!!x.iridescenceThicknessMap,le=Ot&&!!x.sheenColorMap,q=Ot&&!!x.sheenRoughnessMap,$=!!x.specularMap,oe=!!x.specularColorMap,ve=!!x.specularIntensityMap,P=Ne&&!!x.transmissionMap,Y=Ne&&!!x.thicknessMap,te=!!x.gradientMap,se=!!x.alphaMap,ue=x.alphaTest>0,de=!!x.alphaHash,Ue=!!x.extensions,
ne=pi;x.toneMapped&&(Pe===null||Pe.isXRRenderTarget===!0)&&(ne=i.toneMapping);let We=Je?V.isCompressedCubeTexture?V.image[0].mipmaps:V.mipmaps:null,Te={shaderID:j,shaderType:x.type,shaderName:x.name,vertexShader:Ke,fragmentShader:K,defines:x.defines,customVertexShaderID:me,customFragmentShaderID:be,isRawShaderMaterial:x.isRawShaderMaterial===!0,glslVersion:x.glslVersion,precision:X,batching:Pt,batchingColor:Pt&&
N._colorsTexture!==null,instancing:He,instancingColor:He&&N.instanceColor!==null,instancingMorph:He&&N.morphTexture!==null,outputColorSpace:Pe===null?i.outputColorSpace:Pe.isXRRenderTarget===!0?Pe.texture.colorSpace:et.workingColorSpace,alphaToCoverage:!!x.alphaToCoverage,map:De,matcap:ot,envMap:xt,envMapMode:xt&&V.mapping,envMapPMREM:Je,envMapMaxLod:Je?We.length-1:null,envMapSize:Je?We[0].width:null,
aoMap:Wt,lightMap:Et,bumpMap:Cn,normalMap:yt,displacementMap:Wn,emissiveMap:Xt,normalMapObjectSpace:yt&&x.normalMapType===gp,normalMapTangentSpace:yt&&x.normalMapType===oc,packedNormalMap:yt&&x.normalMapType===oc&&UM(x.normalMap.format),metalnessMap:vn,roughnessMap:Pn,anisotropy:In,anisotropyMap:Ge,clearcoat:U,clearcoatMap:R,clearcoatNormalMap:b,clearcoatRoughnessMap:k,diffuseRoughness:Ln,diffuseRoughnessMap:ee,
dispersion:vt,retroreflection:bt,iridescence:ae,iridescenceMap:J,iridescenceThicknessMap:re,sheen:Ot,sheenColorMap:le,sheenRoughnessMap:q,specularMap:$,specularColorMap:oe,specularIntensityMap:ve,transmission:Ne,transmissionMap:P,thicknessMap:Y,gradientMap:te,opaque:x.transparent===!1&&x.blending===dr&&x.alphaToCoverage===!1,alphaMap:se,alphaTest:ue,alphaHash:de,combine:x.combine,mapUv:De&&f(x.map.
channel),aoMapUv:Wt&&f(x.aoMap.channel),lightMapUv:Et&&f(x.lightMap.channel),bumpMapUv:Cn&&f(x.bumpMap.channel),normalMapUv:yt&&f(x.normalMap.channel),displacementMapUv:Wn&&f(x.displacementMap.channel),emissiveMapUv:Xt&&f(x.emissiveMap.channel),metalnessMapUv:vn&&f(x.metalnessMap.channel),roughnessMapUv:Pn&&f(x.roughnessMap.channel),anisotropyMapUv:Ge&&f(x.anisotropyMap.channel),clearcoatMapUv:R&&
f(x.clearcoatMap.channel),clearcoatNormalMapUv:b&&f(x.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:k&&f(x.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:ee&&f(x.diffuseRoughnessMap.channel),iridescenceMapUv:J&&f(x.iridescenceMap.channel),iridescenceThicknessMapUv:re&&f(x.iridescenceThicknessMap.channel),sheenColorMapUv:le&&f(x.sheenColorMap.channel),sheenRoughnessMapUv:q&&f(x.sheenRoughnessMap.
channel),specularMapUv:$&&f(x.specularMap.channel),specularColorMapUv:oe&&f(x.specularColorMap.channel),specularIntensityMapUv:ve&&f(x.specularIntensityMap.channel),transmissionMapUv:P&&f(x.transmissionMap.channel),thicknessMapUv:Y&&f(x.thicknessMap.channel),alphaMapUv:se&&f(x.alphaMap.channel),vertexTangents:!!z.attributes.tangent&&(yt||In),vertexNormals:!!z.attributes.normal,vertexColors:x.vertexColors,
vertexAlphas:x.vertexColors===!0&&!!z.attributes.color&&z.attributes.color.itemSize===4,pointsUvs:N.isPoints===!0&&!!z.attributes.uv&&(De||se),fog:!!L,useFog:x.fog===!0,fogExp2:!!L&&L.isFogExp2,flatShading:x.wireframe===!1&&(x.flatShading===!0||z.attributes.normal===void 0&&yt===!1&&(x.isMeshLambertMaterial||x.isMeshPhongMaterial||x.isMeshStandardMaterial||x.isMeshPhysicalMaterial)),sizeAttenuation:x.
sizeAttenuation===!0,logarithmicDepthBuffer:d,reversedDepthBuffer:ge,skinning:N.isSkinnedMesh===!0,hasPositionAttribute:z.attributes.position!==void 0,morphTargets:z.morphAttributes.position!==void 0,morphNormals:z.morphAttributes.normal!==void 0,morphColors:z.morphAttributes.color!==void 0,morphTargetsCount:xe,morphTextureStride:ye,numSunLights:T.sun.length,numDirLights:T.directional.length,numPointLights:T.
point.length,numSpotLights:T.spot.length,numSpotLightMaps:T.spotLightMap.length,numRectAreaLights:T.rectArea.length,numHemiLights:T.hemi.length,numSunLightShadows:T.sunShadowMap.length,numDirLightShadows:T.directionalShadowMap.length,numPointLightShadows:T.pointShadowMap.length,numSpotLightShadows:T.spotShadowMap.length,numSpotLightShadowsWithMaps:T.numSpotLightShadowsWithMaps,numLightProbeGrids:F.
filter(fe=>fe.texture!==null).length,numClippingPlanes:r.numPlanes,numClipIntersection:r.numIntersection,dithering:x.dithering,shadowMapEnabled:i.shadowMap.enabled&&I.length>0,shadowMapType:i.shadowMap.type,toneMapping:ne,decodeVideoTexture:De&&x.map.isVideoTexture===!0&&et.getTransfer(x.map.colorSpace)===rt,decodeVideoTextureEmissive:Xt&&x.emissiveMap.isVideoTexture===!0&&et.getTransfer(x.emissiveMap.
colorSpace)===rt,premultipliedAlpha:x.premultipliedAlpha,doubleSided:x.side===kn,flipSided:x.side===pn,useDepthPacking:x.depthPacking>=0,depthPacking:x.depthPacking||0,index0AttributeName:x.index0AttributeName,extensionClipCullDistance:Ue&&x.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Ue&&x.extensions.multiDraw===!0||Pt)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.
has("KHR_parallel_shader_compile"),customProgramCacheKey:x.customProgramCacheKey()};return Te.vertexUv1s=l.has(1),Te.vertexUv2s=l.has(2),Te.vertexUv3s=l.has(3),l.clear(),Te}function v(x){let T=[];if(x.shaderID?T.push(x.shaderID):(T.push(x.customVertexShaderID),T.push(x.customFragmentShaderID)),x.defines!==void 0)for(let I in x.defines)T.push(I),T.push(x.defines[I]);return x.isRawShaderMaterial===!1&&
(g(T,x),p(T,x)),T.push(x.customProgramCacheKey),T.join()}function g(x,T){x.push(T.precision),x.push(T.outputColorSpace),x.push(T.envMapMode),x.push(T.envMapPMREM),x.push(T.envMapMaxLod),x.push(T.envMapSize),x.push(T.mapUv),x.push(T.alphaMapUv),x.push(T.lightMapUv),x.push(T.aoMapUv),x.push(T.bumpMapUv),x.push(T.normalMapUv),x.push(T.displacementMapUv),x.push(T.emissiveMapUv),x.push(T.metalnessMapUv),
x.push(T.roughnessMapUv),x.push(T.anisotropyMapUv),x.push(T.clearcoatMapUv),x.push(T.clearcoatNormalMapUv),x.push(T.clearcoatRoughnessMapUv),x.push(T.diffuseRoughnessMapUv),x.push(T.iridescenceMapUv),x.push(T.iridescenceThicknessMapUv),x.push(T.sheenColorMapUv),x.push(T.sheenRoughnessMapUv),x.push(T.specularMapUv),x.push(T.specularColorMapUv),x.push(T.specularIntensityMapUv),x.push(T.transmissionMapUv),
x.push(T.thicknessMapUv),x.push(T.combine),x.push(T.fogExp2),x.push(T.sizeAttenuation),x.push(T.morphTargetsCount),x.push(T.numSunLights),x.push(T.numDirLights),x.push(T.numPointLights),x.push(T.numSpotLights),x.push(T.numSpotLightMaps),x.push(T.numHemiLights),x.push(T.numRectAreaLights),x.push(T.numSunLightShadows),x.push(T.numDirLightShadows),x.push(T.numPointLightShadows),x.push(T.numSpotLightShadows),
x.push(T.numSpotLightShadowsWithMaps),x.push(T.numLightProbeGrids),x.push(T.shadowMapType),x.push(T.toneMapping),x.push(T.numClippingPlanes),x.push(T.numClipIntersection),x.push(T.depthPacking)}function p(x,T){o.disableAll(),T.instancing&&o.enable(0),T.instancingColor&&o.enable(1),T.instancingMorph&&o.enable(2),T.matcap&&o.enable(3),T.envMap&&o.enable(4),T.normalMapObjectSpace&&o.enable(5),T.normalMapTangentSpace&&
o.enable(6),T.clearcoat&&o.enable(7),T.iridescence&&o.enable(8),T.alphaTest&&o.enable(9),T.vertexColors&&o.enable(10),T.vertexAlphas&&o.enable(11),T.vertexUv1s&&o.enable(12),T.vertexUv2s&&o.enable(13),T.vertexUv3s&&o.enable(14),T.vertexTangents&&o.enable(15),T.anisotropy&&o.enable(16),T.alphaHash&&o.enable(17),T.batching&&o.enable(18),T.dispersion&&o.enable(19),T.retroreflection&&o.enable(24),T.diffuseRoughness&&
o.enable(25),T.batchingColor&&o.enable(20),T.gradientMap&&o.enable(21),T.packedNormalMap&&o.enable(22),T.vertexNormals&&o.enable(23),x.push(o.mask),o.disableAll(),T.fog&&o.enable(0),T.useFog&&o.enable(1),T.flatShading&&o.enable(2),T.logarithmicDepthBuffer&&o.enable(3),T.reversedDepthBuffer&&o.enable(4),T.skinning&&o.enable(5),T.morphTargets&&o.enable(6),T.morphNormals&&o.enable(7),T.morphColors&&o.
enable(8),T.premultipliedAlpha&&o.enable(9),T.shadowMapEnabled&&o.enable(10),T.doubleSided&&o.enable(11),T.flipSided&&o.enable(12),T.useDepthPacking&&o.enable(13),T.dithering&&o.enable(14),T.transmission&&o.enable(15),T.sheen&&o.enable(16),T.opaque&&o.enable(17),T.pointsUvs&&o.enable(18),T.decodeVideoTexture&&o.enable(19),T.decodeVideoTextureEmissive&&o.enable(20),T.alphaToCoverage&&o.enable(21),T.
numLightProbeGrids>0&&o.enable(22),T.hasPositionAttribute&&o.enable(23),x.push(o.mask)}function y(x){let T=u[x.type],I;if(T){let C=_i[T];I=Up.clone(C.uniforms)}else I=x.uniforms;return I}function A(x,T){let I=h.get(T);return I!==void 0?++I.usedTimes:(I=new DM(i,T,x,s),c.push(I),h.set(T,I)),I}function S(x){if(--x.usedTimes===0){let T=c.indexOf(x);c[T]=c[c.length-1],c.pop(),h.delete(x.cacheKey),x.destroy()}}
function E(x){a.remove(x)}function w(){a.dispose()}return{getParameters:_,getProgramCacheKey:v,getUniforms:y,acquireProgram:A,releaseProgram:S,releaseShaderCache:E,programs:c,dispose:w}}function FM(){let i=new WeakMap;function e(o){return i.has(o)}function t(o){let a=i.get(o);return a===void 0&&(a={},i.set(o,a)),a}function n(o){i.delete(o)}function s(o,a,l){i.get(o)[a]=l}function r(){i=new WeakMap}
return{has:e,get:t,remove:n,update:s,dispose:r}}function kM(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.material.id!==e.material.id?i.material.id-e.material.id:i.materialVariant!==e.materialVariant?i.materialVariant-e.materialVariant:i.z!==e.z?i.z-e.z:i.id-e.id}function tm(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-
e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.z!==e.z?e.z-i.z:i.id-e.id}function nm(){let i=[],e=0,t=[],n=[],s=[];function r(){e=0,t.length=0,n.length=0,s.length=0}function o(u){let f=0;return u.isInstancedMesh&&(f+=2),u.isSkinnedMesh&&(f+=1),f}function a(u,f,_,v,g,p){let y=i[e];return y===void 0?(y={id:u.id,object:u,geometry:f,material:_,materialVariant:o(u),groupOrder:v,
renderOrder:u.renderOrder,z:g,group:p},i[e]=y):(y.id=u.id,y.object=u,y.geometry=f,y.material=_,y.materialVariant=o(u),y.groupOrder=v,y.renderOrder=u.renderOrder,y.z=g,y.group=p),e++,y}function l(u,f,_,v,g,p,y){y.reversedDepth===!0&&(g=-g);let A=a(u,f,_,v,g,p);_.transmission>0?n.push(A):_.transparent===!0?s.push(A):t.push(A)}function c(u,f,_,v,g,p){let y=a(u,f,_,v,g,p);_.transmission>0?n.unshift(y):
_.transparent===!0?s.unshift(y):t.unshift(y)}function h(u,f){t.length>1&&t.sort(u||kM),n.length>1&&n.sort(f||tm),s.length>1&&s.sort(f||tm)}function d(){for(let u=e,f=i.length;u<f;u++){let _=i[u];if(_.id===null)break;_.id=null,_.object=null,_.geometry=null,_.material=null,_.group=null}}return{opaque:t,transmissive:n,transparent:s,init:r,push:l,unshift:c,finish:d,sort:h}}function BM(){let i=new WeakMap;
function e(n,s){let r=i.get(n),o;return r===void 0?(o=new nm,i.set(n,[o])):s>=r.length?(o=new nm,r.push(o)):o=r[s],o}function t(){i=new WeakMap}return{get:e,dispose:t}}function zM(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new O,color:new Le};break;case"SpotLight":t={position:new O,direction:new O,color:new Le,
distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new O,color:new Le,distance:0,decay:0};break;case"HemisphereLight":t={direction:new O,skyColor:new Le,groundColor:new Le};break;case"RectAreaLight":t={color:new Le,position:new O,halfWidth:new O,halfHeight:new O};break}return i[e.id]=t,t}}}function GM(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];
let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new ze};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new ze};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new ze,shadowCameraNear:1,shadowCameraFar:1e3};
break}return i[e.id]=t,t}}}var HM=0;function VM(i,e){return(e.castShadow?2:0)-(i.castShadow?2:0)+(e.map?1:0)-(i.map?1:0)}function WM(i){let e=new zM,t=GM(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],
sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},s=new O,r=new Ve,o=new Ve;function a(c){
let h=0,d=0,u=0,f=0,_=0,v=0,g=0,p=0,y=0,A=0,S=0,E=0,w=0,x=0,T=0,I=0;c.sort(VM);for(let N=0,F=c.length;N<F;N++){let L=c[N],z=L.color,W=L.intensity,Z=L.distance,V=null;if(L.shadow&&L.shadow.map&&(L.shadow.map.texture.format===Zi?V=L.shadow.map.texture:V=L.shadow.map.depthTexture||L.shadow.map.texture),L.isAmbientLight)h+=z.r*W,d+=z.g*W,u+=z.b*W;else if(L.isSunLight){let j=e.get(L);if(j.color.copy(L.
color).multiplyScalar(L.intensity),L.castShadow){let X=L.shadow,Q=t.get(L);Q.shadowIntensity=X.intensity,Q.shadowBias=X.bias,Q.shadowNormalBias=X.normalBias,Q.shadowRadius=X.radius,Q.shadowMapSize.copy(X.mapSize).multiply(X.getFrameExtents()),n.sunShadow[_]=Q,n.sunShadowMap[_]=V;let xe=X.getViewportCount();for(let ye=0;ye<xe;ye++)n.sunShadowMatrix[v+ye]=X.getMatrix(ye),n.sunShadowCascade[v+ye]=X._cascadeData[ye];
v+=xe,_++}n.sun[f]=j,f++}else if(L.isDirectionalLight){let j=e.get(L);if(j.color.copy(L.color).multiplyScalar(L.intensity),L.castShadow){let X=L.shadow,Q=t.get(L);Q.shadowIntensity=X.intensity,Q.shadowBias=X.bias,Q.shadowNormalBias=X.normalBias,Q.shadowRadius=X.radius,Q.shadowMapSize=X.mapSize,n.directionalShadow[g]=Q,n.directionalShadowMap[g]=V,n.directionalShadowMatrix[g]=L.shadow.matrix,E++}n.directional[g]=
j,g++}else if(L.isSpotLight){let j=e.get(L);j.position.setFromMatrixPosition(L.matrixWorld),j.color.copy(z).multiplyScalar(W),j.distance=Z,j.coneCos=Math.cos(L.angle),j.penumbraCos=Math.cos(L.angle*(1-L.penumbra)),j.decay=L.decay,n.spot[y]=j;let X=L.shadow;if(L.map&&(n.spotLightMap[T]=L.map,T++,X.updateMatrices(L),L.castShadow&&I++),n.spotLightMatrix[y]=X.matrix,L.castShadow){let Q=t.get(L);Q.shadowIntensity=
X.intensity,Q.shadowBias=X.bias,Q.shadowNormalBias=X.normalBias,Q.shadowRadius=X.radius,Q.shadowMapSize=X.mapSize,n.spotShadow[y]=Q,n.spotShadowMap[y]=V,x++}y++}else if(L.isRectAreaLight){let j=e.get(L);j.color.copy(z).multiplyScalar(W),j.halfWidth.set(L.width*.5,0,0),j.halfHeight.set(0,L.height*.5,0),n.rectArea[A]=j,A++}else if(L.isPointLight){let j=e.get(L);if(j.color.copy(L.color).multiplyScalar(
L.intensity),j.distance=L.distance,j.decay=L.decay,L.castShadow){let X=L.shadow,Q=t.get(L);Q.shadowIntensity=X.intensity,Q.shadowBias=X.bias,Q.shadowNormalBias=X.normalBias,Q.shadowRadius=X.radius,Q.shadowMapSize=X.mapSize,Q.shadowCameraNear=X.camera.near,Q.shadowCameraFar=X.camera.far,n.pointShadow[p]=Q,n.pointShadowMap[p]=V,n.pointShadowMatrix[p]=L.shadow.matrix,w++}n.point[p]=j,p++}else if(L.isHemisphereLight){
let j=e.get(L);j.skyColor.copy(L.color).multiplyScalar(W),j.groundColor.copy(L.groundColor).multiplyScalar(W),n.hemi[S]=j,S++}}A>0&&(i.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=pe.LTC_FLOAT_1,n.rectAreaLTC2=pe.LTC_FLOAT_2):(n.rectAreaLTC1=pe.LTC_HALF_1,n.rectAreaLTC2=pe.LTC_HALF_2)),n.ambient[0]=h,n.ambient[1]=d,n.ambient[2]=u;let C=n.hash;(C.sunLength!==f||C.directionalLength!==g||C.pointLength!==
p||C.spotLength!==y||C.rectAreaLength!==A||C.hemiLength!==S||C.numSunShadows!==_||C.numDirectionalShadows!==E||C.numPointShadows!==w||C.numSpotShadows!==x||C.numSpotMaps!==T)&&(n.sun.length=f,n.directional.length=g,n.spot.length=y,n.rectArea.length=A,n.point.length=p,n.hemi.length=S,n.sunShadow.length=_,n.sunShadowMap.length=_,n.sunShadowMatrix.length=v,n.sunShadowCascade.length=v,n.directionalShadow.
length=E,n.directionalShadowMap.length=E,n.directionalShadowMatrix.length=E,n.pointShadow.length=w,n.pointShadowMap.length=w,n.pointShadowMatrix.length=w,n.spotShadow.length=x,n.spotShadowMap.length=x,n.spotLightMatrix.length=x+T-I,n.spotLightMap.length=T,n.numSpotLightShadowsWithMaps=I,C.sunLength=f,C.directionalLength=g,C.pointLength=p,C.spotLength=y,C.rectAreaLength=A,C.hemiLength=S,C.numSunShadows=
_,C.numDirectionalShadows=E,C.numPointShadows=w,C.numSpotShadows=x,C.numSpotMaps=T,n.version=HM++)}function l(c,h){let d=0,u=0,f=0,_=0,v=0,g=0,p=h.matrixWorldInverse;for(let y=0,A=c.length;y<A;y++){let S=c[y];if(S.isSunLight){let E=n.sun[d];E.direction.setFromMatrixPosition(S.matrixWorld),E.direction.transformDirection(p),d++}else if(S.isDirectionalLight){let E=n.directional[u];E.direction.setFromMatrixPosition(
S.matrixWorld),s.setFromMatrixPosition(S.target.matrixWorld),E.direction.sub(s),E.direction.transformDirection(p),u++}else if(S.isSpotLight){let E=n.spot[_];E.position.setFromMatrixPosition(S.matrixWorld),E.position.applyMatrix4(p),E.direction.setFromMatrixPosition(S.matrixWorld),s.setFromMatrixPosition(S.target.matrixWorld),E.direction.sub(s),E.direction.transformDirection(p),_++}else if(S.isRectAreaLight){
let E=n.rectArea[v];E.position.setFromMatrixPosition(S.matrixWorld),E.position.applyMatrix4(p),o.identity(),r.copy(S.matrixWorld),r.premultiply(p),o.extractRotation(r),E.halfWidth.set(S.width*.5,0,0),E.halfHeight.set(0,S.height*.5,0),E.halfWidth.applyMatrix4(o),E.halfHeight.applyMatrix4(o),v++}else if(S.isPointLight){let E=n.point[f];E.position.setFromMatrixPosition(S.matrixWorld),E.position.applyMatrix4(
p),f++}else if(S.isHemisphereLight){let E=n.hemi[g];E.direction.setFromMatrixPosition(S.matrixWorld),E.direction.transformDirection(p),g++}}}return{setup:a,setupView:l,state:n}}function im(i){let e=new WM(i),t=[],n=[],s=[];function r(d){h.camera=d,t.length=0,n.length=0,s.length=0}function o(d){d.isLightProbeGrid?s.push(d):t.push(d)}function a(d){n.push(d)}function l(){e.setup(t),s.sort((d,u)=>d.priority-
u.priority||d.id-u.id)}function c(d){e.setupView(t,d)}let h={lightsArray:t,shadowsArray:n,lightProbeGridArray:s,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:r,state:h,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function XM(i){let e=new WeakMap;function t(s,r=0){let o=e.get(s),a;return o===void 0?(a=new im(i),e.set(s,[a])):r>=o.length?(a=new im(i),o.push(
a)):a=o[r],a}function n(){e=new WeakMap}return{get:t,dispose:n}}var YM=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,qM=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,$M=[new O(1,0,0),new O(-1,0,0),new O(0,1,0),new O(0,-1,0),new O(0,0,1),new O(0,0,-1)],KM=[new O(0,-1,0),new O(0,-1,0),new O(0,0,1),new O(0,0,-1),new O(0,-1,0),new O(0,-1,0)],sm=new Ve,ko=new O,Ou=new O;function ZM(i,e,t){let n=new Vi,s=new ze,r=new ze,o=new ct,a=new ol,l=new al,c={},h=t.maxTextureSize,d={[$i]:pn,[pn]:$i,[kn]:kn},u=new Fn({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},
resolution:{value:new ze},radius:{value:4}},vertexShader:YM,fragmentShader:qM}),f=u.clone();f.defines.HORIZONTAL_PASS=1;let _=new fn;_.setAttribute("position",new jn(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let v=new at(_,u),g=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=Ro;let p=this.type;this.render=function(w,x,T){if(g.enabled===!1||g.autoUpdate===!1&&g.needsUpdate===
!1||w.length===0)return;this.type===qf&&(Ie("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=Ro);let I=i.getRenderTarget(),C=i.getActiveCubeFace(),N=i.getActiveMipmapLevel(),F=i.state;F.setBlending(Ts),F.buffers.depth.getReversed()===!0?F.buffers.color.setClear(0,0,0,0):F.buffers.color.setClear(1,1,1,1),F.buffers.depth.setTest(!0),F.setScissorTest(!1);let L=p!==
this.type;L&&x.traverse(function(z){z.material&&(Array.isArray(z.material)?z.material.forEach(W=>W.needsUpdate=!0):z.material.needsUpdate=!0)});for(let z=0,W=w.length;z<W;z++){let Z=w[z],V=Z.shadow;if(V===void 0){Ie("WebGLShadowMap:",Z,"has no shadow.");continue}if(V.autoUpdate===!1&&V.needsUpdate===!1)continue;s.copy(V.mapSize);let j=V.getFrameExtents();s.multiply(j),r.copy(V.mapSize),(s.x>h||s.y>
h)&&(s.x>h&&(r.x=Math.floor(h/j.x),s.x=r.x*j.x,V.mapSize.x=r.x),s.y>h&&(r.y=Math.floor(h/j.y),s.y=r.y*j.y,V.mapSize.y=r.y));let X=i.state.buffers.depth.getReversed();if(V.camera._reversedDepth=X,V.map===null||L===!0){if(V.map!==null&&(V.map.depthTexture!==null&&(V.map.depthTexture.dispose(),V.map.depthTexture=null),V.map.dispose()),this.type===ur){if(Z.isPointLight){Ie("WebGLShadowMap: VSM shadow \
maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}V.map=new wn(s.x,s.y,{format:Zi,type:ei,minFilter:hn,magFilter:hn,generateMipmaps:!1}),V.map.texture.name=Z.name+".shadowMap",V.map.depthTexture=new Ri(s.x,s.y,An),V.map.depthTexture.name=Z.name+".shadowMapDepth",V.map.depthTexture.format=hi,V.map.depthTexture.compareFunction=null,V.map.depthTexture.minFilter=At,
V.map.depthTexture.magFilter=At}else Z.isPointLight?(V.map=new zo(s.x),V.map.depthTexture=new mo(s.x,Qn)):(V.map=new wn(s.x,s.y),V.map.depthTexture=new Ri(s.x,s.y,Qn)),V.map.depthTexture.name=Z.name+".shadowMap",V.map.depthTexture.format=hi,this.type===Ro?(V.map.depthTexture.compareFunction=X?yu:xu,V.map.depthTexture.minFilter=hn,V.map.depthTexture.magFilter=hn):(V.map.depthTexture.compareFunction=
null,V.map.depthTexture.minFilter=At,V.map.depthTexture.magFilter=At);V.camera.updateProjectionMatrix()}V.map.isWebGLCubeRenderTarget!==!0&&(V.map.width!==s.x||V.map.height!==s.y)&&V.map.setSize(s.x,s.y);let Q=V.map.isWebGLCubeRenderTarget?6:V.getViewportCount();Z.isPointLight!==!0&&V.updateMatrices(Z,T);let xe=(V.camera.layers.mask&4294967294)!==0?V.camera.layers:T.layers;for(let ye=0;ye<Q;ye++){
let Ke=V.getCamera(ye);if(Z.isPointLight){let K=V.camera,me=V.matrix,be=Z.distance||K.far;be!==K.far&&(K.far=be,K.updateProjectionMatrix()),ko.setFromMatrixPosition(Z.matrixWorld),K.position.copy(ko),Ou.copy(K.position),Ou.add($M[ye]),K.up.copy(KM[ye]),K.lookAt(Ou),K.updateMatrixWorld(),me.makeTranslation(-ko.x,-ko.y,-ko.z),sm.multiplyMatrices(K.projectionMatrix,K.matrixWorldInverse),V._frustum.setFromProjectionMatrix(
sm,K.coordinateSystem,K.reversedDepth)}if(V.map.isWebGLCubeRenderTarget)i.setRenderTarget(V.map,ye),i.clear();else{ye===0&&(i.setRenderTarget(V.map),i.clear());let K=V.getViewport(ye);o.set(r.x*K.x,r.y*K.y,r.x*K.z,r.y*K.w),F.viewport(o)}n=V.getFrustum(ye),S(x,T,Ke,Z,xe,this.type)}V.isPointLightShadow!==!0&&this.type===ur&&y(V,T),V.needsUpdate=!1}p=this.type,g.needsUpdate=!1,i.setRenderTarget(I,C,N)};
function y(w,x){let T=e.update(v);u.defines.VSM_SAMPLES!==w.blurSamples&&(u.defines.VSM_SAMPLES=w.blurSamples,f.defines.VSM_SAMPLES=w.blurSamples,u.needsUpdate=!0,f.needsUpdate=!0),w.mapPass===null?w.mapPass=new wn(s.x,s.y,{format:Zi,type:ei}):(w.mapPass.width!==w.map.width||w.mapPass.height!==w.map.height)&&w.mapPass.setSize(w.map.width,w.map.height),u.uniforms.shadow_pass.value=w.map.depthTexture,
u.uniforms.resolution.value.set(w.map.width,w.map.height),u.uniforms.radius.value=w.radius,i.setRenderTarget(w.mapPass),i.clear(),i.renderBufferDirect(x,null,T,u,v,null),f.uniforms.shadow_pass.value=w.mapPass.texture,f.uniforms.resolution.value.set(w.map.width,w.map.height),f.uniforms.radius.value=w.radius,i.setRenderTarget(w.map),i.clear(),i.renderBufferDirect(x,null,T,f,v,null)}function A(w,x,T,I){
let C=null,N=T.isPointLight===!0?w.customDistanceMaterial:w.customDepthMaterial;if(N!==void 0)C=N;else if(C=T.isPointLight===!0?l:a,i.localClippingEnabled&&x.clipShadows===!0&&Array.isArray(x.clippingPlanes)&&x.clippingPlanes.length!==0||x.displacementMap&&x.displacementScale!==0||x.alphaMap&&x.alphaTest>0||x.map&&x.alphaTest>0||x.alphaToCoverage===!0){let F=C.uuid,L=x.uuid,z=c[F];z===void 0&&(z={},
c[F]=z);let W=z[L];W===void 0&&(W=C.clone(),z[L]=W,x.addEventListener("dispose",E)),C=W}if(C.visible=x.visible,C.wireframe=x.wireframe,I===ur?C.side=x.shadowSide!==null?x.shadowSide:x.side:C.side=x.shadowSide!==null?x.shadowSide:d[x.side],C.alphaMap=x.alphaMap,C.alphaTest=x.alphaToCoverage===!0?.5:x.alphaTest,C.map=x.map,C.clipShadows=x.clipShadows,C.clippingPlanes=x.clippingPlanes,C.clipIntersection=
x.clipIntersection,C.displacementMap=x.displacementMap,C.displacementScale=x.displacementScale,C.displacementBias=x.displacementBias,C.wireframeLinewidth=x.wireframeLinewidth,C.linewidth=x.linewidth,T.isPointLight===!0&&C.isMeshDistanceMaterial===!0){let F=i.properties.get(C);F.light=T}return C}function S(w,x,T,I,C,N){if(w.visible===!1)return;if(w.layers.test(C)&&(w.isMesh||w.isLine||w.isPoints)&&
(w.castShadow||w.receiveShadow&&N===ur)&&(!w.frustumCulled||w.intersectsFrustum(n))){w.modelViewMatrix.multiplyMatrices(T.matrixWorldInverse,w.matrixWorld);let z=e.update(w),W=w.material;if(Array.isArray(W)){let Z=z.groups;for(let V=0,j=Z.length;V<j;V++){let X=Z[V],Q=W[X.materialIndex];if(Q&&Q.visible){let xe=A(w,Q,I,N);w.onBeforeShadow(i,w,x,T,z,xe,X),i.renderBufferDirect(T,null,z,xe,w,X),w.onAfterShadow(
i,w,x,T,z,xe,X)}}}else if(W.visible){let Z=A(w,W,I,N);w.onBeforeShadow(i,w,x,T,z,Z,null),i.renderBufferDirect(T,null,z,Z,w,null),w.onAfterShadow(i,w,x,T,z,Z,null)}}let L=w.children;for(let z=0,W=L.length;z<W;z++)S(L[z],x,T,I,C,N)}function E(w){w.target.removeEventListener("dispose",E);for(let T in c){let I=c[T],C=w.target.uuid;C in I&&(I[C].dispose(),delete I[C])}}}function JM(i,e){function t(){let P=!1,
Y=new ct,te=null,se=new ct(0,0,0,0);return{setMask:function(ue){te!==ue&&!P&&(i.colorMask(ue,ue,ue,ue),te=ue)},setLocked:function(ue){P=ue},setClear:function(ue,de,Ue,ne,We){We===!0&&(ue*=ne,de*=ne,Ue*=ne),Y.set(ue,de,Ue,ne),se.equals(Y)===!1&&(i.clearColor(ue,de,Ue,ne),se.copy(Y))},reset:function(){P=!1,te=null,se.set(-1,0,0,0)}}}function n(){let P=!1,Y=!1,te=null,se=null,ue=null;return{setReversed:function(de){
if(Y!==de){let Ue=e.get("EXT_clip_control");de?Ue.clipControlEXT(Ue.LOWER_LEFT_EXT,Ue.ZERO_TO_ONE_EXT):Ue.clipControlEXT(Ue.LOWER_LEFT_EXT,Ue.NEGATIVE_ONE_TO_ONE_EXT),Y=de;let ne=ue;ue=null,this.setClear(ne)}},getReversed:function(){return Y},setTest:function(de){de?ge(i.DEPTH_TEST):He(i.DEPTH_TEST)},setMask:function(de){te!==de&&!P&&(i.depthMask(de),te=de)},setFunc:function(de){if(Y&&(de=Ep[de]),
se!==de){switch(de){case Va:i.depthFunc(i.NEVER);break;case Wa:i.depthFunc(i.ALWAYS);break;case Xa:i.depthFunc(i.LESS);break;case js:i.depthFunc(i.LEQUAL);break;case Ya:i.depthFunc(i.EQUAL);break;case qa:i.depthFunc(i.GEQUAL);break;case Qs:i.depthFunc(i.GREATER);break;case $a:i.depthFunc(i.NOTEQUAL);break;default:i.depthFunc(i.LEQUAL)}se=de}},setLocked:function(de){P=de},setClear:function(de){ue!==
de&&(ue=de,Y&&(de=1-de),i.clearDepth(de))},reset:function(){P=!1,te=null,se=null,ue=null,Y=!1}}}function s(){let P=!1,Y=null,te=null,se=null,ue=null,de=null,Ue=null,ne=null,We=null;return{setTest:function(Te){P||(Te?ge(i.STENCIL_TEST):He(i.STENCIL_TEST))},setMask:function(Te){Y!==Te&&!P&&(i.stencilMask(Te),Y=Te)},setFunc:function(Te,fe,Ye){(te!==Te||se!==fe||ue!==Ye)&&(i.stencilFunc(Te,fe,Ye),te=Te,
se=fe,ue=Ye)},setOp:function(Te,fe,Ye){(de!==Te||Ue!==fe||ne!==Ye)&&(i.stencilOp(Te,fe,Ye),de=Te,Ue=fe,ne=Ye)},setLocked:function(Te){P=Te},setClear:function(Te){We!==Te&&(i.clearStencil(Te),We=Te)},reset:function(){P=!1,Y=null,te=null,se=null,ue=null,de=null,Ue=null,ne=null,We=null}}}let r=new t,o=new n,a=new s,l={},c=new WeakMap,h={},d={},u={},f=new WeakMap,_=[],v=null,g=!1,p=null,y=null,A=null,
S=null,E=null,w=null,x=null,T=new Le(0,0,0),I=0,C=!1,N=null,F=null,L=null,z=null,W=null,Z=i.getParameter(i.MAX_COMBINED_TEXTURE_IMAGE_UNITS),V=!1,j=0,X=i.getParameter(i.VERSION);X.indexOf("WebGL")!==-1?(j=parseFloat(/^WebGL (\d)/.exec(X)[1]),V=j>=1):X.indexOf("OpenGL ES")!==-1&&(j=parseFloat(/^OpenGL ES (\d)/.exec(X)[1]),V=j>=2);let Q=null,xe={},ye=i.getParameter(i.SCISSOR_BOX),Ke=i.getParameter(i.
VIEWPORT),K=new ct().fromArray(ye),me=new ct().fromArray(Ke);function be(P,Y,te,se){let ue=new Uint8Array(4),de=i.createTexture();i.bindTexture(P,de),i.texParameteri(P,i.TEXTURE_MIN_FILTER,i.NEAREST),i.texParameteri(P,i.TEXTURE_MAG_FILTER,i.NEAREST);for(let Ue=0;Ue<te;Ue++)P===i.TEXTURE_3D||P===i.TEXTURE_2D_ARRAY?i.texImage3D(Y,0,i.RGBA,1,1,se,0,i.RGBA,i.UNSIGNED_BYTE,ue):i.texImage2D(Y+Ue,0,i.RGBA,
1,1,0,i.RGBA,i.UNSIGNED_BYTE,ue);return de}let Pe={};Pe[i.TEXTURE_2D]=be(i.TEXTURE_2D,i.TEXTURE_2D,1),Pe[i.TEXTURE_CUBE_MAP]=be(i.TEXTURE_CUBE_MAP,i.TEXTURE_CUBE_MAP_POSITIVE_X,6),Pe[i.TEXTURE_2D_ARRAY]=be(i.TEXTURE_2D_ARRAY,i.TEXTURE_2D_ARRAY,1,1),Pe[i.TEXTURE_3D]=be(i.TEXTURE_3D,i.TEXTURE_3D,1,1),r.setClear(0,0,0,1),o.setClear(1),a.setClear(0),ge(i.DEPTH_TEST),o.setFunc(js),yt(!1),Wn(Jh),ge(i.CULL_FACE),
Et(Ts);function ge(P){h[P]!==!0&&(i.enable(P),h[P]=!0)}function He(P){h[P]!==!1&&(i.disable(P),h[P]=!1)}function Pt(P,Y){return P===i.FRAMEBUFFER?u[i.DRAW_FRAMEBUFFER]===Y&&u[i.READ_FRAMEBUFFER]===Y?!1:(i.bindFramebuffer(i.FRAMEBUFFER,Y),u[i.DRAW_FRAMEBUFFER]=Y,u[i.READ_FRAMEBUFFER]=Y,!0):u[P]===Y?!1:(i.bindFramebuffer(P,Y),u[P]=Y,!0)}function De(P){return P===i.FRAMEBUFFER&&(P=i.DRAW_FRAMEBUFFER),
u[P]||null}function ot(P,Y){let te=_,se=!1;if(P){te=f.get(Y),te===void 0&&(te=[],f.set(Y,te));let ue=P.textures;if(te.length!==ue.length||te[0]!==i.COLOR_ATTACHMENT0){for(let de=0,Ue=ue.length;de<Ue;de++)te[de]=i.COLOR_ATTACHMENT0+de;te.length=ue.length,se=!0}}else te[0]!==i.BACK&&(te[0]=i.BACK,se=!0);se&&i.drawBuffers(te)}function xt(P){return v!==P?(i.useProgram(P),v=P,!0):!1}let Je={[As]:i.FUNC_ADD,
[Kf]:i.FUNC_SUBTRACT,[Zf]:i.FUNC_REVERSE_SUBTRACT};Je[Jf]=i.MIN,Je[jf]=i.MAX;let Wt={[Qf]:i.ZERO,[ep]:i.ONE,[tp]:i.SRC_COLOR,[tu]:i.SRC_ALPHA,[ap]:i.SRC_ALPHA_SATURATE,[rp]:i.DST_COLOR,[ip]:i.DST_ALPHA,[np]:i.ONE_MINUS_SRC_COLOR,[nu]:i.ONE_MINUS_SRC_ALPHA,[op]:i.ONE_MINUS_DST_COLOR,[sp]:i.ONE_MINUS_DST_ALPHA,[lp]:i.CONSTANT_COLOR,[cp]:i.ONE_MINUS_CONSTANT_COLOR,[hp]:i.CONSTANT_ALPHA,[up]:i.ONE_MINUS_CONSTANT_ALPHA};
function Et(P,Y,te,se,ue,de,Ue,ne,We,Te){if(P===Ts){g===!0&&(He(i.BLEND),g=!1);return}if(g===!1&&(ge(i.BLEND),g=!0),P!==$f){if(P!==p||Te!==C){if((y!==As||E!==As)&&(i.blendEquation(i.FUNC_ADD),y=As,E=As),Te)switch(P){case dr:i.blendFuncSeparate(i.ONE,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case jh:i.blendFunc(i.ONE,i.ONE);break;case Qh:i.blendFuncSeparate(i.ZERO,i.ONE_MINUS_SRC_COLOR,
i.ZERO,i.ONE);break;case eu:i.blendFuncSeparate(i.DST_COLOR,i.ONE_MINUS_SRC_ALPHA,i.ZERO,i.ONE);break;default:Oe("WebGLState: Invalid blending: ",P);break}else switch(P){case dr:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case jh:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE,i.ONE,i.ONE);break;case Qh:Oe("WebGLState: SubtractiveBlending requires material.premul\
tipliedAlpha = true");break;case eu:Oe("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Oe("WebGLState: Invalid blending: ",P);break}A=null,S=null,w=null,x=null,T.set(0,0,0),I=0,p=P,C=Te}return}ue=ue||Y,de=de||te,Ue=Ue||se,(Y!==y||ue!==E)&&(i.blendEquationSeparate(Je[Y],Je[ue]),y=Y,E=ue),(te!==A||se!==S||de!==w||Ue!==x)&&(i.blendFuncSeparate(Wt[te],Wt[se],Wt[de],
Wt[Ue]),A=te,S=se,w=de,x=Ue),(ne.equals(T)===!1||We!==I)&&(i.blendColor(ne.r,ne.g,ne.b,We),T.copy(ne),I=We),p=P,C=!1}function Cn(P,Y){P.side===kn?He(i.CULL_FACE):ge(i.CULL_FACE);let te=P.side===pn;Y&&(te=!te),yt(te),P.blending===dr&&P.transparent===!1?Et(Ts):Et(P.blending,P.blendEquation,P.blendSrc,P.blendDst,P.blendEquationAlpha,P.blendSrcAlpha,P.blendDstAlpha,P.blendColor,P.blendAlpha,P.premultipliedAlpha),
o.setFunc(P.depthFunc),o.setTest(P.depthTest),o.setMask(P.depthWrite),r.setMask(P.colorWrite);let se=P.stencilWrite;a.setTest(se),se&&(a.setMask(P.stencilWriteMask),a.setFunc(P.stencilFunc,P.stencilRef,P.stencilFuncMask),a.setOp(P.stencilFail,P.stencilZFail,P.stencilZPass)),vn(P.polygonOffset,P.polygonOffsetFactor,P.polygonOffsetUnits),P.alphaToCoverage===!0?ge(i.SAMPLE_ALPHA_TO_COVERAGE):He(i.SAMPLE_ALPHA_TO_COVERAGE)}
function yt(P){N!==P&&(P?i.frontFace(i.CW):i.frontFace(i.CCW),N=P)}function Wn(P){P!==Xf?(ge(i.CULL_FACE),P!==F&&(P===Jh?i.cullFace(i.BACK):P===Yf?i.cullFace(i.FRONT):i.cullFace(i.FRONT_AND_BACK))):He(i.CULL_FACE),F=P}function Xt(P){P!==L&&(V&&i.lineWidth(P),L=P)}function vn(P,Y,te){P?(ge(i.POLYGON_OFFSET_FILL),(z!==Y||W!==te)&&(z=Y,W=te,o.getReversed()&&(Y=-Y,te=-te),i.polygonOffset(Y,te))):He(i.
POLYGON_OFFSET_FILL)}function Pn(P){P?ge(i.SCISSOR_TEST):He(i.SCISSOR_TEST)}function In(P){P===void 0&&(P=i.TEXTURE0+Z-1),Q!==P&&(i.activeTexture(P),Q=P)}function U(P,Y,te){te===void 0&&(Q===null?te=i.TEXTURE0+Z-1:te=Q);let se=xe[te];se===void 0&&(se={type:void 0,texture:void 0},xe[te]=se),(se.type!==P||se.texture!==Y)&&(Q!==te&&(i.activeTexture(te),Q=te),i.bindTexture(P,Y||Pe[P]),se.type=P,se.texture=
Y)}function Ln(){let P=xe[Q];P!==void 0&&P.type!==void 0&&(i.bindTexture(P.type,null),P.type=void 0,P.texture=void 0)}function vt(){try{i.compressedTexImage2D(...arguments)}catch(P){Oe("WebGLState:",P)}}function bt(){try{i.compressedTexImage3D(...arguments)}catch(P){Oe("WebGLState:",P)}}function ae(){try{i.texSubImage2D(...arguments)}catch(P){Oe("WebGLState:",P)}}function Ot(){try{i.texSubImage3D(
...arguments)}catch(P){Oe("WebGLState:",P)}}function Ne(){try{i.compressedTexSubImage2D(...arguments)}catch(P){Oe("WebGLState:",P)}}function Ge(){try{i.compressedTexSubImage3D(...arguments)}catch(P){Oe("WebGLState:",P)}}function R(){try{i.texStorage2D(...arguments)}catch(P){Oe("WebGLState:",P)}}function b(){try{i.texStorage3D(...arguments)}catch(P){Oe("WebGLState:",P)}}function k(){try{i.texImage2D(
...arguments)}catch(P){Oe("WebGLState:",P)}}function ee(){try{i.texImage3D(...arguments)}catch(P){Oe("WebGLState:",P)}}function J(P){return d[P]!==void 0?d[P]:i.getParameter(P)}function re(P,Y){d[P]!==Y&&(i.pixelStorei(P,Y),d[P]=Y)}function le(P){K.equals(P)===!1&&(i.scissor(P.x,P.y,P.z,P.w),K.copy(P))}function q(P){me.equals(P)===!1&&(i.viewport(P.x,P.y,P.z,P.w),me.copy(P))}function $(P,Y){let te=c.
get(Y);te===void 0&&(te=new WeakMap,c.set(Y,te));let se=te.get(P);se===void 0&&(se=i.getUniformBlockIndex(Y,P.name),i.uniformBlockBinding(Y,se,se),te.set(P,se))}function oe(P,Y,te){let ue=c.get(Y).get(P);l[ue]!==te&&(i.bindBufferBase(i.UNIFORM_BUFFER,ue,te),l[ue]=te)}function ve(){i.disable(i.BLEND),i.disable(i.CULL_FACE),i.disable(i.DEPTH_TEST),i.disable(i.POLYGON_OFFSET_FILL),i.disable(i.SCISSOR_TEST),
i.disable(i.STENCIL_TEST),i.disable(i.SAMPLE_ALPHA_TO_COVERAGE),i.blendEquation(i.FUNC_ADD),i.blendFunc(i.ONE,i.ZERO),i.blendFuncSeparate(i.ONE,i.ZERO,i.ONE,i.ZERO),i.blendColor(0,0,0,0),i.colorMask(!0,!0,!0,!0),i.clearColor(0,0,0,0),i.depthMask(!0),i.depthFunc(i.LESS),o.setReversed(!1),i.clearDepth(1),i.stencilMask(4294967295),i.stencilFunc(i.ALWAYS,0,4294967295),i.stencilOp(i.KEEP,i.KEEP,i.KEEP),
i.clearStencil(0),i.cullFace(i.BACK),i.frontFace(i.CCW),i.polygonOffset(0,0),i.activeTexture(i.TEXTURE0),i.bindFramebuffer(i.FRAMEBUFFER,null),i.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),i.bindFramebuffer(i.READ_FRAMEBUFFER,null),i.useProgram(null),i.lineWidth(1),i.scissor(0,0,i.canvas.width,i.canvas.height),i.viewport(0,0,i.canvas.width,i.canvas.height),i.pixelStorei(i.PACK_ALIGNMENT,4),i.pixelStorei(
i.UNPACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,!1),i.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),i.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,i.BROWSER_DEFAULT_WEBGL),i.pixelStorei(i.PACK_ROW_LENGTH,0),i.pixelStorei(i.PACK_SKIP_PIXELS,0),i.pixelStorei(i.PACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_ROW_LENGTH,0),i.pixelStorei(i.UNPACK_IMAGE_HEIGHT,0),i.pixelStorei(i.UNPACK_SKIP_PIXELS,
0),i.pixelStorei(i.UNPACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_SKIP_IMAGES,0),h={},d={},Q=null,xe={},u={},l={},f=new WeakMap,_=[],v=null,g=!1,p=null,y=null,A=null,S=null,E=null,w=null,x=null,T=new Le(0,0,0),I=0,C=!1,N=null,F=null,L=null,z=null,W=null,K.set(0,0,i.canvas.width,i.canvas.height),me.set(0,0,i.canvas.width,i.canvas.height),r.reset(),o.reset(),a.reset()}return{buffers:{color:r,depth:o,stencil:a},
enable:ge,disable:He,bindFramebuffer:Pt,getBoundFramebuffer:De,drawBuffers:ot,useProgram:xt,setBlending:Et,setMaterial:Cn,setFlipSided:yt,setCullFace:Wn,setLineWidth:Xt,setPolygonOffset:vn,setScissorTest:Pn,activeTexture:In,bindTexture:U,unbindTexture:Ln,compressedTexImage2D:vt,compressedTexImage3D:bt,texImage2D:k,texImage3D:ee,pixelStorei:re,getParameter:J,updateUBOMapping:$,uniformBlockBinding:oe,
texStorage2D:R,texStorage3D:b,texSubImage2D:ae,texSubImage3D:Ot,compressedTexSubImage2D:Ne,compressedTexSubImage3D:Ge,scissor:le,viewport:q,reset:ve}}function jM(i,e,t,n,s,r,o){let a=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new ze,h=new WeakMap,d=new Set,u,f=new WeakMap,_=new Set,
v=new FinalizationRegistry(R=>_.delete(R)),g=!1;try{g=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function p(R,b){return g?new OffscreenCanvas(R,b):io("canvas")}function y(R,b,k){let ee=1,J=Ge(R);if((J.width>k||J.height>k)&&(ee=k/Math.max(J.width,J.height)),ee<1)if(typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&R instanceof
HTMLCanvasElement||typeof ImageBitmap<"u"&&R instanceof ImageBitmap||typeof VideoFrame<"u"&&R instanceof VideoFrame){let re=Math.floor(ee*J.width),le=Math.floor(ee*J.height);u===void 0&&(u=p(re,le));let q=b?p(re,le):u;return q.width=re,q.height=le,q.getContext("2d").drawImage(R,0,0,re,le),Ie("WebGLRenderer: Texture has been resized from ("+J.width+"x"+J.height+") to ("+re+"x"+le+")."),q}else return"\
data"in R&&Ie("WebGLRenderer: Image in DataTexture is too big ("+J.width+"x"+J.height+")."),R;return R}function A(R){return R.type===An&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:R.generateMipmaps}function S(R){i.generateMipmap(R)}function E(R){return R.isWebGLCubeRenderTarget?i.TEXTURE_CUBE_MAP:R.isWebGL3DRenderTarget?i.TEXTURE_3D:R.isWebGLArrayRenderTarget||
R.isCompressedArrayTexture?i.TEXTURE_2D_ARRAY:i.TEXTURE_2D}function w(R,b,k,ee,J,re=!1){if(R!==null){if(i[R]!==void 0)return i[R];Ie("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+R+"'")}let le;ee&&(le=e.get("EXT_texture_norm16"),le||Ie("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let q=b;if(b===i.RED&&(k===i.FLOAT&&(q=i.R32F),k===
i.HALF_FLOAT&&(q=i.R16F),k===i.UNSIGNED_BYTE&&(q=i.R8),k===i.UNSIGNED_SHORT&&le&&(q=le.R16_EXT),k===i.SHORT&&le&&(q=le.R16_SNORM_EXT)),b===i.RED_INTEGER&&(k===i.UNSIGNED_BYTE&&(q=i.R8UI),k===i.UNSIGNED_SHORT&&(q=i.R16UI),k===i.UNSIGNED_INT&&(q=i.R32UI),k===i.BYTE&&(q=i.R8I),k===i.SHORT&&(q=i.R16I),k===i.INT&&(q=i.R32I)),b===i.RG&&(k===i.FLOAT&&(q=i.RG32F),k===i.HALF_FLOAT&&(q=i.RG16F),k===i.UNSIGNED_BYTE&&
(q=i.RG8),k===i.UNSIGNED_SHORT&&le&&(q=le.RG16_EXT),k===i.SHORT&&le&&(q=le.RG16_SNORM_EXT)),b===i.RG_INTEGER&&(k===i.UNSIGNED_BYTE&&(q=i.RG8UI),k===i.UNSIGNED_SHORT&&(q=i.RG16UI),k===i.UNSIGNED_INT&&(q=i.RG32UI),k===i.BYTE&&(q=i.RG8I),k===i.SHORT&&(q=i.RG16I),k===i.INT&&(q=i.RG32I)),b===i.RGB_INTEGER&&(k===i.UNSIGNED_BYTE&&(q=i.RGB8UI),k===i.UNSIGNED_SHORT&&(q=i.RGB16UI),k===i.UNSIGNED_INT&&(q=i.RGB32UI),
k===i.BYTE&&(q=i.RGB8I),k===i.SHORT&&(q=i.RGB16I),k===i.INT&&(q=i.RGB32I)),b===i.RGBA_INTEGER&&(k===i.UNSIGNED_BYTE&&(q=i.RGBA8UI),k===i.UNSIGNED_SHORT&&(q=i.RGBA16UI),k===i.UNSIGNED_INT&&(q=i.RGBA32UI),k===i.BYTE&&(q=i.RGBA8I),k===i.SHORT&&(q=i.RGBA16I),k===i.INT&&(q=i.RGBA32I)),b===i.RGB&&(k===i.UNSIGNED_SHORT&&le&&(q=le.RGB16_EXT),k===i.SHORT&&le&&(q=le.RGB16_SNORM_EXT),k===i.UNSIGNED_INT_5_9_9_9_REV&&
(q=i.RGB9_E5),k===i.UNSIGNED_INT_10F_11F_11F_REV&&(q=i.R11F_G11F_B10F)),b===i.RGBA){let $=re?no:et.getTransfer(J);k===i.FLOAT&&(q=i.RGBA32F),k===i.HALF_FLOAT&&(q=i.RGBA16F),k===i.UNSIGNED_BYTE&&(q=$===rt?i.SRGB8_ALPHA8:i.RGBA8),k===i.UNSIGNED_SHORT&&le&&(q=le.RGBA16_EXT),k===i.SHORT&&le&&(q=le.RGBA16_SNORM_EXT),k===i.UNSIGNED_SHORT_4_4_4_4&&(q=i.RGBA4),k===i.UNSIGNED_SHORT_5_5_5_1&&(q=i.RGB5_A1)}return(q===
i.R16F||q===i.R32F||q===i.RG16F||q===i.RG32F||q===i.RGBA16F||q===i.RGBA32F)&&e.get("EXT_color_buffer_float"),q}function x(R,b){let k;return R?b===null||b===Qn||b===Rs?k=i.DEPTH24_STENCIL8:b===An?k=i.DEPTH32F_STENCIL8:b===fr&&(k=i.DEPTH24_STENCIL8,Ie("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):b===null||b===Qn||b===Rs?k=i.DEPTH_COMPONENT24:b===An?
k=i.DEPTH_COMPONENT32F:b===fr&&(k=i.DEPTH_COMPONENT16),k}function T(R,b){return A(R)===!0||R.isFramebufferTexture&&R.minFilter!==At&&R.minFilter!==hn?Math.log2(Math.max(b.width,b.height))+1:R.mipmaps.length>0?R.mipmaps.length:R.isCompressedTexture&&Array.isArray(R.image)?b.mipmaps.length:1}function I(R){let b=new WeakRef(R);n.get(R).__ref=b,_.add(b),v.register(R,b,b)}function C(R){let b=n.get(R).__ref;
b!==void 0&&(_.delete(b),v.unregister(b))}function N(R){L(R.target)}function F(R){z(R.target)}function L(R){R.removeEventListener("dispose",N),C(R),Z(R),R.isVideoTexture&&h.delete(R),R.isHTMLTexture&&d.delete(R)}function z(R){R.removeEventListener("dispose",F),C(R),j(R)}function W(){for(let R of _){let b=R.deref();b!==void 0&&(b.isRenderTarget===!0?z(b):L(b))}_.clear(),d.clear()}function Z(R){let b=n.
get(R);if(b.__webglInit===void 0)return;let k=R.source,ee=f.get(k);if(ee){let J=ee[b.__cacheKey];J.usedTimes--,J.usedTimes===0&&V(R),Object.keys(ee).length===0&&f.delete(k)}n.remove(R)}function V(R){let b=n.get(R);i.deleteTexture(b.__webglTexture);let k=R.source,ee=f.get(k);delete ee[b.__cacheKey],o.memory.textures--}function j(R){let b=n.get(R);b.__depthDisposeCallback&&b.__depthDisposeCallback();
let k=R.depthTexture;if(k&&k.renderTarget===R&&L(k),R.isWebGLCubeRenderTarget)for(let J=0;J<6;J++){if(Array.isArray(b.__webglFramebuffer[J]))for(let re=0;re<b.__webglFramebuffer[J].length;re++)i.deleteFramebuffer(b.__webglFramebuffer[J][re]);else i.deleteFramebuffer(b.__webglFramebuffer[J]);b.__webglDepthbuffer&&i.deleteRenderbuffer(b.__webglDepthbuffer[J])}else{if(Array.isArray(b.__webglFramebuffer))
for(let J=0;J<b.__webglFramebuffer.length;J++)i.deleteFramebuffer(b.__webglFramebuffer[J]);else i.deleteFramebuffer(b.__webglFramebuffer);if(b.__webglDepthbuffer&&i.deleteRenderbuffer(b.__webglDepthbuffer),b.__webglMultisampledFramebuffer&&i.deleteFramebuffer(b.__webglMultisampledFramebuffer),b.__webglColorRenderbuffer)for(let J=0;J<b.__webglColorRenderbuffer.length;J++)b.__webglColorRenderbuffer[J]&&
i.deleteRenderbuffer(b.__webglColorRenderbuffer[J]);b.__webglDepthRenderbuffer&&i.deleteRenderbuffer(b.__webglDepthRenderbuffer)}let ee=R.textures;for(let J=0,re=ee.length;J<re;J++){let le=n.get(ee[J]);le.__webglTexture&&(i.deleteTexture(le.__webglTexture),o.memory.textures--),n.remove(ee[J])}n.remove(R)}let X=0;function Q(){X=0}function xe(){return X}function ye(R){X=R}function Ke(){let R=X;return R>=
s.maxTextures&&Ie("WebGLTextures: Trying to use "+(R+1)+" texture units while this GPU supports only "+s.maxTextures),X+=1,R}function K(R){let b=[];return b.push(R.wrapS),b.push(R.wrapT),b.push(R.wrapR||0),b.push(R.magFilter),b.push(R.minFilter),b.push(R.anisotropy),b.push(R.internalFormat),b.push(R.format),b.push(R.type),b.push(R.generateMipmaps),b.push(R.mipmapsAutoUpdate),b.push(R.premultiplyAlpha),
b.push(R.flipY),b.push(R.unpackAlignment),b.push(R.colorSpace),b.join()}function me(R,b){let k=n.get(R);if(R.isVideoTexture&&Ot(R),R.isRenderTargetTexture===!1&&R.isExternalTexture!==!0&&R.version>0&&k.__version!==R.version){let ee=R.image;if(ee===null)Ie("WebGLRenderer: Texture marked for update but no image data found.");else if(ee.complete===!1)Ie("WebGLRenderer: Texture marked for update but i\
mage is incomplete");else{Et(k,R,b);return}}else R.isExternalTexture&&(k.__webglTexture=R.sourceTexture?R.sourceTexture:null);t.bindTexture(i.TEXTURE_2D,k.__webglTexture,i.TEXTURE0+b)}function be(R,b){let k=n.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&k.__version!==R.version){Et(k,R,b);return}else R.isExternalTexture&&(k.__webglTexture=R.sourceTexture?R.sourceTexture:null);t.bindTexture(
i.TEXTURE_2D_ARRAY,k.__webglTexture,i.TEXTURE0+b)}function Pe(R,b){let k=n.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&k.__version!==R.version){Et(k,R,b);return}t.bindTexture(i.TEXTURE_3D,k.__webglTexture,i.TEXTURE0+b)}function ge(R,b){let k=n.get(R);if(R.version>0&&k.__version!==R.version){Cn(k,R,b);return}t.bindTexture(i.TEXTURE_CUBE_MAP,k.__webglTexture,i.TEXTURE0+b)}let He={[vs]:i.REPEAT,
[li]:i.CLAMP_TO_EDGE,[Ka]:i.MIRRORED_REPEAT},Pt={[At]:i.NEAREST,[Ml]:i.NEAREST_MIPMAP_NEAREST,[uu]:i.NEAREST_MIPMAP_LINEAR,[hn]:i.LINEAR,[pp]:i.LINEAR_MIPMAP_NEAREST,[Es]:i.LINEAR_MIPMAP_LINEAR},De={[xp]:i.NEVER,[vu]:i.ALWAYS,[yp]:i.LESS,[xu]:i.LEQUAL,[vp]:i.EQUAL,[yu]:i.GEQUAL,[bp]:i.GREATER,[Mp]:i.NOTEQUAL};function ot(R,b){let k=b.magFilter,ee=b.minFilter;if(b.type===An&&b.format!==hi&&b.format!==
mi&&e.has("OES_texture_float_linear")===!1&&((k!==At||ee!==At&&ee!==Ml)&&ci("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),k=At,ee=ee!==At&&ee!==hn&&b.mipmaps.length>0?Ml:At),i.texParameteri(R,i.TEXTURE_WRAP_S,He[b.wrapS]),i.texParameteri(R,i.TEXTURE_WRAP_T,He[b.wrapT]),(R===i.
TEXTURE_3D||R===i.TEXTURE_2D_ARRAY)&&i.texParameteri(R,i.TEXTURE_WRAP_R,He[b.wrapR]),i.texParameteri(R,i.TEXTURE_MAG_FILTER,Pt[k]),i.texParameteri(R,i.TEXTURE_MIN_FILTER,Pt[ee]),b.compareFunction&&(i.texParameteri(R,i.TEXTURE_COMPARE_MODE,i.COMPARE_REF_TO_TEXTURE),i.texParameteri(R,i.TEXTURE_COMPARE_FUNC,De[b.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(b.magFilter===At||b.minFilter!==
uu&&b.minFilter!==Es||b.type===An&&e.has("OES_texture_float_linear")===!1)return;if(b.anisotropy>1||n.get(b).__currentAnisotropy){let J=e.get("EXT_texture_filter_anisotropic");i.texParameterf(R,J.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(b.anisotropy,s.getMaxAnisotropy())),n.get(b).__currentAnisotropy=b.anisotropy}}}function xt(R,b){let k=!1;R.__webglInit===void 0&&(R.__webglInit=!0,b.addEventListener("\
dispose",N),I(b));let ee=b.source,J=f.get(ee);J===void 0&&(J={},f.set(ee,J));let re=K(b);if(re!==R.__cacheKey){J[re]===void 0&&(J[re]={texture:i.createTexture(),usedTimes:0},o.memory.textures++,k=!0),J[re].usedTimes++;let le=J[R.__cacheKey];le!==void 0&&(J[R.__cacheKey].usedTimes--,le.usedTimes===0&&V(b)),R.__cacheKey=re,R.__webglTexture=J[re].texture}return k}function Je(R,b,k){return Math.floor(
Math.floor(R/k)/b)}function Wt(R,b,k,ee){let re=R.updateRanges;if(re.length===0)t.texSubImage2D(i.TEXTURE_2D,0,0,0,b.width,b.height,k,ee,b.data);else{re.sort((ve,P)=>ve.start-P.start);let le=0;for(let ve=1;ve<re.length;ve++){let P=re[le],Y=re[ve],te=P.start+P.count,se=Je(Y.start,b.width,4),ue=Je(P.start,b.width,4);Y.start<=te+1&&se===ue&&Je(Y.start+Y.count-1,b.width,4)===se?P.count=Math.max(P.count,
Y.start+Y.count-P.start):(++le,re[le]=Y)}re.length=le+1;let q=t.getParameter(i.UNPACK_ROW_LENGTH),$=t.getParameter(i.UNPACK_SKIP_PIXELS),oe=t.getParameter(i.UNPACK_SKIP_ROWS);t.pixelStorei(i.UNPACK_ROW_LENGTH,b.width);for(let ve=0,P=re.length;ve<P;ve++){let Y=re[ve],te=Math.floor(Y.start/4),se=Math.ceil(Y.count/4),ue=te%b.width,de=Math.floor(te/b.width),Ue=se,ne=1;t.pixelStorei(i.UNPACK_SKIP_PIXELS,
ue),t.pixelStorei(i.UNPACK_SKIP_ROWS,de),t.texSubImage2D(i.TEXTURE_2D,0,ue,de,Ue,ne,k,ee,b.data)}R.clearUpdateRanges(),t.pixelStorei(i.UNPACK_ROW_LENGTH,q),t.pixelStorei(i.UNPACK_SKIP_PIXELS,$),t.pixelStorei(i.UNPACK_SKIP_ROWS,oe)}}function Et(R,b,k){let ee=i.TEXTURE_2D;(b.isDataArrayTexture||b.isCompressedArrayTexture)&&(ee=i.TEXTURE_2D_ARRAY),b.isData3DTexture&&(ee=i.TEXTURE_3D);let J=xt(R,b),re=b.
source;t.bindTexture(ee,R.__webglTexture,i.TEXTURE0+k);let le=n.get(re);if(re.version!==le.__version||J===!0){if(t.activeTexture(i.TEXTURE0+k),(typeof ImageBitmap<"u"&&b.image instanceof ImageBitmap)===!1){let ne=et.getPrimaries(et.workingColorSpace),We=b.colorSpace===Pi?null:et.getPrimaries(b.colorSpace),Te=b.colorSpace===Pi||ne===We?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,
b.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,b.premultiplyAlpha),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Te)}t.pixelStorei(i.UNPACK_ALIGNMENT,b.unpackAlignment);let $=y(b.image,!1,s.maxTextureSize);$=Ne(b,$);let oe=r.convert(b.format,b.colorSpace),ve=r.convert(b.type),P=w(b.internalFormat,oe,ve,b.normalized,b.colorSpace,b.isVideoTexture);ot(ee,b);let Y,te=b.mipmaps,se=b.isVideoTexture!==
!0,ue=le.__version===void 0||J===!0,de=re.dataReady,Ue=T(b,$);if(b.isDepthTexture)P=x(b.format===mi,b.type),ue&&(se?t.texStorage2D(i.TEXTURE_2D,1,P,$.width,$.height):t.texImage2D(i.TEXTURE_2D,0,P,$.width,$.height,0,oe,ve,null));else if(b.isDataTexture)if(te.length>0){se&&ue&&t.texStorage2D(i.TEXTURE_2D,Ue,P,te[0].width,te[0].height);for(let ne=0,We=te.length;ne<We;ne++)Y=te[ne],se?de&&t.texSubImage2D(
i.TEXTURE_2D,ne,0,0,Y.width,Y.height,oe,ve,Y.data):t.texImage2D(i.TEXTURE_2D,ne,P,Y.width,Y.height,0,oe,ve,Y.data);b.generateMipmaps=!1}else se?(ue&&t.texStorage2D(i.TEXTURE_2D,Ue,P,$.width,$.height),de&&Wt(b,$,oe,ve)):t.texImage2D(i.TEXTURE_2D,0,P,$.width,$.height,0,oe,ve,$.data);else if(b.isCompressedTexture)if(b.isCompressedArrayTexture){se&&ue&&t.texStorage3D(i.TEXTURE_2D_ARRAY,Ue,P,te[0].width,
te[0].height,$.depth);for(let ne=0,We=te.length;ne<We;ne++)if(Y=te[ne],b.format!==ti)if(oe!==null)if(se){if(de)if(b.layerUpdates.size>0){let Te=Cu(Y.width,Y.height,b.format,b.type);for(let fe of b.layerUpdates){let Ye=Y.data.subarray(fe*Te/Y.data.BYTES_PER_ELEMENT,(fe+1)*Te/Y.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,ne,0,0,fe,Y.width,Y.height,1,oe,Ye)}}else t.compressedTexSubImage3D(
i.TEXTURE_2D_ARRAY,ne,0,0,0,Y.width,Y.height,$.depth,oe,Y.data)}else t.compressedTexImage3D(i.TEXTURE_2D_ARRAY,ne,P,Y.width,Y.height,$.depth,0,Y.data,0,0);else Ie("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else se?de&&t.texSubImage3D(i.TEXTURE_2D_ARRAY,ne,0,0,0,Y.width,Y.height,$.depth,oe,ve,Y.data):t.texImage3D(i.TEXTURE_2D_ARRAY,ne,P,Y.width,Y.height,
$.depth,0,oe,ve,Y.data);b.layerUpdates.size>0&&b.clearLayerUpdates()}else{se&&ue&&t.texStorage2D(i.TEXTURE_2D,Ue,P,te[0].width,te[0].height);for(let ne=0,We=te.length;ne<We;ne++)Y=te[ne],b.format!==ti?oe!==null?se?de&&t.compressedTexSubImage2D(i.TEXTURE_2D,ne,0,0,Y.width,Y.height,oe,Y.data):t.compressedTexImage2D(i.TEXTURE_2D,ne,P,Y.width,Y.height,0,Y.data):Ie("WebGLRenderer: Attempt to load unsup\
ported compressed texture format in .uploadTexture()"):se?de&&t.texSubImage2D(i.TEXTURE_2D,ne,0,0,Y.width,Y.height,oe,ve,Y.data):t.texImage2D(i.TEXTURE_2D,ne,P,Y.width,Y.height,0,oe,ve,Y.data)}else if(b.isDataArrayTexture)if(se){if(ue&&t.texStorage3D(i.TEXTURE_2D_ARRAY,Ue,P,$.width,$.height,$.depth),de)if(b.layerUpdates.size>0){let ne=Cu($.width,$.height,b.format,b.type);for(let We of b.layerUpdates){
let Te=$.data.subarray(We*ne/$.data.BYTES_PER_ELEMENT,(We+1)*ne/$.data.BYTES_PER_ELEMENT);t.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,We,$.width,$.height,1,oe,ve,Te)}b.clearLayerUpdates()}else t.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,0,$.width,$.height,$.depth,oe,ve,$.data)}else t.texImage3D(i.TEXTURE_2D_ARRAY,0,P,$.width,$.height,$.depth,0,oe,ve,$.data);else if(b.isData3DTexture)se?(ue&&t.texStorage3D(
i.TEXTURE_3D,Ue,P,$.width,$.height,$.depth),de&&t.texSubImage3D(i.TEXTURE_3D,0,0,0,0,$.width,$.height,$.depth,oe,ve,$.data)):t.texImage3D(i.TEXTURE_3D,0,P,$.width,$.height,$.depth,0,oe,ve,$.data);else if(b.isFramebufferTexture){if(ue)if(se)t.texStorage2D(i.TEXTURE_2D,Ue,P,$.width,$.height);else{let ne=$.width,We=$.height;for(let Te=0;Te<Ue;Te++)t.texImage2D(i.TEXTURE_2D,Te,P,ne,We,0,oe,ve,null),ne>>=
1,We>>=1}}else if(b.isHTMLTexture){if(typeof i.texElementSubImage2D=="function"){let ne=i.canvas;if(ne.getAttribute("content")!=="drawable"&&ne.setAttribute("content","drawable"),$.hasAttribute("drawable")||$.setAttribute("drawable",""),$.parentNode!==ne){ne.appendChild($),d.add(b),ne.onpaint=Ye=>{let It=Ye.changedElements;for(let Xn of d)It.includes(Xn.image)&&(Xn.needsUpdate=!0)},ne.requestPaint();
return}let We;try{We=ne.getElementImageDefaultSize($)}catch(Ye){if(Ye.name!=="InvalidStateError")throw Ye;ne.requestPaint();return}let Te=Math.ceil(We.width),fe=Math.ceil(We.height);if(Te===0||fe===0)return;(ue||R.__width!==Te||R.__height!==fe)&&(t.texImage2D(i.TEXTURE_2D,0,i.RGBA8,Te,fe,0,i.RGBA,i.UNSIGNED_BYTE,null),R.__width=Te,R.__height=fe),i.texElementSubImage2D(i.TEXTURE_2D,0,0,0,$,{width:Te,
height:fe}),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MIN_FILTER,i.LINEAR),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_S,i.CLAMP_TO_EDGE),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_T,i.CLAMP_TO_EDGE)}}else if(te.length>0){if(se&&ue){let ne=Ge(te[0]);t.texStorage2D(i.TEXTURE_2D,Ue,P,ne.width,ne.height)}for(let ne=0,We=te.length;ne<We;ne++)Y=te[ne],se?de&&t.texSubImage2D(i.TEXTURE_2D,ne,0,0,oe,ve,Y):t.
texImage2D(i.TEXTURE_2D,ne,P,oe,ve,Y);b.generateMipmaps=!1}else if(se){if(ue){let ne=Ge($);t.texStorage2D(i.TEXTURE_2D,Ue,P,ne.width,ne.height)}de&&t.texSubImage2D(i.TEXTURE_2D,0,0,0,oe,ve,$)}else t.texImage2D(i.TEXTURE_2D,0,P,oe,ve,$);A(b)&&b.mipmapsAutoUpdate===!0&&S(ee),le.__version=re.version,b.onUpdate&&b.onUpdate(b)}R.__version=b.version}function Cn(R,b,k){if(b.image.length!==6)return;let ee=xt(
R,b),J=b.source;t.bindTexture(i.TEXTURE_CUBE_MAP,R.__webglTexture,i.TEXTURE0+k);let re=n.get(J);if(J.version!==re.__version||ee===!0){t.activeTexture(i.TEXTURE0+k);let le=et.getPrimaries(et.workingColorSpace),q=b.colorSpace===Pi?null:et.getPrimaries(b.colorSpace),$=b.colorSpace===Pi||le===q?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,b.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
b.premultiplyAlpha),t.pixelStorei(i.UNPACK_ALIGNMENT,b.unpackAlignment),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,$);let oe=b.isCompressedTexture||b.image[0].isCompressedTexture,ve=b.image[0]&&b.image[0].isDataTexture,P=[];for(let fe=0;fe<6;fe++)!oe&&!ve?P[fe]=y(b.image[fe],!0,s.maxCubemapSize):P[fe]=ve?b.image[fe].image:b.image[fe],P[fe]=Ne(b,P[fe]);let Y=P[0],te=r.convert(b.format,b.colorSpace),
se=r.convert(b.type),ue=w(b.internalFormat,te,se,b.normalized,b.colorSpace),de=b.isVideoTexture!==!0,Ue=re.__version===void 0||ee===!0,ne=J.dataReady,We=T(b,Y);ot(i.TEXTURE_CUBE_MAP,b);let Te;if(b.isDepthTexture){if(ue=x(b.format===mi,b.type),Ue)if(de)t.texStorage2D(i.TEXTURE_CUBE_MAP,1,ue,Y.width,Y.height);else for(let fe=0;fe<6;fe++)t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,0,ue,Y.width,Y.height,
0,te,se,null)}else if(oe){de&&Ue&&t.texStorage2D(i.TEXTURE_CUBE_MAP,We,ue,Y.width,Y.height);for(let fe=0;fe<6;fe++){Te=P[fe].mipmaps;for(let Ye=0;Ye<Te.length;Ye++){let It=Te[Ye];b.format!==ti?te!==null?de?ne&&t.compressedTexSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye,0,0,It.width,It.height,te,It.data):t.compressedTexImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye,ue,It.width,It.height,0,It.data):Ie(
"WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):de?ne&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye,0,0,It.width,It.height,te,se,It.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye,ue,It.width,It.height,0,te,se,It.data)}}}else{if(Te=b.mipmaps,de&&Ue){Te.length>0&&We++;let fe=Ge(P[0]);t.texStorage2D(i.TEXTURE_CUBE_MAP,We,ue,fe.width,fe.height)}
for(let fe=0;fe<6;fe++)if(ve){de?ne&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,0,0,0,P[fe].width,P[fe].height,te,se,P[fe].data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,0,ue,P[fe].width,P[fe].height,0,te,se,P[fe].data);for(let Ye=0;Ye<Te.length;Ye++){let Xn=Te[Ye].image[fe].image;de?ne&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye+1,0,0,Xn.width,Xn.height,te,se,Xn.data):t.texImage2D(
i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye+1,ue,Xn.width,Xn.height,0,te,se,Xn.data)}}else{de?ne&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,0,0,0,te,se,P[fe]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,0,ue,te,se,P[fe]);for(let Ye=0;Ye<Te.length;Ye++){let It=Te[Ye];de?ne&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye+1,0,0,te,se,It.image[fe]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye+
1,ue,te,se,It.image[fe])}}}A(b)&&b.mipmapsAutoUpdate===!0&&S(i.TEXTURE_CUBE_MAP),re.__version=J.version,b.onUpdate&&b.onUpdate(b)}R.__version=b.version}function yt(R,b,k,ee,J,re){let le=r.convert(k.format,k.colorSpace),q=r.convert(k.type),$=w(k.internalFormat,le,q,k.normalized,k.colorSpace),oe=n.get(b),ve=n.get(k);if(ve.__renderTarget=b,!oe.__hasExternalTextures){let P=Math.max(1,b.width>>re),Y=Math.
max(1,b.height>>re);J===i.TEXTURE_3D||J===i.TEXTURE_2D_ARRAY?t.texImage3D(J,re,$,P,Y,b.depth,0,le,q,null):t.texImage2D(J,re,$,P,Y,0,le,q,null)}t.bindFramebuffer(i.FRAMEBUFFER,R),ae(b)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,ee,J,ve.__webglTexture,0,bt(b)):(J===i.TEXTURE_2D||J>=i.TEXTURE_CUBE_MAP_POSITIVE_X&&J<=i.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&i.framebufferTexture2D(i.FRAMEBUFFER,ee,J,ve.
__webglTexture,re),t.bindFramebuffer(i.FRAMEBUFFER,null)}function Wn(R,b,k){if(i.bindRenderbuffer(i.RENDERBUFFER,R),b.depthBuffer){let ee=b.depthTexture,J=ee&&ee.isDepthTexture?ee.type:null,re=x(b.stencilBuffer,J),le=b.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;ae(b)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,bt(b),re,b.width,b.height):k?i.renderbufferStorageMultisample(i.
RENDERBUFFER,bt(b),re,b.width,b.height):i.renderbufferStorage(i.RENDERBUFFER,re,b.width,b.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,le,i.RENDERBUFFER,R)}else{let ee=b.textures;for(let J=0;J<ee.length;J++){let re=ee[J],le=r.convert(re.format,re.colorSpace),q=r.convert(re.type),$=w(re.internalFormat,le,q,re.normalized,re.colorSpace);ae(b)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,bt(b),
$,b.width,b.height):k?i.renderbufferStorageMultisample(i.RENDERBUFFER,bt(b),$,b.width,b.height):i.renderbufferStorage(i.RENDERBUFFER,$,b.width,b.height)}}i.bindRenderbuffer(i.RENDERBUFFER,null)}function Xt(R,b,k){let ee=b.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(i.FRAMEBUFFER,R),!(b.depthTexture&&b.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTextur\
e must be an instance of THREE.DepthTexture.");let J=n.get(b.depthTexture);J.__renderTarget=b;let re=ee?b.depthTexture.image[0]:b.depthTexture.image;(!J.__webglTexture||re.width!==b.width||re.height!==b.height)&&(re.width=b.width,re.height=b.height,b.depthTexture.needsUpdate=!0),ee?ge(b.depthTexture,0):me(b.depthTexture,0);let le=J.__webglTexture,q=bt(b),$=ee?i.TEXTURE_CUBE_MAP_POSITIVE_X+k:i.TEXTURE_2D,
oe=b.depthTexture.format===mi?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;if(b.depthTexture.format===hi)ae(b)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,oe,$,le,0,q):i.framebufferTexture2D(i.FRAMEBUFFER,oe,$,le,0);else if(b.depthTexture.format===mi)ae(b)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,oe,$,le,0,q):i.framebufferTexture2D(i.FRAMEBUFFER,oe,$,le,0);else throw new Error("T\
HREE.WebGLTextures: Unknown depthTexture format.")}function vn(R){let b=n.get(R),k=R.isWebGLCubeRenderTarget===!0;if(b.__boundDepthTexture!==R.depthTexture){let ee=R.depthTexture;if(b.__depthDisposeCallback&&b.__depthDisposeCallback(),ee){let J=()=>{delete b.__boundDepthTexture,delete b.__depthDisposeCallback,ee.removeEventListener("dispose",J)};ee.addEventListener("dispose",J),b.__depthDisposeCallback=
J}b.__boundDepthTexture=ee}if(R.depthTexture&&!b.__autoAllocateDepthBuffer)if(k)for(let ee=0;ee<6;ee++)Xt(b.__webglFramebuffer[ee],R,ee);else R.texture.mipmaps.length>0?Xt(b.__webglFramebuffer[0],R,0):Xt(b.__webglFramebuffer,R,0);else if(k){b.__webglDepthbuffer=[];for(let ee=0;ee<6;ee++)if(t.bindFramebuffer(i.FRAMEBUFFER,b.__webglFramebuffer[ee]),b.__webglDepthbuffer[ee]===void 0)b.__webglDepthbuffer[ee]=
i.createRenderbuffer(),Wn(b.__webglDepthbuffer[ee],R,!1);else{let J=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,re=b.__webglDepthbuffer[ee];i.bindRenderbuffer(i.RENDERBUFFER,re),i.framebufferRenderbuffer(i.FRAMEBUFFER,J,i.RENDERBUFFER,re)}}else if(R.texture.mipmaps.length>0?t.bindFramebuffer(i.FRAMEBUFFER,b.__webglFramebuffer[0]):t.bindFramebuffer(i.FRAMEBUFFER,b.__webglFramebuffer),
b.__webglDepthbuffer===void 0)b.__webglDepthbuffer=i.createRenderbuffer(),Wn(b.__webglDepthbuffer,R,!1);else{let J=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,re=b.__webglDepthbuffer;i.bindRenderbuffer(i.RENDERBUFFER,re),i.framebufferRenderbuffer(i.FRAMEBUFFER,J,i.RENDERBUFFER,re)}t.bindFramebuffer(i.FRAMEBUFFER,null)}function Pn(R,b,k){let ee=n.get(R);b!==void 0&&yt(ee.__webglFramebuffer,
R,R.texture,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,0),k!==void 0&&vn(R)}function In(R){let b=R.texture,k=n.get(R),ee=n.get(b);R.addEventListener("dispose",F),I(R);let J=R.textures,re=R.isWebGLCubeRenderTarget===!0,le=J.length>1;if(le||(ee.__webglTexture===void 0&&(ee.__webglTexture=i.createTexture()),ee.__version=b.version,o.memory.textures++),re){k.__webglFramebuffer=[];for(let q=0;q<6;q++)if(b.mipmaps.
length>0){k.__webglFramebuffer[q]=[];for(let $=0;$<b.mipmaps.length;$++)k.__webglFramebuffer[q][$]=i.createFramebuffer()}else k.__webglFramebuffer[q]=i.createFramebuffer()}else{if(b.mipmaps.length>0){k.__webglFramebuffer=[];for(let q=0;q<b.mipmaps.length;q++)k.__webglFramebuffer[q]=i.createFramebuffer()}else k.__webglFramebuffer=i.createFramebuffer();if(le)for(let q=0,$=J.length;q<$;q++){let oe=n.
get(J[q]);oe.__webglTexture===void 0&&(oe.__webglTexture=i.createTexture(),o.memory.textures++)}if(R.samples>0&&ae(R)===!1){k.__webglMultisampledFramebuffer=i.createFramebuffer(),k.__webglColorRenderbuffer=[],t.bindFramebuffer(i.FRAMEBUFFER,k.__webglMultisampledFramebuffer);for(let q=0;q<J.length;q++){let $=J[q];k.__webglColorRenderbuffer[q]=i.createRenderbuffer(),i.bindRenderbuffer(i.RENDERBUFFER,
k.__webglColorRenderbuffer[q]);let oe=r.convert($.format,$.colorSpace),ve=r.convert($.type),P=w($.internalFormat,oe,ve,$.normalized,$.colorSpace,R.isXRRenderTarget===!0),Y=bt(R);i.renderbufferStorageMultisample(i.RENDERBUFFER,Y,P,R.width,R.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+q,i.RENDERBUFFER,k.__webglColorRenderbuffer[q])}i.bindRenderbuffer(i.RENDERBUFFER,null),R.depthBuffer&&
(k.__webglDepthRenderbuffer=i.createRenderbuffer(),Wn(k.__webglDepthRenderbuffer,R,!0)),t.bindFramebuffer(i.FRAMEBUFFER,null)}}if(re){t.bindTexture(i.TEXTURE_CUBE_MAP,ee.__webglTexture),ot(i.TEXTURE_CUBE_MAP,b);for(let q=0;q<6;q++)if(b.mipmaps.length>0)for(let $=0;$<b.mipmaps.length;$++)yt(k.__webglFramebuffer[q][$],R,b,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+q,$);else yt(k.__webglFramebuffer[q],
R,b,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+q,0);A(b)?S(i.TEXTURE_CUBE_MAP):b.mipmaps.length>0&&i.texParameteri(i.TEXTURE_CUBE_MAP,i.TEXTURE_MAX_LEVEL,b.mipmaps.length-1),t.unbindTexture()}else if(le){for(let q=0,$=J.length;q<$;q++){let oe=J[q],ve=n.get(oe),P=i.TEXTURE_2D;(R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&(P=R.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.
bindTexture(P,ve.__webglTexture),ot(P,oe),yt(k.__webglFramebuffer,R,oe,i.COLOR_ATTACHMENT0+q,P,0),A(oe)&&S(P)}t.unbindTexture()}else{let q=i.TEXTURE_2D;if((R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&(q=R.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(q,ee.__webglTexture),ot(q,b),b.mipmaps.length>0)for(let $=0;$<b.mipmaps.length;$++)yt(k.__webglFramebuffer[$],R,b,i.
COLOR_ATTACHMENT0,q,$);else yt(k.__webglFramebuffer,R,b,i.COLOR_ATTACHMENT0,q,0);A(b)?S(q):b.mipmaps.length>0&&i.texParameteri(q,i.TEXTURE_MAX_LEVEL,b.mipmaps.length-1),t.unbindTexture()}R.depthBuffer&&vn(R)}function U(R){let b=R.textures;for(let k=0,ee=b.length;k<ee;k++){let J=b[k];if(A(J)&&J.mipmapsAutoUpdate===!0){let re=E(R),le=n.get(J).__webglTexture;t.bindTexture(re,le),S(re),t.unbindTexture()}}}
let Ln=[];function vt(R){if(R.samples>0){if(ae(R)===!1){let b=R.textures,k=R.width,ee=R.height,J=i.COLOR_BUFFER_BIT,re=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,le=n.get(R),q=b.length>1;if(q)for(let oe=0;oe<b.length;oe++)t.bindFramebuffer(i.FRAMEBUFFER,le.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+oe,i.RENDERBUFFER,null),t.bindFramebuffer(
i.FRAMEBUFFER,le.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+oe,i.TEXTURE_2D,null,0);t.bindFramebuffer(i.READ_FRAMEBUFFER,le.__webglMultisampledFramebuffer),R.texture.mipmaps.length>0?t.bindFramebuffer(i.DRAW_FRAMEBUFFER,le.__webglFramebuffer[0]):t.bindFramebuffer(i.DRAW_FRAMEBUFFER,le.__webglFramebuffer);for(let oe=0;oe<b.length;oe++){if(R.resolveDepthBuffer&&
(R.depthBuffer&&(J|=i.DEPTH_BUFFER_BIT),R.stencilBuffer&&R.resolveStencilBuffer&&(J|=i.STENCIL_BUFFER_BIT)),q){i.framebufferRenderbuffer(i.READ_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.RENDERBUFFER,le.__webglColorRenderbuffer[oe]);let ve=n.get(b[oe]).__webglTexture;i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,ve,0)}i.blitFramebuffer(0,0,k,ee,0,0,k,ee,J,i.NEAREST),l===!0&&(Ln.
length=0,Ln.push(i.COLOR_ATTACHMENT0+oe),R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&Ln.push(re),i.invalidateFramebuffer(i.READ_FRAMEBUFFER,Ln))}if(t.bindFramebuffer(i.READ_FRAMEBUFFER,null),t.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),q)for(let oe=0;oe<b.length;oe++){t.bindFramebuffer(i.FRAMEBUFFER,le.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+
oe,i.RENDERBUFFER,le.__webglColorRenderbuffer[oe]);let ve=n.get(b[oe]).__webglTexture;t.bindFramebuffer(i.FRAMEBUFFER,le.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+oe,i.TEXTURE_2D,ve,0)}t.bindFramebuffer(i.DRAW_FRAMEBUFFER,le.__webglMultisampledFramebuffer)}else if(R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&l){let b=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:
i.DEPTH_ATTACHMENT;i.invalidateFramebuffer(i.DRAW_FRAMEBUFFER,[b])}}}function bt(R){return Math.min(s.maxSamples,R.samples)}function ae(R){let b=n.get(R);return R.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&b.__useRenderToTexture!==!1}function Ot(R){let b=o.render.frame;h.get(R)!==b&&(h.set(R,b),R.update())}function Ne(R,b){let k=R.colorSpace,ee=R.format,J=R.type;return R.isCompressedTexture===
!0||R.isVideoTexture===!0||k!==to&&k!==Pi&&(et.getTransfer(k)===rt?(ee!==ti||J!==xn)&&Ie("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Oe("WebGLTextures: Unsupported texture color space:",k)),b}function Ge(R){return typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement?(c.width=R.naturalWidth||R.width,c.height=R.naturalHeight||R.height):typeof VideoFrame<
"u"&&R instanceof VideoFrame?(c.width=R.displayWidth,c.height=R.displayHeight):(c.width=R.width,c.height=R.height),c}this.allocateTextureUnit=Ke,this.resetTextureUnits=Q,this.getTextureUnits=xe,this.setTextureUnits=ye,this.setTexture2D=me,this.setTexture2DArray=be,this.setTexture3D=Pe,this.setTextureCube=ge,this.rebindTextures=Pn,this.setupRenderTarget=In,this.updateRenderTargetMipmap=U,this.updateMultisampleRenderTarget=
vt,this.setupDepthRenderbuffer=vn,this.setupFrameBufferTexture=yt,this.useMultisampledRTT=ae,this.dispose=W}function QM(i,e){function t(n,s=Pi){let r,o=et.getTransfer(s);if(n===xn)return i.UNSIGNED_BYTE;if(n===wl)return i.UNSIGNED_SHORT_4_4_4_4;if(n===Tl)return i.UNSIGNED_SHORT_5_5_5_1;if(n===pu)return i.UNSIGNED_INT_5_9_9_9_REV;if(n===mu)return i.UNSIGNED_INT_10F_11F_11F_REV;if(n===du)return i.BYTE;
if(n===fu)return i.SHORT;if(n===fr)return i.UNSIGNED_SHORT;if(n===Sl)return i.INT;if(n===Qn)return i.UNSIGNED_INT;if(n===An)return i.FLOAT;if(n===ei)return i.HALF_FLOAT;if(n===gu)return i.ALPHA;if(n===_u)return i.RGB;if(n===ti)return i.RGBA;if(n===hi)return i.DEPTH_COMPONENT;if(n===mi)return i.DEPTH_STENCIL;if(n===Al)return i.RED;if(n===El)return i.RED_INTEGER;if(n===Zi)return i.RG;if(n===Rl)return i.
RG_INTEGER;if(n===Cl)return i.RGBA_INTEGER;if(n===Io||n===Lo||n===Do||n===No)if(o===rt)if(r=e.get("WEBGL_compressed_texture_s3tc_srgb"),r!==null){if(n===Io)return r.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===Lo)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===Do)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===No)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(r=e.get("WEBGL_\
compressed_texture_s3tc"),r!==null){if(n===Io)return r.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===Lo)return r.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===Do)return r.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===No)return r.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===Pl||n===Il||n===Ll||n===Dl)if(r=e.get("WEBGL_compressed_texture_pvrtc"),r!==null){if(n===Pl)return r.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===Il)return r.
COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===Ll)return r.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===Dl)return r.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===Nl||n===Ul||n===Ol||n===Fl||n===kl||n===Uo||n===Bl)if(r=e.get("WEBGL_compressed_texture_etc"),r!==null){if(n===Nl||n===Ul)return o===rt?r.COMPRESSED_SRGB8_ETC2:r.COMPRESSED_RGB8_ETC2;if(n===Ol)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:
r.COMPRESSED_RGBA8_ETC2_EAC;if(n===Fl)return r.COMPRESSED_R11_EAC;if(n===kl)return r.COMPRESSED_SIGNED_R11_EAC;if(n===Uo)return r.COMPRESSED_RG11_EAC;if(n===Bl)return r.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===zl||n===Gl||n===Hl||n===Vl||n===Wl||n===Xl||n===Yl||n===ql||n===$l||n===Kl||n===Zl||n===Jl||n===jl||n===Ql)if(r=e.get("WEBGL_compressed_texture_astc"),r!==null){if(n===zl)return o===
rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:r.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===Gl)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:r.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===Hl)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:r.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===Vl)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:r.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===Wl)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:
r.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===Xl)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:r.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===Yl)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:r.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===ql)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:r.COMPRESSED_RGBA_ASTC_8x8_KHR;if(n===$l)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:r.COMPRESSED_RGBA_ASTC_10x5_KHR;
if(n===Kl)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:r.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===Zl)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:r.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===Jl)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:r.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===jl)return o===rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:r.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===Ql)return o===
rt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:r.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===ec||n===tc||n===nc)if(r=e.get("EXT_texture_compression_bptc"),r!==null){if(n===ec)return o===rt?r.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:r.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===tc)return r.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(n===nc)return r.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;
if(n===ic||n===sc||n===Oo||n===rc)if(r=e.get("EXT_texture_compression_rgtc"),r!==null){if(n===ic)return r.COMPRESSED_RED_RGTC1_EXT;if(n===sc)return r.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===Oo)return r.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===rc)return r.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===Rs?i.UNSIGNED_INT_24_8:i[n]!==void 0?i[n]:null}return{convert:t}}var eS=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,tS=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,Wu=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let n=new go(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=n}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,n=new Fn({vertexShader:eS,fragmentShader:tS,uniforms:{
depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new at(new bo(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},Xu=class extends ui{constructor(e,t){super();let n=this,s=null,r=1,o=null,a="local-floor",l=1,c=null,h=null,d=null,u=null,f=null,_=null,v=typeof XRWebGLBinding<"u",g=new Wu,p={},y=t.getContextAttributes(),
A=null,S=null,E=[],w=[],x=new ze,T=null,I=null,C=new en;C.viewport=new ct;let N=new en;N.viewport=new ct;let F=[C,N],L=new yl,z=null,W=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(K){let me=E[K];return me===void 0&&(me=new sr,E[K]=me),me.getTargetRaySpace()},this.getControllerGrip=function(K){let me=E[K];return me===void 0&&(me=new sr,E[K]=me),me.getGripSpace()},
this.getHand=function(K){let me=E[K];return me===void 0&&(me=new sr,E[K]=me),me.getHandSpace()};function Z(K){let me=w.indexOf(K.inputSource);if(me===-1)return;let be=E[me];be!==void 0&&(be.update(K.inputSource,K.frame,c||o),be.dispatchEvent({type:K.type,data:K.inputSource}))}function V(){s.removeEventListener("select",Z),s.removeEventListener("selectstart",Z),s.removeEventListener("selectend",Z),
s.removeEventListener("squeeze",Z),s.removeEventListener("squeezestart",Z),s.removeEventListener("squeezeend",Z),s.removeEventListener("end",V),s.removeEventListener("inputsourceschange",j);for(let K=0;K<E.length;K++){let me=w[K];me!==null&&(w[K]=null,E[K].disconnect(me))}z=null,W=null,g.reset();for(let K in p)delete p[K];if(e.setRenderTarget(A),f=null,u=null,d=null,s=null,S=null,Ke.stop(),n.isPresenting=
!1,e.setPixelRatio(T),e.setSize(x.width,x.height,!1),I!==null){let K=I.camera;K.fov=I.fov,K.zoom=I.zoom,K.updateProjectionMatrix(),I=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(K){r=K,n.isPresenting===!0&&Ie("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(K){a=K,n.isPresenting===!0&&Ie("WebXRManager: Cann\
ot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function(K){c=K},this.getBaseLayer=function(){return u!==null?u:f},this.getBinding=function(){return d===null&&v&&(d=new XRWebGLBinding(s,t)),d},this.getFrame=function(){return _},this.getSession=function(){return s},this.setSession=async function(K){if(s=K,s!==null){if(A=e.getRenderTarget(),
s.addEventListener("select",Z),s.addEventListener("selectstart",Z),s.addEventListener("selectend",Z),s.addEventListener("squeeze",Z),s.addEventListener("squeezestart",Z),s.addEventListener("squeezeend",Z),s.addEventListener("end",V),s.addEventListener("inputsourceschange",j),y.xrCompatible!==!0&&await t.makeXRCompatible(),T=e.getPixelRatio(),e.getSize(x),v&&"createProjectionLayer"in XRWebGLBinding.
prototype){let be=null,Pe=null,ge=null;y.depth&&(ge=y.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,be=y.stencil?mi:hi,Pe=y.stencil?Rs:Qn);let He={colorFormat:t.RGBA8,depthFormat:ge,scaleFactor:r};d=this.getBinding(),u=d.createProjectionLayer(He),s.updateRenderState({layers:[u]}),e.setPixelRatio(1),e.setSize(u.textureWidth,u.textureHeight,!1),S=new wn(u.textureWidth,u.textureHeight,{format:ti,type:xn,
depthTexture:new Ri(u.textureWidth,u.textureHeight,Pe,void 0,void 0,void 0,void 0,void 0,void 0,be),stencilBuffer:y.stencil,colorSpace:e.outputColorSpace,samples:y.antialias?4:0,resolveDepthBuffer:u.ignoreDepthValues===!1,resolveStencilBuffer:u.ignoreDepthValues===!1,storeMultisampledDepthBuffer:u.ignoreDepthValues===!1,storeMultisampledStencilBuffer:u.ignoreDepthValues===!1})}else{let be={antialias:y.
antialias,alpha:!0,depth:y.depth,stencil:y.stencil,framebufferScaleFactor:r};f=new XRWebGLLayer(s,t,be),s.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),S=new wn(f.framebufferWidth,f.framebufferHeight,{format:ti,type:xn,colorSpace:e.outputColorSpace,stencilBuffer:y.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===
!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}S.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await s.requestReferenceSpace(a),Ke.setContext(s),Ke.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(s!==null)return s.environmentBlendMode},this.getDepthTexture=function(){
return g.getDepthTexture()};function j(K){for(let me=0;me<K.removed.length;me++){let be=K.removed[me],Pe=w.indexOf(be);Pe>=0&&(w[Pe]=null,E[Pe].disconnect(be))}for(let me=0;me<K.added.length;me++){let be=K.added[me],Pe=w.indexOf(be);if(Pe===-1){for(let He=0;He<E.length;He++)if(He>=w.length){w.push(be),Pe=He;break}else if(w[He]===null){w[He]=be,Pe=He;break}if(Pe===-1)break}let ge=E[Pe];ge&&ge.connect(
be)}}function X(K,me){me===null?K.matrixWorld.copy(K.matrix):K.matrixWorld.multiplyMatrices(me.matrixWorld,K.matrix),K.matrixWorldInverse.copy(K.matrixWorld).invert()}this.updateCamera=function(K){if(s===null)return;let me=K.near,be=K.far;g.texture!==null&&(g.depthNear>0&&(me=g.depthNear),g.depthFar>0&&(be=g.depthFar)),L.near=N.near=C.near=me,L.far=N.far=C.far=be,(z!==L.near||W!==L.far)&&(s.updateRenderState(
{depthNear:L.near,depthFar:L.far}),z=L.near,W=L.far),L.layers.mask=K.layers.mask|6,C.layers.mask=L.layers.mask&-5,N.layers.mask=L.layers.mask&-3;let Pe=K.parent,ge=L.cameras;X(L,Pe);for(let He=0;He<ge.length;He++)X(ge[He],Pe);L.projectionMatrix.copy(C.projectionMatrix),L.projectionMatrixInverse.copy(C.projectionMatrixInverse),I===null&&K.isPerspectiveCamera&&(I={camera:K,fov:K.fov,zoom:K.zoom}),Q(
K,L,Pe)};function Q(K,me,be){be===null?K.matrix.copy(me.matrixWorld):(K.matrix.copy(be.matrixWorld),K.matrix.invert(),K.matrix.multiply(me.matrixWorld)),K.matrix.decompose(K.position,K.quaternion,K.scale),K.updateMatrixWorld(!0),K.projectionMatrix.copy(me.projectionMatrix),K.projectionMatrixInverse.copy(me.projectionMatrixInverse),K.isPerspectiveCamera&&(K.fov=nr*2*Math.atan(1/K.projectionMatrix.elements[5]),
K.zoom=1)}this.getCamera=function(){return L},this.getFoveation=function(){if(!(u===null&&f===null))return l},this.setFoveation=function(K){l=K,u!==null&&(u.fixedFoveation=K),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=K)},this.hasDepthSensing=function(){return g.texture!==null},this.getDepthSensingMesh=function(){return g.getMesh(L)},this.getCameraTexture=function(K){return p[K]};let xe=null;
function ye(K,me){if(h=me.getViewerPose(c||o),_=me,h!==null){let be=h.views;f!==null&&(e.setRenderTargetFramebuffer(S,f.framebuffer),e.setRenderTarget(S));let Pe=!1;be.length!==L.cameras.length&&(L.cameras.length=0,Pe=!0);for(let De=0;De<be.length;De++){let ot=be[De],xt=null;if(f!==null)xt=f.getViewport(ot);else{let Wt=d.getViewSubImage(u,ot);xt=Wt.viewport,De===0&&(e.setRenderTargetTextures(S,Wt.
colorTexture,Wt.depthStencilTexture),e.setRenderTarget(S))}let Je=F[De];Je===void 0&&(Je=new en,Je.layers.enable(De),Je.viewport=new ct,F[De]=Je),Je.matrix.fromArray(ot.transform.matrix),Je.matrix.decompose(Je.position,Je.quaternion,Je.scale),Je.projectionMatrix.fromArray(ot.projectionMatrix),Je.projectionMatrixInverse.copy(Je.projectionMatrix).invert(),Je.viewport.set(xt.x,xt.y,xt.width,xt.height),
De===0&&(L.matrix.copy(Je.matrix),L.matrix.decompose(L.position,L.quaternion,L.scale)),Pe===!0&&L.cameras.push(Je)}let ge=s.enabledFeatures;if(ge&&ge.includes("depth-sensing")&&s.depthUsage=="gpu-optimized"&&v){d=n.getBinding();let De=d.getDepthInformation(be[0]);De&&De.isValid&&De.texture&&g.init(De,s.renderState)}if(ge&&ge.includes("camera-access")&&v){e.state.unbindTexture(),d=n.getBinding();for(let De=0;De<
be.length;De++){let ot=be[De].camera;if(ot){let xt=p[ot];xt||(xt=new go,p[ot]=xt);let Je=d.getCameraImage(ot);xt.sourceTexture=Je}}}}for(let be=0;be<E.length;be++){let Pe=w[be],ge=E[be];Pe!==null&&ge!==void 0&&ge.update(Pe,me,c||o)}xe&&xe(K,me),me.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:me}),_=null}let Ke=new rm;Ke.setAnimationLoop(ye),this.setAnimationLoop=function(K){xe=K},this.
dispose=function(){}}},nS=new Ve,mm=new Re;mm.set(-1,0,0,0,1,0,0,0,1);function iS(i,e){function t(g,p){g.matrixAutoUpdate===!0&&g.updateMatrix(),p.value.copy(g.matrix)}function n(g,p){p.color.getRGB(g.fogColor.value,Au(i)),p.isFog?(g.fogNear.value=p.near,g.fogFar.value=p.far):p.isFogExp2&&(g.fogDensity.value=p.density)}function s(g,p,y,A,S){p.isNodeMaterial?p.uniformsNeedUpdate=!1:p.isMeshBasicMaterial?
r(g,p):p.isMeshLambertMaterial?(r(g,p),p.envMap&&(g.envMapIntensity.value=p.envMapIntensity)):p.isMeshToonMaterial?(r(g,p),d(g,p)):p.isMeshPhongMaterial?(r(g,p),h(g,p),p.envMap&&(g.envMapIntensity.value=p.envMapIntensity)):p.isMeshStandardMaterial?(r(g,p),u(g,p),p.isMeshPhysicalMaterial&&f(g,p,S)):p.isMeshMatcapMaterial?(r(g,p),_(g,p)):p.isMeshDepthMaterial?r(g,p):p.isMeshDistanceMaterial?(r(g,p),
v(g,p)):p.isMeshNormalMaterial?r(g,p):p.isLineBasicMaterial?(o(g,p),p.isLineDashedMaterial&&a(g,p)):p.isPointsMaterial?l(g,p,y,A):p.isSpriteMaterial?c(g,p):p.isShadowMaterial?(g.color.value.copy(p.color),g.opacity.value=p.opacity):p.isShaderMaterial&&(p.uniformsNeedUpdate=!1)}function r(g,p){g.opacity.value=p.opacity,p.color&&g.diffuse.value.copy(p.color),p.emissive&&g.emissive.value.copy(p.emissive).
multiplyScalar(p.emissiveIntensity),p.map&&(g.map.value=p.map,t(p.map,g.mapTransform)),p.alphaMap&&(g.alphaMap.value=p.alphaMap,t(p.alphaMap,g.alphaMapTransform)),p.bumpMap&&(g.bumpMap.value=p.bumpMap,t(p.bumpMap,g.bumpMapTransform),g.bumpScale.value=p.bumpScale,p.side===pn&&(g.bumpScale.value*=-1)),p.normalMap&&(g.normalMap.value=p.normalMap,t(p.normalMap,g.normalMapTransform),g.normalScale.value.
copy(p.normalScale),p.side===pn&&g.normalScale.value.negate()),p.displacementMap&&(g.displacementMap.value=p.displacementMap,t(p.displacementMap,g.displacementMapTransform),g.displacementScale.value=p.displacementScale,g.displacementBias.value=p.displacementBias),p.emissiveMap&&(g.emissiveMap.value=p.emissiveMap,t(p.emissiveMap,g.emissiveMapTransform)),p.specularMap&&(g.specularMap.value=p.specularMap,
t(p.specularMap,g.specularMapTransform)),p.alphaTest>0&&(g.alphaTest.value=p.alphaTest);let y=e.get(p),A=y.envMap,S=y.envMapRotation;A&&(g.envMap.value=A,g.envMapRotation.value.setFromMatrix4(nS.makeRotationFromEuler(S)).transpose(),A.isCubeTexture&&A.isRenderTargetTexture===!1&&g.envMapRotation.value.premultiply(mm),g.reflectivity.value=p.reflectivity,g.ior.value=p.ior,g.refractionRatio.value=p.refractionRatio),
p.lightMap&&(g.lightMap.value=p.lightMap,g.lightMapIntensity.value=p.lightMapIntensity,t(p.lightMap,g.lightMapTransform)),p.aoMap&&(g.aoMap.value=p.aoMap,g.aoMapIntensity.value=p.aoMapIntensity,t(p.aoMap,g.aoMapTransform))}function o(g,p){g.diffuse.value.copy(p.color),g.opacity.value=p.opacity,p.map&&(g.map.value=p.map,t(p.map,g.mapTransform))}function a(g,p){g.dashSize.value=p.dashSize,g.totalSize.
value=p.dashSize+p.gapSize,g.scale.value=p.scale}function l(g,p,y,A){g.diffuse.value.copy(p.color),g.opacity.value=p.opacity,g.size.value=p.size*y,g.scale.value=A*.5,p.map&&(g.map.value=p.map,t(p.map,g.uvTransform)),p.alphaMap&&(g.alphaMap.value=p.alphaMap,t(p.alphaMap,g.alphaMapTransform)),p.alphaTest>0&&(g.alphaTest.value=p.alphaTest)}function c(g,p){g.diffuse.value.copy(p.color),g.opacity.value=
p.opacity,g.rotation.value=p.rotation,p.map&&(g.map.value=p.map,t(p.map,g.mapTransform)),p.alphaMap&&(g.alphaMap.value=p.alphaMap,t(p.alphaMap,g.alphaMapTransform)),p.alphaTest>0&&(g.alphaTest.value=p.alphaTest)}function h(g,p){g.specular.value.copy(p.specular),g.shininess.value=Math.max(p.shininess,1e-4)}function d(g,p){p.gradientMap&&(g.gradientMap.value=p.gradientMap)}function u(g,p){g.metalness.
value=p.metalness,p.metalnessMap&&(g.metalnessMap.value=p.metalnessMap,t(p.metalnessMap,g.metalnessMapTransform)),g.roughness.value=p.roughness,p.roughnessMap&&(g.roughnessMap.value=p.roughnessMap,t(p.roughnessMap,g.roughnessMapTransform)),p.envMap&&(g.envMapIntensity.value=p.envMapIntensity)}function f(g,p,y){g.ior.value=p.ior,p.diffuseRoughness>0&&(g.diffuseRoughness.value=p.diffuseRoughness,p.diffuseRoughnessMap&&
(g.diffuseRoughnessMap.value=p.diffuseRoughnessMap,t(p.diffuseRoughnessMap,g.diffuseRoughnessMapTransform))),p.sheen>0&&(g.sheenColor.value.copy(p.sheenColor).multiplyScalar(p.sheen),g.sheenRoughness.value=p.sheenRoughness,p.sheenColorMap&&(g.sheenColorMap.value=p.sheenColorMap,t(p.sheenColorMap,g.sheenColorMapTransform)),p.sheenRoughnessMap&&(g.sheenRoughnessMap.value=p.sheenRoughnessMap,t(p.sheenRoughnessMap,
g.sheenRoughnessMapTransform))),p.clearcoat>0&&(g.clearcoat.value=p.clearcoat,g.clearcoatRoughness.value=p.clearcoatRoughness,p.clearcoatMap&&(g.clearcoatMap.value=p.clearcoatMap,t(p.clearcoatMap,g.clearcoatMapTransform)),p.clearcoatRoughnessMap&&(g.clearcoatRoughnessMap.value=p.clearcoatRoughnessMap,t(p.clearcoatRoughnessMap,g.clearcoatRoughnessMapTransform)),p.clearcoatNormalMap&&(g.clearcoatNormalMap.
value=p.clearcoatNormalMap,t(p.clearcoatNormalMap,g.clearcoatNormalMapTransform),g.clearcoatNormalScale.value.copy(p.clearcoatNormalScale),p.side===pn&&g.clearcoatNormalScale.value.negate())),p.dispersion>0&&(g.dispersion.value=p.dispersion),p.retroreflectivity>0&&(g.retroreflectivity.value=p.retroreflectivity),p.iridescence>0&&(g.iridescence.value=p.iridescence,g.iridescenceIOR.value=p.iridescenceIOR,
g.iridescenceThicknessMinimum.value=p.iridescenceThicknessMinimum,g.iridescenceThicknessMaximum.value=p.iridescenceThicknessMaximum,p.iridescenceMap&&(g.iridescenceMap.value=p.iridescenceMap,t(p.iridescenceMap,g.iridescenceMapTransform)),p.iridescenceThicknessMap&&(g.iridescenceThicknessMap.value=p.iridescenceThicknessMap,t(p.iridescenceThicknessMap,g.iridescenceThicknessMapTransform))),p.transmission>
0&&(g.transmission.value=p.transmission,g.transmissionSamplerMap.value=y.texture,g.transmissionSamplerSize.value.set(y.width,y.height),p.transmissionMap&&(g.transmissionMap.value=p.transmissionMap,t(p.transmissionMap,g.transmissionMapTransform)),g.thickness.value=p.thickness,p.thicknessMap&&(g.thicknessMap.value=p.thicknessMap,t(p.thicknessMap,g.thicknessMapTransform)),g.attenuationDistance.value=
p.attenuationDistance,g.attenuationColor.value.copy(p.attenuationColor)),p.anisotropy>0&&(g.anisotropyVector.value.set(p.anisotropy*Math.cos(p.anisotropyRotation),p.anisotropy*Math.sin(p.anisotropyRotation)),p.anisotropyMap&&(g.anisotropyMap.value=p.anisotropyMap,t(p.anisotropyMap,g.anisotropyMapTransform))),g.specularIntensity.value=p.specularIntensity,g.specularColor.value.copy(p.specularColor),
p.specularColorMap&&(g.specularColorMap.value=p.specularColorMap,t(p.specularColorMap,g.specularColorMapTransform)),p.specularIntensityMap&&(g.specularIntensityMap.value=p.specularIntensityMap,t(p.specularIntensityMap,g.specularIntensityMapTransform))}function _(g,p){p.matcap&&(g.matcap.value=p.matcap)}function v(g,p){let y=e.get(p).light;g.referencePosition.value.setFromMatrixPosition(y.matrixWorld),
g.nearDistance.value=y.shadow.camera.near,g.farDistance.value=y.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:s}}function sS(i,e,t,n){let s={},r={};function o(y,A){let S=A.program;n.uniformBlockBinding(y,S,s[y.id])}function a(y,A){let S=s[y.id];S===void 0&&(_(y),S=l(y),s[y.id]=S,y.addEventListener("dispose",g));let E=A.program;n.updateUBOMapping(y,E);let w=e.render.frame;r[y.
id]!==w&&(c(y),r[y.id]=w)}function l(y){let A=i.createBuffer(),S=y.__size,E=y.usage;return i.bindBuffer(i.UNIFORM_BUFFER,A),i.bufferData(i.UNIFORM_BUFFER,S,E),i.bindBuffer(i.UNIFORM_BUFFER,null),A}function c(y){let A=s[y.id],S=y.uniforms,E=y.__cache;i.bindBuffer(i.UNIFORM_BUFFER,A);for(let w=0,x=S.length;w<x;w++){let T=S[w];if(Array.isArray(T))for(let I=0,C=T.length;I<C;I++)h(T[I],w,I,E);else h(T,
w,0,E)}i.bindBuffer(i.UNIFORM_BUFFER,null)}function h(y,A,S,E){if(u(y,A,S,E)===!0){let w=y.__offset,x=y.value;if(Array.isArray(x)){let T=0;for(let I=0;I<x.length;I++){let C=x[I],N=v(C,!0);d(C,y.__data,T),T+=N.storage/Float32Array.BYTES_PER_ELEMENT}}else d(x,y.__data,0);i.bufferSubData(i.UNIFORM_BUFFER,w,y.__data)}}function d(y,A,S){typeof y=="number"||typeof y=="boolean"?A[S]=y:y.isMatrix3?(A[S]=y.
elements[0],A[S+1]=y.elements[1],A[S+2]=y.elements[2],A[S+3]=0,A[S+4]=y.elements[3],A[S+5]=y.elements[4],A[S+6]=y.elements[5],A[S+7]=0,A[S+8]=y.elements[6],A[S+9]=y.elements[7],A[S+10]=y.elements[8],A[S+11]=0):ArrayBuffer.isView(y)?A.set(y.subarray(0,A.length-S),S):y.toArray(A,S)}function u(y,A,S,E){let w=y.value,x=A+"_"+S;if(Array.isArray(w)){E[x]===void 0&&(E[x]=[]);let T=E[x],I=!1;for(let C=0;C<
w.length;C++)f(w[C],T,C)===!0&&(I=!0);return I}return f(w,E,x)}function f(y,A,S){if(A[S]===void 0)return typeof y=="number"||typeof y=="boolean"?A[S]=y:ArrayBuffer.isView(y)?A[S]=y.slice():A[S]=y.clone(),!0;{let E=A[S];if(typeof y=="number"||typeof y=="boolean"){if(E!==y)return A[S]=y,!0}else{if(ArrayBuffer.isView(y))return!0;if(E.equals(y)===!1)return E.copy(y),!0}}return!1}function _(y){let A=y.
uniforms,S=0,E=16;for(let x=0,T=A.length;x<T;x++){let I=Array.isArray(A[x])?A[x]:[A[x]];for(let C=0,N=I.length;C<N;C++){let F=I[C],L=Array.isArray(F.value)?F.value:[F.value],z=Array.isArray(A[x])||Array.isArray(F.value),W=S;for(let V=0,j=L.length;V<j;V++){let X=L[V],Q=v(X,z),xe=S%E,ye=xe%Q.boundary,Ke=xe+ye;S+=ye,Ke!==0&&E-Ke<Q.storage&&(S+=E-Ke),V===0&&(W=S),S+=Q.storage}let Z=F.type==="int"?Int32Array:
F.type==="uint"?Uint32Array:Float32Array;F.__data=new Z((S-W)/Float32Array.BYTES_PER_ELEMENT),F.__offset=W}}let w=S%E;return w>0&&(S+=E-w),y.__size=S,y.__cache={},this}function v(y,A){let S={boundary:0,storage:0};return typeof y=="number"||typeof y=="boolean"?(S.boundary=4,S.storage=4):y.isVector2?(S.boundary=8,S.storage=8):y.isVector3||y.isColor?(S.boundary=16,S.storage=12):y.isVector4?(S.boundary=
16,S.storage=16):y.isMatrix3?(S.boundary=16,S.storage=48):y.isMatrix4?(S.boundary=16,S.storage=64):y.isTexture?Ie("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(y)?(S.boundary=16,S.storage=y.byteLength):Ie("WebGLRenderer: Unsupported uniform value type.",y),A===!0&&(S.boundary=16,S.storage=Math.ceil(S.storage/16)*16),S}function g(y){let A=y.target;A.removeEventListener(
"dispose",g),i.deleteBuffer(s[A.id]),delete s[A.id],delete r[A.id]}function p(){for(let y in s)i.deleteBuffer(s[y]);s={},r={}}return{bind:o,update:a,dispose:p}}var rS=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,
13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,
14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,
14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,
9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,
14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,
4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,
2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),gi=null;function oS(){return gi===null&&(gi=new uo(rS,16,16,Zi,ei),gi.name="DFG_LUT",gi.minFilter=hn,gi.magFilter=hn,gi.wrapS=li,gi.
wrapT=li,gi.generateMipmaps=!1,gi.needsUpdate=!0),gi}var dc=class{constructor(e={}){let{canvas:t=wp(),context:n=null,depth:s=!0,stencil:r=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:h="default",failIfMajorPerformanceCaveat:d=!1,reversedDepthBuffer:u=!1,outputBufferType:f=xn}=e;this.isWebGLRenderer=!0;let _;if(n!==null){if(typeof WebGLRenderingContext<
"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");_=n.getContextAttributes().alpha}else _=o;let v=f,g=new Set([Cl,Rl,El]),p=new Set([xn,Qn,fr,Rs,wl,Tl]),y=new Uint32Array(4),A=new Int32Array(4),S={textures:[],min:[],max:[],resolution:[],intensity:[]},E=null,w=null,x=[],T=[],I=null;this.domElement=t,this.debug={checkShaderErrors:!0,
diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=pi,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let C=this,N=!1,F=null,L=null,z=null,W=null;this._outputColorSpace=cn;let Z=0,V=0,j=null,X=-1,Q=null,xe=new ct,
ye=new ct,Ke=null,K=new Le(0),me=0,be=t.width,Pe=t.height,ge=1,He=null,Pt=null,De=new ct(0,0,be,Pe),ot=new ct(0,0,be,Pe),xt=!1,Je=new Vi,Wt=new el,Et=!1,Cn=!1,yt=new Ve,Wn=new O,Xt=new ct,vn={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},Pn=!1;function In(){return j===null?ge:1}let U=n;function Ln(M,D){return t.getContext(M,D)}let vt,bt,ae,Ot,Ne,Ge,R,b,k,ee,J,re,le,q,
$,oe,ve,P,Y,te,se,ue,de;try{let M={alpha:!0,depth:s,stencil:r,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:h,failIfMajorPerformanceCaveat:d};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",We,!1),t.addEventListener("webglcontextrestored",Te,!1),t.addEventListener("webglcontextcreationerror",fe,!1),U===null){
let D="webgl2";if(U=Ln(D,M),U===null)throw Ln(D)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Ue()}catch(M){throw t.removeEventListener("webglcontextlost",We,!1),t.removeEventListener("webglcontextrestored",Te,!1),t.removeEventListener("webglcontextcreationerror",fe,!1),Oe("WebGLRendere\
r: "+M.message),M}function Ue(){vt=new _b(U),vt.init(),se=new QM(U,vt),bt=new ob(U,vt,e,se),ae=new JM(U,vt),bt.reversedDepthBuffer&&u&&ae.buffers.depth.setReversed(!0),L=U.createFramebuffer(),z=U.createFramebuffer(),W=U.createFramebuffer(),Ot=new vb(U),Ne=new FM,Ge=new jM(U,vt,ae,Ne,bt,se,Ot),R=new gb(C),b=new yx(U),ue=new sb(U,b),k=new xb(U,b,Ot,ue),ee=new Mb(U,k,b,ue,Ot),P=new bb(U,bt,Ge),$=new ab(
Ne),J=new OM(C,R,vt,bt,ue,$),re=new iS(C,Ne),le=new BM,q=new XM(vt),ve=new ib(C,R,ae,ee,_,l),oe=new ZM(C,ee,bt),de=new sS(U,Ot,bt,ae),Y=new rb(U,vt,Ot),te=new yb(U,vt,Ot),Ot.programs=J.programs,C.capabilities=bt,C.extensions=vt,C.properties=Ne,C.renderLists=le,C.shadowMap=oe,C.state=ae,C.info=Ot}v!==xn&&(I=new wb(v,t.width,t.height,a,s,r));let ne=new Xu(C,U);this.xr=ne,this.getContext=function(){return U},
this.getContextAttributes=function(){return U.getContextAttributes()},this.forceContextLoss=function(){let M=vt.get("WEBGL_lose_context");M&&M.loseContext()},this.forceContextRestore=function(){let M=vt.get("WEBGL_lose_context");M&&M.restoreContext()},this.getPixelRatio=function(){return ge},this.setPixelRatio=function(M){M===void 0||M===ge||(ge=M,this.setSize(be,Pe,!1))},this.getSize=function(M){
return M.set(be,Pe)},this.setSize=function(M,D,H=!0){if(ne.isPresenting){Ie("WebGLRenderer: Can't change size while VR device is presenting.");return}be=M,Pe=D,t.width=Math.floor(M*ge),t.height=Math.floor(D*ge),H===!0&&(t.style.width=M+"px",t.style.height=D+"px"),I!==null&&I.setSize(t.width,t.height),this.setViewport(0,0,M,D)},this.getDrawingBufferSize=function(M){return M.set(be*ge,Pe*ge).floor()},
this.setDrawingBufferSize=function(M,D,H){be=M,Pe=D,ge=H,t.width=Math.floor(M*H),t.height=Math.floor(D*H),I!==null&&I.setSize(t.width,t.height),this.setViewport(0,0,M,D)},this.setEffects=function(M){if(v===xn){Oe("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(M){for(let D=0;D<M.length;D++)if(M[D].isOutputPass===!0){Ie("WebGLRenderer: OutputPas\
s is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}I.setEffects(M||[])},this.getCurrentViewport=function(M){return M.copy(xe)},this.getViewport=function(M){return M.copy(De)},this.setViewport=function(M,D,H,B){M.isVector4?De.set(M.x,M.y,M.z,M.w):De.set(M,D,H,B),ae.viewport(xe.copy(De).multiplyScalar(In()).round())},this.getScissor=function(M){
return M.copy(ot)},this.setScissor=function(M,D,H,B){M.isVector4?ot.set(M.x,M.y,M.z,M.w):ot.set(M,D,H,B),ae.scissor(ye.copy(ot).multiplyScalar(In()).round())},this.getScissorTest=function(){return xt},this.setScissorTest=function(M){ae.setScissorTest(xt=M)},this.setOpaqueSort=function(M){He=M},this.setTransparentSort=function(M){Pt=M},this.getClearColor=function(M){return M.copy(ve.getClearColor())},
this.setClearColor=function(){ve.setClearColor(...arguments)},this.getClearAlpha=function(){return ve.getClearAlpha()},this.setClearAlpha=function(){ve.setClearAlpha(...arguments)},this.clear=function(M=!0,D=!0,H=!0){let B=0;if(M){let G=!1;if(j!==null){let ce=j.texture.format;G=g.has(ce)}if(G){let ce=j.texture.type,Me=p.has(ce),he=ve.getClearColor(),_e=ve.getClearAlpha(),Ce=he.r,Fe=he.g,je=he.b;Me?
(y[0]=Ce,y[1]=Fe,y[2]=je,y[3]=_e,U.clearBufferuiv(U.COLOR,0,y)):(A[0]=Ce,A[1]=Fe,A[2]=je,A[3]=_e,U.clearBufferiv(U.COLOR,0,A))}else B|=U.COLOR_BUFFER_BIT}D&&(B|=U.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),H&&(B|=U.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),B!==0&&U.clear(B)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(
!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(M){M.setRenderer(this),F=M},this.dispose=function(){t.removeEventListener("webglcontextlost",We,!1),t.removeEventListener("webglcontextrestored",Te,!1),t.removeEventListener("webglcontextcreationerror",fe,!1),I!==null&&I.dispose(),ve.dispose(),le.dispose(),q.dispose(),Ge.dispose(),Ne.dispose(),R.dispose(),ee.
dispose(),k.dispose(),ue.dispose(),de.dispose(),J.dispose(),ne.dispose(),ne.removeEventListener("sessionstart",Pd),ne.removeEventListener("sessionend",Id),as.stop()};function We(M){M.preventDefault(),Mu("WebGLRenderer: Context Lost."),N=!0}function Te(){Mu("WebGLRenderer: Context Restored."),N=!1;let M=Ot.autoReset,D=oe.enabled,H=oe.autoUpdate,B=oe.needsUpdate,G=oe.type;Ue(),Ot.autoReset=M,oe.enabled=
D,oe.autoUpdate=H,oe.needsUpdate=B,oe.type=G}function fe(M){Oe("WebGLRenderer: A WebGL context could not be created. Reason: ",M.statusMessage)}function Ye(M){let D=M.target;D.removeEventListener("dispose",Ye),It(D)}function It(M){Xn(M),Ne.remove(M)}function Xn(M){let D=Ne.get(M).programs;D!==void 0&&(D.forEach(function(H){J.releaseProgram(H)}),(M.isShaderMaterial||M.isNodeMaterial)&&J.releaseShaderCache(
M))}this.renderBufferDirect=function(M,D,H,B,G,ce){D===null&&(D=vn);let Me=G.isMesh&&G.matrixWorld.determinantAffine()<0,he=U0(M,D,H,B,G);ae.setMaterial(B,Me);let _e=H.index,Ce=1;if(B.wireframe===!0){if(_e=k.getWireframeAttribute(H),_e===void 0)return;Ce=2}let Fe=H.drawRange,je=H.attributes.position,we=Fe.start*Ce,$e=(Fe.start+Fe.count)*Ce;ce!==null&&(we=Math.max(we,ce.start*Ce),$e=Math.min($e,(ce.
start+ce.count)*Ce)),_e!==null?(we=Math.max(we,0),$e=Math.min($e,_e.count)):je!=null&&(we=Math.max(we,0),$e=Math.min($e,je.count));let Rt=$e-we;if(Rt<0||Rt===1/0)return;ue.setup(G,B,he,H,_e);let ft,ut=Y;if(_e!==null&&(ft=b.get(_e),ut=te,ut.setIndex(ft)),G.isMesh)B.wireframe===!0?(ae.setLineWidth(B.wireframeLinewidth*In()),ut.setMode(U.LINES)):ut.setMode(U.TRIANGLES);else if(G.isLine){let Zt=B.linewidth;
Zt===void 0&&(Zt=1),ae.setLineWidth(Zt*In()),G.isLineSegments?ut.setMode(U.LINES):G.isLineLoop?ut.setMode(U.LINE_LOOP):ut.setMode(U.LINE_STRIP)}else G.isPoints?ut.setMode(U.POINTS):G.isSprite&&ut.setMode(U.TRIANGLES);if(G.isBatchedMesh)if(vt.get("WEBGL_multi_draw"))ut.renderMultiDraw(G._multiDrawStarts,G._multiDrawCounts,G._multiDrawCount);else{let Zt=G._multiDrawStarts,Se=G._multiDrawCounts,rn=G.
_multiDrawCount,nt=_e?b.get(_e).bytesPerElement:1,ls=Ne.get(B).currentProgram.getUniforms();for(let Jt=0;Jt<rn;Jt++)ls.setValue(U,"_gl_DrawID",Jt),ut.render(Zt[Jt]/nt,Se[Jt])}else if(G.isInstancedMesh)ut.renderInstances(we,Rt,G.count);else if(H.isInstancedBufferGeometry){let Zt=H._maxInstanceCount!==void 0?H._maxInstanceCount:1/0,Se=Math.min(H.instanceCount,Zt);ut.renderInstances(we,Rt,Se)}else ut.
render(we,Rt)};function Cd(M,D,H,B){F!==null&&M.isNodeMaterial&&F.setObject(B,M),Et===!0&&$.setState(M,H,!1),M.transparent===!0&&M.side===kn&&M.forceSinglePass===!1?(M.side=pn,M.needsUpdate=!0,Br(M,D,B),M.side=$i,M.needsUpdate=!0,Br(M,D,B),M.side=kn):Br(M,D,B)}this.compile=function(M,D,H=null){H===null&&(H=M),F!==null&&F.renderStart(M,D,H),w=q.get(H),w.init(D),T.push(w),H.traverseVisible(function(G){
G.isLight&&G.layers.test(D.layers)&&(w.pushLight(G),G.castShadow&&w.pushShadow(G))}),M!==H&&M.traverseVisible(function(G){G.isLight&&G.layers.test(D.layers)&&(w.pushLight(G),G.castShadow&&w.pushShadow(G))}),w.setupLights(),F!==null&&F.updateLights(w.state.lightsArray),Cn=this.localClippingEnabled,Et=$.init(this.clippingPlanes,Cn),Et===!0&&$.setGlobalState(this.clippingPlanes,D),F!==null&&oe.render(
w.state.shadowsArray,H,D);let B=new Set;return M.traverse(function(G){if(!(G.isMesh||G.isPoints||G.isLine||G.isSprite))return;let ce=G.material;if(ce)if(Array.isArray(ce))for(let Me=0;Me<ce.length;Me++){let he=ce[Me];Cd(he,H,D,G),B.add(he)}else Cd(ce,H,D,G),B.add(ce)}),w=T.pop(),F!==null&&F.renderEnd(),B},this.compileAsync=function(M,D,H=null){let B=this.compile(M,D,H);return new Promise(G=>{function ce(){
if(B.forEach(function(Me){let _e=Ne.get(Me).currentProgram;(_e===void 0||_e.isReady())&&B.delete(Me)}),B.size===0){G(M);return}setTimeout(ce,10)}vt.get("KHR_parallel_shader_compile")!==null?ce():setTimeout(ce,10)})};let lh=null;function D0(M){lh&&lh(M)}function Pd(){as.stop()}function Id(){as.start()}let as=new rm;as.setAnimationLoop(D0),typeof self<"u"&&as.setContext(self),this.setAnimationLoop=function(M){
lh=M,ne.setAnimationLoop(M),M===null?as.stop():as.start()},ne.addEventListener("sessionstart",Pd),ne.addEventListener("sessionend",Id),this.render=function(M,D){if(D!==void 0&&D.isCamera!==!0){Oe("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(N===!0)return;F!==null&&F.renderStart(M,D);let H=ne.enabled===!0&&ne.isPresenting===!0,B=I!==null&&(j===null||H)&&I.begin(C,j);
if(M.matrixWorldAutoUpdate===!0&&M.updateMatrixWorld(),D.parent===null&&D.matrixWorldAutoUpdate===!0&&D.updateMatrixWorld(),ne.enabled===!0&&ne.isPresenting===!0&&(I===null||I.isCompositing()===!1)&&(ne.cameraAutoUpdate===!0&&ne.updateCamera(D),D=ne.getCamera()),M.isScene===!0&&M.onBeforeRender(C,M,D,j),w=q.get(M,T.length),w.init(D),w.state.textureUnits=Ge.getTextureUnits(),T.push(w),yt.multiplyMatrices(
D.projectionMatrix,D.matrixWorldInverse),D.isArrayCamera?Wt.setFromArrayCamera(D):Je.setFromProjectionMatrix(yt,Nn,D.reversedDepth),Cn=this.localClippingEnabled,Et=$.init(this.clippingPlanes,Cn),E=le.get(M,x.length),E.init(),x.push(E),this.info.render.frame++,ne.enabled===!0&&ne.isPresenting===!0){let Me=C.xr.getDepthSensingMesh();Me!==null&&ch(Me,D,-1/0,C.sortObjects)}ch(M,D,0,C.sortObjects),E.finish(),
F!==null&&F.updateLights(w.state.lightsArray),C.sortObjects===!0&&E.sort(He,Pt),Pn=ne.enabled===!1||ne.isPresenting===!1||ne.hasDepthSensing()===!1,Pn&&ve.addToRenderList(E,M),this.info.autoReset===!0&&this.info.reset(),Et===!0&&$.beginShadows();let G=w.state.shadowsArray;if(oe.render(G,M,D),Et===!0&&$.endShadows(),(B&&I.hasRenderPass())===!1){let Me=E.opaque,he=E.transmissive;if(w.setupLights(),D.
isArrayCamera){let _e=D.cameras;if(he.length>0)for(let Ce=0,Fe=_e.length;Ce<Fe;Ce++){let je=_e[Ce];Dd(Me,he,M,je)}Pn&&ve.render(M);for(let Ce=0,Fe=_e.length;Ce<Fe;Ce++){let je=_e[Ce];Ld(E,M,je,je.viewport)}}else he.length>0&&Dd(Me,he,M,D),Pn&&ve.render(M),Ld(E,M,D)}j!==null&&V===0&&(Ge.updateMultisampleRenderTarget(j),Ge.updateRenderTargetMipmap(j)),B&&I.end(C),M.isScene===!0&&M.onAfterRender(C,M,
D),ue.resetDefaultState(),X=-1,Q=null,T.pop(),T.length>0?(w=T[T.length-1],Ge.setTextureUnits(w.state.textureUnits),Et===!0&&$.setGlobalState(C.clippingPlanes,w.state.camera)):w=null,x.pop(),x.length>0?E=x[x.length-1]:E=null,F!==null&&F.renderEnd()};function ch(M,D,H,B){if(M.visible===!1)return;if(M.layers.test(D.layers)){if(M.isGroup)H=M.renderOrder;else if(M.isLOD)M.autoUpdate===!0&&M.update(D);else if(M.
isLight)w.pushLight(M),M.castShadow&&w.pushShadow(M);else if(M.isSprite){let Me=D.isArrayCamera?Wt:Je;if(!M.frustumCulled||M.intersectsFrustum(Me)){B&&Xt.setFromMatrixPosition(M.matrixWorld).applyMatrix4(yt);let he=ee.update(M),_e=M.material;_e.visible&&E.push(M,he,_e,H,Xt.z,null,D)}}else if(M.isMesh||M.isLine||M.isPoints){let Me=D.isArrayCamera?Wt:Je;if(!M.frustumCulled||M.intersectsFrustum(Me)){
let he=ee.update(M),_e=M.material;if(B&&(M.boundingSphere!==void 0?(M.boundingSphere===null&&M.computeBoundingSphere(),Xt.copy(M.boundingSphere.center)):(he.boundingSphere===null&&he.computeBoundingSphere(),Xt.copy(he.boundingSphere.center)),Xt.applyMatrix4(M.matrixWorld).applyMatrix4(yt)),Array.isArray(_e)){let Ce=he.groups;for(let Fe=0,je=Ce.length;Fe<je;Fe++){let we=Ce[Fe],$e=_e[we.materialIndex];
$e&&$e.visible&&E.push(M,he,$e,H,Xt.z,we,D)}}else _e.visible&&E.push(M,he,_e,H,Xt.z,null,D)}}}let ce=M.children;for(let Me=0,he=ce.length;Me<he;Me++)ch(ce[Me],D,H,B)}function Ld(M,D,H,B){let{opaque:G,transmissive:ce,transparent:Me}=M;w.setupLightsView(H),Et===!0&&$.setGlobalState(C.clippingPlanes,H),B&&ae.viewport(xe.copy(B)),G.length>0&&jo(G,D,H),ce.length>0&&jo(ce,D,H),Me.length>0&&jo(Me,D,H),ae.
buffers.depth.setTest(!0),ae.buffers.depth.setMask(!0),ae.buffers.color.setMask(!0),ae.setPolygonOffset(!1)}function Dd(M,D,H,B){if((H.isScene===!0?H.overrideMaterial:null)!==null)return;if(w.state.transmissionRenderTarget[B.id]===void 0){let we=vt.has("EXT_color_buffer_half_float")||vt.has("EXT_color_buffer_float");w.state.transmissionRenderTarget[B.id]=new wn(1,1,{generateMipmaps:!0,type:we?ei:xn,
minFilter:Es,samples:Math.max(4,bt.samples),stencilBuffer:r,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:et.workingColorSpace})}let ce=w.state.transmissionRenderTarget[B.id],Me=B.viewport||xe;ce.setSize(Me.z*C.transmissionResolutionScale,Me.w*C.transmissionResolutionScale);let he=C.getRenderTarget(),_e=C.getActiveCubeFace(),
Ce=C.getActiveMipmapLevel();C.setRenderTarget(ce),C.getClearColor(K),me=C.getClearAlpha(),me<1&&C.setClearColor(16777215,.5),C.clear(),Pn&&ve.render(H);let Fe=C.toneMapping;C.toneMapping=pi;let je=B.viewport;if(B.viewport!==void 0&&(B.viewport=void 0),w.setupLightsView(B),Et===!0&&$.setGlobalState(C.clippingPlanes,B),jo(M,H,B),Ge.updateMultisampleRenderTarget(ce),Ge.updateRenderTargetMipmap(ce),vt.
has("WEBGL_multisampled_render_to_texture")===!1){let we=!1;for(let $e=0,Rt=D.length;$e<Rt;$e++){let ft=D[$e],{object:ut,geometry:Zt,material:Se,group:rn}=ft;if(Se.side===kn&&ut.layers.test(B.layers)){let nt=Se.side;Se.side=pn,Se.needsUpdate=!0,Nd(ut,H,B,Zt,Se,rn),Se.side=nt,Se.needsUpdate=!0,we=!0}}we===!0&&(Ge.updateMultisampleRenderTarget(ce),Ge.updateRenderTargetMipmap(ce))}C.setRenderTarget(he,
_e,Ce),C.setClearColor(K,me),je!==void 0&&(B.viewport=je),C.toneMapping=Fe}function jo(M,D,H){let B=D.isScene===!0?D.overrideMaterial:null;for(let G=0,ce=M.length;G<ce;G++){let Me=M[G],{object:he,geometry:_e,group:Ce}=Me,Fe=Me.material;Fe.allowOverride===!0&&B!==null&&(Fe=B),he.layers.test(H.layers)&&Nd(he,D,H,_e,Fe,Ce)}}function Nd(M,D,H,B,G,ce){F!==null&&G.isNodeMaterial&&F.setObject(M,G),M.onBeforeRender(
C,D,H,B,G,ce),M.modelViewMatrix.multiplyMatrices(H.matrixWorldInverse,M.matrixWorld),M.normalMatrix.getNormalMatrix(M.modelViewMatrix),G.onBeforeRender(C,D,H,B,M,ce),G.transparent===!0&&G.side===kn&&G.forceSinglePass===!1?(G.side=pn,G.needsUpdate=!0,C.renderBufferDirect(H,D,B,G,M,ce),G.side=$i,G.needsUpdate=!0,C.renderBufferDirect(H,D,B,G,M,ce),G.side=kn):C.renderBufferDirect(H,D,B,G,M,ce),M.onAfterRender(
C,D,H,B,G,ce)}function Ud(M){let D=0;for(let H of M)H.texture!==null&&D++;return D}function Br(M,D,H){D.isScene!==!0&&(D=vn);let B=Ne.get(M),G=w.state.lights,ce=w.state.shadowsArray,Me=G.state.version,he=J.getParameters(M,G.state,ce,D,H,w.state.lightProbeGridArray),_e=J.getProgramCacheKey(he),Ce=B.programs;B.environment=M.isMeshStandardMaterial||M.isMeshLambertMaterial||M.isMeshPhongMaterial?D.environment:
null,B.fog=D.fog;let Fe=M.isMeshStandardMaterial||M.isMeshLambertMaterial&&!M.envMap||M.isMeshPhongMaterial&&!M.envMap;B.envMap=R.get(M.envMap||B.environment,Fe),B.envMapRotation=B.environment!==null&&M.envMap===null?D.environmentRotation:M.envMapRotation,Ce===void 0&&(M.addEventListener("dispose",Ye),Ce=new Map,B.programs=Ce,B.programVariants=new Map);let je=Ce.get(_e);if(je!==void 0){if(B.currentProgram===
je&&B.lightsStateVersion===Me)return Fd(M,he),je}else he.uniforms=J.getUniforms(M),F!==null&&M.isNodeMaterial&&F.build(M,H,he),M.onBeforeCompile(he,C),je=J.acquireProgram(he,_e),Ce.set(_e,je),B.uniforms=he.uniforms;let we=B.uniforms;return(!M.isShaderMaterial&&!M.isRawShaderMaterial||M.clipping===!0)&&(we.clippingPlanes=$.uniform),Fd(M,he),B.needsLights=F0(M),B.lightsStateVersion=Me,B.needsLights&&
(we.ambientLightColor.value=G.state.ambient,we.sunLights.value=G.state.sun,we.sunLightShadows.value=G.state.sunShadow,we.directionalLights.value=G.state.directional,we.directionalLightShadows.value=G.state.directionalShadow,we.spotLights.value=G.state.spot,we.spotLightShadows.value=G.state.spotShadow,we.rectAreaLights.value=G.state.rectArea,we.ltc_1.value=G.state.rectAreaLTC1,we.ltc_2.value=G.state.
rectAreaLTC2,we.pointLights.value=G.state.point,we.pointLightShadows.value=G.state.pointShadow,we.hemisphereLights.value=G.state.hemi,we.sunShadowMatrix.value=G.state.sunShadowMatrix,we.sunShadowCascade.value=G.state.sunShadowCascade,we.directionalShadowMatrix.value=G.state.directionalShadowMatrix,we.spotLightMatrix.value=G.state.spotLightMatrix,we.spotLightMap.value=G.state.spotLightMap,we.pointShadowMatrix.
value=G.state.pointShadowMatrix),B.numLightProbeGrids=Ud(w.state.lightProbeGridArray),B.currentProgram=je,B.uniformsList=null,je}function N0(M,D,H,B,G){let ce=Ne.get(M),Me=ce.currentProgram.id+","+B+","+G,he=ce.programVariants.get(Me);return he===void 0?(he=Br(M,D,H),ce.programVariants.set(Me,he)):(ce.currentProgram=he,ce.uniformsList=null,ce.outputColorSpace=B,ce.toneMapping=G),he}function Od(M){
if(M.uniformsList===null){let D=M.currentProgram.getUniforms();M.uniformsList=mr.seqWithValue(D.seq,M.uniforms)}return M.uniformsList}function Fd(M,D){let H=Ne.get(M);H.outputColorSpace=D.outputColorSpace,H.batching=D.batching,H.batchingColor=D.batchingColor,H.instancing=D.instancing,H.instancingColor=D.instancingColor,H.instancingMorph=D.instancingMorph,H.skinning=D.skinning,H.morphTargets=D.morphTargets,
H.morphNormals=D.morphNormals,H.morphColors=D.morphColors,H.morphTargetsCount=D.morphTargetsCount,H.numClippingPlanes=D.numClippingPlanes,H.numIntersection=D.numClipIntersection,H.vertexAlphas=D.vertexAlphas,H.vertexTangents=D.vertexTangents,H.toneMapping=D.toneMapping}function U0(M,D,H,B,G){D.isScene!==!0&&(D=vn),Ge.resetTextureUnits();let ce=D.fog,Me=B.isMeshStandardMaterial||B.isMeshLambertMaterial||
B.isMeshPhongMaterial?D.environment:null,he=j===null?C.outputColorSpace:j.isXRRenderTarget===!0?j.texture.colorSpace:et.workingColorSpace,_e=B.isMeshStandardMaterial||B.isMeshLambertMaterial&&!B.envMap||B.isMeshPhongMaterial&&!B.envMap,Ce=R.get(B.envMap||Me,_e),Fe=B.vertexColors===!0&&!!H.attributes.color&&H.attributes.color.itemSize===4,je=!!H.attributes.tangent&&(!!B.normalMap||B.anisotropy>0),we=!!H.
morphAttributes.position,$e=!!H.morphAttributes.normal,Rt=!!H.morphAttributes.color,ft=pi;B.toneMapped&&(j===null||j.isXRRenderTarget===!0)&&(ft=C.toneMapping);let ut=H.morphAttributes.position||H.morphAttributes.normal||H.morphAttributes.color,Zt=ut!==void 0?ut.length:0,Se=Ne.get(B),rn=w.state.lights;if(Et===!0&&(Cn===!0||M!==Q)){let mt=M===Q&&B.id===X;$.setState(B,M,mt)}let nt=!1,ls=!1;B.version===
Se.__version?Se.needsLights&&Se.lightsStateVersion!==rn.state.version||G.isBatchedMesh&&Se.batching===!1||!G.isBatchedMesh&&Se.batching===!0||G.isBatchedMesh&&Se.batchingColor===!0&&G._colorsTexture===null||G.isBatchedMesh&&Se.batchingColor===!1&&G._colorsTexture!==null||G.isInstancedMesh&&Se.instancing===!1||!G.isInstancedMesh&&Se.instancing===!0||G.isSkinnedMesh&&Se.skinning===!1||!G.isSkinnedMesh&&
Se.skinning===!0||G.isInstancedMesh&&Se.instancingColor===!0&&G.instanceColor===null||G.isInstancedMesh&&Se.instancingColor===!1&&G.instanceColor!==null||G.isInstancedMesh&&Se.instancingMorph===!0&&G.morphTexture===null||G.isInstancedMesh&&Se.instancingMorph===!1&&G.morphTexture!==null||Se.envMap!==Ce||B.fog===!0&&Se.fog!==ce||Se.numClippingPlanes!==void 0&&(Se.numClippingPlanes!==$.numPlanes||Se.
numIntersection!==$.numIntersection)||Se.vertexAlphas!==Fe||Se.vertexTangents!==je||Se.morphTargets!==we||Se.morphNormals!==$e||Se.morphColors!==Rt||Se.morphTargetsCount!==Zt||Se.numLightProbeGrids!==Ud(w.state.lightProbeGridArray)?nt=!0:(Se.outputColorSpace!==he||Se.toneMapping!==ft)&&(ls=!0):(nt=!0,Se.__version=B.version);let Jt=Se.currentProgram;(nt===!0||ls===!0)&&(Jt=ls===!0?N0(B,D,G,he,ft):Br(
B,D,G),F&&B.isNodeMaterial&&F.onUpdateProgram(B,Jt,Se));let Qo=!1,Ui=!1,cs=!1,tt=Jt.getUniforms(),Ht=Se.uniforms;if(ae.useProgram(Jt.program)&&(Qo=!0,Ui=!0,cs=!0),B.id!==X&&(X=B.id,Ui=!0),Qo||Q!==M){ae.buffers.depth.getReversed()&&M.reversedDepth!==!0&&(M._reversedDepth=!0,M.updateProjectionMatrix()),tt.setValue(U,"projectionMatrix",M.projectionMatrix),tt.setValue(U,"viewMatrix",M.matrixWorldInverse);
let Ft=tt.map.cameraPosition;Ft!==void 0&&Ft.setValue(U,Wn.setFromMatrixPosition(M.matrixWorld)),bt.logarithmicDepthBuffer&&tt.setValue(U,"logDepthBufFC",2/(Math.log(M.far+1)/Math.LN2)),(B.isMeshPhongMaterial||B.isMeshToonMaterial||B.isMeshLambertMaterial||B.isMeshBasicMaterial||B.isMeshStandardMaterial||B.isShaderMaterial)&&tt.setValue(U,"isOrthographic",M.isOrthographicCamera===!0),Q!==M&&(Q=M,Ui=
!0,cs=!0)}if(Se.needsLights&&(rn.state.sunShadowMap.length>0&&tt.setValue(U,"sunShadowMap",rn.state.sunShadowMap,Ge),rn.state.directionalShadowMap.length>0&&tt.setValue(U,"directionalShadowMap",rn.state.directionalShadowMap,Ge),rn.state.spotShadowMap.length>0&&tt.setValue(U,"spotShadowMap",rn.state.spotShadowMap,Ge),rn.state.pointShadowMap.length>0&&tt.setValue(U,"pointShadowMap",rn.state.pointShadowMap,
Ge)),G.isSkinnedMesh){tt.setOptional(U,G,"bindMatrix"),tt.setOptional(U,G,"bindMatrixInverse");let mt=G.skeleton;mt&&(mt.boneTexture===null&&mt.computeBoneTexture(),tt.setValue(U,"boneTexture",mt.boneTexture,Ge))}G.isBatchedMesh&&(tt.setOptional(U,G,"batchingTexture"),tt.setValue(U,"batchingTexture",G._matricesTexture,Ge),tt.setOptional(U,G,"batchingIdTexture"),tt.setValue(U,"batchingIdTexture",G.
_indirectTexture,Ge),tt.setOptional(U,G,"batchingColorTexture"),G._colorsTexture!==null&&tt.setValue(U,"batchingColorTexture",G._colorsTexture,Ge));let Yn=H.morphAttributes;if((Yn.position!==void 0||Yn.normal!==void 0||Yn.color!==void 0)&&P.update(G,H,Jt),(Ui||Se.receiveShadow!==G.receiveShadow)&&(Se.receiveShadow=G.receiveShadow,tt.setValue(U,"receiveShadow",G.receiveShadow)),(B.isMeshStandardMaterial||
B.isMeshLambertMaterial||B.isMeshPhongMaterial)&&B.envMap===null&&D.environment!==null&&(Ht.envMapIntensity.value=D.environmentIntensity),Ht.dfgLUT!==void 0&&(Ht.dfgLUT.value=oS()),Ui){if(tt.setValue(U,"toneMappingExposure",C.toneMappingExposure),Se.needsLights&&O0(Ht,cs),ce&&B.fog===!0&&re.refreshFogUniforms(Ht,ce),re.refreshMaterialUniforms(Ht,B,ge,Pe,w.state.transmissionRenderTarget[M.id]),Se.needsLights&&
Se.numLightProbeGrids>0){let mt=S,Ft=0;for(let si of w.state.lightProbeGridArray)si.texture!==null&&(mt.textures[Ft]=si.texture,mt.min[Ft]=si.boundingBox.min,mt.max[Ft]=si.boundingBox.max,mt.resolution[Ft]=si.resolution,mt.intensity[Ft]=si.intensity,Ft++);for(let si in mt)mt[si].length=Ft;Ht.probesSH.value=mt.textures,Ht.probesMin.value=mt.min,Ht.probesMax.value=mt.max,Ht.probesResolution.value=mt.
resolution,Ht.probesIntensity.value=mt.intensity}mr.upload(U,Od(Se),Ht,Ge)}if(B.isShaderMaterial&&B.uniformsNeedUpdate===!0&&(mr.upload(U,Od(Se),Ht,Ge),B.uniformsNeedUpdate=!1),B.isSpriteMaterial&&tt.setValue(U,"center",G.center),tt.setValue(U,"modelViewMatrix",G.modelViewMatrix),tt.setValue(U,"normalMatrix",G.normalMatrix),tt.setValue(U,"modelMatrix",G.matrixWorld),B.uniformsGroups!==void 0){let mt=B.
uniformsGroups;for(let Ft=0,si=mt.length;Ft<si;Ft++){let Bd=mt[Ft];de.update(Bd,Jt),de.bind(Bd,Jt)}}return Jt}function O0(M,D){M.ambientLightColor.needsUpdate=D,M.sunLights.needsUpdate=D,M.sunLightShadows.needsUpdate=D,M.directionalLights.needsUpdate=D,M.directionalLightShadows.needsUpdate=D,M.pointLights.needsUpdate=D,M.pointLightShadows.needsUpdate=D,M.spotLights.needsUpdate=D,M.spotLightShadows.
needsUpdate=D,M.rectAreaLights.needsUpdate=D,M.hemisphereLights.needsUpdate=D}function F0(M){return M.isMeshLambertMaterial||M.isMeshToonMaterial||M.isMeshPhongMaterial||M.isMeshStandardMaterial||M.isShadowMaterial||M.isShaderMaterial&&M.lights===!0}this.getActiveCubeFace=function(){return Z},this.getActiveMipmapLevel=function(){return V},this.getRenderTarget=function(){return j},this.setRenderTargetTextures=
function(M,D,H){let B=Ne.get(M);B.__autoAllocateDepthBuffer=M.resolveDepthBuffer===!1,B.__autoAllocateDepthBuffer===!1&&(B.__useRenderToTexture=!1),Ne.get(M.texture).__webglTexture=D,Ne.get(M.depthTexture).__webglTexture=B.__autoAllocateDepthBuffer?void 0:H,B.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(M,D){let H=Ne.get(M);H.__webglFramebuffer=D,H.__useDefaultFramebuffer=D===
void 0},this.setRenderTarget=function(M,D=0,H=0){j=M,Z=D,V=H;let B=null,G=!1,ce=!1;if(M){let he=Ne.get(M);if(he.__useDefaultFramebuffer!==void 0){ae.bindFramebuffer(U.FRAMEBUFFER,he.__webglFramebuffer),xe.copy(M.viewport),ye.copy(M.scissor),Ke=M.scissorTest,ae.viewport(xe),ae.scissor(ye),ae.setScissorTest(Ke),X=-1;return}else if(he.__webglFramebuffer===void 0)Ge.setupRenderTarget(M);else if(he.__hasExternalTextures)
Ge.rebindTextures(M,Ne.get(M.texture).__webglTexture,Ne.get(M.depthTexture).__webglTexture);else if(M.depthBuffer){let Fe=M.depthTexture;if(he.__boundDepthTexture!==Fe){if(Fe!==null&&Ne.has(Fe)&&(M.width!==Fe.image.width||M.height!==Fe.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Ge.setupDepthRenderbuffer(M)}}let _e=M.texture;(_e.
isData3DTexture||_e.isDataArrayTexture||_e.isCompressedArrayTexture)&&(ce=!0);let Ce=Ne.get(M).__webglFramebuffer;M.isWebGLCubeRenderTarget?(Array.isArray(Ce[D])?B=Ce[D][H]:B=Ce[D],G=!0):M.samples>0&&Ge.useMultisampledRTT(M)===!1?B=Ne.get(M).__webglMultisampledFramebuffer:Array.isArray(Ce)?B=Ce[H]:B=Ce,xe.copy(M.viewport),ye.copy(M.scissor),Ke=M.scissorTest}else xe.copy(De).multiplyScalar(ge).round(),
ye.copy(ot).multiplyScalar(ge).round(),Ke=xt;if(H!==0&&(B=L),ae.bindFramebuffer(U.FRAMEBUFFER,B)&&ae.drawBuffers(M,B),ae.viewport(xe),ae.scissor(ye),ae.setScissorTest(Ke),G){let he=Ne.get(M.texture);U.framebufferTexture2D(U.FRAMEBUFFER,U.COLOR_ATTACHMENT0,U.TEXTURE_CUBE_MAP_POSITIVE_X+D,he.__webglTexture,H)}else if(ce){let he=D;for(let _e=0;_e<M.textures.length;_e++){let Ce=Ne.get(M.textures[_e]);
U.framebufferTextureLayer(U.FRAMEBUFFER,U.COLOR_ATTACHMENT0+_e,Ce.__webglTexture,H,he)}}else if(M!==null&&H!==0){let he=Ne.get(M.texture);U.framebufferTexture2D(U.FRAMEBUFFER,U.COLOR_ATTACHMENT0,U.TEXTURE_2D,he.__webglTexture,H)}X=-1};function kd(M){let D=Ne.get(M);return(D.__readFormat!==M.format||D.__readType!==M.type)&&(D.__readFormat=M.format,D.__readType=M.type,D.__formatReadable=bt.textureFormatReadable(
M.format),D.__typeReadable=bt.textureTypeReadable(M.type)),D}this.readRenderTargetPixels=function(M,D,H,B,G,ce,Me,he=0){if(!(M&&M.isWebGLRenderTarget)){Oe("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let _e=Ne.get(M).__webglFramebuffer;if(M.isWebGLCubeRenderTarget&&Me!==void 0&&(_e=_e[Me]),Array.isArray(_e)&&(_e=_e[0]),_e){let Ce=ae.getBoundFramebuffer(
U.READ_FRAMEBUFFER);ae.bindFramebuffer(U.READ_FRAMEBUFFER,_e);try{let Fe=M.textures[he],je=Fe.format,we=Fe.type;M.textures.length>1&&U.readBuffer(U.COLOR_ATTACHMENT0+he);let $e=kd(Fe);if($e.__formatReadable===!1){Oe("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if($e.__typeReadable===!1){Oe("WebGLRenderer.readRenderTargetPixels: rende\
rTarget is not in UnsignedByteType or implementation defined type.");return}D>=0&&D<=M.width-B&&H>=0&&H<=M.height-G&&U.readPixels(D,H,B,G,se.convert(je),se.convert(we),ce)}finally{ae.bindFramebuffer(U.READ_FRAMEBUFFER,Ce)}}},this.readRenderTargetPixelsAsync=async function(M,D,H,B,G,ce,Me,he=0){if(!(M&&M.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget \
is not THREE.WebGLRenderTarget.");let _e=Ne.get(M).__webglFramebuffer;if(M.isWebGLCubeRenderTarget&&Me!==void 0&&(_e=_e[Me]),Array.isArray(_e)&&(_e=_e[0]),_e)if(D>=0&&D<=M.width-B&&H>=0&&H<=M.height-G){let Ce=ae.getBoundFramebuffer(U.READ_FRAMEBUFFER);ae.bindFramebuffer(U.READ_FRAMEBUFFER,_e);let Fe=M.textures[he],je=Fe.format,we=Fe.type;M.textures.length>1&&U.readBuffer(U.COLOR_ATTACHMENT0+he);let $e=kd(
Fe);if($e.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if($e.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Rt=U.createBuffer();U.bindBuffer(U.PIXEL_PACK_BUFFER,Rt),U.bufferData(
U.PIXEL_PACK_BUFFER,ce.byteLength,U.STREAM_READ),U.readPixels(D,H,B,G,se.convert(je),se.convert(we),0),U.bindBuffer(U.PIXEL_PACK_BUFFER,null),ae.bindFramebuffer(U.READ_FRAMEBUFFER,Ce);let ft=U.fenceSync(U.SYNC_GPU_COMMANDS_COMPLETE,0);return U.flush(),await Ap(U,ft,4),U.bindBuffer(U.PIXEL_PACK_BUFFER,Rt),U.getBufferSubData(U.PIXEL_PACK_BUFFER,0,ce),U.bindBuffer(U.PIXEL_PACK_BUFFER,null),U.deleteBuffer(
Rt),U.deleteSync(ft),ce}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(M,D=null,H=0){let B=Math.pow(2,-H),G=Math.floor(M.image.width*B),ce=Math.floor(M.image.height*B),Me=D!==null?D.x:0,he=D!==null?D.y:0;Ge.setTexture2D(M,0),ae.activeTexture(U.TEXTURE0),U.copyTexSubImage2D(U.TEXTURE_2D,H,0,0,Me,
he,G,ce),ae.unbindTexture()},this.copyTextureToTexture=function(M,D,H=null,B=null,G=0,ce=0){let Me,he,_e,Ce,Fe,je,we,$e,Rt,ft=M.isCompressedTexture?M.mipmaps[ce]:M.image;if(H!==null)Me=H.max.x-H.min.x,he=H.max.y-H.min.y,_e=H.isBox3?H.max.z-H.min.z:1,Ce=H.min.x,Fe=H.min.y,je=H.isBox3?H.min.z:0;else{let tt=Math.pow(2,-G);Me=Math.floor(M.width*tt),he=Math.floor(M.height*tt),M.isDataArrayTexture?_e=ft.
depth:M.isData3DTexture?_e=Math.floor(ft.depth*tt):_e=1,Ce=0,Fe=0,je=0}B!==null?(we=B.x,$e=B.y,Rt=B.z):(we=0,$e=0,Rt=0);let ut=se.convert(D.format),Zt=se.convert(D.type),Se;D.isData3DTexture?(Ge.setTexture3D(D,0),Se=U.TEXTURE_3D):D.isDataArrayTexture||D.isCompressedArrayTexture?(Ge.setTexture2DArray(D,0),Se=U.TEXTURE_2D_ARRAY):(Ge.setTexture2D(D,0),Se=U.TEXTURE_2D),ae.activeTexture(U.TEXTURE0),ae.
pixelStorei(U.UNPACK_FLIP_Y_WEBGL,D.flipY),ae.pixelStorei(U.UNPACK_PREMULTIPLY_ALPHA_WEBGL,D.premultiplyAlpha),ae.pixelStorei(U.UNPACK_ALIGNMENT,D.unpackAlignment);let rn=ae.getParameter(U.UNPACK_ROW_LENGTH),nt=ae.getParameter(U.UNPACK_IMAGE_HEIGHT),ls=ae.getParameter(U.UNPACK_SKIP_PIXELS),Jt=ae.getParameter(U.UNPACK_SKIP_ROWS),Qo=ae.getParameter(U.UNPACK_SKIP_IMAGES);ae.pixelStorei(U.UNPACK_ROW_LENGTH,
ft.width),ae.pixelStorei(U.UNPACK_IMAGE_HEIGHT,ft.height),ae.pixelStorei(U.UNPACK_SKIP_PIXELS,Ce),ae.pixelStorei(U.UNPACK_SKIP_ROWS,Fe),ae.pixelStorei(U.UNPACK_SKIP_IMAGES,je);let Ui=M.isDataArrayTexture||M.isData3DTexture,cs=D.isDataArrayTexture||D.isData3DTexture;if(M.isDepthTexture){let tt=Ne.get(M),Ht=Ne.get(D),Yn=Ne.get(tt.__renderTarget),mt=Ne.get(Ht.__renderTarget);ae.bindFramebuffer(U.READ_FRAMEBUFFER,
Yn.__webglFramebuffer),ae.bindFramebuffer(U.DRAW_FRAMEBUFFER,mt.__webglFramebuffer);for(let Ft=0;Ft<_e;Ft++)Ui&&(U.framebufferTextureLayer(U.READ_FRAMEBUFFER,U.COLOR_ATTACHMENT0,Ne.get(M).__webglTexture,G,je+Ft),U.framebufferTextureLayer(U.DRAW_FRAMEBUFFER,U.COLOR_ATTACHMENT0,Ne.get(D).__webglTexture,ce,Rt+Ft)),U.blitFramebuffer(Ce,Fe,Ce+Me,Fe+he,we,$e,we+Me,$e+he,U.DEPTH_BUFFER_BIT,U.NEAREST);ae.
bindFramebuffer(U.READ_FRAMEBUFFER,null),ae.bindFramebuffer(U.DRAW_FRAMEBUFFER,null)}else if(G!==0||M.isRenderTargetTexture||Ne.has(M)){let tt=Ne.get(M),Ht=Ne.get(D);ae.bindFramebuffer(U.READ_FRAMEBUFFER,z),ae.bindFramebuffer(U.DRAW_FRAMEBUFFER,W);for(let Yn=0;Yn<_e;Yn++)Ui?U.framebufferTextureLayer(U.READ_FRAMEBUFFER,U.COLOR_ATTACHMENT0,tt.__webglTexture,G,je+Yn):U.framebufferTexture2D(U.READ_FRAMEBUFFER,
U.COLOR_ATTACHMENT0,U.TEXTURE_2D,tt.__webglTexture,G),cs?U.framebufferTextureLayer(U.DRAW_FRAMEBUFFER,U.COLOR_ATTACHMENT0,Ht.__webglTexture,ce,Rt+Yn):U.framebufferTexture2D(U.DRAW_FRAMEBUFFER,U.COLOR_ATTACHMENT0,U.TEXTURE_2D,Ht.__webglTexture,ce),G!==0?U.blitFramebuffer(Ce,Fe,Ce+Me,Fe+he,we,$e,we+Me,$e+he,U.COLOR_BUFFER_BIT,U.NEAREST):cs?U.copyTexSubImage3D(Se,ce,we,$e,Rt+Yn,Ce,Fe,Me,he):U.copyTexSubImage2D(
Se,ce,we,$e,Ce,Fe,Me,he);ae.bindFramebuffer(U.READ_FRAMEBUFFER,null),ae.bindFramebuffer(U.DRAW_FRAMEBUFFER,null)}else cs?M.isDataTexture||M.isData3DTexture?U.texSubImage3D(Se,ce,we,$e,Rt,Me,he,_e,ut,Zt,ft.data):D.isCompressedArrayTexture?U.compressedTexSubImage3D(Se,ce,we,$e,Rt,ft.width,ft.height,_e,ut,ft.data):U.texSubImage3D(Se,ce,we,$e,Rt,Me,he,_e,ut,Zt,ft):M.isDataTexture?U.texSubImage2D(U.TEXTURE_2D,
ce,we,$e,Me,he,ut,Zt,ft.data):M.isCompressedTexture?U.compressedTexSubImage2D(U.TEXTURE_2D,ce,we,$e,ft.width,ft.height,ut,ft.data):U.texSubImage2D(U.TEXTURE_2D,ce,we,$e,Me,he,ut,Zt,ft);ae.pixelStorei(U.UNPACK_ROW_LENGTH,rn),ae.pixelStorei(U.UNPACK_IMAGE_HEIGHT,nt),ae.pixelStorei(U.UNPACK_SKIP_PIXELS,ls),ae.pixelStorei(U.UNPACK_SKIP_ROWS,Jt),ae.pixelStorei(U.UNPACK_SKIP_IMAGES,Qo),ce===0&&D.generateMipmaps===
!0&&D.mipmapsAutoUpdate===!0&&U.generateMipmap(Se),ae.unbindTexture()},this.initRenderTarget=function(M){Ne.get(M).__webglFramebuffer===void 0&&Ge.setupRenderTarget(M)},this.initTexture=function(M){M.isCubeTexture?Ge.setTextureCube(M,0):M.isData3DTexture?Ge.setTexture3D(M,0):M.isDataArrayTexture||M.isCompressedArrayTexture?Ge.setTexture2DArray(M,0):Ge.setTexture2D(M,0),ae.unbindTexture()},this.resetState=
function(){Z=0,V=0,j=null,ae.reset(),ue.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return Nn}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=et._getDrawingBufferColorSpace(e),t.unpackColorSpace=et._getUnpackColorSpace()}};var aS=4,gm=1e-4;function _m(i,e){let t=i;for(let n=0;n<aS;n+=1){let s=e(t),r=t.map((c,h)=>e(t.with(h,c+gm)).sub(s).divideScalar(gm)),o=r.reduce((c,h,d)=>c.addScaledVector(h,t[d]),s.negate()),a=[new O(1,0,0),new O(0,1,0),new O(0,0,1)].flatMap((c,h)=>r.reduce((d,u)=>d.addScaledVector(u,u.getComponent(h)),c).toArray()),l=o.applyMatrix3(new Re().fromArray(a).invert());t=r.map(c=>c.dot(l))}return t}var lS=26,cS=Math.hypot(36,24),xr={tap:1/2500,corners:.004,squareness:.002,taggedLens:.05,usualLens:.4,measuredHeight:.005},qu=8,Go=({pixels:i})=>xr.tap*Math.hypot(...i);function Ho(i,e=0){let t=Mm(i,i.corners),n=Math.min(...lt(i.corners,!0).map(([d,u])=>Be(d,u))),s=Math.max(xr.corners,2*Go(i)/n),r=d=>{let{place:u,skew:f}=Yu(i,t,d);return(Math.hypot(...f)/s)**2+vm(i,u)**2},o=ym(i,e),a=d=>r(d)+(Math.
log(d/o)/mc(i))**2,l=(d,u)=>{let f=Array.from({length:101},(_,v)=>d*u**(v-50));return wt(f,a)??d},c=l(l(60,1.04),1.001),{place:h}=Yu(i,t,c);return{place:h,lens:c,projection:Sm(t,h,i.pixels),misfit:Math.sqrt(a(c)),guessed:!i.lens&&r(c*1.2)+r(c/1.2)-2*r(c)<2}}function xm(i,e=0){let t=Ho(i,e);if(t.misfit>qu)return t;let n=ym(i,e),s=([c=0,...h])=>{let d=f=>Qe(h.slice(2*f),Go(i)),u=Mm(i,i.corners.map((f,_)=>ke(
f,d(_))));return{flat:u,...Yu(i,u,n*Math.exp(c*mc(i)))}},r=c=>{let{place:h,skew:d}=s(c);return new O(...Qe(d,1/xr.squareness),vm(i,h))},o=[Math.log(t.lens/n)/mc(i),...Array(8).fill(0)],{flat:a,place:l}=s(_m(o,r));return{...t,place:l,projection:Sm(a,l,i.pixels)}}var mc=({lens:i})=>i?xr.taggedLens:xr.usualLens,ym=(i,e)=>(i.lens??lS)*Math.exp(e*mc(i));function vm({height:i},e){return i?Math.log(Math.
abs(e[2])/i)/xr.measuredHeight:0}function bm({projection:i},[e,t],n){let{x:s,y:r,z:o}=new ct(...n,1).applyMatrix4(i);return o>0?[s/o*e,r/o*t]:void 0}function Vo({projection:i},[e,t],n){let s=new Ve(1,0,0,0,0,1,0,0,0,0,n,0,0,0,1,0),r=new Re().setFromMatrix4(i.clone().multiply(s)).invert();return([o,a])=>{let{x:l,y:c,z:h}=new O(o/e,a/t,1).applyMatrix3(r);return h>0?[l/h,c/h]:void 0}}function yr(i){let[
e,t]=la(i),n=i.toSorted((l,c)=>Math.atan2(t-l[1],l[0]-e)-Math.atan2(t-c[1],c[0]-e)),s=lt(n,!0),r=s.map(([l,c])=>Ee(c,l)),o=([l,c])=>(l[1]*c[0]-l[0]*c[1])/(Math.hypot(...l)*Math.hypot(...c));if(n.length!==4||!lt(r,!0).every(l=>o(l)>.05))return null;let a=s.indexOf(wt(s,([l,c])=>-l[1]-c[1]));return[...n.slice(a),...n.slice(0,a)]}function Mm({pixels:i,size:e},t){let n=t.map(r=>Ee(r,Qe(i,.5))),s=r=>{let[
o,a,l,c]=r,h=new Re(o[0],a[0],l[0],o[1],a[1],l[1],1,1,1),d=new O(...c,1).applyMatrix3(h.clone().invert());return h.multiply(new Re(d.x,0,0,0,d.y,0,0,0,d.z))};return s(n).multiply(s(on([0,0],e)).invert())}function Yu({pixels:i},e,t){let n=t*Math.hypot(...i)/cS,[s,r,o]=[new O,new O,new O];new Re(1/n,0,0,0,1/n,0,0,0,1).multiply(e).extractBasis(s,r,o);let a=s.clone().cross(r).setLength(Math.sqrt(s.length()*
r.length())),l=new Re().fromArray([...s,...r,...a]);return{place:o.negate().applyMatrix3(l.invert()).toArray(),skew:[Math.cos(s.angleTo(r)),Math.log(s.length()/r.length())]}}function Sm(i,[e,t,n],[s,r]){let o=new Re(1/s,0,.5,0,1/r,.5,0,0,1).multiply(i),a=new Ve(1,0,-e/n,0,0,1,-t/n,0,0,0,-1/n,1,0,0,0,0);return new Ve().setFromMatrix3(o).multiply(a)}var Ii=i=>i.placing?.table??i.size;function Ji(i,e=0){let{placing:t}=i;if(!t)return Ho(i,e);let n=i.height&&i.height>t.level?i.height-t.level:void 0,s=xm({...i,height:n},e),r=hS(i,t,Vo(s,i.pixels,-t.level));if(!r)return null;let o=new Ve().makeTranslation(...r.byRectangle,-t.level).multiply(new Ve().makeRotationZ(-ri(r.north))).multiply(new Ve().makeTranslation(...Qe(r.onTable,-1),0));return{...s,
place:new O(...s.place).applyMatrix4(o.clone().invert()).toArray(),projection:s.projection.multiply(o)}}function hS(i,{table:e,landmark:t},n){if(!t){let h=n(Qe(i.pixels,.5));return h?{onTable:Qe(e,.5),byRectangle:h,north:0}:null}let[s,r]=t.pixels.map(n);if(!s||!r)return null;let[o,a]=[Ee(r,s),Ee(Qe(i.size,.5),s)],c=(o[0]*a[1]>o[1]*a[0]?90:0)-90*t.corner;return{onTable:on([0,0],e)[t.corner],byRectangle:s,
north:Yt(s,r)-c}}var uS=3072,gc=class{constructor(e){this.app=e}app;marking=null;foot=!1;hidden=!1;current=null;storedUnder="";get laid(){let{current:e,app:t}=this;return e&&!t.ground.board&&Dt(Ii(e.shot),t.ground.size)?e:null}async open(e){this.app.open(null),this.marking=await wm(e).catch(()=>(this.app.tell("That file is not a picture this browser can read. Try a JPEG or a PNG.","bad"),null)),this.app.redraw()}async adopt(e,t){
await this.store(e,t),this.lay(e,t)}followFile(){this.current&&this.storedUnder!==this.app.state.file&&this.store(this.current,this.current.shot)}async store({file:e},t){let n=this.app.state.file;this.storedUnder=n,await $u(s=>s.put({file:e,shot:t},n)).catch(()=>this.app.tell("This browser will not store the photo, so it will be gone after a reload.","bad"))}lay(e,t){let n=Ji(t);this.current=n&&{...e,
shot:t,projection:n.projection},[this.marking,this.hidden]=[null,!1],this.app.redraw()}forget=()=>{this.current=this.marking=null,$u(e=>e.delete(this.app.state.file)).catch(()=>{})};async recall(){this.storedUnder=this.app.state.file;let e=await $u(t=>t.get(this.storedUnder)).catch(()=>{});e&&this.lay(await wm(e.file),e.shot)}};async function wm(i){let e=await createImageBitmap(i,{imageOrientation:"\
from-image"}),t=Math.min(1,uS/Math.max(e.width,e.height)),[n,s]=[Math.round(e.width*t),Math.round(e.height*t)],r=Object.assign(document.createElement("canvas"),{width:n,height:s});return r.getContext("2d",{willReadFrequently:!0})?.drawImage(e,0,0,n,s),e.close(),{file:i,picture:r,lens:await lf(i)}}async function $u(i){let e=s=>new Promise((r,o)=>{let[a,l]=[()=>r(s.result),()=>o(s.error)];s.transaction?
Object.assign(s.transaction,{oncomplete:a,onabort:l}):Object.assign(s,{onsuccess:a,onerror:l})}),t=indexedDB.open("crestline");t.onupgradeneeded=()=>t.result.createObjectStore("photos");let n=await e(t);return e(i(n.transaction("photos","readwrite").objectStore("photos"))).finally(()=>n.close())}var ji=class i{constructor(e,t,n,s=17){this.left=e;this.top=t;this.width=n;this.height=s}left;top;width;height;holds([e,t]){return this.meets(new i(e-2,t-2,4,4))}nearest([e,t]){return[St(e,this.left,this.left+this.width),St(t,this.top,this.top+this.height)]}meets({left:e,top:t,width:n,height:s}){return e<this.left+this.width&&this.left<e+n&&t<this.top+this.height&&this.top<t+s}};var dS="Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike Oscar Papa".split(" ");function _c(i){let e=new Map;for(let t of i)t.squad!==null&&e.set(t.squad,[...e.get(t.squad)??[],t]);return e}function Ps({name:i,squad:e}){let t=e!==null&&i.startsWith(`${e} `)?i.slice(e.length+1):"";return t&&t.length<=2?t:i}function Tm(i){let e=t=>!i.some(n=>`${n} `.toLowerCase().startsWith(
`${t} `.toLowerCase()));for(let t=1;;t++){let n=dS.map(s=>t>1?`${s}-${t}`:s).find(e);if(n)return n}}function Am(i,e,t,n){let s=Math.ceil(Math.sqrt(e))+2,r=Array.from({length:2*s+1},(l,c)=>c-s),o=t*Math.sqrt(3)/2;return r.flatMap(l=>r.map(c=>ke(i,[(c+l%2/2)*t,l*o]))).filter(n).sort((l,c)=>Be(l,i)-Be(c,i)).slice(0,e).sort((l,c)=>c[1]-l[1]||l[0]-c[0])}var Em=.001;function xc(i,e){let t=i.filter(n=>e.some(s=>an(n,s)));return[...new Set(t.map(({top:n})=>Number(n.toFixed(4))))].sort((n,s)=>n-s)}function yc(i,e,t){return xc(i,[e]).findLast(n=>n<t+Em)}function vc(i,{at:e,z:t}){return xc(i,[e]).find(n=>Math.abs(n-t)<Em)}var[Rm,fS]=[150,220],pS=11,Cm=document.createElement("canvas").getContext("2d");function Pm(i,e,{chosen:t=[],marks:n=[],handles:s=[]},r){let o=p=>{let{name:y,colour:A,at:S,z:E,size:w}=p,x=r.eye?4:w[0]/r.scale*(r.above?.5:.25)+5,T=t.includes(y)?"unit chosen":t.length>1?"unit other":"unit";return{text:y,unit:y,note:Im([p],e),look:T,colour:A,at:[...S,E+w[2]],lifts:[x+17,-x-4],aside:x+2}},a=({name:p,squad:y})=>t.
includes(p)||y!==null&&t.includes(y),l=i.filter(p=>!r.eye||a(p)),c=[..._c(r.eye?[]:i)].map(([p,y])=>({...mS(p,y,e,r),look:t.includes(p)?"unit chosen":t.length>1?"unit other":"unit"})),h=r.eye?[]:e.features.filter(({entry:p,is_part:y})=>p.name&&!y),d=Math.max(...e.size)/r.scale>520,u=[...l.filter(({name:p})=>t.includes(p)).map(o),...c.filter(({text:p})=>t.includes(p)),...n.flatMap(p=>p.type==="area"?
_S(p,r):xS(p)),...c.filter(({text:p})=>!t.includes(p)),...l.filter(({name:p,squad:y})=>y===null&&!t.includes(p)).map(o),...(d?h:[]).map(({name:p,label_at:y})=>({text:p,look:"feature",at:y,lifts:[9]}))];Cm.font=`600 11px ${getComputedStyle(document.body).fontFamily}`;let f=new ji(0,0,...r.pixels),_=(p,y)=>{let A=r.project(p);return A?[new ji(...Ee(A,[y,y]),2*y,2*y)]:[]},v=[new ji(f.width-r.buttons[0],
0,...r.buttons),...s.flatMap(({at:p})=>_(p,9)),...l.slice(0,Rm).flatMap(({at:p,z:y,size:A,squad:S})=>_([...p,y],r.eye?0:A[0]/r.scale*(S===null?.2:.4)+1))],g=[];for(let{at:p,lifts:y,aside:A,...S}of u){let E=r.project(p);if(!E||!f.holds(E)||g.length>=Rm)continue;let w=Math.min(fS,Math.ceil(Cm.measureText(S.text+(S.note??"")).width)+12),x=(C,N)=>N.flatMap(F=>C.map(L=>new ji(St(E[0]+L,2,f.width-w-2),E[1]-
F,w))),T=y.map(C=>C+18*Math.sign(C)),I=[...x([-w/2],y),...A?[...x([A,-A-w],[8,...y]),...x([-w/2],T)]:[]].find(C=>C.top>=0&&C.top+C.height<=f.height&&!v.some(N=>N.meets(C)));I&&(v.push(I),g.push({...S,box:I,point:E}))}return r.eye?g:[...l.flatMap(p=>gS(p,r)),...g]}function mS(i,e,t,n){let{colour:s,size:r}=e[0],o=Math.max(...e.map(({z:_})=>_)),a=[...Xe(...qt(e.map(_=>_.at))),o],l=e.flatMap(({at:_,z:v,
size:g})=>[n.project([..._,v]),n.project([..._,v+g[2]])]),[c,h]=qt(l.filter(_=>_!==null)),[d,u]=n.project(a)??c,f=r[1]/n.scale/2+4;return{text:i,unit:i,isSquad:!0,note:Im(e,t),colour:s,at:a,lifts:[u-c[1]+f+17,u-h[1]-f],aside:Math.max(d-c[0],h[0]-d)+f}}function Im(i,{slabs:e}){let t=new Set(i.flatMap(n=>vc(e,n)??[]));return t.size?` \u2191${[...t].map(n=>Number(n.toFixed(1))).join(", ")}`:""}function gS(i,e){
let t=Ps(i),n=e.project([...i.at,i.z+i.size[2]/2]);return!n||t===i.name||i.size[1]/e.scale<pS?[]:[{text:t,look:"number",box:new ji(n[0]-12,n[1]-8,24),point:n}]}function _S({label:i,prisms:e},t){if(!i||i.length>4)return[];let[n,s]=qt(e.flatMap(({polygons:a})=>a.flat(2))),r=e.find(a=>an(a,Xe(n,s))),o=Math.min(...Ee(s,n))/t.scale>22;return r&&o?[{text:i,look:"face",at:[...Xe(n,s),r.top],lifts:[8]}]:[]}
function xS(i){if(!i.label)return[];let e={text:i.label,look:`mark ${i.tone}`};if(i.type==="pin")return[{...e,at:i.at,lifts:[30,-11],aside:12}];let t=(i.points.length-1)/2,[n,s]=[i.points[Math.floor(t)],i.points[Math.ceil(t)]];return n&&s?[{...e,at:[...Xe(n,s),(n[2]+s[2])/2],lifts:[9,30,-11]}]:[]}var[Lm,yS,Dm]=[30,50,56],vS=70,[vr,Nm]=[54,230],bc=class{constructor(e){this.changed=e}changed;camera=new en;pixels=[1,1];above=!1;scale=1;eye=null;table=[1,1];middle=[0,0];yaw=0;pitch=Dm;fitted=!0;visiting=!1;get buttonsUpright(){let[[e,t],[n,s]]=[this.pixels,this.table];return Math.max(n/(e-vr),s/t)<Math.max(n/e,s/(t-vr))}get buttons(){return this.buttonsUpright?[vr,Nm*.7]:[Nm,vr]}resize(e,t){this.
fitted||=Be(t,this.table)>0,[this.pixels,this.table]=[e,t],this.settle()}setAbove(e){[this.above,this.eye]=[e,null],this.settle()}fit(){[this.fitted,this.eye,this.yaw,this.pitch]=[!0,null,0,Dm],this.settle()}closeUp(e,t){let[n,s]=qt(e);this.visiting||=this.fitted,[this.fitted,this.eye]=[!1,null],this.frame(Ee(n,[t,t]),ke(s,[t,t]))}reveal(e,t,n=vS){let s=e.length>0&&Be(...qt(e))<n*this.scale;this.fitted&&
!this.eye&&s&&this.closeUp(e,t)}leaveCloseUp(){this.fitted||=this.visiting,this.visiting=!1,this.settle()}lookAlong(e,t=1/0){let n=r=>e?Math.atan2(r,Be(...e))*180/Math.PI:0,s=St(2*n(t/2),12,yS);this.eye=e&&{at:e[0],yaw:Yt(...e),pitch:n(e[0][2]-e[1][2]),lens:s},this.update()}pan(e,t){if(this.eye){this.orbit(Ee(t,e));return}let[n,s]=ke(this.middle,Ee(this.ray(e)(0),this.ray(t)(0)));this.middle=[St(n,
0,this.table[0]),St(s,0,this.table[1])],this.moved()}orbit([e,t]){if(this.eye){let n=this.eye.lens/this.pixels[1];this.eye.yaw-=e*n,this.eye.pitch=St(this.eye.pitch-t*n,-80,80)}else this.above||(this.yaw+=e*.35,this.pitch=St(this.pitch+t*.25,8,89));this.moved()}twist(e){!this.eye&&!this.above&&(this.yaw+=e),this.moved()}zoom(e,t){if(this.eye){this.eye.lens=St(this.eye.lens/e,6,80),this.update();return}
let n=this.ray(t)(0),s=Math.max(...this.table)/Math.min(...this.pixels);this.scale=St(this.scale/e,s/200,s*2),this.update(),this.pan(this.project([...n,0])??t,t)}ray([e,t]){let n=o=>new O(2*e/this.pixels[0]-1,1-2*t/this.pixels[1],o).unproject(this.camera),s=n(-1),r=n(1).sub(s).normalize();return o=>ke([s.x,s.y],Qe([r.x,r.y],(o-s.z)/Math.min(r.z,-.02)))}project(e){if(this.ahead(e)<0)return null;let{
x:t,y:n}=new O(...e).project(this.camera);return[(t+1)*this.pixels[0]/2,(1-n)*this.pixels[1]/2]}projectLine(e){let t=lt(e).flatMap(([n,s])=>{let[r,o]=[this.ahead(n)-this.camera.near,this.ahead(s)-this.camera.near],a=r/(r-o);return r*o<0?[[...Xe(n,s,a),n[2]+(s[2]-n[2])*a],s]:[s]});return[...e.slice(0,1),...t].map(n=>this.project(n)).filter(n=>n!==null)}ahead(e){return-new O(...e).applyMatrix4(this.
camera.matrixWorldInverse).z-this.camera.near}moved(){this.eye||(this.fitted=this.visiting=!1),this.update()}settle(){let e=Math.max(...this.table)*.02;this.fitted&&!this.eye?this.frame([-e,-e],ke(this.table,[e,e])):this.update()}frame(e,t){let[n,s]=this.buttonsUpright?[vr,0]:[0,vr],[r,o]=[Math.max(this.pixels[0]-n,1),Math.max(this.pixels[1]-s,1)];this.middle=Xe(e,t),this.scale=2*Be(e,t)/Math.min(
...this.pixels);for(let a=0;a<20;a++){this.update();let[l,c]=qt(on(e,t).map(f=>this.project([...f,0])??[0,0])),[h,d]=Ee(c,l),u=[r/2,s+o/2];this.middle=ke(this.middle,Ee(this.ray(Xe(l,c))(0),this.ray(u)(0))),this.scale*=Math.sqrt(Math.max(h/r,d/o)/.97)}this.update()}update(){this.camera=this.eye?this.atEye(this.eye):this.above?this.overhead():this.circling(),this.camera.updateMatrixWorld(),this.changed()}overhead(){
let[e,t]=Qe(this.pixels,this.scale/2),n=Math.max(...this.table)*4,s=new ws(-e,e,t,-t,n/100,n);return s.position.set(...this.middle,n/2),s}circling(){let e=this.scale*this.pixels[1]/2/Math.tan(ri(Lm/2)),t=this.facing(this.yaw,this.pitch,Lm,e/30,e+2*Math.hypot(...this.table));return t.position.set(...this.middle,0),t.translateZ(e)}atEye({at:e,yaw:t,pitch:n,lens:s}){let r=2*Math.hypot(...this.table),
o=this.facing(t,n,s,r/4e3,r);return o.position.set(...e),o}facing(e,t,n,s,r){let o=new en(n,this.pixels[0]/this.pixels[1],s,r);return o.up.set(0,0,1),o.lookAt(...Mt([0,Math.cos(ri(t))],e),-Math.sin(ri(t))),o}};var Um=22,bS=3500,Mc=class{constructor(e,t,n){this.source=e;this.render=n;this.session=new ha(t,{changed:s=>s?this.refresh():this.redraw(),made:()=>Object.assign(this,{notice:null}),refused:(s,r)=>r==="ChangedOnDiskError"?this.open("conflict"):this.tell(s,"bad")})}source;render;session;view=new bc(()=>this.redraw());photos=new gc(this);mode;moved={};notice=null;dialog=null;sheet="middle";display={};labels=[];allModes=[];frame=0;start(e){
this.allModes=e,this.mode=e[0],this.source.live&&(this.photos.recall(),this.session.follow()),this.redraw()}get state(){return this.session.state}get ground(){return this.session.ground}get blank(){return!this.ground.board&&!this.ground.features.length&&!this.state.scene.units.length}get modes(){return this.allModes.filter(e=>e.offered?.()??!0)}get units(){return this.state.scene.units.map(e=>this.
shown(e))}unit(e){let t=this.state.scene.units.find(n=>n.name===e);return t&&this.shown(t)}models(e){return this.state.scene.units.filter(n=>n.name===e||n.squad===e).map(n=>this.shown(n))}enter(e){this.mode=e,this.view.leaveCloseUp(),e.enter?.(),this.notice=null,this.sheet==="low"&&(this.sheet="middle"),this.view.setAbove(this.view.above),this.refresh()}open(e){this.dialog=e,this.notice=null,this.
redraw()}tell(e,t){let n={words:e,tone:t};this.notice=n,t==="good"&&setTimeout(()=>{this.notice===n&&(this.notice=null),this.redraw()},bS),this.redraw()}async save(e=null){this.open(null),await this.session.save(e)&&this.tell(`Saved to ${this.state.file}`,"good")}refresh(){this.modes.includes(this.mode)||(this.mode=this.modes[0]),this.mode.refresh?.(),this.redraw()}redraw=()=>{this.frame||=requestAnimationFrame(
()=>{this.frame=0,this.photos.followFile(),this.display=this.mode.display(),this.labels=Pm(this.units,this.ground,this.display,this.view),this.render()})};tap(e){if(this.view.eye)return;let t=this.touch(e),n=this.handleAt(e,t);this.notice?.tone==="good"&&(this.notice=null),n?.tap?n.tap():this.mode.tap(t),this.redraw()}grab(e){if(this.view.eye)return null;let t=this.touch(e),n=this.handleAt(e,t)?.drag?.(
t)??this.mode.grab(t),s=r=>this.redraw();return n&&{move:r=>s(n.move({...this.touch(r),unit:void 0,squad:void 0})),end:()=>s(n.end?.()),cancel:()=>s(n.cancel?.())}}shown(e){let t=Object.hasOwn(this.moved,e.name)&&this.moved[e.name];if(!t)return e;let[n,s,r]=this.ground.on(t.at);return{...e,at:[n,s],z:Be([n,s],e.at)?t.z??r:e.z,facing:t.facing??e.facing}}touch(e){let t=this.view.ray(e),n=c=>this.gap(
e,Om(c))-c.size[0]/2/this.view.scale,s=this.labels.find(({unit:c,box:h})=>c&&h.holds(e)),r=this.units,o=wt(r,n,s?.isSquad?0:3),a=o??wt(this.models(s?.unit),n)??wt(r,n,Um*.7),l=!o&&s?.isSquad?s.unit:void 0;return{at:this.ground.under(t),ray:t,unit:a,squad:l}}handleAt(e,{unit:t,squad:n}){if(n!==void 0)return;let s=Math.min(Um,t?this.gap(e,Om(t))+6:1/0);return wt(this.display.handles??[],({at:r})=>this.
gap(e,r),s)}gap(e,t){return Be(e,this.view.project(t)??[1/0,1/0])}},Om=({at:i,z:e,size:t})=>[...i,e+t[2]/2];var Ku=(i,e)=>i.contours?["contours",e]:["outline"];function En(i,e){let n=["path","ridge"].filter(a=>Array.isArray(i[a])).map(a=>({address:[a],shape:i[a],closed:!1})),s=Ku(i,e),r=Wo(i,s);if(!r)return n;if(!("outer"in r))return[{address:s,shape:r,closed:!0},...n];let o=(r.holes??[]).map((a,l)=>({address:[...s,"holes",l],shape:a,closed:!0}));return[{address:[...s,"outer"],shape:r.outer,closed:!0},...o,
...n]}function Wo(i,e){return e.reduce((t,n)=>t?.[n],i)}function Is(i,[e,...t],n){let s=(r,[o,...a])=>{if(o===void 0)return n;let l=s(r[o],a);return Array.isArray(r)?r.with(o,l):{...r,[o]:l}};return{[e]:s(i[e],t)}}function Fm(i,e){return"outer"in i?{...i,holes:[...i.holes??[],e]}:{outer:i,holes:[e]}}function Zu({centre:i,size:e,facing:t=0}){return on(Qe(e,-.5),Qe(e,.5)).map(n=>ke(i,Mt(n,t)))}function km(i,e){
let[t,n]=Ee(e,i),s=n>=0?t>=0?0:270:t>=0?90:180,r=[Math.abs(t),Math.abs(n)];return{centre:Xe(i,e),size:s%180?[r[1],r[0]]:r,facing:s}}function Bn(i){return Array.isArray(i)?i:i.shape==="oval"?Us(i.centre,i.size,i.facing):Zu(i)}function Bm(i,e,t){let n=l=>ke(l,t).map(c=>Number(c.toFixed(6))),s=l=>Array.isArray(l)?l.map(n):{...l,centre:n(l.centre)},r=l=>"outer"in l?{outer:s(l.outer),holes:(l.holes??[]).
map(s)}:s(l),a=Object.entries({outline:r,path:s,ridge:s,summit:n,at:n,contours:l=>l.map((c,h)=>h<e?c:r(c))}).filter(([l])=>i[l]instanceof Object);return Object.fromEntries(a.map(([l,c])=>[l,c(i[l])]))}var MS=["height","width","base","storey_height","floor_depth","from","to","sill","top"],[SS,wS]=[72,2];function zm(i,e,t){let{kind:n,name:s,entry:r}=i;if(!En(r,0).length)return;if(i.index<(e[n]?.length??0))return{name:s,kind:n,unit:t,entry:r};let o=(e.ruin??[]).map((l,c)=>({name:`${l.name??`ruin ${c+1}`}`,kind:"ruin",unit:t,entry:l})),a=l=>o.find(c=>c.name===l);return a(s)??a(s.replace(/ (wall|floor \d+)$/,
""))}function Ju(i,e){let t=[];for(let n of e){if(i.some(r=>ju(r,n)))continue;let s=[...t,...i].map(({name:r})=>r);t.push({...n,name:Qu(n.name,s)})}return[...t,...i]}function ju(i,e){let t=(s,r)=>typeof r=="number"?Math.round(r*1e3):r,n=s=>JSON.stringify([s.kind,{...Ls(s,"in"),name:void 0}],t);return i.name.startsWith(e.name)&&n(i)===n(e)}function Ls({entry:i,unit:e},t){let{level:n,...s}=i,r=En(s,
0)[0]?.shape,o=r&&!Array.isArray(r)?r.facing??0:0,a=Sc(s,{turn:-o,scale:Lt[t]/Lt[e]});return Sc(a,{shift:Ee([0,0],Xe(...Tc(a)))})}function wc(i,e,t,n){return Sc(Ls(i,e),{turn:n,shift:t})}function Tc(i){return qt(En(i,0).flatMap(({shape:e})=>Bn(e)))}function Qu(i,e){let t=new Set(e.map(s=>s.toLowerCase())),n=i;for(let s=2;t.has(n.toLowerCase());s+=1)n=`${i} ${s}`;return n}function Gm(i,e){let t=wS*
Lt[e],n={},[s,r]=[t,t],[o,a]=[t,t];for(let l of i){let[c,h]=Tc(Ls(l,e)),[d,u]=Ee(h,c);s+d>SS*Lt[e]&&([s,r]=[t,a]);let f=wc(l,e,[s+d/2,r+u/2],0);n[l.kind]=[...n[l.kind]??[],{...f,name:l.name}],s+=Math.ceil(d)+t,o=Math.max(o,s),a=Math.max(a,r+Math.ceil(u)+t)}return{format:1,name:"My kit",units:e,size:[Math.ceil(o),Math.ceil(a)],...n}}function Sc(i,{scale:e=1,turn:t=0,shift:n=[0,0]}){let s=c=>Number(
c.toFixed(6))+0,r=c=>ke(Mt(Qe(c,e),t),n).map(s),o=c=>{if(Array.isArray(c))return c.map(r);let{facing:h=0,...d}=c,u=s(((h+t)%360+360)%360),f=Qe(c.size,e).map(s);return{...d,centre:r(c.centre),size:f,...u?{facing:u}:{}}},a=c=>"outer"in c?{outer:o(c.outer),holes:(c.holes??[]).map(o)}:o(c),l={outline:a,path:o,ridge:o,summit:r,contours:c=>c.map(a),openings:c=>c.map(h=>Sc(h,{scale:e})),...Object.fromEntries(
MS.map(c=>[c,h=>s(h*e)]))};return Object.fromEntries(Object.entries(i).map(([c,h])=>[c,l[c]?.(h)??h]))}var Vm="crestline-kit",Ec=class{own=Ac();served=[];get pieces(){return[...this.own,...Hm(this.served,this.own)]}async fetch(){this.served.length||(this.served=(await bn("kit")).pieces)}keep(e){let t=Ju(Ac(),[e]);return this.store(t),t.find(n=>ju(n,e)).name}drop(e){this.store(Hm(Ac(),[e]))}async load(e){let t=await TS(e),{pieces:n}=await bn("kit/read",{name:e.name,content:t});return this.store(Ju(Ac(),
n)),n.length}async text(e){return(await bn("kit/write",{document:Gm(this.own,e)})).text}store(e){try{localStorage.setItem(Vm,JSON.stringify(e))}catch{throw new $t("This browser will not store the kit. It may be full, or this may be a private window.")}this.own=e}};function Hm(i,e){let t=new Set(e.map(({name:n})=>n.toLowerCase()));return i.filter(({name:n})=>!t.has(n.toLowerCase()))}function Ac(){try{
return JSON.parse(localStorage.getItem(Vm)??"[]")}catch{return[]}}function TS(i){return new Promise((e,t)=>{let n=new FileReader;n.onload=()=>e(String(n.result).split(",")[1]??""),n.onerror=()=>t(new $t(`${i.name} cannot be read. Choose it again.`)),n.readAsDataURL(i)})}var Jm,nn,Wm,ed=Object.is,Rc=0,jm=[],Cc=[],Vt=it,Xm=Vt.__r,Ym=Vt.diffed,qm=Vt.__c,$m=Vt.unmount;function br(i){var e=Jm++;Vt.__h&&Vt.__h(nn,e,Rc||i),Rc=0;var t=nn.__H||(nn.__H={__:[],__h:[]});return t.__[e]||(t.__[e]={})}function zt(i){return Rc=1,AS(eg,i)}function AS(i,e,t){var n,s=br(2);return s.t=i,s.__c||(s.__=[t?t(e):eg(void 0,e),function(r){var o=(s.__N||s.__)[0],a=s.t(o,r);ed(o,a)||(s.__N=[
a,s.__[1]],s.__c.setState({}))}],s.__c=nn,nn.__f||(nn.__f=!0,nn.shouldComponentUpdate=(n=nn.shouldComponentUpdate,function(r,o,a){var l=this.__H;if(!l)return!0;var c=!1,h=this.props!=r;if(l.__.some(function(u){u.__N&&(c=!0,ed(u.__[0],u.__N[0])||(h=!0))}),n){var d=n.call(this,r,o,a);return c?d||h:d}return!c||h}))),s.__}function Yo(i,e){var t=br(3);!Vt.__s&&sd(t.__H,e)&&(t.__P=!0,t.__=i,t.u=e,nn.__H.
__h.push(t))}function Li(i,e){var t=br(4);!Vt.__s&&sd(t.__H,e)&&(t.__P=!1,t.__=i,t.u=e,nn.__h.push(t))}function zn(i){return Rc=5,nd(function(){return{current:i}},[])}function nd(i,e){var t=br(7);return sd(t.__H,e)&&(t.__=i(),t.__H=e),t.__}function qo(i){var e=nn.context[i.__c],t=br(9);return t.c=i,e?(t.__==null&&(t.__=!0,e.sub(nn)),e.props.value):i.__}function id(){for(var i=br(11),e=nn.__v;!i.__;){var t=e.__c||e,n=t.__m||!e.__&&(t.__m=["P0",0]);n&&(i.__=n[0]+"-"+n[1]++),e=e.__}return i.__}function Qm(i){for(var e,t=[],n=function(){try{Xo(e)}catch(s){i?Vt.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},t.push(e))}};e=Cc.shift();)n();Cc=t}function ES(){var i;do for(Qm(1);i=jm.shift();){var e=i.__H;if(i.__P&&e)try{e.__h.some(Xo),e.__h.some(
td),e.__h=[]}catch(t){e.__h=[],Vt.__e(t,i.__v)}}while(Cc.length)}Vt.__k=Qm,Vt.__r=function(i){Xm&&Xm(i);var e=i.__c,t=e.__H;t&&(nn==e?e.__h=[]:(t.__h.some(Xo),t.__h.some(td)),t.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),nn=e,Jm=0},Vt.diffed=function(i){Ym&&Ym(i);var e=i.__c;e&&e.__H&&(e.__H.__h.length&&Zm(jm.push(e)),e.__H.__.some(function(t){t.u&&(t.__H=t.u)})),nn=null},
Vt.__c=function(i,e){e.some(function(t){try{t.__h.some(Xo),t.__h=t.__h.filter(function(n){return!n.__||td(n)})}catch(n){t.__h=[function(){throw n}]}}),qm&&qm(i,e)},Vt.unmount=function(i){$m&&$m(i);var e,t,n=i.__c;n&&n.__H&&(n.__H.__.some(function(s){try{if(s.__P&&s.__c){if(t===void 0){for(t=i.__;t&&(!t.__c||!t.__c.__P);)t=t.__;t=t&&t.__c}s.__P=t,Zm(Cc.push(s))}else Xo(s)}catch(r){e=r}}),n.__H=void 0,
e&&Vt.__e(e,n.__v))};var Km=typeof requestAnimationFrame=="function";function RS(i){var e=function(){clearTimeout(t),Km&&cancelAnimationFrame(n),setTimeout(i)},t=setTimeout(e,35),n=Km&&requestAnimationFrame(e)}function Zm(i){i!=1&&Wm==Vt.requestAnimationFrame||((Wm=Vt.requestAnimationFrame)||RS)(ES)}function Xo(i){var e=i.__c;typeof e=="function"&&(i.__c=void 0,e())}function td(i){i.__c=i.__()}function sd(i,e){
return!i||i.length!=e.length||e.some(function(t,n){return!ed(t,i[n])})}function eg(i,e){return typeof e=="function"?e(i):e}var CS=Symbol.for("pv"),PS=0;function m(i,e,t,n,s,r){e||(e={});var o,a,l=e;if("ref"in l&&typeof i!="function")for(a in l={},e)a=="ref"?o=e[a]:l[a]=e[a];var c={type:i,props:l,key:t,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:CS,__v:--PS,__i:-1,__u:0};return(s||r)&&(c.__source=s,c.__self=r),it.vnode&&it.vnode(c),c}var ni=(i,e,t)=>`M${i-t} ${e}a${t} ${t} 0 1 0 ${2*t} 0a${t} ${t} 0 1 0 ${-2*t} 0`,tg=i=>`M3 ${i}q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0`,ng="M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5z",IS={slopes:"M2 19v-4h4v-4h3V7h6v4h3v4h4v4z",trees:"M12 2l5 7h-2.5l5 8h-15l5-8H7zM12 17v5",house:"M4 11l8-7 8 7v9H4zM10 20v-6h4v6",track:"M9 3L4 21h16L15 3zM12 6v2M12 11v2M12 16v2",shallows:`${tg(7)}${tg(18)}${ni(6,12.5,1.5)}${ni(
12,12.5,1.5)}${ni(18,12.5,1.5)}`,deck:"M2 7h20v11h-4a6 6 0 0 0-12 0H2z",masonry:"M3 7h18v11H3zM3 12.5h18M9 7v5.5M15 7v5.5M12 12.5V18",bushes:"M3 18v-6a3 3 0 0 1 6-1a3 3 0 0 1 6 0a3 3 0 0 1 6 1v6z",water:"M3 13c0-5 6-8 10-6s8 0 8 5-5 7-9 6-9 0-9-5z",marsh:"M3 17h18v3H3zM12 17V5M8 17L6 9M16 17l2-8",cloud:"M7 19a4 4 0 0 1-1-7.9a5.5 5.5 0 0 1 10.6-1.6A4.8 4.8 0 0 1 17 19z",slab:"M7 7h15l-5 5H2zM4 12v8\
M15 12v8M20 9v7",shell:"M4 20V4h5v3h3v4h4v3h4v6zM7 10v2M11 20v-4h3v4",border:"M4 4h7v16H4zM14 4h2M19 4h1v2M20 10v4M20 18v2h-1M14 20h2",token:`${ni(12,12,8)}${ni(12,12,2.5)}`,field:"M6 6h15l-3 12H3zM11 6L8 18M16 6l-3 12"},LS={sight:`M2 12q10-13 20 0q-10 13-20 0z${ni(12,12,2.8)}`,move:`${ni(5,19,2)}M7 19h7a3.5 3.5 0 0 0 0-7h-4a3.5 3.5 0 0 1 0-7h10M17 2l3 3-3 3`,template:`${ni(12,12,7)}M12 2v6M12 16v\
6M2 12h6M16 12h6`,measure:"M2.5 16.5l14-14 5 5-14 14zM6 13l2 2M9.5 9.5l3 3M13 6l2 2",edit:"M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",menu:"M4 7h16M4 12h16M4 17h16",undo:"M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",redo:"M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",tick:"M4 13l5 5L20 7",close:"M6 6l12 12M18 6L6 18",add:"M12 5v14M5 12h14",delete:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",swap:"M4 8h15M\
15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",zoom:`${ni(10,10,6.5)}M15 15l6 6M7 10h6M10 7v6`,shade:`${ni(12,12,9)}M12 3v18M12 9l5-4.5M12 14l8-7M12 19l9-8`,fit:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",plan:"M4 4h16v16H4zM4 12h16M12 4v16",solid:`${ng}M3.8 7.25L12 12l8.2-4.75M12 12v9.5`,photo:`M3 8h4l2-3h6l2 3h4v12H3z${ni(12,13.5,3.5)}`,download:"M12 4v11M7 11l5 5 5-5M4 20h16",kit:"M3 9h18v11H3zM9 9V5h6v4M3 1\
4h18M12 12v4",open:"M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",select:"M6 3l13 9-6 1.5L9.5 20z",unit:"M5 13h14a3 3 0 0 1 0 6H5a3 3 0 0 1 0-6zM7 13l1-5h6l1 5M15 10h7",...IS,"wide-water":"M3 8q4.5-5 9 0t9 0v8q-4.5 5-9 0t-9 0z","narrow-water":"M3 11q4.5-5 9 0t9 0v3q-4.5 5-9 0t-9 0z",hexes:ng,hexsides:"M12 7v10M13.5 7v10M12.7 7L5 3M12.7 7L20 3M12.7 17L5 21M12.7 17L20 21",roads:"M9 3L4 21M15 3l5 18M12 5v3M12\
 11v3M12 17v3"};function ig(i,e){return Hr(i)?i.width<2*e?"narrow-water":"wide-water":i.look}function Gn({name:i,tint:e}){return m("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true",children:m("path",{d:LS[i],fill:e??"none"})})}var Mr=jd(()=>{});function ie({label:i,act:e,icon:t,tint:n,on:s,primary:r,disabled:o,bare:a}){let l=qo(Mr);return m("button",{type:"button",class:`button${r?" primary":""}${a?" bare":""}`,"aria-pressed":s,"aria-label":a?i:void 0,title:a?i:void 0,disabled:o,onClick:()=>{e(),l()},children:[t&&m(Gn,{name:t,tint:n}),!a&&m("span",{children:i})]})}function Sr({app:i,label:e,primary:t,capture:n}){return m("label",{class:t?"button primary":"button",children:[m(Gn,{name:"photo"}),m("span",{children:e}),m("input",{type:"file",accept:"image/*",capture:n,onChange:({currentTarget:r})=>{let o=r.files?.[0];o&&i.photos.open(o),r.value=""}})]})}function Pc(i){return matchMedia("(pointer: coarse)").matches?m(Sr,{...i,capture:"environment"}):null}function Ic({
app:{photos:i}}){return i.laid?m("div",{class:"row",children:[m("span",{class:"caption",children:"In the photo, trace its"}),m(ie,{label:"Top",on:!i.foot,act:()=>Object.assign(i,{foot:!1})}),m(ie,{label:"Foot",on:i.foot,act:()=>Object.assign(i,{foot:!0})}),m("p",{class:"aside",children:"The photo shifts so that things of this height lie in their true places."})]}):null}var rg=(i,e=2)=>i.toLocaleString("en",{maximumFractionDigits:e}).replace("-","\u2212"),sg=new Map([["panzerblitz","PanzerBlitz"],["steppe-leader","Steppe Leader"],["sub-machine-gun","Sub-machine gun"]]);function wr(i,e,t=`${e}s`){let n=i-Math.floor(i),s=rg(n>1e-9&&n<.01?Math.floor(i)+.01:i);return`${s} ${s==="1"?e:t}`}function Gt(i,{board:e,unit:t}){return e?wr(i,"hex","hexes"):`${rg(i,t==="mm"?0:
2)} ${t}`}function Qi(i){if(typeof i!="number")return;let e=Math.round(i*100);return e===0&&i>0?"<1%":e===100&&i<1?">99%":`${e}%`}var og=i=>`${/^[aeiou]/.test(i)?"An":"A"} ${i}`;function st(i){if(sg.has(i))return sg.get(i);if(/^[a-z]{3,}-[\d.]+x[\d.]+$/.test(i))return st(i.replace(new RegExp("(?<=\\d)x")," \xD7 "));if(/^[a-z]{1,2}-?\d/.test(i))return i.toUpperCase();let t=(/^\d+-/.test(i)?i:i.replaceAll(
"-"," ")).replace(/\b(i[iv]+|smg|mg|at|ig|dukw)\b/g,n=>n.toUpperCase());return t.charAt(0).toUpperCase()+t.slice(1)}var Tr=i=>st(i.replaceAll("_"," "));function mn({icon:i,title:e,children:t}){return m("div",{class:"hint",children:[m(Gn,{name:i}),m("div",{children:[m("h2",{children:e}),m("p",{children:t})]})]})}function Ar({facts:i}){return m("dl",{class:"facts",children:i.filter(([,e])=>e).map(([e,t])=>m("div",{children:[m("dt",{children:e}),m("dd",{children:t})]},e))})}function Er(i,e){let[t,n]=[i[0],i.at(-1)];if(!t||!n||i.length<3)return i;let s=wt(i,o=>-Gr(o,t,n),-e);if(!s)return[t,n];let r=i.indexOf(s);return[...Er(i.slice(0,r+1),e),...Er(i.slice(r),e).slice(1)]}function ag(i,e){let[t]=i,n=wt(i.slice(Math.floor(i.length*.6)),r=>Be(r,t)),s=i.slice(0,i.indexOf(n)+1);return s.slice(0,s.findLastIndex(r=>Be(r,t)>e)+1)}function Rn({label:i,value:e,set:t,usual:n}){let[s,r]=[qo(Mr),id()],[o,a]=zt(null),l=zn({value:e,set:t});o===null&&(l.current={value:e,set:t});let c=async h=>{await(l.current.value===e?t:l.current.set)(h.trim()),s(),requestAnimationFrame(()=>a(d=>d===h?null:d))};return m("div",{class:"field",children:[m("label",{for:r,children:i}),m("input",{id:r,value:o??e,placeholder:n,autocomplete:"off",autocapitalize:"\
off",spellcheck:!1,enterkeyhint:"done",onInput:h=>a(h.currentTarget.value),onChange:h=>c(h.currentTarget.value)})]})}function Kt({label:i,value:e,set:t,usual:n}){let s=o=>typeof o=="number"?`${Number(o.toFixed(4))}`:`${o??""}`,r=o=>o?Number.isFinite(Number(o))?Number(o):o:void 0;return m(Rn,{label:i,value:s(e),usual:s(n),set:o=>t(r(o))})}function Hn({labels:i,value:e,set:t}){return m(Ae,{children:i.
map((n,s)=>m(Kt,{label:n,value:e[s],set:r=>r===void 0||t(e.with(s,r))},n))})}function _t({label:i,value:e,options:t,set:n}){let[s,r]=[qo(Mr),id()],o=t.some(([l])=>l===e)?t:[[e,e],...t],a=async l=>{await n(l),s()};return m("div",{class:"field",children:[m("label",{for:r,children:i}),m("select",{id:r,value:e,onChange:l=>a(l.currentTarget.value),children:o.map(([l,c])=>m("option",{value:l,children:c},
l))})]})}function Rr({label:i,value:e,set:t}){let n=["Yes","No"].map(s=>[s,s]);return m(_t,{label:i,value:e?"Yes":"No",options:n,set:s=>t(s==="Yes")})}var rd=["Blue","Red"],DS=["1","2","3","4","5"],od=i=>i.map(e=>[e,e]);function Cr({state:i}){let e=Object.keys(i.scene.sides),t=[...new Set([...e,...rd])].slice(0,Math.max(2,e.length));return t.every(n=>rd.includes(n))?rd:t}function Pr({app:i,entry:e,change:t}){let n=[["","None"],...od(Cr(i))];return m(_t,{label:"Side",value:`${e.side??""}`,options:n,set:s=>t({side:s||void 0})})}function Lc({entry:i,
change:e}){return m(Ae,{children:[m(_t,{label:"Walls",value:`${i.walls??"L"}`,options:od(["L","U"]),set:t=>e({walls:t})}),m(_t,{label:"Storeys",value:`${i.storeys??2}`,options:od(DS),set:t=>e({storeys:Number(t)})})]})}var Dc=(i,e)=>i.toLowerCase()===e.toLowerCase();function Ir({offered:i,value:e,fixed:t=[],set:n}){let s=[e??[]].flat(),r=l=>s.some(c=>Dc(l,c)),o=[...i,...s.filter(l=>!i.some(c=>Dc(l,c)))],a=l=>{let c=r(l)?s.filter(h=>!Dc(l,h)):[...s,l];return n(c.length?c:void 0)};return o.length?m("div",{class:"row scrolling",role:"toolbar","aria-label":"Tags",children:[m("span",{class:"caption",children:"Tags"}),
o.map(l=>{let c=!r(l)&&t.some(h=>Dc(l,h));return m(ie,{label:st(l),on:r(l)||c,disabled:c,act:()=>a(l)},l)})]}):null}var NS=["outline","box","oval"],US={house:"box",shell:"box",slab:"box",border:"box",cloud:"oval"},lg="crestline draft",Nc=class{constructor(e,t){this.app=e;this.editor=t;let n=e.source.live&&JSON.parse(sessionStorage.getItem(lg)??"null");n?.file===e.state.file&&e.ground.kindNamed(n.tool.kindName)&&Object.assign(this,n.tool)}app;editor;points=[];hole=null;manner="outline";keys={};kindName="";sending=!1;get kind(){
return this.app.state.kinds[this.kindName]}get isPath(){return this.kind.form==="strip"}get shape(){let{points:e,manner:t}=this,[n,s]=e;if(t==="outline")return e.length>=(this.isPath?2:3)?e:null;if(!n||!s)return null;let{ground:r}=this.app;if(this.kind.form==="box"){let{centre:a,size:l,facing:c}=km(n,s);return{centre:r.tidied(a),size:r.tidied(l),...c?{facing:c}:{}}}let o=r.tidied(Ee(s,n).map(Math.
abs));return{centre:r.tidied(Xe(n,s)),size:o,...t==="oval"?{shape:t}:{}}}start(e,t){this.kindName=e.name,this.hole=t,this.keys=e.base?{base:e.base}:e.look==="border"?{side:Cr(this.app)[0]}:{},this.manner=US[e.look]??"outline"}tap({at:e}){if(this.kind.form==="point"){this.app.session.add(this.kind.name,{at:this.app.ground.place(e)});return}let t=this.manner!=="outline";this.keep([...this.points.slice(
0,t?1:void 0),this.snapped(e)]),t&&this.confirm()}grab({at:e}){if(this.kind.form==="point")return null;let t=this.points,n=[e],s=this.app.view.scale,r=o=>Er(o,2*s).map(a=>this.snapped(a));return{move:({at:o})=>{n.push(o),this.points=this.manner==="outline"?[...t,...r(n)]:[e,o]},end:()=>{let o=this.manner==="outline"&&!t.length;this.keep(o&&!this.isPath?r(ag(n,10*s)):this.points),(o||this.manner!==
"outline")&&this.confirm()},cancel:()=>this.keep(t)}}confirm=async()=>{let{shape:e,app:t}=this;if(!e||this.sending)return;this.sending=!0;let n=await this.send(e);this.sending=!1,n&&(this.keep([]),this.hole&&this.editor.clear()),t.redraw()};clear=()=>this.keep([]);erase=()=>this.keep(this.points.slice(0,-1));display(){let{app:e,points:t,shape:n}=this,s=n?Bn(n):t,r=n&&!this.isPath?[...s,...s.slice(
0,1)]:s,o=this.isPath?t.length-1:0,a=t.map((l,c)=>{let h=({at:u})=>this.keep(this.points.with(c,this.snapped(u))),d=c===o&&n&&this.manner==="outline";return{at:e.ground.on(l),look:d?"chosen":"corner",drag:()=>({move:h}),...d?{tap:this.confirm}:{}}});return{marks:[{type:"line",points:r.map(l=>e.ground.on(l)),tone:"draft"}],handles:a,tracing:{lift:e.photos.foot?0:this.height()}}}panel(){let{app:e,kind:t}=this,
n=o=>{this.manner=o,this.clear()},s=o=>Object.assign(this.keys,o),r=(o,a=st(o))=>{let l=c=>s({[o]:o==="base"?c??t.base:c});return!!t[o]&&!t.is_bridge&&m(Kt,{label:a,value:this.keys[o],usual:t[o],set:l})};return m(Ae,{children:[m("p",{class:"prompt",children:this.prompt()}),this.points.length?m("div",{class:"row",children:[m(ie,{icon:"tick",label:"Finish",primary:!0,disabled:!this.shape,act:this.confirm}),
m(ie,{icon:"undo",label:"Back",act:this.erase}),m(ie,{icon:"close",label:"Cancel",act:this.clear})]}):m("div",{class:"row",children:[(t.form==="area"||t.form==="contours")&&NS.map(o=>m(ie,{label:st(o),on:o===this.manner,act:()=>n(o)},o)),t.base?r("base","Underside at"):r("height"),r("width"),t.look==="shell"&&m(Lc,{entry:this.keys,change:s}),t.look==="border"&&m(Pr,{app:e,entry:this.keys,change:s})]}),
t.takes_tags&&t.form!=="contours"&&!this.hole&&m(Ir,{offered:e.state.policy.terrain_tags,value:this.keys.tags,set:o=>s({tags:o})}),this.height()>0&&m(Ic,{app:e})]})}prompt(){let{kind:e,hole:t}=this,n=t?"hole":e.name;if(e.form==="point")return`Tap where the ${n} is.`;if(e.form==="box")return`Tap the ${n}'s walled corner and then the opposite one, or drag between them.`;if(this.manner!=="outline")return`\
Drag across the ${n}, or tap two opposite corners.`;if(this.isPath){let r=Hr(e)?", downstream":"";return`Draw along the middle of the ${n}${r}, or tap its bends.`}let s=e.form==="contours"&&!t?` Draw inside a ${n} to stack a contour on it.`:"";return`Draw round the ${n}, or tap its corners.${s}`}height(){let{kind:e}=this;return e.form==="contours"?this.hole?0:this.app.state.scene.contour_height:e.
is_bridge?0:Number(this.keys.height)||e.height}keep(e){this.points=e;let{kindName:t,manner:n,keys:s}=this,r={kindName:t,manner:n,keys:s,points:this.hole?[]:e};sessionStorage.setItem(lg,JSON.stringify({file:this.app.state.file,tool:r}))}snapped(e){let{ground:t,view:n}=this.app,s=(a,l)=>wt([0,l],c=>Math.abs(c-a),6*n.scale)??a,[r,o]=t.tidied(e);return this.isPath?[s(r,t.size[0]),s(o,t.size[1])]:[r,o]}send(e){
let{session:t}=this.app;if(this.hole){let{feature:n,address:s}=this.hole,r=Fm(Wo(n.entry,s),e);return t.change(n,Is(n.entry,s,r))}return this.kind.form==="contours"?this.stack(e):t.add(this.kind.name,{[this.isPath?"path":"outline"]:e,...this.keys})}stack(e){let{session:t,ground:n}=this.app,s=Bn(e),r=n.floors.find(h=>s.filter(d=>an(h,d)).length*2>s.length),o=r&&n.features.find(({prisms:h})=>h.includes(
r));if(!o)return t.add(this.kind.name,{contours:[e]});let{contours:a,level:l=1}=o.entry,c=o.prisms.indexOf(r)+1;return c<a.length?t.add(this.kind.name,{level:l+c,contours:[e]}):t.change(o,{contours:[...a,e]})}};function cg({app:i,kit:e,feature:t}){let n=zm(t,i.state.document,i.ground.unit);return n?m(ie,{icon:"kit",label:"Keep in my kit",act:()=>Uc(i,()=>`It is in your kit as ${e.keep(n)}.`)}):null}function hg({app:i,kit:e,chosen:t}){let n=({currentTarget:o})=>{let a=o.files?.[0];a&&Uc(i,async()=>`Added ${wr(await e.load(a),"piece")} to your kit.`),o.value=""},s=async()=>{let o=URL.createObjectURL(new Blob(
[await e.text(i.ground.unit)]));return Object.assign(document.createElement("a"),{href:o,download:"my-kit.toml"}).click(),"Your kit is in my-kit.toml."},r=o=>(e.drop(o),`${o.name} is no longer in your kit.`);return m("div",{class:"row scrolling",children:[m("label",{class:"button",children:[m(Gn,{name:"add"}),m("span",{children:"Load a kit"}),m("input",{type:"file",onChange:n})]}),e.own.length>0&&
m(ie,{icon:"download",label:"Download mine",act:()=>Uc(i,s)}),t&&e.own.includes(t)&&m(ie,{icon:"delete",label:"Remove from my kit",bare:!0,act:()=>Uc(i,()=>r(t))})]})}async function Uc(i,e){try{i.tell(await e(),"good")}catch(t){i.tell(ln(t),"bad")}}var ug=205,[OS,FS]=[.55,.8],kS=3;function dg({kind:i,entry:e,ground:t}){let n=i==="ruin"?zS(e,t):BS(i,e,t),[s,r]=qt(n.flatMap(({points:l})=>l)),o=Math.max(...Ee(r,s).map((l,c)=>l*(1+c/2)),7*t.inch)*1.06,a=[o,o/1.5];return m("svg",{class:"piece",viewBox:[...Ee(Xe(s,r),Qe(a,.5)),...a].join(" "),"aria-hidden":"true",children:n.map(({points:l,colour:c,shade:h=0},d)=>m("path",{d:`M${l.join("L")}Z`,style:{
color:`color-mix(in srgb, ${c}, #000 ${h*100}%)`}},d))})}function BS(i,e,t){let{scenery:n}=t.palette,s=t.kindNamed(i),r=a=>Bn(En(e,a)[0]?.shape??[]);if(!s)return[];if(s.form==="contours")return e.contours.flatMap((a,l)=>{let c=`color-mix(in srgb, ${n.grass}, ${n.upland} ${Math.min(100,25+30*l)}%)`;return ad(r(l),l*t.inch,(l+1)*t.inch,n.earth,c)});let o=e.height??s.height;if(s.form==="strip"){let a=e.
width??s.width;return cd(lt(r(0))).flatMap(l=>ad(HS(l,a),0,o,s.colour,s.colour))}return s.look==="trees"?[Oc(r(0),0,n.grass),...GS(r(0),o,t)]:ad(r(0),0,o,s.look==="house"?n.plaster:s.colour,s.colour)}function zS(i,e){let{plaster:t,window:n,earth:s,upland:r}=e.palette.scenery,o=Bn(En(i,0)[0]?.shape??[]),[a,l,c,h]=o,d=i.storey_height??kS*e.inch,u=Array.from({length:i.storeys??2},(v,g)=>g*d),f=(v,g)=>[
ld(v,g,0,u.length*d,t),...(i.windows===!1?[]:u).flatMap(p=>[.2,.65].map(y=>ld(Xe(v,g,y),Xe(v,g,y+.15),p+d/3,p+d/1.5,n)))],_=[a,l,Xe(l,c),Xe(a,h)];return[Oc(o,0,r),...f(l,a),...f(a,h),...u.slice(1).map(v=>Oc(_,v,s)),...i.walls==="U"?f(l,c):[]]}function GS(i,e,t){let{dark_leaves:n,light_leaves:s}=t.palette.scenery,[r,o]=qt(i),a=Ee(o,r),l=Array.from({length:14},(h,d)=>{let[u,f]=Mt([0,.42*Math.sqrt(d/
14)],d*137.5);return[ke(Xe(r,o),[u*a[0],f*a[1]])]}),c=Math.max(...a)/9;return cd(l.filter(([h])=>ca(h,[i]))).flatMap(([h])=>{let[d,u]=[es(h,0),es(h,e)];return[{points:[u,d,ke(d,[-c,-c/4])],colour:s,shade:.15},{points:[u,d,ke(d,[c,-c/4])],colour:n}]})}function ad(i,e,t,n,s){return[...cd(lt(i,!0)).map(([o,a])=>ld(o,a,e,t,n)),Oc(i,t,s)]}function Oc(i,e,t){return{points:i.map(n=>es(n,e)),colour:t}}function ld(i,e,t,n,s){
let[r,o]=Mt(Ee(e,i),ug),a=.08+.28*Math.abs(o)/(Math.hypot(r,o)||1);return{points:[es(i,t),es(e,t),es(e,n),es(i,n)],colour:s,shade:a}}function HS([i,e],t){let n=Ee(e,i),s=Qe(Mt(n,90),t/2/(Math.hypot(...n)||1));return[ke(i,s),ke(e,s),Ee(e,s),Ee(i,s)]}function cd(i){let e=t=>t.reduce((n,s)=>n+es(s,0)[1],0);return i.toSorted((t,n)=>e(t)-e(n))}function es(i,e){let[t,n]=Mt(i,ug);return[t,-n*OS-e*FS]}function Fc(i,e){return Yo(()=>{e.fetch().then(i.redraw,t=>i.tell(ln(t),"bad"))},[i,e]),e.pieces}function fg({app:i,kit:e,chosen:t,choose:n}){let{ground:s}=i;return m("div",{class:"row scrolling kit",children:Fc(i,e).map(r=>{let{name:o,kind:a}=r,l=Ls(r,s.unit);return m("button",{type:"button",class:"button","aria-label":o,"aria-pressed":o===t,onClick:()=>n(o),children:[m(dg,{kind:a,entry:l,ground:s}),m("span",{children:o}),m("small",{children:VS(l,s)})]},o)})})}function VS(i,e){let[t,n]=Tc(i),
[s,r]=e.tidied(Ee(n,t));return s&&r?`${s} \xD7 ${Gt(r,e)}`:Gt(s||r,e)}var WS=4,XS=12,kc=class{constructor(e,t){this.app=e;this.kit=t}app;kit;chosenName="";held=null;get piece(){return this.kit.pieces.find(({name:e})=>e===this.chosenName)}tap(e){this.piece&&(this.held?(this.turnTo(e),this.confirm()):this.app.ground.holds(e.at)&&(this.held={at:this.app.ground.tidied(e.at),facing:0}))}grab(){return this.held&&{move:e=>this.turnTo(e),end:this.confirm}}confirm=()=>{let{app:e,
piece:t,held:n}=this;!t||!n||(this.held=null,e.session.add(t.kind,()=>{let s=[...e.ground.features,...e.state.scene.units].map(({name:r})=>r);return{...wc(t,e.ground.unit,n.at,n.facing),name:Qu(t.name,s)}}))};clear=()=>{this.held=null};display(){let{app:e,piece:t,held:n}=this,s={lift:0};if(!t||!n)return{tracing:s};let r=wc(t,e.ground.unit,n.at,n.facing),a=(r.contours??[r]).flatMap((l,c)=>En(r,c)).
map(({shape:l,closed:c})=>{let h=Bn(l),d=c?[...h,...h.slice(0,1)]:h;return{type:"line",points:e.ground.draped(d),tone:"draft"}});return{tracing:s,marks:[...a,{type:"pin",at:e.ground.on(n.at),tone:"draft"}]}}panel(){let{app:e,kit:t}=this,n=s=>{this.chosenName=s,e.redraw()};return m(Ae,{children:[m("p",{class:"prompt",children:this.prompt()}),m(fg,{app:e,kit:t,chosen:this.chosenName,choose:n}),this.
held?m("div",{class:"row",children:m(ie,{icon:"close",label:"Cancel",act:this.clear})}):m(hg,{app:e,kit:t,chosen:this.piece})]})}prompt(){return this.piece?this.held?"Now tap the way that it faces.":"Tap where its middle goes.":"Choose a piece. Each is pictured from its front."}turnTo({at:e}){let{held:t,app:n}=this;if(!t||Be(t.at,e)<XS*n.view.scale)return;let s=Yt(t.at,e),r=Math.round(s/90)*90;t.facing=
(Math.abs(s-r)<=WS?r:Math.round(s))%360}};var pg={hexes:YS,hexsides:qS,roads:$S};function YS(i,e,t){let n=r=>!!r&&i.board?.hex_looks[r]==="slopes",s=r=>r!==t&&n(r)&&n(t);return[...new Set(mg(i,e))].map(({name:r,terrain:o})=>{let a=o.filter(l=>!s(l));return{paint:r,kinds:gg(a,e,t)}})}function qS(i,e,t){let n=new Map;for(let s of e){let r=i.hexNear(s),o=i.hexNear(s,r),a=(i.board?.hex_size??0)*(e.length>1?.2:.5);!o||Be(s,Xe(r.centre,o.centre))>
a||n.set([r.name,o.name].sort().join(),[r.name,o.name])}return[...n].map(([s,r])=>{let a=(i.board?.hexsides.filter(l=>l.between.toSorted().join()===s)??[]).map(l=>l.kind);return{paint:r,kinds:gg(a,e,t)}})}function $S(i,e,t){let n=mg(i,e).map(({name:o})=>o),s=[...n.slice(0,1),...lt(n).flatMap(([o,a])=>o===a?[]:[a])];if(t)return s.length>1?[{road:s}]:[];let r=new Set(i.board?.roads.flatMap(o=>o.hexes));
return[...new Set(s)].filter(o=>r.has(o)).map(o=>({unroad:[o]}))}function mg(i,e){return e.flatMap(t=>i.hexNear(t)??[])}function gg(i,e,t){if(!t)return[];let n=i.filter(s=>s!==t);return e.length===1&&n.length<i.length?n:[...n,t]}var KS={hexes:"Tap hexes, or drag across them. Tap again to take the terrain off.",hexsides:"Tap the side between two hexes, or drag along sides. Tap again to take the mark off.",roads:"Drag from hex to hex, or tap one and then its neighbour."},Bc=class{constructor(e){this.app=e}app;layer="hexes";kind=null;stroke=[];roadEnd;get paints(){let{board:e,palette:t,kinds:n}=this.app.ground;if(!e)return[];
if(this.layer==="hexes")return Object.keys(e.hex_looks).map(r=>[r,t.hexes[r]]);if(this.layer==="hexsides")return e.hexside_kinds.map(r=>[r,t.hexsides[r]]);let s=n.find(({look:r})=>r==="track");return s?[[s.name,s.colour]]:[]}start(e){this.layer=e,this.kind=this.paints[0]?.[0]??null}tap({at:e}){let{ground:t}=this.app;if(!t.holds(e))return;let n=this.layer==="roads"&&this.kind?this.roadEnd:void 0,s=t.
hexNear(e);this.roadEnd=s?.name===n?.name?void 0:s,this.commit(n&&s?[n.centre,s.centre]:[e])}grab({at:e}){return this.stroke=[e],this.roadEnd=void 0,{move:({at:t})=>this.stroke.push(t),end:()=>this.commit(this.stroke),cancel:()=>this.clear()}}clear(){[this.stroke,this.roadEnd]=[[],void 0]}display(){let{ground:e}=this.app,t=s=>({type:"pin",at:e.on(s),tone:"draft"}),n=this.layer==="roads"&&this.kind&&
this.roadEnd?[t(this.roadEnd.centre)]:[];return{marks:[{type:"line",points:this.stroke.map(s=>e.on(s)),tone:"draft"},...n]}}panel(){let e=t=>{this.kind=t,this.clear()};return m(Ae,{children:[m("div",{class:"row scrolling",children:[m(ie,{icon:"delete",label:"Rub out",on:!this.kind,act:()=>e(null)}),this.paints.map(([t,n])=>m(ie,{icon:"hexes",tint:n,label:st(t),on:t===this.kind,act:()=>e(t)},t))]}),
m("p",{class:"prompt",children:KS[this.layer]})]})}async commit(e){let{ground:t,session:n}=this.app,s=Fi(e,t.inch/3).filter(o=>t.holds(o)),r=pg[this.layer](t,s,this.kind);r.length&&await n.paint(r),this.stroke===e&&(this.stroke=[]),this.app.redraw()}};function zc({state:i}){return Object.keys(i.catalogue).map(e=>[e,st(e)])}var ZS=["round","oval","box"].map(i=>[i,st(i)]);function _g({app:i,squad:e,erase:t,choose:n,children:s}){let r=i.models(e),o=r[0],a=c=>i.session.changeAll(r,()=>c);return m(Ae,{children:[m("div",{class:"row",children:[m(Rn,{label:"Squad's name",value:e,set:async c=>{let h=d=>Ps(d)===d.name?{}:{name:`${c} ${Ps(d)}`};c&&await i.
session.changeAll(r,d=>({squad:c,...h(d)}))&&n(c)}}),m(ie,{icon:"delete",label:"Delete",act:t})]}),s,m("div",{class:"fields",children:[m(_t,{label:"Type",value:o.type,options:zc(i),set:c=>a({type:c})}),m(Pr,{app:i,entry:o.entry,change:a})]}),m(xg,{app:i,unit:o,change:a})]})}function xg({app:i,unit:e,change:t}){let n=i.state.policy.unit_tags;return m(Ir,{offered:n,value:e.entry.tags,fixed:e.tags,set:s=>t(
{tags:s})})}function yg({app:i,unit:e,erase:t,children:n}){let s=a=>i.session.change(e,a),r=a=>{let[l,c,h]=e.size;return s(a==="round"?{shape:a,size:[c,c,h]}:a==="oval"&&l===c?{shape:a,size:[1.5*l,c,h]}:{shape:a})},o=(a,l)=>s({size:l===void 0?l:e.size.with(a,l)});return m(Ae,{children:[m("div",{class:"row",children:[m(Rn,{label:"Name",value:e.name,set:a=>s({name:a||void 0})}),m(ie,{icon:"delete",label:"\
Delete",act:t})]}),n,m("div",{class:"fields",children:[m(_t,{label:"Type",value:e.type,options:zc(i),set:a=>s({type:a})}),m(Rn,{label:"Side",value:e.side??"",set:a=>s({side:a||void 0})}),e.hex?m(Ae,{children:[m(Rn,{label:"Hex",value:e.hex,set:a=>s({at:a,paid:void 0})}),m(Rr,{label:"Dispersed",value:!!e.entry.dispersed,set:a=>s({dispersed:a||void 0})})]}):m(Ae,{children:[m(Rn,{label:"Squad",value:e.
squad??"",set:a=>s({squad:a||void 0})}),m(_t,{label:"Base",value:e.shape,options:ZS,set:r}),m(Kt,{label:"Facing",value:e.facing,set:a=>s({facing:a})}),m(Hn,{labels:["East","North"],value:e.at,set:a=>s({at:a,paid:void 0})}),m(Kt,{label:"Feet at",value:e.entry.z,usual:e.z,set:a=>s({z:a})}),["Length","Width","Height"].map((a,l)=>m(Kt,{label:a,value:e.size[l],set:c=>o(l,c)},a)),m(Kt,{label:"Eye height",
value:e.entry.eye,usual:e.eye,set:a=>s({eye:a})})]})]}),m(xg,{app:i,unit:e,change:s})]})}var JS=Array.from({length:20},(i,e)=>[`${e+1}`,`${e+1}`]),jS=.3,Gc=class{constructor(e,t){this.app=e;this.select=t}app;select;picked={type:"",side:"",count:1};get type(){let e=Object.keys(this.app.state.catalogue);return e.includes(this.picked.type)?this.picked.type:e[0]??""}get side(){let e=Cr(this.app);return e.find(t=>t===this.picked.side)??e[0]}async tap({at:e,squad:t}){let{app:n}=this;t!==void 0?
this.select.chooseSquad(t):n.ground.holds(e)&&await(this.picked.count>1&&!n.ground.board?this.addSquad(e):this.addUnit(e)),n.redraw()}startSquads(e){this.picked.count=e}refresh=()=>this.select.refresh();grab(e){return e.unit?this.select.grab(e):null}clear=()=>this.select.clear();erase=()=>this.select.erase();display(){return{...this.select.display(),tracing:{lift:this.app.state.catalogue[this.type]?.
size?.[2]??0}}}panel(){let{app:e,picked:t,select:n}=this;return m(Ae,{children:[m("div",{class:"row scrolling",children:[m(_t,{label:"Add a",value:this.type,options:zc(e),set:s=>Object.assign(t,{type:s})}),!e.ground.board&&m(_t,{label:"Models",value:`${t.count}`,options:JS,set:s=>this.startSquads(Number(s))}),Cr(e).map(s=>m(ie,{label:s,on:s===this.side,act:()=>Object.assign(t,{side:s})},s))]}),m("\
p",{class:"prompt",children:[e.photos.laid?"Tap the top of each model.":"Tap where it stands.",!e.ground.board&&(t.count>1?" Drag a squad by its name.":" Drag its knob to turn it.")]}),n.inHand!==void 0&&n.panel()]})}async addUnit(e){let{app:t}=this,n=this.keysAt(e);await t.session.add("unit",()=>[{name:this.freshName(this.type),...n}])&&this.select.choose(t.state.scene.units.at(-1))}async addSquad(e){
let{app:t}=this,{ground:n}=t,{count:s}=this.picked,r=this.keysAt(e),[o=n.inch,a=n.inch]=t.state.catalogue[this.type]?.size??[],l=Math.max(o,a);await t.session.add("unit",()=>{let h=Am(e,s,l+jS*n.inch,u=>this.hasRoom(u,l/2));if(h.length<s)throw new $t(`There is no room for ${s} models there. Tap more open ground.`);let d=Tm(t.units.flatMap(({name:u,squad:f})=>[u,f??u]));return h.map((u,f)=>({name:`${d}\
 ${f+1}`,squad:d,...r,at:n.place(u)}))})&&this.select.chooseSquad(t.state.scene.units.at(-1)?.squad)}keysAt(e){let{ground:t}=this.app,n=t.board?{}:{facing:e[1]<t.size[1]/2?0:180};return{type:this.type,side:this.side,at:t.place(e),...n}}hasRoom(e,t){let{ground:n,units:s}=this.app,r=n.height(e),o=l=>l.bottom<=r&&(an(l,e)||Os(e,l.polygons.flat())<t),a=n.features.filter(l=>["masonry","bushes","house"].
includes(n.kindOf(l).look));return[-t,t].every(l=>n.holds(ke(e,[l,l])))&&!a.some(({prisms:l})=>l.some(o))&&s.every(({at:l,z:c,size:h})=>c>r+n.inch||Be(l,e)>=t+h[0]/2)}freshName(e){let t=1;for(;this.app.unit(`${st(e)} ${t}`);)t+=1;return`${st(e)} ${t}`}};function ts(i,{unit:e,squad:t,at:n}){if(!e||!i.source.live)return null;let{ground:s}=i,r=t===void 0?[e]:i.models(t),[o,a]=qt(r.map(({at:c})=>c)),l=Ee(s.size,a);return vg(i,r,(c,{at:h})=>{let[d,u]=Ee(h,n),f=[St(d,-o[0],l[0]),St(u,-o[1],l[1])],_=s.place(ke(c.at,s.tidied(f)));return typeof _=="string"?{at:_}:{at:_,z:yc(s.slabs,_,c.z)??null}})}function Hc(i,e){if(!e||e.hex||!i.source.live)return[];if(e.
squad!==null&&e.shape==="round")return[];let t=ke(e.at,Mt([0,e.size[0]/2+34*i.view.scale],e.facing)),n=(s,{ray:r})=>({at:e.at,facing:Math.round(Yt(e.at,r(e.z)))%360});return[{at:[...t,e.z],look:"turn",stem:[...e.at,e.z],drag:()=>vg(i,[e],n)}]}function vg(i,e,t){let n,s=()=>{i.moved===n&&(i.moved={}),i.refresh()};return{move(r){let o=Object.fromEntries(e.map(a=>[a.name,t(a,r)]));Dt(o,n)||(n=o,i.moved=
n,i.refresh())},async end(){let r=n;r&&await i.session.changeAll(e,({name:o})=>QS(r[o])),s()},cancel:s}}function QS({at:i,facing:e,z:t}){return e===void 0?{at:i,z:t??void 0,paid:void 0}:{facing:e}}var Vc=i=>i.strength>=.2;var gn=class{constructor(e,t){this.app=e;this.answered=t}app;answered;ruling=null;problem="";busy=!1;waiting=null;round=0;get marks(){return this.ruling?.marks??[]}get extent(){return this.marks.flatMap(t=>t.type==="area"&&Vc(t)?t.prisms:[]).flatMap(({polygons:t,top:n})=>t.flat(2).map(s=>[...s,n]))}ask(e,t,n={}){this.waiting=[e,t,n],this.busy||this.work()}clear(){this.round+=1,this.ruling=this.waiting=
null,this.problem="",this.busy=!1}async work(){let e=this.round;for(this.busy=!0;this.waiting;){let t=this.waiting;this.waiting=null;let n=await this.app.source.ask(...t).catch(ln);if(e!==this.round)return;this.ruling=typeof n=="string"?null:n,this.problem=typeof n=="string"?n:"",this.answered?.(),this.app.redraw()}this.busy=!1}};var Lr=class{constructor(e){this.app=e;this.asker=new gn(e)}app;asker;squad=null;get tones(){return new Map(this.asker.ruling?.result.stragglers.map(e=>[e,"warning"]))}follow(e){let{app:t}=this,n=t.state.policy.has_coherency?t.models(e)[0]?.squad??null:null;n!==this.squad&&this.asker.clear(),this.squad=n,n!==null&&this.asker.ask("coherency",{squad:n},t.moved)}};var bg=i=>{i?.closest(".panel")?.scrollTo(0,0)};function ns({tone:i,words:e,badge:t,busy:n,close:s,children:r}){return m("div",{ref:bg,class:`verdict ${i}`,role:"status","aria-busy":n,children:[m("h2",{children:e}),t&&m("span",{class:"badge",children:t}),m(ie,{icon:"close",label:"Clear",bare:!0,act:s}),m("p",{children:r})]})}function is({asker:i}){return i.problem?m("p",{ref:bg,class:"problem",role:"\
alert",children:i.problem}):m("p",{class:"waiting",children:["Working it out\u2026"," ",m("span",{children:"On a new installation the first ruling waits a minute or two for the geometry to compile."})]})}function $o({watch:i}){let e=i.asker.ruling?.result;return e?m("p",{class:`coherency ${e.coherent?"clear":"warning"}`,children:e.coherent?`${e.squad} is in coherency.`:e.text}):null}function ew({words:i}){
return m("div",{class:"prose",children:i.split(`
`).map((e,t)=>m("p",{class:/\S {2,}\S/.test(e)?"columns":void 0,children:e},t))})}function Dr({app:i,ruling:e,more:t=[]}){let n=Object.entries(e.settings).map(([s,r])=>`${s} = ${JSON.stringify(r)}`);return m("div",{class:"reasons",children:[[e.result.text,...t].map((s,r)=>s&&m(ew,{words:s},r)),m("details",{children:[m("summary",{children:"Repeat this ruling"}),!i.state.saved&&m("p",{children:"Save\
 first: the command reads the table's file."}),m("code",{children:e.command}),m("p",{children:["Table fingerprint ",e.fingerprint]}),m("p",{children:n.join(", ")})]})]})}var Wc={door:{width:2,top:2.5},window:{width:1,sill:1}};function tw(i,e){let t=lt(i).map(([a,l],c)=>({a,b:l,before:fs(i.slice(0,c+1))})),n=wt(t,({a,b:l})=>Gr(e,a,l));if(!n)return 0;let s=Be(n.a,n.b),[r,o]=[Ee(n.b,n.a),Ee(e,n.a)];return n.before+St((r[0]*o[0]+r[1]*o[1])/(s||1),0,s)}function Mg(i,e,t,n,s){let r=d=>Math.floor(d*100+1e-9)/100,o=fs(t),a=Math.min(Wc[i].width*s,o/2),l=St(tw(t,e)-a/2,0,o-
a),c={from:r(l),to:r(l+a)};if(i==="door")return Wc.door.top*s<n?{...c,top:r(Wc.door.top*s)}:c;let h=Math.min(Wc.window.sill*s,n/3);return{...c,sill:r(h),top:r(2*h)}}var hd=({entry:i})=>i.openings??[];function Sg({feature:i,selection:e}){return m("div",{class:"row",children:[["door","window"].map(t=>{let n=e.cutting===t,s=()=>Object.assign(e,{cutting:n?null:t});return m(ie,{icon:"add",label:st(t),on:n,act:s},t)}),e.cutting&&m("span",{class:"caption",children:["Tap the ",i.kind,"."]})]})}function wg({app:i,feature:e}){let t=hd(e),n=s=>i.session.change(e,{openings:s.
length?s:void 0});return m(Ae,{children:t.map((s,r)=>m("div",{class:"opening",children:[["from","to","sill","top"].map(o=>m(Kt,{label:st(o),value:s[o],set:a=>n(t.with(r,{...s,[o]:a}))},o)),m(ie,{icon:"close",label:`Remove opening ${r+1}`,bare:!0,act:()=>n(t.toSpliced(r,1))})]},r))})}function Tg({app:i,feature:e,selection:t}){let{entry:n}=e,s=i.ground.kindOf(e),r=s.form==="contours",o=u=>i.session.change(e,u),a=(u,f,_)=>m(Kt,{label:f,value:n[u],usual:_,set:v=>o({[u]:v})}),l=(u,f)=>m(Rr,{label:f,value:n[u]!==!1,set:_=>o({[u]:_?void 0:!1})}),c=s.is_bridge||s.look==="slab",h=Ku(n,t.contour),d=Wo(n,h);return m(Ae,{children:[m("div",{class:"row",children:[m(Rn,{label:`${s.label}'s \
name`,value:e.name,set:u=>o({name:u||void 0})}),m(ie,{icon:"delete",label:"Delete",act:t.erase})]}),r&&m(nw,{app:i,feature:e,selection:t}),s.takes_openings&&m(Sg,{feature:e,selection:t}),s.takes_tags&&m(Ir,{offered:i.state.policy.terrain_tags,value:n.tags,set:u=>o({tags:u})}),m("div",{class:"fields",children:[s.look==="border"&&m(Pr,{app:i,entry:n,change:o}),s.look==="shell"&&m(Ae,{children:[m(Lc,
{entry:n,change:o}),a("storey_height","Storey height"),a("floor_depth","Floor depth"),l("windows","Windows"),l("door","Door")]}),!!s.height&&a("height",c?"Thickness":"Height",s.height),!!s.width&&a("width","Width",s.width),s.is_bridge&&a("class","Class",1),c&&a("base","Underside at"),r&&a("level","First level",1),r&&m(_t,{label:"Crest",value:n.crest===!1?"off":"on",options:[["on","Blocks"],["off",
"None"]],set:u=>o({crest:u==="on"?void 0:!1})}),e.crest&&m(Hn,{labels:["Summit east","Summit north"],value:e.crest.summit.slice(0,2),set:u=>o({summit:u})}),!!n.at&&m(Hn,{labels:["East","North"],value:n.at,set:u=>o({at:u})}),s.form==="model"&&!!n.at&&a("facing","Facing",0)]}),m(wg,{app:i,feature:e}),En(n,t.contour).map((u,f)=>m(iw,{app:i,feature:e,selection:t,part:u,main:f===0},u.address.join())),m(
"div",{class:"row",children:[d&&s.form!=="box"&&m(ie,{icon:"add",label:"Cut a hole",act:()=>t.editor.startDrawing(s,{feature:e,address:h})}),d&&"outer"in d&&m(ie,{label:"Fill the holes",act:()=>o(Is(n,h,d.outer))}),m(cg,{app:i,kit:t.editor.kit,feature:e}),m(Ic,{app:i})]})]})}function nw({app:i,feature:e,selection:t}){let n=e.entry.contours,s=()=>i.session.change(e,{contours:n.toSpliced(t.contour,1)});
return m("div",{class:"row scrolling",children:[m("span",{class:"caption",children:"Contour"}),n.map((r,o)=>m(ie,{label:`${o+1}`,on:o===t.contour,act:()=>t.choose(e,o)},o)),m(ie,{icon:"add",label:"Stack",act:()=>t.editor.startDrawing(i.ground.kindOf(e))}),n.length>1&&m(ie,{icon:"close",label:"Remove",act:s})]})}function iw({app:i,feature:e,selection:t,part:n,main:s}){let{shape:r,address:o,closed:a}=n,
l=u=>i.session.change(e,Is(e.entry,o,u));if(!Array.isArray(r))return m("div",{class:"fields",children:[m(Hn,{labels:["Centre east","Centre north"],value:r.centre,set:u=>l({...r,centre:u})}),m(Kt,{label:"Facing",value:r.facing,usual:0,set:u=>l({...r,facing:u})}),m(Hn,{labels:["Across","Along"],value:r.size,set:u=>l({...r,size:u})})]});let c=Dt(t.corner?.address,o)?t.corner?.index??-1:-1,h=r[c];if(!h)
return s&&!t.corner?m("p",{class:"aside",children:"Tap a corner to type its place. Drag a + to add one."}):null;let d=()=>{t.corner=null,l(r.toSpliced(c,1))};return m("div",{class:"row",children:[m(Hn,{labels:["Corner east","Corner north"],value:h,set:u=>l(r.with(c,u))}),r.length>(a?3:2)&&m(ie,{icon:"close",label:"Remove corner",act:d})]})}var sw=20;function Ag({shape:i,closed:e},t){let n=(a,l,c)=>({at:[...a,t.level(a)],look:l,drag:h=>t.drag(c,t.level(a))});if(!Array.isArray(i))return rw(i,t,n);let s=sw*t.app.view.scale,r=[];return i.forEach((a,l)=>{let c=r.at(-1);if(c&&l!==t.chosen&&i.length>8&&Be(c.at,a)<s)return;let h=l===t.chosen?"chosen":"corner";r.push({...n(a,h,d=>i.with(l,d)),tap:()=>t.choose(l)})}),[...lt(i,e).flatMap(([a,l],c)=>Be(
a,l)>3*s?[n(Xe(a,l),"add",h=>i.toSpliced(c+1,0,h))]:[]),...r]}function rw(i,{app:{ground:e,view:t}},n){let{centre:s,size:r,facing:o=0}=i,a=Zu(i).map(c=>{let h=Ee(s,Ee(c,s));return n(c,"corner",d=>({...i,centre:e.tidied(Xe(h,d)),size:e.tidied(Mt(Ee(d,h),-o).map(Math.abs))}))}),l=ke(s,Mt([0,r[1]/2+34*t.scale],o));return[...a,n(l,"turn",c=>({...i,facing:Math.round(Yt(s,c))%360}))]}var Xc=class{constructor(e,t){this.app=e;this.editor=t;this.coherency=new Lr(e)}app;editor;contour=0;corner=null;cutting=null;squad;coherency;chosen=null;preview={};get inHand(){let{piece:e,squad:t}=this;return e?"kind"in e?void 0:e.name:this.app.models(t).length?t:void 0}get piece(){let e=this.chosen?this.app.session.pieces(this.chosen.kind):[];return e.length===this.chosen?.count?e.find(({index:t})=>t===
this.chosen?.index):void 0}choose(e,t=0){let n=e&&ps(e);this.chosen=e&&n?{kind:n,index:e.index,count:this.app.session.pieces(n).length}:null,[this.contour,this.corner]=[t,null],this.cutting=null,this.squad=void 0,this.refresh()}chooseSquad=e=>{this.choose(void 0),this.squad=e,this.refresh()};refresh(){this.coherency.follow(this.inHand)}tap(e){let{piece:t,cutting:n}=this;n&&t&&"kind"in t&&this.under(
e).includes(t)?this.cut(t,n,e):e.squad!==void 0?this.chooseSquad(e.squad):this.pick(e)}pick(e){let t=this.under(e),n=a=>{if(this.app.ground.kindOf(a).form!=="contours")return 0;let l=a.prisms.findLastIndex(c=>an(c,e.ray(c.top)));return Math.max(0,l)},s=t.findIndex(a=>a===this.piece&&n(a)===this.contour),r=t[(s+1)%t.length],o=e.unit?.name===this.piece?.name&&r?void 0:e.unit;this.choose(o??r,r&&n(r))}grab(e){
if(e.unit)return e.squad===void 0?this.choose(e.unit):this.chooseSquad(e.squad),ts(this.app,e);let t=this.under(e).find(s=>s===this.piece);if(!t)return null;let{ground:n}=this.app;return this.changing(t,({ray:s})=>Bm(t.entry,this.contour,n.tidied(Ee(s(0),e.ray(0)))))}clear(){this.choose(void 0)}erase=()=>{let e=this.piece?[this.piece]:this.app.models(this.squad);e.length&&this.app.session.remove(e),
this.clear()};display(){let{app:e,piece:t,inHand:n}=this;if(n!==void 0){let u=e.models(n)[0]?.size[2]??0;return{chosen:[n],inHand:n,tones:this.coherency.tones,handles:Hc(e,e.unit(n)),tracing:{lift:u}}}if(!t||!("kind"in t))return{tracing:{lift:0}};let s=e.ground.kindOf(t);s.form==="contours"&&(this.contour=Math.min(this.contour,t.prisms.length-1));let r=t.prisms[this.contour],o=tf(s)?r?.top:void 0,
a=u=>o??e.ground.height(u),l=En({...t.entry,...this.preview},this.contour),c=l.map(({shape:u,closed:f})=>{let _=Bn(u);return{type:"line",points:(f?[..._,..._.slice(0,1)]:_).map(g=>[...g,a(g)]),tone:"draft"}}),h=l.flatMap(u=>Ag(u,{app:e,level:a,chosen:Dt(this.corner?.address,u.address)?this.corner?.index:void 0,choose:f=>{this.corner={address:u.address,index:f}},drag:(f,_)=>this.changing(t,({ray:v})=>Is(
t.entry,u.address,f(e.ground.tidied(v(_)))))})),d=r?r.top-r.bottom:0;return{marks:[...c,...this.anchors(t)],handles:this.cutting?[]:h,tracing:e.photos.foot?{lift:0}:o===void 0?{lift:d}:{level:o}}}panel(){let{app:e,piece:t,inHand:n}=this,s=m($o,{watch:this.coherency});if(!t&&n!==void 0)return m(_g,{app:e,squad:n,erase:this.erase,choose:this.chooseSquad,children:s},n);if(!t)return m(mn,{icon:"select",
title:e.photos.laid?"Trace the photo":"Tap something to change it",children:e.photos.laid?"Choose a tool and draw round what matters to the ruling. Tap anything drawn to change it.":"Then drag it or its handles, or type its measurements. Choose a tool to add more."});let r=`${ps(t)} ${t.index}`;return"kind"in t?m(Tg,{app:e,feature:t,selection:this},r):m(yg,{app:e,unit:t,erase:this.erase,children:s},
r)}cut(e,t,{ray:n}){let{ground:s,session:r}=this.app,o=Number(e.entry.height)||s.kindOf(e).height,a=Mg(t,n(e.label_at[2]/2),e.entry.path,o,s.inch);r.change(e,{openings:[...hd(e),a]})}anchors({entry:e}){let t=this.preview.at??e.at;return t?[{type:"pin",at:this.app.ground.on(t),tone:"draft"}]:[]}under({ray:e}){return this.app.ground.featuresUnder(e,8*this.app.view.scale)}changing(e,t){let n=()=>{this.
preview={},this.app.redraw()};return{move:s=>{this.preview=t(s)},end:()=>{this.app.session.change(e,this.preview).then(n)},cancel:n}}};var ow=5,Yc=class{constructor(e){this.app=e;this.select=new Xc(e,this),this.draw=new Nc(e,this),this.place=new Gc(e,this.select),this.paint=new Bc(e),this.setDown=new kc(e,this.kit),this.tool=this.drawing?this.draw:this.select}app;name="Edit";kit=new Ec;select;draw;place;paint;setDown;tool;get drawing(){return this.draw.points.length>0}tap=e=>this.tool.tap(e);grab=e=>this.tool.grab(e);display=()=>this.
tool.display();confirm=()=>this.tool.confirm?.();erase=()=>this.tool.erase?.();offered(){return this.app.source.live}enter(){this.app.view.setAbove(!0)}clear(){this.drawing?this.draw.clear():this.take(this.select)}refresh(){(this.app.ground.board?[this.draw,this.setDown]:[this.paint]).includes(this.tool)&&this.take(this.select),this.tool.refresh?.()}startDeploying(){this.startAfresh(),this.take(this.
place),this.place.startSquads(ow)}startAfresh(){this.take(this.select),this.app.enter(this),this.app.view.fit()}startDrawing(e,t=null){this.take(this.draw),this.draw.start(e,t)}panel(){let{app:e,tool:t}=this,n=s=>{this.take(this.paint),this.paint.start(s)};return m(Ae,{children:[m("div",{class:"palette",role:"toolbar","aria-label":"Tools",children:[m(ie,{icon:"select",label:"Select",on:t===this.select,
act:()=>this.take(this.select)}),m(ie,{icon:"unit",label:"Unit",on:t===this.place,act:()=>this.take(this.place)}),!e.ground.board&&m(ie,{icon:"kit",label:"Kit",on:t===this.setDown,act:()=>this.take(this.setDown)}),e.ground.board?["hexes","hexsides","roads"].map(s=>m(ie,{icon:s,label:st(s),on:t===this.paint&&this.paint.layer===s,act:()=>n(s)},s)):Qd(e.ground.kinds,!e.state.policy.is_eye_line).map(s=>m(
ie,{icon:ig(s,e.ground.inch),tint:s.colour,label:s.label,on:t===this.draw&&this.draw.kind.name===s.name,act:()=>this.startDrawing(s)},s.name)),!e.ground.board&&m(Sr,{app:e,label:"Photo"})]}),e.blank&&t===this.select&&!e.photos.laid?this.welcome():t.panel()]})}take(e){this.tool.clear(),this.tool=e,this.app.notice=null}welcome(){let{app:e}=this;return m(Ae,{children:[m(mn,{icon:"slopes",title:"Lay o\
ut your table",children:"Trace a photo of the real one, or choose a tool and draw."}),m("div",{class:"row",children:[m(Sr,{app:e,label:"Start from a photo",primary:!0}),m(Pc,{app:e,label:"Take one now"}),m(ie,{icon:"open",label:"Open a layout",act:()=>e.open("layouts")}),m(ie,{label:"Size and rules",act:()=>e.open("menu")})]})]})}};var aw=60;function xi({app:i}){let{units:e}=i,t=i.display.chosen??[],n=t.flatMap(l=>i.models(l)[0]?.squad??[]),s=(l,c)=>({unit:l,squad:c,name:c??l.name}),o=[...[...[..._c(e)].map(([l,c])=>s(c[0],l)),...e.filter(({squad:l})=>l===null).map(l=>s(l))].slice(0,aw).sort((l,c)=>l.unit.colour.localeCompare(c.unit.colour)),...e.filter(({squad:l})=>l!==null&&n.includes(l)).map(l=>s(l))],a=(l,c)=>{i.mode.tap(
{unit:l,squad:c,at:l.at,ray:()=>l.at,listed:!0}),i.redraw()};return m("div",{class:"roster",children:o.map(({unit:l,squad:c,name:h})=>m("button",{type:"button",class:"button","aria-pressed":t.includes(h),onClick:()=>a(l,c),children:[m("i",{class:c===void 0?void 0:"several",style:{color:l.colour}}),m("span",{children:h})]},h))})}function qc({ground:i,source:e},{unit:t,squad:n,at:s}){return t?{unit:n??t.name}:e.live&&i.holds(s)?{place:i.place(s)}:null}var ss=i=>"unit"in i?i.unit:i.place,Di=i=>i.flatMap(e=>"unit"in e?[e.unit]:[]);function Ds(i){let e=ss(i);return typeof e=="string"?e:`(${e[0]}, ${e[1]})`}function Nr(i,e){return"unit"in e?i.models(e.unit).length>0:typeof e.place=="string"?!!i.ground.hex(e.place):!i.ground.board}
function rs(i,e){if("place"in e)return i.ground.on(e.place);let t=i.models(e.unit);return t[0]?[...la(t.map(({at:n})=>n)),t[0].z]:[0,0,0]}function Eg(i,e){return"unit"in e?i.models(e.unit).map(({at:t,z:n})=>[...t,n]):[rs(i,e)]}function Ur(i,e){return e.flatMap(t=>{if("unit"in t)return Hc(i,i.unit(t.unit));let n=({at:s})=>{t.place=i.ground.place(s),i.refresh()};return[{at:rs(i,t),look:"end",drag:()=>({
move:n})}]})}var $c=class{constructor(e){this.app=e;this.range=new gn(e)}app;name="Measure";ends=[];range;tap({unit:e,at:t}){let{ground:n}=this.app;n.board&&this.ends.length===2&&this.clear(),this.ends.push(e?{unit:e.name}:{place:n.place(t)}),this.refresh()}grab(e){return ts(this.app,e)}clear=()=>{this.ends=[],this.range.clear()};refresh(){this.ends.every(n=>Nr(this.app,n))||this.clear();let[e,t]=this.ends.map(
ss);this.app.ground.board&&t&&this.range.ask("sight",{observer:e,target:t},this.app.moved)}display(){let{app:e,ends:t}=this;return{marks:lt(t.map(r=>rs(e,r))).map(r=>{let o=e.ground.board?"":Gt(Be(...r),e.ground);return{type:"line",points:r,tone:"draft",label:o}}),handles:Ur(e,t.filter(r=>"place"in r)),chosen:Di(t)}}panel(){let{ground:e}=this.app,t=this.ends.map(o=>rs(this.app,o)),[n,s]=[t[0],t.at(
-1)];if(!n||!s||t.length<2)return m(Ae,{children:[m(mn,{icon:"measure",title:n?"To where?":"Measure from where?",children:"Tap units or spots, one after another. Distances are in plan, from centre to centre."}),m(xi,{app:this.app})]});let r=e.board?this.range.ruling?.result.range:fs(t);return r===void 0?m(is,{asker:this.range}):m(Ae,{children:[m(ns,{tone:"info",words:Gt(r,e),busy:this.range.busy,close:this.
clear,children:e.board?"Drag an end to move it.":"Tap again to add a leg, or drag a point."}),!e.board&&m(Ar,{facts:[["End to end",Gt(Be(n,s),e)],["Bearing",`${Math.round(Yt(n,s))%360}\xB0`],["Rise",Gt(s[2]-n[2],e)]]})]})}};var Kc=class{constructor(e,t){this.app=e;this.sight=t;[this.reach,this.cost]=[new gn(e),new gn(e)]}app;sight;name="Move";mover;moves=1;path=[];quickest=!1;reach;cost;offered(){return this.app.source.live}tap({unit:e,at:t}){let{ground:n}=this.app;e||!n.holds(t)?this.choose(e?.name):this.mover!==void 0&&this.follow([n.place(t)],!0)}grab({unit:e}){if(!e)return null;e.name!==this.mover&&this.choose(e.
name);let t=[e.at];return{move:({at:n})=>{t.push(this.app.ground.within(n)),this.follow(this.waypoints(t),!1)},cancel:()=>this.follow([],!1)}}enter(){let{observer:e}=this.sight;e!==void 0&&e!==this.mover&&this.choose(e)}clear=()=>this.choose(void 0);refresh(){let e=this.app.unit(this.mover);this.mover=e?.name,e?this.reach.ask("reach",{unit:e.name,moves:this.moves}):this.reach.clear(),this.follow(e?
this.path:[],this.quickest)}display(){let{ground:e}=this.app,t=this.app.unit(this.mover);if(!t)return{};let n=this.path.map((s,r)=>{let o=({at:a})=>this.follow(this.path.with(r,e.place(a)),this.quickest);return{at:e.on(s),look:r+1<this.path.length?"corner":"end",drag:()=>({move:o})}});return{marks:[...this.reach.marks,...this.cost.marks],handles:e.board&&!this.quickest?[]:n,chosen:[t.name]}}panel(){
let e=this.app.unit(this.mover);if(!e)return m(Ae,{children:[m(mn,{icon:"move",title:"Who is moving?",children:"Tap a unit to see its reach, or drag a path from it to see what that costs."}),m(xi,{app:this.app})]});if(this.path.length)return this.ruling(e);let t=n=>{this.moves=n,this.refresh()};return m(Ae,{children:[m(mn,{icon:"move",title:`Where is ${e.name} going?`,children:"Drag a path from it\
, or tap a place for the quickest way."}),m("div",{class:"row",children:[m("span",{class:"caption",children:"Reach in"}),[1,2,3].map(n=>m(ie,{label:wr(n,"move"),on:n===this.moves,act:()=>t(n)},n)),m(ie,{icon:"zoom",label:"Close up",bare:!0,act:()=>this.closeUp(e)})]}),m("p",{class:"reach","aria-busy":this.reach.busy,children:this.reach.problem||this.reach.ruling?.result.text})]})}ruling(e){let{ruling:t,
busy:n}=this.cost;if(!t)return m(is,{asker:this.cost});let{possible:s,moves:r,cost:o,allowance:a,length:l,climbs:c}=t.result,{ground:h}=this.app,d=wr(r??0,"move"),u=(r??0)<=1;return m(Ae,{children:[m(ns,{tone:s?u?"clear":"warning":"blocked",words:s?d:"No way",busy:n,close:()=>this.follow([],!1),children:[e.name,", by ",this.quickest?"the quickest way":"the path drawn"]}),s&&m(Ar,{facts:[["Length",
typeof l=="number"?Gt(l,h):void 0],["Climbs",c?`${c}`:void 0],["Cost",o?.toLocaleString("en")],["Allowance",a?.toLocaleString("en")]]}),m("div",{class:"row",children:[s&&m(ie,{icon:"tick",label:"Make one move",primary:!0,act:()=>this.go()}),!this.quickest&&m(ie,{icon:"move",label:"Quickest way",act:()=>this.follow(this.path.slice(-1),!0)})]}),m(Dr,{app:this.app,ruling:t})]})}closeUp(e){let{view:t,
ground:n}=this.app;t.closeUp([[...e.at,e.z],...this.reach.extent],3*n.inch)}choose(e){[this.mover,this.path]=[e,[]],this.reach.clear(),this.refresh()}follow(e,t){[this.path,this.quickest]=[e,t],e.length?this.cost.ask(...this.question()):this.cost.clear()}question(){let{mover:e,path:t}=this;return this.quickest?["route",{unit:e,to:t[0]}]:["move",{unit:e,path:t}]}waypoints(e){let{ground:t,view:n}=this.
app;if(!t.board)return Er(e,5*n.scale).slice(1).map(r=>t.place(r));let s=[];for(let r of Fi(e,t.inch/2).map(o=>t.place(o)))s.includes(r)&&(s.length=s.indexOf(r)),s.push(r);return s.slice(1)}go(){this.app.session.move(...this.question()),this.follow([],!1)}};function ud({visible:i,qualifies:e},t){return i?t!==void 0&&e[t]?"warning":"clear":"blocked"}function Rg(i,e){let t=new Map(i.flatMap(s=>[s.observer,s.target]).map(s=>[s,"blocked"])),n=i.filter(({visible:s})=>s);for(let{observer:s,target:r}of n)t.set(s,"clear").set(r,"clear");for(let s of n)ud(s,e)==="warning"&&t.set(s.target,"warning");return t}var Cg={clear:"\u25CF",warning:"\u25D0",blocked:"\xD7"};function Pg({app:i,pairs:e,effect:t,choose:n}){let s=[...new Set(e.map(({observer:c})=>c))],r=[...new Set(e.map(({target:c})=>c))],o=c=>Ps(i.unit(c)??{name:c,squad:null}),a={clear:"Seen",...t===void 0?{}:{warning:`Seen, and qualifies for ${Tr(t).toLowerCase()}`},blocked:"Not seen"},l=(c,h)=>{let d=e.find(_=>_.observer===c&&_.target===h);if(!d)
return null;let u=ud(d,t),f=()=>{n(d),i.redraw()};return m("button",{type:"button",class:u,"aria-label":`${c} \u2192 ${h}: ${a[u]}`,onClick:f,children:Cg[u]})};return m("div",{class:"pairs",children:[m("p",{class:"aside",children:Object.entries(a).map(([c,h])=>m("span",{children:[m("b",{class:c,children:Cg[c]})," ",h]},c))}),m("table",{"aria-label":"Who sees whom",children:[m("tr",{children:[m("td",
{}),r.map(c=>m("th",{children:o(c)},c))]}),s.map(c=>m("tr",{children:[m("th",{children:c}),r.map(h=>m("td",{children:l(c,h)},h))]},c))]})]})}var[dd,Ig,lw,Zc]=[360,76,10,68];function Lg({profile:i,visible:e,app:t}){let{length:n,margin:s,line:r,sections:o,crests:a,crest_line:l,blocker:c}=i,[h,d]=[-s,n+s],u=[...r.map(([,w])=>w),...a.map(({at:w})=>w[1]),...o.map(({top:w})=>w)],f=Math.max(2*t.ground.inch,...u),_=w=>(w-h)/(d-h)*dd,v=w=>Zc-w/f*(Zc-lw),g=(...w)=>`M${w.map(([x,T])=>`${_(x)},${v(T)}`).join("L")}`,p=c?Xe(r[0],r[1],c.at[0]/(n||1)):
r[1],{ground:y}=t,{scenery:A}=y.palette,S=(w,x)=>w==="unit"?t.unit(x)?.colour??A.unknown_unit:y.kindNamed(w)?.colour,E=({name:w,at:x})=>{let T=o.filter(C=>C.name===w&&C.start<=x[0]&&x[0]<=C.end),I=wt(T,C=>-C.top);return I&&g([I.start,I.top],x,[I.end,I.top])};return m("svg",{class:`profile ${e?"clear":"blocked"}`,viewBox:`0 0 ${dd} ${Ig}`,role:"img","aria-label":"Side profile",children:[m("rect",{y:Zc,
width:dd,height:Ig-Zc,fill:A.grass}),o.map(({name:w,kind:x,start:T,end:I,bottom:C,top:N},F)=>m("rect",{class:w===c?.name&&x===c.kind?"section blocker":"section",x:_(T),y:v(N),width:Math.max(1.5,_(I)-_(T)),height:Math.max(2,v(C)-v(N)),fill:S(x,w),"fill-opacity":y.kindNamed(x)?.look==="trees"?.7:1,children:m("title",{children:w})},F)),a.map((w,x)=>m("path",{class:c?.kind==="crest"&&c.name===w.name?"\
crest blocker":"crest",d:E(w)},x)),m("path",{class:"beyond",d:g(p,r[1])}),m("path",{class:"ray",d:g(r[0],p)}),l&&m("path",{class:"crest-line",d:g(...l.line),children:m("title",{children:`The crest of ${l.name} is judged from ${l.label}`})}),m("circle",{class:"eye",cx:_(0),cy:v(r[0][1]),r:"3"}),c&&m("circle",{class:"stop",cx:_(p[0]),cy:v(p[1]),r:"4"})]})}function Dg({fully_visible:i,effects:e={}}){let t=s=>s===!0?"Yes":s?`${s}`:"No",n=Object.entries(e).map(([s,r])=>[Tr(s),t(r)]);return[["Fully visible",t(!!i)],...n]}function Ng({exposure:i,cover:e,spot_chance:t},n){let s=["Cover",e&&st(e)];return n?[s]:[["Seen",Qi(i)],s,["To spot",Qi(t)]]}function Ug(i){return i?.possible?[[`${st(i.face??"")} face`,typeof i.angle=="number"?`${Math.round(i.angle)}\xB0`:
void 0],["To hit",Qi(i.hit_chance)],["To kill",Qi(i.kill_chance)],["Attack",i.attack?.toLocaleString("en")],["Defence",i.attack?i.defence?.toLocaleString("en"):void 0],["On the die",i.die_modifier?.toLocaleString("en",{signDisplay:"exceptZero"})]]:[["Shot",i&&"None"]]}var Jc=class{constructor(e){this.app=e;[this.sight,this.shot,this.viewshed]=[new gn(e),new gn(e),new gn(e)],this.coherency=new Lr(e)}app;name="Sight";ends=[];deadGround=!1;inHand;coherency;sight;shot;viewshed;get observer(){return this.app.unit(Di(this.ends.slice(0,1))[0])?.name}tap(e){let t=qc(this.app,e),[n,s]=this.ends;!t||!s&&Dt(t,n)?this.clear():this.choose(n&&!s?[n,t]:[t]),this.ends.length===
2&&this.closeUp(e.listed?"closeUp":"reveal")}grab(e){let t=e.squad??e.unit?.name;return t!==void 0&&!this.ends.length&&this.choose([{unit:t}]),this.inHand=t??this.inHand,ts(this.app,e)}clear=()=>{this.deadGround=!1,this.choose([]),this.app.view.leaveCloseUp()};refresh(){let{app:e}=this;this.ends.every(r=>Nr(e,r))||this.choose([]);let[t,n]=this.ends.map(ss);if(this.coherency.follow(this.inHand),t&&
this.deadGround?this.viewshed.ask("viewshed",{observer:t},e.moved):this.viewshed.clear(),!n)return;this.sight.ask("sight",{observer:t,target:n,suggest:!Object.keys(e.moved).length},e.moved),Di(this.ends).filter(r=>e.unit(r)).length===2&&e.state.policy.has_shots?this.shot.ask("shot",{firer:t,target:n},e.moved):this.shot.clear()}display(){let{app:e,ends:t}=this,n=this.sight.ruling?.result.pairs??[];
return{tones:n.length?Rg(n,this.markedEffect):this.coherency.tones,threads:n.filter(({visible:s})=>s).map(({observer:s,target:r})=>[s,r]),inHand:this.inHand,marks:[...this.viewshed.marks,...this.sight.marks],handles:e.view.eye?[]:Ur(e,t),chosen:Di(t),lit:this.blocking(),hidden:e.view.eye?this.observer:void 0,caption:e.view.eye?this.eyeCaption():""}}panel(){let[e,t]=this.ends,n=this.app.source.live?
` or a ${this.app.ground.board?"hex":"spot"}`:"",s=this.app.units.some(({squad:o})=>o!==null),r=s?"model, a squad's name":"unit";return e&&t?this.ruling(e,t):e?m(Ae,{children:[m(mn,{icon:"template",title:`What is ${Ds(e)} looking at?`,children:["Tap another ",r,n,"."]}),m($o,{watch:this.coherency}),this.actions(e),this.widenings(),this.deadGround&&m("p",{children:this.viewshed.problem||this.viewshed.
ruling?.result.text}),m(xi,{app:this.app})]}):m(Ae,{children:[m(mn,{icon:"sight",title:"Who is looking?",children:["Tap a ",r,n,", then what it is looking at.",this.app.source.live&&` Drag ${s?"either":"a unit"} to move it, and the ruling follows.`]}),m(xi,{app:this.app})]})}get markedEffect(){return Object.keys(this.sight.ruling?.result.effects??{})[0]}choose(e){this.ends=e,this.inHand=Di(e).at(-1),
this.sight.clear(),this.shot.clear(),this.app.view.lookAlong(null),this.app.refresh()}closeUp(e){let{app:t}=this,n=this.ends.flatMap(o=>Eg(t,o)),s=n.length>this.ends.length,r=(s?4:10)*t.ground.inch;e==="reveal"&&s?t.view.reveal(n,r,.6*Math.min(...t.view.pixels)):t.view[e](n,r)}eyeCaption(){let e=this.sight.ruling?.result.blocker?.kind;return this.app.ground.board?"A board is ruled by its hexes and\
 hexsides, whatever shows from here.":e==="crest"?"The crest rule blocks this line, even if a model shows over the flat hilltop.":this.app.ground.kindNamed(e)?.look==="trees"?`${og(e)} blocks as a whole, whatever shows between its trees.`:""}blocking(){let e=this.sight.ruling?.result.blocker;if(!e)return[];let{ground:t}=this.app,n=e.kind==="crest",s=o=>n?t.kindOf(o).form==="contours":o.kind===e.kind;
return t.features.find(o=>o.name===e.name&&s(o))?.prisms.slice(n?-1:0)??[]}ruling(e,t){let{ruling:n}=this.sight;if(!n)return m(is,{asker:this.sight});let{result:s}=n,r=this.shot.ruling?.result,{ground:o,state:a}=this.app,l=s.pairs??[],c=a.policy.is_eye_line&&!l.length,h=c&&s.hull_down,d=s.blocker?.kind==="range"?"Too far to see":"Blocked",u=s.visible?h?"Hull-down":"In sight":d,f=c?[...Ng(s,!!o.board),
...Ug(r)]:Dg(s),_=n.profile&&m(Lg,{profile:n.profile,visible:s.visible,app:this.app}),v=({observer:g,target:p})=>this.choose([this.app.unit(g)?{unit:g}:e,this.app.unit(p)?{unit:p}:t]);return m(Ae,{children:[m(ns,{tone:s.visible?h?"warning":"clear":"blocked",words:u,badge:s.close_call?"Close call":s.visible&&s.spotted===!1?"Not spotted":"",busy:this.sight.busy||this.shot.busy,close:this.clear,children:[
Ds(e)," \u2192 ",Ds(t)," \xB7"," ",Gt(o.board?s.range:s.distance??s.range,o),s.blocker&&` \xB7 ${s.blocker.kind==="crest"?"crest of ":""}${s.blocker.name}`]}),!l.length&&_,s.visible&&m(Ar,{facts:f}),m($o,{watch:this.coherency}),l.length>0&&m(Pg,{app:this.app,pairs:l,effect:this.markedEffect,choose:v}),this.actions(e,t),this.widenings(),m(Dr,{app:this.app,ruling:n,more:[s.visible&&(r?.text??this.shot.
problem),this.viewshed.problem]}),m(xi,{app:this.app})]})}widenings(){let e=this.ends.map((t,n)=>{let s="unit"in t&&this.app.unit(t.unit)?.squad,r=()=>this.choose(this.ends.with(n,{unit:s}));return s&&m(ie,{label:`All of ${s}`,act:r},n)});return m("div",{class:"row even",children:e})}actions(e,t){let{app:n}=this,s=()=>{this.deadGround=!this.deadGround,n.refresh()};return m("div",{class:"actions",children:[
m(ie,{icon:"sight",label:"Eye view",on:!!n.view.eye,act:()=>this.toggleEyes(e,t)}),n.source.live&&m(ie,{icon:"shade",label:"Dead ground",on:this.deadGround,act:s}),t&&m(ie,{icon:"swap",label:"Swap",act:()=>this.choose([t,e])}),m(ie,{icon:"zoom",label:"Close up",act:()=>this.closeUp("closeUp")})]})}toggleEyes(e,t){let{app:n}=this,s="unit"in e?n.models(e.unit)[0]:void 0,[r,o,a]=rs(n,e),l=a+(s?.eye||
n.ground.inch*.85),[c,h,d=a]=t?rs(n,t):ke([r,o],Mt([0,1],s?.facing??0)),u=n.ground.board?void 0:this.sight.ruling?.result.line,f=[[r,o,l],[c,h,d+l-a]];n.view.lookAlong(n.view.eye?null:u??f,t&&12*n.ground.inch)}};var jc=class{constructor(e){this.app=e;this.asker=new gn(e,()=>{this.dropped&&e.view.reveal(this.asker.extent,6*e.ground.inch),this.dropped=!1})}app;name="Template";picked="";firer=null;aim=null;observer="";side="";guns;seenOnly=!1;dropped=!1;asker;get kinds(){return this.app.state.templates}get kind(){let e=this.firer&&"unit"in this.firer?this.app.unit(this.firer.unit):void 0,t=(e&&this.app.state.
catalogue[e.type]?.weapons)??[];return[this.picked,...t,...this.kinds].find(n=>this.kinds.includes(n))??""}offered(){return this.app.source.live&&!this.app.ground.board&&this.app.state.templates.length>0}tap(e){let{ground:t}=this.app;this.dropped=!this.aim,this.firer?(e.unit||t.holds(e.at))&&(this.aim={place:t.place(e.unit?.at??e.at)}):this.firer=qc(this.app,e)??{place:t.tidied(e.at)},this.refresh()}grab(e){
return ts(this.app,e)}clear=()=>{this.firer=this.aim=null,this.app.view.leaveCloseUp(),this.refresh()};refresh(){if(this.firer&&!Nr(this.app,this.firer)&&(this.firer=this.aim=null),this.app.unit(this.observer)||(this.observer=""),!this.aim)this.asker.clear();else{let e={...this.battery(),aim:ss(this.aim)};this.asker.ask("template",e,this.app.moved)}}display(){let e=[this.firer,this.aim].filter(t=>t!==
null);return{marks:this.asker.marks,handles:Ur(this.app,e.filter(t=>"place"in t)),chosen:[...Di(e),...Object.keys(this.asker.ruling?.result.caught??{})]}}panel(){let e=c=>{this.picked=c,this.refresh()},t=m("div",{class:"row scrolling",children:this.kinds.map(c=>m(ie,{label:st(c),on:c===this.kind,act:()=>e(c)},c))}),{ruling:n,busy:s}=this.asker;if(!this.firer)return m(Ae,{children:[m(mn,{icon:"temp\
late",title:"Who is firing?",children:"Tap a unit. For guns off the table, tap beyond the edge they fire from."}),m(xi,{app:this.app})]});if(!n)return m(Ae,{children:[this.aim?m(is,{asker:this.asker}):m(mn,{icon:"template",title:`Where does ${Ds(this.firer)} aim?`,children:"Tap to drop the template, then drag it about."}),t,this.options()]});let r=Object.entries(n.result.caught),o=Object.entries(n.
result.sheltered),a=n.result.out_of_range,l=n.result.possible?r.length?`${r.length} caught`:"Nobody caught":"Cannot fire";return m(Ae,{children:[m(ns,{tone:n.result.possible?r.length?"warning":"clear":"blocked",words:l,badge:n.result.friends?.length?"Friends under it":a?`${a} is out of range`:"",busy:s,close:this.clear,children:n.result.reason??`${st(this.kind)} template, fired from ${Ds(this.firer)}`}),
r.length+o.length>0&&m(cw,{caught:r,sheltered:o}),t,this.options(),m(Dr,{app:this.app,ruling:n})]})}battery(){let{kind:e,firer:t,observer:n,guns:s}=this,r=t&&"place"in t?this.side:"";return{kind:e,firer:t&&ss(t),guns:s,observer:n||void 0,side:r||void 0}}options(){let e=r=>o=>{Object.assign(this,{[r]:o}),this.refresh()},{units:t,sides:n}=this.app.state.scene,s=r=>["",...r].map(o=>[o,o||"None"]);return m(
Ae,{children:[m("div",{class:"fields",children:[m(_t,{label:"Observer",value:this.observer,options:s(t.map(({name:r})=>r)),set:e("observer")}),this.firer&&"place"in this.firer&&m(_t,{label:"Firing for",value:this.side,options:s(Object.keys(n)),set:e("side")}),m(Kt,{label:"Guns",value:this.guns,usual:1,set:e("guns")})]}),m("div",{class:"row",children:[m(ie,{icon:"template",label:"Best aim",act:()=>this.
bestAim()}),m(ie,{label:"Seen only",on:this.seenOnly,act:()=>e("seenOnly")(!this.seenOnly)}),m(ie,{icon:"close",label:"New firer",act:this.clear})]})]})}async bestAim(){let e={...this.battery(),seen_only:this.seenOnly},t=await this.app.source.ask("best_aim",e,{}).catch(ln),{aim:n,text:s}=typeof t=="string"?{aim:null,text:t}:t.result;n?this.firer&&(this.aim={place:n},this.app.view.closeUp([this.app.
ground.on(n)],8*this.app.ground.inch)):this.app.tell(s,"bad"),this.app.refresh()}},Og=i=>i.length===6?"any":i.join(", ");function cw({caught:i,sheltered:e}){return m("table",{class:"caught",children:[m("thead",{children:m("tr",{children:["Unit","On a roll of","Lost","Immobilised"].map(t=>m("th",{children:t},t))})}),m("tbody",{children:[i.map(([t,{faces:n,loss_chance:s,immobilise_chance:r}])=>m("tr",
{children:[m("td",{children:t}),m("td",{children:Og(n)}),m("td",{children:Qi(s)??"\u2013"}),m("td",{children:Qi(r)??"\u2013"})]},t)),e.map(([t,{faces:n,by:s}])=>m("tr",{children:[m("td",{children:t}),m("td",{children:Og(n)}),m("td",{colSpan:2,children:["Sheltered by ",s.join(", ")]})]},`sheltered ${t}`))]})]})}function Fg({app:i}){let{state:e,ground:t,session:n}=i,{live:s}=i.source,r=t.board?`${t.board.hexes.length} hexes`:`${Number(t.size[0].toFixed(2))} \xD7 ${Gt(t.size[1],t)}`;return m("header",{class:"bar","data-revision":n.pending?"pending":e.revision,children:[s&&m(ie,{icon:"menu",label:"Menu",bare:!0,act:()=>i.open("menu")}),m("div",{class:"title",children:[m("h1",{children:e.scene.name}),n.trouble?
m("p",{class:"lost",children:n.trouble}):m("p",{children:[r," \xB7 ",st(e.rules),!s&&` \xB7 ${e.fingerprint}`]})]}),s&&m(Ae,{children:[m(ie,{icon:"undo",label:"Undo",bare:!0,disabled:!n.undos.length,act:n.undo}),m(ie,{icon:"redo",label:"Redo",bare:!0,disabled:!n.redos.length,act:n.redo}),m(ie,{label:e.saved?"Saved":"Save",primary:!e.saved,act:()=>i.save()})]})]})}function fd({app:i}){return i.notice?m("div",{class:`notice ${i.notice.tone}`,role:"alert",children:[m("p",{children:i.notice.words}),m(ie,{icon:"close",label:"Dismiss",bare:!0,act:()=>Object.assign(i,{notice:null})})]}):null}function Ni({app:i,title:e,look:t,close:n=()=>i.open(null),children:s}){let r=zn(null);return Li(()=>r.current?.showModal(),[]),m("dialog",{ref:r,class:t,"aria-label":e,onClose:n,
children:[m("header",{children:[m("h2",{children:e}),m(ie,{icon:"close",label:"Close",bare:!0,act:n})]}),m(fd,{app:i}),s]})}var hw=[[4,4],[6,4],[8,6],[9,7]],Qc=(i,e)=>i.map(t=>Number((t*Lt[e]).toFixed(2)));function eh({value:i,unit:e,set:t}){return m("div",{class:"row even",children:hw.map(n=>{let s=Qc(Qe(n,12),e);return m(ie,{label:`${n.join(" \xD7 ")} ft`,on:Dt(s,i),act:()=>t(s)},`${n}`)})})}function Bg({app:i}){let{state:e,ground:t,session:n,photos:s}=i,r=()=>{i.open(null),s.marking=s.current};return m(Ni,{app:i,title:"This table",children:[m("div",{class:"row",children:[m(Rn,{label:"Name",value:e.scene.name,set:o=>n.set({name:o||null})}),m(_t,{label:"Rule set",value:e.rules,options:e.rule_sets.map(o=>[o,st(o)]),set:o=>n.set({rules:o})})]}),!t.board&&m("div",{class:"row",children:m(Hn,
{labels:[`Width, ${t.unit}`,`Depth, ${t.unit}`],value:t.size,set:o=>n.set({size:o})})}),m(uw,{app:i}),m("div",{class:"list",children:[m(ie,{icon:"add",label:"New table or board",act:()=>i.open("new")}),m(ie,{icon:"open",label:"Open a tournament layout",act:()=>i.open("layouts")}),!t.board&&m(Sr,{app:i,label:"Trace a photo"}),!t.board&&m(Pc,{app:i,label:"Take a photo to trace"}),s.current&&m(ie,{icon:"\
fit",label:"Move the photo's corners",act:r}),s.current&&m(ie,{icon:"delete",label:"Remove the photo",act:s.forget}),m(kg,{file:"battle.html",label:"Download a page to share"}),m(kg,{file:"table.toml",label:"Download the table file"}),m(ie,{icon:"undo",label:"Go back to the saved file",act:()=>zg(i)})]}),m("p",{class:"aside",children:["Saves to ",e.file,". Fingerprint ",e.fingerprint,"."]})]})}function uw({
app:{state:i,session:e}}){let t=(n,s)=>e.set(()=>({settings:{...e.state.document.settings,[n]:s}}));return m("details",{children:[m("summary",{children:"The rule set's settings"}),m("div",{class:"fields wide",children:Object.entries(i.settings).map(([n,s])=>{let o={label:Tr(n),set:l=>t(n,l)},a=i.choices[n]?.map(l=>[l,st(l)]);return typeof s=="boolean"?m(Rr,{value:s,...o},n):a?m(_t,{value:`${s}`,options:a,
...o},n):m(Kt,{value:s,...o},n)})})]})}function kg({file:i,label:e}){return m("a",{class:"button",href:`page/download/${i}`,download:!0,children:[m(Gn,{name:"download"}),m("span",{children:e})]})}async function zg(i){await i.session.reopen()&&i.open(null)}function Gg({app:i,editor:e}){let[t,n]=zt(!1),[s,r]=zt(i.ground.unit),[o,a]=zt(Qc([72,48],s)),[[l,c],h]=zt([12,14]),d=f=>{a(Qc(Qe(o,1/Lt[s]),f)),
r(f)},u=async()=>{let f=t?{rules:"panzerblitz",board:{rows:c,columns:l}}:{units:s,size:o};await i.session.replace({format:1,...f})&&(i.photos.forget(),i.open(null),e.startAfresh())};return m(Ni,{app:i,title:"New table or board",children:[m("div",{class:"row",children:[m(ie,{icon:"slopes",label:"Free table",on:!t,act:()=>n(!1)}),m(ie,{icon:"hexes",label:"Hex board",on:t,act:()=>n(!0)})]}),t?m("div",
{class:"row",children:m(Hn,{labels:["Columns","Rows"],value:[l,c],set:h})}):m(Ae,{children:[m(eh,{value:o,unit:s,set:a}),m("div",{class:"row",children:[m(Hn,{labels:["Width","Depth"],value:o,set:a}),m(_t,{label:"Units",value:s,options:Object.keys(Lt).map(f=>[f,f]),set:d})]})]}),m("p",{class:"aside",children:["It takes this table's place, for everyone, and Save will write it to ",i.state.file,". Un\
do brings this one back."]}),m(ie,{icon:"tick",label:"Create",primary:!0,act:u})]})}function Hg({app:i}){return m(Ni,{app:i,title:"The file has changed",children:[m("p",{children:["Something else has written to ",i.state.file," since it was opened here. Nothing has been saved yet."]}),m("div",{class:"list",children:[m(ie,{icon:"add",label:"Save this table as a copy",act:()=>i.save("copy")}),m(ie,{
icon:"tick",label:"Write over the file",act:()=>i.save("overwrite")}),m(ie,{icon:"undo",label:"Open the file instead",act:()=>zg(i)})]})]})}function Vg(i,e){let t=e.target,{mode:n,session:s,view:r}=i;if(t.closest("input, select, dialog"))return;let o={z:e.shiftKey?s.redo:s.undo,y:s.redo,s:()=>i.save()},a={escape:()=>r.eye?r.lookAlong(null):n.clear(),delete:()=>n.erase?.(),backspace:()=>n.erase?.(),...t.closest("button, a, summary")?{}:{enter:()=>n.confirm?.()}},l=(e.ctrlKey||e.metaKey?i.source.live&&o:a)||{};l[e.key.toLowerCase()]&&(e.
preventDefault(),l[e.key.toLowerCase()]?.(),i.redraw())}function Wg({app:i,editor:e}){let[t,n]=zt({}),[s,r]=zt([]),[o,a]=zt(null),l=u=>i.tell(ln(u),"bad"),c=async({currentTarget:u})=>{let f=await Promise.all([...u.files??[]].map(async g=>[g.name,await g.text()]));u.value="";let _={...t,...Object.fromEntries(f)},v=await bn("layouts",{files:_}).catch(l);v&&(n(_),r(v.layouts),i.open("layouts"))},h=async u=>{let f=await bn("layout",{files:t,layout:u}).catch(
l);!f||!await i.session.replace(f.document)||(i.photos.forget(),e.startDeploying(),a(f.text))};if(o!==null)return m(Ni,{app:i,title:i.state.scene.name,children:[m(ie,{icon:"add",label:"Add squads",primary:!0,act:()=>i.open(null)}),m("p",{class:"aside account",children:o})]});let d=Object.keys(t);return m(Ni,{app:i,title:"Open a layout",children:[m("label",{class:d.length?"button":"button primary",
children:[m(Gn,{name:"open"}),m("span",{children:d.length?"Add a file":"Choose the files"}),m("input",{type:"file",accept:".json,application/json",multiple:!0,onChange:c})]}),m("p",{class:"aside",children:d.length?`From ${d.join(", ")}. A layout takes this table's place, for everyone. Undo brings this one back.`:"Choose terrain-layouts.json, with terrain-templates.json, and deployment-patterns.jso\
n for the zones."}),m("div",{class:"list layouts",children:s.map(([u,f])=>m(ie,{label:f,act:()=>h(u)},u))})]})}var dw=2.5,Xg=24;function Yg(i,e){let t=Ji(i),n=[...pw(i).map(r=>Ji(r)),Ji(i,1)];if(!t||!n.every(r=>r!==null))return 1/0;let s=[0,e].flatMap(r=>fw(r,i,t,n));return s.length?dw*Math.max(...s):1/0}function fw(i,e,t,n){let s=Vo(t,e.pixels,i),r=n.map(o=>Vo(o,e.pixels,i));return mw(Ii(e)).flatMap(o=>{let a=bm(t,e.pixels,[...o,i]);if(!a?.every((c,h)=>c>=0&&c<=e.pixels[h]))return[];let l=[...r.map(c=>c(a)),
...qg(e).map(c=>s(ke(a,c)))];return Math.hypot(...l.map(c=>c?Be(c,o):1/0))})}function qg(i){return[[Go(i),0],[0,Go(i)]]}function pw(i){let e=o=>o.flatMap((a,l)=>qg(i).map(c=>o.with(l,ke(a,c)))),t=e(i.corners).map(o=>({...i,corners:o})),{placing:n}=i,s=n?.landmark;if(!s)return t;let r=e(s.pixels).map(o=>({...i,placing:{...n,landmark:{...s,pixels:o}}}));return[...t,...r]}function mw([i,e]){let t=Array.
from({length:Xg+1},(n,s)=>s/Xg);return t.flatMap(n=>t.map(s=>[n*i,s*e]))}var gw=2;function th({reference:i,tableCorner:e}){return i&&e!==void 0?6:4}function $g(i,e,t){let{points:n,first:s,table:r,reference:o,tableCorner:a,height:l}=i,c=yr(n.slice(0,4));if(!c||n.length<th(i))return null;let h=a===void 0?void 0:{corner:a,pixels:n.slice(4)},d=o&&{reference:o.name,level:o.level,table:r,landmark:h},u=_=>{let v=[...c.slice(_),...c.slice(0,_)];return{pixels:e,corners:v,size:o?.
size??r,lens:t,height:l,placing:d}};if(s!==void 0)return u(c.indexOf(n[s]));let f=wt([0,1],_=>Ho(u(_)).misfit+_*gw);return u(f??0)}function Kg(i){let{placing:e}=i;return{points:[...i.corners,...e?.landmark?.pixels??[]],first:0,table:Ii(i),reference:e&&{name:e.reference,size:i.size,level:e.level},tableCorner:e?.landmark?.corner,height:i.height}}function Zg({corners:i}){return i.indexOf(yr(i)?.[0])}
function Jg(i,e){let t=yr(i.points.slice(0,4));return t?{...i,first:i.points.indexOf(t[(4-e)%4])}:i}function jg(i,e,t){let n=(s,r)=>({name:s,noun:"sheet",size:Qe(r,Lt[i]),level:0});return[n("A4 sheet",Qe([297,210],1/Lt.mm)),n("US Letter sheet",[11,8.5]),...e.flatMap(s=>_w(s,i,t[s.kind])??[])]}function _w(i,e,t){let n=Ls(i,e),s=n.outline;if(!s||!("size"in s)||s.shape==="oval"||t?.look==="deck")return;let r={name:`${i.name}, from the kit`,size:s.size};return t?.look!=="house"?{...r,noun:"base",level:0}:
{...r,noun:"roof",level:n.height??t.height}}var xw=[[/^(in|ins|inch|inches|"|”|“|''|’’|′′)$/,1],[/^(ft|foot|feet|'|’|′)$/,12],[/^(mm|millimet(re|er)s?)$/,1/Lt.mm],[/^(cms?|centimet(re|er)s?)$/,1/Lt.cm],[/^(m|met(re|er)s?)$/,100/Lt.cm]],Qg=String.raw`(?:\d+[ -]+)?\d+/\d+|\d+\.?\d*|\.\d+`,e0=String.raw`[^\d\s.,/+-]+`,yw=new RegExp(String.raw`^([+-]?) ?(${Qg}) ?(?:(${e0})\.?(?:[ -]*(${Qg}) ?(${e0})?\.?)?)?$`);function n0(i,e){let[
,t,n,s,r,o="in"]=yw.exec(vw(i))??[];if(!n)return;let a=pd(s)===12&&pd(o)===1;if(r&&!a)return;let l=t0(n)+(r?t0(r)/12:0),c=s?l*pd(s)*Lt[e]:l;if(Number.isFinite(c))return Number((t==="-"?-c:c).toPrecision(12))}function vw(i){return i.replace(/(?=[¼-¾⅐-⅞])/g," ").normalize("NFKC").replace(/\s+/g," ").replace(/ ?[/⁄] ?/g,"/").replaceAll("\u2212","-").toLowerCase().trim()}function pd(i=""){return xw.
find(([e])=>e.test(i))?.[1]??Number.NaN}function t0(i){return i.split(/[ -]+/).map(t=>t.split("/").map(Number)).reduce((t,[n=0,s=1])=>t+n/s,0)}var i0=i=>i===void 0?"":`${Number(i.toFixed(2))}`;function md({label:i,value:e,unit:t,usual:n,set:s}){let[r,o]=zt(""),a=l=>{let c=n0(l,t),h=!l||c!==void 0&&c>0;o(h?"":l),h&&s(c)};return m(Ae,{children:[m(Rn,{label:i,value:i0(e),usual:i0(n),set:a}),r&&m("p",{class:"misread",role:"alert",children:["\u201C",r,"\u201D is not a length. Write one such as 40, 6ft or 120cm."]})]})}var bw={mouse:4,finger:8},Or={onTouchStart:i=>i.preventDefault()};function gd(){document.activeElement instanceof HTMLInputElement&&document.activeElement.blur()}function s0(i,e,t){let n=new Map,s=null,r=null,o=c=>{let{left:h,top:d}=i.getBoundingClientRect();return[c.clientX-h,c.clientY-d]},a=()=>{r?.cancel(),r=s=null};i.addEventListener("pointerdown",c=>{gd(),i.setPointerCapture(c.pointerId),n.set(
c.pointerId,o(c)),a(),n.size===1&&c.button===0&&!c.shiftKey&&(s=o(c))}),i.addEventListener("pointermove",c=>{let[h,d]=[n.get(c.pointerId),o(c)];if(!h)return;if(s){if(Be(s,d)<bw[c.pointerType==="mouse"?"mouse":"finger"])return;r=t.grab(s),s=null}let u=[...n].find(([f])=>f!==c.pointerId)?.[1];n.set(c.pointerId,d),r?r.move(d):u?Mw(e,u,h,d):e.above||c.shiftKey||c.buttons>1?e.pan(h,d):e.orbit(Ee(d,h))}),
i.addEventListener("pointerup",c=>{n.delete(c.pointerId),s&&t.tap(s),r?.end(),r=s=null}),i.addEventListener("pointercancel",c=>{n.delete(c.pointerId),a()});let l=c=>{c.preventDefault();let h=c.ctrlKey?.01:c.deltaMode?.04:.0015;e.zoom(Math.exp(-c.deltaY*h),o(c))};i.addEventListener("wheel",l,{passive:!1}),i.addEventListener("click",()=>{}),i.addEventListener("contextmenu",c=>c.preventDefault())}function Mw(i,e,t,n){
i.pan(Xe(e,t),Xe(e,n)),i.zoom(Math.max(Be(e,n),1)/Math.max(Be(e,t),1),Xe(e,n)),i.twist((Yt(e,n)-Yt(e,t)+540)%360-180)}var Ns=132,r0={wide:36,fine:9},Sw=4,ww=.35;function o0({picture:i,points:e,wanted:t,fine:n,set:s}){let[r,o]=[zn(null),zn(null)],[a,l]=zt(null),c=a&&e[a.index];Li(()=>r.current?.prepend(i),[i]),Li(()=>{let g=o.current?.getContext("2d",{willReadFrequently:!0});if(!g||!a||!c)return;let p=Ns*a.perPixel/Sw;g.fillRect(0,0,2*Ns,2*Ns),g.drawImage(i,c[0]-p/2,c[1]-p/2,p,p,0,0,2*Ns,2*Ns)});let h=g=>g.currentTarget.
getScreenCTM()?.inverse(),d=g=>{let{x:p,y}=new DOMPoint(g.clientX,g.clientY).matrixTransform(h(g));return[p,y]},u=g=>{gd();let[p,y]=[d(g),h(g).a],A=e.length<t?(n?r0.fine:r0.wide)*y:1/0,S=wt(e,w=>Be(w,p),A);S||s([...e,p]),g.currentTarget.setPointerCapture(g.pointerId);let E=p[0]<i.width/2;l({index:S?e.indexOf(S):e.length,from:S??p,finger:p,perPixel:y,right:E})},f=g=>{a&&c&&s(e.with(a.index,ke(a.from,
Qe(Ee(d(g),a.finger),ww))))},_=yr(e.slice(0,4)),v=g=>`M${g.join("L")}`;return m("div",{class:n?"corners fine":"corners",ref:r,children:[m("svg",{viewBox:`0 0 ${i.width} ${i.height}`,role:"application","aria-label":"The photograph",...Or,onPointerDown:u,onPointerMove:f,onPointerUp:()=>l(null),onPointerCancel:()=>l(null),children:[_&&m("path",{class:"edges",d:`${v(_)}Z`}),_&&m("path",{class:"near",d:v(
_.slice(0,2))}),e.length>5&&m("path",{class:"edges",d:v(e.slice(4))}),["halo","dot"].map(g=>m("path",{class:g,d:e.map(p=>`M${p}h0`).join("")},g))]}),a&&m("div",{class:a.right?"loupe right":"loupe",children:m("canvas",{ref:o,width:2*Ns,height:2*Ns})})]})}var _d=["South","East","North","West"],ih=["South-west","South-east","North-east","North-west"],[a0,l0,nh]=["The table","Another rectangle","Its middle"],[Tw,Aw,h0]=[4,2,24];function u0({app:i,editor:e,photo:t}){let{ground:n,photos:s}=i,{unit:r}=n,[o,a]=zt(()=>s.current?.picture===t.picture?Kg(s.current.shot):{points:[],table:n.size}),l=E=>a(w=>({...w,...E})),c=nd(()=>Ew(o,t,n),[o,t,n]),h=[...jg(r,
Fc(i,e.kit),i.state.kinds),{name:l0,noun:"rectangle",size:Qe([12,6],n.inch),level:0}],d=E=>h.find(w=>w.name===E),{reference:u,points:f}=o,_=u?d(u.name)?.noun??"rectangle":"table",{words:v,wrong:g}=Cw(o,c,_,n),p=()=>{s.marking=null,i.redraw()},y=async()=>{if(!c)return;let E=()=>Rw(c,i);Object.keys(E()).length&&!await i.session.set(E)||(e.startAfresh(),await s.adopt(t,c.shot))},A=E=>l({reference:d(E),
tableCorner:void 0,points:f.slice(0,4),first:void 0}),S=E=>l(E===nh?{tableCorner:void 0,points:f.slice(0,4)}:{tableCorner:ih.indexOf(E)});return m(Ni,{app:i,title:"Start from a photo",look:"wizard",close:p,children:[m(o0,{picture:t.picture,points:f,wanted:th(o),fine:!!u,set:E=>l({points:E})}),m("p",{class:g?"prompt wrong":"prompt",children:v}),m("div",{class:"row",children:[m(_t,{label:"Corners of",
value:u?.name??a0,options:[a0,...h.map(({name:E})=>E)].map(E=>[E,E]),set:A}),u&&m(_t,{label:"Place the photo by",value:ih[o.tableCorner??-1]??nh,options:[[nh,nh],...ih.map(E=>[E,`${E} corner`])],set:S})]}),u?.name===l0&&m("div",{class:"row",children:m(c0,{labels:["Rectangle's width","Rectangle's depth"],value:u.size,unit:r,set:E=>l({reference:{...u,size:E}})})}),m(eh,{value:o.table,unit:r,set:E=>l(
{table:E})}),m("div",{class:"fields",children:[m(c0,{labels:[`Width, ${r}`,`Depth, ${r}`],value:o.table,unit:r,set:E=>l({table:E})}),m(_t,{label:"Near edge",value:_d[c?Zg(c.shot):0],options:_d.map(E=>[E,E]),set:E=>a(Jg(o,_d.indexOf(E)))}),m(md,{label:"Lens height",value:o.height,unit:r,usual:c?Math.round(c.camera.place[2]):void 0,set:E=>l({height:E})})]}),m("div",{class:"row",children:[m(ie,{icon:"\
tick",label:"Trace",primary:!0,disabled:!c||c.error>h0*n.inch,act:y}),m(ie,{icon:"undo",label:"Start again",disabled:!f.length,act:()=>l({points:[],first:void 0})})]})]})}function c0({labels:i,value:e,unit:t,set:n}){return m(Ae,{children:i.map((s,r)=>m(md,{label:s,value:e[r],unit:t,set:o=>o&&n(e.with(r,o))},s))})}function Ew(i,{picture:e,lens:t},n){let s=$g(i,[e.width,e.height],t),r=s&&Ji(s);return r&&
{shot:s,camera:r,error:n.tidy(Yg(s,Tw*n.inch))}}function Rw({shot:i,error:e},{state:t,ground:n}){let s=Dt(Ii(i),n.size)?{}:{size:Ii(i)},{tolerance:r}=t.settings;if(typeof r!="number")return s;let o=n.features.length?Math.max(r,e):e;return o!==r&&(s.settings={...t.document.settings,tolerance:o}),s}function Cw(i,e,t,n){let s=i.points.length;if(s<4)return{words:`Tap the ${t}'s four corners: ${4-s} to\
 go. Hold and slide to be exact.`};if(s<th(i)){let a=ih[i.tableCorner??0]?.toLowerCase();return{words:s===4?`Tap the table's ${a} corner.`:"Tap far along either edge from that corner."}}if(!e)return{words:`Those are not the corners of a ${t}. Drag each to its place.`,wrong:!0};if(e.camera.misfit>qu)return{words:`That is no ${t} of this size. Choose its size, or check the corners.`,wrong:!0};if(e.error>
h0*n.inch)return{words:`The ${t} is too small in the photo to go by. Mark something larger.`,wrong:!0};let r=`Tracing may be off by ${Gt(e.error,n)}, and close calls will allow for that.`,o=Gt(Math.round(e.camera.place[2]),n);return e.camera.guessed?{words:`${r} Taken from ${o} up? That is a guess: correct it if you can.`}:e.error>Aw*n.inch?{words:`${r} A larger rectangle or a nearer photo would d\
o better.`,wrong:!0}:{words:`${r} Taken from about ${o} up.`}}var d0=["low","middle","high"];function f0({app:i}){let e=zn(0),t=s=>{e.current=s.clientY,s.currentTarget.setPointerCapture(s.pointerId)},n=s=>{let r=i.sheet==="middle"?"high":"middle";i.sheet=Math.abs(s)<12?r:d0[d0.indexOf(i.sheet)+Math.sign(s)]??i.sheet,i.redraw()};return m("section",{class:"sheet","aria-label":i.mode.name,children:[m("button",{type:"button",class:"grab","aria-label":"Show more \
or less",...Or,onPointerDown:t,onPointerUp:s=>n(e.current-s.clientY),onClick:s=>s.detail||n(0)}),m("div",{class:"panel",children:i.mode.panel()},i.mode.name)]})}function p0({app:i}){let{ground:e,display:t}=i,n=i.models(t.inHand),s=xc(e.slabs,n.map(({at:a})=>a));if(!s.length||!i.source.live||i.view.eye)return null;let r=n.map(a=>vc(e.slabs,a)),o=a=>i.session.changeAll(n,({at:l})=>({z:yc(e.slabs,l,a),paid:void 0}));return m("div",{class:"storeys",role:"toolbar","aria-label":"Storey",children:[m("span",{children:t.inHand}),m(ie,{label:"Ground",on:r.includes(
void 0),act:()=>o(0)}),s.map(a=>m(ie,{label:`\u2191 ${Gt(a,e)}`,on:r.includes(a),act:()=>o(a)},a))]})}var Vn=256;function yd(i){let e=0;return()=>Tu.seededRandom(i*7919+ ++e*104729)}function xd(i,e,t){let n=yd(e);for(let s=0;s<e;s++){let[r,o,a]=[n()*Vn,n()*Vn,n()];i.beginPath();for(let l of[-Vn,0,Vn])for(let c of[-Vn,0,Vn])t(r+l,o+c,a)}}var Pw={flock:i=>xd(i,2500,(e,t,n)=>{i.fillStyle=n<.5?"#0000000c":"#ffffff50",i.fillRect(e,t,2+n*3,4-n*2)}),ripples:i=>xd(i,46,(e,t,n)=>{i.fillStyle=n<.3?"#0000001\
2":"#ffffff",i.fillRect(e,t,14+n*22,3)}),reeds:(i,{scenery:e})=>xd(i,30,(t,n)=>{i.fillStyle=e.reed;for(let s of[-1,0,1])i.fillRect(t+s*6,n,3,Math.abs(s)*6-16);i.fillStyle=e.puddle,i.fillRect(t-14,n+2,32,4)}),tiles:i=>{i.fillStyle="#00000020";for(let e=0;e<Vn;e+=8)i.fillRect(0,e,Vn,2)},windows:(i,{scenery:e})=>{i.fillStyle=e.window,i.fillRect(88,66,80,110),i.fillStyle="#ffffff",i.fillRect(124,66,8,
110),i.fillRect(78,176,100,12)}},m0=new Map,Ko={slopes:"flock",field:"flock",marsh:"reeds",trees:"flock",water:"ripples",track:"flock",shallows:"ripples",deck:"tiles",house:"tiles",bushes:"flock",masonry:"flock",cloud:"flock",slab:"tiles",shell:"flock",border:"flock",token:"flock"};function ht(i){return new cr({color:i})}function ii(i,e,t,n){return new cr({color:i,map:Iw(e,t,n)})}function Iw(i,e,t){
let n=m0.get(`${i} ${e}`);if(n)return n;let s=Object.assign(document.createElement("canvas"),{width:Vn,height:Vn}),r=s.getContext("2d",{willReadFrequently:!0});r.fillStyle="#ededed",r.fillRect(0,0,Vn,Vn),Pw[i](r,t);let o=new bs(s,void 0,vs,vs);return o.colorSpace=cn,o.repeat.setScalar(1/e),m0.set(`${i} ${e}`,o),o}function pt(i){let[e,t]=[[],[]];for(let{polygons:n,top:s}of i)for(let r of n){let[o=[],...a]=r.map(h=>h.map(d=>new ze(...d))),l=lr.triangulateShape(o,a),c=[o,...a].flat();for(let h of l.flat()){let{x:d,y:u}=c[h];e.push(d,u,s),t.push(d,u)}}return rh(e,t)}function _n(i,e=1){let[t,n]=[[],[]];for(let{polygons:s,bottom:r,top:o}of i.filter(a=>a.top>a.bottom)){let a=Math.max(1,Math.round((o-r)/e));for(let[
l,c]of s.flatMap(h=>h.flatMap((d,u)=>lt(Lw(d,u>0),!0)))){let h=Math.round(Be(l,c)/e);t.push(...l,r,...c,r,...c,o,...l,r,...c,o,...l,o),n.push(0,0,h,0,h,a,0,0,h,a,0,a)}}return rh(t,n)}function sn(i,e,t,n){let s=i.flatMap(({polygons:o,top:a})=>o.flat().flatMap(l=>lt(l,!0).flatMap(([c,h])=>[...c,a+n,...h,a+n]))),r=new fn().setAttribute("position",new dt(s,3));return new or(r,new rr({color:e,opacity:t,
transparent:!0,depthWrite:!1}))}function Ut(i,e){return Object.assign(new at(i,e),{castShadow:!0,receiveShadow:!0})}function yn(i,e,t){return e.setValues({depthWrite:!1,polygonOffset:!0,polygonOffsetFactor:-1,polygonOffsetUnits:-2}),Object.assign(new at(i,e),{renderOrder:t,receiveShadow:!0})}function sh(i){i.traverse(e=>{(e instanceof at||e instanceof or)&&e.geometry.dispose(),e!==i&&"isInstancedM\
esh"in e&&e.dispose()}),i.clear()}function rh(i,e){let t=new fn().setAttribute("position",new dt(i,3));return e&&t.setAttribute("uv",new dt(e,2)),t.computeVertexNormals(),t}function Lw(i,e){return lr.isClockWise(i.map(t=>new ze(...t)))===e?i:i.toReversed()}var g0={border:4,plan:10};function _0(i,e){let{inch:t,palette:n}=e,s=e.kindOf(i),r=i.tint??s.colour;if(s.look==="border"){let a=new Un({color:r,opacity:.24,transparent:!0});return[yn(pt(i.prisms),a,g0.border),sn(i.prisms,r,1,t/30)]}if(s.look!=="token")return[];let o=i.prisms.map(a=>({...a,top:a.top+t/20}));return[Ut(pt(o),ht(r)),Ut(_n(o),ht(r)),sn(o,n.scenery.edge,1,t/50)]}function x0({features:i,
palette:{scenery:e}}){let t={standing:e.window,doors:e.doorway,windows:e.glass};return["standing","doors","windows"].map((n,s)=>{let r=i.flatMap(({plan:o,prisms:a})=>{let l=Math.max(0,...a.map(c=>c.top));return o?[{polygons:o[n],bottom:l,top:l}]:[]});return yn(pt(r),new Un({color:t[n],transparent:!0}),g0.plan+s)})}var Dw=3e3;function Fr(i,e){let t=i.map(r=>qt(r.polygons.flat(2))),n=t.reduce((r,[o,a])=>r+(a[0]-o[0])*(a[1]-o[1]),0),s=Math.max(e,Math.sqrt(n/Dw));return i.flatMap((r,o)=>{let[a,l]=t[o],c=yd(Math.round((a[0]+3*a[1])/e)),h=[];for(let d=0,u=a[1]+s*.4;u<l[1];d++,u+=s*.85)for(let f=a[0]+s*(d%2?.9:.4);f<l[0];f+=s){let _=[f+(c()-.5)*s*.5,u+(c()-.5)*s*.5],v=an(r,_)?Os(_,r.polygons.flat()):0,[g,p]=[s*(.52+
c()*.2),(r.top-r.bottom)*(.8+c()*.2)];v>s*.2&&h.push({at:_,foot:r.bottom,height:p,radius:Math.min(g,v+s*.2),shade:c()})}return h})}function y0(i,e,t,{scenery:n}){let s=i.filter(({at:c,radius:h})=>e.every(d=>Be(d.at,c)>h+d.size[0]/2)),r=ht("#ffffff");r.setValues({flatShading:!0,transparent:!0,opacity:t?.3:1,depthWrite:!t});let o=new Hi(new Ss(1,1).scale(1,1,.4).translate(0,0,.6),r,s.length),a=new On(
.1,.16,.3,5,1,!0).rotateX(Math.PI/2).translate(0,0,.15),l=new Hi(a,ht(n.trunk),s.length);return s.forEach(({at:c,foot:h,height:d,radius:u,shade:f},_)=>{let v=new Ve().makeRotationZ(f*40).scale(new O(u,u,d)).setPosition(...c,h);o.setMatrixAt(_,v),l.setMatrixAt(_,v),o.setColorAt(_,new Le(n.dark_leaves).lerp(new Le(n.light_leaves),f**2))}),o.castShadow=l.visible=!t,s.length?new Ct().add(o,l):new Ct}var Nw=["field","trees","marsh","water","track","shallows"],Uw=["house","masonry","bushes","deck"],Md={flat:1,deck:2,ridge:3};function v0(i){let{inch:e,features:t,palette:n}=i,s=vd(i,["trees"]).flatMap(({prisms:r})=>r);return{objects:[...Sd(i,n.scenery.grass),...kw(i),...Ow(i),...vd(i,Uw).flatMap(r=>Fw(i,r)),...t.flatMap(r=>[..._0(r,i),...Bw(r,i),...zw(r,i)])],trees:Fr(s,1.7*e)}}function vd({kinds:i,
features:e},t){let n=i.filter(({form:r})=>r!=="model").sort((r,o)=>r.width-o.width);return t.flatMap(r=>n.filter(o=>o.look===r)).flatMap(({name:r,look:o,colour:a})=>{let l=e.filter(({kind:c})=>c===r);return[...new Set(l.map(({tint:c})=>c))].map(c=>({look:o,colour:c??a,prisms:l.filter(h=>h.tint===c).flatMap(({prisms:h})=>h)}))})}function bd({inch:i,palette:e},{colour:t,look:n}){return ii(t,Ko[n],8*
i,e)}function Ow(i){let e=vd(i,Nw);return e.flatMap((t,n)=>{let s=t.prisms.map(o=>({...o,top:o.bottom})),r=yn(pt(s),bd(i,t),Md.flat+n/e.length);return t.look==="field"?[r,sn(s,i.palette.scenery.edge,.6,i.inch/50)]:[r]})}function Fw(i,e){let{inch:t,palette:n}=i,{look:s,colour:r,prisms:o}=e,a=s==="house"?ii(n.scenery.plaster,"windows",1,n):ii(r,Ko[s],8,n),l=o.filter(({top:c,bottom:h})=>c===h);return[
Ut(pt(o),bd(i,e)),Ut(_n(o,t),a),sn(o,n.scenery.edge,.5,t/100),...l.length?[yn(pt(l),bd(i,e),Md.deck)]:[]]}function Sd({size:i,inch:e,palette:t},n){let s=Math.max(...i)*.014,r=on([0,0],i),o={polygons:[[on([-s,-s],ke(i,[s,s])),r]],bottom:-s*2,top:0},a=Ut(pt([{polygons:[[r]],bottom:0,top:0}]),ii(n,"flock",8*e,t));return a.castShadow=!1,[a,new at(pt([o]),ht(t.scenery.frame_top)),new at(_n([o]),ht(t.scenery.
frame_side))]}function kw({floors:i,inch:e,palette:t}){let{grass:n,upland:s,earth:r,contour:o}=t.scenery,a=[...new Set(i.map(({top:h})=>h))].reverse(),l=a.map((h,d)=>{let u=((d+1)/Math.max(a.length,4))**1.15,f=new Le(n).lerp(new Le(s),u);return Ut(pt(i.filter(({top:_})=>_===h)),ii(f,"flock",8*e,t))}),c=Ut(_n(i,e),ii(r,"flock",8,t));return[...l,c,sn(i,o,.6,e/100)]}function Bw({crest:i,prisms:e},{inch:t,
palette:n}){if(!i)return[];let s=Math.max(...e.map(c=>c.top)),r=Ut(new _o(.45*t,.45*t,4).rotateX(Math.PI/2),ht(n.scenery.crest));r.position.set(i.summit[0],i.summit[1],s+.22*t);let l=[i.ridge??[],...i.branches].flatMap(c=>lt(Fi(c,t*.7)).filter((h,d)=>d%2===0)).map(([c,h])=>Zo(c,h,.2*t,s,s));return[r,yn(pt(l),ht(n.scenery.crest),Md.ridge)]}function zw(i,e){let{mesh:t}=i;if(!t)return[];let n=ht(e.kindOf(
i).colour);return n.side=kn,[Ut(rh(t.faces.flatMap(s=>t.vertices.slice(3*s,3*s+3))),n)]}function Zo(i,e,t,n,s){let r=Mt([t/2,0],Yt(i,e)),o=Qe(r,-1);return{polygons:[[[ke(i,r),ke(e,r),ke(e,o),ke(i,o)]]],bottom:n,top:s}}function b0(i,e){let{inch:t,palette:n}=i,{scenery:s}=n,r=c=>e.hexes.filter(h=>h.terrain.some(d=>e.hex_looks[d]===c)),o=r("house").flatMap(c=>Ww(c,t)),a=r("trees").map(c=>({...wd(c),bottom:c.z,top:c.z+1.2*t})),l=i.kinds.find(({look:c})=>c==="house")?.colour??s.plaster;return{objects:[...Sd(i,s.board),Ut(pt(i.floors),ht(s.earth)),Ut(_n(i.floors),ht(s.earth)),...Gw(i,e),yn(pt(Hw(i,e)),ht(s.hex_road),
2),sn(e.hexes.map(wd),s.hex_grid,.3,t/50),...Vw(i,e),Ut(pt(o),ht(l)),Ut(_n(o),ht(s.plaster))],trees:Fr(a,t*.9)}}var wd=i=>({polygons:[[i.corners]],bottom:0,top:i.z});function Gw({inch:i,palette:e},{hexes:t,hex_looks:n}){let s=({terrain:r})=>r.find(o=>n[o]!=="slopes")??r[0]??"clear";return[...new Set(t.map(s))].map(r=>{let o=n[r]??"field",a=o==="house"?"flock":Ko[o],l=ii(e.hexes[r]??e.hexes.clear,a,
8*i,e);return yn(pt(t.filter(c=>s(c)===r).map(wd)),l,1)})}function Hw(i,e){let t=i.inch*.6;return e.roads.flatMap(({hexes:s})=>lt(s.map(r=>i.on(r)))).flatMap(([s,r])=>[s,r].flatMap(o=>[Zo(o,Xe(s,r),t,o[2],o[2]),{polygons:[[Us(o,[t,t],0,12)]],bottom:o[2],top:o[2]}]))}function Vw(i,e){let t=i.inch*.3,n=new Map,s=e.hexsides.map(({between:r,kind:o,ends:[a,l]})=>{let c=r.toSorted().join(),h=n.get(c)??0;
n.set(c,h+1);let d=Xe([0,0],Mt(Ee(l,a),90),h*.13),u=Math.max(...r.map(f=>i.on(f)[2]));return{kind:o,prism:Zo(ke(a,d),ke(l,d),t,0,u+t/2)}});return[...new Set(s.map(({kind:r})=>r))].flatMap(r=>{let o=s.filter(l=>l.kind===r).map(({prism:l})=>l),a=ht(i.palette.hexsides[r]??i.palette.scenery.edge);return[Ut(pt(o),a),Ut(_n(o),a)]})}function Ww({centre:i,corners:e,z:t},n){return lt(e,!0).map(([s,r],o)=>{
let a=Xe(i,s,.6);return Zo(a,Xe(a,Xe(i,r,.6),.55),n*.55,t,t+n*(.45+o%3*.15))})}var Xw={box:()=>new Wi,sloped:()=>new On(.6,Math.SQRT1_2,1,4).rotateY(Math.PI/4).rotateX(Math.PI/2),post:()=>new On(.5,.5,1,14).rotateX(Math.PI/2),disc:()=>new On(.5,.5,1,28).rotateX(Math.PI/2),tube:()=>new On(.5,.5,1,8),wheel:()=>new On(.5,.5,1,12).rotateZ(Math.PI/2),ball:()=>new Mo(.5,10,8)},kr=([i,e,t,[n,s,r]])=>[n,-n].map(o=>[i,e,t,[o,s,r]]),Ad=(...i)=>i.flatMap(e=>kr(["wheel","dark",[.18,.2,.4],
[.42,e,.2]]));function Yw(i){let e=(1+i)/2;return[...kr(["box","dark",[.24,.86,i*.5],[.38,0,i*.25]]),...[-.42,.42].flatMap(t=>kr(["wheel","dark",[.24,.16,i*.5],[.38,t,i*.25]])),["sloped","body",[.96,.98,i*.6],[0,0,i*.7]],["sloped","light",[.7,.4,1-i],[0,0,e]],["post","dark",[.24,.11,.04],[.1,-.05,1]],["tube","dark",[.1,.52,.1],[0,.42,e]]]}var S0=["disc","light",[1,1,.07],[0,0,.035]],oh=[S0,["post",
"body",[.62,.46,.7],[0,0,.42]],["ball","skin",[.36,.36,.2],[0,.03,.84]],["ball","body",[.48,.48,.16],[0,0,.92]],["tube","dark",[.1,.9,.05],[.26,.25,.62]]],w0=[...[-.25,.25].map(i=>["box","dark",[.5,.08,.4],[0,i,.22]]),["tube","dark",[.7,.7,.24],[0,0,.48]],["sloped","dark",[.4,.24,.28],[0,.38,.66]],["post","body",[.6,.2,.36],[0,0,.72]],["ball","skin",[.36,.14,.14],[0,0,.93]]],qw=[...Ad(-.3,.32),["b\
ox","body",[.86,1,.3],[0,0,.42]],["sloped","body",[.86,.2,.32],[0,.18,.72]],["sloped","light",[1,.56,.5],[0,-.22,.75]]],$w={infantry:oh,cavalry:[["box","light",[1,1,.05],[0,0,.025]],...w0],gun:[...kr(["wheel","dark",[.14,.18,.62],[.43,.05,.31]]),...kr(["box","body",[.1,.55,.14],[.2,-.22,.16]]),["box","light",[.86,.03,.75],[0,.12,.62]],["tube","body",[.14,.6,.18],[0,.2,.68]]],"armoured-car":[...Ad(
-.3,.3),["sloped","body",[.9,1,.48],[0,0,.48]],["post","light",[.6,.28,.28],[0,0,.86]],["tube","dark",[.07,.3,.07],[0,.26,.86]]],"half-track":[...Ad(.34),...kr(["box","dark",[.2,.55,.38],[.4,-.2,.19]]),["sloped","body",[.86,1,.42],[0,0,.5]],["box","light",[.9,.66,.5],[0,-.16,.75]]]},Kw=[["box","light",[1,1,.2],[0,0,.1]]],M0={silhouette:.25,model:.5};function T0(i,e,t){let n=Jw(i,e);if(!t)return n;
let s=new Le(i.colour).lerp(new Le("#ffffff"),.25),r=new Un({color:s,depthFunc:Qs,depthWrite:!1}),o=n.children.filter(a=>a instanceof at);for(let a of o)a.renderOrder=M0.model;return n.add(...o.map(a=>Object.assign(new at(a.geometry,r),{renderOrder:M0.silhouette})))}function Zw(i,{shape:e,category:t}){if(e==="box"||e==="round"&&i===oh)return i;let n=i===oh||t==="cavalry"?w0:i,s=([r,o,a])=>[r*Math.
SQRT1_2,o*Math.SQRT1_2,a];return[S0,...n.map(([r,o,a,l])=>[r,o,s(a),s(l)])]}function Jw(i,e){let[t,n,s]=i.size,[r,o]=i.prisms,a=r&&o?(r.top-r.bottom)/s:.65,l=i.category==="tank"||o?Yw(a):$w[i.category]??qw,c=jw(i.colour,e);if(!i.hex)return Td(Zw(l,i),c,[n,t,s]);let d=Td(l,c,(l===oh?[.45,.45,.75]:[.45,.8,.4]).map(u=>u*t));return d.position.z=t*.1,new Ct().add(Td(Kw,c,[t,n,t/2]),d)}function jw(i,{scenery:e}){
return{body:ht(i),light:ht(new Le(i).lerp(new Le("#ffffff"),.14)),dark:ht(e.rubber),skin:ht(e.skin)}}function Td(i,e,t){let n=i.map(([s,r,o,a])=>{let l=Xw[s]().scale(...o).translate(...a).scale(...t);return e[r].flatShading=!0,Ut(l,e[r])});return new Ct().add(...n)}function A0(i,e){let t=(r,o)=>(e||r.setValues({opacity:o,transparent:!0,depthWrite:!1}),r),{inch:n,palette:s}=i;return i.kinds.flatMap(({name:r,look:o,colour:a})=>{let l=i.features.filter(({kind:h})=>h===r).flatMap(h=>h.prisms);if(o==="slab")return[new at(pt(l),t(ii(a,"tiles",16*n,s),.42)),new at(_n(l),ht(s.scenery.frame_top)),sn(l,s.scenery.frame_top,1,n/100)];if(o!=="cloud"||!l.length)return[];let c=t(
ht(a),.3);return[new at(pt(l),c),new at(_n(l),c),Qw(l,n,t(ht(a),.4)),sn(l,"#ffffff",.7,n/100)]})}function Qw(i,e,t){let n=Fr(i,1.1*e),s=new Hi(new Ss(1,2),t,n.length);return n.forEach(({at:r,foot:o,height:a,radius:l,shade:c},h)=>{let d=Math.min(l,a/2),u=o+d+(a-2*d)*c;s.setMatrixAt(h,new Ve().makeScale(l,l,d).setPosition(...r,u))}),s}var e1=`
  uniform mat4 lens;
  uniform vec2 tracing;
  varying vec3 seen;
  void main() {
    seen = (lens * vec4(position.xy, position.z * tracing.x + tracing.y, 1.0)).xyz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`,t1=`
  uniform sampler2D picture;
  varying vec3 seen;
  void main() {
    vec2 at = seen.xy / seen.z;
    vec3 colour = texture2D(picture, vec2(at.x, 1.0 - at.y)).rgb;
    gl_FragColor = vec4(at == clamp(at, 0.0, 1.0) ? colour : vec3(0.15), 1.0);
  }`,ah=class{uniforms={lens:{value:new Ve},tracing:{value:new ze},picture:{value:null}};mesh=new at(void 0,new Fn({vertexShader:e1,fragmentShader:t1,uniforms:this.uniforms}));cover(e){sh(this.mesh),this.mesh.geometry=pt([...e.floors,{polygons:[[on([0,0],e.size)]],bottom:0,top:0}])}show({picture:e,projection:t},n){let{uniforms:s}=this;s.picture.value?.image!==e&&(s.picture.value?.dispose(),s.picture.
value=Object.assign(new bs(e),{anisotropy:4})),s.lens.value=t,s.tracing.value.fromArray("lift"in n?[1,n.lift]:[0,n.level])}};var Jo=class{renderer;scene=new oo;sun;layers={scenery:new Ct,trees:new Ct,seeThrough:new Ct,wallPlans:new Ct,units:new Ct,areas:new Ct,lit:new Ct,traced:new Ct};underlay=new ah;seen=new Map;trees=[];stale=!0;constructor(e,{scenery:t},n){this.renderer=new dc({canvas:e,antialias:!0,alpha:!0}),Object.assign(this.renderer.shadowMap,{enabled:!0,autoUpdate:!1});let s=new To(t.skylight,t.groundlight,1.9);
s.position.set(0,0,1),this.sun=new Eo(t.sunlight,2.5),this.sun.castShadow=!0,this.sun.shadow.mapSize.setScalar(2048),this.scene.add(s,this.sun,this.sun.target,this.underlay.mesh,...Object.values(this.layers)),e.addEventListener("webglcontextrestored",()=>{this.seen.clear(),n()})}draw(e,t){let{ground:n,units:s,shown:r,areas:o,lit:a,hidden:l,photo:c,tracing:h}=e,{layers:d,renderer:u}=this,{palette:f}=n,
_=JSON.stringify(r.map(({at:y,z:A,facing:S})=>[y,A,S]));this.when("size",[...t.pixels,devicePixelRatio],()=>{u.setDrawingBufferSize(...t.pixels,Math.min(devicePixelRatio,2))}),this.when("terrain",[n],()=>this.build(n));let v=!t.eye&&o.some(Vc),g=!!t.eye,p=!g&&n.slabs.length>0;this.when("units",[n,s,p],()=>{let y=s.map(A=>T0(A,f,p));os(d.units,y)}),this.when("see-through",[n,g],()=>os(d.seeThrough,
A0(n,g))),this.when("plan",[t.above,g,c],()=>{d.wallPlans.visible=t.above&&!g&&!c}),this.when("trees",[n,s,v],()=>os(d.trees,[y0(this.trees,s,v,f)])),this.when("poses",[n,s,_,l,c,v,p],()=>this.pose(e)),this.when("areas",o,()=>os(d.areas,o.flatMap(y=>n1(y,n)))),this.when("lit",a,()=>os(d.lit,i1(a,n))),this.when("photo",[c,c&&JSON.stringify(h)],()=>c&&this.underlay.show(c,h)),this.when("camera",[t.camera],
()=>{this.scene.background=t.eye?new Le(f.scenery.sky):null}),this.stale&&u.render(this.scene,t.camera),this.stale=!1}when(e,t,n){let s=this.seen.get(e);s?.length===t.length&&s.every((r,o)=>r===t[o])||(this.seen.set(e,t),this.stale=!0,n())}build(e){let{objects:t,trees:n}=e.board?b0(e,e.board):v0(e);os(this.layers.scenery,t),os(this.layers.wallPlans,x0(e));let s=e.features.flatMap(({prisms:c})=>c);
os(this.layers.traced,[sn(s,e.palette.tones.draft,1,e.inch/10)]),this.trees=n,this.underlay.cover(e);let[r,o]=e.size,a=Math.hypot(r,o)*.55;this.sun.target.position.set(r/2,o/2,0),this.sun.position.set(-.8,-.5,1.2).setLength(2*a).add(this.sun.target.position);let{shadow:l}=this.sun;Object.assign(l.camera,{left:-a,right:a,top:a,bottom:-a,near:a,far:3*a}),Object.assign(l,{normalBias:a/1e3,intensity:.8}),
l.camera.updateProjectionMatrix()}pose({shown:e,hidden:t,photo:n}){let{scenery:s,trees:r,seeThrough:o,traced:a,units:l}=this.layers;e.forEach(({name:c,at:h,z:d,facing:u},f)=>{let _=l.children[f];_.position.set(...h,d),_.rotation.z=-ri(u),_.visible=c!==t}),s.visible=r.visible=o.visible=!n,a.visible=this.underlay.mesh.visible=!!n,this.renderer.shadowMap.needsUpdate=!0}};function os(i,e){sh(i);for(let t of e)
i.add(t)}function n1({prisms:i,tone:e,strength:t},{inch:n,palette:s}){let r=new Un({color:s.tones[e],opacity:Math.min(.8,t*1.3),transparent:!0});return[yn(pt(i),r,20),sn(i,s.tones[e],.9,n/40)]}function i1(i,{inch:e,palette:t}){if(!i.length)return[];let n=new Un({color:t.scenery.blocker,opacity:.5,transparent:!0});return[yn(pt(i),n,21),yn(_n(i),n,21),sn(i,t.scenery.blocker_edge,1,e/30)]}var Ed=(i,e)=>{let t=i.projectLine(e).map(([n,s])=>`${n.toFixed(1)},${s.toFixed(1)}`);return t.length?`M${t.join("L")}`:""};function E0({app:i}){let{view:e,ground:t,display:n,labels:s}=i,r=on([0,0],t.size).map(o=>e.project([...o,0])??[0,0]);return m("div",{class:"overlay",children:[m("svg",{"aria-hidden":"true",children:[!e.eye&&m("polygon",{class:"edge",points:r.join(" ")}),m(c1,{app:i}),s.map(({
unit:o,isSquad:a,colour:l,point:c,box:h})=>o!==void 0&&!a&&m("path",{class:"leader",stroke:l,d:`M${c}L${h.nearest(c)}`},o)),!e.eye&&m(r1,{app:i}),!e.eye&&m(s1,{app:i}),n.marks?.map((o,a)=>m(o1,{mark:o,view:e},a)),n.handles?.map((o,a)=>m(l1,{handle:o,view:e},a))]}),s.map(({text:o,note:a,look:l,colour:c,box:h},d)=>m("span",{class:`label ${l}`,"data-note":a,style:{translate:`${Math.round(h.left)}px ${Math.
round(h.top)}px`,width:`${h.width}px`,backgroundColor:c},children:o},d))]})}function s1({app:i}){let{view:e,display:t}=i,n=(t.chosen??[]).flatMap(r=>i.models(r)).map(({name:r})=>r),s=i.units.filter(({name:r})=>n.includes(r)||t.tones?.has(r));return m("g",{children:s.map(({name:r,at:o,z:a,size:[l,c],facing:h,shape:d,squad:u})=>{let f=Math.hypot(l,c)+10*e.scale,_=u===null||d==="box"?[f,f]:[c+2*e.scale,
l+2*e.scale],v=Us(o,_,h).map(g=>[...g,a]);return m("path",{class:`ring ${t.tones?.get(r)??""}`,d:`${Ed(e,v)}Z`},r)})})}function r1({app:i}){let e=new Map(i.units.map(({name:n,at:s,z:r,size:o})=>[n,[...s,r+o[2]/2]])),t=i.display.threads?.map(n=>Ed(i.view,n.map(s=>e.get(s)).filter(s=>!!s)));return m("path",{class:"threads",d:t?.join("")})}function o1({mark:i,view:e}){if(i.type==="pin"){let n=e.project(
i.at);return n&&m("circle",{class:`pin ${i.tone}`,cx:n[0],cy:n[1],r:"5"})}if(i.type!=="line"||e.eye)return null;let t=Ed(e,i.points);return m("g",{class:`line ${i.tone}${i.dashed?" dashed":""}`,children:[m("path",{class:"casing",d:t}),m("path",{d:t})]})}var a1={corner:[6,""],chosen:[9,""],add:[7,"M-3.5 0h7M0-3.5v7"],turn:[10,"M4.5 1a4.6 4.6 0 1 1-1.5-4.5M4-6v3.2H.8"],end:[8,"M0 0h0"]};function l1({
handle:i,view:e}){let t=e.project(i.at),n=i.stem&&e.project(i.stem),[s,r]=a1[i.look];return t&&m("g",{class:`grip ${i.look}`,transform:`translate(${t})`,children:[n&&m("path",{class:"stem",d:`M0,0L${Ee(n,t)}`}),m("circle",{r:s}),m("path",{d:r})]})}function c1({app:{ground:i,view:e}}){let{board:t}=i;if(!t||e.eye||t.hex_size/e.scale<34)return null;let n=([s,r])=>s>0&&r>0&&s<e.pixels[0]&&r<e.pixels[1];
return m("g",{class:"hex-names",children:t.hexes.map(({name:s,centre:[r,o],z:a})=>{let l=e.project([r,o+t.hex_size*.27,a]);return l&&n(l)&&m("text",{x:l[0],y:l[1],children:s},s)})})}function R0({app:i}){let[e,t]=[zn(null),zn(null)],[n,s]=zt(null),{view:r,photos:o}=i;Li(()=>{let l=e.current;s0(l,r,i);try{s(new Jo(t.current,i.ground.palette,i.redraw))}catch{s("none")}},[i]);let{size:a}=i.ground;return Li(()=>{let l=e.current,c=()=>r.resize([l.clientWidth||1,l.clientHeight||1],a),h=new ResizeObserver(c);return h.observe(l),c(),()=>h.disconnect()},[r,...a]),Li(()=>{n instanceof Jo&&
n.draw(h1(i),r)}),m("main",{class:"table",children:[m("div",{class:"surface",ref:e,...Or,children:[m("canvas",{ref:t}),m(E0,{app:i})]}),n==="none"&&m("p",{class:"failure",children:"This browser cannot draw the table: WebGL is turned off."}),i.display.caption&&m("p",{class:"footnote",children:i.display.caption}),m("div",{class:r.buttonsUpright&&!r.eye?"views upright":"views",children:r.eye?m(ie,{icon:"\
close",label:"Back to the table",act:()=>r.lookAlong(null)}):m(Ae,{children:[o.laid&&i.display.tracing&&r.above&&m(ie,{icon:"photo",label:"Show the photo",bare:!0,on:!o.hidden,act:()=>Object.assign(o,{hidden:!o.hidden})}),m(ie,{icon:"solid",label:"3D",on:!r.above,act:()=>r.setAbove(!1)}),m(ie,{icon:"plan",label:"Plan",on:r.above,act:()=>r.setAbove(!0)}),m(ie,{icon:"fit",label:"Whole table",bare:!0,
act:()=>r.fit()})]})}),m(p0,{app:i}),!i.dialog&&!o.marking&&m(fd,{app:i})]})}function h1(i){let{display:e,view:t,photos:n}=i;return{ground:i.ground,units:i.state.scene.units,shown:i.units,areas:e.marks?.filter(s=>s.type==="area")??[],lit:e.lit??[],hidden:e.hidden??null,photo:e.tracing&&t.above&&!n.hidden?n.laid:null,tracing:e.tracing??{lift:0}}}var u1={menu:Bg,new:Gg,layouts:Wg,conflict:Hg};function C0({app:i,editor:e}){let{name:t}=i.state.scene,n=i.dialog&&u1[i.dialog];return Yo(()=>addEventListener("keydown",s=>Vg(i,s)),[i]),Yo(()=>{document.title=`${t} \xB7 Crestline`},[t]),m(Mr.Provider,{value:i.redraw,children:[m("div",{class:`page ${i.sheet}`,children:[m(Fg,{app:i}),m(R0,{app:i}),m(f0,{app:i}),m("nav",{class:"modes","aria-label":"M\
odes",children:i.modes.map(s=>m(ie,{icon:s.name.toLowerCase(),label:s.name,on:s===i.mode,act:()=>i.enter(s)},s.name))})]}),n&&m(n,{app:i,editor:e}),i.photos.marking&&m(u0,{app:i,editor:e,photo:i.photos.marking})]})}function P0(i){return Object.entries(i).flatMap(([e,t])=>Object.entries(t).map(([n,s])=>[`--${e}-${n}`,s]))}var Rd=document.getElementById("app"),I0=document.getElementById("crestline-data"),L0=I0?sf(JSON.parse(I0.textContent)):nf;L0.state().then(d1,i=>_h(m("p",{class:"failure",children:ln(i)}),Rd));function d1(i){for(let[s,r]of P0(i.palette))Rd.style.setProperty(s,r);let e=new Mc(L0,i,()=>_h(m(C0,{app:e,editor:n}),Rd)),t=new Jc(e),n=new Yc(e);e.start([t,new Kc(e,t),new jc(e),new $c(e),n]),n.offered()&&
(e.blank||n.drawing)&&e.enter(n)}})();
/* LICENSE-three.txt
The MIT License

Copyright © 2010-2026 three.js authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
/* LICENSE-preact.txt
The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
