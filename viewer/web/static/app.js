/* Crestline, built from viewer/web/page. Includes three.js and Preact, whose licences are at the end. */
"use strict";(()=>{var rt,lf,C_,zi,Eh,ma,cf,ua,hf,Ph,Rh,uf,Yr=Symbol.for("pv"),ga={},_a=[],P_=/^m(i|n|o|s|text|space)$/,df=Array.isArray,ff=_a.slice,ps=Object.assign;function fs(n){n&&n.parentNode&&n.remove()}function da(n,e,t,i,s){var r={type:n,props:e,key:t,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Yr,__v:s||++lf,__i:-1,__u:0};return!s&&rt.vnode&&rt.vnode(r),r}function we(n){return n.children}function fa(n,e){this.props=n,this.context=e,this.__g=0}function ms(n,e){if(e!=null){for(var t;e<n.__k.length;e++)if((t=n.__k[e])&&t.__e)return t.__e;if(typeof n.type!="function"||n.props.__P)return null}return n.__&&ms(n.__,n.__i+1)}function Ch(n){(8&n.__g||(n.__g|=8,zi.push(n),ma++))&&Eh==rt.debounceRendering||((Eh=rt.debounceRendering)||queueMicrotask)(pf)}function pf(){
try{for(var n,e,t,i,s,r,o,a=1;zi.length;)if(rt.__k&&rt.__k(),zi.length>a&&zi.sort(cf),n=zi.shift(),a=zi.length,n&&8&n.__g&&(s=n.__P)&&(i=(e=n.__v).__e,r=[],o=[],(t=ps({constructor:Yr},e)).__v=e.__v+1,rt.vnode&&rt.vnode(t),Ih(s,t,e,n.__n,s.namespaceURI,32&e.__u?[i]:null,r,i||ms(e),32&e.__u,o),t.__v=e.__v,t.__.__k[t.__i]=t,xf(r,t,o),e.__=e.__e=null,t.__e!=i))for(;(t=t.__)&&t.__c&&!t.props.__P;)t.__e=
null,t.__k.some(function(l){return l&&(t.__e=l.__e)})}finally{(ma=zi.length)&&(Eh||queueMicrotask)(pf)}}function mf(n,e,t,i,s,r,o,a,l,c,h){var u,d,f,m,v,g,_,y=i.__k||_a;for(df(e)||(e=[e]),l=I_(t,e,y,l,g=e.length),u=0;u<g;u++)(f=t.__k[u])!=null&&(d=~f.__i&&y[f.__i]||ga,f.__i=u,_=Ih(n,f,d,s,r,o,a,l,c,h),m=f.__e,(d.ref!=f.ref||8&d.__u)&&(d.ref&&Lh(d.ref,null,f,d),f.ref&&h.push(f.ref,f.__c||m,f)),v=v||
m,!(4&f.__u)||f.__v&&l&&l==d.__e&&typeof f.type=="function"?typeof f.type=="function"&&_!==void 0?l=_:m&&(l=m.nextSibling):l=gf(f,l,n,!d.__v),d.__&&(d.__=d.__e=null),f.__u&=-21);return t.__e=v,l}function I_(n,e,t,i,s){var r,o,a,l,c,h,u,d,f,m=t.length,v=m,g=0,_=0,y=n.__k=Array(s);for(r=0;r<s;r++)(o=e[r])!=null&&typeof o!="boolean"&&typeof o!="function"?(typeof o!="object"||o.constructor===String?o=
y[r]=da(null,o):df(o)?o=y[r]=da(we,{children:o}):o.constructor===Yr&&o.__b?o=y[r]=da(o.type,o.props,o.key,o.ref,o.__v):y[r]=o,l=r+g,o.__=n,o.__b=n.__b+1,a=null,~(c=o.__i=L_(o,t,l,v))&&(v--,(a=t[c])&&(a.__u|=2)),a&&a.__v?(o.__u|=16,c==l-1?g--:c==l+1?g++:c!=l&&(c>l?g--:g++,_=1)):(~c||(s>m?g--:s<m&&g++),typeof o.type!="function"&&(o.__u|=4))):y[r]=null;if(_){for(h=[],u=[],r=0;r<s;r++)if((o=y[r])&&16&
o.__u){for(g=0,d=h.length;g<d;)h[f=g+d>>1]<o.__i?g=f+1:d=f;h[g]=o.__i,u[r]=g+1}for(g=h.length;r--;)u[r]&&(u[r]==g?g--:y[r].__u|=4)}if(v)for(r=0;r<m;r++)!(a=t[r])||2&a.__u||(a.__e==i&&(i=ms(a)),Dh(a,a));return i}function gf(n,e,t,i){var s,r,o,a,l;if(typeof n.type=="function"){if(n.props.__P)return e;if(s=n.__k)for(r=0;r<s.length;r++)(o=s[r])&&(o.__=n,e=gf(o,e,t,!1));return e}for(e&&!e.parentNode&&(e=
ms(n))&&!e.parentNode&&(e=null),a=n.__e,l=e;l&&l.nodeType==8;)l=l.nextSibling;for(a!=l&&(!i&&t.moveBefore&&a.parentNode?t.moveBefore(a,e):t.insertBefore(a,e||null)),e=a;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function L_(n,e,t,i){var s,r=n.key,o=n.type,a=e[t],l=a&&!(2&a.__u);if(a===null&&r==null||l&&r==a.key&&o==a.type)return t;if(i>(l?1:0)){for(s=t-1;s>=0;s--)if((a=e[s])&&!(2&a.__u)&&r==a.key&&o==a.type)return s;for(s=t+1;s<e.length;s++)if((a=e[s])&&!(2&a.__u)&&r==a.key&&o==a.type)return s}return-1}function af(n,e,t){t==null&&(t=""),e[0]=="-"?n.setProperty(e,t):n[e]=t}function ha(n,e,t,i,s){var r,o;if(e==
"style")if(typeof t=="string")n.style.cssText=t;else{if(typeof i=="string"&&(n.style.cssText=i=""),i)for(e in i)t&&e in t||af(n.style,e);if(t)for(e in t)i&&t[e]===i[e]||af(n.style,e,t[e])}else if(e[0]=="o"&&e[1]=="n")typeof t!="function"&&(t=null),(n.__e||(n.__e={}))[e]=t,t&&typeof i=="function"||(o=Rh[e]||(Rh[e]=D_(e)),(n.__a||(n.__a={}))[e]=Ph,r=e!=(e=e.replace(hf,"$1")),(e=e.slice(2))[0]<"a"&&(e=
e.toLowerCase()),t?n.addEventListener(e,o,r):n.removeEventListener(e,o,r));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in n)try{return void(n[e]=t??"")}catch{}if(typeof t=="function")return;t==null||t===
!1&&e[4]!="-"?n.removeAttribute(e):n.setAttribute(e,e=="popover"&&t==1?"":t)}}function D_(n){return function(e){var t=this.__e;if(t){if(t=t[n],e[ua]==null)e[ua]=Ph++;else if(e[ua]<this.__a[n])return;return t(rt.event?rt.event(e):e)}}}function Ih(n,e,t,i,s,r,o,a,l,c){var h,u,d,f,m,v,g,_,y,T,M,E,A,x,w,I,C,N,O=e.type;if(e.constructor!==Yr)return null;128&t.__u&&(l=32&t.__u,h=t.__c.__z)&&(e.__u|=l,u=r=
[],h.nodeType==8?a=pa(h,r):r.push(h),a=r[0]||a),(h=rt.__b)&&h(e);e:if(typeof O=="function"){d=o.length;try{if(_=e.props,y=(h=O.prototype)&&h.render,T=(h=O.contextType)&&i[h.__c],M=h?T?T.props.value:h.__:i,(f=t.__c)?(e.__c=f,2&f.__g&&(f.__g|=1)):(y?e.__c=f=new O(_,M):(e.__c=f=new fa(_,M),f.constructor=O,f.render=U_),T&&T.sub(f),f.state||(f.state={}),f.__n=i,f.__g|=8,f.__h=[],f.__k=[]),y&&(f.__s||(f.
__s=f.state),O.getDerivedStateFromProps&&(f.__s==f.state&&(f.__s=ps({},f.__s)),ps(f.__s,O.getDerivedStateFromProps(_,f.__s)))),m=f.props,v=f.state,f.__v=e,t.__c){if(_!==m&&y&&!O.getDerivedStateFromProps&&f.componentWillReceiveProps&&f.componentWillReceiveProps(_,M),e.__v==t.__v&&!(8&f.__g)||!(4&f.__g)&&f.shouldComponentUpdate&&f.shouldComponentUpdate(_,f.__s,M)===!1){e.__v!=t.__v&&(f.props=_,f.state=
f.__s,f.__g&=-9),e.__e=t.__e,e.__k=t.__k,e.__k.some(function(L){L&&(L.__=e)}),_a.push.apply(f.__h,f.__k),f.__k=[],f.__h.length&&o.push(f),a=ms(t);break e}f.componentWillUpdate&&f.componentWillUpdate(_,f.__s,M),y&&f.componentDidUpdate&&f.__h.push(function(){f.componentDidUpdate(m,v,g)})}else y&&!O.getDerivedStateFromProps&&f.componentWillMount&&f.componentWillMount(),y&&f.componentDidMount&&f.__h.push(
f.componentDidMount);f.context=M,f.props=_,f.__P=n,f.__g&=-5,E=rt.__r,A=y?1:25;do f.__g&=-9,E&&E(e),h=f.render(f.props,f.state=f.__s,f.context);while(8&f.__g&&--A);y&&(_a.push.apply(f.__h,f.__k),f.__k=[]),f.state=f.__s,f.getChildContext&&(i=ps({},i,f.getChildContext())),y&&t.__c&&f.getSnapshotBeforeUpdate&&(g=f.getSnapshotBeforeUpdate(m,v)),x=h&&h.type===we&&h.key==null?h.props.children:h,_.__P&&(h=
a,s=(n=_.__P).namespaceURI,l=r=null,t.props&&t.props.__P!=n&&(t.__k.some(function(L){L&&Dh(L,L)}),t.__k=null),a=t.__k&&ms(t,0)),a=mf(n,x,e,t,i,s,r,o,a,l,c),_.__P&&(e.__e=null,a=h),e.__u&=-161,u&&u.some(fs),f.__h.length&&o.push(f),1&f.__g&&(f.__g&=-4)}catch(L){if(o.length=d,e.__v=null,l||r)if(L&&L.then){if(e.__u|=128|l,r){for(~(C=r.indexOf(a||void 0))||(C=r.length);(N=r[C-1])&&N.nodeType==8;)C--;for(;C<
r.length;C++)if(N=r[C])if(r[C]=null,w){if(N==I)break}else{if(N.nodeType!=8)break;N.data.startsWith("$s")&&(I=pa(w=N))}}if(!w){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;w=a}(h=pa(w=e.__c.__z||(e.__c.__z=w)))?(e.__e=w,a=h):e.__e=a,a=a&&a.nextSibling}else r&&r.some(fs);else e.__e=t.__e;e.__k||(e.__k=t.__k||[]),e.__k.some(function(k){k&&(k.__=e)}),L&&L.then||_f(e),(h=t.__c)&&h.__v!=e&&((e.
__c=h).__v=e),rt.__e(L,e,t)}}else a=e.__e=N_(t.__e,e,t,i,s,r,o,l,c,n);return(h=rt.diffed)&&h(e),a}function pa(n,e){if(n&&n.nodeType==8&&n.data.startsWith("$s"))for(var t=1;n=n.nextSibling;){if(n.nodeType==8){if(n.data.startsWith("$s"))t++;else if(n.data.startsWith("/$s")&&!--t)return n}e&&e.push(n)}}function _f(n){n&&(n.__c&&(n.__c.__g|=4),n.__k&&n.__k.some(_f))}function xf(n,e,t){for(var i=0;i<t.
length;)Lh(t[i++],t[i++],t[i++]);rt.__c&&rt.__c(e,n),n.some(function(s){try{n=s.__h,s.__h=[],n.some(function(r){r.call(s)})}catch(r){rt.__e(r,s.__v)}})}function N_(n,e,t,i,s,r,o,a,l,c){var h,u,d,f,m,v,g,_,y=t.props||ga,T=e.props,M=e.type;if(M=="svg"?s="http://www.w3.org/2000/svg":M=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(h=0;h<r.length;h++)if((m=
r[h])&&(M?m.localName==M:m.nodeType==3)){n=m,r[h]=null;break}}if(!n){if(_=c.ownerDocument||document,!M)return _.createTextNode(T);n=_.createElementNS(s,M,T.is?T:c),a&&(rt.__m&&rt.__m(e,r),a=!1),r=null}if(M){if(c=M=="template"&&n.content||n,r=M=="textarea"&&T.defaultValue!=null?null:r&&ff.call(c.childNodes),!a&&r)for(y={},h=0;h<n.attributes.length;h++)y[(m=n.attributes[h]).name]=m.value;for(h in y)
m=y[h],h=="dangerouslySetInnerHTML"?d=m:h=="children"||h in T||h=="value"&&"defaultValue"in T||h=="checked"&&"defaultChecked"in T||ha(n,h,null,m,s);for(h in T)m=T[h],h=="children"?f=m:h=="dangerouslySetInnerHTML"?u=m:h=="value"?v=m:h=="checked"?g=m:a&&typeof m!="function"||y[h]===m||ha(n,h,m,y[h],s);u?(a||d&&(u.__html==d.__html||u.__html==n.innerHTML)||(n.innerHTML=u.__html),e.__k=[]):(d&&(n.textContent=
""),(M=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&P_.test(M))&&(s="http://www.w3.org/1999/xhtml"),mf(c,f,e,t,i,s,r,o,r?r[0]:t.__k&&ms(t,0),a,l),r&&r.some(fs)),a&&M!="textarea"||(h="value",M=="progress"&&v==null?n.removeAttribute(h):v==null||v===n[h]&&(M!="progress"||v)||ha(n,h,v,y[h],s),h="checked",g!=null&&g!=n[h]&&ha(n,h,g,y[h],s))}else y===T||a&&n.data==T||(n.data=T);return n}function Lh(n,e,t,i){
try{typeof n=="function"?e?e.__x=n(e)||1:i&&(i=i.__c||i.__e)&&(e=i.__x)&&(i.__x=null,typeof e=="function"?e():n(null)):n.current=e}catch(s){rt.__e(s,t)}}function Dh(n,e,t){var i,s,r,o;if(rt.unmount&&rt.unmount(n),!(i=n.ref)||i.current&&i.current!=n.__e||Lh(i,null,e,n),i=n.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(a){rt.__e(a,e)}i.__P=i.__n=null}if(i=n.__k)for(o=0;o<i.length;o++)
i[o]&&Dh(i[o],e,typeof n.type!="function"||t&&!n.props.__P);t||((i=n.__c)&&(i=i.__z)&&(s=pa(i,r=[]))&&(i==n.__e&&r.some(fs),fs(s),fs(i)),fs(n.__e)),n.__e=n.__c=n.__=null}function U_(n,e,t){return this.constructor(n,t)}function Nh(n,e){var t,i,s,r;rt.__&&rt.__(n,e),e.nodeType==9&&(e=e.documentElement),i=(t=n&&32&n.__u)?null:e.__k,e.__k=da(we,{children:[n]}),s=[],r=[],Ih(e,e.__k,i||ga,ga,e.namespaceURI,
i?null:e.firstChild?ff.call(e.childNodes):null,s,i?i.__e:e.firstChild,t,r),xf(s,e.__k,r),e.__k.props.children=null}function yf(n){function e(t){var i,s;return this.getChildContext||(i=new Set,(s={})[e.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&i.forEach(function(o){o.__g|=4,Ch(o)})},this.sub=function(r){i.add(r);var o=r.componentWillUnmount;r.componentWillUnmount=function(){i.delete(r),o&&o.call(r)}}),t.children}return e.__c="__cC"+uf++,
e.__=n,e.Provider=(e.Consumer=function(t,i){return t.children(i)}).contextType=e,e}rt={__e:function(n,e,t,i){for(var s,r,o;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((o=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(n)),s.componentDidCatch&&(s.componentDidCatch(n,i||{}),o=1),o&&8&s.__g)return void(s.__g|=2)}catch(a){n=a}}throw ma=0,n}},lf=0,C_=function(n){return n!=null&&n.constructor===Yr},fa.prototype.setState=function(n,e){
var t=this.__s;t&&t!=this.state||(t=this.__s=ps({},this.state)),typeof n=="function"&&(n=n(ps({},t),this.props)),n&&(ps(t,n),this.__v&&(e&&this.__k.push(e),Ch(this)))},fa.prototype.forceUpdate=function(n){this.__v&&(this.__g|=4,n&&this.__h.push(n),Ch(this))},fa.prototype.render=we,zi=[],ma=0,cf=function(n,e){return n.__v.__b-e.__v.__b},ua=Symbol(),hf=/(PointerCapture)$|Capture$/i,Ph=0,Rh={},uf=0;var Ie=(n,e)=>[n[0]+e[0],n[1]+e[1]],Te=(n,e)=>[n[0]-e[0],n[1]-e[1]],Ke=(n,e)=>[n[0]*e,n[1]*e],Ve=(n,e,t=.5)=>Ie(n,Ke(Te(e,n),t)),Ae=(n,e)=>Math.hypot(n[0]-e[0],n[1]-e[1]),wt=(n,e,t)=>Math.min(t,Math.max(e,n)),ai=n=>n*Math.PI/180;function Kt(n,e){return(Math.atan2(e[0]-n[0],e[1]-n[1])*180/Math.PI+360)%360}function St([n,e],t){let[i,s]=[Math.sin(ai(t)),Math.cos(ai(t))];return[n*s+e*i,e*s-n*i]}function ot(n,e=!1){
return n.slice(0,e?void 0:-1).map((t,i)=>[t,n[(i+1)%n.length]])}function gs(n){return ot(n).reduce((e,[t,i])=>e+Ae(t,i),0)}function ks(n){return Ke(n.reduce(Ie,[0,0]),1/n.length)}function Lt(n){let[e,t]=[[1/0,1/0],[-1/0,-1/0]];for(let i of n)for(let s of[0,1])e[s]=Math.min(e[s],i[s]),t[s]=Math.max(t[s],i[s]);return[e,t]}function hn(n,e){return[[n[0],n[1]],[e[0],n[1]],[e[0],e[1]],[n[0],e[1]]]}function Bs(n,[
e,t],i=0,s=48){return Array.from({length:s},(r,o)=>{let[a,l]=St([0,.5],-360*o/s);return Ie(n,St([a*e,l*t],i))})}function xa([n,e],t){let i=!1;for(let s of t){let r=s.at(-1);for(let o of s)r[1]>e!=o[1]>e&&n<r[0]+(e-r[1])*(o[0]-r[0])/(o[1]-r[1])&&(i=!i),r=o}return i}function qr(n,e,t){let[i,s]=[Te(t,e),Te(n,e)],r=(s[0]*i[0]+s[1]*i[1])/(i[0]**2+i[1]**2||1);return Ae(n,Ve(e,t,wt(r,0,1)))}function zs(n,e){
return e.flatMap(i=>ot(i,!0)).reduce((i,[s,r])=>Math.min(i,qr(n,s,r)),1/0)}function gt(n,e,t=1/0){let[i,s]=[void 0,t];for(let r of n){let o=e(r);o<s&&([i,s]=[r,o])}return i}function Gi(n,e){return[...ot(n).flatMap(([i,s])=>{let r=Math.max(1,Math.ceil(Ae(i,s)/e));return Array.from({length:r},(o,a)=>Ve(i,s,a/r))}),...n.slice(-1).map(([i,s])=>[i,s])]}var O_=["slopes","trees","house","shell","track","water","deck","shallows","masonry","bushes","slab","cloud","marsh","field","border","token"],F_=["shell","masonry","field","slab","cloud","border","token"];function vf(n,e=!1){let t=({form:o,height:a})=>+(o==="point"||o==="area"&&!a),i=({look:o})=>O_.indexOf(o),s=n.filter(({form:o})=>o!=="model").sort((o,a)=>t(o)-t(a)||i(o)-i(a)),r=e?F_.flatMap(o=>s.
filter(a=>a.look===o)):[];return[...new Set([...r,...s])]}var k_=["token","masonry","bushes","cloud","slab","shell","deck","shallows","house","track","trees","marsh","water","field","slopes","border"];function bf(n,e){let t=i=>k_.indexOf($r(i)?"track":i.look);return t(n)-t(e)||n.width-e.width}var $r=({form:n,look:e})=>n==="strip"&&e==="water",Mf=({look:n})=>["slopes","house","deck","slab"].includes(
n);function Gs({top:n,slope:e},t){if(!e)return n;let i=(s,r)=>(s[0]-t[0])*(r[1]-t[1])-(s[1]-t[1])*(r[0]-t[0]);for(let[s,r,o]of e.triangles){let[a,l,c]=[i(r,o),i(o,s),i(s,r)],h=a+l+c;if(h>0&&Math.min(a,l,c)>=-.001*h)return(a*s[2]+l*r[2]+c*o[2])/h}}function Kr({bottom:n,slope:e},t){return e?.thickness==null?n:t-e.thickness}function Sf(n){let{slope:e}=n;if(!e)return{...n,top:n.bottom};let t=i=>i.map(([s,
r,o])=>[s,r,Kr(n,o)]);return{...n,slope:{triangles:e.triangles.map(t),rim:e.rim.map(t),thickness:0}}}var Hi=n=>"kind"in n?n.kind:"unit",Tt={in:1,cm:2.54,mm:25.4},_s=({seat:n})=>n?.hidden?n.side:null;function wf(n,e){let t=new Map(n.scene.units.map(({name:i,id:s})=>[i,s]));return e.scene.units.some(({name:i,id:s})=>(t.get(i)??s)!==s)}var[B_,z_]=[32,10],Zr=class{size;unit;features;kinds;palette;board;inch;step;floors;slabs;footing;hasSlopes;summit;hexes;constructor({scene:e,kinds:t,palette:i}){this.kinds=Object.values(t),this.palette=i,this.size=e.size,this.unit=e.units_of_length,this.features=e.features??[],this.board=e.board,this.inch=e.board?e.board.hex_size/4:Tt[this.unit],this.step=e.contour_height,this.hexes=new Map(e.board?.
hexes.map(o=>[o.name,o]));let s=[...this.hexes.values()].filter(o=>o.z>0);this.floors=[...this.features.filter(o=>this.kindOf(o).form==="contours").flatMap(({prisms:o})=>o),...s.map(o=>({polygons:[[o.corners]],bottom:0,top:o.z}))].sort((o,a)=>a.top-o.top);let r=this.features.filter(o=>this.kindOf(o).is_bridge).flatMap(({prisms:o})=>o);this.footing=[...this.floors,...r].sort((o,a)=>a.top-o.top),this.
hasSlopes=this.floors.some(({slope:o})=>o),this.summit=(this.footing[0]?.top??0)+e.contour_height,this.slabs=this.features.filter(o=>this.kindOf(o).look==="slab").flatMap(({prisms:o})=>o)}kindNamed(e){return this.kinds.find(t=>t.name===e)}kindOf(e){return this.kindNamed(e.kind)}height(e){return this.highest(this.floors,e)}highest(e,t){return this.hasSlopes?Math.max(0,...e.map(i=>Qt(i,t)&&Gs(i,t)||
0)):e.find(i=>Qt(i,t))?.top??0}on(e){let t=typeof e=="string"?this.hexes.get(e)?.centre??[0,0]:e;return[t[0],t[1],this.highest(this.footing,t)]}draped(e){return Gi(e,Math.max(this.inch/2,gs(e)/120)).map(t=>this.on(t))}under(e){return this.hasSlopes?e(this.heightMet(e)):e(this.footing.find(t=>Qt(t,e(t.top)))?.top??0)}heightMet(e){let t=r=>r<=this.highest(this.footing,e(r)),i=this.summit/B_,s=this.summit;
for(;s>0&&!t(s);)s=Math.max(0,s-i);for(let r=0;r<z_;r++)i/=2,t(s+i)&&(s+=i);return s}holds([e,t]){return e>=0&&t>=0&&e<=this.size[0]&&t<=this.size[1]}within([e,t]){return[wt(e,0,this.size[0]),wt(t,0,this.size[1])]}tidy(e){let t={in:20,cm:10,mm:1}[this.unit];return Math.round(e*t)/t+0}tidied([e,t]){return[this.tidy(e),this.tidy(t)]}place(e){return this.hexNear(e)?.name??this.within(this.tidied(e))}hex(e){
return this.hexes.get(e)}hexNear(e,t){return gt(this.hexes.values(),i=>i===t?1/0:Ae(i.centre,e))}featuresUnder(e,t){let i=this.under(e),s=o=>o.prisms.some(a=>[e(a.top),e(a.bottom),...a.slope?[i]:[]].some(l=>Uh(a,l,t))),r=(o,a)=>bf(this.kindOf(o),this.kindOf(a));return this.features.filter(o=>!o.is_part&&s(o)).sort((o,a)=>r(o,a)||a.label_at[2]-o.label_at[2])}},Qt=(n,e)=>n.polygons.some(t=>xa(e,t)),
Uh=(n,e,t)=>Qt(n,e)||zs(e,n.polygons.flat())<t;var Pt=(n,e)=>JSON.stringify(n)===JSON.stringify(e);function Tf(n,e){let t=Object.keys({...n,...e}).filter(s=>!Pt(n[s],e[s])),i=s=>Object.fromEntries(t.map(r=>[r,s[r]]));return{before:i(n),after:i(e)}}function Oh(n,e,t){let i=s=>Array.isArray(s)&&typeof s[0]=="object";return!i(n)||!i(e)||!i(t)||n.length!==e.length||n.length!==t.length?t:t.map((s,r)=>Pt(s,n[r])?e[r]:Oh(n[r],e[r],s))}var zt=class extends Error{constructor(t,i="",s=0){super(t);this.kind=i;this.status=s}kind;status};function un(n){if(n instanceof zt)return n.message;throw n}var Fh="The server cannot be reached. This will clear when it is back.",G_=[502,503,504],ya=new EventTarget,Af=n=>n instanceof zt&&n.kind==="Unanswered";function en(n,e,t=null){return H_(`page/${n}`,e,{signal:t})}async function H_(n,e,t){let i={
...t.headers,"Content-Type":"application/json"},s=e&&{method:"POST",headers:i,body:JSON.stringify(e)},r=await fetch(n,{cache:"no-store",...t,...s}).catch(()=>null),o=await r?.json().catch(()=>null);if(r?.ok&&o)return o;if(!r||r.ok||G_.includes(r.status))throw ya.dispatchEvent(new Event("lost")),new zt(Fh,"Unanswered");let{status:a}=r;throw new zt(o?.error??`The server could not answer (status ${a}\
).`,o?.kind,a)}var Ef={live:!0,state:()=>en("state"),ask:(n,e,t)=>en(`ask/${n}`,{arguments:e,moved:t})};function Rf({state:n,rulings:e,coherency:t,note:i}){return{live:!1,state:async()=>n,ask:async(s,{observer:r,firer:o,target:a,squad:l})=>{let c=e.find(u=>u.observer===(r??o)&&u.target===a),h={sight:c?.sight,shot:c?.shot,coherency:t[l]}[s];if(!h)throw new zt(i??"This file does not hold that ruling\
.");return h}}}var Cf="Someone else changed the table first, so your edit was not made. This is the table now.",V_="No server. Trying again\u2026",Pf="Not kept yet. Trying again\u2026",W_=1e3,kh=4e4,va=class{constructor(e,t){this.state=e;this.listener=t;this.ground=new Zr(e),this.identify(e)}state;listener;ground;trouble="";pending=0;undos=[];redos=[];queue=Promise.resolve();written=new Map;pieces(e){return e===
"unit"?this.state.scene.units:this.ground.features.filter(t=>t.kind===e&&!t.is_part)}set(e){return this.record(()=>({keys:typeof e=="function"?e():e}))}replace(e){return this.record(()=>({document:e}))}add(e,t){return this.apply(()=>[typeof t=="function"?t():t].flat().map(i=>({kind:e,after:i})))}change(e,t){return this.changeAll([e],()=>t)}changeAll(e,t){return this.apply(()=>e.map(i=>{let s=t(i),
r=this.unchanged(i,Object.keys(s)),o=this.typed(r),a={...Object.keys(o).every(l=>l in r.entry)?o:r.entry};for(let l of Object.keys(s))a[l]=Oh(i.entry[l],r.entry[l],s[l]);return{kind:Hi(i),id:i.id,...Tf(o,a)}}))}remove(e){return this.apply(()=>e.map(t=>{let i=this.unchanged(t,Object.keys(t.entry));return{kind:Hi(t),id:t.id,before:this.typed(i)}}))}paint(e){return this.record(()=>({strokes:e}),"pain\
t")}move(e,t){return this.record(()=>({question:e,arguments:t}),"move")}undo=()=>this.takeBack(this.undos,this.redos);redo=()=>this.takeBack(this.redos,this.undos);save=(e=null)=>this.inTurn(()=>this.post("save",{revision:this.state.revision,conflict:e}));reopen=()=>this.record(()=>({}),"reopen");async follow(){for(;;)try{let e=!this.trouble&&await this.news();await this.queue,(!e||this.trouble||X_(
e,this.state))&&await this.fetch()}catch(e){if(!(e instanceof zt))throw e;await this.pause(this.troubleFrom(e))}}troubleFrom({status:e}){return e===401?this.state.seat?"Ask the umpire for a new link":"Scan the new QR code":e===429?"Too busy. Trying again\u2026":this.pending?Pf:V_}async news(){let{revision:e,saved:t}=this.state,i=new AbortController,s=()=>i.abort(),r=setTimeout(s,kh);ya.addEventListener(
"lost",s);try{return await en(`changes?revision=${e}&saved=${t}`,void 0,i.signal)}finally{clearTimeout(r),ya.removeEventListener("lost",s)}}async pause(e){this.trouble=e,this.listener.changed(),await new Promise(t=>setTimeout(t,W_))}identify({ids:e,scene:t}){for(let i of[...this.ground.features,...t.units])i.id=e?.[Hi(i)]?.[i.index]??""}typed(e){return this.state.document[Hi(e)][e.index]}current(e,t){
return this.pieces(e).find(i=>i.id===t)}unchanged(e,t){let i=this.current(Hi(e),e.id),s=this.written.get(e.id)??{},r=(o,a)=>Pt(a,e.entry[o])||o in s&&Pt(a,s[o]);if(i&&t.every(o=>r(o,i.entry[o])))return i;throw new zt(Cf)}apply(e){return this.inTurn(async()=>{let t=e();await this.undoable("apply",{differences:t});for(let{kind:i,id:s,after:r}of t){let o=this.current(i,s)?.entry;if(!s||!o)continue;let a=Object.
keys(r??{}).map(l=>[l,o[l]]);this.written.set(s,{...this.written.get(s),...Object.fromEntries(a)})}})}record(e,t="edit"){return this.inTurn(()=>this.undoable(t,{revision:this.state.revision,...e()}))}async undoable(e,t){let i=this.state.document,s=await this.post(e,t);Pt(i,this.state.document)||(this.undos.push(s),this.redos.length=0)}takeBack(e,t){return this.inTurn(async()=>{let i=e.at(-1);if(i)
try{t.push(await this.post("undo",{undone:i})),e.pop()}catch(s){throw s instanceof zt&&s.kind==="StaleError"?(e.pop(),new zt(s.message,"Overtaken")):s}})}inTurn(e){this.pending+=1,this.listener.changed();let t=this.queue.then(e).then(()=>(this.listener.made(),!0),async i=>{let s=un(i),{kind:r}=i;return r==="StaleError"&&await this.fetch().catch(un),this.listener.refused(r==="StaleError"?Cf:s,r),!1});
return this.queue=t.catch(reportError).finally(()=>{this.pending-=1,this.listener.changed()}),t}async post(e,t){let i=this.state,s=crypto.getRandomValues(new Uint32Array(4)).join("-"),r={operation:s,session:i.session,terrain:i.terrain_key,...t};for(;;)try{return this.accept(await en(e,r,AbortSignal.timeout(kh)),i),s}catch(o){if(!Af(o))throw o;await this.pause(Pf)}}async fetch(){let e=this.state,t=`\
state?terrain=${encodeURIComponent(e.terrain_key)}`;this.accept(await en(t,void 0,AbortSignal.timeout(kh)),e)}accept(e,t){let i=e.session!==this.state.session;if(!i&&e.revision<this.state.revision)return;e.scene.features??=t.scene.features,e.terrain_key===t.terrain_key&&(e.scene.board??=t.scene.board),i&&(this.undos.length=this.redos.length=0),e.terrain_key!==this.state.terrain_key&&(this.ground=new Zr(
e)),this.identify(e);let s=i||!!this.trouble||e.revision!==this.state.revision,r=this.state;this.state=e,this.trouble="",this.listener.changed(s?r:void 0)}},X_=(n,e)=>n.session!==e.session||n.revision!==e.revision||n.saved!==e.saved;var[Y_,q_,$_]=[65505,65498,1165519206],[K_,Z_]=[34665,41989];async function If(n){let e=new DataView(await n.slice(0,262144).arrayBuffer());try{for(let t=2;e.getUint16(t)!==q_;t+=2+e.getUint16(t+2))if(e.getUint16(t)===Y_&&e.getUint32(t+4)===$_)return J_(new DataView(e.buffer,t+10))||void 0}catch(t){if(!(t instanceof RangeError))throw t}}function J_(n){let e=n.getUint8(0)===73,t=(r,o)=>Array.from({
length:n.getUint16(r,e)},(a,l)=>r+2+12*l+8).find(a=>n.getUint16(a-8,e)===o),i=t(n.getUint32(4,e),K_),s=i&&t(n.getUint32(i,e),Z_);return s&&n.getUint16(s,e)}var pp=0,xu=1,mp=2;var Uo=1,gp=2,gr=3,Qi=0,_n=1,Bn=2,Rs=0,_r=1,yu=2,vu=3,bu=4,_p=5;var Cs=100,xp=101,yp=102,vp=103,bp=104,Mp=200,Sp=201,wp=202,Tp=203,Mu=204,Su=205,Ap=206,Ep=207,Rp=208,Cp=209,Pp=210,Ip=211,Lp=212,Dp=213,Np=214,Qa=0,el=1,tl=2,ir=3,nl=4,il=5,sr=6,sl=7,Il=0,Up=1,Op=2,gi=0,wu=1,Tu=2,Au=3,Eu=4,Ru=5,Cu=6,Pu=7;var Iu=300,Oi=301,es=302,Oo=303,Fo=304,Ss=1e3,hi=1001,rl=1002,Et=1003,Ll=1004;var Lu=1005;var fn=1006,Fp=1007;var Ps=1008;var yn=1009,Du=1010,Nu=1011,xr=1012,Dl=1013,ti=1014,An=1015,ni=1016,Nl=1017,Ul=1018,Is=1020,Uu=35902,Ou=35899,Fu=1021,ku=1022,ii=1023,di=1026,_i=1027,Ol=1028,Fl=1029,ts=1030,kl=1031;var Bl=1033,ko=33776,Bo=33777,zo=33778,Go=33779,zl=35840,Gl=35841,Hl=35842,Vl=35843,Wl=36196,Xl=37492,Yl=37496,ql=37488,$l=37489,Ho=37490,Kl=37491,Zl=37808,Jl=37809,jl=37810,Ql=37811,ec=37812,tc=37813,nc=37814,ic=37815,sc=37816,rc=37817,oc=37818,ac=37819,lc=37820,cc=37821,hc=36492,uc=36494,dc=36495,fc=36283,pc=36284,Vo=36285,mc=36286;var ao=2300,ol=2301,Ja=2302,lu=2303,cu=2400,hu=2401,uu=2402;var kp=3200;var gc=0,Bp=1,Fi="",dn="srgb",lo="srgb-linear",co="linear",at="srgb";var ja=7680;var zp=519,Gp=512,Hp=513,Vp=514,Bu=515,Wp=516,Xp=517,zu=518,Gu=519,Yp=35044;var Hu="300 es",Un=2e3,rr=2001;function j_(n){for(let e=n.length-1;e>=0;--e)if(n[e]>=65535)return!0;return!1}var Q_={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(Q_.Float16Array=Float16Array);function ex(n){return ArrayBuffer.isView(n)&&!(n instanceof DataView)}function ho(n){return document.createElementNS("http://www.w3.org/1999/xhtml",n)}function qp(){let n=ho("canvas");return n.style.display="block",n}var Lf={},or=null;function Vu(...n){let e="THREE."+n.shift();or?or("log",e,...n):console.log(e,...n)}function $p(n){let e=n[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=n[1];t&&t.isStackTrace?n[0]+=" "+t.getLocation():n[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return n}function De(...n){n=$p(n);let e="THREE."+n.shift();if(or)or("warn",e,...n);else{let t=n[0];
t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...n)}}function ke(...n){n=$p(n);let e="THREE."+n.shift();if(or)or("error",e,...n);else{let t=n[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...n)}}function ui(...n){let e=n.join(" ");e in Lf||(Lf[e]=!0,De(...n))}function Kp(n,e,t){return new Promise(function(i,s){function r(){switch(n.clientWaitSync(e,n.SYNC_FLUSH_COMMANDS_BIT,0)){case n.WAIT_FAILED:s();break;case n.TIMEOUT_EXPIRED:setTimeout(r,t);break;default:i()}}setTimeout(r,t)})}var Zp={[Qa]:Qa,[tl]:sr,[nl]:nl,[ir]:il,[el]:el,[sr]:tl,[sl]:sl,[il]:ir},fi=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let i=this._listeners;i[e]===
void 0&&(i[e]=[]),i[e].indexOf(t)===-1&&i[e].push(t)}hasEventListener(e,t){let i=this._listeners;return i===void 0?!1:i[e]!==void 0&&i[e].indexOf(t)!==-1}removeEventListener(e,t){let i=this._listeners;if(i===void 0)return;let s=i[e];if(s!==void 0){let r=s.indexOf(t);r!==-1&&s.splice(r,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let i=t[e.type];if(i!==void 0){e.target=this;let s=i.
slice(0);for(let r=0,o=s.length;r<o;r++)s[r].call(this,e);e.target=null}}},tn=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","\
40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","\
90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","\
e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],Df=1234567,ro=Math.PI/180,ar=180/Math.PI;function yr(){let n=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,i=Math.random()*4294967295|0;return(tn[n&255]+tn[n>>8&255]+tn[n>>16&255]+tn[n>>24&255]+"-"+tn[e&
255]+tn[e>>8&255]+"-"+tn[e>>16&15|64]+tn[e>>24&255]+"-"+tn[t&63|128]+tn[t>>8&255]+"-"+tn[t>>16&255]+tn[t>>24&255]+tn[i&255]+tn[i>>8&255]+tn[i>>16&255]+tn[i>>24&255]).toLowerCase()}function Je(n,e,t){return Math.max(e,Math.min(t,n))}function Wu(n,e){return(n%e+e)%e}function tx(n,e,t,i,s){return i+(n-e)*(s-i)/(t-e)}function nx(n,e,t){return n!==e?(t-n)/(e-n):0}function oo(n,e,t){return(1-t)*n+t*e}function ix(n,e,t,i){
return oo(n,e,1-Math.exp(-t*i))}function sx(n,e=1){return e-Math.abs(Wu(n,e*2)-e)}function rx(n,e,t){return n<=e?0:n>=t?1:(n=(n-e)/(t-e),n*n*(3-2*n))}function ox(n,e,t){return n<=e?0:n>=t?1:(n=(n-e)/(t-e),n*n*n*(n*(n*6-15)+10))}function ax(n,e){return n+Math.floor(Math.random()*(e-n+1))}function lx(n,e){return n+Math.random()*(e-n)}function cx(n){return n*(.5-Math.random())}function hx(n){n!==void 0&&
(Df=n);let e=Df+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function ux(n){return n*ro}function dx(n){return n*ar}function fx(n){return n>0&&Number.isInteger(n)&&2**Math.round(Math.log2(n))===n}function px(n){return Math.pow(2,Math.ceil(Math.log2(n)))}function Wo(n){return Math.pow(2,Math.floor(Math.log2(n)))}function mx(n,e,t,i,s){let r=Math.
cos,o=Math.sin,a=r(t/2),l=o(t/2),c=r((e+i)/2),h=o((e+i)/2),u=r((e-i)/2),d=o((e-i)/2),f=r((i-e)/2),m=o((i-e)/2);switch(s){case"XYX":n.set(a*h,l*u,l*d,a*c);break;case"YZY":n.set(l*d,a*h,l*u,a*c);break;case"ZXZ":n.set(l*u,l*d,a*h,a*c);break;case"XZX":n.set(a*h,l*m,l*f,a*c);break;case"YXY":n.set(l*f,a*h,l*m,a*c);break;case"ZYZ":n.set(l*m,l*f,a*h,a*c);break;default:De("MathUtils: .setQuaternionFromProp\
erEuler() encountered an unknown order: "+s)}}function Xu(n){switch(n.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function Jp(n,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)
return n;let t=Xu(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(n/t,-1)}function jp(n,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return n;let t=Xu(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(n*t)}var Yu={DEG2RAD:ro,RAD2DEG:ar,generateUUID:yr,clamp:Je,euclideanModulo:Wu,
mapLinear:tx,inverseLerp:nx,lerp:oo,damp:ix,pingpong:sx,smoothstep:rx,smootherstep:ox,randInt:ax,randFloat:lx,randFloatSpread:cx,seededRandom:hx,degToRad:ux,radToDeg:dx,isPowerOfTwo:fx,ceilPowerOfTwo:px,floorPowerOfTwo:Wo,setQuaternionFromProperEuler:mx,normalize:jp,denormalize:Jp},Ju=class Ju{constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){this.x=e}get height(){return this.
y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;default:throw new Error(
"THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this}subScalar(e){
return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,i=this.y,s=e.elements;return this.x=s[0]*t+s[3]*i+s[6],this.y=s[1]*t+s[4]*i+s[7],this}min(e){
return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=Je(this.x,e.x,t.x),this.y=Je(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=Je(this.x,e,t),this.y=Je(this.y,e,t),this}clampLength(e,t){let i=this.length();return this.divideScalar(i||1).multiplyScalar(Je(i,e,t))}floor(){return this.
x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.x*e.y-this.y*e.x}lengthSq(){
return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let i=this.dot(e)/t;return Math.acos(Je(i,-1,1))}distanceTo(e){
return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,i=this.y-e.y;return t*t+i*i}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,i){return this.x=e.x+(t.x-e.x)*i,this.y=e.y+(t.y-e.y)*i,this}equals(e){return e.
x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let i=Math.cos(t),s=Math.sin(t),r=this.x-e.x,o=this.y-e.y;return this.x=r*i-o*s+e.x,this.y=r*s+o*i+e.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.
iterator](){yield this.x,yield this.y}};Ju.prototype.isVector2=!0;var ze=Ju,pi=class{constructor(e=0,t=0,i=0,s=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=i,this._w=s}static slerpFlat(e,t,i,s,r,o,a){let l=i[s+0],c=i[s+1],h=i[s+2],u=i[s+3],d=r[o+0],f=r[o+1],m=r[o+2],v=r[o+3];if(u!==v||l!==d||c!==f||h!==m){let g=l*d+c*f+h*m+u*v;g<0&&(d=-d,f=-f,m=-m,v=-v,g=-g);let _=1-a;if(g<.9995){let y=Math.
acos(g),T=Math.sin(y);_=Math.sin(_*y)/T,a=Math.sin(a*y)/T,l=l*_+d*a,c=c*_+f*a,h=h*_+m*a,u=u*_+v*a}else{l=l*_+d*a,c=c*_+f*a,h=h*_+m*a,u=u*_+v*a;let y=1/Math.sqrt(l*l+c*c+h*h+u*u);l*=y,c*=y,h*=y,u*=y}}e[t]=l,e[t+1]=c,e[t+2]=h,e[t+3]=u}static multiplyQuaternionsFlat(e,t,i,s,r,o){let a=i[s],l=i[s+1],c=i[s+2],h=i[s+3],u=r[o],d=r[o+1],f=r[o+2],m=r[o+3];return e[t]=a*m+h*u+l*f-c*d,e[t+1]=l*m+h*d+c*u-a*f,
e[t+2]=c*m+h*f+a*d-l*u,e[t+3]=h*m-a*u-l*d-c*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,i,s){return this._x=e,this._y=t,this._z=i,this._w=s,this._onChangeCallback(),
this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let i=e._x,s=e._y,r=e._z,o=e._order,a=Math.cos,l=Math.sin,c=a(i/2),h=a(s/2),u=a(r/2),d=l(i/2),f=l(s/2),m=l(r/2);switch(o){case"XYZ":this._x=d*h*u+c*f*m,this._y=c*f*u-d*h*m,this._z=c*h*m+d*f*u,this._w=c*h*u-d*f*m;
break;case"YXZ":this._x=d*h*u+c*f*m,this._y=c*f*u-d*h*m,this._z=c*h*m-d*f*u,this._w=c*h*u+d*f*m;break;case"ZXY":this._x=d*h*u-c*f*m,this._y=c*f*u+d*h*m,this._z=c*h*m+d*f*u,this._w=c*h*u-d*f*m;break;case"ZYX":this._x=d*h*u-c*f*m,this._y=c*f*u+d*h*m,this._z=c*h*m-d*f*u,this._w=c*h*u+d*f*m;break;case"YZX":this._x=d*h*u+c*f*m,this._y=c*f*u+d*h*m,this._z=c*h*m-d*f*u,this._w=c*h*u-d*f*m;break;case"XZY":
this._x=d*h*u-c*f*m,this._y=c*f*u-d*h*m,this._z=c*h*m+d*f*u,this._w=c*h*u+d*f*m;break;default:De("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let i=t/2,s=Math.sin(i);return this._x=e.x*s,this._y=e.y*s,this._z=e.z*s,this._w=Math.cos(i),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,i=t[0],
s=t[4],r=t[8],o=t[1],a=t[5],l=t[9],c=t[2],h=t[6],u=t[10],d=i+a+u;if(d>0){let f=.5/Math.sqrt(d+1);this._w=.25/f,this._x=(h-l)*f,this._y=(r-c)*f,this._z=(o-s)*f}else if(i>a&&i>u){let f=2*Math.sqrt(1+i-a-u);this._w=(h-l)/f,this._x=.25*f,this._y=(s+o)/f,this._z=(r+c)/f}else if(a>u){let f=2*Math.sqrt(1+a-i-u);this._w=(r-c)/f,this._x=(s+o)/f,this._y=.25*f,this._z=(l+h)/f}else{let f=2*Math.sqrt(1+u-i-a);
this._w=(o-s)/f,this._x=(r+c)/f,this._y=(l+h)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let i=e.dot(t)+1;return i<1e-8?(i=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=i):(this._x=0,this._y=-e.z,this._z=e.y,this._w=i)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=i),this.normalize()}angleTo(e){return 2*
Math.acos(Math.abs(Je(this.dot(e),-1,1)))}rotateTowards(e,t){let i=this.angleTo(e);if(i===0)return this;let s=Math.min(1,t/i);return this.slerp(e,s),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*
this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){
return this.multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let i=e._x,s=e._y,r=e._z,o=e._w,a=t._x,l=t._y,c=t._z,h=t._w;return this._x=i*h+o*a+s*c-r*l,this._y=s*h+o*l+r*a-i*c,this._z=r*h+o*c+i*l-s*a,this._w=o*h-i*a-s*l-r*c,this._onChangeCallback(),this}slerp(e,t){let i=e._x,s=e._y,r=e._z,o=e._w,a=this.dot(e);a<0&&(i=-i,s=-s,r=-r,o=-o,a=-a);let l=1-t;if(a<.9995){let c=Math.acos(a),h=Math.sin(c);
l=Math.sin(l*c)/h,t=Math.sin(t*c)/h,this._x=this._x*l+i*t,this._y=this._y*l+s*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this._onChangeCallback()}else this._x=this._x*l+i*t,this._y=this._y*l+s*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this.normalize();return this}slerpQuaternions(e,t,i){return this.copy(e).slerp(t,i)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),i=Math.random(),
s=Math.sqrt(1-i),r=Math.sqrt(i);return this.set(s*Math.sin(e),s*Math.cos(e),r*Math.sin(t),r*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){
return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},ju=class ju{constructor(e=0,t=0,i=0){this.x=e,this.y=t,this.z=i}set(e,t,i){return i===void 0&&(i=this.z),this.
x=e,this.y=t,this.z=i,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.
y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this}addScaledVector(e,t){
return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){return this.x=e.x*t.x,
this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(Nf.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(Nf.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,i=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[3]*i+r[6]*s,this.y=r[1]*t+r[4]*i+r[7]*s,this.z=r[2]*t+r[5]*i+r[8]*s,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){
let t=this.x,i=this.y,s=this.z,r=e.elements,o=1/(r[3]*t+r[7]*i+r[11]*s+r[15]);return this.x=(r[0]*t+r[4]*i+r[8]*s+r[12])*o,this.y=(r[1]*t+r[5]*i+r[9]*s+r[13])*o,this.z=(r[2]*t+r[6]*i+r[10]*s+r[14])*o,this}applyQuaternion(e){let t=this.x,i=this.y,s=this.z,r=e.x,o=e.y,a=e.z,l=e.w,c=2*(o*s-a*i),h=2*(a*t-r*s),u=2*(r*i-o*t);return this.x=t+l*c+o*u-a*h,this.y=i+l*h+a*c-r*u,this.z=s+l*u+r*h-o*c,this}project(e){
return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,i=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[4]*i+r[8]*s,this.y=r[1]*t+r[5]*i+r[9]*s,this.z=r[2]*t+r[6]*i+r[10]*s,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,
this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=Je(this.x,e.x,t.x),this.y=Je(this.y,e.y,t.y),this.z=Je(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=Je(this.x,
e,t),this.y=Je(this.y,e,t),this.z=Je(this.z,e,t),this}clampLength(e,t){let i=this.length();return this.divideScalar(i||1).multiplyScalar(Je(i,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.
y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.
abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,i){return this.x=e.x+(t.x-e.x)*i,this.y=e.y+(t.y-e.y)*i,this.z=e.z+(t.z-e.z)*i,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){
let i=e.x,s=e.y,r=e.z,o=t.x,a=t.y,l=t.z;return this.x=s*l-r*a,this.y=r*o-i*l,this.z=i*a-s*o,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let i=e.dot(this)/t;return this.copy(e).multiplyScalar(i)}projectOnPlane(e){return Bh.copy(this).projectOnVector(e),this.sub(Bh)}reflect(e){return this.sub(Bh.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*
e.lengthSq());if(t===0)return Math.PI/2;let i=this.dot(e)/t;return Math.acos(Je(i,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,i=this.y-e.y,s=this.z-e.z;return t*t+i*i+s*s}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,i){
let s=Math.sin(t)*e;return this.x=s*Math.sin(i),this.y=Math.cos(t)*e,this.z=s*Math.cos(i),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,i){return this.x=e*Math.sin(t),this.y=i,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(
e,0).length(),i=this.setFromMatrixColumn(e,1).length(),s=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=i,this.z=s,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.
x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.
random()*2-1,i=Math.sqrt(1-t*t);return this.x=i*Math.cos(e),this.y=t,this.z=i*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}};ju.prototype.isVector3=!0;var F=ju,Bh=new F,Nf=new pi,Qu=class Qu{constructor(e,t,i,s,r,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,i,s,r,o,a,l,c)}set(e,t,i,s,r,o,a,l,c){let h=this.elements;return h[0]=e,h[1]=s,h[2]=a,h[3]=
t,h[4]=r,h[5]=l,h[6]=i,h[7]=o,h[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,i=e.elements;return t[0]=i[0],t[1]=i[1],t[2]=i[2],t[3]=i[3],t[4]=i[4],t[5]=i[5],t[6]=i[6],t[7]=i[7],t[8]=i[8],this}extractBasis(e,t,i){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),i.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.
set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let i=e.elements,s=t.elements,r=this.elements,o=i[0],a=i[3],l=i[6],c=i[1],h=i[4],u=i[7],d=i[2],f=i[5],m=i[8],v=s[0],g=s[3],_=s[6],y=s[1],T=s[4],M=s[7],E=s[2],A=s[5],x=s[8];return r[0]=o*v+a*y+l*E,r[3]=o*g+a*T+l*A,r[6]=o*_+
a*M+l*x,r[1]=c*v+h*y+u*E,r[4]=c*g+h*T+u*A,r[7]=c*_+h*M+u*x,r[2]=d*v+f*y+m*E,r[5]=d*g+f*T+m*A,r[8]=d*_+f*M+m*x,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],i=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8];return t*o*h-t*a*c-i*r*h+i*a*l+s*r*c-s*o*l}invert(){let e=this.elements,
t=e[0],i=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8],u=h*o-a*c,d=a*l-h*r,f=c*r-o*l,m=t*u+i*d+s*f;if(m===0)return this.set(0,0,0,0,0,0,0,0,0);let v=1/m;return e[0]=u*v,e[1]=(s*c-h*i)*v,e[2]=(a*i-s*o)*v,e[3]=d*v,e[4]=(h*t-s*l)*v,e[5]=(s*r-a*t)*v,e[6]=f*v,e[7]=(i*l-c*t)*v,e[8]=(o*t-i*r)*v,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=
t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,i,s,r,o,a){let l=Math.cos(r),c=Math.sin(r);return this.set(i*l,i*c,-i*(l*o+c*a)+o+e,-s*c,s*l,-s*(-c*o+l*a)+a+t,0,0,1),this}scale(e,t){return ui("Matri\
x3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(zh.makeScale(e,t)),this}rotate(e){return ui("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(zh.makeRotation(-e)),this}translate(e,t){return ui("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(zh.makeTranslation(e,t)),this}makeTranslation(e,t){return e.
isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),i=Math.sin(e);return this.set(t,-i,0,i,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,i=e.elements;for(let s=0;s<9;s++)if(t[s]!==i[s])return!1;return!0}fromArray(e,t=0){for(let i=0;i<9;i++)this.elements[i]=e[i+t];return this}toArray(e=[],t=0){
let i=this.elements;return e[t]=i[0],e[t+1]=i[1],e[t+2]=i[2],e[t+3]=i[3],e[t+4]=i[4],e[t+5]=i[5],e[t+6]=i[6],e[t+7]=i[7],e[t+8]=i[8],e}clone(){return new this.constructor().fromArray(this.elements)}};Qu.prototype.isMatrix3=!0;var Ce=Qu,zh=new Ce,Uf=new Ce().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),Of=new Ce().set(3.2409699,-1.5373832,-.4986108,-.9692436,
1.8759675,.0415551,.0556301,-.203977,1.0569715);function gx(){let n={enabled:!0,workingColorSpace:lo,spaces:{},convert:function(s,r,o){return this.enabled===!1||r===o||!r||!o||(this.spaces[r].transfer===at&&(s.r=Ii(s.r),s.g=Ii(s.g),s.b=Ii(s.b)),this.spaces[r].primaries!==this.spaces[o].primaries&&(s.applyMatrix3(this.spaces[r].toXYZ),s.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===
at&&(s.r=nr(s.r),s.g=nr(s.g),s.b=nr(s.b))),s},workingToColorSpace:function(s,r){return this.convert(s,this.workingColorSpace,r)},colorSpaceToWorking:function(s,r){return this.convert(s,r,this.workingColorSpace)},getPrimaries:function(s){return this.spaces[s].primaries},getTransfer:function(s){return s===Fi?co:this.spaces[s].transfer},getToneMappingMode:function(s){return this.spaces[s].outputColorSpaceConfig.
toneMappingMode||"standard"},getLuminanceCoefficients:function(s,r=this.workingColorSpace){return s.fromArray(this.spaces[r].luminanceCoefficients)},define:function(s){Object.assign(this.spaces,s)},_getMatrix:function(s,r,o){return s.copy(this.spaces[o].fromXYZ).multiply(this.spaces[r].toXYZ)},_getDrawingBufferColorSpace:function(s){return this.spaces[s].outputColorSpaceConfig.drawingBufferColorSpace},
_getUnpackColorSpace:function(s=this.workingColorSpace){return this.spaces[s].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],i=[.3127,.329];return n.define({[lo]:{primaries:e,whitePoint:i,transfer:co,toXYZ:Uf,fromXYZ:Of,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:dn},outputColorSpaceConfig:{drawingBufferColorSpace:dn}},[dn]:{primaries:e,
whitePoint:i,transfer:at,toXYZ:Uf,fromXYZ:Of,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:dn}}}),n}var et=gx();function Ii(n){return n<.04045?n*.0773993808:Math.pow(n*.9478672986+.0521327014,2.4)}function nr(n){return n<.0031308?n*12.92:1.055*Math.pow(n,.41666)-.055}var Hs,al=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")
return e.src;let i;if(e instanceof HTMLCanvasElement)i=e;else{Hs===void 0&&(Hs=ho("canvas")),Hs.width=e.width,Hs.height=e.height;let s=Hs.getContext("2d");e instanceof ImageData?s.putImageData(e,0,0):s.drawImage(e,0,0,e.width,e.height),i=Hs}return i.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||
typeof ImageBitmap<"u"&&e instanceof ImageBitmap){let t=ho("canvas");t.width=e.width,t.height=e.height;let i=t.getContext("2d");i.drawImage(e,0,0,e.width,e.height);let s=i.getImageData(0,0,e.width,e.height),r=s.data;for(let o=0;o<r.length;o++)r[o]=Ii(r[o]/255)*255;return i.putImageData(s,0,0),t}else if(e.data){let t=e.data.slice(0);for(let i=0;i<t.length;i++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?
t[i]=Math.floor(Ii(t[i]/255)*255):t[i]=Ii(t[i]);return{data:t,width:e.width,height:e.height}}else return De("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},_x=0,lr=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:_x++}),this.uuid=yr(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<
"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let i={uuid:this.uuid,url:""},
s=this.data;if(s!==null){let r;if(Array.isArray(s)){r=[];for(let o=0,a=s.length;o<a;o++)s[o].isDataTexture?r.push(Gh(s[o].image)):r.push(Gh(s[o]))}else r=Gh(s);i.url=r}return t||(e.images[this.uuid]=i),i}};function Gh(n){return typeof HTMLImageElement<"u"&&n instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&n instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&n instanceof ImageBitmap?al.
getDataURL(n):n.data?{data:Array.from(n.data),width:n.width,height:n.height,type:n.data.constructor.name}:(De("Texture: Unable to serialize Texture."),{})}var xx=0,Hh=new F,pn=class n extends fi{constructor(e=n.DEFAULT_IMAGE,t=n.DEFAULT_MAPPING,i=hi,s=hi,r=fn,o=Ps,a=ii,l=yn,c=n.DEFAULT_ANISOTROPY,h=Fi){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:xx++}),this.uuid=yr(),this.name="",this.source=new lr(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=i,this.wrapT=s,this.magFilter=r,this.minFilter=o,this.anisotropy=c,this.
format=a,this.internalFormat=null,this.type=l,this.offset=new ze(0,0),this.repeat=new ze(1,1),this.center=new ze(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Ce,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=h,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,
this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(Hh).x}get height(){return this.source.getSize(Hh).y}get depth(){return this.source.getSize(Hh).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.
offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.
wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,
this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,
this}setValues(e){for(let t in e){let i=e[t];if(i===void 0){De(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){De(`Texture.setValues(): property '${t}' does not exist.`);continue}s&&i&&s.isVector2&&i.isVector2||s&&i&&s.isVector3&&i.isVector3||s&&i&&s.isMatrix3&&i.isMatrix3?s.copy(i):this[t]=i}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&
e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let i={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],
format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).
length>0&&(i.userData=this.userData),t||(e.textures[this.uuid]=i),i}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==Iu)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case Ss:e.x=e.x-Math.floor(e.x);break;case hi:e.x=e.x<0?0:1;break;case rl:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.
wrapT){case Ss:e.y=e.y-Math.floor(e.y);break;case hi:e.y=e.y<0?0:1;break;case rl:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};pn.DEFAULT_IMAGE=null;pn.DEFAULT_MAPPING=Iu;pn.DEFAULT_ANISOTROPY=1;var ed=class ed{constructor(e=0,t=0,i=0,s=1){
this.x=e,this.y=t,this.z=i,this.w=s}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,i,s){return this.x=e,this.y=t,this.z=i,this.w=s,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){return this.w=e,this}setComponent(e,t){switch(e){case 0:
this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z,this.
w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.
x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){let t=this.x,i=this.y,s=this.z,r=this.w,o=e.
elements;return this.x=o[0]*t+o[4]*i+o[8]*s+o[12]*r,this.y=o[1]*t+o[5]*i+o[9]*s+o[13]*r,this.z=o[2]*t+o[6]*i+o[10]*s+o[14]*r,this.w=o[3]*t+o[7]*i+o[11]*s+o[15]*r,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=Je(e.w,-1,1);this.w=2*Math.acos(t);let i=Math.sqrt(1-t*t);return i<1e-4?(this.x=
1,this.y=0,this.z=0):(this.x=e.x/i,this.y=e.y/i,this.z=e.z/i),this}setAxisAngleFromRotationMatrix(e){let t,i,s,r,l=e.elements,c=l[0],h=l[4],u=l[8],d=l[1],f=l[5],m=l[9],v=l[2],g=l[6],_=l[10];if(Math.abs(h-d)<.01&&Math.abs(u-v)<.01&&Math.abs(m-g)<.01){if(Math.abs(h+d)<.1&&Math.abs(u+v)<.1&&Math.abs(m+g)<.1&&Math.abs(c+f+_-3)<.1)return this.set(1,0,0,0),this;t=Math.PI;let T=(c+1)/2,M=(f+1)/2,E=(_+1)/
2,A=(h+d)/4,x=(u+v)/4,w=(m+g)/4;return T>M&&T>E?T<.01?(i=0,s=.707106781,r=.707106781):(i=Math.sqrt(T),s=A/i,r=x/i):M>E?M<.01?(i=.707106781,s=0,r=.707106781):(s=Math.sqrt(M),i=A/s,r=w/s):E<.01?(i=.707106781,s=.707106781,r=0):(r=Math.sqrt(E),i=x/r,s=w/r),this.set(i,s,r,t),this}let y=Math.sqrt((g-m)*(g-m)+(u-v)*(u-v)+(d-h)*(d-h));return Math.abs(y)<.001&&(y=1),this.x=(g-m)/y,this.y=(u-v)/y,this.z=(d-
h)/y,this.w=Math.acos((c+f+_-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this.w=Math.max(this.w,e.
w),this}clamp(e,t){return this.x=Je(this.x,e.x,t.x),this.y=Je(this.y,e.y,t.y),this.z=Je(this.z,e.z,t.z),this.w=Je(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=Je(this.x,e,t),this.y=Je(this.y,e,t),this.z=Je(this.z,e,t),this.w=Je(this.w,e,t),this}clampLength(e,t){let i=this.length();return this.divideScalar(i||1).multiplyScalar(Je(i,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(
this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.
z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.
z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,i){return this.x=e.x+(t.x-e.x)*i,this.y=e.y+(t.y-e.y)*i,this.z=e.z+(t.z-e.z)*i,this.w=e.w+(t.w-e.w)*i,this}equals(e){return e.x===this.x&&e.
y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),
this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}};ed.prototype.isVector4=!0;var dt=ed,ll=class extends fi{constructor(e=1,t=1,i={}){super(),i=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:fn,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,
storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},i),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=i.depth,this.scissor=new dt(0,0,e,t),this.scissorTest=!1,this.viewport=new dt(0,0,e,t),this.textures=[];let s=i.count;for(let r=0;r<s;r++)this.textures[r]=new pn({width:e,height:t,depth:i.depth}),this.textures[r].isRenderTargetTexture=
!0,this.textures[r].renderTarget=this;this._setTextureOptions(i),this.depthBuffer=i.depthBuffer,this.stencilBuffer=i.stencilBuffer,this.resolveColorBuffer=i.resolveColorBuffer,this.resolveDepthBuffer=i.resolveDepthBuffer,this.resolveStencilBuffer=i.resolveStencilBuffer,this.storeMultisampledColorBuffer=i.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=i.storeMultisampledDepthBuffer,
this.storeMultisampledStencilBuffer=i.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=i.depthTexture,this.samples=i.samples,this.multiview=i.multiview,this.useArrayDepthTexture=i.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:fn,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==
void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=
e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let i=0;i<this.textures.length;i++)this.textures[i].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.
renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,i=1){if(this.width!==e||this.height!==t||this.depth!==i){this.width=e,this.height=t,this.depth=i;for(let r=0,o=this.textures.length;r<o;r++){let a=this.textures[r],l=a.images?a.images[0]:a.image;l.width=e,l.height=t,l.depth=i,a.isData3DTexture!==!0&&
(a.isArrayTexture=l.depth>1)}let s=this._depthTexture;this.textures.length===0&&s!==null&&s.renderTarget===this&&(s.image.width=e,s.image.height=t,s.image.depth=i),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,
this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,i=e.textures.length;t<i;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let s=Object.assign({},e.textures[t].image);this.textures[t].source=new lr(s)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,
this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,
this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},wn=class extends ll{constructor(e=1,t=1,i={}){super(e,t,i),this.isWebGLRenderTarget=!0}},uo=class extends pn{constructor(e=null,t=1,i=1,s=1){super(null),this.
isDataArrayTexture=!0,this.image={data:e,width:t,height:i,depth:s},this.magFilter=Et,this.minFilter=Et,this.wrapR=hi,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var cl=class extends pn{constructor(e=null,t=1,i=1,s=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:i,depth:s},this.magFilter=Et,this.minFilter=Et,this.wrapR=hi,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var Pl=class Pl{constructor(e,t,i,s,r,o,a,l,c,h,u,d,f,m,v,g){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,i,s,r,o,a,l,c,h,u,d,f,m,v,g)}set(e,t,i,s,r,o,a,l,c,h,u,d,f,m,v,g){let _=this.elements;return _[0]=e,_[4]=t,_[8]=i,_[12]=s,_[1]=r,_[5]=o,_[9]=a,_[13]=l,_[2]=c,_[6]=h,_[10]=u,_[14]=d,_[3]=f,_[7]=m,_[11]=v,_[15]=g,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,
0,0,0,1),this}clone(){return new Pl().fromArray(this.elements)}copy(e){let t=this.elements,i=e.elements;return t[0]=i[0],t[1]=i[1],t[2]=i[2],t[3]=i[3],t[4]=i[4],t[5]=i[5],t[6]=i[6],t[7]=i[7],t[8]=i[8],t[9]=i[9],t[10]=i[10],t[11]=i[11],t[12]=i[12],t[13]=i[13],t[14]=i[14],t[15]=i[15],this}copyPosition(e){let t=this.elements,i=e.elements;return t[12]=i[12],t[13]=i[13],t[14]=i[14],this}setFromMatrix3(e){
let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,i){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),i.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),i.setFromMatrixColumn(this,2),this)}makeBasis(e,t,i){return this.set(e.x,t.x,i.x,0,e.y,t.y,i.y,0,e.z,t.z,i.z,0,0,0,0,1),this}extractRotation(e){
if(e.determinantAffine()===0)return this.identity();let t=this.elements,i=e.elements,s=1/Vs.setFromMatrixColumn(e,0).length(),r=1/Vs.setFromMatrixColumn(e,1).length(),o=1/Vs.setFromMatrixColumn(e,2).length();return t[0]=i[0]*s,t[1]=i[1]*s,t[2]=i[2]*s,t[3]=0,t[4]=i[4]*r,t[5]=i[5]*r,t[6]=i[6]*r,t[7]=0,t[8]=i[8]*o,t[9]=i[9]*o,t[10]=i[10]*o,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromEuler(e){
let t=this.elements,i=e.x,s=e.y,r=e.z,o=Math.cos(i),a=Math.sin(i),l=Math.cos(s),c=Math.sin(s),h=Math.cos(r),u=Math.sin(r);if(e.order==="XYZ"){let d=o*h,f=o*u,m=a*h,v=a*u;t[0]=l*h,t[4]=-l*u,t[8]=c,t[1]=f+m*c,t[5]=d-v*c,t[9]=-a*l,t[2]=v-d*c,t[6]=m+f*c,t[10]=o*l}else if(e.order==="YXZ"){let d=l*h,f=l*u,m=c*h,v=c*u;t[0]=d+v*a,t[4]=m*a-f,t[8]=o*c,t[1]=o*u,t[5]=o*h,t[9]=-a,t[2]=f*a-m,t[6]=v+d*a,t[10]=o*
l}else if(e.order==="ZXY"){let d=l*h,f=l*u,m=c*h,v=c*u;t[0]=d-v*a,t[4]=-o*u,t[8]=m+f*a,t[1]=f+m*a,t[5]=o*h,t[9]=v-d*a,t[2]=-o*c,t[6]=a,t[10]=o*l}else if(e.order==="ZYX"){let d=o*h,f=o*u,m=a*h,v=a*u;t[0]=l*h,t[4]=m*c-f,t[8]=d*c+v,t[1]=l*u,t[5]=v*c+d,t[9]=f*c-m,t[2]=-c,t[6]=a*l,t[10]=o*l}else if(e.order==="YZX"){let d=o*l,f=o*c,m=a*l,v=a*c;t[0]=l*h,t[4]=v-d*u,t[8]=m*u+f,t[1]=u,t[5]=o*h,t[9]=-a*h,t[2]=
-c*h,t[6]=f*u+m,t[10]=d-v*u}else if(e.order==="XZY"){let d=o*l,f=o*c,m=a*l,v=a*c;t[0]=l*h,t[4]=-u,t[8]=c*h,t[1]=d*u+v,t[5]=o*h,t[9]=f*u-m,t[2]=m*u-f,t[6]=a*h,t[10]=v*u+d}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(yx,e,vx)}lookAt(e,t,i){let s=this.elements;return Mn.subVectors(e,t),Mn.lengthSq()===0&&(Mn.z=1),Mn.normalize(),Vi.
crossVectors(i,Mn),Vi.lengthSq()===0&&(Math.abs(i.z)===1?Mn.x+=1e-4:Mn.z+=1e-4,Mn.normalize(),Vi.crossVectors(i,Mn)),Vi.normalize(),ba.crossVectors(Mn,Vi),s[0]=Vi.x,s[4]=ba.x,s[8]=Mn.x,s[1]=Vi.y,s[5]=ba.y,s[9]=Mn.y,s[2]=Vi.z,s[6]=ba.z,s[10]=Mn.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let i=e.elements,s=t.elements,
r=this.elements,o=i[0],a=i[4],l=i[8],c=i[12],h=i[1],u=i[5],d=i[9],f=i[13],m=i[2],v=i[6],g=i[10],_=i[14],y=i[3],T=i[7],M=i[11],E=i[15],A=s[0],x=s[4],w=s[8],I=s[12],C=s[1],N=s[5],O=s[9],L=s[13],k=s[2],W=s[6],K=s[10],H=s[14],Q=s[3],X=s[7],ee=s[11],xe=s[15];return r[0]=o*A+a*C+l*k+c*Q,r[4]=o*x+a*N+l*W+c*X,r[8]=o*w+a*O+l*K+c*ee,r[12]=o*I+a*L+l*H+c*xe,r[1]=h*A+u*C+d*k+f*Q,r[5]=h*x+u*N+d*W+f*X,r[9]=h*w+u*
O+d*K+f*ee,r[13]=h*I+u*L+d*H+f*xe,r[2]=m*A+v*C+g*k+_*Q,r[6]=m*x+v*N+g*W+_*X,r[10]=m*w+v*O+g*K+_*ee,r[14]=m*I+v*L+g*H+_*xe,r[3]=y*A+T*C+M*k+E*Q,r[7]=y*x+T*N+M*W+E*X,r[11]=y*w+T*O+M*K+E*ee,r[15]=y*I+T*L+M*H+E*xe,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=e,t[11]*=e,t[15]*=e,this}determinant(){
let e=this.elements,t=e[0],i=e[4],s=e[8],r=e[12],o=e[1],a=e[5],l=e[9],c=e[13],h=e[2],u=e[6],d=e[10],f=e[14],m=e[3],v=e[7],g=e[11],_=e[15],y=l*f-c*d,T=a*f-c*u,M=a*d-l*u,E=o*f-c*h,A=o*d-l*h,x=o*u-a*h;return t*(v*y-g*T+_*M)-i*(m*y-g*E+_*A)+s*(m*T-v*E+_*x)-r*(m*M-v*A+g*x)}determinantAffine(){let e=this.elements,t=e[0],i=e[4],s=e[8],r=e[1],o=e[5],a=e[9],l=e[2],c=e[6],h=e[10];return t*(o*h-a*c)-i*(r*h-a*
l)+s*(r*c-o*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,i){let s=this.elements;return e.isVector3?(s[12]=e.x,s[13]=e.y,s[14]=e.z):(s[12]=e,s[13]=t,s[14]=i),this}invert(){let e=this.elements,t=e[0],i=e[1],s=e[2],r=e[3],o=e[4],a=e[5],
l=e[6],c=e[7],h=e[8],u=e[9],d=e[10],f=e[11],m=e[12],v=e[13],g=e[14],_=e[15],y=t*a-i*o,T=t*l-s*o,M=t*c-r*o,E=i*l-s*a,A=i*c-r*a,x=s*c-r*l,w=h*v-u*m,I=h*g-d*m,C=h*_-f*m,N=u*g-d*v,O=u*_-f*v,L=d*_-f*g,k=y*L-T*O+M*N+E*C-A*I+x*w;if(k===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let W=1/k;return e[0]=(a*L-l*O+c*N)*W,e[1]=(s*O-i*L-r*N)*W,e[2]=(v*x-g*A+_*E)*W,e[3]=(d*A-u*x-f*E)*W,e[4]=(l*C-o*L-c*I)*
W,e[5]=(t*L-s*C+r*I)*W,e[6]=(g*M-m*x-_*T)*W,e[7]=(h*x-d*M+f*T)*W,e[8]=(o*O-a*C+c*w)*W,e[9]=(i*C-t*O-r*w)*W,e[10]=(m*A-v*M+_*y)*W,e[11]=(u*M-h*A-f*y)*W,e[12]=(a*I-o*N-l*w)*W,e[13]=(t*N-i*I+s*w)*W,e[14]=(v*T-m*E-g*y)*W,e[15]=(h*E-u*T+d*y)*W,this}scale(e){let t=this.elements,i=e.x,s=e.y,r=e.z;return t[0]*=i,t[4]*=s,t[8]*=r,t[1]*=i,t[5]*=s,t[9]*=r,t[2]*=i,t[6]*=s,t[10]*=r,t[3]*=i,t[7]*=s,t[11]*=r,this}getMaxScaleOnAxis(){
let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],i=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],s=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,i,s))}makeTranslation(e,t,i){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,i,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),i=Math.sin(e);return this.set(1,0,0,0,0,t,-i,0,0,i,t,0,0,0,0,1),this}makeRotationY(e){
let t=Math.cos(e),i=Math.sin(e);return this.set(t,0,i,0,0,1,0,0,-i,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),i=Math.sin(e);return this.set(t,-i,0,0,i,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let i=Math.cos(t),s=Math.sin(t),r=1-i,o=e.x,a=e.y,l=e.z,c=r*o,h=r*a;return this.set(c*o+i,c*a-s*l,c*l+s*a,0,c*a+s*l,h*a+i,h*l-s*o,0,c*l-s*a,h*l+s*o,r*l*l+i,0,0,0,0,1),this}makeScale(e,t,i){
return this.set(e,0,0,0,0,t,0,0,0,0,i,0,0,0,0,1),this}makeShear(e,t,i,s,r,o){return this.set(1,i,r,0,e,1,o,0,t,s,1,0,0,0,0,1),this}compose(e,t,i){let s=this.elements,r=t._x,o=t._y,a=t._z,l=t._w,c=r+r,h=o+o,u=a+a,d=r*c,f=r*h,m=r*u,v=o*h,g=o*u,_=a*u,y=l*c,T=l*h,M=l*u,E=i.x,A=i.y,x=i.z;return s[0]=(1-(v+_))*E,s[1]=(f+M)*E,s[2]=(m-T)*E,s[3]=0,s[4]=(f-M)*A,s[5]=(1-(d+_))*A,s[6]=(g+y)*A,s[7]=0,s[8]=(m+T)*
x,s[9]=(g-y)*x,s[10]=(1-(d+v))*x,s[11]=0,s[12]=e.x,s[13]=e.y,s[14]=e.z,s[15]=1,this}decompose(e,t,i){let s=this.elements;e.x=s[12],e.y=s[13],e.z=s[14];let r=this.determinantAffine();if(r===0)return i.set(1,1,1),t.identity(),this;let o=Vs.set(s[0],s[1],s[2]).length(),a=Vs.set(s[4],s[5],s[6]).length(),l=Vs.set(s[8],s[9],s[10]).length();r<0&&(o=-o),Kn.copy(this);let c=1/o,h=1/a,u=1/l;return Kn.elements[0]*=
c,Kn.elements[1]*=c,Kn.elements[2]*=c,Kn.elements[4]*=h,Kn.elements[5]*=h,Kn.elements[6]*=h,Kn.elements[8]*=u,Kn.elements[9]*=u,Kn.elements[10]*=u,t.setFromRotationMatrix(Kn),i.x=o,i.y=a,i.z=l,this}makePerspective(e,t,i,s,r,o,a=Un,l=!1){let c=this.elements,h=2*r/(t-e),u=2*r/(i-s),d=(t+e)/(t-e),f=(i+s)/(i-s),m,v;if(l)m=r/(o-r),v=o*r/(o-r);else if(a===Un)m=-(o+r)/(o-r),v=-2*o*r/(o-r);else if(a===rr)
m=-o/(o-r),v=-o*r/(o-r);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=d,c[12]=0,c[1]=0,c[5]=u,c[9]=f,c[13]=0,c[2]=0,c[6]=0,c[10]=m,c[14]=v,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(e,t,i,s,r,o,a=Un,l=!1){let c=this.elements,h=2/(t-e),u=2/(i-s),d=-(t+e)/(t-e),f=-(i+s)/(i-s),m,v;if(l)m=1/(o-r),v=o/(o-r);else if(a===Un)m=-2/
(o-r),v=-(o+r)/(o-r);else if(a===rr)m=-1/(o-r),v=-r/(o-r);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=0,c[12]=d,c[1]=0,c[5]=u,c[9]=0,c[13]=f,c[2]=0,c[6]=0,c[10]=m,c[14]=v,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(e){let t=this.elements,i=e.elements;for(let s=0;s<16;s++)if(t[s]!==i[s])return!1;return!0}fromArray(e,t=0){for(let i=0;i<
16;i++)this.elements[i]=e[i+t];return this}toArray(e=[],t=0){let i=this.elements;return e[t]=i[0],e[t+1]=i[1],e[t+2]=i[2],e[t+3]=i[3],e[t+4]=i[4],e[t+5]=i[5],e[t+6]=i[6],e[t+7]=i[7],e[t+8]=i[8],e[t+9]=i[9],e[t+10]=i[10],e[t+11]=i[11],e[t+12]=i[12],e[t+13]=i[13],e[t+14]=i[14],e[t+15]=i[15],e}};Pl.prototype.isMatrix4=!0;var We=Pl,Vs=new F,Kn=new We,yx=new F(0,0,0),vx=new F(1,1,1),Vi=new F,ba=new F,Mn=new F,
Ff=new We,kf=new pi,Li=class n{constructor(e=0,t=0,i=0,s=n.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=i,this._order=s}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this._order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,i,s=this.
_order){return this._x=e,this._y=t,this._z=i,this._order=s,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,i=!0){let s=e.elements,r=s[0],o=s[4],a=s[8],l=s[1],c=s[5],h=s[9],u=s[2],d=s[6],f=s[10];switch(t){case"\
XYZ":this._y=Math.asin(Je(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-h,f),this._z=Math.atan2(-o,r)):(this._x=Math.atan2(d,c),this._z=0);break;case"YXZ":this._x=Math.asin(-Je(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(a,f),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-u,r),this._z=0);break;case"ZXY":this._x=Math.asin(Je(d,-1,1)),Math.abs(d)<.9999999?(this._y=Math.atan2(-u,f),this._z=
Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,r));break;case"ZYX":this._y=Math.asin(-Je(u,-1,1)),Math.abs(u)<.9999999?(this._x=Math.atan2(d,f),this._z=Math.atan2(l,r)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(Je(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-h,c),this._y=Math.atan2(-u,r)):(this._x=0,this._y=Math.atan2(a,f));break;case"XZY":this._z=Math.asin(-Je(
o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(d,c),this._y=Math.atan2(a,r)):(this._x=Math.atan2(-h,f),this._y=0);break;default:De("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,i===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,i){return Ff.makeRotationFromQuaternion(e),this.setFromRotationMatrix(Ff,t,i)}setFromVector3(e,t=this._order){return this.
set(e.x,e.y,e.z,t)}reorder(e){return kf.setFromEuler(this),this.setFromQuaternion(kf,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){
return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};Li.DEFAULT_ORDER="XYZ";var fo=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==
0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},bx=0,Bf=new F,Ws=new pi,Ai=new We,Ma=new F,Jr=new F,Mx=new F,Sx=new pi,zf=new F(1,0,0),Gf=new F(0,1,0),Hf=new F(0,0,1),Vf={type:"added"},wx={type:"removed"},Xs={type:"childadded",child:null},Vh={type:"childremoved",child:null},Wh=!0,Xh=!0,mn=class n extends fi{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:bx++}),this.
uuid=yr(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=n.DEFAULT_UP.clone();let e=new F,t=new Li,i=new pi,s=new F(1,1,1);function r(){i.setFromEuler(t,!1)}function o(){t.setFromQuaternion(i,void 0,!1)}t._onChange(r),i._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{
configurable:!0,enumerable:!0,value:i},scale:{configurable:!0,enumerable:!0,value:s},modelViewMatrix:{value:new We},normalMatrix:{value:new Ce}}),this.matrix=new We,this.matrixWorld=new We,this.matrixAutoUpdate=Wh,this.matrixWorldAutoUpdate=Xh,this.matrixWorldNeedsUpdate=!1,this.layers=new fo,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=
[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(
this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.copy(e)}rotateOnAxis(e,t){return Ws.setFromAxisAngle(e,t),this.quaternion.
multiply(Ws),this}rotateOnWorldAxis(e,t){return Ws.setFromAxisAngle(e,t),this.quaternion.premultiply(Ws),this}rotateX(e){return this.rotateOnAxis(zf,e)}rotateY(e){return this.rotateOnAxis(Gf,e)}rotateZ(e){return this.rotateOnAxis(Hf,e)}translateOnAxis(e,t){return Bf.copy(e).applyQuaternion(this.quaternion),this.position.add(Bf.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(zf,e)}translateY(e){
return this.translateOnAxis(Gf,e)}translateZ(e){return this.translateOnAxis(Hf,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(Ai.copy(this.matrixWorld).invert())}lookAt(e,t,i){e.isVector3?Ma.copy(e):Ma.set(e,t,i);let s=this.parent;this.updateWorldMatrix(!0,!1),Jr.setFromMatrixPosition(this.
matrixWorld),this.isCamera||this.isLight?Ai.lookAt(Jr,Ma,this.up):Ai.lookAt(Ma,Jr,this.up),this.quaternion.setFromRotationMatrix(Ai),s&&(Ai.extractRotation(s.matrixWorld),Ws.setFromRotationMatrix(Ai),this.quaternion.premultiply(Ws.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.add(arguments[t]);return this}return e===this?(ke("Object3D.add: object can't be added a\
s a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(Vf),Xs.child=e,this.dispatchEvent(Xs),Xs.child=null):ke("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let i=0;i<arguments.length;i++)this.remove(arguments[i]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.
parent=null,this.children.splice(t,1),e.dispatchEvent(wx),Vh.child=e,this.dispatchEvent(Vh),Vh.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),Ai.copy(this.matrixWorld).invert(),e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),Ai.multiply(e.parent.matrixWorld)),
e.applyMatrix4(Ai),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(Vf),Xs.child=e,this.dispatchEvent(Xs),Xs.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){if(this[e]===t)return this;for(let i=0,s=this.children.length;i<s;i++){let o=this.
children[i].getObjectByProperty(e,t);if(o!==void 0)return o}}getObjectsByProperty(e,t,i=[]){this[e]===t&&i.push(this);let s=this.children;for(let r=0,o=s.length;r<o;r++)s[r].getObjectsByProperty(e,t,i);return i}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Jr,e,
Mx),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Jr,Sx,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let i=0,s=t.length;i<s;i++)t[i].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(
this);let t=this.children;for(let i=0,s=t.length;i<s;i++)t[i].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,i=e.y,s=e.z,r=this.matrix.elements;r[12]+=t-r[0]*t-r[4]*i-r[8]*s,r[13]+=i-r[1]*t-r[5]*i-r[9]*s,r[14]+=s-r[2]*t-r[6]*i-r[10]*
s}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.children;for(let i=0,s=t.length;i<s;i++)t[i].updateMatrixWorld(
e)}updateWorldMatrix(e,t,i=!1){let s=this.parent;if(e===!0&&s!==null&&s.updateWorldMatrix(!0,!1)===!0&&(i=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||i)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,i=!0),t===!0){let r=this.
children;for(let o=0,a=r.length;o<a;o++)r[o].updateWorldMatrix(!1,!0,i)}return i}toJSON(e){let t=e===void 0||typeof e=="string",i={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},i.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let s={};s.uuid=this.uuid,s.type=this.type,s.name=this.name,s.castShadow=this.castShadow,s.receiveShadow=
this.receiveShadow,s.visible=this.visible,s.frustumCulled=this.frustumCulled,s.renderOrder=this.renderOrder,s.static=this.static,s.matrixAutoUpdate=this.matrixAutoUpdate,s.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(s.userData=this.userData),s.layers=this.layers.mask,s.matrix=this.matrix.toArray(),s.up=this.up.toArray(),this.pivot!==null&&(s.pivot=this.pivot.
toArray()),this.morphTargetDictionary!==void 0&&(s.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(s.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(s.count=this.count),this.isInstancedMesh&&(s.type="InstancedMesh",s.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(s.instanceColor=this.instanceColor.
toJSON()),this.morphTexture!==null&&(s.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(s.type="BatchedMesh",s.perObjectFrustumCulled=this.perObjectFrustumCulled,s.sortObjects=this.sortObjects,s.drawRanges=this._drawRanges,s.reservedRanges=this._reservedRanges,s.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?
a.boundingSphere.toJSON():void 0})),s.instanceInfo=this._instanceInfo.map(a=>({...a})),s.availableInstanceIds=this._availableInstanceIds.slice(),s.availableGeometryIds=this._availableGeometryIds.slice(),s.nextIndexStart=this._nextIndexStart,s.nextVertexStart=this._nextVertexStart,s.geometryCount=this._geometryCount,s.maxInstanceCount=this._maxInstanceCount,s.maxVertexCount=this._maxVertexCount,s.maxIndexCount=
this._maxIndexCount,s.geometryInitialized=this._geometryInitialized,s.matricesTexture=this._matricesTexture.toJSON(e),s.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(s.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(s.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(s.boundingBox=this.boundingBox.toJSON()));function r(a,l){
return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?s.background=this.background.toJSON():this.background.isTexture&&(s.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(s.environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||
this.isPoints){s.geometry=r(e.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,h=l.length;c<h;c++){let u=l[c];r(e.shapes,u)}else r(e.shapes,l)}}if(this.isSkinnedMesh&&(s.bindMode=this.bindMode,s.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(r(e.skeletons,this.skeleton),s.skeleton=this.skeleton.
uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(r(e.materials,this.material[l]));s.material=a}else s.material=r(e.materials,this.material);if(this.children.length>0){s.children=[];for(let a=0;a<this.children.length;a++)s.children.push(this.children[a].toJSON(e).object)}if(this.animations.length>0){s.animations=[];for(let a=0;a<
this.animations.length;a++){let l=this.animations[a];s.animations.push(r(e.animations,l))}}if(t){let a=o(e.geometries),l=o(e.materials),c=o(e.textures),h=o(e.images),u=o(e.shapes),d=o(e.skeletons),f=o(e.animations),m=o(e.nodes);a.length>0&&(i.geometries=a),l.length>0&&(i.materials=l),c.length>0&&(i.textures=c),h.length>0&&(i.images=h),u.length>0&&(i.shapes=u),d.length>0&&(i.skeletons=d),f.length>0&&
(i.animations=f),m.length>0&&(i.nodes=m)}return i.object=s,i;function o(a){let l=[];for(let c in a){let h=a[c];delete h.metadata,l.push(h)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==
null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=
e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let i=0;i<e.children.length;i++){let s=e.children[i];this.add(s.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return ui('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate\
" per object instead.'),Wh}static set DEFAULT_MATRIX_AUTO_UPDATE(e){ui('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Wh=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return ui('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Xh}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){
ui('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Xh=e}};mn.DEFAULT_UP=new F(0,1,0);var It=class extends mn{constructor(){super(),this.isGroup=!0,this.type="Group"}},Tx={type:"move"},cr=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new It,this._hand.
matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new It,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new F,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new F),
this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new It,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new F,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new F,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.dispatchEvent(e),this._grip!==null&&this.
_grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let i of e.hand.values())this._getHandJoint(t,i)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this.
_hand!==null&&(this._hand.visible=!1),this}update(e,t,i){let s=null,r=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(c&&e.hand){o=!0;for(let v of e.hand.values()){let g=t.getJointPose(v,i),_=this._getHandJoint(c,v);g!==null&&(_.matrix.fromArray(g.transform.matrix),_.matrix.decompose(_.position,_.quaternion,_.scale),_.matrixWorldNeedsUpdate=
!0,_.jointRadius=g.radius),_.visible=g!==null}let h=c.joints["index-finger-tip"],u=c.joints["thumb-tip"],d=h.position.distanceTo(u.position),f=.02,m=.005;c.inputState.pinching&&d>f+m?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!c.inputState.pinching&&d<=f-m&&(c.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:e.handedness,
target:this}))}else l!==null&&e.gripSpace&&(r=t.getPose(e.gripSpace,i),r!==null&&(l.matrix.fromArray(r.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,r.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(r.linearVelocity)):l.hasLinearVelocity=!1,r.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(r.angularVelocity)):l.hasAngularVelocity=
!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));a!==null&&(s=t.getPose(e.targetRaySpace,i),s===null&&r!==null&&(s=r),s!==null&&(a.matrix.fromArray(s.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,s.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(s.linearVelocity)):a.hasLinearVelocity=!1,s.angularVelocity?
(a.hasAngularVelocity=!0,a.angularVelocity.copy(s.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(Tx)))}return a!==null&&(a.visible=s!==null),l!==null&&(l.visible=r!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let i=new It;i.matrixAutoUpdate=!1,i.visible=!1,e.joints[t.jointName]=i,e.add(i)}return e.joints[t.jointName]}},Qp={aliceblue:15792383,
antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,
darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,
floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,
lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,
mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,
palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,
snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},Zn={h:0,s:0,l:0},xs={h:0,s:0,l:0};function Yh(n,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?n+(e-n)*6*t:t<1/2?e:t<2/3?n+(e-n)*6*(2/3-t):n}var Ne=class{constructor(e,t,i){return this.
isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,i)}set(e,t,i){if(t===void 0&&i===void 0){let s=e;s&&s.isColor?this.copy(s):typeof s=="number"?this.setHex(s):typeof s=="string"&&this.setStyle(s)}else this.setRGB(e,t,i);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=dn){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>8&255)/255,this.b=(e&255)/255,et.colorSpaceToWorking(
this,t),this}setRGB(e,t,i,s=et.workingColorSpace){return this.r=e,this.g=t,this.b=i,et.colorSpaceToWorking(this,s),this}setHSL(e,t,i,s=et.workingColorSpace){if(e=Wu(e,1),t=Je(t,0,1),i=Je(i,0,1),t===0)this.r=this.g=this.b=i;else{let r=i<=.5?i*(1+t):i+t-i*t,o=2*i-r;this.r=Yh(o,r,e+1/3),this.g=Yh(o,r,e),this.b=Yh(o,r,e-1/3)}return et.colorSpaceToWorking(this,s),this}setStyle(e,t=dn){function i(r){r!==
void 0&&parseFloat(r)<1&&De("Color: Alpha component of "+e+" will be ignored.")}let s;if(s=/^(\w+)\(([^\)]*)\)/.exec(e)){let r,o=s[1],a=s[2];switch(o){case"rgb":case"rgba":if(r=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(r[4]),this.setRGB(Math.min(255,parseInt(r[1],10))/255,Math.min(255,parseInt(r[2],10))/255,Math.min(255,parseInt(r[3],10))/255,t);if(r=
/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(r[4]),this.setRGB(Math.min(100,parseFloat(r[1]))/100,Math.min(100,parseFloat(r[2]))/100,Math.min(100,parseFloat(r[3]))/100,t);break;case"hsl":case"hsla":if(r=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.
exec(a))return i(r[4]),this.setHSL(parseFloat(r[1])/360,parseFloat(r[2])/100,parseFloat(r[3])/100,t);break;default:De("Color: Unknown color model "+e)}}else if(s=/^\#([A-Fa-f\d]+)$/.exec(e)){let r=s[1],o=r.length;if(o===3)return this.setRGB(parseInt(r.charAt(0),16)/15,parseInt(r.charAt(1),16)/15,parseInt(r.charAt(2),16)/15,t);if(o===6)return this.setHex(parseInt(r,16),t);De("Color: Invalid hex col\
or "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=dn){let i=Qp[e.toLowerCase()];return i!==void 0?this.setHex(i,t):De("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=Ii(e.r),this.g=Ii(e.g),this.b=Ii(e.b),this}copyLinearToSRGB(e){return this.
r=nr(e.r),this.g=nr(e.g),this.b=nr(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=dn){return et.workingToColorSpace(nn.copy(this),e),Math.round(Je(nn.r*255,0,255))*65536+Math.round(Je(nn.g*255,0,255))*256+Math.round(Je(nn.b*255,0,255))}getHexString(e=dn){return("000000"+this.getHex(e).toString(16)).slice(
-6)}getHSL(e,t=et.workingColorSpace){et.workingToColorSpace(nn.copy(this),t);let i=nn.r,s=nn.g,r=nn.b,o=Math.max(i,s,r),a=Math.min(i,s,r),l,c,h=(a+o)/2;if(a===o)l=0,c=0;else{let u=o-a;switch(c=h<=.5?u/(o+a):u/(2-o-a),o){case i:l=(s-r)/u+(s<r?6:0);break;case s:l=(r-i)/u+2;break;case r:l=(i-s)/u+4;break}l/=6}return e.h=l,e.s=c,e.l=h,e}getRGB(e,t=et.workingColorSpace){return et.workingToColorSpace(nn.
copy(this),t),e.r=nn.r,e.g=nn.g,e.b=nn.b,e}getStyle(e=dn){et.workingToColorSpace(nn.copy(this),e);let t=nn.r,i=nn.g,s=nn.b;return e!==dn?`color(${e} ${t.toFixed(3)} ${i.toFixed(3)} ${s.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(i*255)},${Math.round(s*255)})`}offsetHSL(e,t,i){return this.getHSL(Zn),this.setHSL(Zn.h+e,Zn.s+t,Zn.l+i)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){
return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*
t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,i){return this.r=e.r+(t.r-e.r)*i,this.g=e.g+(t.g-e.g)*i,this.b=e.b+(t.b-e.b)*i,this}lerpHSL(e,t){this.getHSL(Zn),e.getHSL(xs),Zn.s===0&&(Zn.h=xs.h),xs.s===0&&(xs.h=Zn.h);let i=oo(Zn.h,xs.h,t),s=oo(Zn.s,xs.s,t),r=oo(Zn.l,xs.l,t);return this.setHSL(i,s,r),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,i=this.
g,s=this.b,r=e.elements;return this.r=r[0]*t+r[3]*i+r[6]*s,this.g=r[1]*t+r[4]*i+r[7]*s,this.b=r[2]*t+r[5]*i+r[8]*s,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){
return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},nn=new Ne;Ne.NAMES=Qp;var po=class extends mn{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new Li,this.environmentIntensity=1,this.environmentRotation=new Li,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",
{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,
this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=
this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},Jn=new F,Ei=new F,qh=new F,Ri=new F,Ys=new F,qs=new F,Wf=new F,$h=new F,Kh=new F,Zh=new F,Jh=new dt,jh=new dt,Qh=new dt,mo=class n{constructor(e=new F,t=new F,i=new F){this.a=e,this.b=t,this.c=i}static getNormal(e,t,i,s){s.subVectors(i,t),Jn.
subVectors(e,t),s.cross(Jn);let r=s.lengthSq();return r>0?s.multiplyScalar(1/Math.sqrt(r)):s.set(0,0,0)}static getBarycoord(e,t,i,s,r){Jn.subVectors(s,t),Ei.subVectors(i,t),qh.subVectors(e,t);let o=Jn.dot(Jn),a=Jn.dot(Ei),l=Jn.dot(qh),c=Ei.dot(Ei),h=Ei.dot(qh),u=o*c-a*a;if(u===0)return r.set(0,0,0),null;let d=1/u,f=(c*l-a*h)*d,m=(o*h-a*l)*d;return r.set(1-f-m,m,f)}static containsPoint(e,t,i,s){return this.
getBarycoord(e,t,i,s,Ri)===null?!1:Ri.x>=0&&Ri.y>=0&&Ri.x+Ri.y<=1}static getInterpolation(e,t,i,s,r,o,a,l){return this.getBarycoord(e,t,i,s,Ri)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(r,Ri.x),l.addScaledVector(o,Ri.y),l.addScaledVector(a,Ri.z),l)}static getInterpolatedAttribute(e,t,i,s,r,o){return Jh.setScalar(0),jh.setScalar(0),Qh.setScalar(0),
Jh.fromBufferAttribute(e,t),jh.fromBufferAttribute(e,i),Qh.fromBufferAttribute(e,s),o.setScalar(0),o.addScaledVector(Jh,r.x),o.addScaledVector(jh,r.y),o.addScaledVector(Qh,r.z),o}static isFrontFacing(e,t,i,s){return Jn.subVectors(i,t),Ei.subVectors(e,t),Jn.cross(Ei).dot(s)<0}set(e,t,i){return this.a.copy(e),this.b.copy(t),this.c.copy(i),this}setFromPointsAndIndices(e,t,i,s){return this.a.copy(e[t]),
this.b.copy(e[i]),this.c.copy(e[s]),this}setFromAttributeAndIndices(e,t,i,s){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,i),this.c.fromBufferAttribute(e,s),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return Jn.subVectors(this.c,this.b),Ei.subVectors(this.a,this.b),Jn.cross(Ei).length()*
.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return n.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return n.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,i,s,r){return n.getInterpolation(e,this.a,this.b,this.c,t,i,s,r)}containsPoint(e){return n.containsPoint(e,
this.a,this.b,this.c)}isFrontFacing(e){return n.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let i=this.a,s=this.b,r=this.c,o,a;Ys.subVectors(s,i),qs.subVectors(r,i),$h.subVectors(e,i);let l=Ys.dot($h),c=qs.dot($h);if(l<=0&&c<=0)return t.copy(i);Kh.subVectors(e,s);let h=Ys.dot(Kh),u=qs.dot(Kh);if(h>=0&&u<=h)return t.copy(s);let d=l*
u-h*c;if(d<=0&&l>=0&&h<=0&&l-h>0)return o=l/(l-h),t.copy(i).addScaledVector(Ys,o);Zh.subVectors(e,r);let f=Ys.dot(Zh),m=qs.dot(Zh);if(m>=0&&f<=m)return t.copy(r);let v=f*c-l*m;if(v<=0&&c>=0&&m<=0)return a=c/(c-m),t.copy(i).addScaledVector(qs,a);let g=h*m-f*u;if(g<=0&&u-h>=0&&f-m>=0)return Wf.subVectors(r,s),a=(u-h)/(u-h+(f-m)),t.copy(s).addScaledVector(Wf,a);let _=1/(g+v+d);return o=v*_,a=d*_,t.copy(
i).addScaledVector(Ys,o).addScaledVector(qs,a)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},mi=class{constructor(e=new F(1/0,1/0,1/0),t=new F(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,i=e.length;t<i;t+=3)this.expandByPoint(jn.fromArray(e,t));return this}setFromBufferAttribute(e){
this.makeEmpty();for(let t=0,i=e.count;t<i;t++)this.expandByPoint(jn.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,i=e.length;t<i;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let i=jn.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(i),this.max.copy(e).add(i),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){
return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.
isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let i=e.geometry;if(i!==void 0){let r=i.getAttribute("position");if(t===!0&&r!==void 0&&e.isInstancedMesh!==
!0&&e.isBatchedMesh!==!0)for(let o=0,a=r.count;o<a;o++)e.isMesh===!0?e.getVertexPosition(o,jn):jn.fromBufferAttribute(r,o),jn.applyMatrix4(e.matrixWorld),this.expandByPoint(jn);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),Sa.copy(e.boundingBox)):(i.boundingBox===null&&i.computeBoundingBox(),Sa.copy(i.boundingBox)),Sa.applyMatrix4(e.matrixWorld),this.union(Sa)}let s=e.children;
for(let r=0,o=s.length;r<o;r++)this.expandByObject(s[r],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.
x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,jn),jn.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,i;return e.
normal.x>0?(t=e.normal.x*this.min.x,i=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,i=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,i+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,i+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,i+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,i+=e.normal.z*this.min.z),t<=-e.constant&&i>=-e.constant}intersectsTriangle(e){if(this.
isEmpty()||(this.getCenter(jr),wa.subVectors(this.max,jr),$s.subVectors(e.a,jr),Ks.subVectors(e.b,jr),Zs.subVectors(e.c,jr),!eu(Ax,$s,Ks,Zs,wa)))return!1;Wi.subVectors(Ks,$s),Xi.subVectors(Zs,Ks),ys.subVectors($s,Zs);let t=[0,-Wi.z,Wi.y,0,-Xi.z,Xi.y,0,-ys.z,ys.y,Wi.z,0,-Wi.x,Xi.z,0,-Xi.x,ys.z,0,-ys.x,-Wi.y,Wi.x,0,-Xi.y,Xi.x,0,-ys.y,ys.x,0];return eu(t,$s,Ks,Zs,wa)?(Ta.crossVectors(Wi,Xi),t=[Ta.x,Ta.
y,Ta.z],eu(t,$s,Ks,Zs,wa)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,jn).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(jn).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(
e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(Ci[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),Ci[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),Ci[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),Ci[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),Ci[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),Ci[5].set(this.max.x,this.
min.y,this.max.z).applyMatrix4(e),Ci[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),Ci[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(Ci),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(
e.min),this.max.fromArray(e.max),this}},Ci=[new F,new F,new F,new F,new F,new F,new F,new F],jn=new F,Sa=new mi,$s=new F,Ks=new F,Zs=new F,Wi=new F,Xi=new F,ys=new F,jr=new F,wa=new F,Ta=new F,vs=new F,Ax=[1,0,0,0,1,0,0,0,1];function eu(n,e,t,i,s){for(let r=0,o=n.length-3;r<=o;r+=3){vs.fromArray(n,r);let a=s.x*Math.abs(vs.x)+s.y*Math.abs(vs.y)+s.z*Math.abs(vs.z),l=e.dot(vs),c=t.dot(vs),h=i.dot(vs);
if(Math.max(-Math.max(l,c,h),Math.min(l,c,h))>a)return!1}return!0}var Ut=new F,Aa=new ze,Ex=0,ei=class extends fi{constructor(e,t,i=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:Ex++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=
i,this.usage=Yp,this.updateRanges=[],this.gpuType=An,this.version=0,this._normalizationScale=e!==void 0?Xu(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),
this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,i){e*=this.itemSize,i*=t.itemSize;for(let s=0,r=this.itemSize;s<r;s++)this.array[e+s]=t.array[i+s];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,i=this.count;t<i;t++)
Aa.fromBufferAttribute(this,t),Aa.applyMatrix3(e),this.setXY(t,Aa.x,Aa.y);else if(this.itemSize===3)for(let t=0,i=this.count;t<i;t++)Ut.fromBufferAttribute(this,t),Ut.applyMatrix3(e),this.setXYZ(t,Ut.x,Ut.y,Ut.z);return this}applyMatrix4(e){for(let t=0,i=this.count;t<i;t++)Ut.fromBufferAttribute(this,t),Ut.applyMatrix4(e),this.setXYZ(t,Ut.x,Ut.y,Ut.z);return this}applyNormalMatrix(e){for(let t=0,i=this.
count;t<i;t++)Ut.fromBufferAttribute(this,t),Ut.applyNormalMatrix(e),this.setXYZ(t,Ut.x,Ut.y,Ut.z);return this}transformDirection(e){for(let t=0,i=this.count;t<i;t++)Ut.fromBufferAttribute(this,t),Ut.transformDirection(e),this.setXYZ(t,Ut.x,Ut.y,Ut.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let i=this.array[e*this.itemSize+t];return this.normalized&&(i=this._denormalize(
i)),i}setComponent(e,t,i){return this.normalized&&(i=this._normalize(i)),this.array[e*this.itemSize+t]=i,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){
return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&
(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,i){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),i=this._normalize(i)),this.array[e+0]=t,this.array[e+1]=i,this}setXYZ(e,t,i,s){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),i=this._normalize(i),s=this._normalize(s)),this.array[e+0]=t,this.array[e+1]=i,this.array[e+2]=s,this}setXYZW(e,t,i,s,r){return e*=
this.itemSize,this.normalized&&(t=this._normalize(t),i=this._normalize(i),s=this._normalize(s),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=i,this.array[e+2]=s,this.array[e+3]=r,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(
this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):Jp(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):jp(e,this.array)}};var go=class extends ei{constructor(e,t,i){super(new Uint16Array(e),t,i)}};var _o=class extends ei{constructor(e,t,i){super(new Uint32Array(e),t,i)}};var ut=class extends ei{constructor(e,t,i){super(new Float32Array(e),t,i)}},Rx=new mi,Qr=new F,tu=new F,Di=class{constructor(e=new F,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let i=this.center;t!==void 0?i.copy(t):Rx.setFromPoints(e).getCenter(i);let s=0;for(let r=0,o=e.length;r<o;r++)s=Math.max(s,i.distanceToSquared(
e[r]));return this.radius=Math.sqrt(s),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||
e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let i=this.center.distanceToSquared(e);return t.copy(e),i>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),
t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;Qr.subVectors(e,this.center);let t=Qr.lengthSq();
if(t>this.radius*this.radius){let i=Math.sqrt(t),s=(i-this.radius)*.5;this.center.addScaledVector(Qr,s/i),this.radius+=s}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(tu.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(Qr.copy(e.center).add(tu)),this.expandByPoint(
Qr.copy(e.center).sub(tu))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},Cx=0,Nn=new We,nu=new mn,Js=new F,Sn=new mi,eo=new mi,li=new F,Ea=new F,Ra=new F,gn=class n extends fi{constructor(){
super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:Cx++}),this.uuid=yr(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){
return this.index}setIndex(e){return Array.isArray(e)?this.index=new(j_(e)?_o:go)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==
void 0}addGroup(e,t,i=0){this.groups.push({start:e,count:t,materialIndex:i})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let i=this.attributes.normal;if(i!==void 0){let r=new Ce().getNormalMatrix(e);i.applyNormalMatrix(r),i.needsUpdate=!0}let s=this.attributes.
tangent;return s!==void 0&&(s.transformDirection(e),s.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return Nn.makeRotationFromQuaternion(e),this.applyMatrix4(Nn),this}rotateX(e){return Nn.makeRotationX(e),this.applyMatrix4(Nn),this}rotateY(e){return Nn.makeRotationY(e),this.applyMatrix4(
Nn),this}rotateZ(e){return Nn.makeRotationZ(e),this.applyMatrix4(Nn),this}translate(e,t,i){return Nn.makeTranslation(e,t,i),this.applyMatrix4(Nn),this}scale(e,t,i){return Nn.makeScale(e,t,i),this.applyMatrix4(Nn),this}lookAt(e){return nu.lookAt(e),nu.updateMatrix(),this.applyMatrix4(nu.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(Js).negate(),this.translate(Js.
x,Js.y,Js.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let i=[];for(let s=0,r=e.length;s<r;s++){let o=e[s];i.push(o.x,o.y,o.z||0)}this.setAttribute("position",new ut(i,3))}else{let i=Math.min(e.length,t.count);for(let s=0;s<i;s++){let r=e[s];t.setXYZ(s,r.x,r.y,r.z||0)}e.length>t.count&&De("BufferGeometry: Buffer size too small for points data. Use .dispose() and crea\
te a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new mi);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){ke("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new F(-1/0,-1/0,-1/0),new F(1/0,1/0,1/0));return}if(e!==void 0){if(this.
boundingBox.setFromBufferAttribute(e),t)for(let i=0,s=t.length;i<s;i++){let r=t[i];Sn.setFromBufferAttribute(r),this.morphTargetsRelative?(Ea.addVectors(this.boundingBox.min,Sn.min),Ra.addVectors(this.boundingBox.max,Sn.max),this.boundingBox.expandByPoint(Ea),this.boundingBox.expandByPoint(Ra)):(this.boundingBox.expandByPoint(Sn.min),this.boundingBox.expandByPoint(Sn.max))}}else this.boundingBox.makeEmpty();
(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&ke('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Di);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){
ke("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new F,1/0);return}if(e){let i=this.boundingSphere.center;if(Sn.setFromBufferAttribute(e),t)for(let r=0,o=t.length;r<o;r++){let a=t[r];eo.setFromBufferAttribute(a),this.morphTargetsRelative?(Ea.addVectors(Sn.min,eo.min),Ra.addVectors(Sn.max,eo.max),Sn.expandByPoint(Ea),Sn.
expandByPoint(Ra)):(Sn.expandByPoint(eo.min),Sn.expandByPoint(eo.max))}Sn.getCenter(i);let s=0;for(let r=0,o=e.count;r<o;r++)li.fromBufferAttribute(e,r),s=Math.max(s,i.distanceToSquared(li));if(t)for(let r=0,o=t.length;r<o;r++){let a=t[r],l=this.morphTargetsRelative;for(let c=0,h=a.count;c<h;c++)li.fromBufferAttribute(a,c),l&&(Js.fromBufferAttribute(e,c),li.add(Js)),s=Math.max(s,i.distanceToSquared(
li))}this.boundingSphere.radius=Math.sqrt(s),isNaN(this.boundingSphere.radius)&&ke('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){ke("BufferGeometry: .computeTangents() failed. Missing required attr\
ibutes (index, position, normal or uv)");return}let i=t.position,s=t.normal,r=t.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==i.count)&&(o=new ei(new Float32Array(4*i.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(i.count);for(let I=0;I<i.count;I++)a[I]=new F,l[I]=new F;let h=new F,u=new F,d=new F,f=new ze,m=new ze,v=new ze,g=new F,_=new F;function y(I,C,N){c[I]=
c[C]=c[N]=1,h.fromBufferAttribute(i,I),u.fromBufferAttribute(i,C),d.fromBufferAttribute(i,N),f.fromBufferAttribute(r,I),m.fromBufferAttribute(r,C),v.fromBufferAttribute(r,N),u.sub(h),d.sub(h),m.sub(f),v.sub(f);let O=1/(m.x*v.y-v.x*m.y);isFinite(O)&&(g.copy(u).multiplyScalar(v.y).addScaledVector(d,-m.y).multiplyScalar(O),_.copy(d).multiplyScalar(m.x).addScaledVector(u,-v.x).multiplyScalar(O),a[I].add(
g),a[C].add(g),a[N].add(g),l[I].add(_),l[C].add(_),l[N].add(_))}let T=this.groups;T.length===0&&(T=[{start:0,count:e.count}]);for(let I=0,C=T.length;I<C;++I){let N=T[I],O=N.start,L=N.count;for(let k=O,W=Math.min(e.count,O+L);k<W;k+=3)y(e.getX(k+0),e.getX(k+1),e.getX(k+2))}let M=new F,E=new F,A=new F,x=new F;function w(I){A.fromBufferAttribute(s,I),x.copy(A);let C=a[I];M.copy(C),M.sub(A.multiplyScalar(
A.dot(C))).normalize(),M.lengthSq()===0&&(Math.abs(x.x)<.9?M.set(1,0,0):M.set(0,1,0),M.crossVectors(x,M).normalize()),E.crossVectors(x,C);let O=E.dot(l[I])<0?-1:1;o.setXYZW(I,M.x,M.y,M.z,O)}for(let I=0,C=i.count;I<C;++I)c[I]&&w(I);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let i=this.getAttribute("normal");if(i===void 0||i.count!==t.
count)i=new ei(new Float32Array(t.count*3),3),this.setAttribute("normal",i);else for(let d=0,f=i.count;d<f;d++)i.setXYZ(d,0,0,0);let s=new F,r=new F,o=new F,a=new F,l=new F,c=new F,h=new F,u=new F;if(e)for(let d=0,f=e.count;d<f;d+=3){let m=e.getX(d+0),v=e.getX(d+1),g=e.getX(d+2);s.fromBufferAttribute(t,m),r.fromBufferAttribute(t,v),o.fromBufferAttribute(t,g),h.subVectors(o,r),u.subVectors(s,r),h.cross(
u),a.fromBufferAttribute(i,m),l.fromBufferAttribute(i,v),c.fromBufferAttribute(i,g),a.add(h),l.add(h),c.add(h),i.setXYZ(m,a.x,a.y,a.z),i.setXYZ(v,l.x,l.y,l.z),i.setXYZ(g,c.x,c.y,c.z)}else for(let d=0,f=t.count;d<f;d+=3)s.fromBufferAttribute(t,d+0),r.fromBufferAttribute(t,d+1),o.fromBufferAttribute(t,d+2),h.subVectors(o,r),u.subVectors(s,r),h.cross(u),i.setXYZ(d+0,h.x,h.y,h.z),i.setXYZ(d+1,h.x,h.y,
h.z),i.setXYZ(d+2,h.x,h.y,h.z);this.normalizeNormals(),i.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,i=e.count;t<i;t++)li.fromBufferAttribute(e,t),li.normalize(),e.setXYZ(t,li.x,li.y,li.z)}toNonIndexed(){function e(a,l){let c=a.array,h=a.itemSize,u=a.normalized,d=new c.constructor(l.length*h),f=0,m=0;for(let v=0,g=l.length;v<g;v++){a.isInterleavedBufferAttribute?f=l[v]*
a.data.stride+a.offset:f=l[v]*h;for(let _=0;_<h;_++)d[m++]=c[f++]}return new ei(d,h,u)}if(this.index===null)return De("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new n,i=this.index.array,s=this.attributes;for(let a in s){let l=s[a],c=e(l,i);t.setAttribute(a,c)}let r=this.morphAttributes;for(let a in r){let l=[],c=r[a];for(let h=0,u=c.length;h<u;h++){let d=c[h],
f=e(d,i);l.push(f)}t.morphAttributes[a]=l}t.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];t.addGroup(c.start,c.count,c.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,
e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(e[c]=l[c]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let i=this.attributes;for(let l in i){let c=i[l];e.data.attributes[l]=
c.toJSON(e.data)}let s={},r=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],h=[];for(let u=0,d=c.length;u<d;u++){let f=c[u];h.push(f.toJSON(e.data))}h.length>0&&(s[l]=h,r=!0)}r&&(e.data.morphAttributes=s,e.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(e.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(e.
data.boundingSphere=a.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let i=e.index;i!==null&&this.setIndex(i.clone());let s=e.attributes;for(let c in s){let h=s[c];this.setAttribute(c,h.clone(t))}let r=e.morphAttributes;for(let c in r){
let h=[],u=r[c];for(let d=0,f=u.length;d<f;d++)h.push(u[d].clone(t));this.morphAttributes[c]=h}this.morphTargetsRelative=e.morphTargetsRelative;let o=e.groups;for(let c=0,h=o.length;c<h;c++){let u=o[c];this.addGroup(u.start,u.count,u.materialIndex)}let a=e.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=
e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}};var iu=new F,Px=new F,Ix=new Ce,Qn=class{constructor(e=new F(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,i,s){return this.normal.set(e,t,i),this.constant=s,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,i){let s=iu.subVectors(
i,t).cross(Px.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(s,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){
return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,i=!0){let s=e.delta(iu),r=this.normal.dot(s);if(r===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let o=-(e.start.dot(this.normal)+this.constant)/r;return i===!0&&(o<0||o>1)?null:t.copy(e.start).addScaledVector(s,o)}intersectsLine(e){
let t=this.distanceToPoint(e.start),i=this.distanceToPoint(e.end);return t<0&&i>0||i<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let i=t||Ix.getNormalMatrix(e),s=this.coplanarPoint(iu).applyMatrix4(e),r=this.normal.applyMatrix3(i).normalize();return this.
constant=-s.dot(r),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},Lx=0,Ni=class extends fi{constructor(){super(),
this.isMaterial=!0,Object.defineProperty(this,"id",{value:Lx++}),this.uuid=yr(),this.name="",this.type="Material",this.blending=_r,this.side=Qi,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=Mu,this.blendDst=Su,this.blendEquation=Cs,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new Ne(0,0,0),this.blendAlpha=0,this.
depthFunc=ir,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=zp,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=ja,this.stencilZFail=ja,this.stencilZPass=ja,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,
this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){
return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let i=e[t];if(i===void 0){De(`Material: parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){De(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}s&&s.isColor?s.set(i):s&&s.isVector2&&i&&i.isVector2||s&&s.isEuler&&i&&i.isEuler||s&&s.isVector3&&i&&i.isVector3?s.copy(i):this[t]=
i}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let i={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};i.uuid=this.uuid,i.type=this.type,i.blending=this.blending,i.side=this.side,i.shadowSide=this.shadowSide,i.vertexColors=this.vertexColors,i.opacity=this.opacity,i.transparent=this.transparent,i.blendSrc=this.blendSrc,i.blendDst=this.blendDst,i.
blendEquation=this.blendEquation,i.blendSrcAlpha=this.blendSrcAlpha,i.blendDstAlpha=this.blendDstAlpha,i.blendEquationAlpha=this.blendEquationAlpha,i.blendColor=this.blendColor.getHex(),i.blendAlpha=this.blendAlpha,i.depthFunc=this.depthFunc,i.depthTest=this.depthTest,i.depthWrite=this.depthWrite,i.colorWrite=this.colorWrite,i.clipIntersection=this.clipIntersection,i.clipShadows=this.clipShadows,i.
stencilWriteMask=this.stencilWriteMask,i.stencilFunc=this.stencilFunc,i.stencilRef=this.stencilRef,i.stencilFuncMask=this.stencilFuncMask,i.stencilFail=this.stencilFail,i.stencilZFail=this.stencilZFail,i.stencilZPass=this.stencilZPass,i.stencilWrite=this.stencilWrite,i.polygonOffset=this.polygonOffset,i.polygonOffsetFactor=this.polygonOffsetFactor,i.polygonOffsetUnits=this.polygonOffsetUnits,i.dithering=
this.dithering,i.alphaTest=this.alphaTest,i.alphaHash=this.alphaHash,i.alphaToCoverage=this.alphaToCoverage,i.premultipliedAlpha=this.premultipliedAlpha,i.forceSinglePass=this.forceSinglePass,i.allowOverride=this.allowOverride,i.visible=this.visible,i.toneMapped=this.toneMapped,i.name=this.name,this.color&&this.color.isColor&&(i.color=this.color.getHex()),this.roughness!==void 0&&(i.roughness=this.
roughness),this.metalness!==void 0&&(i.metalness=this.metalness),this.sheen!==void 0&&(i.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(i.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(i.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(i.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(i.emissiveIntensity=this.emissiveIntensity),
this.specular&&this.specular.isColor&&(i.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(i.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(i.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(i.shininess=this.shininess),this.clearcoat!==void 0&&(i.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(i.clearcoatRoughness=
this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(i.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(i.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(i.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(i.clearcoatRoughnessMap=
this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(i.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,i.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(i.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(i.sheenRoughnessMap=
this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(i.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(i.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(i.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(i.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(i.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),
this.iridescenceThicknessMaximum!==void 0&&(i.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(i.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(i.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(i.anisotropy=this.
anisotropy),this.anisotropyRotation!==void 0&&(i.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(i.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(i.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(i.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(i.alphaMap=this.alphaMap.toJSON(
e).uuid),this.lightMap&&this.lightMap.isTexture&&(i.lightMap=this.lightMap.toJSON(e).uuid,i.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(i.aoMap=this.aoMap.toJSON(e).uuid,i.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(i.bumpMap=this.bumpMap.toJSON(e).uuid,i.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(i.normalMap=
this.normalMap.toJSON(e).uuid,i.normalMapType=this.normalMapType,i.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(i.displacementMap=this.displacementMap.toJSON(e).uuid,i.displacementScale=this.displacementScale,i.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(i.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.
metalnessMap&&this.metalnessMap.isTexture&&(i.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(i.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(i.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(i.specularIntensityMap=this.specularIntensityMap.toJSON(
e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(i.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(i.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(i.combine=this.combine)),this.envMapRotation!==void 0&&(i.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(i.envMapIntensity=this.envMapIntensity),this.
reflectivity!==void 0&&(i.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(i.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(i.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(i.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(i.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.
thickness!==void 0&&(i.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(i.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(i.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(i.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(i.size=this.size),this.sizeAttenuation!==void 0&&(i.sizeAttenuation=
this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(i.clippingPlanes=this.clippingPlanes.map(r=>r.toJSON())),this.rotation!==void 0&&(i.rotation=this.rotation),this.depthPacking!==void 0&&(i.depthPacking=this.depthPacking),this.linewidth!==void 0&&(i.linewidth=this.linewidth),this.linecap!==void 0&&(i.linecap=this.linecap),this.linejoin!==void 0&&(i.linejoin=this.
linejoin),this.dashSize!==void 0&&(i.dashSize=this.dashSize),this.gapSize!==void 0&&(i.gapSize=this.gapSize),this.scale!==void 0&&(i.scale=this.scale),this.wireframe!==void 0&&(i.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(i.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(i.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(i.wireframeLinejoin=
this.wireframeLinejoin),this.flatShading!==void 0&&(i.flatShading=this.flatShading),this.fog!==void 0&&(i.fog=this.fog),Object.keys(this.userData).length>0&&(i.userData=this.userData);function s(r){let o=[];for(let a in r){let l=r[a];delete l.metadata,o.push(l)}return o}if(t){let r=s(e.textures),o=s(e.images);r.length>0&&(i.textures=r),o.length>0&&(i.images=o)}return i}fromJSON(e,t){if(e.uuid!==void 0&&
(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new Ne().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.
emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&
(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=
e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==
void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&
(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=
e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(i=>new Qn().
fromJSON(i))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=
e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.
stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==
void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),
e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),
e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.
toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.
alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let i=e.normalScale;Array.isArray(i)===!1&&(i=[i,i]),this.normalScale=new ze().fromArray(i)}return e.
displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=
t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==
void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&
(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||
null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new ze().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&
(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){
this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,
this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,i=null;if(t!==null){let s=t.
length;i=new Array(s);for(let r=0;r!==s;++r)i[r]=t[r].clone()}return this.clippingPlanes=i,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,
this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.
version++}};var Pi=new F,su=new F,Ca=new F,Pa=new F,xo=class{constructor(e=new F,t=new F(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){
return this.origin.copy(this.at(e,Pi)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let i=t.dot(this.direction);return i<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,i)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=Pi.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(Pi.copy(
this.origin).addScaledVector(this.direction,t),Pi.distanceToSquared(e))}distanceSqToSegment(e,t,i,s){su.copy(e).add(t).multiplyScalar(.5),Ca.copy(t).sub(e).normalize(),Pa.copy(this.origin).sub(su);let r=e.distanceTo(t)*.5,o=-this.direction.dot(Ca),a=Pa.dot(this.direction),l=-Pa.dot(Ca),c=Pa.lengthSq(),h=Math.abs(1-o*o),u,d,f,m;if(h>0)if(u=o*l-a,d=o*a-l,m=r*h,u>=0)if(d>=-m)if(d<=m){let v=1/h;u*=v,d*=
v,f=u*(u+o*d+2*a)+d*(o*u+d+2*l)+c}else d=r,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;else d=-r,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;else d<=-m?(u=Math.max(0,-(-o*r+a)),d=u>0?-r:Math.min(Math.max(-r,-l),r),f=-u*u+d*(d+2*l)+c):d<=m?(u=0,d=Math.min(Math.max(-r,-l),r),f=d*(d+2*l)+c):(u=Math.max(0,-(o*r+a)),d=u>0?r:Math.min(Math.max(-r,-l),r),f=-u*u+d*(d+2*l)+c);else d=o>0?-r:r,u=Math.max(0,-(o*d+
a)),f=-u*u+d*(d+2*l)+c;return i&&i.copy(this.origin).addScaledVector(this.direction,u),s&&s.copy(su).addScaledVector(Ca,d),f}intersectSphere(e,t){if(e.radius<0)return null;Pi.subVectors(e.center,this.origin);let i=Pi.dot(this.direction),s=Pi.dot(Pi)-i*i,r=e.radius*e.radius;if(s>r)return null;let o=Math.sqrt(r-s),a=i-o,l=i+o;return l<0?null:a<0?this.at(l,t):this.at(a,t)}intersectsSphere(e){return e.
radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let i=-(this.origin.dot(e.normal)+e.constant)/t;return i>=0?i:null}intersectPlane(e,t){let i=this.distanceToPlane(e);return i===null?null:this.at(i,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.
dot(this.direction)*t<0}intersectBox(e,t){let i,s,r,o,a,l,c=1/this.direction.x,h=1/this.direction.y,u=1/this.direction.z,d=this.origin;return c>=0?(i=(e.min.x-d.x)*c,s=(e.max.x-d.x)*c):(i=(e.max.x-d.x)*c,s=(e.min.x-d.x)*c),h>=0?(r=(e.min.y-d.y)*h,o=(e.max.y-d.y)*h):(r=(e.max.y-d.y)*h,o=(e.min.y-d.y)*h),i>o||r>s||((r>i||isNaN(i))&&(i=r),(o<s||isNaN(s))&&(s=o),u>=0?(a=(e.min.z-d.z)*u,l=(e.max.z-d.z)*
u):(a=(e.max.z-d.z)*u,l=(e.min.z-d.z)*u),i>l||a>s)||((a>i||i!==i)&&(i=a),(l<s||s!==s)&&(s=l),s<0)?null:this.at(i>=0?i:s,t)}intersectsBox(e){return this.intersectBox(e,Pi)!==null}intersectTriangle(e,t,i,s,r){let o=this.origin,a=this.direction,l=a.x,c=a.y,h=a.z,u=e.x-o.x,d=e.y-o.y,f=e.z-o.z,m=t.x-o.x,v=t.y-o.y,g=t.z-o.z,_=i.x-o.x,y=i.y-o.y,T=i.z-o.z,M=Math.abs(l),E=Math.abs(c),A=Math.abs(h),x,w,I,C,
N,O,L,k,W,K,H,Q;if(M>=E&&M>=A?(I=l,O=u,W=m,Q=_,l>=0?(x=c,w=h,C=d,N=f,L=v,k=g,K=y,H=T):(x=h,w=c,C=f,N=d,L=g,k=v,K=T,H=y)):E>=A?(I=c,O=d,W=v,Q=y,c>=0?(x=h,w=l,C=f,N=u,L=g,k=m,K=T,H=_):(x=l,w=h,C=u,N=f,L=m,k=g,K=_,H=T)):(I=h,O=f,W=g,Q=T,h>=0?(x=l,w=c,C=u,N=d,L=m,k=v,K=_,H=y):(x=c,w=l,C=d,N=u,L=v,k=m,K=y,H=_)),I===0)return null;let X=x/I,ee=w/I,xe=1/I,ye=C-X*O,Ze=N-ee*O,Z=L-X*W,me=k-ee*W,be=K-X*Q,Le=H-
ee*Q,ge=be*me-Le*Z,He=ye*Le-Ze*be,Dt=Z*Ze-me*ye;if(s){if(ge<0||He<0||Dt<0)return null}else if((ge<0||He<0||Dt<0)&&(ge>0||He>0||Dt>0))return null;let Ue=ge+He+Dt;if(Ue===0)return null;let ct=xe*(ge*O+He*W+Dt*Q);return(Ue>0?ct<0:ct>0)?null:this.at(ct/Ue,r)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.
equals(this.direction)}clone(){return new this.constructor().copy(this)}},On=class extends Ni{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new Ne(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Li,this.combine=Il,
this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,
this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},Xf=new We,bs=new xo,Ia=new Di,Yf=new F,
La=new F,Da=new F,Na=new F,qf=new F,$f=new F,Kf=new F,Ua=new ze,Oa=new ze,Fa=new ze,ru=new dt,ka=new dt,Zf=new F,Ba=new F,ht=class extends mn{constructor(e=new gn,t=new On){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==
void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,
i=Object.keys(t);if(i.length>0){let s=t[i[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,i){let s=this.geometry,r=s.attributes[e],o=s.morphAttributes[e],
a=s.morphTargetsRelative;i.fromBufferAttribute(r,t);let l=this.morphTargetInfluences;if(o&&l){ka.setScalar(0);for(let c=0,h=o.length;c<h;c++){let u=l[c];u!==0&&(ru.fromBufferAttribute(o[c],t),a?ka.addScaledVector(ru,u):ka.addScaledVector(ru.sub(i),u))}i.add(ka)}return i}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let i=this.geometry,s=this.material,r=this.matrixWorld;s!==void 0&&
(i.boundingSphere===null&&i.computeBoundingSphere(),Ia.copy(i.boundingSphere),Ia.applyMatrix4(r),bs.copy(e.ray).recast(e.near),!(Ia.containsPoint(bs.origin)===!1&&(bs.intersectSphere(Ia,Yf)===null||bs.origin.distanceToSquared(Yf)>(e.far-e.near)**2))&&(Xf.copy(r).invert(),bs.copy(e.ray).applyMatrix4(Xf),!(i.boundingBox!==null&&bs.intersectsBox(i.boundingBox)===!1)&&this._computeIntersections(e,t,bs)))}_computeIntersections(e,t,i){
let s,r=this.geometry,o=this.material,a=r.index,l=r.attributes.position,c=r.attributes.uv,h=r.attributes.uv1,u=r.attributes.normal,d=r.groups,f=r.drawRange;if(a!==null)if(Array.isArray(o))for(let m=0,v=d.length;m<v;m++){let g=d[m],_=o[g.materialIndex],y=Math.max(g.start,f.start),T=Math.min(a.count,Math.min(g.start+g.count,f.start+f.count));for(let M=y,E=T;M<E;M+=3){let A=a.getX(M),x=a.getX(M+1),w=a.
getX(M+2);s=za(this,_,e,i,c,h,u,A,x,w),s&&(s.faceIndex=Math.floor(M/3),s.face.materialIndex=g.materialIndex,t.push(s))}}else{let m=Math.max(0,f.start),v=Math.min(a.count,f.start+f.count);for(let g=m,_=v;g<_;g+=3){let y=a.getX(g),T=a.getX(g+1),M=a.getX(g+2);s=za(this,o,e,i,c,h,u,y,T,M),s&&(s.faceIndex=Math.floor(g/3),t.push(s))}}else if(l!==void 0)if(Array.isArray(o))for(let m=0,v=d.length;m<v;m++){
let g=d[m],_=o[g.materialIndex],y=Math.max(g.start,f.start),T=Math.min(l.count,Math.min(g.start+g.count,f.start+f.count));for(let M=y,E=T;M<E;M+=3){let A=M,x=M+1,w=M+2;s=za(this,_,e,i,c,h,u,A,x,w),s&&(s.faceIndex=Math.floor(M/3),s.face.materialIndex=g.materialIndex,t.push(s))}}else{let m=Math.max(0,f.start),v=Math.min(l.count,f.start+f.count);for(let g=m,_=v;g<_;g+=3){let y=g,T=g+1,M=g+2;s=za(this,
o,e,i,c,h,u,y,T,M),s&&(s.faceIndex=Math.floor(g/3),t.push(s))}}}};function Dx(n,e,t,i,s,r,o,a){let l;if(e.side===_n?l=i.intersectTriangle(o,r,s,!0,a):l=i.intersectTriangle(s,r,o,e.side===Qi,a),l===null)return null;Ba.copy(a),Ba.applyMatrix4(n.matrixWorld);let c=t.ray.origin.distanceTo(Ba);return c<t.near||c>t.far?null:{distance:c,point:Ba.clone(),object:n}}function za(n,e,t,i,s,r,o,a,l,c){n.getVertexAttribute(
"position",a,La),n.getVertexAttribute("position",l,Da),n.getVertexAttribute("position",c,Na);let h=Dx(n,e,t,i,La,Da,Na,Zf);if(h){let u=new F;mo.getBarycoord(Zf,La,Da,Na,u),s&&(n.getVertexAttribute("uv",a,Ua),n.getVertexAttribute("uv",l,Oa),n.getVertexAttribute("uv",c,Fa),h.uv=new ze().addScaledVector(Ua,u.x).addScaledVector(Oa,u.y).addScaledVector(Fa,u.z)),r&&(n.getVertexAttribute("uv1",a,Ua),n.getVertexAttribute(
"uv1",l,Oa),n.getVertexAttribute("uv1",c,Fa),h.uv1=new ze().addScaledVector(Ua,u.x).addScaledVector(Oa,u.y).addScaledVector(Fa,u.z)),o&&(n.getVertexAttribute("normal",a,qf),n.getVertexAttribute("normal",l,$f),n.getVertexAttribute("normal",c,Kf),h.normal=new F().addScaledVector(qf,u.x).addScaledVector($f,u.y).addScaledVector(Kf,u.z),h.normal.dot(i.direction)>0&&h.normal.multiplyScalar(-1));let d={a,
b:l,c,normal:new F,materialIndex:0};mo.getNormal(La,Da,Na,d.normal),h.face=d,h.barycoord=u}return h}var yo=class extends pn{constructor(e=null,t=1,i=1,s,r,o,a,l,c=Et,h=Et,u,d){super(null,o,a,l,c,h,s,r,u,d),this.isDataTexture=!0,this.image={data:e,width:t,height:i},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var vo=class extends ei{constructor(e,t,i,s=1){super(e,t,i),this.isInstancedBufferAttribute=!0,this.meshPerAttribute=s}copy(e){return super.copy(e),this.meshPerAttribute=e.meshPerAttribute,this}toJSON(){let e=super.toJSON();return e.meshPerAttribute=this.meshPerAttribute,e.isInstancedBufferAttribute=!0,e}},js=new We,Jf=new We,Ga=[],jf=new mi,Nx=new We,to=new ht,no=new Di,qi=class extends ht{constructor(e,t,i){
super(e,t),this.isInstancedMesh=!0,this.instanceMatrix=new vo(new Float32Array(i*16),16),this.instanceColor=null,this.morphTexture=null,this.previousMorphTexture=null,this.count=i,this.boundingBox=null,this.boundingSphere=null;for(let s=0;s<i;s++)this.setMatrixAt(s,Nx)}computeBoundingBox(){let e=this.geometry,t=this.count;this.boundingBox===null&&(this.boundingBox=new mi),e.boundingBox===null&&e.computeBoundingBox(),
this.boundingBox.makeEmpty();for(let i=0;i<t;i++)this.getMatrixAt(i,js),jf.copy(e.boundingBox).applyMatrix4(js),this.boundingBox.union(jf)}computeBoundingSphere(){let e=this.geometry,t=this.count;this.boundingSphere===null&&(this.boundingSphere=new Di),e.boundingSphere===null&&e.computeBoundingSphere(),this.boundingSphere.makeEmpty();for(let i=0;i<t;i++)this.getMatrixAt(i,js),no.copy(e.boundingSphere).
applyMatrix4(js),this.boundingSphere.union(no)}copy(e,t){return super.copy(e,t),this.instanceMatrix.copy(e.instanceMatrix),this.morphTexture=e.morphTexture!==null?e.morphTexture.clone():null,this.instanceColor=e.instanceColor!==null?e.instanceColor.clone():null,this.count=e.count,this.boundingBox=e.boundingBox!==null?e.boundingBox.clone():null,this.boundingSphere=e.boundingSphere!==null?e.boundingSphere.
clone():null,this}getColorAt(e,t){return this.instanceColor===null?t.setRGB(1,1,1):t.fromArray(this.instanceColor.array,e*3)}getMatrixAt(e,t){return t.fromArray(this.instanceMatrix.array,e*16)}getMorphAt(e,t){let i=t.morphTargetInfluences,s=this.morphTexture.source.data.data,r=i.length+1,o=e*r+1;for(let a=0;a<i.length;a++)i[a]=s[o+a]}raycast(e,t){let i=this.matrixWorld,s=this.count;if(to.geometry=
this.geometry,to.material=this.material,to.material!==void 0&&(this.boundingSphere===null&&this.computeBoundingSphere(),no.copy(this.boundingSphere),no.applyMatrix4(i),e.ray.intersectsSphere(no)!==!1))for(let r=0;r<s;r++){this.getMatrixAt(r,js),Jf.multiplyMatrices(i,js),to.matrixWorld=Jf,to.raycast(e,Ga);for(let o=0,a=Ga.length;o<a;o++){let l=Ga[o];l.instanceId=r,l.object=this,t.push(l)}Ga.length=
0}}setColorAt(e,t){return this.instanceColor===null&&(this.instanceColor=new vo(new Float32Array(this.instanceMatrix.count*3).fill(1),3)),t.toArray(this.instanceColor.array,e*3),this}setMatrixAt(e,t){return t.toArray(this.instanceMatrix.array,e*16),this}setMorphAt(e,t){let i=t.morphTargetInfluences,s=i.length+1;this.morphTexture===null&&(this.morphTexture=new yo(new Float32Array(s*this.count),s,this.
count,Ol,An));let r=this.morphTexture.source.data.data,o=0;for(let c=0;c<i.length;c++)o+=i[c];let a=this.geometry.morphTargetsRelative?1:1-o,l=s*e;return r[l]=a,r.set(i,l+1),this}updateMorphTargets(){}dispose(){super.dispose(),this.instanceMatrix.dispose(),this.instanceColor!==null&&this.instanceColor.dispose(),this.morphTexture!==null&&(this.morphTexture.dispose(),this.morphTexture=null),this.previousMorphTexture!==
null&&(this.previousMorphTexture.dispose(),this.previousMorphTexture=null)}},Ms=new Di,Ux=new ze(.5,.5),Ha=new F,$i=class{constructor(e=new Qn,t=new Qn,i=new Qn,s=new Qn,r=new Qn,o=new Qn){this.planes=[e,t,i,s,r,o]}set(e,t,i,s,r,o){let a=this.planes;return a[0].copy(e),a[1].copy(t),a[2].copy(i),a[3].copy(s),a[4].copy(r),a[5].copy(o),this}copy(e){let t=this.planes;for(let i=0;i<6;i++)t[i].copy(e.planes[i]);
return this}setFromProjectionMatrix(e,t=Un,i=!1){let s=this.planes,r=e.elements,o=r[0],a=r[1],l=r[2],c=r[3],h=r[4],u=r[5],d=r[6],f=r[7],m=r[8],v=r[9],g=r[10],_=r[11],y=r[12],T=r[13],M=r[14],E=r[15];if(s[0].setComponents(c-o,f-h,_-m,E-y).normalize(),s[1].setComponents(c+o,f+h,_+m,E+y).normalize(),s[2].setComponents(c+a,f+u,_+v,E+T).normalize(),s[3].setComponents(c-a,f-u,_-v,E-T).normalize(),i)s[4].
setComponents(l,d,g,M).normalize(),s[5].setComponents(c-l,f-d,_-g,E-M).normalize();else if(s[4].setComponents(c-l,f-d,_-g,E-M).normalize(),t===Un)s[5].setComponents(c+l,f+d,_+g,E+M).normalize();else if(t===rr)s[5].setComponents(l,d,g,M).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)
e.boundingSphere===null&&e.computeBoundingSphere(),Ms.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),Ms.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(Ms)}intersectsSprite(e){Ms.center.set(0,0,0);let t=Ux.distanceTo(e.center);return Ms.radius=.7071067811865476+t,Ms.applyMatrix4(e.matrixWorld),
this.intersectsSphere(Ms)}intersectsSphere(e){let t=this.planes,i=e.center,s=-e.radius;for(let r=0;r<6;r++)if(t[r].distanceToPoint(i)<s)return!1;return!0}intersectsBox(e){let t=this.planes;for(let i=0;i<6;i++){let s=t[i];if(Ha.x=s.normal.x>0?e.max.x:e.min.x,Ha.y=s.normal.y>0?e.max.y:e.min.y,Ha.z=s.normal.z>0?e.max.z:e.min.z,s.distanceToPoint(Ha)<0)return!1}return!0}containsPoint(e){let t=this.planes;
for(let i=0;i<6;i++)if(t[i].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},Qf=new We,hl=class n{constructor(){this.coordinateSystem=Un,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,i=this._frustums;for(let s=0;s<t.length;s++){let r=t[s];Qf.multiplyMatrices(r.projectionMatrix,r.matrixWorldInverse),i[s]===void 0&&(i[s]=new $i),i[s].setFromProjectionMatrix(
Qf,r.coordinateSystem,r.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let i=0;i<
this._count;i++)if(t[i].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,i=e._frustums;for(let s=0;s<e._count;s++)t[s]===
void 0&&(t[s]=new $i),t[s].copy(i[s]);return this._count=e._count,this}clone(){return new n().copy(this)}};var hr=class extends Ni{constructor(e){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new Ne(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.linewidth=e.linewidth,this.linecap=e.linecap,this.linejoin=e.linejoin,this.fog=e.fog,this}},
ul=new F,dl=new F,ep=new We,io=new xo,Va=new Di,ou=new F,tp=new F,fl=class extends mn{constructor(e=new gn,t=new hr){super(),this.isLine=!0,this.type="Line",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.
slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,i=[0];for(let s=1,r=t.count;s<r;s++)
ul.fromBufferAttribute(t,s-1),dl.fromBufferAttribute(t,s),i[s]=i[s-1],i[s]+=ul.distanceTo(dl);e.setAttribute("lineDistance",new ut(i,1))}else De("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let i=this.geometry,s=this.matrixWorld,r=e.params.Line.threshold,o=i.drawRange;if(i.boundingSphere===
null&&i.computeBoundingSphere(),Va.copy(i.boundingSphere),Va.applyMatrix4(s),Va.radius+=r,e.ray.intersectsSphere(Va)===!1)return;ep.copy(s).invert(),io.copy(e.ray).applyMatrix4(ep);let a=r/s.getMaxScaleOnAxis(),l=a*a,c=this.isLineSegments?2:1,h=i.index,d=i.attributes.position;if(h!==null){let f=Math.max(0,o.start),m=Math.min(h.count,o.start+o.count);for(let v=f,g=m-1;v<g;v+=c){let _=h.getX(v),y=h.
getX(v+1),T=Wa(this,e,io,l,_,y,v);T&&t.push(T)}if(this.isLineLoop){let v=h.getX(m-1),g=h.getX(f),_=Wa(this,e,io,l,v,g,m-1);_&&t.push(_)}}else{let f=Math.max(0,o.start),m=Math.min(d.count,o.start+o.count);for(let v=f,g=m-1;v<g;v+=c){let _=Wa(this,e,io,l,v,v+1,v);_&&t.push(_)}if(this.isLineLoop){let v=Wa(this,e,io,l,m-1,f,m-1);v&&t.push(v)}}}updateMorphTargets(){let t=this.geometry.morphAttributes,i=Object.
keys(t);if(i.length>0){let s=t[i[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}};function Wa(n,e,t,i,s,r,o){let a=n.geometry.attributes.position;if(ul.fromBufferAttribute(a,s),dl.fromBufferAttribute(a,r),t.distanceSqToSegment(ul,dl,ou,tp)>
i)return;ou.applyMatrix4(n.matrixWorld);let c=e.ray.origin.distanceTo(ou);if(!(c<e.near||c>e.far))return{distance:c,point:tp.clone().applyMatrix4(n.matrixWorld),index:o,face:null,faceIndex:null,barycoord:null,object:n}}var np=new F,ip=new F,ur=class extends fl{constructor(e,t){super(e,t),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.
attributes.position,i=[];for(let s=0,r=t.count;s<r;s+=2)np.fromBufferAttribute(t,s),ip.fromBufferAttribute(t,s+1),i[s]=s===0?0:i[s-1],i[s+1]=i[s]+np.distanceTo(ip);e.setAttribute("lineDistance",new ut(i,1))}else De("LineSegments.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}};var bo=class extends pn{constructor(e=[],t=Oi,i,s,r,o,a,l,c,h){super(e,t,i,s,r,o,a,l,c,h),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}},ws=class extends pn{constructor(e,t,i,s,r,o,a,l,c){super(e,t,i,s,r,o,a,l,c),this.isCanvasTexture=!0,this.needsUpdate=!0}};var Ui=class extends pn{constructor(e,t,i=ti,s,r,o,a=Et,l=Et,c,h=di,u=1){if(h!==di&&h!==_i)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let d={width:e,height:t,depth:u};super(d,s,r,o,a,l,h,i,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new lr(Object.assign(
{},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},Mo=class extends Ui{constructor(e,t=ti,i=Oi,s,r,o=Et,a=Et,l,c=di){let h={width:e,height:e,depth:1},u=[h,h,h,h,h,h];super(e,e,t,i,s,r,o,a,l,c),this.image=u,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},
So=class extends pn{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},Ki=class n extends gn{constructor(e=1,t=1,i=1,s=1,r=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:i,widthSegments:s,heightSegments:r,depthSegments:o};let a=this;s=Math.floor(s),r=Math.floor(r),o=Math.floor(
o);let l=[],c=[],h=[],u=[],d=0,f=0;m("z","y","x",-1,-1,i,t,e,o,r,0),m("z","y","x",1,-1,i,t,-e,o,r,1),m("x","z","y",1,1,e,i,t,s,o,2),m("x","z","y",1,-1,e,i,-t,s,o,3),m("x","y","z",1,-1,e,t,i,s,r,4),m("x","y","z",-1,-1,e,t,-i,s,r,5),this.setIndex(l),this.setAttribute("position",new ut(c,3)),this.setAttribute("normal",new ut(h,3)),this.setAttribute("uv",new ut(u,2));function m(v,g,_,y,T,M,E,A,x,w,I){
let C=M/x,N=E/w,O=M/2,L=E/2,k=A/2,W=x+1,K=w+1,H=0,Q=0,X=new F;for(let ee=0;ee<K;ee++){let xe=ee*N-L;for(let ye=0;ye<W;ye++){let Ze=ye*C-O;X[v]=Ze*y,X[g]=xe*T,X[_]=k,c.push(X.x,X.y,X.z),X[v]=0,X[g]=0,X[_]=A>0?1:-1,h.push(X.x,X.y,X.z),u.push(ye/x),u.push(1-ee/w),H+=1}}for(let ee=0;ee<w;ee++)for(let xe=0;xe<x;xe++){let ye=d+xe+W*ee,Ze=d+xe+W*(ee+1),Z=d+(xe+1)+W*(ee+1),me=d+(xe+1)+W*ee;l.push(ye,Ze,me),
l.push(Ze,Z,me),Q+=6}a.addGroup(f,Q,I),f+=Q,d+=H}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};var Fn=class n extends gn{constructor(e=1,t=1,i=1,s=32,r=1,o=!1,a=0,l=Math.PI*2){super(),this.type="CylinderGeometry",this.parameters={radiusTop:e,radiusBottom:t,height:i,radialSegments:s,heightSegments:r,openEnded:o,thetaStart:a,thetaLength:l};let c=this;s=Math.floor(s),r=Math.floor(r);let h=[],u=[],d=[],f=[],m=0,v=[],g=i/2,_=0;y(),o===!1&&(e>0&&T(!0),t>0&&T(!1)),this.setIndex(h),this.setAttribute(
"position",new ut(u,3)),this.setAttribute("normal",new ut(d,3)),this.setAttribute("uv",new ut(f,2));function y(){let M=new F,E=new F,A=0,x=(t-e)/i;for(let w=0;w<=r;w++){let I=[],C=w/r,N=C*(t-e)+e;for(let O=0;O<=s;O++){let L=O/s,k=L*l+a,W=Math.sin(k),K=Math.cos(k);E.x=N*W,E.y=-C*i+g,E.z=N*K,u.push(E.x,E.y,E.z),M.set(W,x,K).normalize(),d.push(M.x,M.y,M.z),f.push(L,1-C),I.push(m++)}v.push(I)}for(let w=0;w<
s;w++)for(let I=0;I<r;I++){let C=v[I][w],N=v[I+1][w],O=v[I+1][w+1],L=v[I][w+1];(e>0||I!==0)&&(h.push(C,N,L),A+=3),(t>0||I!==r-1)&&(h.push(N,O,L),A+=3)}c.addGroup(_,A,0),_+=A}function T(M){let E=m,A=new ze,x=new F,w=0,I=M===!0?e:t,C=M===!0?1:-1;for(let O=1;O<=s;O++)u.push(0,g*C,0),d.push(0,C,0),f.push(.5,.5),m++;let N=m;for(let O=0;O<=s;O++){let k=O/s*l+a,W=Math.cos(k),K=Math.sin(k);x.x=I*K,x.y=g*C,
x.z=I*W,u.push(x.x,x.y,x.z),d.push(0,C,0),A.x=W*.5+.5,A.y=K*.5*C+.5,f.push(A.x,A.y),m++}for(let O=0;O<s;O++){let L=E+O,k=N+O;M===!0?h.push(k,k+1,L):h.push(k+1,k,L),w+=3}c.addGroup(_,w,M===!0?1:2),_+=w}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.radiusTop,e.radiusBottom,e.height,e.radialSegments,e.heightSegments,e.openEnded,e.thetaStart,
e.thetaLength)}},wo=class n extends Fn{constructor(e=1,t=1,i=32,s=1,r=!1,o=0,a=Math.PI*2){super(0,e,t,i,s,r,o,a),this.type="ConeGeometry",this.parameters={radius:e,height:t,radialSegments:i,heightSegments:s,openEnded:r,thetaStart:o,thetaLength:a}}static fromJSON(e){return new n(e.radius,e.height,e.radialSegments,e.heightSegments,e.openEnded,e.thetaStart,e.thetaLength)}},pl=class n extends gn{constructor(e=[],t=[],i=1,s=0){
super(),this.type="PolyhedronGeometry",this.parameters={vertices:e,indices:t,radius:i,detail:s};let r=[],o=[];a(s),c(i),h(),this.setAttribute("position",new ut(r,3)),this.setAttribute("normal",new ut(r.slice(),3)),this.setAttribute("uv",new ut(o,2)),s===0?this.computeVertexNormals():this.normalizeNormals();function a(y){let T=new F,M=new F,E=new F;for(let A=0;A<t.length;A+=3)f(t[A+0],T),f(t[A+1],M),
f(t[A+2],E),l(T,M,E,y)}function l(y,T,M,E){let A=E+1,x=[];for(let w=0;w<=A;w++){x[w]=[];let I=y.clone().lerp(M,w/A),C=T.clone().lerp(M,w/A),N=A-w;for(let O=0;O<=N;O++)O===0&&w===A?x[w][O]=I:x[w][O]=I.clone().lerp(C,O/N)}for(let w=0;w<A;w++)for(let I=0;I<2*(A-w)-1;I++){let C=Math.floor(I/2);I%2===0?(d(x[w][C+1]),d(x[w+1][C]),d(x[w][C])):(d(x[w][C+1]),d(x[w+1][C+1]),d(x[w+1][C]))}}function c(y){let T=new F;
for(let M=0;M<r.length;M+=3)T.x=r[M+0],T.y=r[M+1],T.z=r[M+2],T.normalize().multiplyScalar(y),r[M+0]=T.x,r[M+1]=T.y,r[M+2]=T.z}function h(){let y=new F;for(let T=0;T<r.length;T+=3){y.x=r[T+0],y.y=r[T+1],y.z=r[T+2];let M=g(y)/2/Math.PI+.5,E=_(y)/Math.PI+.5;o.push(M,1-E)}m(),u()}function u(){for(let y=0;y<o.length;y+=6){let T=o[y+0],M=o[y+2],E=o[y+4],A=Math.max(T,M,E),x=Math.min(T,M,E);A>.9&&x<.1&&(T<
.2&&(o[y+0]+=1),M<.2&&(o[y+2]+=1),E<.2&&(o[y+4]+=1))}}function d(y){r.push(y.x,y.y,y.z)}function f(y,T){let M=y*3;T.x=e[M+0],T.y=e[M+1],T.z=e[M+2]}function m(){let y=new F,T=new F,M=new F,E=new F,A=new ze,x=new ze,w=new ze;for(let I=0,C=0;I<r.length;I+=9,C+=6){y.set(r[I+0],r[I+1],r[I+2]),T.set(r[I+3],r[I+4],r[I+5]),M.set(r[I+6],r[I+7],r[I+8]),A.set(o[C+0],o[C+1]),x.set(o[C+2],o[C+3]),w.set(o[C+4],
o[C+5]),E.copy(y).add(T).add(M).divideScalar(3);let N=g(E);v(A,C+0,y,N),v(x,C+2,T,N),v(w,C+4,M,N)}}function v(y,T,M,E){E<0&&y.x===1&&(o[T]=y.x-1),M.x===0&&M.z===0&&(o[T]=E/2/Math.PI+.5)}function g(y){return Math.atan2(y.z,-y.x)}function _(y){return Math.atan2(-y.y,Math.sqrt(y.x*y.x+y.z*y.z))}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(
e.vertices,e.indices,e.radius,e.detail)}};function Ox(n,e,t=2){let i=e&&e.length,s=i?e[0]*t:n.length,r=em(n,0,s,t,!0),o=[];if(!r||r.next===r.prev)return o;let a,l,c;if(i&&(r=Gx(n,e,r,t)),n.length>80*t){a=n[0],l=n[1];let h=a,u=l;for(let d=t;d<s;d+=t){let f=n[d],m=n[d+1];f<a&&(a=f),m<l&&(l=m),f>h&&(h=f),m>u&&(u=m)}c=Math.max(h-a,u-l),c=c!==0?32767/c:0}return To(r,o,t,a,l,c,0),o}function em(n,e,t,i,s){let r;if(s===jx(n,e,t,i)>0)for(let o=e;o<
t;o+=i)r=sp(o/i|0,n[o],n[o+1],r);else for(let o=t-i;o>=e;o-=i)r=sp(o/i|0,n[o],n[o+1],r);return r&&dr(r,r.next)&&(Eo(r),r=r.next),r}function Ts(n,e){if(!n)return n;e||(e=n);let t=n,i;do if(i=!1,!t.steiner&&(dr(t,t.next)||At(t.prev,t,t.next)===0)){if(Eo(t),t=e=t.prev,t===t.next)break;i=!0}else t=t.next;while(i||t!==e);return e}function To(n,e,t,i,s,r,o){if(!n)return;!o&&r&&Yx(n,i,s,r);let a=n;for(;n.
prev!==n.next;){let l=n.prev,c=n.next;if(r?kx(n,i,s,r):Fx(n)){e.push(l.i,n.i,c.i),Eo(n),n=c.next,a=c.next;continue}if(n=c,n===a){o?o===1?(n=Bx(Ts(n),e),To(n,e,t,i,s,r,2)):o===2&&zx(n,e,t,i,s,r):To(Ts(n),e,t,i,s,r,1);break}}}function Fx(n){let e=n.prev,t=n,i=n.next;if(At(e,t,i)>=0)return!1;let s=e.x,r=t.x,o=i.x,a=e.y,l=t.y,c=i.y,h=Math.min(s,r,o),u=Math.min(a,l,c),d=Math.max(s,r,o),f=Math.max(a,l,c),
m=i.next;for(;m!==e;){if(m.x>=h&&m.x<=d&&m.y>=u&&m.y<=f&&so(s,a,r,l,o,c,m.x,m.y)&&At(m.prev,m,m.next)>=0)return!1;m=m.next}return!0}function kx(n,e,t,i){let s=n.prev,r=n,o=n.next;if(At(s,r,o)>=0)return!1;let a=s.x,l=r.x,c=o.x,h=s.y,u=r.y,d=o.y,f=Math.min(a,l,c),m=Math.min(h,u,d),v=Math.max(a,l,c),g=Math.max(h,u,d),_=du(f,m,e,t,i),y=du(v,g,e,t,i),T=n.prevZ,M=n.nextZ;for(;T&&T.z>=_&&M&&M.z<=y;){if(T.
x>=f&&T.x<=v&&T.y>=m&&T.y<=g&&T!==s&&T!==o&&so(a,h,l,u,c,d,T.x,T.y)&&At(T.prev,T,T.next)>=0||(T=T.prevZ,M.x>=f&&M.x<=v&&M.y>=m&&M.y<=g&&M!==s&&M!==o&&so(a,h,l,u,c,d,M.x,M.y)&&At(M.prev,M,M.next)>=0))return!1;M=M.nextZ}for(;T&&T.z>=_;){if(T.x>=f&&T.x<=v&&T.y>=m&&T.y<=g&&T!==s&&T!==o&&so(a,h,l,u,c,d,T.x,T.y)&&At(T.prev,T,T.next)>=0)return!1;T=T.prevZ}for(;M&&M.z<=y;){if(M.x>=f&&M.x<=v&&M.y>=m&&M.y<=
g&&M!==s&&M!==o&&so(a,h,l,u,c,d,M.x,M.y)&&At(M.prev,M,M.next)>=0)return!1;M=M.nextZ}return!0}function Bx(n,e){let t=n;do{let i=t.prev,s=t.next.next;!dr(i,s)&&nm(i,t,t.next,s)&&Ao(i,s)&&Ao(s,i)&&(e.push(i.i,t.i,s.i),Eo(t),Eo(t.next),t=n=s),t=t.next}while(t!==n);return Ts(t)}function zx(n,e,t,i,s,r){let o=n;do{let a=o.next.next;for(;a!==o.prev;){if(o.i!==a.i&&Kx(o,a)){let l=im(o,a);o=Ts(o,o.next),l=
Ts(l,l.next),To(o,e,t,i,s,r,0),To(l,e,t,i,s,r,0);return}a=a.next}o=o.next}while(o!==n)}function Gx(n,e,t,i){let s=[];for(let r=0,o=e.length;r<o;r++){let a=e[r]*i,l=r<o-1?e[r+1]*i:n.length,c=em(n,a,l,i,!1);c===c.next&&(c.steiner=!0),s.push($x(c))}s.sort(Hx);for(let r=0;r<s.length;r++)t=Vx(s[r],t);return t}function Hx(n,e){let t=n.x-e.x;if(t===0&&(t=n.y-e.y,t===0)){let i=(n.next.y-n.y)/(n.next.x-n.x),
s=(e.next.y-e.y)/(e.next.x-e.x);t=i-s}return t}function Vx(n,e){let t=Wx(n,e);if(!t)return e;let i=im(t,n);return Ts(i,i.next),Ts(t,t.next)}function Wx(n,e){let t=e,i=n.x,s=n.y,r=-1/0,o;if(dr(n,t))return t;do{if(dr(n,t.next))return t.next;if(s<=t.y&&s>=t.next.y&&t.next.y!==t.y){let u=t.x+(s-t.y)*(t.next.x-t.x)/(t.next.y-t.y);if(u<=i&&u>r&&(r=u,o=t.x<t.next.x?t:t.next,u===i))return o}t=t.next}while(t!==
e);if(!o)return null;let a=o,l=o.x,c=o.y,h=1/0;t=o;do{if(i>=t.x&&t.x>=l&&i!==t.x&&tm(s<c?i:r,s,l,c,s<c?r:i,s,t.x,t.y)){let u=Math.abs(s-t.y)/(i-t.x);Ao(t,n)&&(u<h||u===h&&(t.x>o.x||t.x===o.x&&Xx(o,t)))&&(o=t,h=u)}t=t.next}while(t!==a);return o}function Xx(n,e){return At(n.prev,n,e.prev)<0&&At(e.next,n,n.next)<0}function Yx(n,e,t,i){let s=n;do s.z===0&&(s.z=du(s.x,s.y,e,t,i)),s.prevZ=s.prev,s.nextZ=
s.next,s=s.next;while(s!==n);s.prevZ.nextZ=null,s.prevZ=null,qx(s)}function qx(n){let e,t=1;do{let i=n,s;n=null;let r=null;for(e=0;i;){e++;let o=i,a=0;for(let c=0;c<t&&(a++,o=o.nextZ,!!o);c++);let l=t;for(;a>0||l>0&&o;)a!==0&&(l===0||!o||i.z<=o.z)?(s=i,i=i.nextZ,a--):(s=o,o=o.nextZ,l--),r?r.nextZ=s:n=s,s.prevZ=r,r=s;i=o}r.nextZ=null,t*=2}while(e>1);return n}function du(n,e,t,i,s){return n=(n-t)*s|
0,e=(e-i)*s|0,n=(n|n<<8)&16711935,n=(n|n<<4)&252645135,n=(n|n<<2)&858993459,n=(n|n<<1)&1431655765,e=(e|e<<8)&16711935,e=(e|e<<4)&252645135,e=(e|e<<2)&858993459,e=(e|e<<1)&1431655765,n|e<<1}function $x(n){let e=n,t=n;do(e.x<t.x||e.x===t.x&&e.y<t.y)&&(t=e),e=e.next;while(e!==n);return t}function tm(n,e,t,i,s,r,o,a){return(s-o)*(e-a)>=(n-o)*(r-a)&&(n-o)*(i-a)>=(t-o)*(e-a)&&(t-o)*(r-a)>=(s-o)*(i-a)}function so(n,e,t,i,s,r,o,a){
return!(n===o&&e===a)&&tm(n,e,t,i,s,r,o,a)}function Kx(n,e){return n.next.i!==e.i&&n.prev.i!==e.i&&!Zx(n,e)&&(Ao(n,e)&&Ao(e,n)&&Jx(n,e)&&(At(n.prev,n,e.prev)||At(n,e.prev,e))||dr(n,e)&&At(n.prev,n,n.next)>0&&At(e.prev,e,e.next)>0)}function At(n,e,t){return(e.y-n.y)*(t.x-e.x)-(e.x-n.x)*(t.y-e.y)}function dr(n,e){return n.x===e.x&&n.y===e.y}function nm(n,e,t,i){let s=Ya(At(n,e,t)),r=Ya(At(n,e,i)),o=Ya(
At(t,i,n)),a=Ya(At(t,i,e));return!!(s!==r&&o!==a||s===0&&Xa(n,t,e)||r===0&&Xa(n,i,e)||o===0&&Xa(t,n,i)||a===0&&Xa(t,e,i))}function Xa(n,e,t){return e.x<=Math.max(n.x,t.x)&&e.x>=Math.min(n.x,t.x)&&e.y<=Math.max(n.y,t.y)&&e.y>=Math.min(n.y,t.y)}function Ya(n){return n>0?1:n<0?-1:0}function Zx(n,e){let t=n;do{if(t.i!==n.i&&t.next.i!==n.i&&t.i!==e.i&&t.next.i!==e.i&&nm(t,t.next,n,e))return!0;t=t.next}while(t!==
n);return!1}function Ao(n,e){return At(n.prev,n,n.next)<0?At(n,e,n.next)>=0&&At(n,n.prev,e)>=0:At(n,e,n.prev)<0||At(n,n.next,e)<0}function Jx(n,e){let t=n,i=!1,s=(n.x+e.x)/2,r=(n.y+e.y)/2;do t.y>r!=t.next.y>r&&t.next.y!==t.y&&s<(t.next.x-t.x)*(r-t.y)/(t.next.y-t.y)+t.x&&(i=!i),t=t.next;while(t!==n);return i}function im(n,e){let t=fu(n.i,n.x,n.y),i=fu(e.i,e.x,e.y),s=n.next,r=e.prev;return n.next=e,
e.prev=n,t.next=s,s.prev=t,i.next=t,t.prev=i,r.next=i,i.prev=r,i}function sp(n,e,t,i){let s=fu(n,e,t);return i?(s.next=i.next,s.prev=i,i.next.prev=s,i.next=s):(s.prev=s,s.next=s),s}function Eo(n){n.next.prev=n.prev,n.prev.next=n.next,n.prevZ&&(n.prevZ.nextZ=n.nextZ),n.nextZ&&(n.nextZ.prevZ=n.prevZ)}function fu(n,e,t){return{i:n,x:e,y:t,prev:null,next:null,z:0,prevZ:null,nextZ:null,steiner:!1}}function jx(n,e,t,i){
let s=0;for(let r=e,o=t-i;r<t;r+=i)s+=(n[o]-n[r])*(n[r+1]+n[o+1]),o=r;return s}var pu=class{static triangulate(e,t,i=2){return Ox(e,t,i)}},fr=class n{static area(e){let t=e.length,i=0;for(let s=t-1,r=0;r<t;s=r++)i+=e[s].x*e[r].y-e[r].x*e[s].y;return i*.5}static isClockWise(e){return n.area(e)<0}static triangulateShape(e,t){let i=[],s=[],r=[];rp(e),op(i,e);let o=e.length;t.forEach(rp);for(let l=0;l<
t.length;l++)s.push(o),o+=t[l].length,op(i,t[l]);let a=pu.triangulate(i,s);for(let l=0;l<a.length;l+=3)r.push(a.slice(l,l+3));return r}};function rp(n){let e=n.length;e>2&&n[e-1].equals(n[0])&&n.pop()}function op(n,e){for(let t=0;t<e.length;t++)n.push(e[t].x),n.push(e[t].y)}var As=class n extends pl{constructor(e=1,t=0){let i=(1+Math.sqrt(5))/2,s=[-1,i,0,1,i,0,-1,-i,0,1,-i,0,0,-1,i,0,1,i,0,-1,-i,0,1,-i,i,0,-1,i,0,1,-i,0,-1,-i,0,1],r=[0,11,5,0,5,1,0,1,7,0,7,10,0,10,11,1,5,9,5,11,4,11,10,2,10,7,6,7,1,8,3,9,4,3,4,2,3,2,6,3,6,8,3,8,9,4,9,5,2,4,11,6,2,10,8,6,7,9,8,1];super(s,r,e,t),this.type="IcosahedronGeometry",this.parameters={radius:e,detail:t}}static fromJSON(e){return new n(
e.radius,e.detail)}};var Ro=class n extends gn{constructor(e=1,t=1,i=1,s=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:i,heightSegments:s};let r=e/2,o=t/2,a=Math.floor(i),l=Math.floor(s),c=a+1,h=l+1,u=e/a,d=t/l,f=[],m=[],v=[],g=[];for(let _=0;_<h;_++){let y=_*d-o;for(let T=0;T<c;T++){let M=T*u-r;m.push(M,-y,0),v.push(0,0,1),g.push(T/a),g.push(1-_/l)}}for(let _=0;_<l;_++)for(let y=0;y<
a;y++){let T=y+c*_,M=y+c*(_+1),E=y+1+c*(_+1),A=y+1+c*_;f.push(T,M,A),f.push(M,E,A)}this.setIndex(f),this.setAttribute("position",new ut(m,3)),this.setAttribute("normal",new ut(v,3)),this.setAttribute("uv",new ut(g,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.width,e.height,e.widthSegments,e.heightSegments)}};var Co=class n extends gn{constructor(e=1,t=32,i=16,s=0,r=Math.PI*2,o=0,a=Math.PI){super(),this.type="SphereGeometry",this.parameters={radius:e,widthSegments:t,heightSegments:i,phiStart:s,phiLength:r,thetaStart:o,thetaLength:a},t=Math.max(3,Math.floor(t)),i=Math.max(2,Math.floor(i));let l=Math.min(o+a,Math.PI),c=0,h=[],u=new F,d=new F,f=[],m=[],v=[],g=[];for(let _=0;_<=i;_++){let y=[],T=_/i,M=o+T*
a,E=e*Math.cos(M),A=Math.sqrt(e*e-E*E),x=0;_===0&&o===0?x=.5/t:_===i&&l===Math.PI&&(x=-.5/t);for(let w=0;w<=t;w++){let I=w/t,C=s+I*r;u.x=-A*Math.cos(C),u.y=E,u.z=A*Math.sin(C),m.push(u.x,u.y,u.z),d.copy(u).normalize(),v.push(d.x,d.y,d.z),g.push(I+x,1-T),y.push(c++)}h.push(y)}for(let _=0;_<i;_++)for(let y=0;y<t;y++){let T=h[_][y+1],M=h[_][y],E=h[_+1][y],A=h[_+1][y+1];(_!==0||o>0)&&f.push(T,M,A),(_!==
i-1||l<Math.PI)&&f.push(M,E,A)}this.setIndex(f),this.setAttribute("position",new ut(m,3)),this.setAttribute("normal",new ut(v,3)),this.setAttribute("uv",new ut(g,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.radius,e.widthSegments,e.heightSegments,e.phiStart,e.phiLength,e.thetaStart,e.thetaLength)}};function Ls(n){let e={};for(let t in n){e[t]={};for(let i in n[t]){let s=n[t][i];if(ap(s))s.isRenderTargetTexture?(De("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][i]=null):e[t][i]=s.clone();else if(Array.isArray(s))if(ap(s[0])){let r=[];for(let o=0,a=s.length;o<a;o++)r[o]=s[o].clone();e[t][i]=r}else e[t][i]=s.slice();else e[t][i]=s}}return e}
function rn(n){let e={};for(let t=0;t<n.length;t++){let i=Ls(n[t]);for(let s in i)e[s]=i[s]}return e}function ap(n){return n&&(n.isColor||n.isMatrix3||n.isMatrix4||n.isVector2||n.isVector3||n.isVector4||n.isTexture||n.isQuaternion)}function Qx(n){let e=[];for(let t=0;t<n.length;t++)e.push(n[t].clone());return e}function qu(n){let e=n.getRenderTarget();return e===null?n.outputColorSpace:e.isXRRenderTarget===
!0?e.texture.colorSpace:et.workingColorSpace}var sm={clone:Ls,merge:rn},ey=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,ty=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,kn=class extends Ni{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=ey,this.fragmentShader=ty,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues=
{color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=Ls(e.uniforms),this.uniformsGroups=Qx(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.
wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=
this.glslVersion,t.uniforms={};for(let s in this.uniforms){let o=this.uniforms[s].value;o&&o.isTexture?t.uniforms[s]={type:"t",value:o.toJSON(e).uuid}:o&&o.isColor?t.uniforms[s]={type:"c",value:o.getHex()}:o&&o.isVector2?t.uniforms[s]={type:"v2",value:o.toArray()}:o&&o.isVector3?t.uniforms[s]={type:"v3",value:o.toArray()}:o&&o.isVector4?t.uniforms[s]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?t.
uniforms[s]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?t.uniforms[s]={type:"m4",value:o.toArray()}:t.uniforms[s]={value:o}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let i={};for(let s in this.extensions)this.extensions[s]===!0&&(i[s]=!0);return Object.keys(i).length>
0&&(t.extensions=i),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let i in e.uniforms){let s=e.uniforms[i];switch(this.uniforms[i]={},s.type){case"t":this.uniforms[i].value=t[s.value]||null;break;case"c":this.uniforms[i].value=new Ne().setHex(s.value);break;case"v2":this.uniforms[i].value=new ze().fromArray(s.value);break;case"v3":this.uniforms[i].value=new F().fromArray(s.value);
break;case"v4":this.uniforms[i].value=new dt().fromArray(s.value);break;case"m3":this.uniforms[i].value=new Ce().fromArray(s.value);break;case"m4":this.uniforms[i].value=new We().fromArray(s.value);break;default:this.uniforms[i].value=s.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=
e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let i in e.extensions)this.extensions[i]=e.extensions[i];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},ml=class extends kn{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var pr=class extends Ni{constructor(e){super(),this.isMeshLambertMaterial=!0,this.type="MeshLambertMaterial",this.color=new Ne(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.emissive=new Ne(0),this.emissiveIntensity=1,this.emissiveMap=null,this.bumpMap=null,this.bumpScale=1,this.normalMap=null,this.normalMapType=gc,this.normalScale=new ze(
1,1),this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Li,this.combine=Il,this.reflectivity=1,this.envMapIntensity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.flatShading=!1,this.fog=!0,this.setValues(
e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.emissive.copy(e.emissive),this.emissiveMap=e.emissiveMap,this.emissiveIntensity=e.emissiveIntensity,this.bumpMap=e.bumpMap,this.bumpScale=e.bumpScale,this.normalMap=e.normalMap,this.normalMapType=e.normalMapType,
this.normalScale.copy(e.normalScale),this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.envMapIntensity=e.envMapIntensity,this.refractionRatio=e.refractionRatio,
this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.flatShading=e.flatShading,this.fog=e.fog,this}},gl=class extends Ni{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=kp,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=
1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},_l=class extends Ni{constructor(e){
super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function Qs(n,e){return!n||n.constructor===e?n:typeof e.BYTES_PER_ELEMENT=="number"?new e(n):Array.prototype.slice.call(n)}function qa(n){return n!==void 0&&n.inTangents!==void 0&&n.outTangents!==void 0}var Zi=class{constructor(e,t,i,s){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=s!==void 0?s:new t.constructor(i),this.sampleValues=t,this.valueSize=i,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,i=this._cachedIndex,s=t[i],r=t[i-1];e:{t:{let o;n:{i:if(!(e<s)){for(let a=i+2;;){if(s===void 0){if(e<r)break i;return i=t.length,this._cachedIndex=
i,this.copySampleValue_(i-1)}if(i===a)break;if(r=s,s=t[++i],e<s)break t}o=t.length;break n}if(!(e>=r)){let a=t[1];e<a&&(i=2,r=a);for(let l=i-2;;){if(r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(i===l)break;if(s=r,r=t[--i-1],e>=r)break t}o=i,i=0;break n}break e}for(;i<o;){let a=i+o>>>1;e<t[a]?o=a:i=a+1}if(s=t[i],r=t[i-1],r===void 0)return this._cachedIndex=0,this.copySampleValue_(
0);if(s===void 0)return i=t.length,this._cachedIndex=i,this.copySampleValue_(i-1)}this._cachedIndex=i,this.intervalChanged_(i,r,s)}return this.interpolate_(i,r,e,s)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,i=this.sampleValues,s=this.valueSize,r=e*s;for(let o=0;o!==s;++o)t[o]=i[r+o];return t}interpolate_(){throw new Error("THREE.Interpol\
ant: Call to abstract method.")}intervalChanged_(){}},xl=class extends Zi{constructor(e,t,i,s){super(e,t,i,s),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:cu,endingEnd:cu}}intervalChanged_(e,t,i){let s=this.parameterPositions,r=e-2,o=e+1,a=s[r],l=s[o];if(a===void 0)switch(this.getSettings_().endingStart){case hu:r=e,a=2*t-i;break;case uu:
r=s.length-2,a=t+s[r]-s[r+1];break;default:r=e,a=i}if(l===void 0)switch(this.getSettings_().endingEnd){case hu:o=e,l=2*i-t;break;case uu:o=1,l=i+s[1]-s[0];break;default:o=e-1,l=t}let c=(i-t)*.5,h=this.valueSize;this._weightPrev=c/(t-a),this._weightNext=c/(l-i),this._offsetPrev=r*h,this._offsetNext=o*h}interpolate_(e,t,i,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this.
_offsetPrev,u=this._offsetNext,d=this._weightPrev,f=this._weightNext,m=(i-t)/(s-t),v=m*m,g=v*m,_=-d*g+2*d*v-d*m,y=(1+d)*g+(-1.5-2*d)*v+(-.5+d)*m+1,T=(-1-f)*g+(1.5+f)*v+.5*m,M=f*g-f*v;for(let E=0;E!==a;++E)r[E]=_*o[h+E]+y*o[c+E]+T*o[l+E]+M*o[u+E];return r}},yl=class extends Zi{constructor(e,t,i,s){super(e,t,i,s)}interpolate_(e,t,i,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*
a,c=l-a,h=(i-t)/(s-t),u=1-h;for(let d=0;d!==a;++d)r[d]=o[c+d]*u+o[l+d]*h;return r}},vl=class extends Zi{constructor(e,t,i,s){super(e,t,i,s)}interpolate_(e){return this.copySampleValue_(e-1)}},bl=class extends Zi{interpolate_(e,t,i,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this.inTangents,u=this.outTangents;if(!h||!u){let m=(i-t)/(s-t),v=1-m;for(let g=0;g!==a;++g)
r[g]=o[c+g]*v+o[l+g]*m;return r}let d=a*2,f=e-1;for(let m=0;m!==a;++m){let v=o[c+m],g=o[l+m],_=f*d+m*2,y=u[_],T=u[_+1],M=e*d+m*2,E=h[M],A=h[M+1],x=iy(i,t,y,E,s);r[m]=rm(x,v,T,A,g)}return r}};function rm(n,e,t,i,s){let r=1-n;return r*r*r*e+3*r*r*n*t+3*r*n*n*i+n*n*n*s}function ny(n,e,t,i,s){let r=1-n;return 3*r*r*(t-e)+6*r*n*(i-t)+3*n*n*(s-i)}function iy(n,e,t,i,s){let r=(n-e)/(s-e);for(let o=0;o<8;o++){
let a=rm(r,e,t,i,s)-n;if(Math.abs(a)<1e-10)break;let l=ny(r,e,t,i,s);if(Math.abs(l)<1e-10)break;r=Math.max(0,Math.min(1,r-a/l))}return r}var Tn=class{constructor(e,t,i,s){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=Qs(t,this.TimeBufferType),this.
values=Qs(i,this.ValueBufferType),this.setInterpolation(s||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,i;if(t.toJSON!==this.toJSON)i=t.toJSON(e);else{i={name:e.name,times:Qs(e.times,Array),values:Qs(e.values,Array)};let s=e.getInterpolation();s!==e.DefaultInterpolation&&(i.interpolation=s),qa(e.settings)&&(i.settings={inTangents:Qs(e.settings.inTangents,Array),outTangents:Qs(e.
settings.outTangents,Array)})}return i.type=e.ValueTypeName,i}InterpolantFactoryMethodDiscrete(e){return new vl(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new yl(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new xl(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new bl(this.times,
this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case ao:t=this.InterpolantFactoryMethodDiscrete;break;case ol:t=this.InterpolantFactoryMethodLinear;break;case Ja:t=this.InterpolantFactoryMethodSmooth;break;case lu:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){
let i="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(i);return De("KeyframeTrack:",i),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return ao;case this.
InterpolantFactoryMethodLinear:return ol;case this.InterpolantFactoryMethodSmooth:return Ja;case this.InterpolantFactoryMethodBezier:return lu}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let i=0,s=t.length;i!==s;++i)t[i]+=e;qa(this.settings)&&(lp(this.settings.inTangents,e),lp(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.
times;for(let i=0,s=t.length;i!==s;++i)t[i]*=e;qa(this.settings)&&(cp(this.settings.inTangents,e),cp(this.settings.outTangents,e))}return this}trim(e,t){let i=this.times,s=i.length,r=0,o=s-1;for(;r!==s&&i[r]<e;)++r;for(;o!==-1&&i[o]>t;)--o;if(++o,r!==0||o!==s){r>=o&&(o=Math.max(o,1),r=o-1);let a=this.getValueSize();this.times=i.slice(r,o),this.values=this.values.slice(r*a,o*a)}return this}validate(){
let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(ke("KeyframeTrack: Invalid value size in track.",this),e=!1);let i=this.times,s=this.values,r=i.length;r===0&&(ke("KeyframeTrack: Track is empty.",this),e=!1);let o=null;for(let a=0;a!==r;a++){let l=i[a];if(typeof l=="number"&&isNaN(l)){ke("KeyframeTrack: Time is not a valid number.",this,a,l),e=!1;break}if(o!==null&&o>l){ke("KeyframeTrack: Out \
of order keys.",this,a,l,o),e=!1;break}o=l}if(s!==void 0&&ex(s))for(let a=0,l=s.length;a!==l;++a){let c=s[a];if(isNaN(c)){ke("KeyframeTrack: Value is not a valid number.",this,a,c),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),i=this.getValueSize(),s=this.getInterpolation()===Ja,r=e.length-1,o=1;for(let a=1;a<r;++a){let l=!1,c=e[a],h=e[a+1];if(c!==h&&(a!==1||c!==e[0]))
if(s)l=!0;else{let u=a*i,d=u-i,f=u+i;for(let m=0;m!==i;++m){let v=t[u+m];if(v!==t[d+m]||v!==t[f+m]){l=!0;break}}}if(l){if(a!==o){e[o]=e[a];let u=a*i,d=o*i;for(let f=0;f!==i;++f)t[d+f]=t[u+f]}++o}}if(r>0){e[o]=e[r];for(let a=r*i,l=o*i,c=0;c!==i;++c)t[l+c]=t[a+c];++o}return o!==e.length?(this.times=e.slice(0,o),this.values=t.slice(0,o*i)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),
t=this.values.slice(),i=this.constructor,s=new i(this.name,e,t);return s.createInterpolant=this.createInterpolant,qa(this.settings)&&(s.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),s}};function lp(n,e){for(let t=0,i=n.length;t!==i;t+=2)n[t]+=e}function cp(n,e){for(let t=0,i=n.length;t!==i;t+=2)n[t]*=e}Tn.prototype.ValueTypeName="";Tn.prototype.
TimeBufferType=Float32Array;Tn.prototype.ValueBufferType=Float32Array;Tn.prototype.DefaultInterpolation=ol;var Ji=class extends Tn{constructor(e,t,i){super(e,t,i)}};Ji.prototype.ValueTypeName="bool";Ji.prototype.ValueBufferType=Array;Ji.prototype.DefaultInterpolation=ao;Ji.prototype.InterpolantFactoryMethodLinear=void 0;Ji.prototype.InterpolantFactoryMethodSmooth=void 0;var Ml=class extends Tn{constructor(e,t,i,s){
super(e,t,i,s)}};Ml.prototype.ValueTypeName="color";var Sl=class extends Tn{constructor(e,t,i,s){super(e,t,i,s)}};Sl.prototype.ValueTypeName="number";var wl=class extends Zi{constructor(e,t,i,s){super(e,t,i,s)}interpolate_(e,t,i,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(i-t)/(s-t),c=e*a;for(let h=c+a;c!==h;c+=4)pi.slerpFlat(r,0,o,c-a,o,c,l);return r}},Po=class extends Tn{constructor(e,t,i,s){
super(e,t,i,s)}InterpolantFactoryMethodLinear(e){return new wl(this.times,this.values,this.getValueSize(),e)}};Po.prototype.ValueTypeName="quaternion";Po.prototype.InterpolantFactoryMethodSmooth=void 0;var ji=class extends Tn{constructor(e,t,i){super(e,t,i)}};ji.prototype.ValueTypeName="string";ji.prototype.ValueBufferType=Array;ji.prototype.DefaultInterpolation=ao;ji.prototype.InterpolantFactoryMethodLinear=
void 0;ji.prototype.InterpolantFactoryMethodSmooth=void 0;var Tl=class extends Tn{constructor(e,t,i,s){super(e,t,i,s)}};Tl.prototype.ValueTypeName="vector";var Al=class{constructor(e,t,i){let s=this,r=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=i,this._abortController=null,this.itemStart=function(h){a++,r===!1&&s.onStart!==void 0&&s.onStart(h,o,a),r=!0},this.itemEnd=function(h){o++,s.onProgress!==void 0&&s.onProgress(h,o,a),o===a&&(r=!1,s.onLoad!==void 0&&s.onLoad())},this.itemError=function(h){s.onError!==void 0&&
s.onError(h)},this.resolveURL=function(h){return h=h.normalize("NFC"),l?l(h):h},this.setURLModifier=function(h){return l=h,this},this.addHandler=function(h,u){return c.push(h,u),this},this.removeHandler=function(h){let u=c.indexOf(h);return u!==-1&&c.splice(u,2),this},this.getHandler=function(h){for(let u=0,d=c.length;u<d;u+=2){let f=c[u],m=c[u+1];if(f.global&&(f.lastIndex=0),f.test(h))return m}return null},
this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},om=new Al,El=class{constructor(e){this.manager=e!==void 0?e:om,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="au\
to",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let i=this;return new Promise(function(s,r){i.load(e,s,t,r)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=
e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};El.DEFAULT_MATERIAL_NAME="__DEFAULT";var Io=class extends mn{static registerNode(e){this.prototype._lightNode=e}constructor(e,t=1){super(),this.isLight=!0,this.type="Light",this.color=new Ne(e),this.intensity=t}copy(e,t){return super.copy(e,t),this.color.copy(e.color),this.intensity=e.intensity,this}toJSON(e){let t=super.toJSON(e);return t.object.color=this.color.getHex(),t.object.intensity=this.intensity,t}},Lo=class extends Io{constructor(e,t,i){
super(e,i),this.isHemisphereLight=!0,this.type="HemisphereLight",this.position.copy(mn.DEFAULT_UP),this.updateMatrix(),this.groundColor=new Ne(t)}copy(e,t){return super.copy(e,t),this.groundColor.copy(e.groundColor),this}toJSON(e){let t=super.toJSON(e);return t.object.groundColor=this.groundColor.getHex(),t}},au=new We,hp=new F,up=new F,Rl=class{constructor(e){this.camera=e,this.intensity=1,this.bias=
0,this.biasNode=null,this.filterNode=null,this.shadowNode=null,this.normalBias=0,this.radius=1,this.blurSamples=8,this.mapSize=new ze(512,512),this.mapType=yn,this.map=null,this.mapPass=null,this.matrix=new We,this.autoUpdate=!0,this.needsUpdate=!1,this._frustum=new $i,this._frameExtents=new ze(1,1),this._viewportCount=1,this._viewports=[new dt(0,0,1,1)]}getViewportCount(){return this._viewportCount}getCamera(){
return this.camera}getFrustum(){return this._frustum}updateMatrices(e){let t=this.camera;hp.setFromMatrixPosition(e.matrixWorld),t.position.copy(hp),up.setFromMatrixPosition(e.target.matrixWorld),t.lookAt(up),t.updateMatrixWorld(),this._updateMatrix(t,this.matrix,this._frustum)}_updateMatrix(e,t,i,s){au.multiplyMatrices(e.projectionMatrix,e.matrixWorldInverse),i.setFromProjectionMatrix(au,e.coordinateSystem,
e.reversedDepth);let r=this._frameExtents,o=s?s.z/r.x:1,a=s?s.w/r.y:1,l=s?s.x/r.x:0,c=s?s.y/r.y:0;e.coordinateSystem===rr||e.reversedDepth?t.set(.5*o,0,0,.5*o+l,0,.5*a,0,.5*a+c,0,0,1,0,0,0,0,1):t.set(.5*o,0,0,.5*o+l,0,.5*a,0,.5*a+c,0,0,.5,.5,0,0,0,1),t.multiply(au)}getViewport(e){return this._viewports[e]}getFrameExtents(){return this._frameExtents}dispose(){this.map&&this.map.dispose(),this.mapPass&&
this.mapPass.dispose()}copy(e){return this.camera=e.camera.clone(),this.intensity=e.intensity,this.bias=e.bias,this.radius=e.radius,this.autoUpdate=e.autoUpdate,this.needsUpdate=e.needsUpdate,this.normalBias=e.normalBias,this.blurSamples=e.blurSamples,this.mapSize.copy(e.mapSize),this.mapType=e.mapType,this.biasNode=e.biasNode,this.filterNode=e.filterNode,this}clone(){return new this.constructor().
copy(this)}toJSON(){let e={};return e.intensity=this.intensity,e.bias=this.bias,e.normalBias=this.normalBias,e.radius=this.radius,e.autoUpdate=this.autoUpdate,e.blurSamples=this.blurSamples,e.mapSize=this.mapSize.toArray(),e.mapType=this.mapType,e.camera=this.camera.toJSON(!1).object,delete e.camera.matrix,e}},$a=new F,Ka=new pi,ci=new F,Do=class extends mn{constructor(){super(),this.isCamera=!0,this.
type="Camera",this.matrixWorldInverse=new We,this.projectionMatrix=new We,this.projectionMatrixInverse=new We,this.coordinateSystem=Un,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.
coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose($a,Ka,ci),ci.x===1&&ci.y===1&&ci.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose($a,Ka,ci.set(1,1,1)).invert()}updateWorldMatrix(e,t,i=!1){let s=super.updateWorldMatrix(e,t,i);
return this.matrixWorld.decompose($a,Ka,ci),ci.x===1&&ci.y===1&&ci.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose($a,Ka,ci.set(1,1,1)).invert(),s}clone(){return new this.constructor().copy(this)}},Yi=new F,dp=new ze,fp=new ze,sn=class extends Do{constructor(e=50,t=1,i=.1,s=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=
e,this.zoom=1,this.near=i,this.far=s,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){
let t=.5*this.getFilmHeight()/e;this.fov=ar*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(ro*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return ar*2*Math.atan(Math.tan(ro*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,i){Yi.set(-1,
-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(Yi.x,Yi.y).multiplyScalar(-e/Yi.z),Yi.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),i.set(Yi.x,Yi.y).multiplyScalar(-e/Yi.z)}getViewSize(e,t){return this.getViewBounds(e,dp,fp),t.subVectors(fp,dp)}setViewOffset(e,t,i,s,r,o){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),
this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=i,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(ro*.5*this.fov)/this.zoom,i=2*t,s=this.aspect*i,r=-.5*s,o=this.view;if(this.view!==null&&
this.view.enabled){let l=o.fullWidth,c=o.fullHeight;r+=o.offsetX*s/l,t-=o.offsetY*i/c,s*=o.width/l,i*=o.height/c}let a=this.filmOffset;a!==0&&(r+=e*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(r,r+s,t,t-i,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,
t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var Es=class extends Do{constructor(e=-1,t=1,i=1,s=-1,r=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=i,this.bottom=s,this.near=r,this.far=o,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,
this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,i,s,r,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=i,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.
view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),i=(this.right+this.left)/2,s=(this.top+this.bottom)/2,r=i-e,o=i+e,a=s+t,l=s-t;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,h=(this.top-this.bottom)/this.view.fullHeight/this.
zoom;r+=c*this.view.offsetX,o=r+c*this.view.width,a-=h*this.view.offsetY,l=a-h*this.view.height}this.projectionMatrix.makeOrthographic(r,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.
top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}},mu=class extends Rl{constructor(){super(new Es(-5,5,5,-5,.5,500)),this.isDirectionalLightShadow=!0}},No=class extends Io{constructor(e,t){super(e,t),this.isDirectionalLight=!0,this.type="DirectionalLight",this.position.copy(mn.DEFAULT_UP),this.updateMatrix(),
this.target=new mn,this.shadow=new mu}dispose(){super.dispose(),this.shadow.dispose()}copy(e,t){return super.copy(e,t),this.target=e.target.clone(),this.shadow=e.shadow.clone(),this}toJSON(e){let t=super.toJSON(e);return t.object.shadow=this.shadow.toJSON(),t.object.target=this.target.uuid,t}};var er=-90,tr=1,mr=class extends mn{constructor(e,t,i){super(),this.type="CubeCamera",this.renderTarget=i,this.coordinateSystem=null,this.activeMipmapLevel=0;let s=new sn(er,tr,e,t);s.layers=this.layers,this.add(s);let r=new sn(er,tr,e,t);r.layers=this.layers,this.add(r);let o=new sn(er,tr,e,t);o.layers=this.layers,this.add(o);let a=new sn(er,tr,e,t);a.layers=this.layers,this.add(a);let l=new sn(er,
tr,e,t);l.layers=this.layers,this.add(l);let c=new sn(er,tr,e,t);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[i,s,r,o,a,l]=t;for(let c of t)this.remove(c);if(e===Un)i.up.set(0,1,0),i.lookAt(1,0,0),s.up.set(0,1,0),s.lookAt(-1,0,0),r.up.set(0,0,-1),r.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.
set(0,1,0),l.lookAt(0,0,-1);else if(e===rr)i.up.set(0,-1,0),i.lookAt(-1,0,0),s.up.set(0,-1,0),s.lookAt(1,0,0),r.up.set(0,0,1),r.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let c of t)this.add(c),c.updateMatrixWorld()}update(e,t){
this.parent===null&&this.updateMatrixWorld();let{renderTarget:i,activeMipmapLevel:s}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[r,o,a,l,c,h]=this.children,u=e.getRenderTarget(),d=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),m=e.xr.enabled;e.xr.enabled=!1;let v=i.texture.mipmapsAutoUpdate;i.texture.mipmapsAutoUpdate=
!1;let g=!1;e.isWebGLRenderer===!0?g=e.state.buffers.depth.getReversed():g=e.reversedDepthBuffer,e.setRenderTarget(i,0,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,r),e.setRenderTarget(i,1,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(i,2,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,a),e.setRenderTarget(i,3,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(
i,4,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),i.texture.mipmapsAutoUpdate=v,e.setRenderTarget(i,5,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,h),e.setRenderTarget(u,d,f),e.xr.enabled=m,i.texture.needsPMREMUpdate=!0}},Cl=class extends sn{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var $u="\\[\\]\\.:\\/",sy=new RegExp("["+$u+"]","g"),Ku="[^"+$u+"]",ry="[^"+$u.replace("\\.","")+"]",oy=/((?:WC+[\/:])*)/.source.replace("WC",Ku),ay=/(WCOD+)?/.source.replace("WCOD",ry),ly=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",Ku),cy=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",Ku),hy=new RegExp("^"+oy+ay+ly+cy+"$"),uy=["material","materials","bones","map"],Za=["__proto__","constructor","p\
rototype"],gu=class{constructor(e,t,i){let s=i||xt.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,s)}getValue(e,t){this.bind();let i=this._targetGroup.nCachedObjects_,s=this._bindings[i];s!==void 0&&s.getValue(e,t)}setValue(e,t){let i=this._bindings;for(let s=this._targetGroup.nCachedObjects_,r=i.length;s!==r;++s)i[s].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.
nCachedObjects_,i=e.length;t!==i;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,i=e.length;t!==i;++t)e[t].unbind()}},xt=class n{constructor(e,t,i){this.path=t,this.parsedPath=i||n.parseTrackName(t),this.node=n.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,i){
return e&&e.isAnimationObjectGroup?new n.Composite(e,t,i):new n(e,t,i)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(sy,"")}static parseTrackName(e){let t=hy.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let i={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},s=i.nodeName&&i.nodeName.lastIndexOf(".");if(s!==
void 0&&s!==-1){let r=i.nodeName.substring(s+1);uy.indexOf(r)!==-1&&(i.nodeName=i.nodeName.substring(0,s),i.objectName=r)}if(i.propertyName===null||i.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return i}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let i=e.skeleton.getBoneByName(
t);if(i!==void 0)return i}if(e.children){let i=function(r){for(let o=0;o<r.length;o++){let a=r[o];if(a.name===t||a.uuid===t)return a;let l=i(a.children);if(l)return l}return null},s=i(e.children);if(s)return s}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let i=this.resolvedProperty;for(let s=0,r=i.
length;s!==r;++s)e[t++]=i[s]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.
propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let i=this.resolvedProperty;for(let s=0,r=i.length;s!==r;++s)i[s]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let i=this.resolvedProperty;for(let s=0,r=i.length;s!==r;++s)i[s]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let i=this.resolvedProperty;for(let s=0,r=i.length;s!==
r;++s)i[s]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=
!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.
setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,i=t.objectName,s=t.propertyName,r=t.propertyIndex;if(e||(e=n.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){De("PropertyBinding: No target node found for track: "+this.path+".");return}if(Za.includes(i)||Za.includes(t.objectIndex)||Za.includes(s)||Za.includes(
r)){ke("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(i){let c=t.objectIndex;switch(i){case"materials":if(!e.material){ke("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){ke("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}
e=e.material.materials;break;case"bones":if(!e.skeleton){ke("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let h=0;h<e.length;h++)if(e[h].name===c){c=h;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){ke("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){ke("\
PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[i]===void 0){ke("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[i]}if(c!==void 0){if(e[c]===void 0){ke("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[c]}}let o=e[s];if(o===void 0){
let c=t.nodeName;ke("PropertyBinding: Trying to update property for track: "+c+"."+s+" but it wasn't found.",e);return}let a=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?a=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(r!==void 0){if(s==="morphTargetInfluences"){if(!e.geometry){ke("PropertyBinding: Can not bi\
nd to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){ke("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[r]!==void 0&&(r=e.morphTargetDictionary[r])}if(o[r]===void 0){ke("PropertyBinding: Trying to update property index for track: "+this.path+
" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=r}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=s;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){
this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};xt.Composite=gu;xt.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};xt.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};xt.prototype.GetterByBindingType=[xt.prototype._getValue_direct,xt.prototype._getValue_array,xt.prototype._getValue_arrayElement,xt.prototype.
_getValue_toArray];xt.prototype.SetterByBindingTypeAndVersioning=[[xt.prototype._setValue_direct,xt.prototype._setValue_direct_setNeedsUpdate,xt.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[xt.prototype._setValue_array,xt.prototype._setValue_array_setNeedsUpdate,xt.prototype._setValue_array_setMatrixWorldNeedsUpdate],[xt.prototype._setValue_arrayElement,xt.prototype._setValue_arrayElement_setNeedsUpdate,
xt.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[xt.prototype._setValue_fromArray,xt.prototype._setValue_fromArray_setNeedsUpdate,xt.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var WT=new Float32Array(1);var td=class td{constructor(e,t,i,s){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,i,s)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let i=0;i<4;i++)this.elements[i]=e[i+t];return this}set(e,t,i,s){let r=this.elements;return r[0]=e,r[2]=t,r[1]=i,r[3]=s,this}};td.prototype.isMatrix2=!0;var _u=td;function Zu(n,e,t,i){let s=dy(i);switch(t){case Fu:return n*e;case Ol:return n*e/s.components*s.byteLength;case Fl:return n*e/s.components*s.byteLength;case ts:return n*e*2/s.components*s.byteLength;case kl:return n*e*2/s.components*s.byteLength;case ku:return n*e*3/s.components*s.byteLength;case ii:return n*e*4/s.components*s.byteLength;case Bl:return n*e*4/s.components*s.byteLength;case ko:case Bo:
return Math.floor((n+3)/4)*Math.floor((e+3)/4)*8;case zo:case Go:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case Gl:case Vl:return Math.max(n,16)*Math.max(e,8)/4;case zl:case Hl:return Math.max(n,8)*Math.max(e,8)/2;case Wl:case Xl:case ql:case $l:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*8;case Yl:case Ho:case Kl:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case Zl:return Math.floor(
(n+3)/4)*Math.floor((e+3)/4)*16;case Jl:return Math.floor((n+4)/5)*Math.floor((e+3)/4)*16;case jl:return Math.floor((n+4)/5)*Math.floor((e+4)/5)*16;case Ql:return Math.floor((n+5)/6)*Math.floor((e+4)/5)*16;case ec:return Math.floor((n+5)/6)*Math.floor((e+5)/6)*16;case tc:return Math.floor((n+7)/8)*Math.floor((e+4)/5)*16;case nc:return Math.floor((n+7)/8)*Math.floor((e+5)/6)*16;case ic:return Math.
floor((n+7)/8)*Math.floor((e+7)/8)*16;case sc:return Math.floor((n+9)/10)*Math.floor((e+4)/5)*16;case rc:return Math.floor((n+9)/10)*Math.floor((e+5)/6)*16;case oc:return Math.floor((n+9)/10)*Math.floor((e+7)/8)*16;case ac:return Math.floor((n+9)/10)*Math.floor((e+9)/10)*16;case lc:return Math.floor((n+11)/12)*Math.floor((e+9)/10)*16;case cc:return Math.floor((n+11)/12)*Math.floor((e+11)/12)*16;case hc:case uc:case dc:
return Math.ceil(n/4)*Math.ceil(e/4)*16;case fc:case pc:return Math.ceil(n/4)*Math.ceil(e/4)*8;case Vo:case mc:return Math.ceil(n/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function dy(n){switch(n){case yn:case Du:return{byteLength:1,components:1};case xr:case Nu:case ni:return{byteLength:2,components:1};case Nl:case Ul:return{byteLength:2,components:4};case ti:case Dl:case An:
return{byteLength:4,components:1};case Uu:case Ou:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${n}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?De("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function Rm(){let n=null,e=!1,t=null,i=null;function s(r,o){i=n.requestAnimationFrame(s),t(r,o)}return{start:function(){e!==!0&&t!==null&&n!==null&&(i=n.requestAnimationFrame(s),e=!0)},stop:function(){n!==null&&n.cancelAnimationFrame(i),e=!1},setAnimationLoop:function(r){t=r},setContext:function(r){n=r}}}function py(n){let e=new WeakMap;function t(l,c){let h=l.array,u=l.usage,d=h.byteLength,f=n.createBuffer();
n.bindBuffer(c,f),n.bufferData(c,h,u),l.onUploadCallback();let m;if(h instanceof Float32Array)m=n.FLOAT;else if(typeof Float16Array<"u"&&h instanceof Float16Array)m=n.HALF_FLOAT;else if(h instanceof Uint16Array)m=n.UNSIGNED_SHORT;else if(h instanceof Int16Array)m=n.SHORT;else if(h instanceof Uint32Array)m=n.UNSIGNED_INT;else if(h instanceof Int32Array)m=n.INT;else if(h instanceof Int8Array)m=n.BYTE;else if(h instanceof
Uint8Array)m=n.UNSIGNED_BYTE;else if(h instanceof Uint8ClampedArray)m=n.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+h);return{buffer:f,type:m,bytesPerElement:h.BYTES_PER_ELEMENT,version:l.version,size:d}}function i(l,c,h){let u=c.array,d=c.updateRanges;if(n.bindBuffer(h,l),d.length===0)n.bufferSubData(h,0,u);else{d.sort(s);let f=0;for(let m=1;m<d.length;m++){
let v=d[f],g=d[m];g.start<=v.start+v.count+1?v.count=Math.max(v.count,g.start+g.count-v.start):(++f,d[f]=g)}d.length=f+1;for(let m=0,v=d.length;m<v;m++){let g=d[m];n.bufferSubData(h,g.start*u.BYTES_PER_ELEMENT,u,g.start,g.count)}c.clearUpdateRanges()}c.onUploadCallback()}function s(l,c){return l.start-c.start}function r(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function o(l){l.
isInterleavedBufferAttribute&&(l=l.data);let c=e.get(l);c&&(n.deleteBuffer(c.buffer),e.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let u=e.get(l);(!u||u.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let h=e.get(l);if(h===void 0)e.set(l,t(l,c));else if(h.version<l.version){if(h.size!==
l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");i(h.buffer,l,c),h.version=l.version}}return{get:r,remove:o,update:a}}var my=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,gy=`#ifdef USE_ALPHAHASH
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
#endif`,_y=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,xy=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,yy=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,vy=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,by=`#ifdef USE_AOMAP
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
#endif`,My=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,Sy=`#ifdef USE_BATCHING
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
#endif`,wy=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,Ty=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,Ay=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,Ey=`float G_BlinnPhong_Implicit( ) {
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
} // validated`,Ry=`#ifdef USE_IRIDESCENCE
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
#endif`,Cy=`#ifdef USE_BUMPMAP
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
#endif`,Py=`#if NUM_CLIPPING_PLANES > 0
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
#endif`,Iy=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,Ly=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,Dy=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,Ny=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,Uy=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,Oy=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,Fy=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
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
#endif`,ky=`#define PI 3.141592653589793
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
} // validated`,By=`vec3 transformedNormal = objectNormal;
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
#endif`,zy=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,Gy=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,Hy=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,Vy=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,Wy="gl_FragColor = linearToOutputTexel( gl_FragColor );",Xy=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,Yy=`#ifdef USE_ENVMAP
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
#endif`,qy=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,$y=`#ifdef USE_ENVMAP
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
#endif`,Ky=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,Zy=`#ifdef USE_ENVMAP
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
#endif`,Jy=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,jy=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,Qy=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,ev=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,tv=`#ifdef USE_GRADIENTMAP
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
}`,nv=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,iv=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,sv=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,rv=`uniform bool receiveShadow;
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
#include <lightprobes_pars_fragment>`,ov=`#ifdef USE_ANISOTROPY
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
#endif`,av=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,lv=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,cv=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,hv=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,uv=`PhysicalMaterial material;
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
#endif`,dv=`uniform sampler2D dfgLUT;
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
}`,fv=`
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
#endif`,pv=`#if defined( RE_IndirectDiffuse )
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
#endif`,mv=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,gv=`#if NUM_LIGHT_PROBE_GRIDS > 0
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
#endif`,_v=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,xv=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,yv=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,vv=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,bv=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,Mv=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,Sv=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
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
#endif`,wv=`#if defined( USE_POINTS_UV )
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
#endif`,Tv=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,Av=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,Ev=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,Rv=`#if defined( USE_MORPHCOLORS )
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
#endif`,Cv=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,Pv=`#ifdef USE_MORPHTARGETS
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
#endif`,Iv=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,Lv=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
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
vec3 nonPerturbedNormal = normal;`,Dv=`#ifdef USE_NORMALMAP_OBJECTSPACE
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
#endif`,Nv=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,Uv=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,Ov=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,Fv=`#ifdef USE_NORMALMAP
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
#endif`,kv=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,Bv=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,zv=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,Gv=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,Hv=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,Vv=`vec3 packNormalToRGB( const in vec3 normal ) {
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
}`,Wv=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,Xv=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,Yv=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,qv=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,$v=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,Kv=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,Zv=`#if NUM_SPOT_LIGHT_COORDS > 0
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
#endif`,Jv=`#if NUM_SPOT_LIGHT_COORDS > 0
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
#endif`,jv=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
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
#endif`,Qv=`float getShadowMask() {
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
}`,eb=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,tb=`#ifdef USE_SKINNING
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
#endif`,nb=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,ib=`#ifdef USE_SKINNING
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
#endif`,sb=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,rb=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,ob=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,ab=`#ifndef saturate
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
vec3 CustomToneMapping( vec3 color ) { return color; }`,lb=`#ifdef USE_TRANSMISSION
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
#endif`,cb=`#ifdef USE_TRANSMISSION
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
#endif`,hb=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,ub=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,db=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,fb=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,pb=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,mb=`uniform sampler2D t2D;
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
}`,gb=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,_b=`uniform float backgroundBlurriness;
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
}`,xb=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,yb=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,vb=`#include <common>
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
}`,bb=`#if DEPTH_PACKING == 3200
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
}`,Mb=`#define DISTANCE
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
}`,Sb=`#define DISTANCE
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
}`,wb=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,Tb=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Ab=`uniform float scale;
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
}`,Eb=`uniform vec3 diffuse;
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
}`,Rb=`#include <common>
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
}`,Cb=`uniform vec3 diffuse;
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
}`,Pb=`#define LAMBERT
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
}`,Ib=`#define LAMBERT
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
}`,Lb=`#define MATCAP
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
}`,Db=`#define MATCAP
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
}`,Nb=`#define NORMAL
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
}`,Ub=`#define NORMAL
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
}`,Ob=`#define PHONG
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
}`,Fb=`#define PHONG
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
}`,kb=`#define STANDARD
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
}`,Bb=`#define STANDARD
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
}`,zb=`#define TOON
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
}`,Gb=`#define TOON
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
}`,Hb=`uniform float size;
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
}`,Vb=`uniform vec3 diffuse;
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
}`,Wb=`#include <common>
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
}`,Xb=`uniform vec3 color;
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
}`,Yb=`uniform float rotation;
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
}`,qb=`uniform vec3 diffuse;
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
}`,qe={alphahash_fragment:my,alphahash_pars_fragment:gy,alphamap_fragment:_y,alphamap_pars_fragment:xy,alphatest_fragment:yy,alphatest_pars_fragment:vy,aomap_fragment:by,aomap_pars_fragment:My,batching_pars_vertex:Sy,batching_vertex:wy,begin_vertex:Ty,beginnormal_vertex:Ay,bsdfs:Ey,iridescence_fragment:Ry,bumpmap_pars_fragment:Cy,clipping_planes_fragment:Py,clipping_planes_pars_fragment:Iy,clipping_planes_pars_vertex:Ly,
clipping_planes_vertex:Dy,color_fragment:Ny,color_pars_fragment:Uy,color_pars_vertex:Oy,color_vertex:Fy,common:ky,defaultnormal_vertex:By,displacementmap_pars_vertex:zy,displacementmap_vertex:Gy,emissivemap_fragment:Hy,emissivemap_pars_fragment:Vy,colorspace_fragment:Wy,colorspace_pars_fragment:Xy,envmap_fragment:Yy,envmap_common_pars_fragment:qy,envmap_pars_fragment:$y,envmap_pars_vertex:Ky,envmap_physical_pars_fragment:ov,
envmap_vertex:Zy,fog_vertex:Jy,fog_pars_vertex:jy,fog_fragment:Qy,fog_pars_fragment:ev,gradientmap_pars_fragment:tv,lightmap_pars_fragment:nv,lights_lambert_fragment:iv,lights_lambert_pars_fragment:sv,lights_pars_begin:rv,lights_toon_fragment:av,lights_toon_pars_fragment:lv,lights_phong_fragment:cv,lights_phong_pars_fragment:hv,lights_physical_fragment:uv,lights_physical_pars_fragment:dv,lights_fragment_begin:fv,
lights_fragment_maps:pv,lights_fragment_end:mv,lightprobes_pars_fragment:gv,logdepthbuf_fragment:_v,logdepthbuf_pars_fragment:xv,logdepthbuf_pars_vertex:yv,logdepthbuf_vertex:vv,map_fragment:bv,map_pars_fragment:Mv,map_particle_fragment:Sv,map_particle_pars_fragment:wv,metalnessmap_fragment:Tv,metalnessmap_pars_fragment:Av,morphinstance_vertex:Ev,morphcolor_vertex:Rv,morphnormal_vertex:Cv,morphtarget_pars_vertex:Pv,
morphtarget_vertex:Iv,normal_fragment_begin:Lv,normal_fragment_maps:Dv,normal_pars_fragment:Nv,normal_pars_vertex:Uv,normal_vertex:Ov,normalmap_pars_fragment:Fv,clearcoat_normal_fragment_begin:kv,clearcoat_normal_fragment_maps:Bv,clearcoat_pars_fragment:zv,iridescence_pars_fragment:Gv,opaque_fragment:Hv,packing:Vv,premultiplied_alpha_fragment:Wv,project_vertex:Xv,dithering_fragment:Yv,dithering_pars_fragment:qv,
roughnessmap_fragment:$v,roughnessmap_pars_fragment:Kv,shadowmap_pars_fragment:Zv,shadowmap_pars_vertex:Jv,shadowmap_vertex:jv,shadowmask_pars_fragment:Qv,skinbase_vertex:eb,skinning_pars_vertex:tb,skinning_vertex:nb,skinnormal_vertex:ib,specularmap_fragment:sb,specularmap_pars_fragment:rb,tonemapping_fragment:ob,tonemapping_pars_fragment:ab,transmission_fragment:lb,transmission_pars_fragment:cb,uv_pars_fragment:hb,
uv_pars_vertex:ub,uv_vertex:db,worldpos_vertex:fb,background_vert:pb,background_frag:mb,backgroundCube_vert:gb,backgroundCube_frag:_b,cube_vert:xb,cube_frag:yb,depth_vert:vb,depth_frag:bb,distance_vert:Mb,distance_frag:Sb,equirect_vert:wb,equirect_frag:Tb,linedashed_vert:Ab,linedashed_frag:Eb,meshbasic_vert:Rb,meshbasic_frag:Cb,meshlambert_vert:Pb,meshlambert_frag:Ib,meshmatcap_vert:Lb,meshmatcap_frag:Db,
meshnormal_vert:Nb,meshnormal_frag:Ub,meshphong_vert:Ob,meshphong_frag:Fb,meshphysical_vert:kb,meshphysical_frag:Bb,meshtoon_vert:zb,meshtoon_frag:Gb,points_vert:Hb,points_frag:Vb,shadow_vert:Wb,shadow_frag:Xb,sprite_vert:Yb,sprite_frag:qb},qo=class extends wn{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let i={width:e,height:e,depth:1},s=[i,i,i,i,i,i];this.texture=new bo(s),
this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let i={uniforms:{tEquirect:{value:null}},vertexShader:`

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
			`},s=new Ki(5,5,5),r=new kn({name:"CubemapFromEquirect",uniforms:Ls(i.uniforms),vertexShader:i.vertexShader,fragmentShader:i.fragmentShader,side:_n,blending:Rs});r.uniforms.tEquirect.value=t;let o=new ht(s,r),a=t.minFilter;return t.minFilter===Ps&&(t.minFilter=fn),new mr(1,10,this).update(e,o),t.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(e,t=!0,i=!0,s=!0){let r=e.getRenderTarget();
for(let o=0;o<6;o++)e.setRenderTarget(this,o),e.clear(t,i,s);e.setRenderTarget(r)}},yc=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new mr(1,10,null),this._boxMesh=new ht(new Ki(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let i;return e.mapping===Oi||e.mapping===es?(this._cubemapMaterial===null&&(this._cubemapMaterial=lm(this._name)),
i=this._cubemapMaterial,i.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=am(this._name)),i=this._equirectMaterial),i.uniforms.envMap.value=e,this.render(t,0,i),t}render(e,t,i){let s=this._boxMesh,r=this._cubeCamera;s.material=i,r.renderTarget=e,r.activeMipmapLevel=t;let o=e.width>>t;e.viewport.set(0,0,o,o),r.update(this._renderer,
s),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=lm(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=am(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this.
_equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function vc(n,e,t){return new qo(n,{minFilter:Ps,generateMipmaps:e,type:ni,colorSpace:lo,depthBuffer:t})}function br(n,e,t){return new kn({name:n,uniforms:e,vertexShader:qe.cube_vert,fragmentShader:t,
side:_n,blending:Rs,depthTest:!1,depthWrite:!1})}function am(n){return br(n+"EquirectangularToCubemap",{envMap:{value:null}},`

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
	`)}function lm(n){return br(n+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var $b=256,cm=256,Kb=512,sd=class{constructor(e){this._cubeMapGenerator=new yc(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,i=null){let s=t*9-1,r=(s<0?Math.max(s+1,0):Math.pow(2,s))/64,o=Math.min(Math.max(Wo(6/r),16),$b),a=Math.min(2*o,cm),l=2/a,c=2/o,h=Math.max(Math.sqrt(Math.max(r*r-c*c/3-l*l/6,0)),.25*c);i!==null&&i.width!==o&&(i.dispose(),i=null),i===
null&&(i=vc(o,!1,!1),i.texture.minFilter=fn);let u=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=Zb());let d=this._blurMaterial.uniforms;return d.envMap.value=u.texture,d.falloff.value=-.5/(h*h),d.level.value=Math.log2(u.width/a),d.sourceSize.value=a,d.radius.value=o>16?Math.ceil(4*h/l):0,this._cubeMapGenerator.render(i,0,this._blurMaterial),i}dispose(){this._sourceTarget!==
null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,s=e.mapping===Oi||e.mapping===es?t[0].width||t[0].image.width:t.width/8,r=Math.min(Math.max(Wo(s),cm),Kb);return this._sourceTarget!==null&&this._sourceTarget.width!==r&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===
null&&(this._sourceTarget=vc(r,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function Zb(){return br("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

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
	`)}var pe={common:{diffuse:{value:new Ne(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Ce},alphaMap:{value:null},alphaMapTransform:{value:new Ce},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Ce}},envmap:{envMap:{value:null},envMapRotation:{value:new Ce},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{
value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Ce}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Ce}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Ce},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Ce},normalScale:{value:new ze(1,1)}},displacementmap:{displacementMap:{
value:null},displacementMapTransform:{value:new Ce},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Ce}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new Ce}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Ce}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},
fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new Ne(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},
directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},
spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},
rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new Ne(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Ce},alphaTest:{
value:0},uvTransform:{value:new Ce}},sprite:{diffuse:{value:new Ne(16777215)},opacity:{value:1},center:{value:new ze(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Ce},alphaMap:{value:null},alphaMapTransform:{value:new Ce},alphaTest:{value:0}}},yi={basic:{uniforms:rn([pe.common,pe.specularmap,pe.envmap,pe.aomap,pe.lightmap,pe.fog]),vertexShader:qe.meshbasic_vert,fragmentShader:qe.
meshbasic_frag},lambert:{uniforms:rn([pe.common,pe.specularmap,pe.envmap,pe.aomap,pe.lightmap,pe.emissivemap,pe.bumpmap,pe.normalmap,pe.displacementmap,pe.fog,pe.lights,{emissive:{value:new Ne(0)},envMapIntensity:{value:1}}]),vertexShader:qe.meshlambert_vert,fragmentShader:qe.meshlambert_frag},phong:{uniforms:rn([pe.common,pe.specularmap,pe.envmap,pe.aomap,pe.lightmap,pe.emissivemap,pe.bumpmap,pe.
normalmap,pe.displacementmap,pe.fog,pe.lights,{emissive:{value:new Ne(0)},specular:{value:new Ne(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:qe.meshphong_vert,fragmentShader:qe.meshphong_frag},standard:{uniforms:rn([pe.common,pe.envmap,pe.aomap,pe.lightmap,pe.emissivemap,pe.bumpmap,pe.normalmap,pe.displacementmap,pe.roughnessmap,pe.metalnessmap,pe.fog,pe.lights,{emissive:{
value:new Ne(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:qe.meshphysical_vert,fragmentShader:qe.meshphysical_frag},toon:{uniforms:rn([pe.common,pe.aomap,pe.lightmap,pe.emissivemap,pe.bumpmap,pe.normalmap,pe.displacementmap,pe.gradientmap,pe.fog,pe.lights,{emissive:{value:new Ne(0)}}]),vertexShader:qe.meshtoon_vert,fragmentShader:qe.meshtoon_frag},matcap:{uniforms:rn(
[pe.common,pe.bumpmap,pe.normalmap,pe.displacementmap,pe.fog,{matcap:{value:null}}]),vertexShader:qe.meshmatcap_vert,fragmentShader:qe.meshmatcap_frag},points:{uniforms:rn([pe.points,pe.fog]),vertexShader:qe.points_vert,fragmentShader:qe.points_frag},dashed:{uniforms:rn([pe.common,pe.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:qe.linedashed_vert,fragmentShader:qe.linedashed_frag},
depth:{uniforms:rn([pe.common,pe.displacementmap]),vertexShader:qe.depth_vert,fragmentShader:qe.depth_frag},normal:{uniforms:rn([pe.common,pe.bumpmap,pe.normalmap,pe.displacementmap,{opacity:{value:1}}]),vertexShader:qe.meshnormal_vert,fragmentShader:qe.meshnormal_frag},sprite:{uniforms:rn([pe.sprite,pe.fog]),vertexShader:qe.sprite_vert,fragmentShader:qe.sprite_frag},background:{uniforms:{uvTransform:{
value:new Ce},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:qe.background_vert,fragmentShader:qe.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Ce}},vertexShader:qe.backgroundCube_vert,fragmentShader:qe.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{
value:1}},vertexShader:qe.cube_vert,fragmentShader:qe.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:qe.equirect_vert,fragmentShader:qe.equirect_frag},distance:{uniforms:rn([pe.common,pe.displacementmap,{referencePosition:{value:new F},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:qe.distance_vert,fragmentShader:qe.distance_frag},shadow:{uniforms:rn([pe.lights,
pe.fog,{color:{value:new Ne(0)},opacity:{value:1}}]),vertexShader:qe.shadow_vert,fragmentShader:qe.shadow_frag}};yi.physical={uniforms:rn([yi.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Ce},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Ce},clearcoatNormalScale:{value:new ze(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{
value:null},clearcoatRoughnessMapTransform:{value:new Ce},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Ce},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Ce},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},
iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Ce},sheen:{value:0},sheenColor:{value:new Ne(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new Ce},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Ce},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Ce},transmissionSamplerSize:{
value:new ze},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Ce},attenuationDistance:{value:0},attenuationColor:{value:new Ne(0)},specularColor:{value:new Ne(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new Ce},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Ce},
anisotropyVector:{value:new ze},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Ce}}]),vertexShader:qe.meshphysical_vert,fragmentShader:qe.meshphysical_frag};var _c={r:0,b:0,g:0},Jb=new We,Cm=new Ce;Cm.set(-1,0,0,0,1,0,0,0,1);function jb(n,e,t,i,s,r){let o=new Ne(0),a=s===!0?0:1,l,c,h=null,u=0,d=null,f=new WeakMap,m=null;function v(E){let A=E.isScene===!0?E.background:null;if(A&&A.isTexture){
let x=A.mapping;(x===Oi||x===es||x===Oo||x===Fo)&&E.backgroundBlurriness>0&&A.isPMREMTexture===!1?A=g(E):A=e.get(A)}return A}function g(E){let A=E.background,x=f.get(E);x===void 0&&(x={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){x.texture.removeEventListener("dispose",x.onTextureDispose),x.texture=null,x.renderTarget.dispose(),x.renderTarget=null}},f.set(E,x));
let w=E.backgroundBlurriness;if(x.texture!==A||x.version!==A.pmremVersion||x.blurriness!==w){let I=A.image;if(!(I&&(A.isCubeTexture===!0?I.length===6&&I.includes(void 0)===!1:I.height>0)))return null;m===null&&(m=new sd(n)),x.renderTarget=m.fromTexture(A,w,x.renderTarget),x.texture!==A&&(x.texture!==null&&x.texture.removeEventListener("dispose",x.onTextureDispose),A.addEventListener("dispose",x.onTextureDispose),
x.texture=A),x.version=A.pmremVersion,x.blurriness=w}return x.renderTarget.texture}function _(E){let A=!1,x=v(E);x===null?T(o,a):x&&x.isColor&&(T(x,1),A=!0);let w=n.xr.getEnvironmentBlendMode();w==="additive"?t.buffers.color.setClear(0,0,0,1,r):w==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,r),(n.autoClear||A)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),
n.clear(n.autoClearColor,n.autoClearDepth,n.autoClearStencil))}function y(E,A){let x=v(A);x&&x.isCubeTexture?(c===void 0&&(c=new ht(new Ki(1,1,1),new kn({name:"BackgroundCubeMaterial",uniforms:Ls(yi.backgroundCube.uniforms),vertexShader:yi.backgroundCube.vertexShader,fragmentShader:yi.backgroundCube.fragmentShader,side:_n,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute(
"normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(w,I,C){this.matrixWorld.copyPosition(C.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),i.update(c)),c.material.uniforms.envMap.value=x,c.material.uniforms.backgroundBlurriness.value=A.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=A.backgroundIntensity,
c.material.uniforms.backgroundRotation.value.setFromMatrix4(Jb.makeRotationFromEuler(A.backgroundRotation)).transpose(),x.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(Cm),c.material.toneMapped=et.getTransfer(x.colorSpace)!==at,(h!==x||u!==x.version||d!==n.toneMapping)&&(c.material.needsUpdate=!0,h=x,u=x.version,d=n.toneMapping),c.layers.enableAll(),E.unshift(
c,c.geometry,c.material,0,0,null)):x&&x.isTexture&&(l===void 0&&(l=new ht(new Ro(2,2),new kn({name:"BackgroundMaterial",uniforms:Ls(yi.background.uniforms),vertexShader:yi.background.vertexShader,fragmentShader:yi.background.fragmentShader,side:Qi,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.
uniforms.t2D.value}}),i.update(l)),l.material.uniforms.t2D.value=x,l.material.uniforms.backgroundIntensity.value=A.backgroundIntensity,l.material.toneMapped=et.getTransfer(x.colorSpace)!==at,x.matrixAutoUpdate===!0&&x.updateMatrix(),l.material.uniforms.uvTransform.value.copy(x.matrix),(h!==x||u!==x.version||d!==n.toneMapping)&&(l.material.needsUpdate=!0,h=x,u=x.version,d=n.toneMapping),l.layers.enableAll(),
E.unshift(l,l.geometry,l.material,0,0,null))}function T(E,A){E.getRGB(_c,qu(n)),t.buffers.color.setClear(_c.r,_c.g,_c.b,A,r)}function M(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,m!==null&&(m.dispose(),m=null)}return{getClearColor:function(){return o},setClearColor:function(E,A=1){o.set(E),a=A,T(
o,a)},getClearAlpha:function(){return a},setClearAlpha:function(E){a=E,T(o,a)},render:_,addToRenderList:y,dispose:M}}function Qb(n,e){let t=n.getParameter(n.MAX_VERTEX_ATTRIBS),i={},s=d(null),r=s,o=!1;function a(N,O,L,k,W){let K=!1,H=u(N,k,L,O);r!==H&&(r=H,c(r.object)),K=f(N,k,L,W),K&&m(N,k,L,W),W!==null&&e.update(W,n.ELEMENT_ARRAY_BUFFER),(K||o)&&(o=!1,M(N,O,L,k),W!==null&&n.bindBuffer(n.ELEMENT_ARRAY_BUFFER,
e.get(W).buffer))}function l(){return n.createVertexArray()}function c(N){return n.bindVertexArray(N)}function h(N){return n.deleteVertexArray(N)}function u(N,O,L,k){let W=k.wireframe===!0,K=i[O.id];K===void 0&&(K={},i[O.id]=K);let H=N.isInstancedMesh===!0?N.id:0,Q=K[H];Q===void 0&&(Q={},K[H]=Q);let X=Q[L.id];X===void 0&&(X={},Q[L.id]=X);let ee=X[W];return ee===void 0&&(ee=d(l()),X[W]=ee),ee}function d(N){
let O=[],L=[],k=[];for(let W=0;W<t;W++)O[W]=0,L[W]=0,k[W]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:O,enabledAttributes:L,attributeDivisors:k,object:N,attributes:{},index:null}}function f(N,O,L,k){let W=r.attributes,K=O.attributes,H=0,Q=L.getAttributes();for(let X in Q)if(Q[X].location>=0){let xe=W[X],ye=K[X];if(ye===void 0&&(X==="instanceMatrix"&&N.instanceMatrix&&(ye=N.instanceMatrix),
X==="instanceColor"&&N.instanceColor&&(ye=N.instanceColor)),xe===void 0||xe.attribute!==ye||ye&&xe.data!==ye.data)return!0;H++}return r.attributesNum!==H||r.index!==k}function m(N,O,L,k){let W={},K=O.attributes,H=0,Q=L.getAttributes();for(let X in Q)if(Q[X].location>=0){let xe=K[X];xe===void 0&&(X==="instanceMatrix"&&N.instanceMatrix&&(xe=N.instanceMatrix),X==="instanceColor"&&N.instanceColor&&(xe=
N.instanceColor));let ye={};ye.attribute=xe,xe&&xe.data&&(ye.data=xe.data),W[X]=ye,H++}r.attributes=W,r.attributesNum=H,r.index=k}function v(){let N=r.newAttributes;for(let O=0,L=N.length;O<L;O++)N[O]=0}function g(N){_(N,0)}function _(N,O){let L=r.newAttributes,k=r.enabledAttributes,W=r.attributeDivisors;L[N]=1,k[N]===0&&(n.enableVertexAttribArray(N),k[N]=1),W[N]!==O&&(n.vertexAttribDivisor(N,O),W[N]=
O)}function y(){let N=r.newAttributes,O=r.enabledAttributes;for(let L=0,k=O.length;L<k;L++)O[L]!==N[L]&&(n.disableVertexAttribArray(L),O[L]=0)}function T(N,O,L,k,W,K,H){H===!0?n.vertexAttribIPointer(N,O,L,W,K):n.vertexAttribPointer(N,O,L,k,W,K)}function M(N,O,L,k){v();let W=k.attributes,K=L.getAttributes(),H=O.defaultAttributeValues;for(let Q in K){let X=K[Q];if(X.location>=0){let ee=W[Q];if(ee===
void 0&&(Q==="instanceMatrix"&&N.instanceMatrix&&(ee=N.instanceMatrix),Q==="instanceColor"&&N.instanceColor&&(ee=N.instanceColor)),ee!==void 0){let xe=ee.normalized,ye=ee.itemSize,Ze=e.get(ee);if(Ze===void 0)continue;let Z=Ze.buffer,me=Ze.type,be=Ze.bytesPerElement,Le=me===n.INT||me===n.UNSIGNED_INT||ee.gpuType===Dl;if(ee.isInterleavedBufferAttribute){let ge=ee.data,He=ge.isInterleavedBuffer===!0?
ge.stride:ge.itemSize,Dt=ee.offset;if(ge.isInstancedInterleavedBuffer||ge.isInstancedBufferAttribute){for(let Ue=0;Ue<X.locationSize;Ue++)_(X.location+Ue,ge.meshPerAttribute);N.isInstancedMesh!==!0&&k._maxInstanceCount===void 0&&(k._maxInstanceCount=ge.meshPerAttribute*ge.count)}else for(let Ue=0;Ue<X.locationSize;Ue++)g(X.location+Ue);n.bindBuffer(n.ARRAY_BUFFER,Z);for(let Ue=0;Ue<X.locationSize;Ue++)
T(X.location+Ue,ye/X.locationSize,me,xe,He*be,(Dt+ye/X.locationSize*Ue)*be,Le)}else{if(ee.isInstancedBufferAttribute){for(let ge=0;ge<X.locationSize;ge++)_(X.location+ge,ee.meshPerAttribute);N.isInstancedMesh!==!0&&k._maxInstanceCount===void 0&&(k._maxInstanceCount=ee.meshPerAttribute*ee.count)}else for(let ge=0;ge<X.locationSize;ge++)g(X.location+ge);n.bindBuffer(n.ARRAY_BUFFER,Z);for(let ge=0;ge<
X.locationSize;ge++)T(X.location+ge,ye/X.locationSize,me,xe,ye*be,ye/X.locationSize*ge*be,Le)}}else if(H!==void 0){let xe=H[Q];if(xe!==void 0)switch(xe.length){case 2:n.vertexAttrib2fv(X.location,xe);break;case 3:n.vertexAttrib3fv(X.location,xe);break;case 4:n.vertexAttrib4fv(X.location,xe);break;default:n.vertexAttrib1fv(X.location,xe)}}}}y()}function E(){I();for(let N in i){let O=i[N];for(let L in O){
let k=O[L];for(let W in k){let K=k[W];for(let H in K)h(K[H].object),delete K[H];delete k[W]}}delete i[N]}}function A(N){if(i[N.id]===void 0)return;let O=i[N.id];for(let L in O){let k=O[L];for(let W in k){let K=k[W];for(let H in K)h(K[H].object),delete K[H];delete k[W]}}delete i[N.id]}function x(N){for(let O in i){let L=i[O];for(let k in L){let W=L[k];if(W[N.id]===void 0)continue;let K=W[N.id];for(let H in K)
h(K[H].object),delete K[H];delete W[N.id]}}}function w(N){for(let O in i){let L=i[O],k=N.isInstancedMesh===!0?N.id:0,W=L[k];if(W!==void 0){for(let K in W){let H=W[K];for(let Q in H)h(H[Q].object),delete H[Q];delete W[K]}delete L[k],Object.keys(L).length===0&&delete i[O]}}}function I(){C(),o=!0,r!==s&&(r=s,c(r.object))}function C(){s.geometry=null,s.program=null,s.wireframe=!1}return{setup:a,reset:I,
resetDefaultState:C,dispose:E,releaseStatesOfGeometry:A,releaseStatesOfObject:w,releaseStatesOfProgram:x,initAttributes:v,enableAttribute:g,disableUnusedAttributes:y}}function eM(n,e,t){let i;function s(l){i=l}function r(l,c){n.drawArrays(i,l,c),t.update(c,i,1)}function o(l,c,h){h!==0&&(n.drawArraysInstanced(i,l,c,h),t.update(c,i,h))}function a(l,c,h){if(h===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(
i,l,0,c,0,h);let d=0;for(let f=0;f<h;f++)d+=c[f];t.update(d,i,1)}this.setMode=s,this.render=r,this.renderInstances=o,this.renderMultiDraw=a}function tM(n,e,t,i){let s;function r(){if(s!==void 0)return s;if(e.has("EXT_texture_filter_anisotropic")===!0){let x=e.get("EXT_texture_filter_anisotropic");s=n.getParameter(x.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else s=0;return s}function o(x){return!(x!==ii&&i.convert(
x)!==n.getParameter(n.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(x){let w=x===ni&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(x!==yn&&x!==An&&!w&&i.convert(x)!==n.getParameter(n.IMPLEMENTATION_COLOR_READ_TYPE))}function l(x){if(x==="highp"){if(n.getShaderPrecisionFormat(n.VERTEX_SHADER,n.HIGH_FLOAT).precision>0&&n.getShaderPrecisionFormat(n.FRAGMENT_SHADER,n.
HIGH_FLOAT).precision>0)return"highp";x="mediump"}return x==="mediump"&&n.getShaderPrecisionFormat(n.VERTEX_SHADER,n.MEDIUM_FLOAT).precision>0&&n.getShaderPrecisionFormat(n.FRAGMENT_SHADER,n.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=t.precision!==void 0?t.precision:"highp",h=l(c);h!==c&&(De("WebGLRenderer:",c,"not supported, using",h,"instead."),c=h);let u=t.reversedDepthBuffer===!0&&e.has(
"EXT_clip_control"),d=t.logarithmicDepthBuffer===!0&&u===!1;t.reversedDepthBuffer===!0&&u===!1&&De("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&u===!0&&De("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=n.getParameter(n.MAX_TEXTURE_IMAGE_UNITS),
m=n.getParameter(n.MAX_VERTEX_TEXTURE_IMAGE_UNITS),v=n.getParameter(n.MAX_TEXTURE_SIZE),g=n.getParameter(n.MAX_CUBE_MAP_TEXTURE_SIZE),_=n.getParameter(n.MAX_VERTEX_ATTRIBS),y=n.getParameter(n.MAX_VERTEX_UNIFORM_VECTORS),T=n.getParameter(n.MAX_VARYING_VECTORS),M=n.getParameter(n.MAX_FRAGMENT_UNIFORM_VECTORS),E=n.getParameter(n.MAX_SAMPLES),A=n.getParameter(n.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:r,
getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:d,reversedDepthBuffer:u,maxTextures:f,maxVertexTextures:m,maxTextureSize:v,maxCubemapSize:g,maxAttributes:_,maxVertexUniforms:y,maxVaryings:T,maxFragmentUniforms:M,maxSamples:E,samples:A}}function nM(n){let e=this,t=null,i=0,s=!1,r=!1,o=new Qn,a=new Ce,l={value:null,needsUpdate:!1};this.uniform=l,this.
numPlanes=0,this.numIntersection=0,this.init=function(u,d){let f=u.length!==0||d||i!==0||s;return s=d,i=u.length,f},this.beginShadows=function(){r=!0,h(null)},this.endShadows=function(){r=!1},this.setGlobalState=function(u,d){t=h(u,d,0)},this.setState=function(u,d,f){let m=u.clippingPlanes,v=u.clipIntersection,g=u.clipShadows,_=n.get(u);if(!s||m===null||m.length===0||r&&!g)r?h(null):c();else{let y=r?
0:i,T=y*4,M=_.clippingState||null;l.value=M,M=h(m,d,T,f);for(let E=0;E!==T;++E)M[E]=t[E];_.clippingState=M,this.numIntersection=v?this.numPlanes:0,this.numPlanes+=y}};function c(){l.value!==t&&(l.value=t,l.needsUpdate=i>0),e.numPlanes=i,e.numIntersection=0}function h(u,d,f,m){let v=u!==null?u.length:0,g=null;if(v!==0){if(g=l.value,m!==!0||g===null){let _=f+v*4,y=d.matrixWorldInverse;a.getNormalMatrix(
y),(g===null||g.length<_)&&(g=new Float32Array(_));for(let T=0,M=f;T!==v;++T,M+=4)o.copy(u[T]).applyMatrix4(y,a),o.normal.toArray(g,M),g[M+3]=o.constant}l.value=g,l.needsUpdate=!0}return e.numPlanes=v,e.numIntersection=0,g}}var hm=256,iM=3,sM=20,Pm=256,Im=16,rM=3,oM=new F,aM=new Ne,bc=class n{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new yc(e,"\
PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,i=.1,s=100,r={}){let{size:o=256,position:a=oM}=r,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),h=this._getSourceTarget(!0);t>0&&(h.texture.mipmapsAutoUpdate=!1);let u=l.autoClear,d=l.autoClearColor,f=l.autoClearDepth,m=l.autoClearStencil,v=e.background;l.autoClear=!0,l.autoClearColor=
!0,l.autoClearDepth=!0,l.autoClearStencil=!0,v===null&&(e.background=l.getClearColor(aM));let g=new mr(i,s,h);return g.position.copy(a),g.update(l,e),l.autoClear=u,l.autoClearColor=d,l.autoClearDepth=f,l.autoClearStencil=m,e.background=v,t>0&&(h.texture.mipmapsAutoUpdate=!0,this._blur(c,t)),this._applyPMREM(c),c}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this.
_fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.
dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(hm,Wo(e))}_fromTexture(e,t){e.mapping===Oi||e.mapping===es?this._setSize(e.image.length===0?hm:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let i=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),
this._applyPMREM(i),i}_allocateTarget(){let e=this._cubeSize,t=vc(e,!1,!1),i=Math.log2(e)-iM;for(let s=0;s<=i;s++)t.texture.mipmaps.push({width:e>>s,height:e>>s});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,i=this._sourceTarget;return(i===null||i.width!==t||e&&i.depthBuffer===!1)&&(i!==null&&i.dispose(),this._sourceTarget=vc(t,!0,e)),this.
_sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=lM(),this._integrationMaterial=cM());let t=this._cubeSize,i=e.texture.mipmaps.length-1,s=this._ggxMaterial.uniforms;s.envMap.value=this._sourceTarget.texture;let r=this._integrationMaterial.uniforms;r.envMap.value=this._sourceTarget.texture,r.sourceLod.value=Math.log2(t/Im);for(let o=0;o<=i;o++){let a=n.lodToRoughness(o,i);if(o>
i-rM)r.roughness.value=a,this._cubeMapGenerator.render(e,o,this._integrationMaterial);else{let l=a>0?Math.log2(t)+.5*Math.log2(6/(Pm*Math.pow(a,4)))+.5:0;s.roughness.value=a,s.lodBias.value=l,this._cubeMapGenerator.render(e,o,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=hM());let i=this._blurMaterial,s=i.uniforms,r=this._sourceTarget;s.sigma.value=Math.min(t,Math.
PI)/Math.SQRT2,s.envMap.value=r.texture,this._cubeMapGenerator.render(e,0,i),s.envMap.value=e.texture,this._cubeMapGenerator.render(r,0,i)}};function lM(){return br("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${Pm}u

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
	`)}function cM(){return br("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:Im}},`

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
	`)}function hM(){return br("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${sM}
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
	`)}function uM(n){let e=new WeakMap,t=new WeakMap,i=null;function s(d,f=!1){return d==null?null:f?o(d):r(d)}function r(d){if(d&&d.isTexture){let f=d.mapping;if(f===Oo||f===Fo)if(e.has(d)){let m=e.get(d).texture;return a(m,d.mapping)}else{let m=d.image;if(m&&m.height>0){let v=new qo(m.height);return v.fromEquirectangularTexture(n,d),e.set(d,v),d.addEventListener("dispose",c),a(v.texture,d.mapping)}else
return null}}return d}function o(d){if(d&&d.isTexture&&d.isPMREMTexture!==!0){let f=d.mapping,m=f===Oo||f===Fo,v=f===Oi||f===es;if(m||v){let g=t.get(d),_=g!==void 0?g.texture.pmremVersion:0;if(d.isRenderTargetTexture&&d.pmremVersion!==_)return i===null&&(i=new bc(n)),g=m?i.fromEquirectangular(d,g):i.fromCubemap(d,g),g.texture.pmremVersion=d.pmremVersion,t.set(d,g),g.texture;if(g!==void 0)return g.
texture;{let y=d.image;return m&&y&&y.height>0||v&&y&&l(y)?(i===null&&(i=new bc(n)),g=m?i.fromEquirectangular(d):i.fromCubemap(d),g.texture.pmremVersion=d.pmremVersion,t.set(d,g),d.addEventListener("dispose",h),g.texture):null}}}return d}function a(d,f){return f===Oo?d.mapping=Oi:f===Fo&&(d.mapping=es),d}function l(d){let f=0,m=6;for(let v=0;v<m;v++)d[v]!==void 0&&f++;return f===m}function c(d){let f=d.
target;f.removeEventListener("dispose",c);let m=e.get(f);m!==void 0&&(e.delete(f),m.dispose())}function h(d){let f=d.target;f.removeEventListener("dispose",h);let m=t.get(f);m!==void 0&&(t.delete(f),m.dispose())}function u(){e=new WeakMap,t=new WeakMap,i!==null&&(i.dispose(),i=null)}return{get:s,dispose:u}}function dM(n){let e={};function t(i){if(e[i]!==void 0)return e[i];let s=n.getExtension(i);return e[i]=
s,s}return{has:function(i){return t(i)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(i){let s=t(i);return s===null&&ui("WebGLRenderer: "+i+" extension not supported."),s}}}function fM(n,e,t,i){let s={},r=new WeakMap,
o=new FinalizationRegistry(m=>delete s[m]);function a(m){l(m.target)}function l(m){m.index!==null&&e.remove(m.index);for(let g in m.attributes)e.remove(m.attributes[g]);m.removeEventListener("dispose",a),delete s[m.id],o.unregister(m);let v=r.get(m);v&&(e.remove(v),r.delete(m)),i.releaseStatesOfGeometry(m),m.isInstancedBufferGeometry===!0&&delete m._maxInstanceCount,t.memory.geometries--}function c(m,v){
return s[v.id]!==void 0||(v.addEventListener("dispose",a),s[v.id]=new WeakRef(v),o.register(v,v.id,v),t.memory.geometries++),v}function h(m){let v=m.attributes;for(let g in v)e.update(v[g],n.ARRAY_BUFFER)}function u(m){let v=m.index,g=m.attributes.position,_=0;if(g===void 0)return;let y=v!==null?v.count:g.count-1,T=g.count>=65535?_o:go,M=new T(Math.ceil(y/3)*6,1),E=M.array;if(v!==null){let x=v.array;
_=v.version;for(let w=0,I=0;w<y;w+=3){let C=x[w+0],N=x[w+1],O=x[w+2];E[I++]=C,E[I++]=N,E[I++]=N,E[I++]=O,E[I++]=O,E[I++]=C}}else{_=g.version;for(let x=0,w=0;x<y;x+=3){let I=x+0,C=x+1,N=x+2;E[w++]=I,E[w++]=C,E[w++]=C,E[w++]=N,E[w++]=N,E[w++]=I}}M.version=_;let A=r.get(m);A&&e.remove(A),r.set(m,M)}function d(m){let v=r.get(m);if(v){let g=m.index;g!==null&&v.version<g.version&&u(m)}else u(m);return r.
get(m)}function f(){for(let m in s){let v=s[m].deref();v!==void 0&&l(v)}}return{get:c,update:h,getWireframeAttribute:d,dispose:f}}function pM(n,e,t){let i;function s(u){i=u}let r,o;function a(u){r=u.type,o=u.bytesPerElement}function l(u,d){n.drawElements(i,d,r,u*o),t.update(d,i,1)}function c(u,d,f){f!==0&&(n.drawElementsInstanced(i,d,r,u*o,f),t.update(d,i,f))}function h(u,d,f){if(f===0)return;e.get(
"WEBGL_multi_draw").multiDrawElementsWEBGL(i,d,0,r,u,0,f);let v=0;for(let g=0;g<f;g++)v+=d[g];t.update(v,i,1)}this.setMode=s,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=h}function mM(n){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function i(r,o,a){switch(t.calls++,o){case n.TRIANGLES:t.triangles+=a*(r/3);break;case n.LINES:t.lines+=
a*(r/2);break;case n.LINE_STRIP:t.lines+=a*(r-1);break;case n.LINE_LOOP:t.lines+=a*r;break;case n.POINTS:t.points+=a*r;break;default:ke("WebGLInfo: Unknown draw mode:",o);break}}function s(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:s,update:i}}function gM(n,e,t){let i=new WeakMap,s=new dt;function r(o,a,l){let c=o.morphTargetInfluences,
h=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,u=h!==void 0?h.length:0,d=i.get(a);if(d===void 0||d.count!==u){let I=function(){x.dispose(),i.delete(a),a.removeEventListener("dispose",I)};d!==void 0&&d.texture.dispose();let f=a.morphAttributes.position!==void 0,m=a.morphAttributes.normal!==void 0,v=a.morphAttributes.color!==void 0,g=a.morphAttributes.position||[],_=a.
morphAttributes.normal||[],y=a.morphAttributes.color||[],T=0;f===!0&&(T=1),m===!0&&(T=2),v===!0&&(T=3);let M=a.attributes.position.count*T,E=1;M>e.maxTextureSize&&(E=Math.ceil(M/e.maxTextureSize),M=e.maxTextureSize);let A=new Float32Array(M*E*4*u),x=new uo(A,M,E,u);x.type=An,x.needsUpdate=!0;let w=T*4;for(let C=0;C<u;C++){let N=g[C],O=_[C],L=y[C],k=M*E*4*C;for(let W=0;W<N.count;W++){let K=W*w;f===
!0&&(s.fromBufferAttribute(N,W),A[k+K+0]=s.x,A[k+K+1]=s.y,A[k+K+2]=s.z,A[k+K+3]=0),m===!0&&(s.fromBufferAttribute(O,W),A[k+K+4]=s.x,A[k+K+5]=s.y,A[k+K+6]=s.z,A[k+K+7]=0),v===!0&&(s.fromBufferAttribute(L,W),A[k+K+8]=s.x,A[k+K+9]=s.y,A[k+K+10]=s.z,A[k+K+11]=L.itemSize===4?s.w:1)}}d={count:u,texture:x,size:new ze(M,E)},i.set(a,d),a.addEventListener("dispose",I)}if(o.isInstancedMesh===!0&&o.morphTexture!==
null)l.getUniforms().setValue(n,"morphTexture",o.morphTexture,t);else{let f=0;for(let v=0;v<c.length;v++)f+=c[v];let m=a.morphTargetsRelative?1:1-f;l.getUniforms().setValue(n,"morphTargetBaseInfluence",m),l.getUniforms().setValue(n,"morphTargetInfluences",c)}l.getUniforms().setValue(n,"morphTargetsTexture",d.texture,t),l.getUniforms().setValue(n,"morphTargetsTextureSize",d.size)}return{update:r}}function _M(n,e,t,i,s){
let r=new WeakMap;function o(c){let h=s.render.frame,u=c.geometry,d=e.get(c,u);if(r.get(d)!==h&&(e.update(d),r.set(d,h)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),r.get(c)!==h&&(t.update(c.instanceMatrix,n.ARRAY_BUFFER),c.instanceColor!==null&&t.update(c.instanceColor,n.ARRAY_BUFFER),r.set(c,h))),c.isSkinnedMesh){let f=c.skeleton;r.get(f)!==h&&(f.update(),
r.set(f,h))}return d}function a(){r=new WeakMap}function l(c){let h=c.target;h.removeEventListener("dispose",l),i.releaseStatesOfObject(h),t.remove(h.instanceMatrix),h.instanceColor!==null&&t.remove(h.instanceColor)}return{update:o,dispose:a}}var xM={[wu]:"LINEAR_TONE_MAPPING",[Tu]:"REINHARD_TONE_MAPPING",[Au]:"CINEON_TONE_MAPPING",[Eu]:"ACES_FILMIC_TONE_MAPPING",[Cu]:"AGX_TONE_MAPPING",[Pu]:"NEUT\
RAL_TONE_MAPPING",[Ru]:"CUSTOM_TONE_MAPPING"};function yM(n,e,t,i,s,r){let o=new wn(e,t,{type:n,depthBuffer:s,stencilBuffer:r,samples:i?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,h=new gn;h.setAttribute("position",new ut([-1,3,0,-1,-1,0,3,-1,0],3)),h.setAttribute("uv",new ut([0,2,0,0,2,0],2));let u=new ml(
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
			}`,depthTest:!1,depthWrite:!1}),d=new ht(h,u),f=new Es(-1,1,1,-1,0,1),m=null,v=null,g=!1,_,y=null,T=[],M=!1,E=performance.now();this.setSize=function(A,x){o.setSize(A,x),a!==null&&a.setSize(A,x),l!==null&&l.setSize(A,x);for(let w=0;w<T.length;w++){let I=T[w];I.setSize&&I.setSize(A,x)}},this.setEffects=function(A){T=A,M=T.length>0&&T[0].isRenderPass===!0;let x=o.width,w=o.height;T.length>0&&a===
null&&(a=new wn(x,w,{type:ni,depthBuffer:!1,stencilBuffer:!1}),l=new wn(x,w,{type:ni,depthBuffer:!1,stencilBuffer:!1}));let I=s===!0&&T.some(C=>C.needsDepthTexture===!0);I!==(o.depthTexture!==null)&&(I===!0&&c===null&&(c=new Ui(x,w),r===!0&&(c.format=_i,c.type=Is)),o.dispose(),o.depthTexture=I?c:null,o.resolveDepthBuffer=I,o.storeMultisampledDepthBuffer=I);for(let C=0;C<T.length;C++){let N=T[C];N.
setSize&&N.setSize(x,w),I&&N.needsDepthTexture===!0&&N.setDepthTexture&&N.setDepthTexture(c)}},this.begin=function(A,x){if(g||A.toneMapping===gi&&T.length===0)return!1;if(y=x,x!==null){let w=x.width,I=x.height;(o.width!==w||o.height!==I)&&this.setSize(w,I)}return M===!1&&A.setRenderTarget(o),_=A.toneMapping,A.toneMapping=gi,!0},this.hasRenderPass=function(){return M},this.end=function(A){A.toneMapping=
_,g=!0;let x=performance.now(),w=(x-E)/1e3;E=x;let I=o,C=a;for(let N=0;N<T.length;N++){let O=T[N];O.enabled!==!1&&(O.render(A,C,I,w),O.needsSwap!==!1&&(I=C,C=C===a?l:a))}if(m!==A.outputColorSpace||v!==A.toneMapping){m=A.outputColorSpace,v=A.toneMapping,u.defines={},et.getTransfer(m)===at&&(u.defines.SRGB_TRANSFER="");let N=xM[v];N&&(u.defines[N]=""),u.needsUpdate=!0}u.uniforms.tDiffuse.value=I.texture,
A.setRenderTarget(y),A.render(d,f),y=null,g=!1},this.isCompositing=function(){return g},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),h.dispose(),u.dispose()}}var Lm=new pn,Dm=new Ui(1,1),Nm=new Mo(1),Um=new uo,Om=new cl,Fm=new bo,um=[],dm=[],fm=new Float32Array(16),pm=new Float32Array(9),mm=new Float32Array(4);function Mr(n,e,t){let i=n[0];if(i<=
0||i>0)return n;let s=e*t,r=um[s];if(r===void 0&&(r=new Float32Array(s),um[s]=r),e!==0){i.toArray(r,0);for(let o=1,a=0;o!==e;++o)a+=t,n[o].toArray(r,a)}return r}function Gt(n,e){if(n.length!==e.length)return!1;for(let t=0,i=n.length;t<i;t++)if(n[t]!==e[t])return!1;return!0}function Ht(n,e){for(let t=0,i=e.length;t<i;t++)n[t]=e[t]}function Sc(n,e){let t=dm[e];t===void 0&&(t=new Int32Array(e),dm[e]=
t);for(let i=0;i!==e;++i)t[i]=n.allocateTextureUnit();return t}function vM(n,e){let t=this.cache;t[0]!==e&&(n.uniform1f(this.addr,e),t[0]=e)}function bM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(Gt(t,e))return;n.uniform2fv(this.addr,e),Ht(t,e)}}function MM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||
t[2]!==e.z)&&(n.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(n.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(Gt(t,e))return;n.uniform3fv(this.addr,e),Ht(t,e)}}function SM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=
e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(Gt(t,e))return;n.uniform4fv(this.addr,e),Ht(t,e)}}function wM(n,e){let t=this.cache,i=e.elements;if(i===void 0){if(Gt(t,e))return;n.uniformMatrix2fv(this.addr,!1,e),Ht(t,e)}else{if(Gt(t,i))return;mm.set(i),n.uniformMatrix2fv(this.addr,!1,mm),Ht(t,i)}}function TM(n,e){let t=this.cache,i=e.elements;if(i===void 0){if(Gt(t,e))return;n.uniformMatrix3fv(this.addr,
!1,e),Ht(t,e)}else{if(Gt(t,i))return;pm.set(i),n.uniformMatrix3fv(this.addr,!1,pm),Ht(t,i)}}function AM(n,e){let t=this.cache,i=e.elements;if(i===void 0){if(Gt(t,e))return;n.uniformMatrix4fv(this.addr,!1,e),Ht(t,e)}else{if(Gt(t,i))return;fm.set(i),n.uniformMatrix4fv(this.addr,!1,fm),Ht(t,i)}}function EM(n,e){let t=this.cache;e=Number(e),t[0]!==e&&(n.uniform1i(this.addr,e),t[0]=e)}function RM(n,e){
let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(Gt(t,e))return;n.uniform2iv(this.addr,e),Ht(t,e)}}function CM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(Gt(t,e))return;n.uniform3iv(this.addr,e),Ht(t,e)}}function PM(n,e){let t=this.
cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(Gt(t,e))return;n.uniform4iv(this.addr,e),Ht(t,e)}}function IM(n,e){let t=this.cache;t[0]!==e&&(n.uniform1ui(this.addr,e),t[0]=e)}function LM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2ui(this.addr,e.x,e.y),t[0]=
e.x,t[1]=e.y);else{if(Gt(t,e))return;n.uniform2uiv(this.addr,e),Ht(t,e)}}function DM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(Gt(t,e))return;n.uniform3uiv(this.addr,e),Ht(t,e)}}function NM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4ui(this.
addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(Gt(t,e))return;n.uniform4uiv(this.addr,e),Ht(t,e)}}function wc(n){return n.version===0&&(n.compareFunction=Gu,n.needsUpdate=!0),n}function UM(n,e,t){let i=this.cache,s=t.allocateTextureUnit();i[0]!==s&&(n.uniform1i(this.addr,s),i[0]=s);let r;this.type===n.SAMPLER_2D_SHADOW?r=wc(Dm):r=Lm,t.setTexture2D(e||r,s)}function OM(n,e,t){let i=this.
cache,s=t.allocateTextureUnit();i[0]!==s&&(n.uniform1i(this.addr,s),i[0]=s),t.setTexture3D(e||Om,s)}function FM(n,e,t){let i=this.cache,s=t.allocateTextureUnit();i[0]!==s&&(n.uniform1i(this.addr,s),i[0]=s);let r;this.type===n.SAMPLER_CUBE_SHADOW?r=wc(Nm):r=Fm,t.setTextureCube(e||r,s)}function kM(n,e,t){let i=this.cache,s=t.allocateTextureUnit();i[0]!==s&&(n.uniform1i(this.addr,s),i[0]=s),t.setTexture2DArray(
e||Um,s)}function BM(n){switch(n){case 5126:return vM;case 35664:return bM;case 35665:return MM;case 35666:return SM;case 35674:return wM;case 35675:return TM;case 35676:return AM;case 5124:case 35670:return EM;case 35667:case 35671:return RM;case 35668:case 35672:return CM;case 35669:case 35673:return PM;case 5125:return IM;case 36294:return LM;case 36295:return DM;case 36296:return NM;case 35678:case 36198:case 36298:case 36306:case 35682:
return UM;case 35679:case 36299:case 36307:return OM;case 35680:case 36300:case 36308:case 36293:return FM;case 36289:case 36303:case 36311:case 36292:return kM}}function zM(n,e){n.uniform1fv(this.addr,e)}function GM(n,e){let t=Mr(e,this.size,2);n.uniform2fv(this.addr,t)}function HM(n,e){let t=Mr(e,this.size,3);n.uniform3fv(this.addr,t)}function VM(n,e){let t=Mr(e,this.size,4);n.uniform4fv(this.addr,
t)}function WM(n,e){let t=Mr(e,this.size,4);n.uniformMatrix2fv(this.addr,!1,t)}function XM(n,e){let t=Mr(e,this.size,9);n.uniformMatrix3fv(this.addr,!1,t)}function YM(n,e){let t=Mr(e,this.size,16);n.uniformMatrix4fv(this.addr,!1,t)}function qM(n,e){n.uniform1iv(this.addr,e)}function $M(n,e){n.uniform2iv(this.addr,e)}function KM(n,e){n.uniform3iv(this.addr,e)}function ZM(n,e){n.uniform4iv(this.addr,
e)}function JM(n,e){n.uniform1uiv(this.addr,e)}function jM(n,e){n.uniform2uiv(this.addr,e)}function QM(n,e){n.uniform3uiv(this.addr,e)}function eS(n,e){n.uniform4uiv(this.addr,e)}function tS(n,e,t){let i=this.cache,s=e.length,r=Sc(t,s);Gt(i,r)||(n.uniform1iv(this.addr,r),Ht(i,r));let o;this.type===n.SAMPLER_2D_SHADOW?o=wc(Dm):o=Lm;for(let a=0;a!==s;++a)t.setTexture2D(e[a]||o,r[a])}function nS(n,e,t){
let i=this.cache,s=e.length,r=Sc(t,s);Gt(i,r)||(n.uniform1iv(this.addr,r),Ht(i,r));for(let o=0;o!==s;++o)t.setTexture3D(e[o]||Om,r[o])}function iS(n,e,t){let i=this.cache,s=e.length,r=Sc(t,s);Gt(i,r)||(n.uniform1iv(this.addr,r),Ht(i,r));let o;this.type===n.SAMPLER_CUBE_SHADOW?o=wc(Nm):o=Fm;for(let a=0;a!==s;++a)t.setTextureCube(e[a]||o,r[a])}function sS(n,e,t){let i=this.cache,s=e.length,r=Sc(t,s);
Gt(i,r)||(n.uniform1iv(this.addr,r),Ht(i,r));for(let o=0;o!==s;++o)t.setTexture2DArray(e[o]||Um,r[o])}function rS(n){switch(n){case 5126:return zM;case 35664:return GM;case 35665:return HM;case 35666:return VM;case 35674:return WM;case 35675:return XM;case 35676:return YM;case 5124:case 35670:return qM;case 35667:case 35671:return $M;case 35668:case 35672:return KM;case 35669:case 35673:return ZM;case 5125:
return JM;case 36294:return jM;case 36295:return QM;case 36296:return eS;case 35678:case 36198:case 36298:case 36306:case 35682:return tS;case 35679:case 36299:case 36307:return nS;case 35680:case 36300:case 36308:case 36293:return iS;case 36289:case 36303:case 36311:case 36292:return sS}}var rd=class{constructor(e,t,i){this.id=e,this.addr=i,this.cache=[],this.type=t.type,this.setValue=BM(t.type)}},
od=class{constructor(e,t,i){this.id=e,this.addr=i,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=rS(t.type)}},ad=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,i){let s=this.seq;for(let r=0,o=s.length;r!==o;++r){let a=s[r];a.setValue(e,t[a.id],i)}}},nd=/(\w+)(\])?(\[|\.)?/g;function gm(n,e){n.seq.push(e),n.map[e.id]=e}function oS(n,e,t){let i=n.name,s=i.length;for(nd.
lastIndex=0;;){let r=nd.exec(i),o=nd.lastIndex,a=r[1],l=r[2]==="]",c=r[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===s){gm(t,c===void 0?new rd(a,n,e):new od(a,n,e));break}else{let u=t.map[a];u===void 0&&(u=new ad(a),gm(t,u)),t=u}}}var vr=class{constructor(e,t){this.seq=[],this.map={};let i=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let o=0;o<i;++o){let a=e.getActiveUniform(t,o),l=e.getUniformLocation(
t,a.name);oS(a,l,this)}let s=[],r=[];for(let o of this.seq)o.type===e.SAMPLER_2D_SHADOW||o.type===e.SAMPLER_CUBE_SHADOW||o.type===e.SAMPLER_2D_ARRAY_SHADOW?s.push(o):r.push(o);s.length>0&&(this.seq=s.concat(r))}setValue(e,t,i,s){let r=this.map[t];r!==void 0&&r.setValue(e,i,s)}setOptional(e,t,i){let s=t[i];s!==void 0&&this.setValue(e,i,s)}static upload(e,t,i,s){for(let r=0,o=t.length;r!==o;++r){let a=t[r],
l=i[a.id];l.needsUpdate!==!1&&a.setValue(e,l.value,s)}}static seqWithValue(e,t){let i=[];for(let s=0,r=e.length;s!==r;++s){let o=e[s];o.id in t&&i.push(o)}return i}};function _m(n,e,t){let i=n.createShader(e);return n.shaderSource(i,t),n.compileShader(i),i}var aS=37297,lS=0;function cS(n,e){let t=n.split(`
`),i=[],s=Math.max(e-6,0),r=Math.min(e+6,t.length);for(let o=s;o<r;o++){let a=o+1;i.push(`${a===e?">":" "} ${a}: ${t[o]}`)}return i.join(`
`)}var xm=new Ce;function hS(n){et._getMatrix(xm,et.workingColorSpace,n);let e=`mat3( ${xm.elements.map(t=>t.toFixed(4))} )`;switch(et.getTransfer(n)){case co:return[e,"LinearTransferOETF"];case at:return[e,"sRGBTransferOETF"];default:return De("WebGLProgram: Unsupported color space: ",n),[e,"LinearTransferOETF"]}}function ym(n,e,t){let i=n.getShaderParameter(e,n.COMPILE_STATUS),r=(n.getShaderInfoLog(
e)||"").trim();if(i&&r==="")return"";let o=/ERROR: 0:(\d+)/.exec(r);if(o){let a=parseInt(o[1]);return t.toUpperCase()+`

`+r+`

`+cS(n.getShaderSource(e),a)}else return r}function uS(n,e){let t=hS(e);return[`vec4 ${n}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var dS={[wu]:"Linear",[Tu]:"Reinhard",[Au]:"Cineon",[Eu]:"ACESFilmic",[Cu]:"AgX",[Pu]:"Neutral",[Ru]:"Custom"};function fS(n,e){let t=dS[e];return t===void 0?(De("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+n+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+n+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var xc=new F;function pS(){et.getLuminanceCoefficients(xc);
let n=xc.x.toFixed(4),e=xc.y.toFixed(4),t=xc.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${n}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function mS(n){return[n.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",n.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(Yo).join(`
`)}function gS(n){let e=[];for(let t in n){let i=n[t];i!==!1&&e.push("#define "+t+" "+i)}return e.join(`
`)}function _S(n,e){let t={},i=n.getProgramParameter(e,n.ACTIVE_ATTRIBUTES);for(let s=0;s<i;s++){let r=n.getActiveAttrib(e,s),o=r.name,a=1;r.type===n.FLOAT_MAT2&&(a=2),r.type===n.FLOAT_MAT3&&(a=3),r.type===n.FLOAT_MAT4&&(a=4),t[o]={type:r.type,location:n.getAttribLocation(e,o),locationSize:a}}return t}function Yo(n){return n!==""}function vm(n,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;
return n.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,
e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function bm(n,e){return n.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).
replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var xS=/^[ \t]*#include +<([\w\d./]+)>/gm;function ld(n){return n.replace(xS,yS)}function yS(n,e){let t=qe[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return ld(t)}var vS=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;
function Mm(n){return n.replace(vS,bS)}function bS(n,e,t,i){let s="";for(let r=parseInt(e);r<parseInt(t);r++)s+=i.replace(/\[\s*i\s*\]/g,"[ "+r+" ]").replace(/UNROLLED_LOOP_INDEX/g,r);return s}function Sm(n){let e=`precision ${n.precision} float;
	precision ${n.precision} int;
	precision ${n.precision} sampler2D;
	precision ${n.precision} samplerCube;
	precision ${n.precision} sampler3D;
	precision ${n.precision} sampler2DArray;
	precision ${n.precision} sampler2DShadow;
	precision ${n.precision} samplerCubeShadow;
	precision ${n.precision} sampler2DArrayShadow;
	precision ${n.precision} isampler2D;
	precision ${n.precision} isampler3D;
	precision ${n.precision} isamplerCube;
	precision ${n.precision} isampler2DArray;
	precision ${n.precision} usampler2D;
	precision ${n.precision} usampler3D;
	precision ${n.precision} usamplerCube;
	precision ${n.precision} usampler2DArray;
	`;return n.precision==="highp"?e+=`
#define HIGH_PRECISION`:n.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:n.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var MS={[Uo]:"SHADOWMAP_TYPE_PCF",[gr]:"SHADOWMAP_TYPE_VSM"};function SS(n){return MS[n.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var wS={[es]:"ENVMAP_MODE_REFRACTION"};function TS(n){return n.envMap===!1?"ENVMAP_MODE_REFLECTION":wS[n.envMapMode]||"ENVMAP_MODE_REFLECTION"}var AS={[Il]:"ENVMAP_BLENDING_MULTIPLY",[Up]:"ENVMAP_BLENDING_MIX",[Op]:"ENVMAP_BLENDING_ADD"};function ES(n){
return n.envMap===!1?"ENVMAP_BLENDING_NONE":AS[n.combine]||"ENVMAP_BLENDING_NONE"}function RS(n,e,t,i){let s=n.getContext(),r=t.defines,o=t.vertexShader,a=t.fragmentShader,l=SS(t),c=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",h=TS(t),u=ES(t),d=mS(t),f=gS(r),m=s.createProgram(),v,g,_=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(v=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(Yo).join(`
`),v.length>0&&(v+=`
`),g=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(Yo).join(`
`),g.length>0&&(g+=`
`)):(v=[Sm(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#defin\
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
`].filter(Yo).join(`
`),g=[Sm(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.envMap?"#define "+h:"",t.envMap?"#define "+u:"",t.envMapPMREM?"#de\
fine ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define US\
E_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_\
ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE\
_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define US\
E_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#defin\
e USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?
"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==gi?"#define TONE_MAPPING":"",t.toneMapping!==gi?qe.tonemapping_pars_fragment:
"",t.toneMapping!==gi?fS("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",qe.colorspace_pars_fragment,uS("linearToOutputTexel",t.outputColorSpace),pS(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(Yo).join(`
`)),o=ld(o),o=vm(o,t),o=bm(o,t),a=ld(a),a=vm(a,t),a=bm(a,t),o=Mm(o),a=Mm(a),t.isRawShaderMaterial!==!0&&(_=`#version 300 es
`,v=[d,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+v,g=["#define varying in",t.glslVersion===Hu?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===Hu?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEX\
T textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+g);let y=_+v+o,T=_+g+a,M=_m(s,s.VERTEX_SHADER,y),E=_m(s,s.FRAGMENT_SHADER,T);s.attachShader(m,M),s.attachShader(m,E),t.index0AttributeName!==void 0?s.bindAttribLocation(m,0,t.index0AttributeName):t.hasPositionAttribute===!0&&s.bindAttribLocation(m,0,"position"),s.linkProgram(m);function A(C){if(n.debug.checkShaderErrors){let N=s.getProgramInfoLog(m)||"",O=s.getShaderInfoLog(M)||"",L=s.getShaderInfoLog(
E)||"",k=N.trim(),W=O.trim(),K=L.trim(),H=!0,Q=!0;if(s.getProgramParameter(m,s.LINK_STATUS)===!1)if(H=!1,typeof n.debug.onShaderError=="function")n.debug.onShaderError(s,m,M,E);else{let X=ym(s,M,"vertex"),ee=ym(s,E,"fragment");ke("WebGLProgram: Shader Error "+s.getError()+" - VALIDATE_STATUS "+s.getProgramParameter(m,s.VALIDATE_STATUS)+`

Material Name: `+C.name+`
Material Type: `+C.type+`

Program Info Log: `+k+`
`+X+`
`+ee)}else k!==""?De("WebGLProgram: Program Info Log:",k):(W===""||K==="")&&(Q=!1);Q&&(C.diagnostics={runnable:H,programLog:k,vertexShader:{log:W,prefix:v},fragmentShader:{log:K,prefix:g}})}s.deleteShader(M),s.deleteShader(E),x=new vr(s,m),w=_S(s,m)}let x;this.getUniforms=function(){return x===void 0&&A(this),x};let w;this.getAttributes=function(){return w===void 0&&A(this),w};let I=t.rendererExtensionParallelShaderCompile===
!1;return this.isReady=function(){return I===!1&&(I=s.getProgramParameter(m,aS)),I},this.destroy=function(){i.releaseStatesOfProgram(this),s.deleteProgram(m),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=lS++,this.cacheKey=e,this.usedTimes=1,this.program=m,this.vertexShader=M,this.fragmentShader=E,this}var CS=0,cd=class{constructor(){this.shaderCache=new Map,this.materialCache=
new Map}update(e,t,i){let s=this._getShaderCacheForMaterial(e);return s.has(t)===!1&&(s.add(t),t.usedTimes++),s.has(i)===!1&&(s.add(i),i.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let i of t)i.usedTimes--,i.usedTimes===0&&this.shaderCache.delete(i.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){
return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,i=t.get(e);return i===void 0&&(i=new Set,t.set(e,i)),i}_getShaderStage(e){let t=this.shaderCache,i=t.get(e);return i===void 0&&(i=new hd(e),t.set(e,i)),i}},hd=class{constructor(e){this.id=CS++,this.code=e,this.usedTimes=0}};function PS(n){
return n===ts||n===Ho||n===Vo}function IS(n,e,t,i,s,r){let o=new fo,a=new cd,l=new Set,c=[],h=new Map,u=i.logarithmicDepthBuffer,d={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"\
matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(x){return l.add(x),x===0?"uv":`uv${x}`}function m(x,w,I,C,N,O){let L=C.fog,k=N.geometry,W=x.isMeshStandardMaterial||x.isMeshLambertMaterial||x.isMeshPhongMaterial?C.environment:null,K=x.isMeshStandardMaterial||x.isMeshLambertMaterial&&!x.envMap||x.isMeshPhongMaterial&&
!x.envMap,H=e.get(x.envMap||W,K),Q=d[x.type],X=i.precision;x.precision!==null&&(X=i.getMaxPrecision(x.precision),X!==x.precision&&De("WebGLProgram.getParameters:",x.precision,"not supported, using",X,"instead."));let ee=k.morphAttributes.position||k.morphAttributes.normal||k.morphAttributes.color,xe=ee!==void 0?ee.length:0,ye=0;k.morphAttributes.position!==void 0&&(ye=1),k.morphAttributes.normal!==
void 0&&(ye=2),k.morphAttributes.color!==void 0&&(ye=3);let Ze,Z,me,be;if(Q){let fe=yi[Q];Ze=fe.vertexShader,Z=fe.fragmentShader}else{Ze=x.vertexShader,Z=x.fragmentShader;let fe=a.getVertexShaderStage(x),Ye=a.getFragmentShaderStage(x);a.update(x,fe,Ye),me=fe.id,be=Ye.id}let Le=n.getRenderTarget(),ge=n.state.buffers.depth.getReversed(),He=N.isInstancedMesh===!0,Dt=N.isBatchedMesh===!0,Ue=!!x.map,ct=!!x.
matcap,yt=!!H,je=yt&&H.isPMREMTexture===!0,qt=!!x.aoMap,Rt=!!x.lightMap,Pn=!!x.bumpMap&&x.wireframe===!1,vt=!!x.normalMap,Yn=!!x.displacementMap,$t=!!x.emissiveMap,bn=!!x.metalnessMap,In=!!x.roughnessMap,Ln=x.anisotropy>0,U=x.clearcoat>0,Dn=x.diffuseRoughness>0,bt=x.dispersion>0,Mt=x.retroreflectivity>0,ae=x.iridescence>0,kt=x.sheen>0,Oe=x.transmission>0,Ge=Ln&&!!x.anisotropyMap,R=U&&!!x.clearcoatMap,
b=U&&!!x.clearcoatNormalMap,B=U&&!!x.clearcoatRoughnessMap,te=Dn&&!!x.diffuseRoughnessMap,J=ae&&!!x.iridescenceMap,re=ae&&!!x.iridescenceThicknessMap,le=kt&&!!x.sheenColorMap,q=kt&&!!x.sheenRoughnessMap,$=!!x.specularMap,oe=!!x.specularColorMap,ve=!!x.specularIntensityMap,P=Oe&&!!x.transmissionMap,Y=Oe&&!!x.thicknessMap,ne=!!x.gradientMap,se=!!x.alphaMap,ue=x.alphaTest>0,de=!!x.alphaHash,Fe=!!x.extensions,
ie=gi;x.toneMapped&&(Le===null||Le.isXRRenderTarget===!0)&&(ie=n.toneMapping);let Xe=je?H.isCompressedCubeTexture?H.image[0].mipmaps:H.mipmaps:null,Re={shaderID:Q,shaderType:x.type,shaderName:x.name,vertexShader:Ze,fragmentShader:Z,defines:x.defines,customVertexShaderID:me,customFragmentShaderID:be,isRawShaderMaterial:x.isRawShaderMaterial===!0,glslVersion:x.glslVersion,precision:X,batching:Dt,batchingColor:Dt&&
N._colorsTexture!==null,instancing:He,instancingColor:He&&N.instanceColor!==null,instancingMorph:He&&N.morphTexture!==null,outputColorSpace:Le===null?n.outputColorSpace:Le.isXRRenderTarget===!0?Le.texture.colorSpace:et.workingColorSpace,alphaToCoverage:!!x.alphaToCoverage,map:Ue,matcap:ct,envMap:yt,envMapMode:yt&&H.mapping,envMapPMREM:je,envMapMaxLod:je?Xe.length-1:null,envMapSize:je?Xe[0].width:null,
aoMap:qt,lightMap:Rt,bumpMap:Pn,normalMap:vt,displacementMap:Yn,emissiveMap:$t,normalMapObjectSpace:vt&&x.normalMapType===Bp,normalMapTangentSpace:vt&&x.normalMapType===gc,packedNormalMap:vt&&x.normalMapType===gc&&PS(x.normalMap.format),metalnessMap:bn,roughnessMap:In,anisotropy:Ln,anisotropyMap:Ge,clearcoat:U,clearcoatMap:R,clearcoatNormalMap:b,clearcoatRoughnessMap:B,diffuseRoughness:Dn,diffuseRoughnessMap:te,
dispersion:bt,retroreflection:Mt,iridescence:ae,iridescenceMap:J,iridescenceThicknessMap:re,sheen:kt,sheenColorMap:le,sheenRoughnessMap:q,specularMap:$,specularColorMap:oe,specularIntensityMap:ve,transmission:Oe,transmissionMap:P,thicknessMap:Y,gradientMap:ne,opaque:x.transparent===!1&&x.blending===_r&&x.alphaToCoverage===!1,alphaMap:se,alphaTest:ue,alphaHash:de,combine:x.combine,mapUv:Ue&&f(x.map.
channel),aoMapUv:qt&&f(x.aoMap.channel),lightMapUv:Rt&&f(x.lightMap.channel),bumpMapUv:Pn&&f(x.bumpMap.channel),normalMapUv:vt&&f(x.normalMap.channel),displacementMapUv:Yn&&f(x.displacementMap.channel),emissiveMapUv:$t&&f(x.emissiveMap.channel),metalnessMapUv:bn&&f(x.metalnessMap.channel),roughnessMapUv:In&&f(x.roughnessMap.channel),anisotropyMapUv:Ge&&f(x.anisotropyMap.channel),clearcoatMapUv:R&&
f(x.clearcoatMap.channel),clearcoatNormalMapUv:b&&f(x.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:B&&f(x.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:te&&f(x.diffuseRoughnessMap.channel),iridescenceMapUv:J&&f(x.iridescenceMap.channel),iridescenceThicknessMapUv:re&&f(x.iridescenceThicknessMap.channel),sheenColorMapUv:le&&f(x.sheenColorMap.channel),sheenRoughnessMapUv:q&&f(x.sheenRoughnessMap.
channel),specularMapUv:$&&f(x.specularMap.channel),specularColorMapUv:oe&&f(x.specularColorMap.channel),specularIntensityMapUv:ve&&f(x.specularIntensityMap.channel),transmissionMapUv:P&&f(x.transmissionMap.channel),thicknessMapUv:Y&&f(x.thicknessMap.channel),alphaMapUv:se&&f(x.alphaMap.channel),vertexTangents:!!k.attributes.tangent&&(vt||Ln),vertexNormals:!!k.attributes.normal,vertexColors:x.vertexColors,
vertexAlphas:x.vertexColors===!0&&!!k.attributes.color&&k.attributes.color.itemSize===4,pointsUvs:N.isPoints===!0&&!!k.attributes.uv&&(Ue||se),fog:!!L,useFog:x.fog===!0,fogExp2:!!L&&L.isFogExp2,flatShading:x.wireframe===!1&&(x.flatShading===!0||k.attributes.normal===void 0&&vt===!1&&(x.isMeshLambertMaterial||x.isMeshPhongMaterial||x.isMeshStandardMaterial||x.isMeshPhysicalMaterial)),sizeAttenuation:x.
sizeAttenuation===!0,logarithmicDepthBuffer:u,reversedDepthBuffer:ge,skinning:N.isSkinnedMesh===!0,hasPositionAttribute:k.attributes.position!==void 0,morphTargets:k.morphAttributes.position!==void 0,morphNormals:k.morphAttributes.normal!==void 0,morphColors:k.morphAttributes.color!==void 0,morphTargetsCount:xe,morphTextureStride:ye,numSunLights:w.sun.length,numDirLights:w.directional.length,numPointLights:w.
point.length,numSpotLights:w.spot.length,numSpotLightMaps:w.spotLightMap.length,numRectAreaLights:w.rectArea.length,numHemiLights:w.hemi.length,numSunLightShadows:w.sunShadowMap.length,numDirLightShadows:w.directionalShadowMap.length,numPointLightShadows:w.pointShadowMap.length,numSpotLightShadows:w.spotShadowMap.length,numSpotLightShadowsWithMaps:w.numSpotLightShadowsWithMaps,numLightProbeGrids:O.
filter(fe=>fe.texture!==null).length,numClippingPlanes:r.numPlanes,numClipIntersection:r.numIntersection,dithering:x.dithering,shadowMapEnabled:n.shadowMap.enabled&&I.length>0,shadowMapType:n.shadowMap.type,toneMapping:ie,decodeVideoTexture:Ue&&x.map.isVideoTexture===!0&&et.getTransfer(x.map.colorSpace)===at,decodeVideoTextureEmissive:$t&&x.emissiveMap.isVideoTexture===!0&&et.getTransfer(x.emissiveMap.
colorSpace)===at,premultipliedAlpha:x.premultipliedAlpha,doubleSided:x.side===Bn,flipSided:x.side===_n,useDepthPacking:x.depthPacking>=0,depthPacking:x.depthPacking||0,index0AttributeName:x.index0AttributeName,extensionClipCullDistance:Fe&&x.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Fe&&x.extensions.multiDraw===!0||Dt)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.
has("KHR_parallel_shader_compile"),customProgramCacheKey:x.customProgramCacheKey()};return Re.vertexUv1s=l.has(1),Re.vertexUv2s=l.has(2),Re.vertexUv3s=l.has(3),l.clear(),Re}function v(x){let w=[];if(x.shaderID?w.push(x.shaderID):(w.push(x.customVertexShaderID),w.push(x.customFragmentShaderID)),x.defines!==void 0)for(let I in x.defines)w.push(I),w.push(x.defines[I]);return x.isRawShaderMaterial===!1&&
(g(w,x),_(w,x)),w.push(x.customProgramCacheKey),w.join()}function g(x,w){x.push(w.precision),x.push(w.outputColorSpace),x.push(w.envMapMode),x.push(w.envMapPMREM),x.push(w.envMapMaxLod),x.push(w.envMapSize),x.push(w.mapUv),x.push(w.alphaMapUv),x.push(w.lightMapUv),x.push(w.aoMapUv),x.push(w.bumpMapUv),x.push(w.normalMapUv),x.push(w.displacementMapUv),x.push(w.emissiveMapUv),x.push(w.metalnessMapUv),
x.push(w.roughnessMapUv),x.push(w.anisotropyMapUv),x.push(w.clearcoatMapUv),x.push(w.clearcoatNormalMapUv),x.push(w.clearcoatRoughnessMapUv),x.push(w.diffuseRoughnessMapUv),x.push(w.iridescenceMapUv),x.push(w.iridescenceThicknessMapUv),x.push(w.sheenColorMapUv),x.push(w.sheenRoughnessMapUv),x.push(w.specularMapUv),x.push(w.specularColorMapUv),x.push(w.specularIntensityMapUv),x.push(w.transmissionMapUv),
x.push(w.thicknessMapUv),x.push(w.combine),x.push(w.fogExp2),x.push(w.sizeAttenuation),x.push(w.morphTargetsCount),x.push(w.numSunLights),x.push(w.numDirLights),x.push(w.numPointLights),x.push(w.numSpotLights),x.push(w.numSpotLightMaps),x.push(w.numHemiLights),x.push(w.numRectAreaLights),x.push(w.numSunLightShadows),x.push(w.numDirLightShadows),x.push(w.numPointLightShadows),x.push(w.numSpotLightShadows),
x.push(w.numSpotLightShadowsWithMaps),x.push(w.numLightProbeGrids),x.push(w.shadowMapType),x.push(w.toneMapping),x.push(w.numClippingPlanes),x.push(w.numClipIntersection),x.push(w.depthPacking)}function _(x,w){o.disableAll(),w.instancing&&o.enable(0),w.instancingColor&&o.enable(1),w.instancingMorph&&o.enable(2),w.matcap&&o.enable(3),w.envMap&&o.enable(4),w.normalMapObjectSpace&&o.enable(5),w.normalMapTangentSpace&&
o.enable(6),w.clearcoat&&o.enable(7),w.iridescence&&o.enable(8),w.alphaTest&&o.enable(9),w.vertexColors&&o.enable(10),w.vertexAlphas&&o.enable(11),w.vertexUv1s&&o.enable(12),w.vertexUv2s&&o.enable(13),w.vertexUv3s&&o.enable(14),w.vertexTangents&&o.enable(15),w.anisotropy&&o.enable(16),w.alphaHash&&o.enable(17),w.batching&&o.enable(18),w.dispersion&&o.enable(19),w.retroreflection&&o.enable(24),w.diffuseRoughness&&
o.enable(25),w.batchingColor&&o.enable(20),w.gradientMap&&o.enable(21),w.packedNormalMap&&o.enable(22),w.vertexNormals&&o.enable(23),x.push(o.mask),o.disableAll(),w.fog&&o.enable(0),w.useFog&&o.enable(1),w.flatShading&&o.enable(2),w.logarithmicDepthBuffer&&o.enable(3),w.reversedDepthBuffer&&o.enable(4),w.skinning&&o.enable(5),w.morphTargets&&o.enable(6),w.morphNormals&&o.enable(7),w.morphColors&&o.
enable(8),w.premultipliedAlpha&&o.enable(9),w.shadowMapEnabled&&o.enable(10),w.doubleSided&&o.enable(11),w.flipSided&&o.enable(12),w.useDepthPacking&&o.enable(13),w.dithering&&o.enable(14),w.transmission&&o.enable(15),w.sheen&&o.enable(16),w.opaque&&o.enable(17),w.pointsUvs&&o.enable(18),w.decodeVideoTexture&&o.enable(19),w.decodeVideoTextureEmissive&&o.enable(20),w.alphaToCoverage&&o.enable(21),w.
numLightProbeGrids>0&&o.enable(22),w.hasPositionAttribute&&o.enable(23),x.push(o.mask)}function y(x){let w=d[x.type],I;if(w){let C=yi[w];I=sm.clone(C.uniforms)}else I=x.uniforms;return I}function T(x,w){let I=h.get(w);return I!==void 0?++I.usedTimes:(I=new RS(n,w,x,s),c.push(I),h.set(w,I)),I}function M(x){if(--x.usedTimes===0){let w=c.indexOf(x);c[w]=c[c.length-1],c.pop(),h.delete(x.cacheKey),x.destroy()}}
function E(x){a.remove(x)}function A(){a.dispose()}return{getParameters:m,getProgramCacheKey:v,getUniforms:y,acquireProgram:T,releaseProgram:M,releaseShaderCache:E,programs:c,dispose:A}}function LS(){let n=new WeakMap;function e(o){return n.has(o)}function t(o){let a=n.get(o);return a===void 0&&(a={},n.set(o,a)),a}function i(o){n.delete(o)}function s(o,a,l){n.get(o)[a]=l}function r(){n=new WeakMap}
return{has:e,get:t,remove:i,update:s,dispose:r}}function DS(n,e){return n.groupOrder!==e.groupOrder?n.groupOrder-e.groupOrder:n.renderOrder!==e.renderOrder?n.renderOrder-e.renderOrder:n.material.id!==e.material.id?n.material.id-e.material.id:n.materialVariant!==e.materialVariant?n.materialVariant-e.materialVariant:n.z!==e.z?n.z-e.z:n.id-e.id}function wm(n,e){return n.groupOrder!==e.groupOrder?n.groupOrder-
e.groupOrder:n.renderOrder!==e.renderOrder?n.renderOrder-e.renderOrder:n.z!==e.z?e.z-n.z:n.id-e.id}function Tm(){let n=[],e=0,t=[],i=[],s=[];function r(){e=0,t.length=0,i.length=0,s.length=0}function o(d){let f=0;return d.isInstancedMesh&&(f+=2),d.isSkinnedMesh&&(f+=1),f}function a(d,f,m,v,g,_){let y=n[e];return y===void 0?(y={id:d.id,object:d,geometry:f,material:m,materialVariant:o(d),groupOrder:v,
renderOrder:d.renderOrder,z:g,group:_},n[e]=y):(y.id=d.id,y.object=d,y.geometry=f,y.material=m,y.materialVariant=o(d),y.groupOrder=v,y.renderOrder=d.renderOrder,y.z=g,y.group=_),e++,y}function l(d,f,m,v,g,_,y){y.reversedDepth===!0&&(g=-g);let T=a(d,f,m,v,g,_);m.transmission>0?i.push(T):m.transparent===!0?s.push(T):t.push(T)}function c(d,f,m,v,g,_){let y=a(d,f,m,v,g,_);m.transmission>0?i.unshift(y):
m.transparent===!0?s.unshift(y):t.unshift(y)}function h(d,f){t.length>1&&t.sort(d||DS),i.length>1&&i.sort(f||wm),s.length>1&&s.sort(f||wm)}function u(){for(let d=e,f=n.length;d<f;d++){let m=n[d];if(m.id===null)break;m.id=null,m.object=null,m.geometry=null,m.material=null,m.group=null}}return{opaque:t,transmissive:i,transparent:s,init:r,push:l,unshift:c,finish:u,sort:h}}function NS(){let n=new WeakMap;
function e(i,s){let r=n.get(i),o;return r===void 0?(o=new Tm,n.set(i,[o])):s>=r.length?(o=new Tm,r.push(o)):o=r[s],o}function t(){n=new WeakMap}return{get:e,dispose:t}}function US(){let n={};return{get:function(e){if(n[e.id]!==void 0)return n[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new F,color:new Ne};break;case"SpotLight":t={position:new F,direction:new F,color:new Ne,
distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new F,color:new Ne,distance:0,decay:0};break;case"HemisphereLight":t={direction:new F,skyColor:new Ne,groundColor:new Ne};break;case"RectAreaLight":t={color:new Ne,position:new F,halfWidth:new F,halfHeight:new F};break}return n[e.id]=t,t}}}function OS(){let n={};return{get:function(e){if(n[e.id]!==void 0)return n[e.id];
let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new ze};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new ze};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new ze,shadowCameraNear:1,shadowCameraFar:1e3};
break}return n[e.id]=t,t}}}var FS=0;function kS(n,e){return(e.castShadow?2:0)-(n.castShadow?2:0)+(e.map?1:0)-(n.map?1:0)}function BS(n){let e=new US,t=OS(),i={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],
sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},s=new F,r=new We,o=new We;function a(c){
let h=0,u=0,d=0,f=0,m=0,v=0,g=0,_=0,y=0,T=0,M=0,E=0,A=0,x=0,w=0,I=0;c.sort(kS);for(let N=0,O=c.length;N<O;N++){let L=c[N],k=L.color,W=L.intensity,K=L.distance,H=null;if(L.shadow&&L.shadow.map&&(L.shadow.map.texture.format===ts?H=L.shadow.map.texture:H=L.shadow.map.depthTexture||L.shadow.map.texture),L.isAmbientLight)h+=k.r*W,u+=k.g*W,d+=k.b*W;else if(L.isSunLight){let Q=e.get(L);if(Q.color.copy(L.
color).multiplyScalar(L.intensity),L.castShadow){let X=L.shadow,ee=t.get(L);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize.copy(X.mapSize).multiply(X.getFrameExtents()),i.sunShadow[m]=ee,i.sunShadowMap[m]=H;let xe=X.getViewportCount();for(let ye=0;ye<xe;ye++)i.sunShadowMatrix[v+ye]=X.getMatrix(ye),i.sunShadowCascade[v+
ye]=X._cascadeData[ye];v+=xe,m++}i.sun[f]=Q,f++}else if(L.isDirectionalLight){let Q=e.get(L);if(Q.color.copy(L.color).multiplyScalar(L.intensity),L.castShadow){let X=L.shadow,ee=t.get(L);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize=X.mapSize,i.directionalShadow[g]=ee,i.directionalShadowMap[g]=H,i.directionalShadowMatrix[g]=
L.shadow.matrix,E++}i.directional[g]=Q,g++}else if(L.isSpotLight){let Q=e.get(L);Q.position.setFromMatrixPosition(L.matrixWorld),Q.color.copy(k).multiplyScalar(W),Q.distance=K,Q.coneCos=Math.cos(L.angle),Q.penumbraCos=Math.cos(L.angle*(1-L.penumbra)),Q.decay=L.decay,i.spot[y]=Q;let X=L.shadow;if(L.map&&(i.spotLightMap[w]=L.map,w++,X.updateMatrices(L),L.castShadow&&I++),i.spotLightMatrix[y]=X.matrix,
L.castShadow){let ee=t.get(L);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize=X.mapSize,i.spotShadow[y]=ee,i.spotShadowMap[y]=H,x++}y++}else if(L.isRectAreaLight){let Q=e.get(L);Q.color.copy(k).multiplyScalar(W),Q.halfWidth.set(L.width*.5,0,0),Q.halfHeight.set(0,L.height*.5,0),i.rectArea[T]=Q,T++}else if(L.isPointLight){
let Q=e.get(L);if(Q.color.copy(L.color).multiplyScalar(L.intensity),Q.distance=L.distance,Q.decay=L.decay,L.castShadow){let X=L.shadow,ee=t.get(L);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize=X.mapSize,ee.shadowCameraNear=X.camera.near,ee.shadowCameraFar=X.camera.far,i.pointShadow[_]=ee,i.pointShadowMap[_]=H,i.pointShadowMatrix[_]=
L.shadow.matrix,A++}i.point[_]=Q,_++}else if(L.isHemisphereLight){let Q=e.get(L);Q.skyColor.copy(L.color).multiplyScalar(W),Q.groundColor.copy(L.groundColor).multiplyScalar(W),i.hemi[M]=Q,M++}}T>0&&(n.has("OES_texture_float_linear")===!0?(i.rectAreaLTC1=pe.LTC_FLOAT_1,i.rectAreaLTC2=pe.LTC_FLOAT_2):(i.rectAreaLTC1=pe.LTC_HALF_1,i.rectAreaLTC2=pe.LTC_HALF_2)),i.ambient[0]=h,i.ambient[1]=u,i.ambient[2]=
d;let C=i.hash;(C.sunLength!==f||C.directionalLength!==g||C.pointLength!==_||C.spotLength!==y||C.rectAreaLength!==T||C.hemiLength!==M||C.numSunShadows!==m||C.numDirectionalShadows!==E||C.numPointShadows!==A||C.numSpotShadows!==x||C.numSpotMaps!==w)&&(i.sun.length=f,i.directional.length=g,i.spot.length=y,i.rectArea.length=T,i.point.length=_,i.hemi.length=M,i.sunShadow.length=m,i.sunShadowMap.length=
m,i.sunShadowMatrix.length=v,i.sunShadowCascade.length=v,i.directionalShadow.length=E,i.directionalShadowMap.length=E,i.directionalShadowMatrix.length=E,i.pointShadow.length=A,i.pointShadowMap.length=A,i.pointShadowMatrix.length=A,i.spotShadow.length=x,i.spotShadowMap.length=x,i.spotLightMatrix.length=x+w-I,i.spotLightMap.length=w,i.numSpotLightShadowsWithMaps=I,C.sunLength=f,C.directionalLength=g,
C.pointLength=_,C.spotLength=y,C.rectAreaLength=T,C.hemiLength=M,C.numSunShadows=m,C.numDirectionalShadows=E,C.numPointShadows=A,C.numSpotShadows=x,C.numSpotMaps=w,i.version=FS++)}function l(c,h){let u=0,d=0,f=0,m=0,v=0,g=0,_=h.matrixWorldInverse;for(let y=0,T=c.length;y<T;y++){let M=c[y];if(M.isSunLight){let E=i.sun[u];E.direction.setFromMatrixPosition(M.matrixWorld),E.direction.transformDirection(
_),u++}else if(M.isDirectionalLight){let E=i.directional[d];E.direction.setFromMatrixPosition(M.matrixWorld),s.setFromMatrixPosition(M.target.matrixWorld),E.direction.sub(s),E.direction.transformDirection(_),d++}else if(M.isSpotLight){let E=i.spot[m];E.position.setFromMatrixPosition(M.matrixWorld),E.position.applyMatrix4(_),E.direction.setFromMatrixPosition(M.matrixWorld),s.setFromMatrixPosition(M.
target.matrixWorld),E.direction.sub(s),E.direction.transformDirection(_),m++}else if(M.isRectAreaLight){let E=i.rectArea[v];E.position.setFromMatrixPosition(M.matrixWorld),E.position.applyMatrix4(_),o.identity(),r.copy(M.matrixWorld),r.premultiply(_),o.extractRotation(r),E.halfWidth.set(M.width*.5,0,0),E.halfHeight.set(0,M.height*.5,0),E.halfWidth.applyMatrix4(o),E.halfHeight.applyMatrix4(o),v++}else if(M.
isPointLight){let E=i.point[f];E.position.setFromMatrixPosition(M.matrixWorld),E.position.applyMatrix4(_),f++}else if(M.isHemisphereLight){let E=i.hemi[g];E.direction.setFromMatrixPosition(M.matrixWorld),E.direction.transformDirection(_),g++}}}return{setup:a,setupView:l,state:i}}function Am(n){let e=new BS(n),t=[],i=[],s=[];function r(u){h.camera=u,t.length=0,i.length=0,s.length=0}function o(u){u.
isLightProbeGrid?s.push(u):t.push(u)}function a(u){i.push(u)}function l(){e.setup(t),s.sort((u,d)=>u.priority-d.priority||u.id-d.id)}function c(u){e.setupView(t,u)}let h={lightsArray:t,shadowsArray:i,lightProbeGridArray:s,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:r,state:h,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function zS(n){let e=new WeakMap;
function t(s,r=0){let o=e.get(s),a;return o===void 0?(a=new Am(n),e.set(s,[a])):r>=o.length?(a=new Am(n),o.push(a)):a=o[r],a}function i(){e=new WeakMap}return{get:t,dispose:i}}var GS=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,HS=`uniform sampler2D shadow_pass;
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
}`,VS=[new F(1,0,0),new F(-1,0,0),new F(0,1,0),new F(0,-1,0),new F(0,0,1),new F(0,0,-1)],WS=[new F(0,-1,0),new F(0,-1,0),new F(0,0,1),new F(0,0,-1),new F(0,-1,0),new F(0,-1,0)],Em=new We,Xo=new F,id=new F;function XS(n,e,t){let i=new $i,s=new ze,r=new ze,o=new dt,a=new gl,l=new _l,c={},h=t.maxTextureSize,u={[Qi]:_n,[_n]:Qi,[Bn]:Bn},d=new kn({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},
resolution:{value:new ze},radius:{value:4}},vertexShader:GS,fragmentShader:HS}),f=d.clone();f.defines.HORIZONTAL_PASS=1;let m=new gn;m.setAttribute("position",new ei(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let v=new ht(m,d),g=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=Uo;let _=this.type;this.render=function(A,x,w){if(g.enabled===!1||g.autoUpdate===!1&&g.needsUpdate===
!1||A.length===0)return;this.type===gp&&(De("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=Uo);let I=n.getRenderTarget(),C=n.getActiveCubeFace(),N=n.getActiveMipmapLevel(),O=n.state;O.setBlending(Rs),O.buffers.depth.getReversed()===!0?O.buffers.color.setClear(0,0,0,0):O.buffers.color.setClear(1,1,1,1),O.buffers.depth.setTest(!0),O.setScissorTest(!1);let L=_!==
this.type;L&&x.traverse(function(k){k.material&&(Array.isArray(k.material)?k.material.forEach(W=>W.needsUpdate=!0):k.material.needsUpdate=!0)});for(let k=0,W=A.length;k<W;k++){let K=A[k],H=K.shadow;if(H===void 0){De("WebGLShadowMap:",K,"has no shadow.");continue}if(H.autoUpdate===!1&&H.needsUpdate===!1)continue;s.copy(H.mapSize);let Q=H.getFrameExtents();s.multiply(Q),r.copy(H.mapSize),(s.x>h||s.y>
h)&&(s.x>h&&(r.x=Math.floor(h/Q.x),s.x=r.x*Q.x,H.mapSize.x=r.x),s.y>h&&(r.y=Math.floor(h/Q.y),s.y=r.y*Q.y,H.mapSize.y=r.y));let X=n.state.buffers.depth.getReversed();if(H.camera._reversedDepth=X,H.map===null||L===!0){if(H.map!==null&&(H.map.depthTexture!==null&&(H.map.depthTexture.dispose(),H.map.depthTexture=null),H.map.dispose()),this.type===gr){if(K.isPointLight){De("WebGLShadowMap: VSM shadow \
maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}H.map=new wn(s.x,s.y,{format:ts,type:ni,minFilter:fn,magFilter:fn,generateMipmaps:!1}),H.map.texture.name=K.name+".shadowMap",H.map.depthTexture=new Ui(s.x,s.y,An),H.map.depthTexture.name=K.name+".shadowMapDepth",H.map.depthTexture.format=di,H.map.depthTexture.compareFunction=null,H.map.depthTexture.minFilter=Et,
H.map.depthTexture.magFilter=Et}else K.isPointLight?(H.map=new qo(s.x),H.map.depthTexture=new Mo(s.x,ti)):(H.map=new wn(s.x,s.y),H.map.depthTexture=new Ui(s.x,s.y,ti)),H.map.depthTexture.name=K.name+".shadowMap",H.map.depthTexture.format=di,this.type===Uo?(H.map.depthTexture.compareFunction=X?zu:Bu,H.map.depthTexture.minFilter=fn,H.map.depthTexture.magFilter=fn):(H.map.depthTexture.compareFunction=
null,H.map.depthTexture.minFilter=Et,H.map.depthTexture.magFilter=Et);H.camera.updateProjectionMatrix()}H.map.isWebGLCubeRenderTarget!==!0&&(H.map.width!==s.x||H.map.height!==s.y)&&H.map.setSize(s.x,s.y);let ee=H.map.isWebGLCubeRenderTarget?6:H.getViewportCount();K.isPointLight!==!0&&H.updateMatrices(K,w);let xe=(H.camera.layers.mask&4294967294)!==0?H.camera.layers:w.layers;for(let ye=0;ye<ee;ye++){
let Ze=H.getCamera(ye);if(K.isPointLight){let Z=H.camera,me=H.matrix,be=K.distance||Z.far;be!==Z.far&&(Z.far=be,Z.updateProjectionMatrix()),Xo.setFromMatrixPosition(K.matrixWorld),Z.position.copy(Xo),id.copy(Z.position),id.add(VS[ye]),Z.up.copy(WS[ye]),Z.lookAt(id),Z.updateMatrixWorld(),me.makeTranslation(-Xo.x,-Xo.y,-Xo.z),Em.multiplyMatrices(Z.projectionMatrix,Z.matrixWorldInverse),H._frustum.setFromProjectionMatrix(
Em,Z.coordinateSystem,Z.reversedDepth)}if(H.map.isWebGLCubeRenderTarget)n.setRenderTarget(H.map,ye),n.clear();else{ye===0&&(n.setRenderTarget(H.map),n.clear());let Z=H.getViewport(ye);o.set(r.x*Z.x,r.y*Z.y,r.x*Z.z,r.y*Z.w),O.viewport(o)}i=H.getFrustum(ye),M(x,w,Ze,K,xe,this.type)}H.isPointLightShadow!==!0&&this.type===gr&&y(H,w),H.needsUpdate=!1}_=this.type,g.needsUpdate=!1,n.setRenderTarget(I,C,N)};
function y(A,x){let w=e.update(v);d.defines.VSM_SAMPLES!==A.blurSamples&&(d.defines.VSM_SAMPLES=A.blurSamples,f.defines.VSM_SAMPLES=A.blurSamples,d.needsUpdate=!0,f.needsUpdate=!0),A.mapPass===null?A.mapPass=new wn(s.x,s.y,{format:ts,type:ni}):(A.mapPass.width!==A.map.width||A.mapPass.height!==A.map.height)&&A.mapPass.setSize(A.map.width,A.map.height),d.uniforms.shadow_pass.value=A.map.depthTexture,
d.uniforms.resolution.value.set(A.map.width,A.map.height),d.uniforms.radius.value=A.radius,n.setRenderTarget(A.mapPass),n.clear(),n.renderBufferDirect(x,null,w,d,v,null),f.uniforms.shadow_pass.value=A.mapPass.texture,f.uniforms.resolution.value.set(A.map.width,A.map.height),f.uniforms.radius.value=A.radius,n.setRenderTarget(A.map),n.clear(),n.renderBufferDirect(x,null,w,f,v,null)}function T(A,x,w,I){
let C=null,N=w.isPointLight===!0?A.customDistanceMaterial:A.customDepthMaterial;if(N!==void 0)C=N;else if(C=w.isPointLight===!0?l:a,n.localClippingEnabled&&x.clipShadows===!0&&Array.isArray(x.clippingPlanes)&&x.clippingPlanes.length!==0||x.displacementMap&&x.displacementScale!==0||x.alphaMap&&x.alphaTest>0||x.map&&x.alphaTest>0||x.alphaToCoverage===!0){let O=C.uuid,L=x.uuid,k=c[O];k===void 0&&(k={},
c[O]=k);let W=k[L];W===void 0&&(W=C.clone(),k[L]=W,x.addEventListener("dispose",E)),C=W}if(C.visible=x.visible,C.wireframe=x.wireframe,I===gr?C.side=x.shadowSide!==null?x.shadowSide:x.side:C.side=x.shadowSide!==null?x.shadowSide:u[x.side],C.alphaMap=x.alphaMap,C.alphaTest=x.alphaToCoverage===!0?.5:x.alphaTest,C.map=x.map,C.clipShadows=x.clipShadows,C.clippingPlanes=x.clippingPlanes,C.clipIntersection=
x.clipIntersection,C.displacementMap=x.displacementMap,C.displacementScale=x.displacementScale,C.displacementBias=x.displacementBias,C.wireframeLinewidth=x.wireframeLinewidth,C.linewidth=x.linewidth,w.isPointLight===!0&&C.isMeshDistanceMaterial===!0){let O=n.properties.get(C);O.light=w}return C}function M(A,x,w,I,C,N){if(A.visible===!1)return;if(A.layers.test(C)&&(A.isMesh||A.isLine||A.isPoints)&&
(A.castShadow||A.receiveShadow&&N===gr)&&(!A.frustumCulled||A.intersectsFrustum(i))){A.modelViewMatrix.multiplyMatrices(w.matrixWorldInverse,A.matrixWorld);let k=e.update(A),W=A.material;if(Array.isArray(W)){let K=k.groups;for(let H=0,Q=K.length;H<Q;H++){let X=K[H],ee=W[X.materialIndex];if(ee&&ee.visible){let xe=T(A,ee,I,N);A.onBeforeShadow(n,A,x,w,k,xe,X),n.renderBufferDirect(w,null,k,xe,A,X),A.onAfterShadow(
n,A,x,w,k,xe,X)}}}else if(W.visible){let K=T(A,W,I,N);A.onBeforeShadow(n,A,x,w,k,K,null),n.renderBufferDirect(w,null,k,K,A,null),A.onAfterShadow(n,A,x,w,k,K,null)}}let L=A.children;for(let k=0,W=L.length;k<W;k++)M(L[k],x,w,I,C,N)}function E(A){A.target.removeEventListener("dispose",E);for(let w in c){let I=c[w],C=A.target.uuid;C in I&&(I[C].dispose(),delete I[C])}}}function YS(n,e){function t(){let P=!1,
Y=new dt,ne=null,se=new dt(0,0,0,0);return{setMask:function(ue){ne!==ue&&!P&&(n.colorMask(ue,ue,ue,ue),ne=ue)},setLocked:function(ue){P=ue},setClear:function(ue,de,Fe,ie,Xe){Xe===!0&&(ue*=ie,de*=ie,Fe*=ie),Y.set(ue,de,Fe,ie),se.equals(Y)===!1&&(n.clearColor(ue,de,Fe,ie),se.copy(Y))},reset:function(){P=!1,ne=null,se.set(-1,0,0,0)}}}function i(){let P=!1,Y=!1,ne=null,se=null,ue=null;return{setReversed:function(de){
if(Y!==de){let Fe=e.get("EXT_clip_control");de?Fe.clipControlEXT(Fe.LOWER_LEFT_EXT,Fe.ZERO_TO_ONE_EXT):Fe.clipControlEXT(Fe.LOWER_LEFT_EXT,Fe.NEGATIVE_ONE_TO_ONE_EXT),Y=de;let ie=ue;ue=null,this.setClear(ie)}},getReversed:function(){return Y},setTest:function(de){de?ge(n.DEPTH_TEST):He(n.DEPTH_TEST)},setMask:function(de){ne!==de&&!P&&(n.depthMask(de),ne=de)},setFunc:function(de){if(Y&&(de=Zp[de]),
se!==de){switch(de){case Qa:n.depthFunc(n.NEVER);break;case el:n.depthFunc(n.ALWAYS);break;case tl:n.depthFunc(n.LESS);break;case ir:n.depthFunc(n.LEQUAL);break;case nl:n.depthFunc(n.EQUAL);break;case il:n.depthFunc(n.GEQUAL);break;case sr:n.depthFunc(n.GREATER);break;case sl:n.depthFunc(n.NOTEQUAL);break;default:n.depthFunc(n.LEQUAL)}se=de}},setLocked:function(de){P=de},setClear:function(de){ue!==
de&&(ue=de,Y&&(de=1-de),n.clearDepth(de))},reset:function(){P=!1,ne=null,se=null,ue=null,Y=!1}}}function s(){let P=!1,Y=null,ne=null,se=null,ue=null,de=null,Fe=null,ie=null,Xe=null;return{setTest:function(Re){P||(Re?ge(n.STENCIL_TEST):He(n.STENCIL_TEST))},setMask:function(Re){Y!==Re&&!P&&(n.stencilMask(Re),Y=Re)},setFunc:function(Re,fe,Ye){(ne!==Re||se!==fe||ue!==Ye)&&(n.stencilFunc(Re,fe,Ye),ne=Re,
se=fe,ue=Ye)},setOp:function(Re,fe,Ye){(de!==Re||Fe!==fe||ie!==Ye)&&(n.stencilOp(Re,fe,Ye),de=Re,Fe=fe,ie=Ye)},setLocked:function(Re){P=Re},setClear:function(Re){Xe!==Re&&(n.clearStencil(Re),Xe=Re)},reset:function(){P=!1,Y=null,ne=null,se=null,ue=null,de=null,Fe=null,ie=null,Xe=null}}}let r=new t,o=new i,a=new s,l={},c=new WeakMap,h={},u={},d={},f=new WeakMap,m=[],v=null,g=!1,_=null,y=null,T=null,
M=null,E=null,A=null,x=null,w=new Ne(0,0,0),I=0,C=!1,N=null,O=null,L=null,k=null,W=null,K=n.getParameter(n.MAX_COMBINED_TEXTURE_IMAGE_UNITS),H=!1,Q=0,X=n.getParameter(n.VERSION);X.indexOf("WebGL")!==-1?(Q=parseFloat(/^WebGL (\d)/.exec(X)[1]),H=Q>=1):X.indexOf("OpenGL ES")!==-1&&(Q=parseFloat(/^OpenGL ES (\d)/.exec(X)[1]),H=Q>=2);let ee=null,xe={},ye=n.getParameter(n.SCISSOR_BOX),Ze=n.getParameter(
n.VIEWPORT),Z=new dt().fromArray(ye),me=new dt().fromArray(Ze);function be(P,Y,ne,se){let ue=new Uint8Array(4),de=n.createTexture();n.bindTexture(P,de),n.texParameteri(P,n.TEXTURE_MIN_FILTER,n.NEAREST),n.texParameteri(P,n.TEXTURE_MAG_FILTER,n.NEAREST);for(let Fe=0;Fe<ne;Fe++)P===n.TEXTURE_3D||P===n.TEXTURE_2D_ARRAY?n.texImage3D(Y,0,n.RGBA,1,1,se,0,n.RGBA,n.UNSIGNED_BYTE,ue):n.texImage2D(Y+Fe,0,n.RGBA,
1,1,0,n.RGBA,n.UNSIGNED_BYTE,ue);return de}let Le={};Le[n.TEXTURE_2D]=be(n.TEXTURE_2D,n.TEXTURE_2D,1),Le[n.TEXTURE_CUBE_MAP]=be(n.TEXTURE_CUBE_MAP,n.TEXTURE_CUBE_MAP_POSITIVE_X,6),Le[n.TEXTURE_2D_ARRAY]=be(n.TEXTURE_2D_ARRAY,n.TEXTURE_2D_ARRAY,1,1),Le[n.TEXTURE_3D]=be(n.TEXTURE_3D,n.TEXTURE_3D,1,1),r.setClear(0,0,0,1),o.setClear(1),a.setClear(0),ge(n.DEPTH_TEST),o.setFunc(ir),vt(!1),Yn(xu),ge(n.CULL_FACE),
Rt(Rs);function ge(P){h[P]!==!0&&(n.enable(P),h[P]=!0)}function He(P){h[P]!==!1&&(n.disable(P),h[P]=!1)}function Dt(P,Y){return P===n.FRAMEBUFFER?d[n.DRAW_FRAMEBUFFER]===Y&&d[n.READ_FRAMEBUFFER]===Y?!1:(n.bindFramebuffer(n.FRAMEBUFFER,Y),d[n.DRAW_FRAMEBUFFER]=Y,d[n.READ_FRAMEBUFFER]=Y,!0):d[P]===Y?!1:(n.bindFramebuffer(P,Y),d[P]=Y,!0)}function Ue(P){return P===n.FRAMEBUFFER&&(P=n.DRAW_FRAMEBUFFER),
d[P]||null}function ct(P,Y){let ne=m,se=!1;if(P){ne=f.get(Y),ne===void 0&&(ne=[],f.set(Y,ne));let ue=P.textures;if(ne.length!==ue.length||ne[0]!==n.COLOR_ATTACHMENT0){for(let de=0,Fe=ue.length;de<Fe;de++)ne[de]=n.COLOR_ATTACHMENT0+de;ne.length=ue.length,se=!0}}else ne[0]!==n.BACK&&(ne[0]=n.BACK,se=!0);se&&n.drawBuffers(ne)}function yt(P){return v!==P?(n.useProgram(P),v=P,!0):!1}let je={[Cs]:n.FUNC_ADD,
[xp]:n.FUNC_SUBTRACT,[yp]:n.FUNC_REVERSE_SUBTRACT};je[vp]=n.MIN,je[bp]=n.MAX;let qt={[Mp]:n.ZERO,[Sp]:n.ONE,[wp]:n.SRC_COLOR,[Mu]:n.SRC_ALPHA,[Pp]:n.SRC_ALPHA_SATURATE,[Rp]:n.DST_COLOR,[Ap]:n.DST_ALPHA,[Tp]:n.ONE_MINUS_SRC_COLOR,[Su]:n.ONE_MINUS_SRC_ALPHA,[Cp]:n.ONE_MINUS_DST_COLOR,[Ep]:n.ONE_MINUS_DST_ALPHA,[Ip]:n.CONSTANT_COLOR,[Lp]:n.ONE_MINUS_CONSTANT_COLOR,[Dp]:n.CONSTANT_ALPHA,[Np]:n.ONE_MINUS_CONSTANT_ALPHA};
function Rt(P,Y,ne,se,ue,de,Fe,ie,Xe,Re){if(P===Rs){g===!0&&(He(n.BLEND),g=!1);return}if(g===!1&&(ge(n.BLEND),g=!0),P!==_p){if(P!==_||Re!==C){if((y!==Cs||E!==Cs)&&(n.blendEquation(n.FUNC_ADD),y=Cs,E=Cs),Re)switch(P){case _r:n.blendFuncSeparate(n.ONE,n.ONE_MINUS_SRC_ALPHA,n.ONE,n.ONE_MINUS_SRC_ALPHA);break;case yu:n.blendFunc(n.ONE,n.ONE);break;case vu:n.blendFuncSeparate(n.ZERO,n.ONE_MINUS_SRC_COLOR,
n.ZERO,n.ONE);break;case bu:n.blendFuncSeparate(n.DST_COLOR,n.ONE_MINUS_SRC_ALPHA,n.ZERO,n.ONE);break;default:ke("WebGLState: Invalid blending: ",P);break}else switch(P){case _r:n.blendFuncSeparate(n.SRC_ALPHA,n.ONE_MINUS_SRC_ALPHA,n.ONE,n.ONE_MINUS_SRC_ALPHA);break;case yu:n.blendFuncSeparate(n.SRC_ALPHA,n.ONE,n.ONE,n.ONE);break;case vu:ke("WebGLState: SubtractiveBlending requires material.premul\
tipliedAlpha = true");break;case bu:ke("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:ke("WebGLState: Invalid blending: ",P);break}T=null,M=null,A=null,x=null,w.set(0,0,0),I=0,_=P,C=Re}return}ue=ue||Y,de=de||ne,Fe=Fe||se,(Y!==y||ue!==E)&&(n.blendEquationSeparate(je[Y],je[ue]),y=Y,E=ue),(ne!==T||se!==M||de!==A||Fe!==x)&&(n.blendFuncSeparate(qt[ne],qt[se],qt[de],
qt[Fe]),T=ne,M=se,A=de,x=Fe),(ie.equals(w)===!1||Xe!==I)&&(n.blendColor(ie.r,ie.g,ie.b,Xe),w.copy(ie),I=Xe),_=P,C=!1}function Pn(P,Y){P.side===Bn?He(n.CULL_FACE):ge(n.CULL_FACE);let ne=P.side===_n;Y&&(ne=!ne),vt(ne),P.blending===_r&&P.transparent===!1?Rt(Rs):Rt(P.blending,P.blendEquation,P.blendSrc,P.blendDst,P.blendEquationAlpha,P.blendSrcAlpha,P.blendDstAlpha,P.blendColor,P.blendAlpha,P.premultipliedAlpha),
o.setFunc(P.depthFunc),o.setTest(P.depthTest),o.setMask(P.depthWrite),r.setMask(P.colorWrite);let se=P.stencilWrite;a.setTest(se),se&&(a.setMask(P.stencilWriteMask),a.setFunc(P.stencilFunc,P.stencilRef,P.stencilFuncMask),a.setOp(P.stencilFail,P.stencilZFail,P.stencilZPass)),bn(P.polygonOffset,P.polygonOffsetFactor,P.polygonOffsetUnits),P.alphaToCoverage===!0?ge(n.SAMPLE_ALPHA_TO_COVERAGE):He(n.SAMPLE_ALPHA_TO_COVERAGE)}
function vt(P){N!==P&&(P?n.frontFace(n.CW):n.frontFace(n.CCW),N=P)}function Yn(P){P!==pp?(ge(n.CULL_FACE),P!==O&&(P===xu?n.cullFace(n.BACK):P===mp?n.cullFace(n.FRONT):n.cullFace(n.FRONT_AND_BACK))):He(n.CULL_FACE),O=P}function $t(P){P!==L&&(H&&n.lineWidth(P),L=P)}function bn(P,Y,ne){P?(ge(n.POLYGON_OFFSET_FILL),(k!==Y||W!==ne)&&(k=Y,W=ne,o.getReversed()&&(Y=-Y,ne=-ne),n.polygonOffset(Y,ne))):He(n.
POLYGON_OFFSET_FILL)}function In(P){P?ge(n.SCISSOR_TEST):He(n.SCISSOR_TEST)}function Ln(P){P===void 0&&(P=n.TEXTURE0+K-1),ee!==P&&(n.activeTexture(P),ee=P)}function U(P,Y,ne){ne===void 0&&(ee===null?ne=n.TEXTURE0+K-1:ne=ee);let se=xe[ne];se===void 0&&(se={type:void 0,texture:void 0},xe[ne]=se),(se.type!==P||se.texture!==Y)&&(ee!==ne&&(n.activeTexture(ne),ee=ne),n.bindTexture(P,Y||Le[P]),se.type=P,
se.texture=Y)}function Dn(){let P=xe[ee];P!==void 0&&P.type!==void 0&&(n.bindTexture(P.type,null),P.type=void 0,P.texture=void 0)}function bt(){try{n.compressedTexImage2D(...arguments)}catch(P){ke("WebGLState:",P)}}function Mt(){try{n.compressedTexImage3D(...arguments)}catch(P){ke("WebGLState:",P)}}function ae(){try{n.texSubImage2D(...arguments)}catch(P){ke("WebGLState:",P)}}function kt(){try{n.texSubImage3D(
...arguments)}catch(P){ke("WebGLState:",P)}}function Oe(){try{n.compressedTexSubImage2D(...arguments)}catch(P){ke("WebGLState:",P)}}function Ge(){try{n.compressedTexSubImage3D(...arguments)}catch(P){ke("WebGLState:",P)}}function R(){try{n.texStorage2D(...arguments)}catch(P){ke("WebGLState:",P)}}function b(){try{n.texStorage3D(...arguments)}catch(P){ke("WebGLState:",P)}}function B(){try{n.texImage2D(
...arguments)}catch(P){ke("WebGLState:",P)}}function te(){try{n.texImage3D(...arguments)}catch(P){ke("WebGLState:",P)}}function J(P){return u[P]!==void 0?u[P]:n.getParameter(P)}function re(P,Y){u[P]!==Y&&(n.pixelStorei(P,Y),u[P]=Y)}function le(P){Z.equals(P)===!1&&(n.scissor(P.x,P.y,P.z,P.w),Z.copy(P))}function q(P){me.equals(P)===!1&&(n.viewport(P.x,P.y,P.z,P.w),me.copy(P))}function $(P,Y){let ne=c.
get(Y);ne===void 0&&(ne=new WeakMap,c.set(Y,ne));let se=ne.get(P);se===void 0&&(se=n.getUniformBlockIndex(Y,P.name),n.uniformBlockBinding(Y,se,se),ne.set(P,se))}function oe(P,Y,ne){let ue=c.get(Y).get(P);l[ue]!==ne&&(n.bindBufferBase(n.UNIFORM_BUFFER,ue,ne),l[ue]=ne)}function ve(){n.disable(n.BLEND),n.disable(n.CULL_FACE),n.disable(n.DEPTH_TEST),n.disable(n.POLYGON_OFFSET_FILL),n.disable(n.SCISSOR_TEST),
n.disable(n.STENCIL_TEST),n.disable(n.SAMPLE_ALPHA_TO_COVERAGE),n.blendEquation(n.FUNC_ADD),n.blendFunc(n.ONE,n.ZERO),n.blendFuncSeparate(n.ONE,n.ZERO,n.ONE,n.ZERO),n.blendColor(0,0,0,0),n.colorMask(!0,!0,!0,!0),n.clearColor(0,0,0,0),n.depthMask(!0),n.depthFunc(n.LESS),o.setReversed(!1),n.clearDepth(1),n.stencilMask(4294967295),n.stencilFunc(n.ALWAYS,0,4294967295),n.stencilOp(n.KEEP,n.KEEP,n.KEEP),
n.clearStencil(0),n.cullFace(n.BACK),n.frontFace(n.CCW),n.polygonOffset(0,0),n.activeTexture(n.TEXTURE0),n.bindFramebuffer(n.FRAMEBUFFER,null),n.bindFramebuffer(n.DRAW_FRAMEBUFFER,null),n.bindFramebuffer(n.READ_FRAMEBUFFER,null),n.useProgram(null),n.lineWidth(1),n.scissor(0,0,n.canvas.width,n.canvas.height),n.viewport(0,0,n.canvas.width,n.canvas.height),n.pixelStorei(n.PACK_ALIGNMENT,4),n.pixelStorei(
n.UNPACK_ALIGNMENT,4),n.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,!1),n.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),n.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,n.BROWSER_DEFAULT_WEBGL),n.pixelStorei(n.PACK_ROW_LENGTH,0),n.pixelStorei(n.PACK_SKIP_PIXELS,0),n.pixelStorei(n.PACK_SKIP_ROWS,0),n.pixelStorei(n.UNPACK_ROW_LENGTH,0),n.pixelStorei(n.UNPACK_IMAGE_HEIGHT,0),n.pixelStorei(n.UNPACK_SKIP_PIXELS,
0),n.pixelStorei(n.UNPACK_SKIP_ROWS,0),n.pixelStorei(n.UNPACK_SKIP_IMAGES,0),h={},u={},ee=null,xe={},d={},l={},f=new WeakMap,m=[],v=null,g=!1,_=null,y=null,T=null,M=null,E=null,A=null,x=null,w=new Ne(0,0,0),I=0,C=!1,N=null,O=null,L=null,k=null,W=null,Z.set(0,0,n.canvas.width,n.canvas.height),me.set(0,0,n.canvas.width,n.canvas.height),r.reset(),o.reset(),a.reset()}return{buffers:{color:r,depth:o,stencil:a},
enable:ge,disable:He,bindFramebuffer:Dt,getBoundFramebuffer:Ue,drawBuffers:ct,useProgram:yt,setBlending:Rt,setMaterial:Pn,setFlipSided:vt,setCullFace:Yn,setLineWidth:$t,setPolygonOffset:bn,setScissorTest:In,activeTexture:Ln,bindTexture:U,unbindTexture:Dn,compressedTexImage2D:bt,compressedTexImage3D:Mt,texImage2D:B,texImage3D:te,pixelStorei:re,getParameter:J,updateUBOMapping:$,uniformBlockBinding:oe,
texStorage2D:R,texStorage3D:b,texSubImage2D:ae,texSubImage3D:kt,compressedTexSubImage2D:Oe,compressedTexSubImage3D:Ge,scissor:le,viewport:q,reset:ve}}function qS(n,e,t,i,s,r,o){let a=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new ze,h=new WeakMap,u=new Set,d,f=new WeakMap,m=new Set,
v=new FinalizationRegistry(R=>m.delete(R)),g=!1;try{g=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function _(R,b){return g?new OffscreenCanvas(R,b):ho("canvas")}function y(R,b,B){let te=1,J=Ge(R);if((J.width>B||J.height>B)&&(te=B/Math.max(J.width,J.height)),te<1)if(typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&R instanceof
HTMLCanvasElement||typeof ImageBitmap<"u"&&R instanceof ImageBitmap||typeof VideoFrame<"u"&&R instanceof VideoFrame){let re=Math.floor(te*J.width),le=Math.floor(te*J.height);d===void 0&&(d=_(re,le));let q=b?_(re,le):d;return q.width=re,q.height=le,q.getContext("2d").drawImage(R,0,0,re,le),De("WebGLRenderer: Texture has been resized from ("+J.width+"x"+J.height+") to ("+re+"x"+le+")."),q}else return"\
data"in R&&De("WebGLRenderer: Image in DataTexture is too big ("+J.width+"x"+J.height+")."),R;return R}function T(R){return R.type===An&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:R.generateMipmaps}function M(R){n.generateMipmap(R)}function E(R){return R.isWebGLCubeRenderTarget?n.TEXTURE_CUBE_MAP:R.isWebGL3DRenderTarget?n.TEXTURE_3D:R.isWebGLArrayRenderTarget||
R.isCompressedArrayTexture?n.TEXTURE_2D_ARRAY:n.TEXTURE_2D}function A(R,b,B,te,J,re=!1){if(R!==null){if(n[R]!==void 0)return n[R];De("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+R+"'")}let le;te&&(le=e.get("EXT_texture_norm16"),le||De("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let q=b;if(b===n.RED&&(B===n.FLOAT&&(q=n.R32F),B===
n.HALF_FLOAT&&(q=n.R16F),B===n.UNSIGNED_BYTE&&(q=n.R8),B===n.UNSIGNED_SHORT&&le&&(q=le.R16_EXT),B===n.SHORT&&le&&(q=le.R16_SNORM_EXT)),b===n.RED_INTEGER&&(B===n.UNSIGNED_BYTE&&(q=n.R8UI),B===n.UNSIGNED_SHORT&&(q=n.R16UI),B===n.UNSIGNED_INT&&(q=n.R32UI),B===n.BYTE&&(q=n.R8I),B===n.SHORT&&(q=n.R16I),B===n.INT&&(q=n.R32I)),b===n.RG&&(B===n.FLOAT&&(q=n.RG32F),B===n.HALF_FLOAT&&(q=n.RG16F),B===n.UNSIGNED_BYTE&&
(q=n.RG8),B===n.UNSIGNED_SHORT&&le&&(q=le.RG16_EXT),B===n.SHORT&&le&&(q=le.RG16_SNORM_EXT)),b===n.RG_INTEGER&&(B===n.UNSIGNED_BYTE&&(q=n.RG8UI),B===n.UNSIGNED_SHORT&&(q=n.RG16UI),B===n.UNSIGNED_INT&&(q=n.RG32UI),B===n.BYTE&&(q=n.RG8I),B===n.SHORT&&(q=n.RG16I),B===n.INT&&(q=n.RG32I)),b===n.RGB_INTEGER&&(B===n.UNSIGNED_BYTE&&(q=n.RGB8UI),B===n.UNSIGNED_SHORT&&(q=n.RGB16UI),B===n.UNSIGNED_INT&&(q=n.RGB32UI),
B===n.BYTE&&(q=n.RGB8I),B===n.SHORT&&(q=n.RGB16I),B===n.INT&&(q=n.RGB32I)),b===n.RGBA_INTEGER&&(B===n.UNSIGNED_BYTE&&(q=n.RGBA8UI),B===n.UNSIGNED_SHORT&&(q=n.RGBA16UI),B===n.UNSIGNED_INT&&(q=n.RGBA32UI),B===n.BYTE&&(q=n.RGBA8I),B===n.SHORT&&(q=n.RGBA16I),B===n.INT&&(q=n.RGBA32I)),b===n.RGB&&(B===n.UNSIGNED_SHORT&&le&&(q=le.RGB16_EXT),B===n.SHORT&&le&&(q=le.RGB16_SNORM_EXT),B===n.UNSIGNED_INT_5_9_9_9_REV&&
(q=n.RGB9_E5),B===n.UNSIGNED_INT_10F_11F_11F_REV&&(q=n.R11F_G11F_B10F)),b===n.RGBA){let $=re?co:et.getTransfer(J);B===n.FLOAT&&(q=n.RGBA32F),B===n.HALF_FLOAT&&(q=n.RGBA16F),B===n.UNSIGNED_BYTE&&(q=$===at?n.SRGB8_ALPHA8:n.RGBA8),B===n.UNSIGNED_SHORT&&le&&(q=le.RGBA16_EXT),B===n.SHORT&&le&&(q=le.RGBA16_SNORM_EXT),B===n.UNSIGNED_SHORT_4_4_4_4&&(q=n.RGBA4),B===n.UNSIGNED_SHORT_5_5_5_1&&(q=n.RGB5_A1)}return(q===
n.R16F||q===n.R32F||q===n.RG16F||q===n.RG32F||q===n.RGBA16F||q===n.RGBA32F)&&e.get("EXT_color_buffer_float"),q}function x(R,b){let B;return R?b===null||b===ti||b===Is?B=n.DEPTH24_STENCIL8:b===An?B=n.DEPTH32F_STENCIL8:b===xr&&(B=n.DEPTH24_STENCIL8,De("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):b===null||b===ti||b===Is?B=n.DEPTH_COMPONENT24:b===An?
B=n.DEPTH_COMPONENT32F:b===xr&&(B=n.DEPTH_COMPONENT16),B}function w(R,b){return T(R)===!0||R.isFramebufferTexture&&R.minFilter!==Et&&R.minFilter!==fn?Math.log2(Math.max(b.width,b.height))+1:R.mipmaps.length>0?R.mipmaps.length:R.isCompressedTexture&&Array.isArray(R.image)?b.mipmaps.length:1}function I(R){let b=new WeakRef(R);i.get(R).__ref=b,m.add(b),v.register(R,b,b)}function C(R){let b=i.get(R).__ref;
b!==void 0&&(m.delete(b),v.unregister(b))}function N(R){L(R.target)}function O(R){k(R.target)}function L(R){R.removeEventListener("dispose",N),C(R),K(R),R.isVideoTexture&&h.delete(R),R.isHTMLTexture&&u.delete(R)}function k(R){R.removeEventListener("dispose",O),C(R),Q(R)}function W(){for(let R of m){let b=R.deref();b!==void 0&&(b.isRenderTarget===!0?k(b):L(b))}m.clear(),u.clear()}function K(R){let b=i.
get(R);if(b.__webglInit===void 0)return;let B=R.source,te=f.get(B);if(te){let J=te[b.__cacheKey];J.usedTimes--,J.usedTimes===0&&H(R),Object.keys(te).length===0&&f.delete(B)}i.remove(R)}function H(R){let b=i.get(R);n.deleteTexture(b.__webglTexture);let B=R.source,te=f.get(B);delete te[b.__cacheKey],o.memory.textures--}function Q(R){let b=i.get(R);b.__depthDisposeCallback&&b.__depthDisposeCallback();
let B=R.depthTexture;if(B&&B.renderTarget===R&&L(B),R.isWebGLCubeRenderTarget)for(let J=0;J<6;J++){if(Array.isArray(b.__webglFramebuffer[J]))for(let re=0;re<b.__webglFramebuffer[J].length;re++)n.deleteFramebuffer(b.__webglFramebuffer[J][re]);else n.deleteFramebuffer(b.__webglFramebuffer[J]);b.__webglDepthbuffer&&n.deleteRenderbuffer(b.__webglDepthbuffer[J])}else{if(Array.isArray(b.__webglFramebuffer))
for(let J=0;J<b.__webglFramebuffer.length;J++)n.deleteFramebuffer(b.__webglFramebuffer[J]);else n.deleteFramebuffer(b.__webglFramebuffer);if(b.__webglDepthbuffer&&n.deleteRenderbuffer(b.__webglDepthbuffer),b.__webglMultisampledFramebuffer&&n.deleteFramebuffer(b.__webglMultisampledFramebuffer),b.__webglColorRenderbuffer)for(let J=0;J<b.__webglColorRenderbuffer.length;J++)b.__webglColorRenderbuffer[J]&&
n.deleteRenderbuffer(b.__webglColorRenderbuffer[J]);b.__webglDepthRenderbuffer&&n.deleteRenderbuffer(b.__webglDepthRenderbuffer)}let te=R.textures;for(let J=0,re=te.length;J<re;J++){let le=i.get(te[J]);le.__webglTexture&&(n.deleteTexture(le.__webglTexture),o.memory.textures--),i.remove(te[J])}i.remove(R)}let X=0;function ee(){X=0}function xe(){return X}function ye(R){X=R}function Ze(){let R=X;return R>=
s.maxTextures&&De("WebGLTextures: Trying to use "+(R+1)+" texture units while this GPU supports only "+s.maxTextures),X+=1,R}function Z(R){let b=[];return b.push(R.wrapS),b.push(R.wrapT),b.push(R.wrapR||0),b.push(R.magFilter),b.push(R.minFilter),b.push(R.anisotropy),b.push(R.internalFormat),b.push(R.format),b.push(R.type),b.push(R.generateMipmaps),b.push(R.mipmapsAutoUpdate),b.push(R.premultiplyAlpha),
b.push(R.flipY),b.push(R.unpackAlignment),b.push(R.colorSpace),b.join()}function me(R,b){let B=i.get(R);if(R.isVideoTexture&&kt(R),R.isRenderTargetTexture===!1&&R.isExternalTexture!==!0&&R.version>0&&B.__version!==R.version){let te=R.image;if(te===null)De("WebGLRenderer: Texture marked for update but no image data found.");else if(te.complete===!1)De("WebGLRenderer: Texture marked for update but i\
mage is incomplete");else{Rt(B,R,b);return}}else R.isExternalTexture&&(B.__webglTexture=R.sourceTexture?R.sourceTexture:null);t.bindTexture(n.TEXTURE_2D,B.__webglTexture,n.TEXTURE0+b)}function be(R,b){let B=i.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&B.__version!==R.version){Rt(B,R,b);return}else R.isExternalTexture&&(B.__webglTexture=R.sourceTexture?R.sourceTexture:null);t.bindTexture(
n.TEXTURE_2D_ARRAY,B.__webglTexture,n.TEXTURE0+b)}function Le(R,b){let B=i.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&B.__version!==R.version){Rt(B,R,b);return}t.bindTexture(n.TEXTURE_3D,B.__webglTexture,n.TEXTURE0+b)}function ge(R,b){let B=i.get(R);if(R.version>0&&B.__version!==R.version){Pn(B,R,b);return}t.bindTexture(n.TEXTURE_CUBE_MAP,B.__webglTexture,n.TEXTURE0+b)}let He={[Ss]:n.REPEAT,
[hi]:n.CLAMP_TO_EDGE,[rl]:n.MIRRORED_REPEAT},Dt={[Et]:n.NEAREST,[Ll]:n.NEAREST_MIPMAP_NEAREST,[Lu]:n.NEAREST_MIPMAP_LINEAR,[fn]:n.LINEAR,[Fp]:n.LINEAR_MIPMAP_NEAREST,[Ps]:n.LINEAR_MIPMAP_LINEAR},Ue={[Gp]:n.NEVER,[Gu]:n.ALWAYS,[Hp]:n.LESS,[Bu]:n.LEQUAL,[Vp]:n.EQUAL,[zu]:n.GEQUAL,[Wp]:n.GREATER,[Xp]:n.NOTEQUAL};function ct(R,b){let B=b.magFilter,te=b.minFilter;if(b.type===An&&b.format!==di&&b.format!==
_i&&e.has("OES_texture_float_linear")===!1&&((B!==Et||te!==Et&&te!==Ll)&&ui("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),B=Et,te=te!==Et&&te!==fn&&b.mipmaps.length>0?Ll:Et),n.texParameteri(R,n.TEXTURE_WRAP_S,He[b.wrapS]),n.texParameteri(R,n.TEXTURE_WRAP_T,He[b.wrapT]),(R===n.
TEXTURE_3D||R===n.TEXTURE_2D_ARRAY)&&n.texParameteri(R,n.TEXTURE_WRAP_R,He[b.wrapR]),n.texParameteri(R,n.TEXTURE_MAG_FILTER,Dt[B]),n.texParameteri(R,n.TEXTURE_MIN_FILTER,Dt[te]),b.compareFunction&&(n.texParameteri(R,n.TEXTURE_COMPARE_MODE,n.COMPARE_REF_TO_TEXTURE),n.texParameteri(R,n.TEXTURE_COMPARE_FUNC,Ue[b.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(b.magFilter===Et||b.minFilter!==
Lu&&b.minFilter!==Ps||b.type===An&&e.has("OES_texture_float_linear")===!1)return;if(b.anisotropy>1||i.get(b).__currentAnisotropy){let J=e.get("EXT_texture_filter_anisotropic");n.texParameterf(R,J.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(b.anisotropy,s.getMaxAnisotropy())),i.get(b).__currentAnisotropy=b.anisotropy}}}function yt(R,b){let B=!1;R.__webglInit===void 0&&(R.__webglInit=!0,b.addEventListener("\
dispose",N),I(b));let te=b.source,J=f.get(te);J===void 0&&(J={},f.set(te,J));let re=Z(b);if(re!==R.__cacheKey){J[re]===void 0&&(J[re]={texture:n.createTexture(),usedTimes:0},o.memory.textures++,B=!0),J[re].usedTimes++;let le=J[R.__cacheKey];le!==void 0&&(J[R.__cacheKey].usedTimes--,le.usedTimes===0&&H(b)),R.__cacheKey=re,R.__webglTexture=J[re].texture}return B}function je(R,b,B){return Math.floor(
Math.floor(R/B)/b)}function qt(R,b,B,te){let re=R.updateRanges;if(re.length===0)t.texSubImage2D(n.TEXTURE_2D,0,0,0,b.width,b.height,B,te,b.data);else{re.sort((ve,P)=>ve.start-P.start);let le=0;for(let ve=1;ve<re.length;ve++){let P=re[le],Y=re[ve],ne=P.start+P.count,se=je(Y.start,b.width,4),ue=je(P.start,b.width,4);Y.start<=ne+1&&se===ue&&je(Y.start+Y.count-1,b.width,4)===se?P.count=Math.max(P.count,
Y.start+Y.count-P.start):(++le,re[le]=Y)}re.length=le+1;let q=t.getParameter(n.UNPACK_ROW_LENGTH),$=t.getParameter(n.UNPACK_SKIP_PIXELS),oe=t.getParameter(n.UNPACK_SKIP_ROWS);t.pixelStorei(n.UNPACK_ROW_LENGTH,b.width);for(let ve=0,P=re.length;ve<P;ve++){let Y=re[ve],ne=Math.floor(Y.start/4),se=Math.ceil(Y.count/4),ue=ne%b.width,de=Math.floor(ne/b.width),Fe=se,ie=1;t.pixelStorei(n.UNPACK_SKIP_PIXELS,
ue),t.pixelStorei(n.UNPACK_SKIP_ROWS,de),t.texSubImage2D(n.TEXTURE_2D,0,ue,de,Fe,ie,B,te,b.data)}R.clearUpdateRanges(),t.pixelStorei(n.UNPACK_ROW_LENGTH,q),t.pixelStorei(n.UNPACK_SKIP_PIXELS,$),t.pixelStorei(n.UNPACK_SKIP_ROWS,oe)}}function Rt(R,b,B){let te=n.TEXTURE_2D;(b.isDataArrayTexture||b.isCompressedArrayTexture)&&(te=n.TEXTURE_2D_ARRAY),b.isData3DTexture&&(te=n.TEXTURE_3D);let J=yt(R,b),re=b.
source;t.bindTexture(te,R.__webglTexture,n.TEXTURE0+B);let le=i.get(re);if(re.version!==le.__version||J===!0){if(t.activeTexture(n.TEXTURE0+B),(typeof ImageBitmap<"u"&&b.image instanceof ImageBitmap)===!1){let ie=et.getPrimaries(et.workingColorSpace),Xe=b.colorSpace===Fi?null:et.getPrimaries(b.colorSpace),Re=b.colorSpace===Fi||ie===Xe?n.NONE:n.BROWSER_DEFAULT_WEBGL;t.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,
b.flipY),t.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,b.premultiplyAlpha),t.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,Re)}t.pixelStorei(n.UNPACK_ALIGNMENT,b.unpackAlignment);let $=y(b.image,!1,s.maxTextureSize);$=Oe(b,$);let oe=r.convert(b.format,b.colorSpace),ve=r.convert(b.type),P=A(b.internalFormat,oe,ve,b.normalized,b.colorSpace,b.isVideoTexture);ct(te,b);let Y,ne=b.mipmaps,se=b.isVideoTexture!==
!0,ue=le.__version===void 0||J===!0,de=re.dataReady,Fe=w(b,$);if(b.isDepthTexture)P=x(b.format===_i,b.type),ue&&(se?t.texStorage2D(n.TEXTURE_2D,1,P,$.width,$.height):t.texImage2D(n.TEXTURE_2D,0,P,$.width,$.height,0,oe,ve,null));else if(b.isDataTexture)if(ne.length>0){se&&ue&&t.texStorage2D(n.TEXTURE_2D,Fe,P,ne[0].width,ne[0].height);for(let ie=0,Xe=ne.length;ie<Xe;ie++)Y=ne[ie],se?de&&t.texSubImage2D(
n.TEXTURE_2D,ie,0,0,Y.width,Y.height,oe,ve,Y.data):t.texImage2D(n.TEXTURE_2D,ie,P,Y.width,Y.height,0,oe,ve,Y.data);b.generateMipmaps=!1}else se?(ue&&t.texStorage2D(n.TEXTURE_2D,Fe,P,$.width,$.height),de&&qt(b,$,oe,ve)):t.texImage2D(n.TEXTURE_2D,0,P,$.width,$.height,0,oe,ve,$.data);else if(b.isCompressedTexture)if(b.isCompressedArrayTexture){se&&ue&&t.texStorage3D(n.TEXTURE_2D_ARRAY,Fe,P,ne[0].width,
ne[0].height,$.depth);for(let ie=0,Xe=ne.length;ie<Xe;ie++)if(Y=ne[ie],b.format!==ii)if(oe!==null)if(se){if(de)if(b.layerUpdates.size>0){let Re=Zu(Y.width,Y.height,b.format,b.type);for(let fe of b.layerUpdates){let Ye=Y.data.subarray(fe*Re/Y.data.BYTES_PER_ELEMENT,(fe+1)*Re/Y.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(n.TEXTURE_2D_ARRAY,ie,0,0,fe,Y.width,Y.height,1,oe,Ye)}}else t.compressedTexSubImage3D(
n.TEXTURE_2D_ARRAY,ie,0,0,0,Y.width,Y.height,$.depth,oe,Y.data)}else t.compressedTexImage3D(n.TEXTURE_2D_ARRAY,ie,P,Y.width,Y.height,$.depth,0,Y.data,0,0);else De("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else se?de&&t.texSubImage3D(n.TEXTURE_2D_ARRAY,ie,0,0,0,Y.width,Y.height,$.depth,oe,ve,Y.data):t.texImage3D(n.TEXTURE_2D_ARRAY,ie,P,Y.width,Y.height,
$.depth,0,oe,ve,Y.data);b.layerUpdates.size>0&&b.clearLayerUpdates()}else{se&&ue&&t.texStorage2D(n.TEXTURE_2D,Fe,P,ne[0].width,ne[0].height);for(let ie=0,Xe=ne.length;ie<Xe;ie++)Y=ne[ie],b.format!==ii?oe!==null?se?de&&t.compressedTexSubImage2D(n.TEXTURE_2D,ie,0,0,Y.width,Y.height,oe,Y.data):t.compressedTexImage2D(n.TEXTURE_2D,ie,P,Y.width,Y.height,0,Y.data):De("WebGLRenderer: Attempt to load unsup\
ported compressed texture format in .uploadTexture()"):se?de&&t.texSubImage2D(n.TEXTURE_2D,ie,0,0,Y.width,Y.height,oe,ve,Y.data):t.texImage2D(n.TEXTURE_2D,ie,P,Y.width,Y.height,0,oe,ve,Y.data)}else if(b.isDataArrayTexture)if(se){if(ue&&t.texStorage3D(n.TEXTURE_2D_ARRAY,Fe,P,$.width,$.height,$.depth),de)if(b.layerUpdates.size>0){let ie=Zu($.width,$.height,b.format,b.type);for(let Xe of b.layerUpdates){
let Re=$.data.subarray(Xe*ie/$.data.BYTES_PER_ELEMENT,(Xe+1)*ie/$.data.BYTES_PER_ELEMENT);t.texSubImage3D(n.TEXTURE_2D_ARRAY,0,0,0,Xe,$.width,$.height,1,oe,ve,Re)}b.clearLayerUpdates()}else t.texSubImage3D(n.TEXTURE_2D_ARRAY,0,0,0,0,$.width,$.height,$.depth,oe,ve,$.data)}else t.texImage3D(n.TEXTURE_2D_ARRAY,0,P,$.width,$.height,$.depth,0,oe,ve,$.data);else if(b.isData3DTexture)se?(ue&&t.texStorage3D(
n.TEXTURE_3D,Fe,P,$.width,$.height,$.depth),de&&t.texSubImage3D(n.TEXTURE_3D,0,0,0,0,$.width,$.height,$.depth,oe,ve,$.data)):t.texImage3D(n.TEXTURE_3D,0,P,$.width,$.height,$.depth,0,oe,ve,$.data);else if(b.isFramebufferTexture){if(ue)if(se)t.texStorage2D(n.TEXTURE_2D,Fe,P,$.width,$.height);else{let ie=$.width,Xe=$.height;for(let Re=0;Re<Fe;Re++)t.texImage2D(n.TEXTURE_2D,Re,P,ie,Xe,0,oe,ve,null),ie>>=
1,Xe>>=1}}else if(b.isHTMLTexture){if(typeof n.texElementSubImage2D=="function"){let ie=n.canvas;if(ie.getAttribute("content")!=="drawable"&&ie.setAttribute("content","drawable"),$.hasAttribute("drawable")||$.setAttribute("drawable",""),$.parentNode!==ie){ie.appendChild($),u.add(b),ie.onpaint=Ye=>{let Nt=Ye.changedElements;for(let qn of u)Nt.includes(qn.image)&&(qn.needsUpdate=!0)},ie.requestPaint();
return}let Xe;try{Xe=ie.getElementImageDefaultSize($)}catch(Ye){if(Ye.name!=="InvalidStateError")throw Ye;ie.requestPaint();return}let Re=Math.ceil(Xe.width),fe=Math.ceil(Xe.height);if(Re===0||fe===0)return;(ue||R.__width!==Re||R.__height!==fe)&&(t.texImage2D(n.TEXTURE_2D,0,n.RGBA8,Re,fe,0,n.RGBA,n.UNSIGNED_BYTE,null),R.__width=Re,R.__height=fe),n.texElementSubImage2D(n.TEXTURE_2D,0,0,0,$,{width:Re,
height:fe}),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_MIN_FILTER,n.LINEAR),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_WRAP_S,n.CLAMP_TO_EDGE),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_WRAP_T,n.CLAMP_TO_EDGE)}}else if(ne.length>0){if(se&&ue){let ie=Ge(ne[0]);t.texStorage2D(n.TEXTURE_2D,Fe,P,ie.width,ie.height)}for(let ie=0,Xe=ne.length;ie<Xe;ie++)Y=ne[ie],se?de&&t.texSubImage2D(n.TEXTURE_2D,ie,0,0,oe,ve,Y):t.
texImage2D(n.TEXTURE_2D,ie,P,oe,ve,Y);b.generateMipmaps=!1}else if(se){if(ue){let ie=Ge($);t.texStorage2D(n.TEXTURE_2D,Fe,P,ie.width,ie.height)}de&&t.texSubImage2D(n.TEXTURE_2D,0,0,0,oe,ve,$)}else t.texImage2D(n.TEXTURE_2D,0,P,oe,ve,$);T(b)&&b.mipmapsAutoUpdate===!0&&M(te),le.__version=re.version,b.onUpdate&&b.onUpdate(b)}R.__version=b.version}function Pn(R,b,B){if(b.image.length!==6)return;let te=yt(
R,b),J=b.source;t.bindTexture(n.TEXTURE_CUBE_MAP,R.__webglTexture,n.TEXTURE0+B);let re=i.get(J);if(J.version!==re.__version||te===!0){t.activeTexture(n.TEXTURE0+B);let le=et.getPrimaries(et.workingColorSpace),q=b.colorSpace===Fi?null:et.getPrimaries(b.colorSpace),$=b.colorSpace===Fi||le===q?n.NONE:n.BROWSER_DEFAULT_WEBGL;t.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,b.flipY),t.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
b.premultiplyAlpha),t.pixelStorei(n.UNPACK_ALIGNMENT,b.unpackAlignment),t.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,$);let oe=b.isCompressedTexture||b.image[0].isCompressedTexture,ve=b.image[0]&&b.image[0].isDataTexture,P=[];for(let fe=0;fe<6;fe++)!oe&&!ve?P[fe]=y(b.image[fe],!0,s.maxCubemapSize):P[fe]=ve?b.image[fe].image:b.image[fe],P[fe]=Oe(b,P[fe]);let Y=P[0],ne=r.convert(b.format,b.colorSpace),
se=r.convert(b.type),ue=A(b.internalFormat,ne,se,b.normalized,b.colorSpace),de=b.isVideoTexture!==!0,Fe=re.__version===void 0||te===!0,ie=J.dataReady,Xe=w(b,Y);ct(n.TEXTURE_CUBE_MAP,b);let Re;if(b.isDepthTexture){if(ue=x(b.format===_i,b.type),Fe)if(de)t.texStorage2D(n.TEXTURE_CUBE_MAP,1,ue,Y.width,Y.height);else for(let fe=0;fe<6;fe++)t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,0,ue,Y.width,Y.height,
0,ne,se,null)}else if(oe){de&&Fe&&t.texStorage2D(n.TEXTURE_CUBE_MAP,Xe,ue,Y.width,Y.height);for(let fe=0;fe<6;fe++){Re=P[fe].mipmaps;for(let Ye=0;Ye<Re.length;Ye++){let Nt=Re[Ye];b.format!==ii?ne!==null?de?ie&&t.compressedTexSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye,0,0,Nt.width,Nt.height,ne,Nt.data):t.compressedTexImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye,ue,Nt.width,Nt.height,0,Nt.data):De(
"WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):de?ie&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye,0,0,Nt.width,Nt.height,ne,se,Nt.data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye,ue,Nt.width,Nt.height,0,ne,se,Nt.data)}}}else{if(Re=b.mipmaps,de&&Fe){Re.length>0&&Xe++;let fe=Ge(P[0]);t.texStorage2D(n.TEXTURE_CUBE_MAP,Xe,ue,fe.width,fe.height)}
for(let fe=0;fe<6;fe++)if(ve){de?ie&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,0,0,0,P[fe].width,P[fe].height,ne,se,P[fe].data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,0,ue,P[fe].width,P[fe].height,0,ne,se,P[fe].data);for(let Ye=0;Ye<Re.length;Ye++){let qn=Re[Ye].image[fe].image;de?ie&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye+1,0,0,qn.width,qn.height,ne,se,qn.data):t.texImage2D(
n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye+1,ue,qn.width,qn.height,0,ne,se,qn.data)}}else{de?ie&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,0,0,0,ne,se,P[fe]):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,0,ue,ne,se,P[fe]);for(let Ye=0;Ye<Re.length;Ye++){let Nt=Re[Ye];de?ie&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye+1,0,0,ne,se,Nt.image[fe]):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+fe,Ye+
1,ue,ne,se,Nt.image[fe])}}}T(b)&&b.mipmapsAutoUpdate===!0&&M(n.TEXTURE_CUBE_MAP),re.__version=J.version,b.onUpdate&&b.onUpdate(b)}R.__version=b.version}function vt(R,b,B,te,J,re){let le=r.convert(B.format,B.colorSpace),q=r.convert(B.type),$=A(B.internalFormat,le,q,B.normalized,B.colorSpace),oe=i.get(b),ve=i.get(B);if(ve.__renderTarget=b,!oe.__hasExternalTextures){let P=Math.max(1,b.width>>re),Y=Math.
max(1,b.height>>re);J===n.TEXTURE_3D||J===n.TEXTURE_2D_ARRAY?t.texImage3D(J,re,$,P,Y,b.depth,0,le,q,null):t.texImage2D(J,re,$,P,Y,0,le,q,null)}t.bindFramebuffer(n.FRAMEBUFFER,R),ae(b)?a.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,te,J,ve.__webglTexture,0,Mt(b)):(J===n.TEXTURE_2D||J>=n.TEXTURE_CUBE_MAP_POSITIVE_X&&J<=n.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&n.framebufferTexture2D(n.FRAMEBUFFER,te,J,ve.
__webglTexture,re),t.bindFramebuffer(n.FRAMEBUFFER,null)}function Yn(R,b,B){if(n.bindRenderbuffer(n.RENDERBUFFER,R),b.depthBuffer){let te=b.depthTexture,J=te&&te.isDepthTexture?te.type:null,re=x(b.stencilBuffer,J),le=b.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;ae(b)?a.renderbufferStorageMultisampleEXT(n.RENDERBUFFER,Mt(b),re,b.width,b.height):B?n.renderbufferStorageMultisample(n.
RENDERBUFFER,Mt(b),re,b.width,b.height):n.renderbufferStorage(n.RENDERBUFFER,re,b.width,b.height),n.framebufferRenderbuffer(n.FRAMEBUFFER,le,n.RENDERBUFFER,R)}else{let te=b.textures;for(let J=0;J<te.length;J++){let re=te[J],le=r.convert(re.format,re.colorSpace),q=r.convert(re.type),$=A(re.internalFormat,le,q,re.normalized,re.colorSpace);ae(b)?a.renderbufferStorageMultisampleEXT(n.RENDERBUFFER,Mt(b),
$,b.width,b.height):B?n.renderbufferStorageMultisample(n.RENDERBUFFER,Mt(b),$,b.width,b.height):n.renderbufferStorage(n.RENDERBUFFER,$,b.width,b.height)}}n.bindRenderbuffer(n.RENDERBUFFER,null)}function $t(R,b,B){let te=b.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(n.FRAMEBUFFER,R),!(b.depthTexture&&b.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTextur\
e must be an instance of THREE.DepthTexture.");let J=i.get(b.depthTexture);J.__renderTarget=b;let re=te?b.depthTexture.image[0]:b.depthTexture.image;(!J.__webglTexture||re.width!==b.width||re.height!==b.height)&&(re.width=b.width,re.height=b.height,b.depthTexture.needsUpdate=!0),te?ge(b.depthTexture,0):me(b.depthTexture,0);let le=J.__webglTexture,q=Mt(b),$=te?n.TEXTURE_CUBE_MAP_POSITIVE_X+B:n.TEXTURE_2D,
oe=b.depthTexture.format===_i?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;if(b.depthTexture.format===di)ae(b)?a.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,oe,$,le,0,q):n.framebufferTexture2D(n.FRAMEBUFFER,oe,$,le,0);else if(b.depthTexture.format===_i)ae(b)?a.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,oe,$,le,0,q):n.framebufferTexture2D(n.FRAMEBUFFER,oe,$,le,0);else throw new Error("T\
HREE.WebGLTextures: Unknown depthTexture format.")}function bn(R){let b=i.get(R),B=R.isWebGLCubeRenderTarget===!0;if(b.__boundDepthTexture!==R.depthTexture){let te=R.depthTexture;if(b.__depthDisposeCallback&&b.__depthDisposeCallback(),te){let J=()=>{delete b.__boundDepthTexture,delete b.__depthDisposeCallback,te.removeEventListener("dispose",J)};te.addEventListener("dispose",J),b.__depthDisposeCallback=
J}b.__boundDepthTexture=te}if(R.depthTexture&&!b.__autoAllocateDepthBuffer)if(B)for(let te=0;te<6;te++)$t(b.__webglFramebuffer[te],R,te);else R.texture.mipmaps.length>0?$t(b.__webglFramebuffer[0],R,0):$t(b.__webglFramebuffer,R,0);else if(B){b.__webglDepthbuffer=[];for(let te=0;te<6;te++)if(t.bindFramebuffer(n.FRAMEBUFFER,b.__webglFramebuffer[te]),b.__webglDepthbuffer[te]===void 0)b.__webglDepthbuffer[te]=
n.createRenderbuffer(),Yn(b.__webglDepthbuffer[te],R,!1);else{let J=R.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,re=b.__webglDepthbuffer[te];n.bindRenderbuffer(n.RENDERBUFFER,re),n.framebufferRenderbuffer(n.FRAMEBUFFER,J,n.RENDERBUFFER,re)}}else if(R.texture.mipmaps.length>0?t.bindFramebuffer(n.FRAMEBUFFER,b.__webglFramebuffer[0]):t.bindFramebuffer(n.FRAMEBUFFER,b.__webglFramebuffer),
b.__webglDepthbuffer===void 0)b.__webglDepthbuffer=n.createRenderbuffer(),Yn(b.__webglDepthbuffer,R,!1);else{let J=R.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,re=b.__webglDepthbuffer;n.bindRenderbuffer(n.RENDERBUFFER,re),n.framebufferRenderbuffer(n.FRAMEBUFFER,J,n.RENDERBUFFER,re)}t.bindFramebuffer(n.FRAMEBUFFER,null)}function In(R,b,B){let te=i.get(R);b!==void 0&&vt(te.__webglFramebuffer,
R,R.texture,n.COLOR_ATTACHMENT0,n.TEXTURE_2D,0),B!==void 0&&bn(R)}function Ln(R){let b=R.texture,B=i.get(R),te=i.get(b);R.addEventListener("dispose",O),I(R);let J=R.textures,re=R.isWebGLCubeRenderTarget===!0,le=J.length>1;if(le||(te.__webglTexture===void 0&&(te.__webglTexture=n.createTexture()),te.__version=b.version,o.memory.textures++),re){B.__webglFramebuffer=[];for(let q=0;q<6;q++)if(b.mipmaps.
length>0){B.__webglFramebuffer[q]=[];for(let $=0;$<b.mipmaps.length;$++)B.__webglFramebuffer[q][$]=n.createFramebuffer()}else B.__webglFramebuffer[q]=n.createFramebuffer()}else{if(b.mipmaps.length>0){B.__webglFramebuffer=[];for(let q=0;q<b.mipmaps.length;q++)B.__webglFramebuffer[q]=n.createFramebuffer()}else B.__webglFramebuffer=n.createFramebuffer();if(le)for(let q=0,$=J.length;q<$;q++){let oe=i.
get(J[q]);oe.__webglTexture===void 0&&(oe.__webglTexture=n.createTexture(),o.memory.textures++)}if(R.samples>0&&ae(R)===!1){B.__webglMultisampledFramebuffer=n.createFramebuffer(),B.__webglColorRenderbuffer=[],t.bindFramebuffer(n.FRAMEBUFFER,B.__webglMultisampledFramebuffer);for(let q=0;q<J.length;q++){let $=J[q];B.__webglColorRenderbuffer[q]=n.createRenderbuffer(),n.bindRenderbuffer(n.RENDERBUFFER,
B.__webglColorRenderbuffer[q]);let oe=r.convert($.format,$.colorSpace),ve=r.convert($.type),P=A($.internalFormat,oe,ve,$.normalized,$.colorSpace,R.isXRRenderTarget===!0),Y=Mt(R);n.renderbufferStorageMultisample(n.RENDERBUFFER,Y,P,R.width,R.height),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+q,n.RENDERBUFFER,B.__webglColorRenderbuffer[q])}n.bindRenderbuffer(n.RENDERBUFFER,null),R.depthBuffer&&
(B.__webglDepthRenderbuffer=n.createRenderbuffer(),Yn(B.__webglDepthRenderbuffer,R,!0)),t.bindFramebuffer(n.FRAMEBUFFER,null)}}if(re){t.bindTexture(n.TEXTURE_CUBE_MAP,te.__webglTexture),ct(n.TEXTURE_CUBE_MAP,b);for(let q=0;q<6;q++)if(b.mipmaps.length>0)for(let $=0;$<b.mipmaps.length;$++)vt(B.__webglFramebuffer[q][$],R,b,n.COLOR_ATTACHMENT0,n.TEXTURE_CUBE_MAP_POSITIVE_X+q,$);else vt(B.__webglFramebuffer[q],
R,b,n.COLOR_ATTACHMENT0,n.TEXTURE_CUBE_MAP_POSITIVE_X+q,0);T(b)?M(n.TEXTURE_CUBE_MAP):b.mipmaps.length>0&&n.texParameteri(n.TEXTURE_CUBE_MAP,n.TEXTURE_MAX_LEVEL,b.mipmaps.length-1),t.unbindTexture()}else if(le){for(let q=0,$=J.length;q<$;q++){let oe=J[q],ve=i.get(oe),P=n.TEXTURE_2D;(R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&(P=R.isWebGL3DRenderTarget?n.TEXTURE_3D:n.TEXTURE_2D_ARRAY),t.
bindTexture(P,ve.__webglTexture),ct(P,oe),vt(B.__webglFramebuffer,R,oe,n.COLOR_ATTACHMENT0+q,P,0),T(oe)&&M(P)}t.unbindTexture()}else{let q=n.TEXTURE_2D;if((R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&(q=R.isWebGL3DRenderTarget?n.TEXTURE_3D:n.TEXTURE_2D_ARRAY),t.bindTexture(q,te.__webglTexture),ct(q,b),b.mipmaps.length>0)for(let $=0;$<b.mipmaps.length;$++)vt(B.__webglFramebuffer[$],R,b,n.
COLOR_ATTACHMENT0,q,$);else vt(B.__webglFramebuffer,R,b,n.COLOR_ATTACHMENT0,q,0);T(b)?M(q):b.mipmaps.length>0&&n.texParameteri(q,n.TEXTURE_MAX_LEVEL,b.mipmaps.length-1),t.unbindTexture()}R.depthBuffer&&bn(R)}function U(R){let b=R.textures;for(let B=0,te=b.length;B<te;B++){let J=b[B];if(T(J)&&J.mipmapsAutoUpdate===!0){let re=E(R),le=i.get(J).__webglTexture;t.bindTexture(re,le),M(re),t.unbindTexture()}}}
let Dn=[];function bt(R){if(R.samples>0){if(ae(R)===!1){let b=R.textures,B=R.width,te=R.height,J=n.COLOR_BUFFER_BIT,re=R.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,le=i.get(R),q=b.length>1;if(q)for(let oe=0;oe<b.length;oe++)t.bindFramebuffer(n.FRAMEBUFFER,le.__webglMultisampledFramebuffer),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.RENDERBUFFER,null),t.bindFramebuffer(
n.FRAMEBUFFER,le.__webglFramebuffer),n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.TEXTURE_2D,null,0);t.bindFramebuffer(n.READ_FRAMEBUFFER,le.__webglMultisampledFramebuffer),R.texture.mipmaps.length>0?t.bindFramebuffer(n.DRAW_FRAMEBUFFER,le.__webglFramebuffer[0]):t.bindFramebuffer(n.DRAW_FRAMEBUFFER,le.__webglFramebuffer);for(let oe=0;oe<b.length;oe++){if(R.resolveDepthBuffer&&
(R.depthBuffer&&(J|=n.DEPTH_BUFFER_BIT),R.stencilBuffer&&R.resolveStencilBuffer&&(J|=n.STENCIL_BUFFER_BIT)),q){n.framebufferRenderbuffer(n.READ_FRAMEBUFFER,n.COLOR_ATTACHMENT0,n.RENDERBUFFER,le.__webglColorRenderbuffer[oe]);let ve=i.get(b[oe]).__webglTexture;n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0,n.TEXTURE_2D,ve,0)}n.blitFramebuffer(0,0,B,te,0,0,B,te,J,n.NEAREST),l===!0&&(Dn.
length=0,Dn.push(n.COLOR_ATTACHMENT0+oe),R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&Dn.push(re),n.invalidateFramebuffer(n.READ_FRAMEBUFFER,Dn))}if(t.bindFramebuffer(n.READ_FRAMEBUFFER,null),t.bindFramebuffer(n.DRAW_FRAMEBUFFER,null),q)for(let oe=0;oe<b.length;oe++){t.bindFramebuffer(n.FRAMEBUFFER,le.__webglMultisampledFramebuffer),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+
oe,n.RENDERBUFFER,le.__webglColorRenderbuffer[oe]);let ve=i.get(b[oe]).__webglTexture;t.bindFramebuffer(n.FRAMEBUFFER,le.__webglFramebuffer),n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.TEXTURE_2D,ve,0)}t.bindFramebuffer(n.DRAW_FRAMEBUFFER,le.__webglMultisampledFramebuffer)}else if(R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&l){let b=R.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:
n.DEPTH_ATTACHMENT;n.invalidateFramebuffer(n.DRAW_FRAMEBUFFER,[b])}}}function Mt(R){return Math.min(s.maxSamples,R.samples)}function ae(R){let b=i.get(R);return R.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&b.__useRenderToTexture!==!1}function kt(R){let b=o.render.frame;h.get(R)!==b&&(h.set(R,b),R.update())}function Oe(R,b){let B=R.colorSpace,te=R.format,J=R.type;return R.isCompressedTexture===
!0||R.isVideoTexture===!0||B!==lo&&B!==Fi&&(et.getTransfer(B)===at?(te!==ii||J!==yn)&&De("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):ke("WebGLTextures: Unsupported texture color space:",B)),b}function Ge(R){return typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement?(c.width=R.naturalWidth||R.width,c.height=R.naturalHeight||R.height):typeof VideoFrame<
"u"&&R instanceof VideoFrame?(c.width=R.displayWidth,c.height=R.displayHeight):(c.width=R.width,c.height=R.height),c}this.allocateTextureUnit=Ze,this.resetTextureUnits=ee,this.getTextureUnits=xe,this.setTextureUnits=ye,this.setTexture2D=me,this.setTexture2DArray=be,this.setTexture3D=Le,this.setTextureCube=ge,this.rebindTextures=In,this.setupRenderTarget=Ln,this.updateRenderTargetMipmap=U,this.updateMultisampleRenderTarget=
bt,this.setupDepthRenderbuffer=bn,this.setupFrameBufferTexture=vt,this.useMultisampledRTT=ae,this.dispose=W}function $S(n,e){function t(i,s=Fi){let r,o=et.getTransfer(s);if(i===yn)return n.UNSIGNED_BYTE;if(i===Nl)return n.UNSIGNED_SHORT_4_4_4_4;if(i===Ul)return n.UNSIGNED_SHORT_5_5_5_1;if(i===Uu)return n.UNSIGNED_INT_5_9_9_9_REV;if(i===Ou)return n.UNSIGNED_INT_10F_11F_11F_REV;if(i===Du)return n.BYTE;
if(i===Nu)return n.SHORT;if(i===xr)return n.UNSIGNED_SHORT;if(i===Dl)return n.INT;if(i===ti)return n.UNSIGNED_INT;if(i===An)return n.FLOAT;if(i===ni)return n.HALF_FLOAT;if(i===Fu)return n.ALPHA;if(i===ku)return n.RGB;if(i===ii)return n.RGBA;if(i===di)return n.DEPTH_COMPONENT;if(i===_i)return n.DEPTH_STENCIL;if(i===Ol)return n.RED;if(i===Fl)return n.RED_INTEGER;if(i===ts)return n.RG;if(i===kl)return n.
RG_INTEGER;if(i===Bl)return n.RGBA_INTEGER;if(i===ko||i===Bo||i===zo||i===Go)if(o===at)if(r=e.get("WEBGL_compressed_texture_s3tc_srgb"),r!==null){if(i===ko)return r.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(i===Bo)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(i===zo)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(i===Go)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(r=e.get("WEBGL_\
compressed_texture_s3tc"),r!==null){if(i===ko)return r.COMPRESSED_RGB_S3TC_DXT1_EXT;if(i===Bo)return r.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(i===zo)return r.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(i===Go)return r.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(i===zl||i===Gl||i===Hl||i===Vl)if(r=e.get("WEBGL_compressed_texture_pvrtc"),r!==null){if(i===zl)return r.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(i===Gl)return r.
COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(i===Hl)return r.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(i===Vl)return r.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(i===Wl||i===Xl||i===Yl||i===ql||i===$l||i===Ho||i===Kl)if(r=e.get("WEBGL_compressed_texture_etc"),r!==null){if(i===Wl||i===Xl)return o===at?r.COMPRESSED_SRGB8_ETC2:r.COMPRESSED_RGB8_ETC2;if(i===Yl)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:
r.COMPRESSED_RGBA8_ETC2_EAC;if(i===ql)return r.COMPRESSED_R11_EAC;if(i===$l)return r.COMPRESSED_SIGNED_R11_EAC;if(i===Ho)return r.COMPRESSED_RG11_EAC;if(i===Kl)return r.COMPRESSED_SIGNED_RG11_EAC}else return null;if(i===Zl||i===Jl||i===jl||i===Ql||i===ec||i===tc||i===nc||i===ic||i===sc||i===rc||i===oc||i===ac||i===lc||i===cc)if(r=e.get("WEBGL_compressed_texture_astc"),r!==null){if(i===Zl)return o===
at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:r.COMPRESSED_RGBA_ASTC_4x4_KHR;if(i===Jl)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:r.COMPRESSED_RGBA_ASTC_5x4_KHR;if(i===jl)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:r.COMPRESSED_RGBA_ASTC_5x5_KHR;if(i===Ql)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:r.COMPRESSED_RGBA_ASTC_6x5_KHR;if(i===ec)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:
r.COMPRESSED_RGBA_ASTC_6x6_KHR;if(i===tc)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:r.COMPRESSED_RGBA_ASTC_8x5_KHR;if(i===nc)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:r.COMPRESSED_RGBA_ASTC_8x6_KHR;if(i===ic)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:r.COMPRESSED_RGBA_ASTC_8x8_KHR;if(i===sc)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:r.COMPRESSED_RGBA_ASTC_10x5_KHR;
if(i===rc)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:r.COMPRESSED_RGBA_ASTC_10x6_KHR;if(i===oc)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:r.COMPRESSED_RGBA_ASTC_10x8_KHR;if(i===ac)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:r.COMPRESSED_RGBA_ASTC_10x10_KHR;if(i===lc)return o===at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:r.COMPRESSED_RGBA_ASTC_12x10_KHR;if(i===cc)return o===
at?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:r.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(i===hc||i===uc||i===dc)if(r=e.get("EXT_texture_compression_bptc"),r!==null){if(i===hc)return o===at?r.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:r.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(i===uc)return r.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(i===dc)return r.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;
if(i===fc||i===pc||i===Vo||i===mc)if(r=e.get("EXT_texture_compression_rgtc"),r!==null){if(i===fc)return r.COMPRESSED_RED_RGTC1_EXT;if(i===pc)return r.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(i===Vo)return r.COMPRESSED_RED_GREEN_RGTC2_EXT;if(i===mc)return r.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return i===Is?n.UNSIGNED_INT_24_8:n[i]!==void 0?n[i]:null}return{convert:t}}var KS=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,ZS=`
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

}`,ud=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let i=new So(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=i}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,i=new kn({vertexShader:KS,fragmentShader:ZS,uniforms:{
depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new ht(new Ro(20,20),i)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},dd=class extends fi{constructor(e,t){super();let i=this,s=null,r=1,o=null,a="local-floor",l=1,c=null,h=null,u=null,d=null,f=null,m=null,v=typeof XRWebGLBinding<"u",g=new ud,_={},y=t.getContextAttributes(),
T=null,M=null,E=[],A=[],x=new ze,w=null,I=null,C=new sn;C.viewport=new dt;let N=new sn;N.viewport=new dt;let O=[C,N],L=new Cl,k=null,W=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(Z){let me=E[Z];return me===void 0&&(me=new cr,E[Z]=me),me.getTargetRaySpace()},this.getControllerGrip=function(Z){let me=E[Z];return me===void 0&&(me=new cr,E[Z]=me),me.getGripSpace()},
this.getHand=function(Z){let me=E[Z];return me===void 0&&(me=new cr,E[Z]=me),me.getHandSpace()};function K(Z){let me=A.indexOf(Z.inputSource);if(me===-1)return;let be=E[me];be!==void 0&&(be.update(Z.inputSource,Z.frame,c||o),be.dispatchEvent({type:Z.type,data:Z.inputSource}))}function H(){s.removeEventListener("select",K),s.removeEventListener("selectstart",K),s.removeEventListener("selectend",K),
s.removeEventListener("squeeze",K),s.removeEventListener("squeezestart",K),s.removeEventListener("squeezeend",K),s.removeEventListener("end",H),s.removeEventListener("inputsourceschange",Q);for(let Z=0;Z<E.length;Z++){let me=A[Z];me!==null&&(A[Z]=null,E[Z].disconnect(me))}k=null,W=null,g.reset();for(let Z in _)delete _[Z];if(e.setRenderTarget(T),f=null,d=null,u=null,s=null,M=null,Ze.stop(),i.isPresenting=
!1,e.setPixelRatio(w),e.setSize(x.width,x.height,!1),I!==null){let Z=I.camera;Z.fov=I.fov,Z.zoom=I.zoom,Z.updateProjectionMatrix(),I=null}i.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(Z){r=Z,i.isPresenting===!0&&De("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(Z){a=Z,i.isPresenting===!0&&De("WebXRManager: Cann\
ot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function(Z){c=Z},this.getBaseLayer=function(){return d!==null?d:f},this.getBinding=function(){return u===null&&v&&(u=new XRWebGLBinding(s,t)),u},this.getFrame=function(){return m},this.getSession=function(){return s},this.setSession=async function(Z){if(s=Z,s!==null){if(T=e.getRenderTarget(),
s.addEventListener("select",K),s.addEventListener("selectstart",K),s.addEventListener("selectend",K),s.addEventListener("squeeze",K),s.addEventListener("squeezestart",K),s.addEventListener("squeezeend",K),s.addEventListener("end",H),s.addEventListener("inputsourceschange",Q),y.xrCompatible!==!0&&await t.makeXRCompatible(),w=e.getPixelRatio(),e.getSize(x),v&&"createProjectionLayer"in XRWebGLBinding.
prototype){let be=null,Le=null,ge=null;y.depth&&(ge=y.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,be=y.stencil?_i:di,Le=y.stencil?Is:ti);let He={colorFormat:t.RGBA8,depthFormat:ge,scaleFactor:r};u=this.getBinding(),d=u.createProjectionLayer(He),s.updateRenderState({layers:[d]}),e.setPixelRatio(1),e.setSize(d.textureWidth,d.textureHeight,!1),M=new wn(d.textureWidth,d.textureHeight,{format:ii,type:yn,
depthTexture:new Ui(d.textureWidth,d.textureHeight,Le,void 0,void 0,void 0,void 0,void 0,void 0,be),stencilBuffer:y.stencil,colorSpace:e.outputColorSpace,samples:y.antialias?4:0,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}else{let be={antialias:y.
antialias,alpha:!0,depth:y.depth,stencil:y.stencil,framebufferScaleFactor:r};f=new XRWebGLLayer(s,t,be),s.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),M=new wn(f.framebufferWidth,f.framebufferHeight,{format:ii,type:yn,colorSpace:e.outputColorSpace,stencilBuffer:y.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===
!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}M.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await s.requestReferenceSpace(a),Ze.setContext(s),Ze.start(),i.isPresenting=!0,i.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(s!==null)return s.environmentBlendMode},this.getDepthTexture=function(){
return g.getDepthTexture()};function Q(Z){for(let me=0;me<Z.removed.length;me++){let be=Z.removed[me],Le=A.indexOf(be);Le>=0&&(A[Le]=null,E[Le].disconnect(be))}for(let me=0;me<Z.added.length;me++){let be=Z.added[me],Le=A.indexOf(be);if(Le===-1){for(let He=0;He<E.length;He++)if(He>=A.length){A.push(be),Le=He;break}else if(A[He]===null){A[He]=be,Le=He;break}if(Le===-1)break}let ge=E[Le];ge&&ge.connect(
be)}}function X(Z,me){me===null?Z.matrixWorld.copy(Z.matrix):Z.matrixWorld.multiplyMatrices(me.matrixWorld,Z.matrix),Z.matrixWorldInverse.copy(Z.matrixWorld).invert()}this.updateCamera=function(Z){if(s===null)return;let me=Z.near,be=Z.far;g.texture!==null&&(g.depthNear>0&&(me=g.depthNear),g.depthFar>0&&(be=g.depthFar)),L.near=N.near=C.near=me,L.far=N.far=C.far=be,(k!==L.near||W!==L.far)&&(s.updateRenderState(
{depthNear:L.near,depthFar:L.far}),k=L.near,W=L.far),L.layers.mask=Z.layers.mask|6,C.layers.mask=L.layers.mask&-5,N.layers.mask=L.layers.mask&-3;let Le=Z.parent,ge=L.cameras;X(L,Le);for(let He=0;He<ge.length;He++)X(ge[He],Le);L.projectionMatrix.copy(C.projectionMatrix),L.projectionMatrixInverse.copy(C.projectionMatrixInverse),I===null&&Z.isPerspectiveCamera&&(I={camera:Z,fov:Z.fov,zoom:Z.zoom}),ee(
Z,L,Le)};function ee(Z,me,be){be===null?Z.matrix.copy(me.matrixWorld):(Z.matrix.copy(be.matrixWorld),Z.matrix.invert(),Z.matrix.multiply(me.matrixWorld)),Z.matrix.decompose(Z.position,Z.quaternion,Z.scale),Z.updateMatrixWorld(!0),Z.projectionMatrix.copy(me.projectionMatrix),Z.projectionMatrixInverse.copy(me.projectionMatrixInverse),Z.isPerspectiveCamera&&(Z.fov=ar*2*Math.atan(1/Z.projectionMatrix.
elements[5]),Z.zoom=1)}this.getCamera=function(){return L},this.getFoveation=function(){if(!(d===null&&f===null))return l},this.setFoveation=function(Z){l=Z,d!==null&&(d.fixedFoveation=Z),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=Z)},this.hasDepthSensing=function(){return g.texture!==null},this.getDepthSensingMesh=function(){return g.getMesh(L)},this.getCameraTexture=function(Z){return _[Z]};
let xe=null;function ye(Z,me){if(h=me.getViewerPose(c||o),m=me,h!==null){let be=h.views;f!==null&&(e.setRenderTargetFramebuffer(M,f.framebuffer),e.setRenderTarget(M));let Le=!1;be.length!==L.cameras.length&&(L.cameras.length=0,Le=!0);for(let Ue=0;Ue<be.length;Ue++){let ct=be[Ue],yt=null;if(f!==null)yt=f.getViewport(ct);else{let qt=u.getViewSubImage(d,ct);yt=qt.viewport,Ue===0&&(e.setRenderTargetTextures(
M,qt.colorTexture,qt.depthStencilTexture),e.setRenderTarget(M))}let je=O[Ue];je===void 0&&(je=new sn,je.layers.enable(Ue),je.viewport=new dt,O[Ue]=je),je.matrix.fromArray(ct.transform.matrix),je.matrix.decompose(je.position,je.quaternion,je.scale),je.projectionMatrix.fromArray(ct.projectionMatrix),je.projectionMatrixInverse.copy(je.projectionMatrix).invert(),je.viewport.set(yt.x,yt.y,yt.width,yt.height),
Ue===0&&(L.matrix.copy(je.matrix),L.matrix.decompose(L.position,L.quaternion,L.scale)),Le===!0&&L.cameras.push(je)}let ge=s.enabledFeatures;if(ge&&ge.includes("depth-sensing")&&s.depthUsage=="gpu-optimized"&&v){u=i.getBinding();let Ue=u.getDepthInformation(be[0]);Ue&&Ue.isValid&&Ue.texture&&g.init(Ue,s.renderState)}if(ge&&ge.includes("camera-access")&&v){e.state.unbindTexture(),u=i.getBinding();for(let Ue=0;Ue<
be.length;Ue++){let ct=be[Ue].camera;if(ct){let yt=_[ct];yt||(yt=new So,_[ct]=yt);let je=u.getCameraImage(ct);yt.sourceTexture=je}}}}for(let be=0;be<E.length;be++){let Le=A[be],ge=E[be];Le!==null&&ge!==void 0&&ge.update(Le,me,c||o)}xe&&xe(Z,me),me.detectedPlanes&&i.dispatchEvent({type:"planesdetected",data:me}),m=null}let Ze=new Rm;Ze.setAnimationLoop(ye),this.setAnimationLoop=function(Z){xe=Z},this.
dispose=function(){}}},JS=new We,km=new Ce;km.set(-1,0,0,0,1,0,0,0,1);function jS(n,e){function t(g,_){g.matrixAutoUpdate===!0&&g.updateMatrix(),_.value.copy(g.matrix)}function i(g,_){_.color.getRGB(g.fogColor.value,qu(n)),_.isFog?(g.fogNear.value=_.near,g.fogFar.value=_.far):_.isFogExp2&&(g.fogDensity.value=_.density)}function s(g,_,y,T,M){_.isNodeMaterial?_.uniformsNeedUpdate=!1:_.isMeshBasicMaterial?
r(g,_):_.isMeshLambertMaterial?(r(g,_),_.envMap&&(g.envMapIntensity.value=_.envMapIntensity)):_.isMeshToonMaterial?(r(g,_),u(g,_)):_.isMeshPhongMaterial?(r(g,_),h(g,_),_.envMap&&(g.envMapIntensity.value=_.envMapIntensity)):_.isMeshStandardMaterial?(r(g,_),d(g,_),_.isMeshPhysicalMaterial&&f(g,_,M)):_.isMeshMatcapMaterial?(r(g,_),m(g,_)):_.isMeshDepthMaterial?r(g,_):_.isMeshDistanceMaterial?(r(g,_),
v(g,_)):_.isMeshNormalMaterial?r(g,_):_.isLineBasicMaterial?(o(g,_),_.isLineDashedMaterial&&a(g,_)):_.isPointsMaterial?l(g,_,y,T):_.isSpriteMaterial?c(g,_):_.isShadowMaterial?(g.color.value.copy(_.color),g.opacity.value=_.opacity):_.isShaderMaterial&&(_.uniformsNeedUpdate=!1)}function r(g,_){g.opacity.value=_.opacity,_.color&&g.diffuse.value.copy(_.color),_.emissive&&g.emissive.value.copy(_.emissive).
multiplyScalar(_.emissiveIntensity),_.map&&(g.map.value=_.map,t(_.map,g.mapTransform)),_.alphaMap&&(g.alphaMap.value=_.alphaMap,t(_.alphaMap,g.alphaMapTransform)),_.bumpMap&&(g.bumpMap.value=_.bumpMap,t(_.bumpMap,g.bumpMapTransform),g.bumpScale.value=_.bumpScale,_.side===_n&&(g.bumpScale.value*=-1)),_.normalMap&&(g.normalMap.value=_.normalMap,t(_.normalMap,g.normalMapTransform),g.normalScale.value.
copy(_.normalScale),_.side===_n&&g.normalScale.value.negate()),_.displacementMap&&(g.displacementMap.value=_.displacementMap,t(_.displacementMap,g.displacementMapTransform),g.displacementScale.value=_.displacementScale,g.displacementBias.value=_.displacementBias),_.emissiveMap&&(g.emissiveMap.value=_.emissiveMap,t(_.emissiveMap,g.emissiveMapTransform)),_.specularMap&&(g.specularMap.value=_.specularMap,
t(_.specularMap,g.specularMapTransform)),_.alphaTest>0&&(g.alphaTest.value=_.alphaTest);let y=e.get(_),T=y.envMap,M=y.envMapRotation;T&&(g.envMap.value=T,g.envMapRotation.value.setFromMatrix4(JS.makeRotationFromEuler(M)).transpose(),T.isCubeTexture&&T.isRenderTargetTexture===!1&&g.envMapRotation.value.premultiply(km),g.reflectivity.value=_.reflectivity,g.ior.value=_.ior,g.refractionRatio.value=_.refractionRatio),
_.lightMap&&(g.lightMap.value=_.lightMap,g.lightMapIntensity.value=_.lightMapIntensity,t(_.lightMap,g.lightMapTransform)),_.aoMap&&(g.aoMap.value=_.aoMap,g.aoMapIntensity.value=_.aoMapIntensity,t(_.aoMap,g.aoMapTransform))}function o(g,_){g.diffuse.value.copy(_.color),g.opacity.value=_.opacity,_.map&&(g.map.value=_.map,t(_.map,g.mapTransform))}function a(g,_){g.dashSize.value=_.dashSize,g.totalSize.
value=_.dashSize+_.gapSize,g.scale.value=_.scale}function l(g,_,y,T){g.diffuse.value.copy(_.color),g.opacity.value=_.opacity,g.size.value=_.size*y,g.scale.value=T*.5,_.map&&(g.map.value=_.map,t(_.map,g.uvTransform)),_.alphaMap&&(g.alphaMap.value=_.alphaMap,t(_.alphaMap,g.alphaMapTransform)),_.alphaTest>0&&(g.alphaTest.value=_.alphaTest)}function c(g,_){g.diffuse.value.copy(_.color),g.opacity.value=
_.opacity,g.rotation.value=_.rotation,_.map&&(g.map.value=_.map,t(_.map,g.mapTransform)),_.alphaMap&&(g.alphaMap.value=_.alphaMap,t(_.alphaMap,g.alphaMapTransform)),_.alphaTest>0&&(g.alphaTest.value=_.alphaTest)}function h(g,_){g.specular.value.copy(_.specular),g.shininess.value=Math.max(_.shininess,1e-4)}function u(g,_){_.gradientMap&&(g.gradientMap.value=_.gradientMap)}function d(g,_){g.metalness.
value=_.metalness,_.metalnessMap&&(g.metalnessMap.value=_.metalnessMap,t(_.metalnessMap,g.metalnessMapTransform)),g.roughness.value=_.roughness,_.roughnessMap&&(g.roughnessMap.value=_.roughnessMap,t(_.roughnessMap,g.roughnessMapTransform)),_.envMap&&(g.envMapIntensity.value=_.envMapIntensity)}function f(g,_,y){g.ior.value=_.ior,_.diffuseRoughness>0&&(g.diffuseRoughness.value=_.diffuseRoughness,_.diffuseRoughnessMap&&
(g.diffuseRoughnessMap.value=_.diffuseRoughnessMap,t(_.diffuseRoughnessMap,g.diffuseRoughnessMapTransform))),_.sheen>0&&(g.sheenColor.value.copy(_.sheenColor).multiplyScalar(_.sheen),g.sheenRoughness.value=_.sheenRoughness,_.sheenColorMap&&(g.sheenColorMap.value=_.sheenColorMap,t(_.sheenColorMap,g.sheenColorMapTransform)),_.sheenRoughnessMap&&(g.sheenRoughnessMap.value=_.sheenRoughnessMap,t(_.sheenRoughnessMap,
g.sheenRoughnessMapTransform))),_.clearcoat>0&&(g.clearcoat.value=_.clearcoat,g.clearcoatRoughness.value=_.clearcoatRoughness,_.clearcoatMap&&(g.clearcoatMap.value=_.clearcoatMap,t(_.clearcoatMap,g.clearcoatMapTransform)),_.clearcoatRoughnessMap&&(g.clearcoatRoughnessMap.value=_.clearcoatRoughnessMap,t(_.clearcoatRoughnessMap,g.clearcoatRoughnessMapTransform)),_.clearcoatNormalMap&&(g.clearcoatNormalMap.
value=_.clearcoatNormalMap,t(_.clearcoatNormalMap,g.clearcoatNormalMapTransform),g.clearcoatNormalScale.value.copy(_.clearcoatNormalScale),_.side===_n&&g.clearcoatNormalScale.value.negate())),_.dispersion>0&&(g.dispersion.value=_.dispersion),_.retroreflectivity>0&&(g.retroreflectivity.value=_.retroreflectivity),_.iridescence>0&&(g.iridescence.value=_.iridescence,g.iridescenceIOR.value=_.iridescenceIOR,
g.iridescenceThicknessMinimum.value=_.iridescenceThicknessMinimum,g.iridescenceThicknessMaximum.value=_.iridescenceThicknessMaximum,_.iridescenceMap&&(g.iridescenceMap.value=_.iridescenceMap,t(_.iridescenceMap,g.iridescenceMapTransform)),_.iridescenceThicknessMap&&(g.iridescenceThicknessMap.value=_.iridescenceThicknessMap,t(_.iridescenceThicknessMap,g.iridescenceThicknessMapTransform))),_.transmission>
0&&(g.transmission.value=_.transmission,g.transmissionSamplerMap.value=y.texture,g.transmissionSamplerSize.value.set(y.width,y.height),_.transmissionMap&&(g.transmissionMap.value=_.transmissionMap,t(_.transmissionMap,g.transmissionMapTransform)),g.thickness.value=_.thickness,_.thicknessMap&&(g.thicknessMap.value=_.thicknessMap,t(_.thicknessMap,g.thicknessMapTransform)),g.attenuationDistance.value=
_.attenuationDistance,g.attenuationColor.value.copy(_.attenuationColor)),_.anisotropy>0&&(g.anisotropyVector.value.set(_.anisotropy*Math.cos(_.anisotropyRotation),_.anisotropy*Math.sin(_.anisotropyRotation)),_.anisotropyMap&&(g.anisotropyMap.value=_.anisotropyMap,t(_.anisotropyMap,g.anisotropyMapTransform))),g.specularIntensity.value=_.specularIntensity,g.specularColor.value.copy(_.specularColor),
_.specularColorMap&&(g.specularColorMap.value=_.specularColorMap,t(_.specularColorMap,g.specularColorMapTransform)),_.specularIntensityMap&&(g.specularIntensityMap.value=_.specularIntensityMap,t(_.specularIntensityMap,g.specularIntensityMapTransform))}function m(g,_){_.matcap&&(g.matcap.value=_.matcap)}function v(g,_){let y=e.get(_).light;g.referencePosition.value.setFromMatrixPosition(y.matrixWorld),
g.nearDistance.value=y.shadow.camera.near,g.farDistance.value=y.shadow.camera.far}return{refreshFogUniforms:i,refreshMaterialUniforms:s}}function QS(n,e,t,i){let s={},r={};function o(y,T){let M=T.program;i.uniformBlockBinding(y,M,s[y.id])}function a(y,T){let M=s[y.id];M===void 0&&(m(y),M=l(y),s[y.id]=M,y.addEventListener("dispose",g));let E=T.program;i.updateUBOMapping(y,E);let A=e.render.frame;r[y.
id]!==A&&(c(y),r[y.id]=A)}function l(y){let T=n.createBuffer(),M=y.__size,E=y.usage;return n.bindBuffer(n.UNIFORM_BUFFER,T),n.bufferData(n.UNIFORM_BUFFER,M,E),n.bindBuffer(n.UNIFORM_BUFFER,null),T}function c(y){let T=s[y.id],M=y.uniforms,E=y.__cache;n.bindBuffer(n.UNIFORM_BUFFER,T);for(let A=0,x=M.length;A<x;A++){let w=M[A];if(Array.isArray(w))for(let I=0,C=w.length;I<C;I++)h(w[I],A,I,E);else h(w,
A,0,E)}n.bindBuffer(n.UNIFORM_BUFFER,null)}function h(y,T,M,E){if(d(y,T,M,E)===!0){let A=y.__offset,x=y.value;if(Array.isArray(x)){let w=0;for(let I=0;I<x.length;I++){let C=x[I],N=v(C,!0);u(C,y.__data,w),w+=N.storage/Float32Array.BYTES_PER_ELEMENT}}else u(x,y.__data,0);n.bufferSubData(n.UNIFORM_BUFFER,A,y.__data)}}function u(y,T,M){typeof y=="number"||typeof y=="boolean"?T[M]=y:y.isMatrix3?(T[M]=y.
elements[0],T[M+1]=y.elements[1],T[M+2]=y.elements[2],T[M+3]=0,T[M+4]=y.elements[3],T[M+5]=y.elements[4],T[M+6]=y.elements[5],T[M+7]=0,T[M+8]=y.elements[6],T[M+9]=y.elements[7],T[M+10]=y.elements[8],T[M+11]=0):ArrayBuffer.isView(y)?T.set(y.subarray(0,T.length-M),M):y.toArray(T,M)}function d(y,T,M,E){let A=y.value,x=T+"_"+M;if(Array.isArray(A)){E[x]===void 0&&(E[x]=[]);let w=E[x],I=!1;for(let C=0;C<
A.length;C++)f(A[C],w,C)===!0&&(I=!0);return I}return f(A,E,x)}function f(y,T,M){if(T[M]===void 0)return typeof y=="number"||typeof y=="boolean"?T[M]=y:ArrayBuffer.isView(y)?T[M]=y.slice():T[M]=y.clone(),!0;{let E=T[M];if(typeof y=="number"||typeof y=="boolean"){if(E!==y)return T[M]=y,!0}else{if(ArrayBuffer.isView(y))return!0;if(E.equals(y)===!1)return E.copy(y),!0}}return!1}function m(y){let T=y.
uniforms,M=0,E=16;for(let x=0,w=T.length;x<w;x++){let I=Array.isArray(T[x])?T[x]:[T[x]];for(let C=0,N=I.length;C<N;C++){let O=I[C],L=Array.isArray(O.value)?O.value:[O.value],k=Array.isArray(T[x])||Array.isArray(O.value),W=M;for(let H=0,Q=L.length;H<Q;H++){let X=L[H],ee=v(X,k),xe=M%E,ye=xe%ee.boundary,Ze=xe+ye;M+=ye,Ze!==0&&E-Ze<ee.storage&&(M+=E-Ze),H===0&&(W=M),M+=ee.storage}let K=O.type==="int"?
Int32Array:O.type==="uint"?Uint32Array:Float32Array;O.__data=new K((M-W)/Float32Array.BYTES_PER_ELEMENT),O.__offset=W}}let A=M%E;return A>0&&(M+=E-A),y.__size=M,y.__cache={},this}function v(y,T){let M={boundary:0,storage:0};return typeof y=="number"||typeof y=="boolean"?(M.boundary=4,M.storage=4):y.isVector2?(M.boundary=8,M.storage=8):y.isVector3||y.isColor?(M.boundary=16,M.storage=12):y.isVector4?
(M.boundary=16,M.storage=16):y.isMatrix3?(M.boundary=16,M.storage=48):y.isMatrix4?(M.boundary=16,M.storage=64):y.isTexture?De("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(y)?(M.boundary=16,M.storage=y.byteLength):De("WebGLRenderer: Unsupported uniform value type.",y),T===!0&&(M.boundary=16,M.storage=Math.ceil(M.storage/16)*16),M}function g(y){let T=y.
target;T.removeEventListener("dispose",g),n.deleteBuffer(s[T.id]),delete s[T.id],delete r[T.id]}function _(){for(let y in s)n.deleteBuffer(s[y]);s={},r={}}return{bind:o,update:a,dispose:_}}var ew=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,
13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,
14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,
15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,
10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,
14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,
4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,
1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),xi=null;function tw(){return xi===null&&(xi=new yo(ew,16,16,ts,ni),xi.name="DFG_LUT",xi.minFilter=fn,xi.magFilter=
fn,xi.wrapS=hi,xi.wrapT=hi,xi.generateMipmaps=!1,xi.needsUpdate=!0),xi}var Mc=class{constructor(e={}){let{canvas:t=qp(),context:i=null,depth:s=!0,stencil:r=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:h="default",failIfMajorPerformanceCaveat:u=!1,reversedDepthBuffer:d=!1,outputBufferType:f=yn}=e;this.isWebGLRenderer=!0;let m;if(i!==null){if(typeof WebGLRenderingContext<
"u"&&i instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");m=i.getContextAttributes().alpha}else m=o;let v=f,g=new Set([Bl,kl,Fl]),_=new Set([yn,ti,xr,Is,Nl,Ul]),y=new Uint32Array(4),T=new Int32Array(4),M={textures:[],min:[],max:[],resolution:[],intensity:[]},E=null,A=null,x=[],w=[],I=null;this.domElement=t,this.debug={checkShaderErrors:!0,
diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=gi,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let C=this,N=!1,O=null,L=null,k=null,W=null;this._outputColorSpace=dn;let K=0,H=0,Q=null,X=-1,ee=null,xe=new dt,
ye=new dt,Ze=null,Z=new Ne(0),me=0,be=t.width,Le=t.height,ge=1,He=null,Dt=null,Ue=new dt(0,0,be,Le),ct=new dt(0,0,be,Le),yt=!1,je=new $i,qt=new hl,Rt=!1,Pn=!1,vt=new We,Yn=new F,$t=new dt,bn={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},In=!1;function Ln(){return Q===null?ge:1}let U=i;function Dn(S,D){return t.getContext(S,D)}let bt,Mt,ae,kt,Oe,Ge,R,b,B,te,J,re,le,q,
$,oe,ve,P,Y,ne,se,ue,de;try{let S={alpha:!0,depth:s,stencil:r,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:h,failIfMajorPerformanceCaveat:u};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",Xe,!1),t.addEventListener("webglcontextrestored",Re,!1),t.addEventListener("webglcontextcreationerror",fe,!1),U===null){
let D="webgl2";if(U=Dn(D,S),U===null)throw Dn(D)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Fe()}catch(S){throw t.removeEventListener("webglcontextlost",Xe,!1),t.removeEventListener("webglcontextrestored",Re,!1),t.removeEventListener("webglcontextcreationerror",fe,!1),ke("WebGLRendere\
r: "+S.message),S}function Fe(){bt=new dM(U),bt.init(),se=new $S(U,bt),Mt=new tM(U,bt,e,se),ae=new YS(U,bt),Mt.reversedDepthBuffer&&d&&ae.buffers.depth.setReversed(!0),L=U.createFramebuffer(),k=U.createFramebuffer(),W=U.createFramebuffer(),kt=new mM(U),Oe=new LS,Ge=new qS(U,bt,ae,Oe,Mt,se,kt),R=new uM(C),b=new py(U),ue=new Qb(U,b),B=new fM(U,b,kt,ue),te=new _M(U,B,b,ue,kt),P=new gM(U,Mt,Ge),$=new nM(
Oe),J=new IS(C,R,bt,Mt,ue,$),re=new jS(C,Oe),le=new NS,q=new zS(bt),ve=new jb(C,R,ae,te,m,l),oe=new XS(C,te,Mt),de=new QS(U,kt,Mt,ae),Y=new eM(U,bt,kt),ne=new pM(U,bt,kt),kt.programs=J.programs,C.capabilities=Mt,C.extensions=bt,C.properties=Oe,C.renderLists=le,C.shadowMap=oe,C.state=ae,C.info=kt}v!==yn&&(I=new yM(v,t.width,t.height,a,s,r));let ie=new dd(C,U);this.xr=ie,this.getContext=function(){return U},
this.getContextAttributes=function(){return U.getContextAttributes()},this.forceContextLoss=function(){let S=bt.get("WEBGL_lose_context");S&&S.loseContext()},this.forceContextRestore=function(){let S=bt.get("WEBGL_lose_context");S&&S.restoreContext()},this.getPixelRatio=function(){return ge},this.setPixelRatio=function(S){S===void 0||S===ge||(ge=S,this.setSize(be,Le,!1))},this.getSize=function(S){
return S.set(be,Le)},this.setSize=function(S,D,V=!0){if(ie.isPresenting){De("WebGLRenderer: Can't change size while VR device is presenting.");return}be=S,Le=D,t.width=Math.floor(S*ge),t.height=Math.floor(D*ge),V===!0&&(t.style.width=S+"px",t.style.height=D+"px"),I!==null&&I.setSize(t.width,t.height),this.setViewport(0,0,S,D)},this.getDrawingBufferSize=function(S){return S.set(be*ge,Le*ge).floor()},
this.setDrawingBufferSize=function(S,D,V){be=S,Le=D,ge=V,t.width=Math.floor(S*V),t.height=Math.floor(D*V),I!==null&&I.setSize(t.width,t.height),this.setViewport(0,0,S,D)},this.setEffects=function(S){if(v===yn){ke("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(S){for(let D=0;D<S.length;D++)if(S[D].isOutputPass===!0){De("WebGLRenderer: OutputPas\
s is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}I.setEffects(S||[])},this.getCurrentViewport=function(S){return S.copy(xe)},this.getViewport=function(S){return S.copy(Ue)},this.setViewport=function(S,D,V,z){S.isVector4?Ue.set(S.x,S.y,S.z,S.w):Ue.set(S,D,V,z),ae.viewport(xe.copy(Ue).multiplyScalar(Ln()).round())},this.getScissor=function(S){
return S.copy(ct)},this.setScissor=function(S,D,V,z){S.isVector4?ct.set(S.x,S.y,S.z,S.w):ct.set(S,D,V,z),ae.scissor(ye.copy(ct).multiplyScalar(Ln()).round())},this.getScissorTest=function(){return yt},this.setScissorTest=function(S){ae.setScissorTest(yt=S)},this.setOpaqueSort=function(S){He=S},this.setTransparentSort=function(S){Dt=S},this.getClearColor=function(S){return S.copy(ve.getClearColor())},
this.setClearColor=function(){ve.setClearColor(...arguments)},this.getClearAlpha=function(){return ve.getClearAlpha()},this.setClearAlpha=function(){ve.setClearAlpha(...arguments)},this.clear=function(S=!0,D=!0,V=!0){let z=0;if(S){let G=!1;if(Q!==null){let ce=Q.texture.format;G=g.has(ce)}if(G){let ce=Q.texture.type,Me=_.has(ce),he=ve.getClearColor(),_e=ve.getClearAlpha(),Pe=he.r,Be=he.g,Qe=he.b;Me?
(y[0]=Pe,y[1]=Be,y[2]=Qe,y[3]=_e,U.clearBufferuiv(U.COLOR,0,y)):(T[0]=Pe,T[1]=Be,T[2]=Qe,T[3]=_e,U.clearBufferiv(U.COLOR,0,T))}else z|=U.COLOR_BUFFER_BIT}D&&(z|=U.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),V&&(z|=U.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),z!==0&&U.clear(z)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(
!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(S){S.setRenderer(this),O=S},this.dispose=function(){t.removeEventListener("webglcontextlost",Xe,!1),t.removeEventListener("webglcontextrestored",Re,!1),t.removeEventListener("webglcontextcreationerror",fe,!1),I!==null&&I.dispose(),ve.dispose(),le.dispose(),q.dispose(),Ge.dispose(),Oe.dispose(),R.dispose(),te.
dispose(),B.dispose(),ue.dispose(),de.dispose(),J.dispose(),ie.dispose(),ie.removeEventListener("sessionstart",Zd),ie.removeEventListener("sessionend",Jd),hs.stop()};function Xe(S){S.preventDefault(),Vu("WebGLRenderer: Context Lost."),N=!0}function Re(){Vu("WebGLRenderer: Context Restored."),N=!1;let S=kt.autoReset,D=oe.enabled,V=oe.autoUpdate,z=oe.needsUpdate,G=oe.type;Fe(),kt.autoReset=S,oe.enabled=
D,oe.autoUpdate=V,oe.needsUpdate=z,oe.type=G}function fe(S){ke("WebGLRenderer: A WebGL context could not be created. Reason: ",S.statusMessage)}function Ye(S){let D=S.target;D.removeEventListener("dispose",Ye),Nt(D)}function Nt(S){qn(S),Oe.remove(S)}function qn(S){let D=Oe.get(S).programs;D!==void 0&&(D.forEach(function(V){J.releaseProgram(V)}),(S.isShaderMaterial||S.isNodeMaterial)&&J.releaseShaderCache(
S))}this.renderBufferDirect=function(S,D,V,z,G,ce){D===null&&(D=bn);let Me=G.isMesh&&G.matrixWorld.determinantAffine()<0,he=A_(S,D,V,z,G);ae.setMaterial(z,Me);let _e=V.index,Pe=1;if(z.wireframe===!0){if(_e=B.getWireframeAttribute(V),_e===void 0)return;Pe=2}let Be=V.drawRange,Qe=V.attributes.position,Ee=Be.start*Pe,$e=(Be.start+Be.count)*Pe;ce!==null&&(Ee=Math.max(Ee,ce.start*Pe),$e=Math.min($e,(ce.
start+ce.count)*Pe)),_e!==null?(Ee=Math.max(Ee,0),$e=Math.min($e,_e.count)):Qe!=null&&(Ee=Math.max(Ee,0),$e=Math.min($e,Qe.count));let Ct=$e-Ee;if(Ct<0||Ct===1/0)return;ue.setup(G,z,he,V,_e);let mt,pt=Y;if(_e!==null&&(mt=b.get(_e),pt=ne,pt.setIndex(mt)),G.isMesh)z.wireframe===!0?(ae.setLineWidth(z.wireframeLinewidth*Ln()),pt.setMode(U.LINES)):pt.setMode(U.TRIANGLES);else if(G.isLine){let Jt=z.linewidth;
Jt===void 0&&(Jt=1),ae.setLineWidth(Jt*Ln()),G.isLineSegments?pt.setMode(U.LINES):G.isLineLoop?pt.setMode(U.LINE_LOOP):pt.setMode(U.LINE_STRIP)}else G.isPoints?pt.setMode(U.POINTS):G.isSprite&&pt.setMode(U.TRIANGLES);if(G.isBatchedMesh)if(bt.get("WEBGL_multi_draw"))pt.renderMultiDraw(G._multiDrawStarts,G._multiDrawCounts,G._multiDrawCount);else{let Jt=G._multiDrawStarts,Se=G._multiDrawCounts,cn=G.
_multiDrawCount,st=_e?b.get(_e).bytesPerElement:1,us=Oe.get(z).currentProgram.getUniforms();for(let jt=0;jt<cn;jt++)us.setValue(U,"_gl_DrawID",jt),pt.render(Jt[jt]/st,Se[jt])}else if(G.isInstancedMesh)pt.renderInstances(Ee,Ct,G.count);else if(V.isInstancedBufferGeometry){let Jt=V._maxInstanceCount!==void 0?V._maxInstanceCount:1/0,Se=Math.min(V.instanceCount,Jt);pt.renderInstances(Ee,Ct,Se)}else pt.
render(Ee,Ct)};function Kd(S,D,V,z){O!==null&&S.isNodeMaterial&&O.setObject(z,S),Rt===!0&&$.setState(S,V,!1),S.transparent===!0&&S.side===Bn&&S.forceSinglePass===!1?(S.side=_n,S.needsUpdate=!0,Xr(S,D,z),S.side=Qi,S.needsUpdate=!0,Xr(S,D,z),S.side=Bn):Xr(S,D,z)}this.compile=function(S,D,V=null){V===null&&(V=S),O!==null&&O.renderStart(S,D,V),A=q.get(V),A.init(D),w.push(A),V.traverseVisible(function(G){
G.isLight&&G.layers.test(D.layers)&&(A.pushLight(G),G.castShadow&&A.pushShadow(G))}),S!==V&&S.traverseVisible(function(G){G.isLight&&G.layers.test(D.layers)&&(A.pushLight(G),G.castShadow&&A.pushShadow(G))}),A.setupLights(),O!==null&&O.updateLights(A.state.lightsArray),Pn=this.localClippingEnabled,Rt=$.init(this.clippingPlanes,Pn),Rt===!0&&$.setGlobalState(this.clippingPlanes,D),O!==null&&oe.render(
A.state.shadowsArray,V,D);let z=new Set;return S.traverse(function(G){if(!(G.isMesh||G.isPoints||G.isLine||G.isSprite))return;let ce=G.material;if(ce)if(Array.isArray(ce))for(let Me=0;Me<ce.length;Me++){let he=ce[Me];Kd(he,V,D,G),z.add(he)}else Kd(ce,V,D,G),z.add(ce)}),A=w.pop(),O!==null&&O.renderEnd(),z},this.compileAsync=function(S,D,V=null){let z=this.compile(S,D,V);return new Promise(G=>{function ce(){
if(z.forEach(function(Me){let _e=Oe.get(Me).currentProgram;(_e===void 0||_e.isReady())&&z.delete(Me)}),z.size===0){G(S);return}setTimeout(ce,10)}bt.get("KHR_parallel_shader_compile")!==null?ce():setTimeout(ce,10)})};let Th=null;function w_(S){Th&&Th(S)}function Zd(){hs.stop()}function Jd(){hs.start()}let hs=new Rm;hs.setAnimationLoop(w_),typeof self<"u"&&hs.setContext(self),this.setAnimationLoop=function(S){
Th=S,ie.setAnimationLoop(S),S===null?hs.stop():hs.start()},ie.addEventListener("sessionstart",Zd),ie.addEventListener("sessionend",Jd),this.render=function(S,D){if(D!==void 0&&D.isCamera!==!0){ke("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(N===!0)return;O!==null&&O.renderStart(S,D);let V=ie.enabled===!0&&ie.isPresenting===!0,z=I!==null&&(Q===null||V)&&I.begin(C,Q);
if(S.matrixWorldAutoUpdate===!0&&S.updateMatrixWorld(),D.parent===null&&D.matrixWorldAutoUpdate===!0&&D.updateMatrixWorld(),ie.enabled===!0&&ie.isPresenting===!0&&(I===null||I.isCompositing()===!1)&&(ie.cameraAutoUpdate===!0&&ie.updateCamera(D),D=ie.getCamera()),S.isScene===!0&&S.onBeforeRender(C,S,D,Q),A=q.get(S,w.length),A.init(D),A.state.textureUnits=Ge.getTextureUnits(),w.push(A),vt.multiplyMatrices(
D.projectionMatrix,D.matrixWorldInverse),D.isArrayCamera?qt.setFromArrayCamera(D):je.setFromProjectionMatrix(vt,Un,D.reversedDepth),Pn=this.localClippingEnabled,Rt=$.init(this.clippingPlanes,Pn),E=le.get(S,x.length),E.init(),x.push(E),this.info.render.frame++,ie.enabled===!0&&ie.isPresenting===!0){let Me=C.xr.getDepthSensingMesh();Me!==null&&Ah(Me,D,-1/0,C.sortObjects)}Ah(S,D,0,C.sortObjects),E.finish(),
O!==null&&O.updateLights(A.state.lightsArray),C.sortObjects===!0&&E.sort(He,Dt),In=ie.enabled===!1||ie.isPresenting===!1||ie.hasDepthSensing()===!1,In&&ve.addToRenderList(E,S),this.info.autoReset===!0&&this.info.reset(),Rt===!0&&$.beginShadows();let G=A.state.shadowsArray;if(oe.render(G,S,D),Rt===!0&&$.endShadows(),(z&&I.hasRenderPass())===!1){let Me=E.opaque,he=E.transmissive;if(A.setupLights(),D.
isArrayCamera){let _e=D.cameras;if(he.length>0)for(let Pe=0,Be=_e.length;Pe<Be;Pe++){let Qe=_e[Pe];Qd(Me,he,S,Qe)}In&&ve.render(S);for(let Pe=0,Be=_e.length;Pe<Be;Pe++){let Qe=_e[Pe];jd(E,S,Qe,Qe.viewport)}}else he.length>0&&Qd(Me,he,S,D),In&&ve.render(S),jd(E,S,D)}Q!==null&&H===0&&(Ge.updateMultisampleRenderTarget(Q),Ge.updateRenderTargetMipmap(Q)),z&&I.end(C),S.isScene===!0&&S.onAfterRender(C,S,
D),ue.resetDefaultState(),X=-1,ee=null,w.pop(),w.length>0?(A=w[w.length-1],Ge.setTextureUnits(A.state.textureUnits),Rt===!0&&$.setGlobalState(C.clippingPlanes,A.state.camera)):A=null,x.pop(),x.length>0?E=x[x.length-1]:E=null,O!==null&&O.renderEnd()};function Ah(S,D,V,z){if(S.visible===!1)return;if(S.layers.test(D.layers)){if(S.isGroup)V=S.renderOrder;else if(S.isLOD)S.autoUpdate===!0&&S.update(D);else if(S.
isLight)A.pushLight(S),S.castShadow&&A.pushShadow(S);else if(S.isSprite){let Me=D.isArrayCamera?qt:je;if(!S.frustumCulled||S.intersectsFrustum(Me)){z&&$t.setFromMatrixPosition(S.matrixWorld).applyMatrix4(vt);let he=te.update(S),_e=S.material;_e.visible&&E.push(S,he,_e,V,$t.z,null,D)}}else if(S.isMesh||S.isLine||S.isPoints){let Me=D.isArrayCamera?qt:je;if(!S.frustumCulled||S.intersectsFrustum(Me)){
let he=te.update(S),_e=S.material;if(z&&(S.boundingSphere!==void 0?(S.boundingSphere===null&&S.computeBoundingSphere(),$t.copy(S.boundingSphere.center)):(he.boundingSphere===null&&he.computeBoundingSphere(),$t.copy(he.boundingSphere.center)),$t.applyMatrix4(S.matrixWorld).applyMatrix4(vt)),Array.isArray(_e)){let Pe=he.groups;for(let Be=0,Qe=Pe.length;Be<Qe;Be++){let Ee=Pe[Be],$e=_e[Ee.materialIndex];
$e&&$e.visible&&E.push(S,he,$e,V,$t.z,Ee,D)}}else _e.visible&&E.push(S,he,_e,V,$t.z,null,D)}}}let ce=S.children;for(let Me=0,he=ce.length;Me<he;Me++)Ah(ce[Me],D,V,z)}function jd(S,D,V,z){let{opaque:G,transmissive:ce,transparent:Me}=S;A.setupLightsView(V),Rt===!0&&$.setGlobalState(C.clippingPlanes,V),z&&ae.viewport(xe.copy(z)),G.length>0&&la(G,D,V),ce.length>0&&la(ce,D,V),Me.length>0&&la(Me,D,V),ae.
buffers.depth.setTest(!0),ae.buffers.depth.setMask(!0),ae.buffers.color.setMask(!0),ae.setPolygonOffset(!1)}function Qd(S,D,V,z){if((V.isScene===!0?V.overrideMaterial:null)!==null)return;if(A.state.transmissionRenderTarget[z.id]===void 0){let Ee=bt.has("EXT_color_buffer_half_float")||bt.has("EXT_color_buffer_float");A.state.transmissionRenderTarget[z.id]=new wn(1,1,{generateMipmaps:!0,type:Ee?ni:yn,
minFilter:Ps,samples:Math.max(4,Mt.samples),stencilBuffer:r,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:et.workingColorSpace})}let ce=A.state.transmissionRenderTarget[z.id],Me=z.viewport||xe;ce.setSize(Me.z*C.transmissionResolutionScale,Me.w*C.transmissionResolutionScale);let he=C.getRenderTarget(),_e=C.getActiveCubeFace(),
Pe=C.getActiveMipmapLevel();C.setRenderTarget(ce),C.getClearColor(Z),me=C.getClearAlpha(),me<1&&C.setClearColor(16777215,.5),C.clear(),In&&ve.render(V);let Be=C.toneMapping;C.toneMapping=gi;let Qe=z.viewport;if(z.viewport!==void 0&&(z.viewport=void 0),A.setupLightsView(z),Rt===!0&&$.setGlobalState(C.clippingPlanes,z),la(S,V,z),Ge.updateMultisampleRenderTarget(ce),Ge.updateRenderTargetMipmap(ce),bt.
has("WEBGL_multisampled_render_to_texture")===!1){let Ee=!1;for(let $e=0,Ct=D.length;$e<Ct;$e++){let mt=D[$e],{object:pt,geometry:Jt,material:Se,group:cn}=mt;if(Se.side===Bn&&pt.layers.test(z.layers)){let st=Se.side;Se.side=_n,Se.needsUpdate=!0,ef(pt,V,z,Jt,Se,cn),Se.side=st,Se.needsUpdate=!0,Ee=!0}}Ee===!0&&(Ge.updateMultisampleRenderTarget(ce),Ge.updateRenderTargetMipmap(ce))}C.setRenderTarget(he,
_e,Pe),C.setClearColor(Z,me),Qe!==void 0&&(z.viewport=Qe),C.toneMapping=Be}function la(S,D,V){let z=D.isScene===!0?D.overrideMaterial:null;for(let G=0,ce=S.length;G<ce;G++){let Me=S[G],{object:he,geometry:_e,group:Pe}=Me,Be=Me.material;Be.allowOverride===!0&&z!==null&&(Be=z),he.layers.test(V.layers)&&ef(he,D,V,_e,Be,Pe)}}function ef(S,D,V,z,G,ce){O!==null&&G.isNodeMaterial&&O.setObject(S,G),S.onBeforeRender(
C,D,V,z,G,ce),S.modelViewMatrix.multiplyMatrices(V.matrixWorldInverse,S.matrixWorld),S.normalMatrix.getNormalMatrix(S.modelViewMatrix),G.onBeforeRender(C,D,V,z,S,ce),G.transparent===!0&&G.side===Bn&&G.forceSinglePass===!1?(G.side=_n,G.needsUpdate=!0,C.renderBufferDirect(V,D,z,G,S,ce),G.side=Qi,G.needsUpdate=!0,C.renderBufferDirect(V,D,z,G,S,ce),G.side=Bn):C.renderBufferDirect(V,D,z,G,S,ce),S.onAfterRender(
C,D,V,z,G,ce)}function tf(S){let D=0;for(let V of S)V.texture!==null&&D++;return D}function Xr(S,D,V){D.isScene!==!0&&(D=bn);let z=Oe.get(S),G=A.state.lights,ce=A.state.shadowsArray,Me=G.state.version,he=J.getParameters(S,G.state,ce,D,V,A.state.lightProbeGridArray),_e=J.getProgramCacheKey(he),Pe=z.programs;z.environment=S.isMeshStandardMaterial||S.isMeshLambertMaterial||S.isMeshPhongMaterial?D.environment:
null,z.fog=D.fog;let Be=S.isMeshStandardMaterial||S.isMeshLambertMaterial&&!S.envMap||S.isMeshPhongMaterial&&!S.envMap;z.envMap=R.get(S.envMap||z.environment,Be),z.envMapRotation=z.environment!==null&&S.envMap===null?D.environmentRotation:S.envMapRotation,Pe===void 0&&(S.addEventListener("dispose",Ye),Pe=new Map,z.programs=Pe,z.programVariants=new Map);let Qe=Pe.get(_e);if(Qe!==void 0){if(z.currentProgram===
Qe&&z.lightsStateVersion===Me)return sf(S,he),Qe}else he.uniforms=J.getUniforms(S),O!==null&&S.isNodeMaterial&&O.build(S,V,he),S.onBeforeCompile(he,C),Qe=J.acquireProgram(he,_e),Pe.set(_e,Qe),z.uniforms=he.uniforms;let Ee=z.uniforms;return(!S.isShaderMaterial&&!S.isRawShaderMaterial||S.clipping===!0)&&(Ee.clippingPlanes=$.uniform),sf(S,he),z.needsLights=R_(S),z.lightsStateVersion=Me,z.needsLights&&
(Ee.ambientLightColor.value=G.state.ambient,Ee.sunLights.value=G.state.sun,Ee.sunLightShadows.value=G.state.sunShadow,Ee.directionalLights.value=G.state.directional,Ee.directionalLightShadows.value=G.state.directionalShadow,Ee.spotLights.value=G.state.spot,Ee.spotLightShadows.value=G.state.spotShadow,Ee.rectAreaLights.value=G.state.rectArea,Ee.ltc_1.value=G.state.rectAreaLTC1,Ee.ltc_2.value=G.state.
rectAreaLTC2,Ee.pointLights.value=G.state.point,Ee.pointLightShadows.value=G.state.pointShadow,Ee.hemisphereLights.value=G.state.hemi,Ee.sunShadowMatrix.value=G.state.sunShadowMatrix,Ee.sunShadowCascade.value=G.state.sunShadowCascade,Ee.directionalShadowMatrix.value=G.state.directionalShadowMatrix,Ee.spotLightMatrix.value=G.state.spotLightMatrix,Ee.spotLightMap.value=G.state.spotLightMap,Ee.pointShadowMatrix.
value=G.state.pointShadowMatrix),z.numLightProbeGrids=tf(A.state.lightProbeGridArray),z.currentProgram=Qe,z.uniformsList=null,Qe}function T_(S,D,V,z,G){let ce=Oe.get(S),Me=ce.currentProgram.id+","+z+","+G,he=ce.programVariants.get(Me);return he===void 0?(he=Xr(S,D,V),ce.programVariants.set(Me,he)):(ce.currentProgram=he,ce.uniformsList=null,ce.outputColorSpace=z,ce.toneMapping=G),he}function nf(S){
if(S.uniformsList===null){let D=S.currentProgram.getUniforms();S.uniformsList=vr.seqWithValue(D.seq,S.uniforms)}return S.uniformsList}function sf(S,D){let V=Oe.get(S);V.outputColorSpace=D.outputColorSpace,V.batching=D.batching,V.batchingColor=D.batchingColor,V.instancing=D.instancing,V.instancingColor=D.instancingColor,V.instancingMorph=D.instancingMorph,V.skinning=D.skinning,V.morphTargets=D.morphTargets,
V.morphNormals=D.morphNormals,V.morphColors=D.morphColors,V.morphTargetsCount=D.morphTargetsCount,V.numClippingPlanes=D.numClippingPlanes,V.numIntersection=D.numClipIntersection,V.vertexAlphas=D.vertexAlphas,V.vertexTangents=D.vertexTangents,V.toneMapping=D.toneMapping}function A_(S,D,V,z,G){D.isScene!==!0&&(D=bn),Ge.resetTextureUnits();let ce=D.fog,Me=z.isMeshStandardMaterial||z.isMeshLambertMaterial||
z.isMeshPhongMaterial?D.environment:null,he=Q===null?C.outputColorSpace:Q.isXRRenderTarget===!0?Q.texture.colorSpace:et.workingColorSpace,_e=z.isMeshStandardMaterial||z.isMeshLambertMaterial&&!z.envMap||z.isMeshPhongMaterial&&!z.envMap,Pe=R.get(z.envMap||Me,_e),Be=z.vertexColors===!0&&!!V.attributes.color&&V.attributes.color.itemSize===4,Qe=!!V.attributes.tangent&&(!!z.normalMap||z.anisotropy>0),Ee=!!V.
morphAttributes.position,$e=!!V.morphAttributes.normal,Ct=!!V.morphAttributes.color,mt=gi;z.toneMapped&&(Q===null||Q.isXRRenderTarget===!0)&&(mt=C.toneMapping);let pt=V.morphAttributes.position||V.morphAttributes.normal||V.morphAttributes.color,Jt=pt!==void 0?pt.length:0,Se=Oe.get(z),cn=A.state.lights;if(Rt===!0&&(Pn===!0||S!==ee)){let _t=S===ee&&z.id===X;$.setState(z,S,_t)}let st=!1,us=!1;z.version===
Se.__version?Se.needsLights&&Se.lightsStateVersion!==cn.state.version||G.isBatchedMesh&&Se.batching===!1||!G.isBatchedMesh&&Se.batching===!0||G.isBatchedMesh&&Se.batchingColor===!0&&G._colorsTexture===null||G.isBatchedMesh&&Se.batchingColor===!1&&G._colorsTexture!==null||G.isInstancedMesh&&Se.instancing===!1||!G.isInstancedMesh&&Se.instancing===!0||G.isSkinnedMesh&&Se.skinning===!1||!G.isSkinnedMesh&&
Se.skinning===!0||G.isInstancedMesh&&Se.instancingColor===!0&&G.instanceColor===null||G.isInstancedMesh&&Se.instancingColor===!1&&G.instanceColor!==null||G.isInstancedMesh&&Se.instancingMorph===!0&&G.morphTexture===null||G.isInstancedMesh&&Se.instancingMorph===!1&&G.morphTexture!==null||Se.envMap!==Pe||z.fog===!0&&Se.fog!==ce||Se.numClippingPlanes!==void 0&&(Se.numClippingPlanes!==$.numPlanes||Se.
numIntersection!==$.numIntersection)||Se.vertexAlphas!==Be||Se.vertexTangents!==Qe||Se.morphTargets!==Ee||Se.morphNormals!==$e||Se.morphColors!==Ct||Se.morphTargetsCount!==Jt||Se.numLightProbeGrids!==tf(A.state.lightProbeGridArray)?st=!0:(Se.outputColorSpace!==he||Se.toneMapping!==mt)&&(us=!0):(st=!0,Se.__version=z.version);let jt=Se.currentProgram;(st===!0||us===!0)&&(jt=us===!0?T_(z,D,G,he,mt):Xr(
z,D,G),O&&z.isNodeMaterial&&O.onUpdateProgram(z,jt,Se));let ca=!1,Bi=!1,ds=!1,nt=jt.getUniforms(),Xt=Se.uniforms;if(ae.useProgram(jt.program)&&(ca=!0,Bi=!0,ds=!0),z.id!==X&&(X=z.id,Bi=!0),ca||ee!==S){ae.buffers.depth.getReversed()&&S.reversedDepth!==!0&&(S._reversedDepth=!0,S.updateProjectionMatrix()),nt.setValue(U,"projectionMatrix",S.projectionMatrix),nt.setValue(U,"viewMatrix",S.matrixWorldInverse);
let Bt=nt.map.cameraPosition;Bt!==void 0&&Bt.setValue(U,Yn.setFromMatrixPosition(S.matrixWorld)),Mt.logarithmicDepthBuffer&&nt.setValue(U,"logDepthBufFC",2/(Math.log(S.far+1)/Math.LN2)),(z.isMeshPhongMaterial||z.isMeshToonMaterial||z.isMeshLambertMaterial||z.isMeshBasicMaterial||z.isMeshStandardMaterial||z.isShaderMaterial)&&nt.setValue(U,"isOrthographic",S.isOrthographicCamera===!0),ee!==S&&(ee=S,
Bi=!0,ds=!0)}if(Se.needsLights&&(cn.state.sunShadowMap.length>0&&nt.setValue(U,"sunShadowMap",cn.state.sunShadowMap,Ge),cn.state.directionalShadowMap.length>0&&nt.setValue(U,"directionalShadowMap",cn.state.directionalShadowMap,Ge),cn.state.spotShadowMap.length>0&&nt.setValue(U,"spotShadowMap",cn.state.spotShadowMap,Ge),cn.state.pointShadowMap.length>0&&nt.setValue(U,"pointShadowMap",cn.state.pointShadowMap,
Ge)),G.isSkinnedMesh){nt.setOptional(U,G,"bindMatrix"),nt.setOptional(U,G,"bindMatrixInverse");let _t=G.skeleton;_t&&(_t.boneTexture===null&&_t.computeBoneTexture(),nt.setValue(U,"boneTexture",_t.boneTexture,Ge))}G.isBatchedMesh&&(nt.setOptional(U,G,"batchingTexture"),nt.setValue(U,"batchingTexture",G._matricesTexture,Ge),nt.setOptional(U,G,"batchingIdTexture"),nt.setValue(U,"batchingIdTexture",G.
_indirectTexture,Ge),nt.setOptional(U,G,"batchingColorTexture"),G._colorsTexture!==null&&nt.setValue(U,"batchingColorTexture",G._colorsTexture,Ge));let $n=V.morphAttributes;if(($n.position!==void 0||$n.normal!==void 0||$n.color!==void 0)&&P.update(G,V,jt),(Bi||Se.receiveShadow!==G.receiveShadow)&&(Se.receiveShadow=G.receiveShadow,nt.setValue(U,"receiveShadow",G.receiveShadow)),(z.isMeshStandardMaterial||
z.isMeshLambertMaterial||z.isMeshPhongMaterial)&&z.envMap===null&&D.environment!==null&&(Xt.envMapIntensity.value=D.environmentIntensity),Xt.dfgLUT!==void 0&&(Xt.dfgLUT.value=tw()),Bi){if(nt.setValue(U,"toneMappingExposure",C.toneMappingExposure),Se.needsLights&&E_(Xt,ds),ce&&z.fog===!0&&re.refreshFogUniforms(Xt,ce),re.refreshMaterialUniforms(Xt,z,ge,Le,A.state.transmissionRenderTarget[S.id]),Se.needsLights&&
Se.numLightProbeGrids>0){let _t=M,Bt=0;for(let oi of A.state.lightProbeGridArray)oi.texture!==null&&(_t.textures[Bt]=oi.texture,_t.min[Bt]=oi.boundingBox.min,_t.max[Bt]=oi.boundingBox.max,_t.resolution[Bt]=oi.resolution,_t.intensity[Bt]=oi.intensity,Bt++);for(let oi in _t)_t[oi].length=Bt;Xt.probesSH.value=_t.textures,Xt.probesMin.value=_t.min,Xt.probesMax.value=_t.max,Xt.probesResolution.value=_t.
resolution,Xt.probesIntensity.value=_t.intensity}vr.upload(U,nf(Se),Xt,Ge)}if(z.isShaderMaterial&&z.uniformsNeedUpdate===!0&&(vr.upload(U,nf(Se),Xt,Ge),z.uniformsNeedUpdate=!1),z.isSpriteMaterial&&nt.setValue(U,"center",G.center),nt.setValue(U,"modelViewMatrix",G.modelViewMatrix),nt.setValue(U,"normalMatrix",G.normalMatrix),nt.setValue(U,"modelMatrix",G.matrixWorld),z.uniformsGroups!==void 0){let _t=z.
uniformsGroups;for(let Bt=0,oi=_t.length;Bt<oi;Bt++){let of=_t[Bt];de.update(of,jt),de.bind(of,jt)}}return jt}function E_(S,D){S.ambientLightColor.needsUpdate=D,S.sunLights.needsUpdate=D,S.sunLightShadows.needsUpdate=D,S.directionalLights.needsUpdate=D,S.directionalLightShadows.needsUpdate=D,S.pointLights.needsUpdate=D,S.pointLightShadows.needsUpdate=D,S.spotLights.needsUpdate=D,S.spotLightShadows.
needsUpdate=D,S.rectAreaLights.needsUpdate=D,S.hemisphereLights.needsUpdate=D}function R_(S){return S.isMeshLambertMaterial||S.isMeshToonMaterial||S.isMeshPhongMaterial||S.isMeshStandardMaterial||S.isShadowMaterial||S.isShaderMaterial&&S.lights===!0}this.getActiveCubeFace=function(){return K},this.getActiveMipmapLevel=function(){return H},this.getRenderTarget=function(){return Q},this.setRenderTargetTextures=
function(S,D,V){let z=Oe.get(S);z.__autoAllocateDepthBuffer=S.resolveDepthBuffer===!1,z.__autoAllocateDepthBuffer===!1&&(z.__useRenderToTexture=!1),Oe.get(S.texture).__webglTexture=D,Oe.get(S.depthTexture).__webglTexture=z.__autoAllocateDepthBuffer?void 0:V,z.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(S,D){let V=Oe.get(S);V.__webglFramebuffer=D,V.__useDefaultFramebuffer=D===
void 0},this.setRenderTarget=function(S,D=0,V=0){Q=S,K=D,H=V;let z=null,G=!1,ce=!1;if(S){let he=Oe.get(S);if(he.__useDefaultFramebuffer!==void 0){ae.bindFramebuffer(U.FRAMEBUFFER,he.__webglFramebuffer),xe.copy(S.viewport),ye.copy(S.scissor),Ze=S.scissorTest,ae.viewport(xe),ae.scissor(ye),ae.setScissorTest(Ze),X=-1;return}else if(he.__webglFramebuffer===void 0)Ge.setupRenderTarget(S);else if(he.__hasExternalTextures)
Ge.rebindTextures(S,Oe.get(S.texture).__webglTexture,Oe.get(S.depthTexture).__webglTexture);else if(S.depthBuffer){let Be=S.depthTexture;if(he.__boundDepthTexture!==Be){if(Be!==null&&Oe.has(Be)&&(S.width!==Be.image.width||S.height!==Be.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Ge.setupDepthRenderbuffer(S)}}let _e=S.texture;(_e.
isData3DTexture||_e.isDataArrayTexture||_e.isCompressedArrayTexture)&&(ce=!0);let Pe=Oe.get(S).__webglFramebuffer;S.isWebGLCubeRenderTarget?(Array.isArray(Pe[D])?z=Pe[D][V]:z=Pe[D],G=!0):S.samples>0&&Ge.useMultisampledRTT(S)===!1?z=Oe.get(S).__webglMultisampledFramebuffer:Array.isArray(Pe)?z=Pe[V]:z=Pe,xe.copy(S.viewport),ye.copy(S.scissor),Ze=S.scissorTest}else xe.copy(Ue).multiplyScalar(ge).round(),
ye.copy(ct).multiplyScalar(ge).round(),Ze=yt;if(V!==0&&(z=L),ae.bindFramebuffer(U.FRAMEBUFFER,z)&&ae.drawBuffers(S,z),ae.viewport(xe),ae.scissor(ye),ae.setScissorTest(Ze),G){let he=Oe.get(S.texture);U.framebufferTexture2D(U.FRAMEBUFFER,U.COLOR_ATTACHMENT0,U.TEXTURE_CUBE_MAP_POSITIVE_X+D,he.__webglTexture,V)}else if(ce){let he=D;for(let _e=0;_e<S.textures.length;_e++){let Pe=Oe.get(S.textures[_e]);
U.framebufferTextureLayer(U.FRAMEBUFFER,U.COLOR_ATTACHMENT0+_e,Pe.__webglTexture,V,he)}}else if(S!==null&&V!==0){let he=Oe.get(S.texture);U.framebufferTexture2D(U.FRAMEBUFFER,U.COLOR_ATTACHMENT0,U.TEXTURE_2D,he.__webglTexture,V)}X=-1};function rf(S){let D=Oe.get(S);return(D.__readFormat!==S.format||D.__readType!==S.type)&&(D.__readFormat=S.format,D.__readType=S.type,D.__formatReadable=Mt.textureFormatReadable(
S.format),D.__typeReadable=Mt.textureTypeReadable(S.type)),D}this.readRenderTargetPixels=function(S,D,V,z,G,ce,Me,he=0){if(!(S&&S.isWebGLRenderTarget)){ke("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let _e=Oe.get(S).__webglFramebuffer;if(S.isWebGLCubeRenderTarget&&Me!==void 0&&(_e=_e[Me]),Array.isArray(_e)&&(_e=_e[0]),_e){let Pe=ae.getBoundFramebuffer(
U.READ_FRAMEBUFFER);ae.bindFramebuffer(U.READ_FRAMEBUFFER,_e);try{let Be=S.textures[he],Qe=Be.format,Ee=Be.type;S.textures.length>1&&U.readBuffer(U.COLOR_ATTACHMENT0+he);let $e=rf(Be);if($e.__formatReadable===!1){ke("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if($e.__typeReadable===!1){ke("WebGLRenderer.readRenderTargetPixels: rende\
rTarget is not in UnsignedByteType or implementation defined type.");return}D>=0&&D<=S.width-z&&V>=0&&V<=S.height-G&&U.readPixels(D,V,z,G,se.convert(Qe),se.convert(Ee),ce)}finally{ae.bindFramebuffer(U.READ_FRAMEBUFFER,Pe)}}},this.readRenderTargetPixelsAsync=async function(S,D,V,z,G,ce,Me,he=0){if(!(S&&S.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget \
is not THREE.WebGLRenderTarget.");let _e=Oe.get(S).__webglFramebuffer;if(S.isWebGLCubeRenderTarget&&Me!==void 0&&(_e=_e[Me]),Array.isArray(_e)&&(_e=_e[0]),_e)if(D>=0&&D<=S.width-z&&V>=0&&V<=S.height-G){let Pe=ae.getBoundFramebuffer(U.READ_FRAMEBUFFER);ae.bindFramebuffer(U.READ_FRAMEBUFFER,_e);let Be=S.textures[he],Qe=Be.format,Ee=Be.type;S.textures.length>1&&U.readBuffer(U.COLOR_ATTACHMENT0+he);let $e=rf(
Be);if($e.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if($e.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Ct=U.createBuffer();U.bindBuffer(U.PIXEL_PACK_BUFFER,Ct),U.bufferData(
U.PIXEL_PACK_BUFFER,ce.byteLength,U.STREAM_READ),U.readPixels(D,V,z,G,se.convert(Qe),se.convert(Ee),0),U.bindBuffer(U.PIXEL_PACK_BUFFER,null),ae.bindFramebuffer(U.READ_FRAMEBUFFER,Pe);let mt=U.fenceSync(U.SYNC_GPU_COMMANDS_COMPLETE,0);return U.flush(),await Kp(U,mt,4),U.bindBuffer(U.PIXEL_PACK_BUFFER,Ct),U.getBufferSubData(U.PIXEL_PACK_BUFFER,0,ce),U.bindBuffer(U.PIXEL_PACK_BUFFER,null),U.deleteBuffer(
Ct),U.deleteSync(mt),ce}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(S,D=null,V=0){let z=Math.pow(2,-V),G=Math.floor(S.image.width*z),ce=Math.floor(S.image.height*z),Me=D!==null?D.x:0,he=D!==null?D.y:0;Ge.setTexture2D(S,0),ae.activeTexture(U.TEXTURE0),U.copyTexSubImage2D(U.TEXTURE_2D,V,0,0,Me,
he,G,ce),ae.unbindTexture()},this.copyTextureToTexture=function(S,D,V=null,z=null,G=0,ce=0){let Me,he,_e,Pe,Be,Qe,Ee,$e,Ct,mt=S.isCompressedTexture?S.mipmaps[ce]:S.image;if(V!==null)Me=V.max.x-V.min.x,he=V.max.y-V.min.y,_e=V.isBox3?V.max.z-V.min.z:1,Pe=V.min.x,Be=V.min.y,Qe=V.isBox3?V.min.z:0;else{let nt=Math.pow(2,-G);Me=Math.floor(S.width*nt),he=Math.floor(S.height*nt),S.isDataArrayTexture?_e=mt.
depth:S.isData3DTexture?_e=Math.floor(mt.depth*nt):_e=1,Pe=0,Be=0,Qe=0}z!==null?(Ee=z.x,$e=z.y,Ct=z.z):(Ee=0,$e=0,Ct=0);let pt=se.convert(D.format),Jt=se.convert(D.type),Se;D.isData3DTexture?(Ge.setTexture3D(D,0),Se=U.TEXTURE_3D):D.isDataArrayTexture||D.isCompressedArrayTexture?(Ge.setTexture2DArray(D,0),Se=U.TEXTURE_2D_ARRAY):(Ge.setTexture2D(D,0),Se=U.TEXTURE_2D),ae.activeTexture(U.TEXTURE0),ae.
pixelStorei(U.UNPACK_FLIP_Y_WEBGL,D.flipY),ae.pixelStorei(U.UNPACK_PREMULTIPLY_ALPHA_WEBGL,D.premultiplyAlpha),ae.pixelStorei(U.UNPACK_ALIGNMENT,D.unpackAlignment);let cn=ae.getParameter(U.UNPACK_ROW_LENGTH),st=ae.getParameter(U.UNPACK_IMAGE_HEIGHT),us=ae.getParameter(U.UNPACK_SKIP_PIXELS),jt=ae.getParameter(U.UNPACK_SKIP_ROWS),ca=ae.getParameter(U.UNPACK_SKIP_IMAGES);ae.pixelStorei(U.UNPACK_ROW_LENGTH,
mt.width),ae.pixelStorei(U.UNPACK_IMAGE_HEIGHT,mt.height),ae.pixelStorei(U.UNPACK_SKIP_PIXELS,Pe),ae.pixelStorei(U.UNPACK_SKIP_ROWS,Be),ae.pixelStorei(U.UNPACK_SKIP_IMAGES,Qe);let Bi=S.isDataArrayTexture||S.isData3DTexture,ds=D.isDataArrayTexture||D.isData3DTexture;if(S.isDepthTexture){let nt=Oe.get(S),Xt=Oe.get(D),$n=Oe.get(nt.__renderTarget),_t=Oe.get(Xt.__renderTarget);ae.bindFramebuffer(U.READ_FRAMEBUFFER,
$n.__webglFramebuffer),ae.bindFramebuffer(U.DRAW_FRAMEBUFFER,_t.__webglFramebuffer);for(let Bt=0;Bt<_e;Bt++)Bi&&(U.framebufferTextureLayer(U.READ_FRAMEBUFFER,U.COLOR_ATTACHMENT0,Oe.get(S).__webglTexture,G,Qe+Bt),U.framebufferTextureLayer(U.DRAW_FRAMEBUFFER,U.COLOR_ATTACHMENT0,Oe.get(D).__webglTexture,ce,Ct+Bt)),U.blitFramebuffer(Pe,Be,Pe+Me,Be+he,Ee,$e,Ee+Me,$e+he,U.DEPTH_BUFFER_BIT,U.NEAREST);ae.
bindFramebuffer(U.READ_FRAMEBUFFER,null),ae.bindFramebuffer(U.DRAW_FRAMEBUFFER,null)}else if(G!==0||S.isRenderTargetTexture||Oe.has(S)){let nt=Oe.get(S),Xt=Oe.get(D);ae.bindFramebuffer(U.READ_FRAMEBUFFER,k),ae.bindFramebuffer(U.DRAW_FRAMEBUFFER,W);for(let $n=0;$n<_e;$n++)Bi?U.framebufferTextureLayer(U.READ_FRAMEBUFFER,U.COLOR_ATTACHMENT0,nt.__webglTexture,G,Qe+$n):U.framebufferTexture2D(U.READ_FRAMEBUFFER,
U.COLOR_ATTACHMENT0,U.TEXTURE_2D,nt.__webglTexture,G),ds?U.framebufferTextureLayer(U.DRAW_FRAMEBUFFER,U.COLOR_ATTACHMENT0,Xt.__webglTexture,ce,Ct+$n):U.framebufferTexture2D(U.DRAW_FRAMEBUFFER,U.COLOR_ATTACHMENT0,U.TEXTURE_2D,Xt.__webglTexture,ce),G!==0?U.blitFramebuffer(Pe,Be,Pe+Me,Be+he,Ee,$e,Ee+Me,$e+he,U.COLOR_BUFFER_BIT,U.NEAREST):ds?U.copyTexSubImage3D(Se,ce,Ee,$e,Ct+$n,Pe,Be,Me,he):U.copyTexSubImage2D(
Se,ce,Ee,$e,Pe,Be,Me,he);ae.bindFramebuffer(U.READ_FRAMEBUFFER,null),ae.bindFramebuffer(U.DRAW_FRAMEBUFFER,null)}else ds?S.isDataTexture||S.isData3DTexture?U.texSubImage3D(Se,ce,Ee,$e,Ct,Me,he,_e,pt,Jt,mt.data):D.isCompressedArrayTexture?U.compressedTexSubImage3D(Se,ce,Ee,$e,Ct,mt.width,mt.height,_e,pt,mt.data):U.texSubImage3D(Se,ce,Ee,$e,Ct,Me,he,_e,pt,Jt,mt):S.isDataTexture?U.texSubImage2D(U.TEXTURE_2D,
ce,Ee,$e,Me,he,pt,Jt,mt.data):S.isCompressedTexture?U.compressedTexSubImage2D(U.TEXTURE_2D,ce,Ee,$e,mt.width,mt.height,pt,mt.data):U.texSubImage2D(U.TEXTURE_2D,ce,Ee,$e,Me,he,pt,Jt,mt);ae.pixelStorei(U.UNPACK_ROW_LENGTH,cn),ae.pixelStorei(U.UNPACK_IMAGE_HEIGHT,st),ae.pixelStorei(U.UNPACK_SKIP_PIXELS,us),ae.pixelStorei(U.UNPACK_SKIP_ROWS,jt),ae.pixelStorei(U.UNPACK_SKIP_IMAGES,ca),ce===0&&D.generateMipmaps===
!0&&D.mipmapsAutoUpdate===!0&&U.generateMipmap(Se),ae.unbindTexture()},this.initRenderTarget=function(S){Oe.get(S).__webglFramebuffer===void 0&&Ge.setupRenderTarget(S)},this.initTexture=function(S){S.isCubeTexture?Ge.setTextureCube(S,0):S.isData3DTexture?Ge.setTexture3D(S,0):S.isDataArrayTexture||S.isCompressedArrayTexture?Ge.setTexture2DArray(S,0):Ge.setTexture2D(S,0),ae.unbindTexture()},this.resetState=
function(){K=0,H=0,Q=null,ae.reset(),ue.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return Un}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=et._getDrawingBufferColorSpace(e),t.unpackColorSpace=et._getUnpackColorSpace()}};var nw=4,Bm=1e-4;function zm(n,e){let t=n;for(let i=0;i<nw;i+=1){let s=e(t),r=t.map((c,h)=>e(t.with(h,c+Bm)).sub(s).divideScalar(Bm)),o=r.reduce((c,h,u)=>c.addScaledVector(h,t[u]),s.negate()),a=[new F(1,0,0),new F(0,1,0),new F(0,0,1)].flatMap((c,h)=>r.reduce((u,d)=>u.addScaledVector(d,d.getComponent(h)),c).toArray()),l=o.applyMatrix3(new Ce().fromArray(a).invert());t=r.map(c=>c.dot(l))}return t}var iw=26,sw=Math.hypot(36,24),Sr={tap:1/2500,corners:.004,squareness:.002,taggedLens:.05,usualLens:.4,measuredHeight:.005},pd=8,$o=({pixels:n})=>Sr.tap*Math.hypot(...n);function Ko(n,e=0){let t=Xm(n,n.corners),i=Math.min(...ot(n.corners,!0).map(([u,d])=>Ae(u,d))),s=Math.max(Sr.corners,2*$o(n)/i),r=u=>{let{place:d,skew:f}=fd(n,t,u);return(Math.hypot(...f)/s)**2+Vm(n,d)**2},o=Hm(n,e),a=u=>r(u)+(Math.
log(u/o)/Tc(n))**2,l=(u,d)=>{let f=Array.from({length:101},(m,v)=>u*d**(v-50));return gt(f,a)??u},c=l(l(60,1.04),1.001),{place:h}=fd(n,t,c);return{place:h,lens:c,projection:Ym(t,h,n.pixels),misfit:Math.sqrt(a(c)),guessed:!n.lens&&r(c*1.2)+r(c/1.2)-2*r(c)<2}}function Gm(n,e=0){let t=Ko(n,e);if(t.misfit>pd)return t;let i=Hm(n,e),s=([c=0,...h])=>{let u=f=>Ke(h.slice(2*f),$o(n)),d=Xm(n,n.corners.map((f,m)=>Ie(
f,u(m))));return{flat:d,...fd(n,d,i*Math.exp(c*Tc(n)))}},r=c=>{let{place:h,skew:u}=s(c);return new F(...Ke(u,1/Sr.squareness),Vm(n,h))},o=[Math.log(t.lens/i)/Tc(n),...Array(8).fill(0)],{flat:a,place:l}=s(zm(o,r));return{...t,place:l,projection:Ym(a,l,n.pixels)}}var Tc=({lens:n})=>n?Sr.taggedLens:Sr.usualLens,Hm=(n,e)=>(n.lens??iw)*Math.exp(e*Tc(n));function Vm({height:n},e){return n?Math.log(Math.
abs(e[2])/n)/Sr.measuredHeight:0}function Wm({projection:n},[e,t],i){let{x:s,y:r,z:o}=new dt(...i,1).applyMatrix4(n);return o>0?[s/o*e,r/o*t]:void 0}function Zo({projection:n},[e,t],i){let s=new We(1,0,0,0,0,1,0,0,0,0,i,0,0,0,1,0),r=new Ce().setFromMatrix4(n.clone().multiply(s)).invert();return([o,a])=>{let{x:l,y:c,z:h}=new F(o/e,a/t,1).applyMatrix3(r);return h>0?[l/h,c/h]:void 0}}function wr(n){let[
e,t]=ks(n),i=n.toSorted((l,c)=>Math.atan2(t-l[1],l[0]-e)-Math.atan2(t-c[1],c[0]-e)),s=ot(i,!0),r=s.map(([l,c])=>Te(c,l)),o=([l,c])=>(l[1]*c[0]-l[0]*c[1])/(Math.hypot(...l)*Math.hypot(...c));if(i.length!==4||!ot(r,!0).every(l=>o(l)>.05))return null;let a=s.indexOf(gt(s,([l,c])=>-l[1]-c[1]));return[...i.slice(a),...i.slice(0,a)]}function Xm({pixels:n,size:e},t){let i=t.map(r=>Te(r,Ke(n,.5))),s=r=>{let[
o,a,l,c]=r,h=new Ce(o[0],a[0],l[0],o[1],a[1],l[1],1,1,1),u=new F(...c,1).applyMatrix3(h.clone().invert());return h.multiply(new Ce(u.x,0,0,0,u.y,0,0,0,u.z))};return s(i).multiply(s(hn([0,0],e)).invert())}function fd({pixels:n},e,t){let i=t*Math.hypot(...n)/sw,[s,r,o]=[new F,new F,new F];new Ce(1/i,0,0,0,1/i,0,0,0,1).multiply(e).extractBasis(s,r,o);let a=s.clone().cross(r).setLength(Math.sqrt(s.length()*
r.length())),l=new Ce().fromArray([...s,...r,...a]);return{place:o.negate().applyMatrix3(l.invert()).toArray(),skew:[Math.cos(s.angleTo(r)),Math.log(s.length()/r.length())]}}function Ym(n,[e,t,i],[s,r]){let o=new Ce(1/s,0,.5,0,1/r,.5,0,0,1).multiply(n),a=new We(1,0,-e/i,0,0,1,-t/i,0,0,0,-1/i,1,0,0,0,0);return new We().setFromMatrix3(o).multiply(a)}var Ds=n=>n.placing?.table??n.size;function qm(n,e){let{size:t,height:i,placing:s}=n;return{...n,size:Ke(t,e),height:i&&i*e,placing:s&&{...s,level:s.level*e,table:Ke(s.table,e)}}}var Ac=(n,e)=>Ae(Ds(n),e)<1e-6*Math.hypot(...e);function ns(n,e=0){let{placing:t}=n;if(!t)return Ko(n,e);let i=n.height&&n.height>t.level?n.height-t.level:void 0,s=Gm({...n,height:i},e),r=rw(n,t,Zo(s,n.pixels,-t.level));if(!r)
return null;let o=new We().makeTranslation(...r.byRectangle,-t.level).multiply(new We().makeRotationZ(-ai(r.north))).multiply(new We().makeTranslation(...Ke(r.onTable,-1),0));return{...s,place:new F(...s.place).applyMatrix4(o.clone().invert()).toArray(),projection:s.projection.multiply(o)}}function rw(n,{table:e,landmark:t},i){if(!t){let h=i(Ke(n.pixels,.5));return h?{onTable:Ke(e,.5),byRectangle:h,
north:0}:null}let[s,r]=t.pixels.map(i);if(!s||!r)return null;let[o,a]=[Te(r,s),Te(Ke(n.size,.5),s)],c=(o[0]*a[1]>o[1]*a[0]?90:0)-90*t.corner;return{onTable:hn([0,0],e)[t.corner],byRectangle:s,north:Kt(s,r)-c}}var $m=n=>`for ${n}`;async function Tr(n){let e=s=>new Promise((r,o)=>{let[a,l]=[()=>r(s.result),()=>o(s.error)];s.transaction?Object.assign(s.transaction,{oncomplete:a,onabort:l}):Object.assign(s,{onsuccess:a,onerror:l})}),t=indexedDB.open("crestline");t.onupgradeneeded=()=>t.result.createObjectStore("photos");let i=await e(t);return e(n(i.transaction("photos","readwrite").objectStore("photos"))).
finally(()=>i.close())}var ow=3072,Ec=class{constructor(e){this.app=e}app;marking=null;foot=!1;hidden=!1;current=null;storedUnder="";get laid(){let{current:e,app:t}=this;return e&&!t.ground.board&&Ac(e.shot,t.ground.size)?e:null}async open(e){this.app.open(null),this.marking=await Km(e).catch(()=>(this.app.tell("That file is not a picture this browser can read. Try a JPEG or a PNG.","bad"),null)),this.app.redraw()}async adopt(e,t){
let{unit:i}=this.app.ground;await this.store(e,t,i),this.lay(e,t,i)}followTable(){let{current:e,app:t}=this;e&&(this.storedUnder!==t.state.file&&this.store(e,e.shot,e.unit),e.unit!==t.ground.unit&&this.lay(e,e.shot,e.unit))}async store({file:e},t,i){let s=this.app.state.file;this.storedUnder=s,await Tr(r=>r.put({file:e,shot:t,unit:i},s)).catch(()=>this.app.tell("This browser will not store the pho\
to, so it will be gone after a reload.","bad"))}lay(e,t,i){let{unit:s}=this.app.ground,r=qm(t,Tt[s]/Tt[i]),o=ns(r);this.current=o&&{...e,shot:r,unit:s,projection:o.projection},[this.marking,this.hidden]=[null,!1],this.app.redraw()}forget=()=>{this.current=this.marking=null,Tr(e=>e.delete(this.app.state.file)).catch(()=>{})};async recall(){this.storedUnder=this.app.state.file;let e=await Tr(t=>t.get(
this.storedUnder)).catch(()=>{});e?this.lay(await Km(e.file),e.shot,e.unit??this.app.ground.unit):this.app.state.seat&&await this.takeHanded()}async takeHanded(){let e=$m(location.pathname),t=await Tr(i=>i.get(e)).catch(()=>{});t&&(await this.open(t),await Tr(i=>i.delete(e)))}};async function Km(n){let e=await createImageBitmap(n,{imageOrientation:"from-image"}),t=Math.min(1,ow/Math.max(e.width,e.
height)),[i,s]=[Math.round(e.width*t),Math.round(e.height*t)],r=Object.assign(document.createElement("canvas"),{width:i,height:s});return r.getContext("2d",{willReadFrequently:!0})?.drawImage(e,0,0,i,s),e.close(),{file:n,picture:r,lens:await If(n)}}var vi=class n{constructor(e,t,i,s=17){this.left=e;this.top=t;this.width=i;this.height=s}left;top;width;height;holds([e,t]){return this.meets(new n(e-2,t-2,4,4))}nearest([e,t]){return[wt(e,this.left,this.left+this.width),wt(t,this.top,this.top+this.height)]}meets({left:e,top:t,width:i,height:s}){return e<this.left+this.width&&this.left<e+i&&t<this.top+this.height&&this.top<t+s}};var aw="Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike Oscar Papa".split(" ");function Rc(n){let e=new Map;for(let t of n)t.squad!==null&&e.set(t.squad,[...e.get(t.squad)??[],t]);return e}function Ns({name:n,squad:e}){let t=e!==null&&n.startsWith(`${e} `)?n.slice(e.length+1):"";return t&&t.length<=2?t:n}function Zm(n){let e=t=>!n.some(i=>`${i} `.toLowerCase().startsWith(
`${t} `.toLowerCase()));for(let t=1;;t++){let i=aw.map(s=>t>1?`${s}-${t}`:s).find(e);if(i)return i}}function Jm(n,e,t,i){let s=Math.ceil(Math.sqrt(e))+2,r=Array.from({length:2*s+1},(l,c)=>c-s),o=t*Math.sqrt(3)/2;return r.flatMap(l=>r.map(c=>Ie(n,[(c+l%2/2)*t,l*o]))).filter(i).sort((l,c)=>Ae(l,n)-Ae(c,n)).slice(0,e).sort((l,c)=>c[1]-l[1]||l[0]-c[0])}var jm=.001;function Ar(n,e){let t=n.filter(i=>e.some(s=>Qt(i,s)));return[...new Set(t.map(({top:i})=>Number(i.toFixed(4))))].sort((i,s)=>i-s)}function Cc(n,e,t){return Ar(n,[e]).findLast(i=>i<t+jm)}function Er(n,{at:e,z:t}){return Ar(n,[e]).find(i=>Math.abs(i-t)<jm)}var Qm=150,lw='italic 12px Georgia, "Times New Roman", serif',cw=11,eg=document.createElement("canvas").getContext("2d");function tg(n,e,{chosen:t=[],marks:i=[],handles:s=[]},r){let o=y=>{let{name:T,colour:M,at:E,z:A,size:x}=y,w=r.eye?4:x[0]/r.scale*(r.above?.5:.25)+5,I=t.includes(T)?"unit chosen":t.length>1?"unit other":"unit";return{text:T,unit:T,note:ng([y],e),look:I,colour:M,at:[...E,A+x[2]],lifts:[
w+17,-w-4],aside:w+2}},a=({name:y,squad:T})=>t.includes(y)||T!==null&&t.includes(T),l=n.filter(y=>!r.eye||a(y)),c=[...Rc(r.eye?[]:n)].map(([y,T])=>({...hw(y,T,e,r),look:t.includes(y)?"unit chosen":t.length>1?"unit other":"unit"})),h=r.eye?[]:e.features.filter(({entry:y,is_part:T})=>y.name&&!T),u=Math.max(...e.size)/r.scale>520,d=[...l.filter(({name:y})=>t.includes(y)).map(o),...c.filter(({text:y})=>t.
includes(y)),...i.flatMap(y=>y.type==="area"?dw(y,r):fw(y)),...c.filter(({text:y})=>!t.includes(y)),...l.filter(({name:y,squad:T})=>T===null&&!t.includes(y)).map(o),...(u?h:[]).map(({name:y,label_at:T})=>({text:y,look:"feature",at:T,lifts:[9]}))],f=`600 11px ${getComputedStyle(document.body).fontFamily}`,m=new vi(0,0,...r.pixels),v=(y,T)=>{let M=r.project(y);return M?[new vi(...Te(M,[T,T]),2*T,2*T)]:
[]},g=[new vi(m.width-r.buttons[0],0,...r.buttons),...i.flatMap(y=>y.type==="pin"?v(y.at,5):[]),...s.flatMap(({at:y})=>v(y,9)),...l.slice(0,Qm).flatMap(({at:y,z:T,size:M,squad:E})=>v([...y,T],r.eye?0:M[0]/r.scale*(E===null?.2:.4)+1))],_=[];for(let{at:y,lifts:T,aside:M,...E}of d){let A=r.project(y);if(!A||!m.holds(A)||_.length>=Qm)continue;eg.font=E.look==="feature"?lw:f;let x=Math.min(m.width-4,Math.
ceil(eg.measureText(E.text+(E.note??"")).width)+12),w=(N,O)=>O.flatMap(L=>N.map(k=>new vi(wt(A[0]+k,2,m.width-x-2),A[1]-L,x))),I=T.map(N=>N+18*Math.sign(N)),C=[...w([-x/2],T),...M?[...w([M,-M-x],[8,...T]),...w([-x/2],I)]:[]].find(N=>N.top>=0&&N.top+N.height<=m.height&&!g.some(O=>O.meets(N)));C&&(g.push(C),_.push({...E,box:C,point:A}))}return r.eye?_:[...l.flatMap(y=>uw(y,r)),..._]}function hw(n,e,t,i){
let{colour:s,size:r}=e[0],o=Math.max(...e.map(({z:m})=>m)),a=[...Ve(...Lt(e.map(m=>m.at))),o],l=e.flatMap(({at:m,z:v,size:g})=>[i.project([...m,v]),i.project([...m,v+g[2]])]),[c,h]=Lt(l.filter(m=>m!==null)),[u,d]=i.project(a)??c,f=r[1]/i.scale/2+4;return{text:n,unit:n,isSquad:!0,note:ng(e,t),colour:s,at:a,lifts:[d-c[1]+f+17,d-h[1]-f],aside:Math.max(u-c[0],h[0]-u)+f}}function ng(n,{slabs:e}){let t=new Set(
n.flatMap(i=>Er(e,i)??[]));return t.size?` \u2191${[...t].map(i=>Number(i.toFixed(1))).join(", ")}`:""}function uw(n,e){let t=Ns(n),i=e.project([...n.at,n.z+n.size[2]/2]);return!i||t===n.name||n.size[1]/e.scale<cw?[]:[{text:t,look:"number",box:new vi(i[0]-12,i[1]-8,24),point:i}]}function dw({label:n,prisms:e},t){if(!n||n.length>4)return[];let[i,s]=Lt(e.flatMap(({polygons:a})=>a.flat(2))),r=e.find(
a=>Qt(a,Ve(i,s))),o=Math.min(...Te(s,i))/t.scale>22;return r&&o?[{text:n,look:"face",at:[...Ve(i,s),Gs(r,Ve(i,s))??r.top],lifts:[8]}]:[]}function fw(n){if(!n.label)return[];let e={text:n.label,look:`mark ${n.tone}`};if(n.type==="pin")return[{...e,at:n.at,lifts:[30,-11],aside:12}];let t=(n.points.length-1)/2,[i,s]=[n.points[Math.floor(t)],n.points[Math.ceil(t)]];return i&&s?[{...e,at:[...Ve(i,s),(i[2]+
s[2])/2],lifts:[9,30,-11]}]:[]}var[ig,pw,sg]=[30,50,56],mw=70,[Rr,rg]=[54,230],Pc=class{constructor(e){this.changed=e}changed;camera=new sn;pixels=[1,1];above=!1;scale=1;eye=null;table=[1,1];middle=[0,0];yaw=0;pitch=sg;fitted=!0;visiting=!1;get buttonsUpright(){let[[e,t],[i,s]]=[this.pixels,this.table];return Math.max(i/(e-Rr),s/t)<Math.max(i/e,s/(t-Rr))}get buttons(){return this.buttonsUpright?[Rr,rg*.7]:[rg,Rr]}resize(e,t){this.
fitted||=Ae(t,this.table)>0,[this.pixels,this.table]=[e,t],this.settle()}setAbove(e){[this.above,this.eye]=[e,null],this.settle()}fit(){[this.fitted,this.eye,this.yaw,this.pitch]=[!0,null,0,sg],this.settle()}closeUp(e,t){let[i,s]=Lt(e);this.visiting||=this.fitted,[this.fitted,this.eye]=[!1,null],this.frame(Te(i,[t,t]),Ie(s,[t,t]))}reveal(e,t,i=mw){let s=e.length>0&&Ae(...Lt(e))<i*this.scale;this.fitted&&
!this.eye&&s&&this.closeUp(e,t)}leaveCloseUp(){this.fitted||=this.visiting,this.visiting=!1,this.settle()}lookAlong(e,t=1/0){let i=r=>e?Math.atan2(r,Ae(...e))*180/Math.PI:0,s=wt(2*i(t/2),12,pw);this.eye=e&&{at:e[0],yaw:Kt(...e),pitch:i(e[0][2]-e[1][2]),lens:s},this.update()}pan(e,t){if(this.eye){this.orbit(Te(t,e));return}let[i,s]=Ie(this.middle,Te(this.ray(e)(0),this.ray(t)(0)));this.middle=[wt(i,
0,this.table[0]),wt(s,0,this.table[1])],this.moved()}orbit([e,t]){if(this.eye){let i=this.eye.lens/this.pixels[1];this.eye.yaw-=e*i,this.eye.pitch=wt(this.eye.pitch-t*i,-80,80)}else this.above||(this.yaw+=e*.35,this.pitch=wt(this.pitch+t*.25,8,89));this.moved()}twist(e){!this.eye&&!this.above&&(this.yaw+=e),this.moved()}zoom(e,t){if(this.eye){this.eye.lens=wt(this.eye.lens/e,6,80),this.update();return}
let i=this.ray(t)(0),s=Math.max(...this.table)/Math.min(...this.pixels);this.scale=wt(this.scale/e,s/200,s*2),this.update(),this.pan(this.project([...i,0])??t,t)}ray([e,t]){let i=o=>new F(2*e/this.pixels[0]-1,1-2*t/this.pixels[1],o).unproject(this.camera),s=i(-1),r=i(1).sub(s).normalize();return o=>Ie([s.x,s.y],Ke([r.x,r.y],(o-s.z)/Math.min(r.z,-.02)))}project(e){if(this.ahead(e)<0)return null;let{
x:t,y:i}=new F(...e).project(this.camera);return[(t+1)*this.pixels[0]/2,(1-i)*this.pixels[1]/2]}projectLine(e){let t=ot(e).flatMap(([i,s])=>{let[r,o]=[this.ahead(i)-this.camera.near,this.ahead(s)-this.camera.near],a=r/(r-o);return r*o<0?[[...Ve(i,s,a),i[2]+(s[2]-i[2])*a],s]:[s]});return[...e.slice(0,1),...t].map(i=>this.project(i)).filter(i=>i!==null)}ahead(e){return-new F(...e).applyMatrix4(this.
camera.matrixWorldInverse).z-this.camera.near}moved(){this.eye||(this.fitted=this.visiting=!1),this.update()}settle(){let e=Math.max(...this.table)*.02;this.fitted&&!this.eye?this.frame([-e,-e],Ie(this.table,[e,e])):this.update()}frame(e,t){let[i,s]=this.buttonsUpright?[Rr,0]:[0,Rr],[r,o]=[Math.max(this.pixels[0]-i,1),Math.max(this.pixels[1]-s,1)];this.middle=Ve(e,t),this.scale=2*Ae(e,t)/Math.min(
...this.pixels);for(let a=0;a<20;a++){this.update();let[l,c]=Lt(hn(e,t).map(f=>this.project([...f,0])??[0,0])),[h,u]=Te(c,l),d=[r/2,s+o/2];this.middle=Ie(this.middle,Te(this.ray(Ve(l,c))(0),this.ray(d)(0))),this.scale*=Math.sqrt(Math.max(h/r,u/o)/.97)}this.update()}update(){this.camera=this.eye?this.atEye(this.eye):this.above?this.overhead():this.circling(),this.camera.updateMatrixWorld(),this.changed()}overhead(){
let[e,t]=Ke(this.pixels,this.scale/2),i=Math.max(...this.table)*4,s=new Es(-e,e,t,-t,i/100,i);return s.position.set(...this.middle,i/2),s}circling(){let e=this.scale*this.pixels[1]/2/Math.tan(ai(ig/2)),t=this.facing(this.yaw,this.pitch,ig,e/30,e+2*Math.hypot(...this.table));return t.position.set(...this.middle,0),t.translateZ(e)}atEye({at:e,yaw:t,pitch:i,lens:s}){let r=2*Math.hypot(...this.table),
o=this.facing(t,i,s,r/4e3,r);return o.position.set(...e),o}facing(e,t,i,s,r){let o=new sn(i,this.pixels[0]/this.pixels[1],s,r);return o.up.set(0,0,1),o.lookAt(...St([0,Math.cos(ai(t))],e),-Math.sin(ai(t))),o}};var gw=["TableError","QuestionError","RulesError","LimitError"],_w=/^(?:.*?\.toml|[^\s:]+)(?:, line \d+)?: /,xw=[[/List its corners in order round the edge\./,"Move a corner so that no two sides cross."],[/List contours lowest first.*/,"Keep each contour inside the one below."],[/Keep x between (.*), and y between /,"Keep east between $1, and north between "],[/^(\w+) '([^']*)'(?=[,:])/,"$2"],[/^([^:]*), (?:at|outline|path)(?=[,:])/,
"$1"],[/^([^:]*), z:/,"$1, feet at:"],[/^(?:aim|firer|observer|target|to|calibre): /,""],[/`(\w+)`/g,"$1"]];function Ic(n,e){if(!gw.includes(e))return n;let t=xw.reduce((i,[s,r])=>i.replace(s,r),n.replace(_w,""));return t.charAt(0).toUpperCase()+t.slice(1)}var si=22,og=3;function Dc(n,e){let{view:t,ground:i,units:s}=n,r=t.ray(e),o=i.under(r),a=f=>Lc(n,e,lg(f))-f.size[0]/2/t.scale,l=n.labels.find(({unit:f,box:m})=>f!==void 0&&m.holds(e)),c=i.holds(o)?i.hexNear(o)?.name:void 0,h=i.board?gt(s.filter(f=>f.hex===c),a):gt(s,a,l?.isSquad?0:og);if(h)return{at:o,ray:r,unit:h,isOnFigure:!0};let u=l?s.filter(({name:f,squad:m})=>f===l.unit||m===l.unit):[],d=gt(
u,a)??gt(s,a,si*.7);return{at:o,ray:r,unit:d,squad:l?.isSquad?l.unit:void 0}}function ag(n,e){let t=Dc(n,e),{wantsPlace:i,chosen:s=[]}=n.display,r=n.ground.board&&s.length===1&&t.unit?.name===s[0];return!t.isOnFigure&&(i||r)?{at:t.at,ray:t.ray,unit:void 0}:t}function md(n,e,{unit:t,squad:i}){let s=({at:l})=>Lc(n,e,l),r=l=>s(l)<(l.reach??si)&&(!l.rival||2*s(l)<Lc(n,e,l.rival)),o=t?Lc(n,e,lg(t))+2*og:
1/0,a=i===void 0?o:si/2;return gt((n.display.handles??[]).filter(r),s,a)}var Lc=({view:n},e,t)=>Ae(e,n.project(t)??[1/0,1/0]),lg=({at:n,z:e,size:t})=>[...n,e+t[2]/2];var yw=3500,Nc=class{constructor(e,t,i){this.source=e;this.render=i;this.session=new va(t,{changed:s=>s?this.follow(s):this.redraw(),made:()=>Object.assign(this,{notice:null}),refused:(s,r)=>r==="ChangedOnDiskError"?this.open("conflict"):this.tell(Ic(s,r),"bad")})}source;render;session;view=new Pc(()=>this.redraw());photos=new Ec(this);mode;moved={};notice=null;dialog=null;replacement=null;sheet="\
middle";display={};labels=[];allModes=[];frame=0;start(e){this.allModes=e,this.mode=e[0],this.source.live&&(this.photos.recall(),this.session.follow(),this.passOnNotice()),this.redraw()}get state(){return this.session.state}get ground(){return this.session.ground}get blank(){return!this.ground.board&&!this.ground.features.length&&!this.state.scene.units.length}get modes(){return this.allModes.filter(
e=>e.offered?.()??!0)}get units(){return this.state.scene.units.map(e=>this.shown(e))}unit(e){let t=this.state.scene.units.find(i=>i.name===e);return t&&this.shown(t)}models(e){return this.state.scene.units.filter(i=>i.name===e||i.squad===e).map(i=>this.shown(i))}enter(e){this.mode=e,this.view.leaveCloseUp(),e.enter?.(),this.notice=null,this.sheet==="low"&&(this.sheet="middle"),this.view.setAbove(
this.view.above),this.refresh()}open(e){this.dialog=e,this.notice=null,this.redraw()}tell(e,t){let i={words:e,tone:t};this.notice=i,t==="bad"&&this.sheet==="low"&&(this.sheet="middle"),t==="good"&&setTimeout(()=>{this.notice===i&&(this.notice=null),this.redraw()},yw),this.redraw()}async save(e=null){if(this.open(null),this.state.seat)return this.tell("The host keeps each edit as it is made.","good");
await this.session.save(e)&&this.tell(`Saved to ${this.state.file}`,"good")}replaceTable(e){this.blank||this.state.saved&&!this.state.seat?e():(this.replacement=e,this.redraw())}follow(e){if(this.notice?.words===Fh&&(this.notice=null),this.state.notice!==e.notice&&this.passOnNotice(),wf(e,this.state))for(let t of this.allModes)t.usesIdentities||t.clear();this.refresh()}passOnNotice(){this.state.notice&&
(this.notice={words:this.state.notice,tone:"good"})}refresh(){this.modes.includes(this.mode)||(this.mode=this.modes[0]),this.mode.refresh?.(),this.redraw()}redraw=()=>{this.frame||=requestAnimationFrame(()=>{this.frame=0,this.photos.followTable(),this.display=this.mode.display(),this.labels=tg(this.units,this.ground,this.display,this.view),this.render()})};tap(e,t){if(this.view.eye)return;let i={...ag(
this,e),isRepeat:t},s=md(this,e,i);this.notice?.tone==="good"&&(this.notice=null),s?.tap?s.tap():this.mode.tap(i),this.redraw()}grab(e){if(this.view.eye)return null;let t=Dc(this,e),i=md(this,e,t)?.drag?.(t)??this.mode.grab(t),s=r=>this.redraw();return i&&{move:r=>s(i.move({...Dc(this,r),unit:void 0,squad:void 0})),end:()=>s(i.end?.()),cancel:()=>s(i.cancel?.())}}shown(e){let t=Object.hasOwn(this.
moved,e.name)&&this.moved[e.name];if(!t)return e;let[i,s,r]=this.ground.on(t.at);return{...e,at:[i,s],z:Ae([i,s],e.at)?t.z??r:e.z,facing:t.facing??e.facing}}};var gd=(n,e)=>n.contours?["contours",e]:["outline"];function En(n,e){let i=["path","ridge"].filter(a=>Array.isArray(n[a])).map(a=>({address:[a],shape:n[a],closed:!1})),s=gd(n,e),r=Jo(n,s);if(!r)return i;if(!("outer"in r))return[{address:s,shape:r,closed:!0},...i];let o=(r.holes??[]).map((a,l)=>({address:[...s,"holes",l],shape:a,closed:!0}));return[{address:[...s,"outer"],shape:r.outer,closed:!0},...o,
...i]}function Jo(n,e){return e.reduce((t,i)=>t?.[i],n)}function Us(n,[e,...t],i){let s=(r,[o,...a])=>{if(o===void 0)return i;let l=s(r[o],a);return Array.isArray(r)?r.with(o,l):{...r,[o]:l}};return{[e]:s(n[e],t)}}function cg(n,e){return"outer"in n?{...n,holes:[...n.holes??[],e]}:{outer:n,holes:[e]}}function _d({centre:n,size:e,facing:t=0}){return hn(Ke(e,-.5),Ke(e,.5)).map(i=>Ie(n,St(i,t)))}function hg(n,e){
let[t,i]=Te(e,n),s=i>=0?t>=0?0:270:t>=0?90:180,r=[Math.abs(t),Math.abs(i)];return{centre:Ve(n,e),size:s%180?[r[1],r[0]]:r,facing:s}}function vn(n){return Array.isArray(n)?n:n.shape==="oval"?Bs(n.centre,n.size,n.facing):_d(n)}function ug(n,e,t){let i=l=>Ie(l,t).map(c=>Number(c.toFixed(6))),s=l=>Array.isArray(l)?l.map(i):{...l,centre:i(l.centre)},r=l=>"outer"in l?{outer:s(l.outer),holes:(l.holes??[]).
map(s)}:s(l),a=Object.entries({outline:r,path:s,ridge:s,summit:i,at:i,contours:l=>l.map((c,h)=>h<e?c:r(c))}).filter(([l])=>n[l]instanceof Object);return Object.fromEntries(a.map(([l,c])=>[l,c(n[l])]))}var vw=["height","width","base","storey_height","floor_depth","from","to","sill","top"],[bw,Mw]=[72,2];function dg(n,e,t){let{kind:i,name:s,entry:r}=n;if(!En(r,0).length)return;if(n.index<(e[i]?.length??0))return{name:s,kind:i,unit:t,entry:r};let o=(e.ruin??[]).map((l,c)=>({name:`${l.name??`ruin ${c+1}`}`,kind:"ruin",unit:t,entry:l})),a=l=>o.find(c=>c.name===l);return a(s)??a(s.replace(/ (wall|floor \d+)$/,
""))}function xd(n,e){let t=[];for(let i of e){if(n.some(r=>yd(r,i)))continue;let s=[...t,...n].map(({name:r})=>r);t.push({...i,name:vd(i.name,s)})}return[...t,...n]}function yd(n,e){let t=(s,r)=>typeof r=="number"?Math.round(r*1e3):r,i=s=>JSON.stringify([s.kind,{...Os(s,"in"),name:void 0}],t);return n.name.startsWith(e.name)&&i(n)===i(e)}function Os({entry:n,unit:e},t){let{level:i,...s}=n,r=En(s,
0)[0]?.shape,o=r&&!Array.isArray(r)?r.facing??0:0,a=Uc(s,{turn:-o,scale:Tt[t]/Tt[e]});return Uc(a,{shift:Te([0,0],Ve(...Fc(a)))})}function Oc(n,e,t,i){return Uc(Os(n,e),{turn:i,shift:t})}function Fc(n){return Lt(En(n,0).flatMap(({shape:e})=>vn(e)))}function vd(n,e){let t=new Set(e.map(s=>s.toLowerCase())),i=n;for(let s=2;t.has(i.toLowerCase());s+=1)i=`${n} ${s}`;return i}function fg(n,e){let t=Mw*
Tt[e],i={},[s,r]=[t,t],[o,a]=[t,t];for(let l of n){let[c,h]=Fc(Os(l,e)),[u,d]=Te(h,c);s+u>bw*Tt[e]&&([s,r]=[t,a]);let f=Oc(l,e,[s+u/2,r+d/2],0);i[l.kind]=[...i[l.kind]??[],{...f,name:l.name}],s+=Math.ceil(u)+t,o=Math.max(o,s),a=Math.max(a,r+Math.ceil(d)+t)}return{format:1,name:"My kit",units:e,size:[Math.ceil(o),Math.ceil(a)],...i}}function Uc(n,{scale:e=1,turn:t=0,shift:i=[0,0]}){let s=c=>Number(
c.toFixed(6))+0,r=c=>Ie(St(Ke(c,e),t),i).map(s),o=c=>{if(Array.isArray(c))return c.map(r);let{facing:h=0,...u}=c,d=s(((h+t)%360+360)%360),f=Ke(c.size,e).map(s);return{...u,centre:r(c.centre),size:f,...d?{facing:d}:{}}},a=c=>"outer"in c?{outer:o(c.outer),holes:(c.holes??[]).map(o)}:o(c),l={outline:a,path:o,ridge:o,summit:r,contours:c=>c.map(a),openings:c=>c.map(h=>Uc(h,{scale:e})),...Object.fromEntries(
vw.map(c=>[c,h=>s(h*e)]))};return Object.fromEntries(Object.entries(n).map(([c,h])=>[c,l[c]?.(h)??h]))}var mg="crestline-kit",Bc=class{own=kc();served=[];get pieces(){return[...this.own,...pg(this.served,this.own)]}async fetch(){this.served.length||(this.served=(await en("kit")).pieces)}keep(e){let t=xd(kc(),[e]);return this.store(t),t.find(i=>yd(i,e)).name}drop(e){this.store(pg(kc(),[e]))}async load(e){let t=await Sw(e),{pieces:i}=await en("kit/read",{name:e.name,content:t});return this.store(xd(kc(),
i)),i.length}async text(e){return(await en("kit/write",{document:fg(this.own,e)})).text}store(e){try{localStorage.setItem(mg,JSON.stringify(e))}catch{throw new zt("This browser will not store the kit. It may be full, or this may be a private window.")}this.own=e}};function pg(n,e){let t=new Set(e.map(({name:i})=>i.toLowerCase()));return n.filter(({name:i})=>!t.has(i.toLowerCase()))}function kc(){try{
return JSON.parse(localStorage.getItem(mg)??"[]")}catch{return[]}}function Sw(n){return new Promise((e,t)=>{let i=new FileReader;i.onload=()=>e(String(i.result).split(",")[1]??""),i.onerror=()=>t(new zt(`${n.name} cannot be read. Choose it again.`)),i.readAsDataURL(n)})}var Sg,on,gg,bd=Object.is,zc=0,wg=[],Gc=[],Yt=rt,_g=Yt.__r,xg=Yt.diffed,yg=Yt.__c,vg=Yt.unmount;function Cr(n){var e=Sg++;Yt.__h&&Yt.__h(on,e,zc||n),zc=0;var t=on.__H||(on.__H={__:[],__h:[]});return t.__[e]||(t.__[e]={})}function Vt(n){return zc=1,ww(Ag,n)}function ww(n,e,t){var i,s=Cr(2);return s.t=n,s.__c||(s.__=[t?t(e):Ag(void 0,e),function(r){var o=(s.__N||s.__)[0],a=s.t(o,r);bd(o,a)||(s.__N=[
a,s.__[1]],s.__c.setState({}))}],s.__c=on,on.__f||(on.__f=!0,on.shouldComponentUpdate=(i=on.shouldComponentUpdate,function(r,o,a){var l=this.__H;if(!l)return!0;var c=!1,h=this.props!=r;if(l.__.some(function(d){d.__N&&(c=!0,bd(d.__[0],d.__N[0])||(h=!0))}),i){var u=i.call(this,r,o,a);return c?u||h:u}return!c||h}))),s.__}function Qo(n,e){var t=Cr(3);!Yt.__s&&wd(t.__H,e)&&(t.__P=!0,t.__=n,t.u=e,on.__H.
__h.push(t))}function ki(n,e){var t=Cr(4);!Yt.__s&&wd(t.__H,e)&&(t.__P=!1,t.__=n,t.u=e,on.__h.push(t))}function zn(n){return zc=5,ea(function(){return{current:n}},[])}function ea(n,e){var t=Cr(7);return wd(t.__H,e)&&(t.__=n(),t.__H=e),t.__}function ta(n){var e=on.context[n.__c],t=Cr(9);return t.c=n,e?(t.__==null&&(t.__=!0,e.sub(on)),e.props.value):n.__}function Sd(){for(var n=Cr(11),e=on.__v;!n.__;){var t=e.__c||e,i=t.__m||!e.__&&(t.__m=["P0",0]);i&&(n.__=i[0]+"-"+i[1]++),e=e.__}return n.__}function Tg(n){for(var e,t=[],i=function(){try{jo(e)}catch(s){n?Yt.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},t.push(e))}};e=Gc.shift();)i();Gc=t}function Tw(){var n;do for(Tg(1);n=wg.shift();){var e=n.__H;if(n.__P&&e)try{e.__h.some(jo),e.__h.some(
Md),e.__h=[]}catch(t){e.__h=[],Yt.__e(t,n.__v)}}while(Gc.length)}Yt.__k=Tg,Yt.__r=function(n){_g&&_g(n);var e=n.__c,t=e.__H;t&&(on==e?e.__h=[]:(t.__h.some(jo),t.__h.some(Md)),t.__h=[],t.__.some(function(i){i.__N&&(i.__=i.__N),i.u=i.__N=void 0})),on=e,Sg=0},Yt.diffed=function(n){xg&&xg(n);var e=n.__c;e&&e.__H&&(e.__H.__h.length&&Mg(wg.push(e)),e.__H.__.some(function(t){t.u&&(t.__H=t.u)})),on=null},
Yt.__c=function(n,e){e.some(function(t){try{t.__h.some(jo),t.__h=t.__h.filter(function(i){return!i.__||Md(i)})}catch(i){t.__h=[function(){throw i}]}}),yg&&yg(n,e)},Yt.unmount=function(n){vg&&vg(n);var e,t,i=n.__c;i&&i.__H&&(i.__H.__.some(function(s){try{if(s.__P&&s.__c){if(t===void 0){for(t=n.__;t&&(!t.__c||!t.__c.__P);)t=t.__;t=t&&t.__c}s.__P=t,Mg(Gc.push(s))}else jo(s)}catch(r){e=r}}),i.__H=void 0,
e&&Yt.__e(e,i.__v))};var bg=typeof requestAnimationFrame=="function";function Aw(n){var e=function(){clearTimeout(t),bg&&cancelAnimationFrame(i),setTimeout(n)},t=setTimeout(e,35),i=bg&&requestAnimationFrame(e)}function Mg(n){n!=1&&gg==Yt.requestAnimationFrame||((gg=Yt.requestAnimationFrame)||Aw)(Tw)}function jo(n){var e=n.__c;typeof e=="function"&&(n.__c=void 0,e())}function Md(n){n.__c=n.__()}function wd(n,e){
return!n||n.length!=e.length||e.some(function(t,i){return!bd(t,n[i])})}function Ag(n,e){return typeof e=="function"?e(n):e}var Ew=Symbol.for("pv"),Rw=0;function p(n,e,t,i,s,r){e||(e={});var o,a,l=e;if("ref"in l&&typeof n!="function")for(a in l={},e)a=="ref"?o=e[a]:l[a]=e[a];var c={type:n,props:l,key:t,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ew,__v:--Rw,__i:-1,__u:0};return(s||r)&&(c.__source=s,c.__self=r),rt.vnode&&rt.vnode(c),c}var ri=(n,e,t)=>`M${n-t} ${e}a${t} ${t} 0 1 0 ${2*t} 0a${t} ${t} 0 1 0 ${-2*t} 0`,Eg=n=>`M3 ${n}q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0`,Rg="M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5z",Cw={slopes:"M2 19v-4h4v-4h3V7h6v4h3v4h4v4z",trees:"M12 2l5 7h-2.5l5 8h-15l5-8H7zM12 17v5",house:"M4 11l8-7 8 7v9H4zM10 20v-6h4v6",track:"M9 3L4 21h16L15 3zM12 6v2M12 11v2M12 16v2",shallows:`${Eg(7)}${Eg(18)}${ri(6,12.5,1.5)}${ri(
12,12.5,1.5)}${ri(18,12.5,1.5)}`,deck:"M2 7h20v11h-4a6 6 0 0 0-12 0H2z",masonry:"M3 7h18v11H3zM3 12.5h18M9 7v5.5M15 7v5.5M12 12.5V18",bushes:"M3 18v-6a3 3 0 0 1 6-1a3 3 0 0 1 6 0a3 3 0 0 1 6 1v6z",water:"M3 13c0-5 6-8 10-6s8 0 8 5-5 7-9 6-9 0-9-5z",marsh:"M3 17h18v3H3zM12 17V5M8 17L6 9M16 17l2-8",cloud:"M7 19a4 4 0 0 1-1-7.9a5.5 5.5 0 0 1 10.6-1.6A4.8 4.8 0 0 1 17 19z",slab:"M7 7h15l-5 5H2zM4 12v8\
M15 12v8M20 9v7",shell:"M4 20V4h5v3h3v4h4v3h4v6zM7 10v2M11 20v-4h3v4",border:"M4 4h7v16H4zM14 4h2M19 4h1v2M20 10v4M20 18v2h-1M14 20h2",token:`${ri(12,12,8)}${ri(12,12,2.5)}`,field:"M6 6h15l-3 12H3zM11 6L8 18M16 6l-3 12"},Pw={sight:`M2 12q10-13 20 0q-10 13-20 0z${ri(12,12,2.8)}`,move:`${ri(5,19,2)}M7 19h7a3.5 3.5 0 0 0 0-7h-4a3.5 3.5 0 0 1 0-7h10M17 2l3 3-3 3`,template:`${ri(12,12,7)}M12 2v6M12 16v\
6M2 12h6M16 12h6`,measure:"M2.5 16.5l14-14 5 5-14 14zM6 13l2 2M9.5 9.5l3 3M13 6l2 2",edit:"M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",menu:"M4 7h16M4 12h16M4 17h16",undo:"M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",redo:"M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",tick:"M4 13l5 5L20 7",close:"M6 6l12 12M18 6L6 18",add:"M12 5v14M5 12h14",delete:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",swap:"M4 8h15M\
15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",zoom:`${ri(10,10,6.5)}M15 15l6 6M7 10h6M10 7v6`,shade:`${ri(12,12,9)}M12 3v18M12 9l5-4.5M12 14l8-7M12 19l9-8`,fit:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",plan:"M4 4h16v16H4zM4 12h16M12 4v16",solid:`${Rg}M3.8 7.25L12 12l8.2-4.75M12 12v9.5`,photo:`M3 8h4l2-3h6l2 3h4v12H3z${ri(12,13.5,3.5)}`,download:"M12 4v11M7 11l5 5 5-5M4 20h16",kit:"M3 9h18v11H3zM9 9V5h6v4M3 1\
4h18M12 12v4",open:"M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",select:"M6 3l13 9-6 1.5L9.5 20z",unit:"M5 13h14a3 3 0 0 1 0 6H5a3 3 0 0 1 0-6zM7 13l1-5h6l1 5M15 10h7",...Cw,"wide-water":"M3 8q4.5-5 9 0t9 0v8q-4.5 5-9 0t-9 0z","narrow-water":"M3 11q4.5-5 9 0t9 0v3q-4.5 5-9 0t-9 0z",hexes:Rg,hexsides:"M12 7v10M13.5 7v10M12.7 7L5 3M12.7 7L20 3M12.7 17L5 21M12.7 17L20 21",roads:"M9 3L4 21M15 3l5 18M12 5v3M12\
 11v3M12 17v3"};function Cg(n,e){return $r(n)?n.width<2*e?"narrow-water":"wide-water":n.look}function Gn({name:n,tint:e}){return p("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true",children:p("path",{d:Pw[n],fill:e??"none"})})}var Pr=yf(()=>{});function j({label:n,act:e,icon:t,tint:i,on:s,primary:r,disabled:o,bare:a}){let l=ta(Pr);return p("button",{type:"button",class:`button${r?" primary":""}${a?" bare":""}`,"aria-pressed":s,"aria-label":a?n:void 0,title:a?n:void 0,disabled:o,onClick:()=>{e(),l()},children:[t&&p(Gn,{name:t,tint:i}),!a&&p("span",{children:n})]})}function Ir({app:n,label:e,primary:t,capture:i}){return p("label",{class:t?"button primary":"button",children:[p(Gn,{name:"photo"}),p("span",{children:e}),p("input",{type:"file",accept:"image/*",capture:i,onChange:({currentTarget:r})=>{let o=r.files?.[0];o&&n.photos.open(o),r.value=""}})]})}function Hc(n){return matchMedia("(pointer: coarse)").matches?p(Ir,{...n,capture:"environment"}):null}function Vc({
app:{photos:n}}){return n.laid?p("div",{class:"row",children:[p("span",{class:"caption",children:"In the photo, trace its"}),p(j,{label:"Top",on:!n.foot,act:()=>Object.assign(n,{foot:!1})}),p(j,{label:"Foot",on:n.foot,act:()=>Object.assign(n,{foot:!0})}),p("p",{class:"aside",children:"The photo shifts so that things of this height lie in their true places."})]}):null}var Ig=(n,e=2)=>n.toLocaleString("en",{maximumFractionDigits:e}).replace("-","\u2212"),Pg=new Map([["panzerblitz","PanzerBlitz"],["steppe-leader","Steppe Leader"],["sub-machine-gun","Sub-machine gun"]]);function Lr(n,e,t=`${e}s`){let i=n-Math.floor(n),s=Ig(i>1e-9&&i<.01?Math.floor(n)+.01:n);return`${s} ${s==="1"?e:t}`}function Ot(n,{board:e,unit:t}){return e?Lr(n,"hex","hexes"):`${Ig(n,t==="mm"?0:
2)} ${t}`}function is(n){if(typeof n!="number")return;let e=Math.round(n*100);return e===0&&n>0?"<1%":e===100&&n<1?">99%":`${e}%`}var Lg=n=>`${/^[aeiou]/.test(n)?"An":"A"} ${n}`;function tt(n){if(Pg.has(n))return Pg.get(n);if(/^[a-z]{3,}-[\d.]+x[\d.]+$/.test(n))return tt(n.replace(new RegExp("(?<=\\d)x")," \xD7 "));if(/^[a-z]{1,2}-?\d/.test(n))return n.toUpperCase();let t=(/^\d+-/.test(n)?n:n.replaceAll(
"-"," ")).replace(/\b(i[iv]+|smg|mg|at|ig|dukw)\b/g,i=>i.toUpperCase());return t.charAt(0).toUpperCase()+t.slice(1)}var Wc=n=>tt(n.replaceAll("_"," "));function xn({icon:n,title:e,children:t}){return p("div",{class:"hint",children:[p(Gn,{name:n}),p("div",{children:[p("h2",{children:e}),p("p",{children:t})]})]})}function ss({facts:n}){return p("dl",{class:"facts",children:n.filter(([,e])=>e).map(([e,t])=>p("div",{children:[p("dt",{children:e}),p("dd",{children:t})]},e))})}function Dr(n,e){let[t,i]=[n[0],n.at(-1)];if(!t||!i||n.length<3)return n;let s=gt(n,o=>-qr(o,t,i),-e);if(!s)return[t,i];let r=n.indexOf(s);return[...Dr(n.slice(0,r+1),e),...Dr(n.slice(r),e).slice(1)]}function Dg(n,e){let[t]=n,i=gt(n.slice(Math.floor(n.length*.6)),r=>Ae(r,t)),s=n.slice(0,n.indexOf(i)+1);return s.slice(0,s.findLastIndex(r=>Ae(r,t)>e)+1)}function Ng(n){return .4*Math.min(...ot(n).map(
([e,t])=>Ae(e,t)))}function Rn({label:n,value:e,set:t,usual:i}){let[s,r]=[ta(Pr),Sd()],[o,a]=Vt(null),l=zn({value:e,set:t});o===null&&(l.current={value:e,set:t});let c=async h=>{await(l.current.value===e?t:l.current.set)(h.trim()),s(),requestAnimationFrame(()=>a(u=>u===h?null:u))};return p("div",{class:"field",children:[p("label",{for:r,children:n}),p("input",{id:r,value:o??e,placeholder:i,autocomplete:"off",autocapitalize:"\
off",spellcheck:!1,enterkeyhint:"done",onInput:h=>a(h.currentTarget.value),onChange:h=>c(h.currentTarget.value)})]})}function Wt({label:n,value:e,set:t,usual:i}){let s=o=>typeof o=="number"?`${Number(o.toFixed(4))}`:`${o??""}`,r=o=>o?Number.isFinite(Number(o))?Number(o):o:void 0;return p(Rn,{label:n,value:s(e),usual:s(i),set:o=>t(r(o))})}function Hn({labels:n,value:e,set:t}){return p(we,{children:n.
map((i,s)=>p(Wt,{label:i,value:e[s],set:r=>r===void 0||t(e.with(s,r))},i))})}function it({label:n,value:e,options:t,set:i}){let[s,r]=[ta(Pr),Sd()],o=t.some(([l])=>l===e)?t:[[e,e],...t],a=async l=>{await i(l),s()};return p("div",{class:"field",children:[p("label",{for:r,children:n}),p("select",{id:r,value:e,onChange:l=>a(l.currentTarget.value),children:o.map(([l,c])=>p("option",{value:l,children:c},
l))})]})}function Xc({label:n,value:e,set:t}){let i=["Yes","No"].map(s=>[s,s]);return p(it,{label:n,value:e?"Yes":"No",options:i,set:s=>t(s==="Yes")})}var Td=["Blue","Red"],Iw=["1","2","3","4","5"],Ad=n=>n.map(e=>[e,e]);function Nr({state:n}){let e=_s(n);if(e!==null)return[e];let t=Object.keys(n.scene.sides),i=[...new Set([...t,...Td])].slice(0,Math.max(2,t.length));return i.every(s=>Td.includes(s))?Td:i}function Ur({app:n,entry:e,change:t}){let i=[["","None"],...Ad(Nr(n))];return p(it,{label:"Side",value:`${e.side??""}`,options:i,set:s=>t({side:s||
void 0})})}function Yc({entry:n,change:e}){return p(we,{children:[p(it,{label:"Walls",value:`${n.walls??"L"}`,options:Ad(["L","U"]),set:t=>e({walls:t})}),p(it,{label:"Storeys",value:`${n.storeys??2}`,options:Ad(Iw),set:t=>e({storeys:Number(t)})})]})}var qc=(n,e)=>n.toLowerCase()===e.toLowerCase();function Or({offered:n,value:e,fixed:t=[],set:i}){let s=[e??[]].flat(),r=l=>s.some(c=>qc(l,c)),o=[...n,...s.filter(l=>!n.some(c=>qc(l,c)))],a=l=>{let c=r(l)?s.filter(h=>!qc(l,h)):[...s,l];return i(c.length?c:void 0)};return o.length?p("div",{class:"row scrolling",role:"toolbar","aria-label":"Tags",children:[p("span",{class:"caption",children:"Tags"}),
o.map(l=>{let c=!r(l)&&t.some(h=>qc(l,h));return p(j,{label:tt(l),on:r(l)||c,disabled:c,act:()=>a(l)},l)})]}):null}var Lw=["outline","box","oval"],Dw={house:"box",shell:"box",slab:"box",border:"box",cloud:"oval"},Nw=3,Ug="crestline draft",$c=class{constructor(e,t){this.app=e;this.editor=t;let i=e.source.live&&JSON.parse(sessionStorage.getItem(Ug)??"null");i?.file===e.state.file&&e.ground.kindNamed(i.tool.kindName)&&Object.assign(this,i.tool)}app;editor;points=[];hole=null;manner="outline";keys={};kindName="";sending=!1;get kind(){
return this.app.state.kinds[this.kindName]}get isPath(){return this.kind.form==="strip"}get isOutline(){return this.manner==="outline"||this.points.length>2}get shape(){let{points:e,manner:t}=this,[i,s]=e;if(this.isOutline)return e.length>=(this.isPath?2:3)?e:null;if(!i||!s)return null;let{ground:r}=this.app;if(this.kind.form==="box"){let{centre:a,size:l,facing:c}=hg(i,s);return{centre:r.tidied(a),
size:r.tidied(l),...c?{facing:c}:{}}}let o=r.tidied(Te(s,i).map(Math.abs));return{centre:r.tidied(Ve(i,s)),size:o,...t==="oval"?{shape:t}:{}}}start(e,t){this.kindName=e.name,this.hole=t,this.keys=e.base?{base:e.base}:e.look==="border"?{side:Nr(this.app)[0]}:{},this.manner=Dw[e.look]??"outline"}tap({at:e,isRepeat:t}){let{app:i,kind:s,points:r}=this;if(s.form==="point"){t||i.session.add(s.name,{at:i.
ground.place(e)});return}let o=r.at(-1);if((o?Ae(o,e)<Nw*i.view.scale:t)||this.sending)return;let l=this.manner==="oval"||s.form==="box";this.keep([...r.slice(0,l?1:void 0),this.snapped(e)]),l&&this.confirm()}grab({at:e}){if(this.kind.form==="point")return null;let t=this.points,i=[e],s=this.app.view.scale,r=o=>Dr(o,2*s).map(a=>this.snapped(a));return{move:({at:o})=>{i.push(o),this.points=this.manner===
"outline"?[...t,...r(i)]:[e,o]},end:()=>{let o=this.manner==="outline"&&!t.length;this.keep(o&&!this.isPath?r(Dg(i,10*s)):this.points),(o||this.manner!=="outline")&&this.confirm()},cancel:()=>this.keep(t)}}confirm=async()=>{let{shape:e,app:t}=this;if(!e||this.sending)return;this.sending=!0;let i=await this.send(e);this.sending=!1,i&&(this.keep([]),this.hole&&this.editor.clear()),t.redraw()};clear=()=>this.
keep([]);erase=()=>this.keep(this.points.slice(0,-1));display(){let{app:e,points:t,shape:i}=this,s=i?vn(i):t,r=i&&!this.isPath?[...s,...s.slice(0,1)]:s,o=this.isPath?t.length-1:0,a=Math.min(si,Ng(t)/e.view.scale),l=t.map((c,h)=>{let u=({at:f})=>this.keep(this.points.with(h,this.snapped(f))),d=h===o&&i&&this.isOutline;return{at:e.ground.on(c),look:d?"chosen":"corner",reach:a,drag:()=>({move:u}),...d?
{tap:this.confirm}:{}}});return{marks:[{type:"line",points:r.map(c=>e.ground.on(c)),tone:"draft"}],handles:l,wantsPlace:!0,tracing:{lift:e.photos.foot?0:this.height()}}}panel(){let{app:e,kind:t}=this,i=o=>{this.manner=o,this.clear()},s=o=>Object.assign(this.keys,o),r=(o,a=tt(o))=>{let l=c=>s({[o]:o==="base"?c??t.base:c});return!!t[o]&&!t.is_bridge&&p(Wt,{label:a,value:this.keys[o],usual:t[o],set:l})};
return p(we,{children:[p("p",{class:"prompt",children:this.prompt()}),this.points.length?p("div",{class:"row",children:[p(j,{icon:"tick",label:"Finish",primary:!0,disabled:!this.shape,act:this.confirm}),p(j,{icon:"undo",label:"Back",act:this.erase}),p(j,{icon:"close",label:"Cancel",act:this.clear})]}):p("div",{class:"row",children:[(t.form==="area"||t.form==="contours")&&Lw.map(o=>p(j,{label:tt(o),
on:o===this.manner,act:()=>i(o)},o)),t.base?r("base","Underside at"):r("height"),r("width"),t.look==="shell"&&p(Yc,{entry:this.keys,change:s}),t.look==="border"&&p(Ur,{app:e,entry:this.keys,change:s})]}),t.takes_tags&&t.form!=="contours"&&!this.hole&&p(Or,{offered:e.state.policy.terrain_tags,value:this.keys.tags,set:o=>s({tags:o})}),this.height()>0&&p(Vc,{app:e})]})}prompt(){let{kind:e,hole:t}=this,
i=t?"hole":e.name;if(e.form==="point")return`Tap where the ${i} is.`;if(e.form==="box")return`Tap the ${i}'s walled corner and then the opposite one, or drag between them.`;if(this.manner==="box")return`Drag across the ${i}. Or tap two opposite corners, or all of them, and Finish.`;if(this.manner==="oval")return`Drag across the ${i}, or tap two opposite corners.`;if(this.isPath){let r=$r(e)?", dow\
nstream":"";return`Draw along the middle of the ${i}${r}, or tap its bends.`}let s=e.form==="contours"&&!t?` Draw inside a ${i} to stack a contour on it.`:"";return`Draw round the ${i}, or tap its corners.${s}`}height(){let{kind:e}=this;return e.form==="contours"?this.hole?0:this.app.state.scene.contour_height:e.is_bridge?0:Number(this.keys.height)||e.height}keep(e){this.points=e;let{kindName:t,manner:i,
keys:s}=this,r={kindName:t,manner:i,keys:s,points:this.hole?[]:e};sessionStorage.setItem(Ug,JSON.stringify({file:this.app.state.file,tool:r}))}snapped(e){let{ground:t,view:i}=this.app,s=(a,l)=>gt([0,l],c=>Math.abs(c-a),6*i.scale)??a,[r,o]=t.tidied(e);return this.isPath?[s(r,t.size[0]),s(o,t.size[1])]:[r,o]}send(e){let{session:t}=this.app;if(this.hole){let{feature:i,address:s}=this.hole,r=cg(Jo(i.entry,
s),e);return t.change(i,Us(i.entry,s,r))}return this.kind.form==="contours"?this.stack(e):t.add(this.kind.name,{[this.isPath?"path":"outline"]:e,...this.keys})}stack(e){let{session:t,ground:i}=this.app,s=vn(e),r=i.floors.find(h=>s.filter(u=>Qt(h,u)).length*2>s.length),o=r&&i.features.find(({prisms:h})=>h.includes(r));if(!o)return t.add(this.kind.name,{contours:[e]});let{contours:a,level:l=1}=o.entry,
c=o.prisms.indexOf(r)+1;return c<a.length?t.add(this.kind.name,{level:l+c,contours:[e]}):t.change(o,{contours:[...a,e]})}};function Og({app:n,kit:e,feature:t}){let i=dg(t,n.state.document,n.ground.unit);return i?p(j,{icon:"kit",label:"Keep in my kit",act:()=>Kc(n,()=>`It is in your kit as ${e.keep(i)}.`)}):null}function Fg({app:n,kit:e,chosen:t}){let i=({currentTarget:o})=>{let a=o.files?.[0];a&&Kc(n,async()=>`Added ${Lr(await e.load(a),"piece")} to your kit.`),o.value=""},s=async()=>{let o=URL.createObjectURL(new Blob(
[await e.text(n.ground.unit)]));return Object.assign(document.createElement("a"),{href:o,download:"my-kit.toml"}).click(),"Your kit is in my-kit.toml."},r=o=>(e.drop(o),`${o.name} is no longer in your kit.`);return p("div",{class:"row scrolling",children:[p("label",{class:"button",children:[p(Gn,{name:"add"}),p("span",{children:"Load a kit"}),p("input",{type:"file",onChange:i})]}),e.own.length>0&&
p(j,{icon:"download",label:"Download mine",act:()=>Kc(n,s)}),t&&e.own.includes(t)&&p(j,{icon:"delete",label:"Remove from my kit",bare:!0,act:()=>Kc(n,()=>r(t))})]})}async function Kc(n,e){try{n.tell(await e(),"good")}catch(t){n.tell(un(t),"bad")}}var kg=205,[Uw,Ow]=[.55,.8],Fw=3;function Bg({kind:n,entry:e,ground:t}){let i=n==="ruin"?Bw(e,t):kw(n,e,t),[s,r]=Lt(i.flatMap(({points:l})=>l)),o=Math.max(...Te(r,s).map((l,c)=>l*(1+c/2)),7*t.inch)*1.06,a=[o,o/1.5];return p("svg",{class:"piece",viewBox:[...Te(Ve(s,r),Ke(a,.5)),...a].join(" "),"aria-hidden":"true",children:i.map(({points:l,colour:c,shade:h=0},u)=>p("path",{d:`M${l.join("L")}Z`,style:{
color:`color-mix(in srgb, ${c}, #000 ${h*100}%)`}},u))})}function kw(n,e,t){let{scenery:i}=t.palette,s=t.kindNamed(n),r=a=>vn(En(e,a)[0]?.shape??[]);if(!s)return[];if(s.form==="contours")return e.contours.flatMap((a,l)=>{let c=`color-mix(in srgb, ${i.grass}, ${i.upland} ${Math.min(100,25+30*l)}%)`;return Ed(r(l),l*t.inch,(l+1)*t.inch,i.earth,c)});let o=e.height??s.height;if(s.form==="strip"){let a=e.
width??s.width;return Cd(ot(r(0))).flatMap(l=>Ed(Gw(l,a),0,o,s.colour,s.colour))}return s.look==="trees"?[Zc(r(0),0,i.grass),...zw(r(0),o,t)]:Ed(r(0),0,o,s.look==="house"?i.plaster:s.colour,s.colour)}function Bw(n,e){let{plaster:t,window:i,earth:s,upland:r}=e.palette.scenery,o=vn(En(n,0)[0]?.shape??[]),[a,l,c,h]=o,u=n.storey_height??Fw*e.inch,d=Array.from({length:n.storeys??2},(v,g)=>g*u),f=(v,g)=>[
Rd(v,g,0,d.length*u,t),...(n.windows===!1?[]:d).flatMap(_=>[.2,.65].map(y=>Rd(Ve(v,g,y),Ve(v,g,y+.15),_+u/3,_+u/1.5,i)))],m=[a,l,Ve(l,c),Ve(a,h)];return[Zc(o,0,r),...f(l,a),...f(a,h),...d.slice(1).map(v=>Zc(m,v,s)),...n.walls==="U"?f(l,c):[]]}function zw(n,e,t){let{dark_leaves:i,light_leaves:s}=t.palette.scenery,[r,o]=Lt(n),a=Te(o,r),l=Array.from({length:14},(h,u)=>{let[d,f]=St([0,.42*Math.sqrt(u/
14)],u*137.5);return[Ie(Ve(r,o),[d*a[0],f*a[1]])]}),c=Math.max(...a)/9;return Cd(l.filter(([h])=>xa(h,[n]))).flatMap(([h])=>{let[u,d]=[rs(h,0),rs(h,e)];return[{points:[d,u,Ie(u,[-c,-c/4])],colour:s,shade:.15},{points:[d,u,Ie(u,[c,-c/4])],colour:i}]})}function Ed(n,e,t,i,s){return[...Cd(ot(n,!0)).map(([o,a])=>Rd(o,a,e,t,i)),Zc(n,t,s)]}function Zc(n,e,t){return{points:n.map(i=>rs(i,e)),colour:t}}function Rd(n,e,t,i,s){
let[r,o]=St(Te(e,n),kg),a=.08+.28*Math.abs(o)/(Math.hypot(r,o)||1);return{points:[rs(n,t),rs(e,t),rs(e,i),rs(n,i)],colour:s,shade:a}}function Gw([n,e],t){let i=Te(e,n),s=Ke(St(i,90),t/2/(Math.hypot(...i)||1));return[Ie(n,s),Ie(e,s),Te(e,s),Te(n,s)]}function Cd(n){let e=t=>t.reduce((i,s)=>i+rs(s,0)[1],0);return n.toSorted((t,i)=>e(t)-e(i))}function rs(n,e){let[t,i]=St(n,kg);return[t,-i*Uw-e*Ow]}function Jc(n,e){return Qo(()=>{e.fetch().then(n.redraw,t=>n.tell(un(t),"bad"))},[n,e]),e.pieces}function zg({app:n,kit:e,chosen:t,choose:i}){let{ground:s}=n;return p("div",{class:"row scrolling kit",children:Jc(n,e).map(r=>{let{name:o,kind:a}=r,l=Os(r,s.unit);return p("button",{type:"button",class:"button","aria-label":o,"aria-pressed":o===t,onClick:()=>i(o),children:[p(Bg,{kind:a,entry:l,ground:s}),p("span",{children:o}),p("small",{children:Hw(l,s)})]},o)})})}function Hw(n,e){let[t,i]=Fc(n),
[s,r]=e.tidied(Te(i,t));return s&&r?`${s} \xD7 ${Ot(r,e)}`:Ot(s||r,e)}var Vw=4,Ww=12,jc=class{constructor(e,t){this.app=e;this.kit=t}app;kit;chosenName="";held=null;get piece(){return this.kit.pieces.find(({name:e})=>e===this.chosenName)}tap(e){this.piece&&(this.held?(this.turnTo(e),this.confirm()):this.app.ground.holds(e.at)&&(this.held={at:this.app.ground.tidied(e.at),facing:0}))}grab(){return this.held&&{move:e=>this.turnTo(e),end:this.confirm}}confirm=()=>{let{app:e,
piece:t,held:i}=this;!t||!i||(this.held=null,e.session.add(t.kind,()=>{let s=[...e.ground.features,...e.state.scene.units].map(({name:r})=>r);return{...Oc(t,e.ground.unit,i.at,i.facing),name:vd(t.name,s)}}))};clear=()=>{this.held=null};display(){let{app:e,piece:t,held:i}=this,s={lift:0};if(!t||!i)return{tracing:s};let r=Oc(t,e.ground.unit,i.at,i.facing),a=(r.contours??[r]).flatMap((l,c)=>En(r,c)).
map(({shape:l,closed:c})=>{let h=vn(l),u=c?[...h,...h.slice(0,1)]:h;return{type:"line",points:e.ground.draped(u),tone:"draft"}});return{tracing:s,marks:[...a,{type:"pin",at:e.ground.on(i.at),tone:"draft"}]}}panel(){let{app:e,kit:t}=this,i=s=>{this.chosenName=s,e.redraw()};return p(we,{children:[p("p",{class:"prompt",children:this.prompt()}),p(zg,{app:e,kit:t,chosen:this.chosenName,choose:i}),this.
held?p("div",{class:"row",children:p(j,{icon:"close",label:"Cancel",act:this.clear})}):p(Fg,{app:e,kit:t,chosen:this.piece})]})}prompt(){return this.piece?this.held?"Now tap the way that it faces.":"Tap where its middle goes.":"Choose a piece. Each is pictured from its front."}turnTo({at:e}){let{held:t,app:i}=this;if(!t||Ae(t.at,e)<Ww*i.view.scale)return;let s=Kt(t.at,e),r=Math.round(s/90)*90;t.facing=
(Math.abs(s-r)<=Vw?r:Math.round(s))%360}};var Gg={hexes:Xw,hexsides:Yw,roads:qw};function Xw(n,e,t){let i=r=>!!r&&n.board?.hex_looks[r]==="slopes",s=r=>r!==t&&i(r)&&i(t);return[...new Set(Hg(n,e))].map(({name:r,terrain:o})=>{let a=o.filter(l=>!s(l));return{paint:r,kinds:Vg(a,e,t)}})}function Yw(n,e,t){let i=new Map;for(let s of e){let r=n.hexNear(s),o=n.hexNear(s,r),a=(n.board?.hex_size??0)*(e.length>1?.2:.5);!o||Ae(s,Ve(r.centre,o.centre))>
a||i.set([r.name,o.name].sort().join(),[r.name,o.name])}return[...i].map(([s,r])=>{let a=(n.board?.hexsides.filter(l=>l.between.toSorted().join()===s)??[]).map(l=>l.kind);return{paint:r,kinds:Vg(a,e,t)}})}function qw(n,e,t){let i=Hg(n,e).map(({name:o})=>o),s=[...i.slice(0,1),...ot(i).flatMap(([o,a])=>o===a?[]:[a])];if(t)return s.length>1?[{road:s}]:[];let r=new Set(n.board?.roads.flatMap(o=>o.hexes));
return[...new Set(s)].filter(o=>r.has(o)).map(o=>({unroad:[o]}))}function Hg(n,e){return e.flatMap(t=>n.hexNear(t)??[])}function Vg(n,e,t){if(!t)return[];let i=n.filter(s=>s!==t);return e.length===1&&i.length<n.length?i:[...i,t]}var $w={hexes:"Tap hexes, or drag across them. Tap again to take the terrain off.",hexsides:"Tap the side between two hexes, or drag along sides. Tap again to take the mark off.",roads:"Drag from hex to hex, or tap one and then its neighbour."},Qc=class{constructor(e){this.app=e}app;layer="hexes";kind=null;stroke=[];roadEnd;get paints(){let{board:e,palette:t,kinds:i}=this.app.ground;if(!e)return[];
if(this.layer==="hexes")return Object.keys(e.hex_looks).map(r=>[r,t.hexes[r]]);if(this.layer==="hexsides")return e.hexside_kinds.map(r=>[r,t.hexsides[r]]);let s=i.find(({look:r})=>r==="track");return s?[[s.name,s.colour]]:[]}start(e){this.layer=e,this.kind=this.paints[0]?.[0]??null}tap({at:e}){let{ground:t}=this.app;if(!t.holds(e))return;let i=this.layer==="roads"&&this.kind?this.roadEnd:void 0,s=t.
hexNear(e);this.roadEnd=s?.name===i?.name?void 0:s,this.commit(i&&s?[i.centre,s.centre]:[e])}grab({at:e}){return this.stroke=[e],this.roadEnd=void 0,{move:({at:t})=>this.stroke.push(t),end:()=>this.commit(this.stroke),cancel:()=>this.clear()}}clear(){[this.stroke,this.roadEnd]=[[],void 0]}display(){let{ground:e}=this.app,t=s=>({type:"pin",at:e.on(s),tone:"draft"}),i=this.layer==="roads"&&this.kind&&
this.roadEnd?[t(this.roadEnd.centre)]:[];return{marks:[{type:"line",points:this.stroke.map(s=>e.on(s)),tone:"draft"},...i]}}panel(){let e=t=>{this.kind=t,this.clear()};return p(we,{children:[p("div",{class:"row scrolling",children:[p(j,{icon:"delete",label:"Rub out",on:!this.kind,act:()=>e(null)}),this.paints.map(([t,i])=>p(j,{icon:"hexes",tint:i,label:tt(t),on:t===this.kind,act:()=>e(t)},t))]}),p(
"p",{class:"prompt",children:$w[this.layer]})]})}async commit(e){let{ground:t,session:i}=this.app,s=Gi(e,t.inch/3).filter(o=>t.holds(o)),r=Gg[this.layer](t,s,this.kind);r.length&&await i.paint(r),this.stroke===e&&(this.stroke=[]),this.app.redraw()}};function eh({state:n}){return Object.keys(n.catalogue).map(e=>[e,tt(e)])}var Kw=["round","oval","box"].map(n=>[n,tt(n)]);function Wg({app:n,squad:e,erase:t,choose:i,children:s}){let r=n.models(e),o=r[0],a=c=>n.session.changeAll(r,()=>c);return p(we,{children:[p("div",{class:"row",children:[p(Rn,{label:"Squad's name",value:e,set:async c=>{let h=u=>Ns(u)===u.name?{}:{name:`${c} ${Ns(u)}`};c&&await n.
session.changeAll(r,u=>({squad:c,...h(u)}))&&i(c)}}),p(j,{icon:"delete",label:"Delete",act:t})]}),s,p("div",{class:"fields",children:[p(it,{label:"Type",value:o.type,options:eh(n),set:c=>a({type:c})}),p(Ur,{app:n,entry:o.entry,change:a})]}),p(Xg,{app:n,unit:o,change:a})]})}function Xg({app:n,unit:e,change:t}){let i=n.state.policy.unit_tags;return p(Or,{offered:i,value:e.entry.tags,fixed:e.tags,set:s=>t(
{tags:s})})}function Yg({app:n,unit:e,erase:t,children:i}){let s=a=>n.session.change(e,a),r=a=>{let[l,c,h]=e.size;return s(a==="round"?{shape:a,size:[c,c,h]}:a==="oval"&&l===c?{shape:a,size:[1.5*l,c,h]}:{shape:a})},o=(a,l)=>s({size:l===void 0?l:e.size.with(a,l)});return p(we,{children:[p("div",{class:"row",children:[p(Rn,{label:"Name",value:e.name,set:a=>s({name:a||void 0})}),p(j,{icon:"delete",label:"\
Delete",act:t})]}),i,p("div",{class:"fields",children:[p(it,{label:"Type",value:e.type,options:eh(n),set:a=>s({type:a})}),p(Rn,{label:"Side",value:e.side??"",set:a=>s({side:a||void 0})}),e.hex?p(we,{children:[p(Rn,{label:"Hex",value:e.hex,set:a=>s({at:a,paid:void 0})}),p(Xc,{label:"Dispersed",value:!!e.entry.dispersed,set:a=>s({dispersed:a||void 0})})]}):p(we,{children:[p(Rn,{label:"Squad",value:e.
squad??"",set:a=>s({squad:a||void 0})}),p(it,{label:"Base",value:e.shape,options:Kw,set:r}),p(Wt,{label:"Facing",value:e.facing,set:a=>s({facing:a})}),p(Hn,{labels:["East","North"],value:e.at,set:a=>s({at:a,paid:void 0})}),p(Wt,{label:"Feet at",value:e.entry.z,usual:e.z,set:a=>s({z:a})}),["Length","Width","Height"].map((a,l)=>p(Wt,{label:a,value:e.size[l],set:c=>o(l,c)},a)),p(Wt,{label:"Eye height",
value:e.entry.eye,usual:e.eye,set:a=>s({eye:a})})]})]}),p(Xg,{app:n,unit:e,change:s})]})}var Zw=Array.from({length:20},(n,e)=>[`${e+1}`,`${e+1}`]),Jw=.3,th=class{constructor(e,t){this.app=e;this.select=t}app;select;picked={type:"",side:"",count:1};get type(){let e=Object.keys(this.app.state.catalogue);return e.includes(this.picked.type)?this.picked.type:e[0]??""}get side(){let e=Nr(this.app);return e.find(t=>t===this.picked.side)??e[0]}get newest(){return this.app.state.scene.units.findLast(
({side:e})=>e===this.side)}async tap({at:e,unit:t,isOnFigure:i,isRepeat:s}){let{app:r}=this,{ground:o}=r;s||!o.holds(e)||(o.board?await this.addUnit(e):t&&i&&Ae(e,t.at)<t.size[1]/2?this.select.choose(t):await(this.picked.count>1?this.addSquad(e):this.addUnit(e)),r.redraw())}startSquads(e){this.picked.count=e}refresh=()=>this.select.refresh();grab(e){return e.unit?this.select.grab(e):null}clear=()=>this.
select.clear();erase=()=>this.select.erase();display(){return{...this.select.display(),wantsPlace:!0,tracing:{lift:this.app.state.catalogue[this.type]?.size?.[2]??0}}}panel(){let{app:e,picked:t,select:i}=this;return p(we,{children:[p("div",{class:"row placing",children:[p(it,{label:"Add a",value:this.type,options:eh(e),set:s=>Object.assign(t,{type:s})}),!e.ground.board&&p(it,{label:"Models",value:`${t.
count}`,options:Zw,set:s=>this.startSquads(Number(s))}),Nr(e).map(s=>p(j,{label:s,on:s===this.side,act:()=>Object.assign(t,{side:s})},s))]}),p("p",{class:"prompt",children:[e.photos.laid?"Tap the top of each model.":"Tap where it stands.",!e.ground.board&&(t.count>1?" Drag a squad by its name.":" Drag its knob to turn it.")]}),i.inHand!==void 0&&i.panel()]})}async addUnit(e){let{app:t}=this,i=this.
keysAt(e);await t.session.add("unit",()=>[{name:this.freshName(this.type),...i}])&&this.select.choose(this.newest)}async addSquad(e){let{app:t}=this,{ground:i}=t,{count:s}=this.picked,r=this.keysAt(e),[o=i.inch,a=i.inch]=t.state.catalogue[this.type]?.size??[],l=Math.max(o,a);await t.session.add("unit",()=>{let h=Jm(e,s,l+Jw*i.inch,d=>this.hasRoom(d,l/2));if(h.length<s)throw new zt(`There is no roo\
m for ${s} models there. Tap more open ground.`);let u=Zm(t.units.flatMap(({name:d,squad:f})=>[d,f??d]));return h.map((d,f)=>({name:`${u} ${f+1}`,squad:u,...r,at:i.place(d)}))})&&this.select.chooseSquad(this.newest?.squad)}keysAt(e){let{ground:t}=this.app,i=t.board?{}:{facing:e[1]<t.size[1]/2?0:180};return{type:this.type,side:this.side,at:t.place(e),...i}}hasRoom(e,t){let{ground:i,units:s}=this.app,
r=i.height(e),o=l=>l.bottom<=r&&(Qt(l,e)||zs(e,l.polygons.flat())<t),a=i.features.filter(l=>["masonry","bushes","house"].includes(i.kindOf(l).look));return[-t,t].every(l=>i.holds(Ie(e,[l,l])))&&!a.some(({prisms:l})=>l.some(o))&&s.every(({at:l,z:c,size:h})=>c>r+i.inch||Ae(l,e)>=t+h[0]/2)}freshName(e){let t=1;for(;this.app.unit(`${tt(e)} ${t}`);)t+=1;return`${tt(e)} ${t}`}};var jw=[0,180,90,270];function nh({at:n,facing:e,size:t},i,s){return Ie(n,St([0,t[0]/2+s],e+i))}function qg(n,e,t,i){let s=[];for(let[r,o]of n.entries()){let a=n.map((h,u)=>nh(h,s[u]??0,e)),l=[...n.map(({at:h})=>h).toSpliced(r,1),...a.toSpliced(r,1)],c=h=>{let u=nh(o,h,e);return i(u)?-Math.min(t,...l.map(d=>Ae(d,u))):0};s.push(gt(jw,c)??0)}return s}var[Qw,e1]=[34,12];function os(n,{unit:e,squad:t,at:i},s){if(!e||!n.source.live)return null;let{ground:r}=n,o=t===void 0?[e]:n.models(t),[a,l]=Lt(o.map(({at:h})=>h)),c=Te(r.size,l);return Zg(n,o,(h,{at:u})=>{let[d,f]=Te(u,i),m=[wt(d,-a[0],c[0]),wt(f,-a[1],c[1])],v=r.place(Ie(h.at,r.tidied(m)));return typeof v=="string"?{at:v}:s&&Ae(v,s)<e1*n.view.scale?Kg(h,s):{at:v,z:Cc(r.slabs,v,h.z)??null}})}function ih(n,e){
let{view:t}=n,i=c=>!c.hex&&(c.squad===null||c.shape!=="round"),s=n.source.live?n.state.scene.units.filter(c=>e.includes(c.name)&&i(c)):[],r=new vi(0,0,...t.pixels),o=c=>r.holds(t.project(n.ground.on(c))??[-si,-si]),a=Qw*t.scale,l=qg(s,a,2*si*t.scale,o);return s.map((c,h)=>{let u=l[h]??0,d=n.unit(c.name)??c,f=(m,{ray:v})=>({at:c.at,facing:Math.round(Kt(c.at,v(c.z))+360-u)%360});return{at:[...nh(d,u,
a),d.z],look:"turn",stem:[...d.at,d.z],drag:()=>Zg(n,[c],f)}})}function $g(n,e,t){return n.session.change(e,Jg(Kg(e,t)))}function Kg({entry:n,z:e},t){return{at:t,z:n.z===void 0?null:e}}function Zg(n,e,t){let i,s=()=>{n.moved===i&&(n.moved={}),n.refresh()};return{move(r){let o=Object.fromEntries(e.map(a=>[a.name,t(a,r)]));Pt(o,i)||(i=o,n.moved=i,n.refresh())},async end(){let r=i;r&&await n.session.
changeAll(e,({name:o})=>Jg(r[o])),s()},cancel:s}}function Jg({at:n,facing:e,z:t}){return e===void 0?{at:n,z:t??void 0,paid:void 0}:{facing:e}}var sh=n=>n.strength>=.2;var Pd=n=>Ic(un(n),n.kind),Cn=class{constructor(e,t){this.app=e;this.answered=t}app;answered;ruling=null;problem="";busy=!1;waiting=null;round=0;get marks(){return this.ruling?.marks??[]}get extent(){return this.marks.flatMap(t=>t.type==="area"&&sh(t)?t.prisms:[]).flatMap(({polygons:t,top:i})=>t.flat(2).map(s=>[...s,i]))}ask(e,t,i={}){this.waiting=[e,t,i],this.busy||this.work()}clear(){this.round+=
1,this.ruling=this.waiting=null,this.problem="",this.busy=!1}async work(){let e=this.round;for(this.busy=!0;this.waiting;){let t=this.waiting;this.waiting=null;let i=await this.app.source.ask(...t).catch(Pd);if(e!==this.round)return;this.ruling=typeof i=="string"?null:i,this.problem=typeof i=="string"?i:"",this.answered?.(),this.app.redraw()}this.busy=!1}};var Fr=class{constructor(e){this.app=e;this.asker=new Cn(e)}app;asker;squad=null;get marks(){return this.asker.ruling?.result.coherent?[]:this.asker.marks}follow(e){let{app:t}=this,i=t.state.policy.has_coherency?t.models(e)[0]?.squad??null:null;i!==this.squad&&this.asker.clear(),this.squad=i,i!==null&&this.asker.ask("coherency",{squad:i},t.moved)}};var jg=n=>{n?.closest(".panel")?.scrollTo(0,0)};function bi({tone:n,words:e,badge:t,busy:i,close:s,children:r}){return p("div",{ref:jg,class:`verdict ${n}`,role:"status","aria-busy":i,children:[p("h2",{children:e}),t&&p("span",{class:"badge",children:t}),p(j,{icon:"close",label:"Clear",bare:!0,act:s}),p("p",{children:r})]})}function as({asker:n,close:e}){return n.problem?p("div",{ref:jg,class:"pro\
blem",role:"alert",children:[p("p",{children:n.problem}),p(j,{icon:"close",label:"Clear",bare:!0,act:e})]}):p("p",{class:"waiting",children:["Working it out\u2026"," ",p("span",{children:"On a new installation the first ruling may wait a few minutes for the geometry to compile."})]})}function na({watch:n}){let e=n.asker.ruling?.result;return e?p("p",{class:`coherency ${e.coherent?"clear":"warning"}`,
children:e.coherent?`${e.squad} is in coherency.`:e.text}):null}function t1({words:n}){return p("div",{class:"prose",children:n.split(`
`).map((e,t)=>p("p",{class:/\S {2,}\S/.test(e)?"columns":void 0,children:e},t))})}function n1({state:{document:n,file:e}}){let t=ea(()=>`data:application/json,${encodeURIComponent(JSON.stringify(n))}`,[n]);return p("p",{children:[p("a",{href:t,download:e,children:"Download the table"})," ","that this command reads."]})}function ls({app:n,ruling:e,more:t=[]}){let i=Object.entries(e.settings).map(([
s,r])=>`${s} = ${JSON.stringify(r)}`);return p("div",{class:"reasons",children:[[e.result.text,...t].map((s,r)=>s&&p(t1,{words:s},r)),p("details",{children:[p("summary",{children:"Repeat this ruling"}),!n.state.saved&&p("p",{children:"Save first: the command reads the table's file."}),n.state.seat&&p("p",{children:"Download the table file from the menu first: the command reads it."}),!n.source.live&&
p(n1,{state:n.state}),p("code",{children:e.command}),p("p",{children:["Table fingerprint ",e.fingerprint]}),p("p",{children:i.join(", ")})]})]})}var rh={door:{width:2,top:2.5},window:{width:1,sill:1}};function i1(n,e){let t=ot(n).map(([a,l],c)=>({a,b:l,before:gs(n.slice(0,c+1))})),i=gt(t,({a,b:l})=>qr(e,a,l));if(!i)return 0;let s=Ae(i.a,i.b),[r,o]=[Te(i.b,i.a),Te(e,i.a)];return i.before+wt((r[0]*o[0]+r[1]*o[1])/(s||1),0,s)}function Qg(n,e,t,i,s){let r=u=>Math.floor(u*100+1e-9)/100,o=gs(t),a=Math.min(rh[n].width*s,o/2),l=wt(i1(t,e)-a/2,0,o-
a),c={from:r(l),to:r(l+a)};if(n==="door")return rh.door.top*s<i?{...c,top:r(rh.door.top*s)}:c;let h=Math.min(rh.window.sill*s,i/3);return{...c,sill:r(h),top:r(2*h)}}var Id=({entry:n})=>n.openings??[];function e0({feature:n,selection:e}){return p("div",{class:"row",children:[["door","window"].map(t=>{let i=e.cutting===t,s=()=>Object.assign(e,{cutting:i?null:t});return p(j,{icon:"add",label:tt(t),on:i,act:s},t)}),e.cutting&&p("span",{class:"caption",children:["Tap the ",n.kind,"."]})]})}function t0({app:n,feature:e}){let t=Id(e),i=s=>n.session.change(e,{openings:s.
length?s:void 0});return p(we,{children:t.map((s,r)=>p("div",{class:"opening",children:[["from","to","sill","top"].map(o=>p(Wt,{label:tt(o),value:s[o],set:a=>i(t.with(r,{...s,[o]:a}))},o)),p(j,{icon:"close",label:`Remove opening ${r+1}`,bare:!0,act:()=>i(t.toSpliced(r,1))})]},r))})}var n0=n=>n.map(e=>[e,tt(e)]),oh=(n,e)=>`${e.profile??n.state.settings.hill_profile??"stepped"}`;function i0({app:n,entry:e,change:t}){let i=s=>t({profile:s===oh(n,{})?void 0:s});return p(it,{label:"Profile",value:oh(n,e),options:n0(["stepped","sloped"]),set:i})}function s0({app:n,entry:e,change:t}){let i=`${e.roof??"flat"}`,s=r=>t(r==="flat"?{roof:void 0,roof_height:void 0}:{roof:r});return p(we,
{children:[p(it,{label:"Roof",value:i,options:n0(["flat","gable","hip"]),set:s}),i!=="flat"&&p(Wt,{label:"Roof height",value:e.roof_height,usual:n.ground.inch,set:r=>t({roof_height:r})})]})}function r0({app:n,feature:e,selection:t}){let{entry:i}=e,s=n.ground.kindOf(e),r=s.form==="contours",o=r&&oh(n,i)==="sloped",a=f=>n.session.change(e,f),l=(f,m,v)=>p(Wt,{label:m,value:i[f],usual:v,set:g=>a({[f]:g})}),c=(f,m)=>p(Xc,{label:m,value:i[f]!==!1,set:v=>a({[f]:v?void 0:!1})}),h=s.is_bridge||s.look==="slab",u=gd(i,t.contour),d=Jo(i,u);return p(we,{children:[p("div",{class:"row",children:[p(
Rn,{label:`${s.label}'s name`,value:e.name,set:f=>a({name:f||void 0})}),p(j,{icon:"delete",label:"Delete",act:t.erase})]}),r&&p(s1,{app:n,feature:e,selection:t}),s.takes_openings&&p(e0,{feature:e,selection:t}),s.takes_tags&&p(Or,{offered:n.state.policy.terrain_tags,value:i.tags,set:f=>a({tags:f})}),p("div",{class:"fields",children:[s.look==="border"&&p(Ur,{app:n,entry:i,change:a}),s.look==="shell"&&
p(we,{children:[p(Yc,{entry:i,change:a}),l("storey_height","Storey height"),l("floor_depth","Floor depth"),c("windows","Windows"),c("door","Door")]}),!!s.height&&l("height",h?"Thickness":"Height",s.height),!!s.width&&l("width","Width",s.width),s.is_bridge&&l("class","Class",1),h&&l("base","Underside at"),r&&l("level","First level",1),s.look==="house"&&p(s0,{app:n,entry:i,change:a}),r&&p(i0,{app:n,
entry:i,change:a}),r&&p(it,{label:"Crest",value:i.crest===!1?"off":"on",options:[["on",o?"Rises":"Blocks"],["off",o?"Flat top":"None"]],set:f=>a({crest:f==="on"?void 0:!1})}),e.crest&&p(Hn,{labels:["Summit east","Summit north"],value:e.crest.summit.slice(0,2),set:f=>a({summit:f})}),!!i.at&&p(Hn,{labels:["East","North"],value:i.at,set:f=>a({at:f})}),s.form==="model"&&!!i.at&&l("facing","Facing",0)]}),
p(t0,{app:n,feature:e}),En(i,t.contour).map((f,m)=>p(r1,{app:n,feature:e,selection:t,part:f,main:m===0},f.address.join())),p("div",{class:"row",children:[d&&s.form!=="box"&&p(j,{icon:"add",label:"Cut a hole",act:()=>t.editor.startDrawing(s,{feature:e,address:u})}),d&&"outer"in d&&p(j,{label:"Fill the holes",act:()=>a(Us(i,u,d.outer))}),p(Og,{app:n,kit:t.editor.kit,feature:e}),p(Vc,{app:n})]})]})}function s1({
app:n,feature:e,selection:t}){let i=e.entry.contours,s=()=>n.session.change(e,{contours:i.toSpliced(t.contour,1)});return p("div",{class:"row scrolling",children:[p("span",{class:"caption",children:"Contour"}),i.map((r,o)=>p(j,{label:`${o+1}`,on:o===t.contour,act:()=>t.choose(e,o)},o)),p(j,{icon:"add",label:"Stack",act:()=>t.editor.startDrawing(n.ground.kindOf(e))}),i.length>1&&p(j,{icon:"close",label:"\
Remove",act:s})]})}function r1({app:n,feature:e,selection:t,part:i,main:s}){let{shape:r,address:o,closed:a}=i,l=d=>n.session.change(e,Us(e.entry,o,d));if(!Array.isArray(r))return p("div",{class:"fields",children:[p(Hn,{labels:["Centre east","Centre north"],value:r.centre,set:d=>l({...r,centre:d})}),p(Wt,{label:"Facing",value:r.facing,usual:0,set:d=>l({...r,facing:d})}),p(Hn,{labels:["Across","Alon\
g"],value:r.size,set:d=>l({...r,size:d})})]});let c=Pt(t.corner?.address,o)?t.corner?.index??-1:-1,h=r[c];if(!h)return s&&!t.corner?p("p",{class:"aside",children:"Tap a corner to type its place. Drag a + to add one."}):null;let u=()=>{t.corner=null,l(r.toSpliced(c,1))};return p("div",{class:"row",children:[p(Hn,{labels:["Corner east","Corner north"],value:h,set:d=>l(r.with(c,d))}),r.length>(a?3:2)&&
p(j,{icon:"close",label:"Remove corner",act:u})]})}var o0=20;function a0({shape:n,closed:e},t){let i=Ve(...Lt(vn(n))),s=[...i,t.level(i)],r=(c,h,u)=>({at:[...c,t.level(c)],look:h,...h==="add"&&!e?{reach:o0/2}:{rival:s},drag:d=>t.drag(u,t.level(c))});if(!Array.isArray(n))return o1(n,t,r);let o=o0*t.app.view.scale,a=[];return n.forEach((c,h)=>{let u=a.at(-1);if(u&&h!==t.chosen&&n.length>8&&Ae(u.at,c)<o)return;let d=h===t.chosen?"chosen":"corner";a.push(
{...r(c,d,f=>n.with(h,f)),tap:()=>t.choose(h)})}),[...ot(n,e).flatMap(([c,h],u)=>Ae(c,h)>3*o?[r(Ve(c,h),"add",d=>n.toSpliced(u+1,0,d))]:[]),...a]}function o1(n,{app:{ground:e,view:t}},i){let{centre:s,size:r,facing:o=0}=n,a=_d(n).map(c=>{let h=Te(s,Te(c,s));return i(c,"corner",u=>({...n,centre:e.tidied(Ve(h,u)),size:e.tidied(St(Te(u,h),-o).map(Math.abs))}))}),l=Ie(s,St([0,r[1]/2+34*t.scale],o));return[
...a,i(l,"turn",c=>({...n,facing:Math.round(Kt(s,c))%360}))]}var a1=70,ah=class{constructor(e,t){this.app=e;this.editor=t;this.coherency=new Fr(e)}app;editor;contour=0;corner=null;cutting=null;squad;coherency;chosen=null;preview={};get inHand(){let{piece:e,squad:t}=this;return e?"kind"in e?void 0:e.name:this.app.models(t).length?t:void 0}get piece(){return(this.chosen?this.app.session.pieces(this.chosen.kind):[]).find(({id:t})=>t===this.chosen?.id)}choose(e,t=0){
this.chosen=e?{kind:Hi(e),id:e.id}:null,[this.contour,this.corner]=[t,null],this.cutting=null,this.squad=void 0,this.refresh()}chooseSquad=e=>{this.choose(void 0),this.squad=e,this.refresh()};refresh(){this.coherency.follow(this.inHand)}tap(e){let{piece:t,cutting:i}=this;i&&t&&"kind"in t&&this.under(e).includes(t)?this.cut(t,i,e):e.squad!==void 0&&e.squad!==this.squad?this.chooseSquad(e.squad):this.
pick(e)}pick(e){let t=this.under(e),i=c=>{if(this.app.ground.kindOf(c).form!=="contours")return 0;let h=c.prisms.findLastIndex(u=>Qt(u,e.ray(u.top)));return Math.max(0,h)},s=t.findIndex(c=>c===this.piece&&i(c)===this.contour),r=t[(s+1)%t.length],o=e.squad!==void 0||e.unit?.name===this.piece?.name,a=!e.isOnFigure&&t.some(c=>this.isSmall(c)),l=r&&(o||a)?void 0:e.unit;this.choose(l??r,r&&i(r))}grab(e){
let t=this.under(e).find(s=>s===this.piece);if(e.unit&&(e.isOnFigure||!t))return e.squad===void 0?this.choose(e.unit):this.chooseSquad(e.squad),os(this.app,e);if(!t)return null;let{ground:i}=this.app;return this.changing(t,({ray:s})=>ug(t.entry,this.contour,i.tidied(Te(s(0),e.ray(0)))))}clear(){this.choose(void 0)}erase=()=>{let e=this.piece?[this.piece]:this.app.models(this.squad);e.length&&this.
app.session.remove(e),this.clear()};display(){let{app:e,piece:t,inHand:i}=this;if(i!==void 0){let d=e.models(i)[0]?.size[2]??0;return{chosen:[i],inHand:i,marks:this.coherency.marks,handles:ih(e,[i]),tracing:{lift:d}}}if(!t||!("kind"in t))return{tracing:{lift:0}};let s=e.ground.kindOf(t);s.form==="contours"&&(this.contour=Math.min(this.contour,t.prisms.length-1));let r=t.prisms[this.contour],o=Mf(s)?
r?.top:void 0,a=d=>o??e.ground.height(d),l=En({...t.entry,...this.preview},this.contour),c=l.map(({shape:d,closed:f})=>{let m=vn(d);return{type:"line",points:(f?[...m,...m.slice(0,1)]:m).map(g=>[...g,a(g)]),tone:"draft"}}),h=l.flatMap(d=>a0(d,{app:e,level:a,chosen:Pt(this.corner?.address,d.address)?this.corner?.index:void 0,choose:f=>{this.corner={address:d.address,index:f}},drag:(f,m)=>this.changing(
t,({ray:v})=>Us(t.entry,d.address,f(e.ground.tidied(v(m)))))})),u=r?r.top-r.bottom:0;return{marks:[...c,...this.anchors(t)],handles:this.cutting?[]:h,tracing:e.photos.foot?{lift:0}:o===void 0?{lift:u}:{level:o}}}panel(){let{app:e,piece:t,inHand:i}=this,s=p(na,{watch:this.coherency});if(!t&&i!==void 0)return p(Wg,{app:e,squad:i,erase:this.erase,choose:this.chooseSquad,children:s},i);if(!t)return p(
xn,{icon:"select",title:e.photos.laid?"Trace the photo":"Tap something to change it",children:e.photos.laid?"Choose a tool and draw round what matters to the ruling. Tap anything drawn to change it.":"Then drag it or its handles, or type its measurements. Choose a tool to add more."});let r=t.id;return"kind"in t?p(r0,{app:e,feature:t,selection:this},r):p(Yg,{app:e,unit:t,erase:this.erase,children:s},
r)}cut(e,t,{ray:i}){let{ground:s,session:r}=this.app,o=Number(e.entry.height)||s.kindOf(e).height,a=Qg(t,i(e.label_at[2]/2),e.entry.path,o,s.inch);r.change(e,{openings:[...Id(e),a]})}anchors({entry:e}){let t=this.preview.at??e.at;return t?[{type:"pin",at:this.app.ground.on(t),tone:"draft"}]:[]}isSmall({prisms:e}){let t=e.flatMap(({polygons:i})=>i.flat(2));return Ae(...Lt(t))<a1*this.app.view.scale}under({
ray:e}){return this.app.ground.featuresUnder(e,8*this.app.view.scale)}changing(e,t){let i=()=>{this.preview={},this.app.redraw()};return{move:s=>{this.preview=t(s)},end:()=>{this.app.session.change(e,this.preview).then(i)},cancel:i}}};var l1=5,lh=class{constructor(e){this.app=e;this.select=new ah(e,this),this.draw=new $c(e,this),this.place=new th(e,this.select),this.paint=new Qc(e),this.setDown=new jc(e,this.kit),this.tool=this.drawing?this.draw:this.select}app;name="Edit";usesIdentities=!0;kit=new Bc;select;draw;place;paint;setDown;tool;get drawing(){return this.draw.points.length>0}tap=e=>this.tool.tap(e);grab=e=>this.tool.grab(
e);display=()=>this.tool.display();confirm=()=>this.tool.confirm?.();erase=()=>this.tool.erase?.();offered(){return this.app.source.live}enter(){this.app.view.setAbove(!0)}clear(){this.drawing?this.draw.clear():this.take(this.select)}refresh(){(this.app.ground.board?[this.draw,this.setDown]:[this.paint]).includes(this.tool)&&this.take(this.select),this.tool.refresh?.()}startDeploying(){this.startAfresh(),
this.take(this.place),this.place.startSquads(l1)}startAfresh(){this.take(this.select),this.app.enter(this),this.app.view.fit()}startDrawing(e,t=null){this.take(this.draw),this.draw.start(e,t)}panel(){let{app:e,tool:t}=this;return p(we,{children:[p("div",{class:"palette",role:"toolbar","aria-label":"Tools",children:[p(j,{icon:"select",label:"Select",on:t===this.select,act:()=>this.take(this.select)}),
p(j,{icon:"unit",label:"Unit",on:t===this.place,act:()=>this.take(this.place)}),_s(e.state)===null&&this.terrainTools()]}),e.blank&&_s(e.state)===null&&t===this.select&&!e.photos.laid?this.welcome():t.panel()]})}terrainTools(){let{app:e,tool:t}=this,i=s=>{this.take(this.paint),this.paint.start(s)};return p(we,{children:[!e.ground.board&&p(j,{icon:"kit",label:"Kit",on:t===this.setDown,act:()=>this.
take(this.setDown)}),e.ground.board?["hexes","hexsides","roads"].map(s=>p(j,{icon:s,label:tt(s),on:t===this.paint&&this.paint.layer===s,act:()=>i(s)},s)):vf(e.ground.kinds,!e.state.policy.is_eye_line).map(s=>p(j,{icon:Cg(s,e.ground.inch),tint:s.colour,label:s.label,on:t===this.draw&&this.draw.kind.name===s.name,act:()=>this.startDrawing(s)},s.name)),!e.ground.board&&p(Ir,{app:e,label:"Photo"})]})}take(e){
this.tool.clear(),this.tool=e,this.app.notice=null}welcome(){let{app:e}=this;return p(we,{children:[p(xn,{icon:"slopes",title:"Lay out your table",children:"Trace a photo of the real one, or choose a tool and draw."}),p("div",{class:"row",children:[p(Ir,{app:e,label:"Start from a photo",primary:!0}),p(Hc,{app:e,label:"Take one now"}),p(j,{icon:"open",label:"Open a layout",act:()=>e.open("layouts")}),
p(j,{label:"Size and rules",act:()=>e.open("menu")})]})]})}};function Vn({app:n}){let{units:e}=n,t=n.display.chosen??[],i=t.flatMap(l=>n.models(l)[0]?.squad??[]),s=(l,c)=>({unit:l,squad:c,name:c??l.name}),o=[...[...[...Rc(e)].map(([l,c])=>s(c[0],l)),...e.filter(({squad:l})=>l===null).map(l=>s(l))].sort((l,c)=>l.unit.colour.localeCompare(c.unit.colour)),...e.filter(({squad:l})=>l!==null&&i.includes(l)).map(l=>s(l))],a=(l,c)=>{n.mode.tap({unit:l,squad:c,at:l.
at,ray:()=>l.at,listed:!0}),n.redraw()};return p("div",{class:"roster",children:o.map(({unit:l,squad:c,name:h})=>p("button",{type:"button",class:"button","aria-pressed":t.includes(h),onClick:()=>a(l,c),children:[p("i",{class:c===void 0?void 0:"several",style:{color:l.colour}}),p("span",{children:h})]},h))})}function l0(n,e,t){let[i,s]=[n.hexNear(e),n.hexNear(t)];if(!i||!s)return 0;let[r,o]=Te(s.centre,i.centre),a=i.corners.map(l=>{let[c,h]=Te(l,i.centre);return(r*c+o*h)/(c*c+h*h)});return Math.round(Math.max(...a)/1.5)+0}function c0({ground:n,source:e},{unit:t,squad:i,at:s}){return t?{unit:i??t.name}:e.live&&n.holds(s)?{place:n.place(s)}:null}var kr=n=>"unit"in n?n.unit:n.place,Mi=n=>n.flatMap(e=>"unit"in e?[e.unit]:[]);function Si(n){let e=kr(n);return typeof e=="string"?e:`(${e[0]}, ${e[1]})`}function Br(n,e){return"unit"in e?n.models(e.unit).length>0:typeof e.place=="string"?!!n.ground.hex(e.place):!n.ground.board}
function wi(n,e){if("place"in e)return n.ground.on(e.place);let t=n.models(e.unit);return t[0]?[...ks(t.map(({at:i})=>i)),t[0].z]:[0,0,0]}function h0(n,e){return"unit"in e?n.models(e.unit).map(({at:t,z:i})=>[...t,i]):[wi(n,e)]}function zr(n,e){let t=e.flatMap(i=>{if("unit"in i)return[];let s=({at:r})=>{i.place=n.ground.place(r),n.refresh()};return[{at:wi(n,i),look:"end",drag:()=>({move:s})}]});return[
...ih(n,Mi(e)),...t]}var ch=class{constructor(e){this.app=e}app;name="Measure";ends=[];tap({unit:e,at:t,isRepeat:i}){if(i)return;let{ground:s}=this.app;s.board&&this.ends.length===2&&this.clear(),this.ends.push(e?{unit:e.name}:{place:s.place(t)}),this.refresh()}grab(e){return os(this.app,e)}clear=()=>{this.ends=[]};refresh(){this.ends.every(e=>Br(this.app,e))||this.clear()}display(){let{app:e,ends:t}=this;return{marks:ot(
t.map(r=>wi(e,r))).map(r=>{let o=e.ground.board?"":Ot(Ae(...r),e.ground);return{type:"line",points:r,tone:"draft",label:o}}),handles:zr(e,t.filter(r=>"place"in r)),chosen:Mi(t)}}panel(){let{ground:e}=this.app,t=this.ends.map(o=>wi(this.app,o)),[i,s]=[t[0],t.at(-1)];if(!i||!s||t.length<2)return p(we,{children:[p(xn,{icon:"measure",title:i?"To where?":"Measure from where?",children:"Tap units or spo\
ts, one after another. Distances are in plan, from centre to centre."}),p(Vn,{app:this.app})]});let r=e.board?l0(e,i,s):gs(t);return p(we,{children:[p(bi,{tone:"info",words:Ot(r,e),busy:!1,close:this.clear,children:e.board?"Drag an end to move it.":"Tap again to add a leg, or drag a point."}),!e.board&&p(ss,{facts:[["End to end",Ot(Ae(i,s),e)],["Bearing",`${Math.round(Kt(i,s))%360}\xB0`],["Rise",Ot(
s[2]-i[2],e)]]})]})}};var hh=class{constructor(e,t){this.app=e;this.sight=t;[this.reach,this.cost]=[new Cn(e),new Cn(e)]}app;sight;name="Move";mover;moves=1;path=[];quickest=!1;endHeight;weakBridges=!1;reach;cost;offered(){return this.app.source.live}tap({unit:e,squad:t,at:i}){let{ground:s}=this.app;e||!s.holds(i)?this.choose(t??e?.name):this.mover!==void 0&&this.routeTo(s.place(i))}grab({unit:e,squad:t,at:i}){if(!e)return null;
let{app:s}=this,r=t??e.name;r!==this.mover&&this.choose(r);let o=ks(s.models(r).map(({at:c})=>c)),a=t===void 0?[0,0]:Te(o,i),l=[o];return{move:({at:c})=>{l.push(s.ground.within(Ie(c,a))),this.follow(this.waypoints(l),!1)},cancel:()=>this.follow([],!1)}}enter(){let{observer:e}=this.sight;e!==void 0&&e!==this.mover&&this.choose(e)}clear=()=>this.choose(void 0);refresh(){this.app.models(this.mover).length||
(this.mover=void 0);let{mover:e}=this;e===void 0?this.reach.clear():this.reach.ask("reach",{unit:e,moves:this.moves,...this.daring}),this.follow(e===void 0?[]:this.path,this.quickest)}display(){let{ground:e}=this.app;if(this.mover===void 0)return{};let t=this.path.map((s,r)=>{let o=({at:a})=>this.follow(this.path.with(r,e.place(a)),this.quickest);return{at:e.on(s),look:r+1<this.path.length?"corner":
"end",drag:()=>({move:o})}});return{marks:[...this.reach.marks.filter(({type:s})=>s!=="pin"||!this.path.length),...this.cost.marks],handles:e.board&&!this.quickest?[]:t,chosen:[this.mover],wantsPlace:!0}}panel(){let{mover:e}=this;if(e===void 0)return p(we,{children:[p(xn,{icon:"move",title:"Who is moving?",children:"Tap a unit to see its reach, or drag a path from it to see what that costs."}),p(Vn,
{app:this.app})]});if(this.path.length)return this.ruling(e);let t=i=>{this.moves=i,this.refresh()};return p(we,{children:[p(xn,{icon:"move",title:`Where is ${e} going?`,children:"Drag a path from it, or tap a place for the quickest way."}),p("div",{class:"row even",children:[p("span",{class:"caption",children:"Reach in"}),[1,2,3].map(i=>p(j,{label:Lr(i,"move"),on:i===this.moves,act:()=>t(i)},i)),
p(j,{icon:"zoom",label:"Close up",bare:!0,act:()=>this.closeUp()})]}),p("div",{class:"row",children:this.weakBridgeButton()}),p("p",{class:"reach","aria-busy":this.reach.busy,children:this.reach.problem||this.reach.ruling?.result.text}),p(Vn,{app:this.app})]})}ruling(e){let{ruling:t,busy:i}=this.cost;if(!t)return p(as,{asker:this.cost,close:()=>this.follow([],!1)});let{possible:s,moves:r,cost:o,allowance:a,
length:l,climbs:c,coherent:h}=t.result,{ground:u}=this.app,d=Lr(u.board?Math.ceil(r??0):r??0,"move"),f=(r??0)<=1;return p(we,{children:[p(bi,{tone:s?f?"clear":"warning":"blocked",words:s?d:"No way",badge:s&&h===!1?"Breaks coherency":"",busy:i,close:()=>this.follow([],!1),children:[e,", by ",this.quickest?"the quickest way":"the path drawn"]}),s&&p(ss,{facts:[["Length",typeof l=="number"?Ot(l,u):void 0],
["Climbs",c?`${c}`:void 0],["Cost",o?.toLocaleString("en")],["Allowance",a?.toLocaleString("en")]]}),p("div",{class:"row",children:[s&&p(j,{icon:"tick",label:"Make one move",primary:!0,disabled:i,act:()=>this.go()}),!this.quickest&&p(j,{icon:"move",label:"Quickest way",act:()=>this.routeTo(this.path.at(-1))}),this.quickest&&this.weakBridgeButton()]}),this.endChoice(),p(ls,{app:this.app,ruling:t}),
p(Vn,{app:this.app})]})}endChoice(){let{ground:e}=this.app,t=this.path.at(-1);if(t===void 0||typeof t=="string")return null;let i=Ar(e.slabs,[t]);if(!i.length)return null;let s=Er(e.slabs,{at:[t[0],t[1]],z:this.endHeight??this.cost.ruling?.result.heights?.at(-1)??NaN}),r=o=>{this.endHeight=o,this.follow(this.path,this.quickest)};return p("div",{class:"row",role:"toolbar","aria-label":"Storey",children:[
p("span",{class:"caption",children:"End on"}),p(j,{label:"Ground",on:s===void 0,act:()=>r(e.height(t))}),i.map(o=>p(j,{label:`\u2191 ${Ot(o,e)}`,on:o===s,act:()=>r(o)},o))]})}weakBridgeButton(){let{ground:e}=this.app,t=()=>{this.weakBridges=!this.weakBridges,this.refresh()};return e.features.some(s=>e.kindOf(s).is_bridge)&&p(j,{label:"Allow weak bridges",on:this.weakBridges,act:t})}get daring(){return this.
weakBridges&&!this.app.ground.board?{weak_bridges:!0}:{}}routeTo(e){this.cost.clear(),this.follow([e],!0)}closeUp(){let{view:e,ground:t}=this.app;e.closeUp([...this.app.models(this.mover).map(({at:i,z:s})=>[...i,s]),...this.reach.extent],3*t.inch)}choose(e){[this.mover,this.path]=[e,[]],this.endHeight=void 0,this.weakBridges=!1,this.reach.clear(),this.refresh()}follow(e,t){Pt(e.at(-1),this.path.at(
-1))||(this.endHeight=void 0),[this.path,this.quickest]=[e,t],e.length?this.cost.ask(...this.question()):this.cost.clear(),this.app.redraw()}question(){let{mover:e,endHeight:t}=this,i=this.path.at(-1),r=typeof i=="object"&&t!==void 0?this.path.with(-1,[i[0],i[1],t]):this.path;return this.quickest?["route",{unit:e,to:r[0],...this.daring}]:["move",{unit:e,path:r}]}waypoints(e){let{ground:t,view:i}=this.
app;if(!t.board)return Dr(e,5*i.scale).slice(1).map(r=>t.place(r));let s=[];for(let r of Gi(e,t.inch/2).map(o=>t.place(o)))s.includes(r)&&(s.length=s.indexOf(r)),s.push(r);return s.slice(1)}go(){this.cost.busy||!this.path.length||(this.app.session.move(...this.question()),this.follow([],!1))}};function u0({visible:n,qualifies:e},t){return n?t!==void 0&&e[t]?"warning":"clear":"blocked"}var d0={clear:"\u25CF",warning:"\u25D0",blocked:"\xD7"};function f0({app:n,pairs:e,effect:t,choose:i}){let s=[...new Set(e.map(({observer:c})=>c))],r=[...new Set(e.map(({target:c})=>c))],o=c=>Ns(n.unit(c)??{name:c,squad:null}),a={clear:"Seen",...t===void 0?{}:{warning:`Seen, and qualifies for ${Wc(t).toLowerCase()}`},blocked:"Not seen"},l=(c,h)=>{let u=e.find(m=>m.observer===c&&m.target===h);if(!u)
return null;let d=u0(u,t),f=()=>{i(u),n.redraw()};return p("button",{type:"button",class:d,"aria-label":`${c} \u2192 ${h}: ${a[d]}`,onClick:f,children:d0[d]})};return p("div",{class:"pairs",children:[p("p",{class:"aside",children:Object.entries(a).map(([c,h])=>p("span",{children:[p("b",{class:c,children:d0[c]})," ",h]},c))}),p("table",{"aria-label":"Who sees whom",children:[p("tr",{children:[p("td",
{}),r.map(c=>p("th",{children:o(c)},c))]}),s.map(c=>p("tr",{children:[p("th",{children:c}),r.map(h=>p("td",{children:l(c,h)},h))]},c))]})]})}var[Ld,p0,c1,uh]=[360,76,10,68],m0=({kind:n,name:e})=>`${n} ${e}`;function h1(n){let e=[];for(let t of n){let i=e.at(-1)?.at(-1);i&&Math.abs(i.end-t.start)+Math.abs(i.top+i.top_rise-t.top)<.01?e.at(-1)?.push(t):e.push([t])}return e}function g0({profile:n,visible:e,app:t}){let{length:i,margin:s,line:r,sections:o,crests:a,crest_line:l,blocker:c}=n,[h,u]=[-s,i+s],d=[...r.map(([,x])=>x),...a.map(({at:x})=>x[1]),
...o.map(({top:x,top_rise:w})=>x+Math.max(0,w))],f=Math.max(2*t.ground.inch,...d),m=x=>(x-h)/(u-h)*Ld,v=x=>uh-x/f*(uh-c1),g=(...x)=>`M${x.map(([w,I])=>`${m(w)},${v(I)}`).join("L")}`,_=c?Ve(r[0],r[1],c.at[0]/(i||1)):r[1],{ground:y}=t,{scenery:T}=y.palette,M=(x,w)=>x==="unit"?t.unit(w)?.colour??T.unknown_unit:y.kindNamed(x)?.colour,E=({name:x,at:w})=>{let I=o.filter(N=>N.name===x&&N.start<=w[0]&&w[0]<=
N.end),C=gt(I,N=>-N.top);return C&&g([C.start,C.top],w,[C.end,C.top])},A=x=>{let w=x.flatMap(({start:O,end:L,bottom:k,top:W,bottom_rise:K,top_rise:H})=>[{across:m(O),low:v(k),high:v(W)},{across:Math.max(m(L),m(O)+(x.length>1?0:1.5)),low:v(k+K),high:v(W+H)}]),I=w.map(({across:O,high:L})=>`${O},${L}`),C=w.every(({low:O,high:L})=>O-L<2),N=w.map(({across:O,low:L,high:k})=>`${O},${C?k+2:L}`);return`M${[
...I,...N.reverse()].join("L")}Z`};return p("svg",{class:`profile ${e?"clear":"blocked"}`,viewBox:`0 0 ${Ld} ${p0}`,role:"img","aria-label":"Side profile",children:[p("rect",{y:uh,width:Ld,height:p0-uh,fill:T.grass}),[...new Set(o.map(m0))].map(x=>{let w=o.filter(N=>m0(N)===x),{name:I,kind:C}=w[0];return p("path",{class:I===c?.name&&C===c.kind?"section blocker":"section",d:h1(w).map(A).join(""),fill:M(
C,I),"fill-opacity":y.kindNamed(C)?.look==="trees"?.7:1,children:p("title",{children:I})},x)}),a.map((x,w)=>p("path",{class:c?.kind==="crest"&&c.name===x.name?"crest blocker":"crest",d:E(x)},w)),p("path",{class:"beyond",d:g(_,r[1])}),p("path",{class:"ray",d:g(r[0],_)}),l&&p("path",{class:"crest-line",d:g(...l.line),children:p("title",{children:`The crest of ${l.name} is judged from ${l.label}`})}),
p("circle",{class:"eye",cx:m(0),cy:v(r[0][1]),r:"3"}),c&&p("circle",{class:"stop",cx:m(_[0]),cy:v(_[1]),r:"4"})]})}function _0({fully_visible:n,effects:e={}}){let t=s=>s===!0?"Yes":s?`${s}`:"No",i=Object.entries(e).map(([s,r])=>[Wc(s),t(r)]);return[["Fully visible",t(!!n)],...i]}function x0({exposure:n,cover:e,spot_chance:t},i){let s=["Cover",e&&tt(e)];return i?[s]:[["Seen",is(n)],s,["To spot",is(t)]]}function dh(n){return n?.possible?[[`${tt(n.face??"")} face`,typeof n.angle=="number"?`${Math.round(n.angle)}\xB0`:
void 0],["To hit",is(n.hit_chance)],["To kill",is(n.kill_chance)],["Attack",n.attack?.toLocaleString("en")],["Defence",n.attack?n.defence?.toLocaleString("en"):void 0],["On the die",n.die_modifier?.toLocaleString("en",{signDisplay:"exceptZero"})]]:[["Shot",n&&"None"]]}var fh=class{constructor(e,t){this.app=e;this.shot=t}app;shot;spotter;candidates=[];follow(e,t){let{app:i}=this,[s,r]=[i.unit(e),i.unit(t)],a=s?.fires_indirectly&&r&&i.source.live?i.units.filter(({side:l})=>l===s.side):[];this.candidates=a.map(({name:l})=>l).filter(l=>l!==e&&l!==t),this.spotter=this.candidates.find(l=>l===this.spotter)}choice(){let e=["",...this.candidates].map(i=>[i,i||"None: dir\
ect fire"]),t=i=>{this.spotter=i||void 0,this.shot.clear(),this.app.refresh()};return this.candidates.length>0&&p(it,{label:"Spotter",value:this.spotter??"",options:e,set:t})}panel(e,t){let{ruling:i,busy:s}=this.shot;if(!i)return p(as,{asker:this.shot,close:t});let{possible:r}=i.result;return p(we,{children:[p(bi,{tone:r?"clear":"blocked",words:r?"Indirect fire":"Cannot fire",busy:s,close:t,children:[
e," \xB7 spotted by ",this.spotter]}),r&&p(ss,{facts:dh(i.result)}),this.choice(),p(ls,{app:this.app,ruling:i})]})}};var ph=class{constructor(e){this.app=e;[this.sight,this.shot,this.viewshed]=[new Cn(e),new Cn(e),new Cn(e)],this.coherency=new Fr(e),this.spotting=new fh(e,this.shot)}app;name="Sight";ends=[];deadGround=!1;inHand;magnet;spotting;coherency;sight;shot;viewshed;get observer(){return this.app.unit(Mi(this.ends.slice(0,1))[0])?.name}tap(e){let t=c0(this.app,e);if(e.isRepeat&&(!e.unit||Pt(t,this.ends.at(
-1))))return;let[i,s]=this.ends;!t||!s&&Pt(t,i)?this.clear():this.choose(i&&!s?[i,t]:[t]),this.ends.length===2&&this.closeUp(e.listed?"closeUp":"reveal")}grab(e){let t=e.squad??e.unit?.name;t!==void 0&&!this.ends.length&&this.choose([{unit:t}]),this.inHand=t??this.inHand;let i=t!==void 0&&t===this.stepper?.name?this.step:void 0,s=os(this.app,e,i);if(!s)return null;this.magnet=i;let r=o=>()=>{this.
magnet=void 0,o?.()};return{move:s.move,end:r(s.end),cancel:r(s.cancel)}}clear=()=>{this.deadGround=!1,this.choose([]),this.app.view.leaveCloseUp()};refresh(){let{app:e}=this;this.ends.every(o=>Br(e,o))||this.choose([]);let[t,i]=this.ends.map(kr);if(this.coherency.follow(this.inHand),t&&this.deadGround?this.viewshed.ask("viewshed",{observer:t},e.moved):this.viewshed.clear(),!i)return;this.spotting.
follow(t,i);let{spotter:s}=this.spotting;this.sight.ask("sight",{observer:s??t,target:i,suggest:!Object.keys(e.moved).length},e.moved),Mi(this.ends).filter(o=>e.unit(o)).length===2&&e.state.policy.has_shots?this.shot.ask("shot",{firer:t,target:i,spotter:s},e.moved):this.shot.clear()}display(){let{app:e,ends:t}=this,i=this.magnet?[{type:"pin",at:e.ground.on(this.magnet),tone:"warning"}]:[];return{inHand:this.
inHand,marks:[...this.viewshed.marks,...this.coherency.marks,...this.sight.marks,...i],handles:e.view.eye?[]:zr(e,t),chosen:Mi(t),lit:this.blocking(),hidden:e.view.eye?this.observer:void 0,caption:e.view.eye?this.eyeCaption():""}}panel(){let[e,t]=this.ends,i=this.app.source.live?` or a ${this.app.ground.board?"hex":"spot"}`:"",s=this.app.units.some(({squad:o})=>o!==null),r=s?"model, a squad's name":
"unit";return e&&t?this.ruling(e,t):e?p(we,{children:[p(xn,{icon:"template",title:`What is ${Si(e)} looking at?`,children:["Tap another ",r,i,"."]}),p(na,{watch:this.coherency}),this.actions(e),this.widenings(),this.deadGround&&p("p",{children:this.viewshed.problem||(this.viewshed.ruling?.result.text??"Working it out\u2026")}),p(Vn,{app:this.app})]}):p(we,{children:[p(xn,{icon:"sight",title:"Who i\
s looking?",children:["Tap a ",r,i,", then what it is looking at.",this.app.source.live&&` Drag ${s?"either":"a unit"} to move it, and the ruling follows.`]}),p(Vn,{app:this.app})]})}get markedEffect(){return Object.keys(this.sight.ruling?.result.effects??{})[0]}get step(){let e=this.sight.ruling?.result.step;return e?e.map(t=>Number(t.toFixed(3))):void 0}get stepper(){return this.app.unit(this.observer??
this.sight.ruling?.result.nearest_pair?.[0])}choose(e){this.spotting.spotter=void 0,this.ends=e,this.inHand=Mi(e).at(-1),this.sight.clear(),this.shot.clear(),this.app.view.lookAlong(null),this.app.refresh()}closeUp(e){let{app:t}=this,i=this.ends.flatMap(o=>h0(t,o)),s=i.length>this.ends.length,r=(s?4:10)*t.ground.inch;e==="reveal"&&s?t.view.reveal(i,r,.6*Math.min(...t.view.pixels)):t.view[e](i,r)}eyeCaption(){
let e=this.sight.ruling?.result.blocker?.kind;return this.app.ground.board?"A board is ruled by its hexes and hexsides, whatever shows from here.":e==="crest"?"The crest rule blocks this line, even if a model shows over the flat hilltop.":this.app.ground.kindNamed(e)?.look==="trees"?`${Lg(e)} blocks as a whole, whatever shows between its trees.`:""}blocking(){let e=this.sight.ruling?.result.blocker;
if(!e)return[];let{ground:t}=this.app,i=e.kind==="crest",s=o=>i?t.kindOf(o).form==="contours":o.kind===e.kind;return t.features.find(o=>o.name===e.name&&s(o))?.prisms.slice(i?-1:0)??[]}ruling(e,t){let{ruling:i}=this.sight;if(!i)return p(as,{asker:this.sight,close:this.clear});if(this.spotting.spotter)return this.spotting.panel(`${Si(e)} \u2192 ${Si(t)}`,this.clear);let{result:s}=i,r=this.shot.ruling?.
result,{ground:o,state:a}=this.app,l=s.pairs??[],c=a.policy.is_eye_line&&!l.length,h=c&&s.hull_down,u=s.blocker?.kind==="range"?"Too far to see":"Blocked",d=s.visible?h?"Hull-down":"In sight":u,f=c?[...x0(s,!!o.board),...dh(r)]:_0(s),m=i.profile&&p(g0,{profile:i.profile,visible:s.visible,app:this.app}),v=({observer:g,target:_})=>this.choose([this.app.unit(g)?{unit:g}:e,this.app.unit(_)?{unit:_}:t]);
return p(we,{children:[p(bi,{tone:s.visible?h?"warning":"clear":"blocked",words:d,badge:s.close_call?"Close call":s.visible&&s.spotted===!1?"Not spotted":"",busy:this.sight.busy||this.shot.busy,close:this.clear,children:[Si(e)," \u2192 ",Si(t)," \xB7"," ",Ot(o.board?s.range:s.distance??s.range,o),s.blocker&&` \xB7 ${s.blocker.kind==="crest"?"crest of ":""}${s.blocker.name}`]}),!l.length&&m,this.stepButton(
e),this.spotting.choice(),s.visible&&p(ss,{facts:f}),p(na,{watch:this.coherency}),l.length>0&&p(f0,{app:this.app,pairs:l,effect:this.markedEffect,choose:v}),this.actions(e,t),this.widenings(),p(ls,{app:this.app,ruling:i,more:[(s.visible||this.spotting.candidates.length>0)&&(r?.text??this.shot.problem),this.viewshed.problem]}),p(Vn,{app:this.app})]})}stepButton(e){let{app:t,step:i,stepper:s}=this;if(!i||
!t.source.live)return null;let r=()=>s?$g(t,s,i):this.choose(this.ends.with(0,{place:i})),o=s&&s.name!==Si(e)?`Take the step with ${s.name}`:"Take the step";return p(j,{icon:"move",label:o,primary:!0,disabled:this.sight.busy||t.session.pending>0,act:r})}widenings(){let e=this.ends.map((t,i)=>{let s="unit"in t&&this.app.unit(t.unit)?.squad,r=()=>this.choose(this.ends.with(i,{unit:s}));return s&&p(j,
{label:`All of ${s}`,act:r},i)});return p("div",{class:"row even",children:e})}actions(e,t){let{app:i}=this,s=()=>{this.deadGround=!this.deadGround,i.refresh()};return p("div",{class:"actions",children:[p(j,{icon:"sight",label:"Eye view",on:!!i.view.eye,act:()=>this.toggleEyes(e,t)}),i.source.live&&p(j,{icon:"shade",label:"Dead ground",on:this.deadGround,act:s}),t&&p(j,{icon:"swap",label:"Swap",act:()=>this.
choose([t,e])}),p(j,{icon:"zoom",label:"Close up",act:()=>this.closeUp("closeUp")})]})}toggleEyes(e,t){let{app:i}=this,s="unit"in e?i.models(e.unit)[0]:void 0,[r,o,a]=wi(i,e),l=a+(s?.eye||i.ground.inch*.85),[c,h,u=a]=t?wi(i,t):Ie([r,o],St([0,1],s?.facing??0)),d=i.ground.board?void 0:this.sight.ruling?.result.line,f=[[r,o,l],[c,h,u+l-a]];i.view.lookAlong(i.view.eye?null:d??f,t&&12*i.ground.inch)}};var y0=()=>({kind:"",observer:"",side:"",guns:"1",calibre:void 0,seenOnly:!1}),u1=Array.from({length:24},(n,e)=>[`${e+1}`,`${e+1}`]),mh=class{constructor(e){this.app=e;this.asker=new Cn(e,()=>{this.dropped&&e.view.reveal(this.asker.extent,6*e.ground.inch),this.dropped=!1})}app;name="Template";firer=null;aim=null;orders=y0();dropped=!1;asker;get kinds(){return this.app.state.templates}get kind(){let e=this.
firingUnit,t=(e&&this.app.state.catalogue[e.type]?.weapons)??[];return[this.orders.kind,...t,...this.kinds].find(i=>this.kinds.includes(i))??""}get firingUnit(){return this.firer&&"unit"in this.firer?this.app.unit(this.firer.unit):void 0}get observers(){let{units:e,state:t}=this.app;if(t.policy.templates_from_firer.includes(this.kind))return[];let i=this.firingUnit?.side??this.orders.side;return e.
filter(s=>!i||s.side===i).map(({name:s})=>s)}offered(){return this.app.source.live&&!this.app.ground.board&&this.app.state.templates.length>0}tap(e){let{ground:t}=this.app,{unit:i,at:s}=e,r=i!==void 0&&i.name===this.firingUnit?.name;if(this.dropped=!this.aim,!this.firer)this.firer=i?{unit:i.name}:{place:t.tidied(s)};else{if(e.isRepeat||r&&(e.isOnFigure||e.listed))return;i&&!r?this.aim={place:t.place(
i.at)}:t.holds(s)&&(this.aim={place:t.place(s)})}this.refresh()}grab(e){let{app:t,aim:i}=this,s=e.isOnFigure&&e.unit?.name===this.firingUnit?.name;if(!i||s||!this.isUnder(e))return os(t,e);let r=Te(wi(t,i),e.at),o=a=>{this.aim=a,this.refresh()};return{move:({at:a})=>o({place:t.ground.place(Ie(a,r))}),cancel:()=>o(i)}}clear=()=>{this.firer=this.aim=null,this.orders=y0(),this.app.view.leaveCloseUp(),
this.refresh()};refresh(){if(this.firer&&!Br(this.app,this.firer)&&this.clear(),this.app.state.scene.sides[this.orders.side]||(this.orders.side=""),this.observers.includes(this.orders.observer)||(this.orders.observer=""),!this.aim)this.asker.clear();else{let e={...this.battery(),aim:kr(this.aim)};this.asker.ask("template",e,this.app.moved)}}display(){let e=[this.firer,this.aim].filter(t=>t!==null);
return{marks:this.asker.marks,wantsPlace:this.aim!==null,handles:zr(this.app,e.filter(t=>"place"in t)),chosen:[...Mi(e),...Object.keys(this.asker.ruling?.result.caught??{})]}}panel(){let e=p("div",{class:"row scrolling",children:this.kinds.map(l=>p(j,{label:tt(l),on:l===this.kind,act:()=>this.order({kind:l})},l))}),{ruling:t,busy:i}=this.asker;if(!this.firer)return p(we,{children:[p(xn,{icon:"temp\
late",title:"Who is firing?",children:"Tap a unit. For guns off the table, tap beyond the edge they fire from."}),p(Vn,{app:this.app})]});if(!t)return p(we,{children:[this.aim?p(as,{asker:this.asker,close:this.clear}):p(xn,{icon:"template",title:`Where does ${Si(this.firer)} aim?`,children:"Tap to drop the template, then drag it about."}),e,this.options()]});let s=Object.entries(t.result.caught),r=Object.
entries(t.result.sheltered),o=t.result.out_of_range,a=t.result.possible?s.length?`${s.length} caught`:"Nobody caught":"Cannot fire";return p(we,{children:[p(bi,{tone:t.result.possible?s.length?"warning":"clear":"blocked",words:a,badge:t.result.friends?.length?"Friends under it":o?`${o} is out of range`:"",busy:i,close:this.clear,children:t.result.reason??`${tt(this.kind)} template, fired from ${Si(
this.firer)}`}),s.length+r.length>0&&p(d1,{guns:t.result.guns,caught:s,sheltered:r}),e,this.options(),p(ls,{app:this.app,ruling:t})]})}isUnder({ray:e}){let t=this.asker.marks.flatMap(s=>s.type==="area"?s.prisms:[]),i=si/2*this.app.view.scale;return t.some(s=>Uh(s,e(s.top),i))}order(e){Object.assign(this.orders,e),this.refresh()}battery(){let{observer:e,side:t,guns:i,calibre:s}=this.orders;return{kind:this.
kind,firer:this.firer&&kr(this.firer),guns:Number(i),observer:e||void 0,side:t||void 0,calibre:s}}options(){let{app:e,orders:t,observers:i}=this,s=o=>["",...o].map(a=>[a,a||"None"]),r=t.calibre!==void 0||this.asker.problem.includes("calibre");return p(we,{children:[p("div",{class:"fields",children:[i.length>0&&p(it,{label:"Observer",value:t.observer,options:s(i),set:o=>this.order({observer:o})}),!this.
firingUnit&&p(it,{label:"Firing for",value:t.side,options:s(Object.keys(e.state.scene.sides)),set:o=>this.order({side:o})}),p(it,{label:"Guns",value:t.guns,options:u1,set:o=>this.order({guns:o})}),r&&p(Wt,{label:"Calibre, mm",value:t.calibre,set:o=>this.order({calibre:o})})]}),p("div",{class:"row",children:[p(j,{icon:"template",label:"Best aim",act:()=>this.bestAim()}),p(j,{label:"Seen only",on:t.
seenOnly,act:()=>this.order({seenOnly:!t.seenOnly})}),p(j,{icon:"close",label:"New firer",act:this.clear})]})]})}async bestAim(){let e={...this.battery(),seen_only:this.orders.seenOnly},t=await this.app.source.ask("best_aim",e,{}).catch(Pd),{aim:i,text:s}=typeof t=="string"?{aim:null,text:t}:t.result;i?this.firer&&(this.aim={place:i},this.app.view.closeUp([this.app.ground.on(i)],8*this.app.ground.
inch)):this.app.tell(s,"bad"),this.app.refresh()}},v0=n=>n.length===6?"any":n.join(", ");function d1({guns:n,caught:e,sheltered:t}){return p("table",{class:"caught",children:[p("thead",{children:p("tr",{children:["Unit","On a roll of",n>1?`Lost to ${n} guns`:"Lost","Immobilised"].map(i=>p("th",{children:i},i))})}),p("tbody",{children:[e.map(([i,{faces:s,salvo_loss_chance:r,salvo_immobilise_chance:o}])=>p(
"tr",{children:[p("td",{children:i}),p("td",{children:v0(s)}),p("td",{children:is(r)??"\u2013"}),p("td",{children:is(o)??"\u2013"})]},i)),t.map(([i,{faces:s,by:r}])=>p("tr",{children:[p("td",{children:i}),p("td",{children:v0(s)}),p("td",{colSpan:2,children:["Sheltered by ",r.join(", ")]})]},`sheltered ${i}`))]})]})}var f1=13;function b0({app:n}){let{state:e,ground:t,session:i}=n,{live:s}=n.source,r=t.board?`${t.board.hexes.length} hexes`:`${Number(t.size[0].toFixed(2))} \xD7 ${Ot(t.size[1],t)}`;return p("header",{class:"bar","data-revision":i.pending?"pending":e.revision,children:[s&&p(j,{icon:"menu",label:"Menu",bare:!0,act:()=>n.open("menu")}),p("div",{class:"title",children:[p("h1",{class:e.scene.name.length>
f1?"long":void 0,children:e.scene.name}),i.trouble?p("p",{class:"lost",children:i.trouble}):p("p",{children:[e.seat?e.seat.side??"Umpire":r," \xB7 ",tt(e.rules),!s&&` \xB7 ${e.fingerprint}`]})]}),s&&p(we,{children:[p(j,{icon:"undo",label:"Undo",bare:!0,disabled:!i.undos.length,act:i.undo}),p(j,{icon:"redo",label:"Redo",bare:!0,disabled:!i.redos.length,act:i.redo}),e.seat?p(j,{label:"Share",act:()=>location.
assign(`/#share=${location.pathname}`)}):p(j,{label:e.saved?"Saved":"Save",primary:!e.saved,act:()=>n.save()})]})]})}function ia({app:n}){return n.notice?p("div",{class:`notice ${n.notice.tone}`,role:"alert",children:[p("p",{children:n.notice.words}),p(j,{icon:"close",label:"Dismiss",bare:!0,act:()=>Object.assign(n,{notice:null})})]}):null}function Ti({app:n,title:e,look:t,close:i=()=>n.open(null),children:s}){let r=zn(null);return ki(()=>r.current?.showModal(),[]),p("dialog",{ref:r,class:t,"aria-label":e,onClose:i,
children:[p("header",{children:[p("h2",{children:e}),p(j,{icon:"close",label:"Close",bare:!0,act:i})]}),p(ia,{app:n}),s]})}var p1=[[/^(in|ins|inch|inches|"|”|“|''|’’|′′)$/,1],[/^(ft|foot|feet|'|’|′)$/,12],[/^(mm|millimet(re|er)s?)$/,1/Tt.mm],[/^(cms?|centimet(re|er)s?)$/,1/Tt.cm],[/^(m|met(re|er)s?)$/,100/Tt.cm]],M0=String.raw`(?:\d+[ -]+)?\d+/\d+|\d+\.?\d*|\.\d+`,S0=String.raw`[^\d\s.,/+-]+`,m1=new RegExp(String.raw`^([+-]?) ?(${M0}) ?(?:(${S0})\.?(?:[ -]*(${M0}) ?(${S0})?\.?)?)?$`);function T0(n,e){let[
,t,i,s,r,o="in"]=m1.exec(g1(n))??[];if(!i)return;let a=Dd(s)===12&&Dd(o)===1;if(r&&!a)return;let l=w0(i)+(r?w0(r)/12:0),c=s?l*Dd(s)*Tt[e]:l;if(Number.isFinite(c))return Number((t==="-"?-c:c).toPrecision(12))}function g1(n){return n.replace(/(?=[¼-¾⅐-⅞])/g," ").normalize("NFKC").replace(/\s+/g," ").replace(/ ?[/⁄] ?/g,"/").replaceAll("\u2212","-").toLowerCase().trim()}function Dd(n=""){return p1.
find(([e])=>e.test(n))?.[1]??Number.NaN}function w0(n){return n.split(/[ -]+/).map(t=>t.split("/").map(Number)).reduce((t,[i=0,s=1])=>t+i/s,0)}var A0=n=>n===void 0?"":`${Number(n.toFixed(2))}`;function Nd({label:n,value:e,unit:t,usual:i,set:s}){let[r,o]=Vt(""),a=l=>{let c=T0(l,t),h=!l||c!==void 0&&c>0;o(h?"":l),h&&s(c)};return p(we,{children:[p(Rn,{label:n,value:A0(e),usual:A0(i),set:a}),r&&p("p",{class:"misread",role:"alert",children:["\u201C",r,"\u201D is not a length. Write one such as 40, 6ft or 120cm."]})]})}function sa({labels:n,value:e,
unit:t,set:i}){return p(we,{children:n.map((s,r)=>p(Nd,{label:s,value:e[r],unit:t,set:o=>o&&i(e.with(r,o))},s))})}var _1=[[4,4],[6,4],[8,6],[9,7]],gh=(n,e)=>n.map(t=>Number((t*Tt[e]).toFixed(2)));function _h({value:n,unit:e,set:t}){return p("div",{class:"row even",children:_1.map(i=>{let s=gh(Ke(i,12),e);return p(j,{label:`${i.join(" \xD7 ")} ft`,on:Pt(s,n),act:()=>t(s)},`${i}`)})})}async function R0(n,e){await P0(n,async({document:t,setting_forms:i})=>{let s=i.filter(r=>r.is_length).map(r=>r.name);return(await en("convert/units",{document:t,length_settings:s,units:e})).document})}async function C0(n,e){let t=n.state,i=await P0(n,async({document:o,scene:a})=>{let l={rules:e,units:a.units_of_length,settings:o.settings??{}},c=await en("convert/rules",l),h=n.ground.board?{}:{unit_type:E0(
x1(t,c.unit_types))};return{rules:e,settings:E0(c.settings),...h}}),s=(o,{document:a})=>o in(a.settings??{}),r=t.setting_forms.filter(({name:o})=>s(o,t)&&!s(o,n.state));!i||!r.length||n.tell(`${tt(e)} has no use for: ${r.map(({label:o})=>o).join("; ")}. Undo goes back.`,"good")}function x1({document:n,scene:e,catalogue:t},i){let s=n.unit_type??{},o=[...new Set([...e.units.map(({type:l})=>l),...Object.
keys(s)])].filter(l=>!i.includes(`${s[l]?.extends??l}`)),a=l=>Object.entries(t[l]??{}).filter(([,c])=>c!==null);return{...s,...Object.fromEntries(o.map(l=>[l,Object.fromEntries(a(l))]))}}var E0=n=>Object.keys(n).length?n:null;async function P0(n,e){let{state:t,session:i}=n,s=await e(t).catch(r=>n.tell(un(r),"bad"));return s?i.set(()=>{if(!Pt(i.state.document,t.document))throw new zt("The table has\
 just changed. Choose again.");return s}):!1}function I0({app:n}){let e=n.state.setting_forms,t=[...new Set(e.map(({topic:i})=>i))];return p("details",{class:"settings",children:[p("summary",{children:"The rule set's settings"}),t.map(i=>p("section",{children:[p("h3",{children:i}),e.filter(s=>s.topic===i).map(s=>p(y1,{app:n,form:s},s.name))]},i))]})}function y1({app:{state:n,session:e},form:t}){let{name:i,choices:s}=t,r=t.unit?`${t.label}, ${t.
unit}`:t.label,o=n.settings[i],a=i in(n.document.settings??{}),l=c=>e.set(()=>{let h={...e.state.document.settings,[i]:c};return{settings:Object.values(h).some(u=>u!==void 0)?h:null}});return p("div",{class:"setting",children:[p("div",{class:"row",children:[s.length?p(it,{label:r,value:`${o}`,options:s.map(c=>[`${c}`,v1(c)]),set:c=>l(s.find(h=>`${h}`===c))}):p(Wt,{label:r,value:o,set:l}),a&&p(j,{icon:"\
undo",label:`Reset ${t.label}`,bare:!0,act:()=>l(void 0)})]}),p("p",{children:t.help})]})}function v1(n){return typeof n=="string"?tt(n):n?"Yes":"No"}var L0=Object.keys(Tt).map(n=>[n,n]);function D0({app:n}){let{state:e}=n,t=_s(e);return p(Ti,{app:n,title:"This table",children:[t===null?p(b1,{app:n}):p("p",{children:["You play ",t,". You see your own units, and the enemies that they see. Only the umpire changes anything else."]}),p("div",{class:"list",children:[p(Ud,{file:"battle.html",label:"Download a page to share"}),p(Ud,{file:"table.toml",
label:"Download the table file"}),e.seat?p(j,{icon:"open",label:"All my tables",act:()=>location.assign("/")}):p(j,{icon:"undo",label:"Go back to the saved file",act:()=>N0(n)})]}),p("p",{class:"aside",children:[e.seat?"The host keeps each edit":`Saves to ${e.file}`,". Fingerprint ",e.fingerprint,"."]})]})}function b1({app:n}){let{state:e,ground:t,session:i,photos:s}=n,r=()=>{n.open(null),s.marking=
s.current};return p(we,{children:[p("div",{class:"row",children:[p(Rn,{label:"Name",value:e.scene.name,set:o=>i.set({name:o||null})}),p(it,{label:"Rule set",value:e.rules,options:e.rule_sets.map(o=>[o,tt(o)]),set:o=>C0(n,o)})]}),t.board?p(S1,{app:n}):p(M1,{app:n}),p(I0,{app:n}),p("div",{class:"list",children:[p(j,{icon:"add",label:"New table or board",act:()=>n.open("new")}),p(j,{icon:"open",label:"\
Open a tournament layout",act:()=>n.open("layouts")}),!t.board&&p(Ir,{app:n,label:"Trace a photo"}),!t.board&&p(Hc,{app:n,label:"Take a photo to trace"}),s.current&&p(j,{icon:"fit",label:"Move the photo's corners",act:r}),s.current&&p(j,{icon:"delete",label:"Remove the photo",act:s.forget})]})]})}function M1({app:n}){let{size:e,unit:t}=n.ground;return p("div",{class:"row",children:[p(Hn,{labels:[`\
Width, ${t}`,`Depth, ${t}`],value:e,set:i=>n.session.set({size:i})}),p(it,{label:"Units",value:t,options:L0,set:i=>R0(n,i)})]})}function S1({app:{state:n,session:e}}){let t=()=>[e.state.document.board].flat(),i=(s,[r,o])=>e.set(()=>{let a={...t()[s],columns:r,rows:o};return{board:Array.isArray(n.document.board)?t().with(s,a):a}});return p(we,{children:t().map(({name:s,columns:r,rows:o},a,l)=>{let c=l.
length>1?` of board ${s??a+1}`:"";return p("div",{class:"row",children:p(Hn,{labels:[`Columns${c}`,`Rows${c}`],value:[r,o],set:h=>i(a,h)})},a)})})}function Ud({file:n,label:e}){return p("a",{class:"button",href:`page/download/${n}`,download:!0,children:[p(Gn,{name:"download"}),p("span",{children:e})]})}function N0(n){n.replaceTable(async()=>await n.session.reopen()&&n.open(null))}function U0({app:n}){
let e=()=>{n.replacement=null,n.redraw()},t=()=>{n.replacement?.(),e()};return p(Ti,{app:n,title:"Drop everyone's work?",close:e,children:[p("p",{children:[n.state.seat?"This table":`Every edit that is not saved to ${n.state.file}`," will go, on every phone. Only Undo on this phone can bring it back."]}),p("div",{class:"list",children:[p(Ud,{file:"table.toml",label:"Download it first"}),p(j,{icon:"\
delete",label:"Drop it",act:t}),p(j,{icon:"tick",label:"Keep it",primary:!0,act:e})]})]})}function O0({app:n,editor:e}){let[t,i]=Vt(!1),[s,r]=Vt(n.ground.unit),[o,a]=Vt(gh([72,48],s)),[[l,c],h]=Vt([12,14]),u=f=>{a(gh(Ke(o,1/Tt[s]),f)),r(f)},d=async()=>{let f=t?{board:{rows:c,columns:l}}:{units:s,size:o};await n.session.replace({format:1,...f})&&(n.photos.forget(),n.open(null),e.startAfresh())};return p(
Ti,{app:n,title:"New table or board",children:[p("div",{class:"row",children:[p(j,{icon:"slopes",label:"Free table",on:!t,act:()=>i(!1)}),p(j,{icon:"hexes",label:"Hex board",on:t,act:()=>i(!0)})]}),t?p("div",{class:"row",children:p(Hn,{labels:["Columns","Rows"],value:[l,c],set:h})}):p(we,{children:[p(_h,{value:o,unit:s,set:a}),p("div",{class:"row",children:[p(sa,{labels:["Width","Depth"],value:o,unit:s,
set:a}),p(it,{label:"Units",value:s,options:L0,set:u})]})]}),p("p",{class:"aside",children:["It takes this table's place, for everyone",!n.state.seat&&`, and Save will write it to ${n.state.file}`,". Undo brings this one back."]}),p(j,{icon:"tick",label:"Create",primary:!0,act:()=>n.replaceTable(d)})]})}function F0({app:n}){return p(Ti,{app:n,title:"The file has changed",children:[p("p",{children:[
"Something else has written to ",n.state.file," since it was opened here. Nothing has been saved yet."]}),p("div",{class:"list",children:[p(j,{icon:"add",label:"Save this table as a copy",act:()=>n.save("copy")}),p(j,{icon:"tick",label:"Write over the file",act:()=>n.save("overwrite")}),p(j,{icon:"undo",label:"Open the file instead",act:()=>N0(n)})]})]})}function k0(n,e){let t=e.target,{mode:i,session:s,view:r}=n;if(t.closest("input, select, dialog"))return;let o={z:e.shiftKey?s.redo:s.undo,y:s.redo,s:()=>n.save()},a={escape:()=>r.eye?r.lookAlong(null):i.clear(),delete:()=>i.erase?.(),backspace:()=>i.erase?.(),...t.closest("button, a, summary")?{}:{enter:()=>i.confirm?.()}},l=(e.ctrlKey||e.metaKey?n.source.live&&o:a)||{};l[e.key.toLowerCase()]&&(e.
preventDefault(),l[e.key.toLowerCase()]?.(),n.redraw())}function B0({app:n,editor:e}){let[t,i]=Vt({}),[s,r]=Vt([]),[o,a]=Vt(null),l=d=>n.tell(un(d),"bad"),c=async({currentTarget:d})=>{let f=await Promise.all([...d.files??[]].map(async g=>[g.name,await g.text()]));d.value="";let m={...t,...Object.fromEntries(f)},v=await en("layouts",{files:m}).catch(l);v&&(i(m),r(v.layouts),n.open("layouts"))},h=async d=>{let f=await en("layout",{files:t,layout:d}).catch(
l);f&&n.replaceTable(async()=>{await n.session.replace(f.document)&&(n.photos.forget(),e.startDeploying(),a(f.text))})};if(o!==null)return p(Ti,{app:n,title:n.state.scene.name,children:[p(j,{icon:"add",label:"Add squads",primary:!0,act:()=>n.open(null)}),p("p",{class:"aside account",children:o})]});let u=Object.keys(t);return p(Ti,{app:n,title:"Open a layout",children:[p("label",{class:u.length?"b\
utton":"button primary",children:[p(Gn,{name:"open"}),p("span",{children:u.length?"Add a file":"Choose the files"}),p("input",{type:"file",accept:".json,application/json",multiple:!0,onChange:c})]}),p("p",{class:"aside",children:u.length?`From ${u.join(", ")}. A layout takes this table's place, for everyone. Undo brings this one back.`:"Choose terrain-layouts.json, with terrain-templates.json, and\
 deployment-patterns.json for the zones."}),p("div",{class:"list layouts",children:s.map(([d,f])=>p(j,{label:f,act:()=>h(d)},d))})]})}var w1=2.5,z0=24;function G0(n,e){let t=ns(n),i=[...A1(n).map(r=>ns(r)),ns(n,1)];if(!t||!i.every(r=>r!==null))return 1/0;let s=[0,e].flatMap(r=>T1(r,n,t,i));return s.length?w1*Math.max(...s):1/0}function T1(n,e,t,i){let s=Zo(t,e.pixels,n),r=i.map(o=>Zo(o,e.pixels,n));return E1(Ds(e)).flatMap(o=>{let a=Wm(t,e.pixels,[...o,n]);if(!a?.every((c,h)=>c>=0&&c<=e.pixels[h]))return[];let l=[...r.map(c=>c(a)),
...H0(e).map(c=>s(Ie(a,c)))];return Math.hypot(...l.map(c=>c?Ae(c,o):1/0))})}function H0(n){return[[$o(n),0],[0,$o(n)]]}function A1(n){let e=o=>o.flatMap((a,l)=>H0(n).map(c=>o.with(l,Ie(a,c)))),t=e(n.corners).map(o=>({...n,corners:o})),{placing:i}=n,s=i?.landmark;if(!s)return t;let r=e(s.pixels).map(o=>({...n,placing:{...i,landmark:{...s,pixels:o}}}));return[...t,...r]}function E1([n,e]){let t=Array.
from({length:z0+1},(i,s)=>s/z0);return t.flatMap(i=>t.map(s=>[i*n,s*e]))}var R1=2;function xh({reference:n,tableCorner:e}){return n&&e!==void 0?6:4}function V0(n,e,t){let{points:i,first:s,table:r,reference:o,tableCorner:a,height:l}=n,c=wr(i.slice(0,4));if(!c||i.length<xh(n))return null;let h=a===void 0?void 0:{corner:a,pixels:i.slice(4)},u=o&&{reference:o.name,level:o.level,table:r,landmark:h},d=m=>{let v=[...c.slice(m),...c.slice(0,m)];return{pixels:e,corners:v,size:o?.
size??r,lens:t,height:l,placing:u}};if(s!==void 0)return d(c.indexOf(i[s]));let f=gt([0,1],m=>Ko(d(m)).misfit+m*R1);return d(f??0)}function W0(n){let{placing:e}=n;return{points:[...n.corners,...e?.landmark?.pixels??[]],first:0,table:Ds(n),reference:e&&{name:e.reference,size:n.size,level:e.level},tableCorner:e?.landmark?.corner,height:n.height}}function X0({corners:n}){return n.indexOf(wr(n)?.[0])}
function Y0(n,e){let t=wr(n.points.slice(0,4));return t?{...n,first:n.points.indexOf(t[(4-e)%4])}:n}function q0(n,e,t){let i=(s,r)=>({name:s,noun:"sheet",size:Ke(r,Tt[n]),level:0});return[i("A4 sheet",Ke([297,210],1/Tt.mm)),i("US Letter sheet",[11,8.5]),...e.flatMap(s=>C1(s,n,t[s.kind])??[])]}function C1(n,e,t){let i=Os(n,e),s=i.outline;if(!s||!("size"in s)||s.shape==="oval"||t?.look==="deck")return;let r={name:`${n.name}, from the kit`,size:s.size};return t?.look!=="house"?{...r,noun:"base",level:0}:
{...r,noun:"roof",level:i.height??t.height}}var P1={mouse:4,finger:8},$0={ms:400,pixels:14},Gr={onTouchStart:n=>n.preventDefault()};function Od(){document.activeElement instanceof HTMLInputElement&&document.activeElement.blur()}function K0(n,e,t){let i=new Map,s=null,r=null,o={pixel:[0,0],time:-1/0},a=u=>{let{left:d,top:f}=n.getBoundingClientRect();return[u.clientX-d,u.clientY-f]},l=(u,d)=>{let f=d-o.time<$0.ms&&Ae(u,o.pixel)<$0.pixels;o={pixel:u,
time:d},t.tap(u,f)},c=()=>{r?.cancel(),r=s=null};n.addEventListener("pointerdown",u=>{Od(),n.setPointerCapture(u.pointerId),i.set(u.pointerId,a(u)),c(),i.size===1&&u.button===0&&!u.shiftKey&&(s=a(u))}),n.addEventListener("pointermove",u=>{let[d,f]=[i.get(u.pointerId),a(u)];if(!d)return;if(s){if(Ae(s,f)<P1[u.pointerType==="mouse"?"mouse":"finger"])return;r=t.grab(s),s=null}let m=[...i].find(([v])=>v!==
u.pointerId)?.[1];i.set(u.pointerId,f),r?r.move(f):m?I1(e,m,d,f):e.above||u.shiftKey||u.buttons>1?e.pan(d,f):e.orbit(Te(f,d))}),n.addEventListener("pointerup",u=>{i.delete(u.pointerId),s&&l(s,u.timeStamp),r?.end(),r=s=null}),n.addEventListener("pointercancel",u=>{i.delete(u.pointerId),c()});let h=u=>{u.preventDefault();let d=u.ctrlKey?.01:u.deltaMode?.04:.0015;e.zoom(Math.exp(-u.deltaY*d),a(u))};n.
addEventListener("wheel",h,{passive:!1}),n.addEventListener("click",()=>{}),n.addEventListener("contextmenu",u=>u.preventDefault())}function I1(n,e,t,i){n.pan(Ve(e,t),Ve(e,i)),n.zoom(Math.max(Ae(e,i),1)/Math.max(Ae(e,t),1),Ve(e,i)),n.twist((Kt(e,i)-Kt(e,t)+540)%360-180)}var Fs=132,Z0={wide:36,fine:9},L1=4,D1=.35;function J0({picture:n,points:e,wanted:t,fine:i,set:s}){let[r,o]=[zn(null),zn(null)],[a,l]=Vt(null),c=a&&e[a.index];ki(()=>r.current?.prepend(n),[n]),ki(()=>{let g=o.current?.getContext("2d",{willReadFrequently:!0});if(!g||!a||!c)return;let _=Fs*a.perPixel/L1;g.fillRect(0,0,2*Fs,2*Fs),g.drawImage(n,c[0]-_/2,c[1]-_/2,_,_,0,0,2*Fs,2*Fs)});let h=g=>g.currentTarget.
getScreenCTM()?.inverse(),u=g=>{let{x:_,y}=new DOMPoint(g.clientX,g.clientY).matrixTransform(h(g));return[_,y]},d=g=>{Od();let[_,y]=[u(g),h(g).a],T=e.length<t?(i?Z0.fine:Z0.wide)*y:1/0,M=gt(e,A=>Ae(A,_),T);M||s([...e,_]),g.currentTarget.setPointerCapture(g.pointerId);let E=_[0]<n.width/2;l({index:M?e.indexOf(M):e.length,from:M??_,finger:_,perPixel:y,right:E})},f=g=>{a&&c&&s(e.with(a.index,Ie(a.from,
Ke(Te(u(g),a.finger),D1))))},m=wr(e.slice(0,4)),v=g=>`M${g.join("L")}`;return p("div",{class:i?"corners fine":"corners",ref:r,children:[p("svg",{viewBox:`0 0 ${n.width} ${n.height}`,role:"application","aria-label":"The photograph",...Gr,onPointerDown:d,onPointerMove:f,onPointerUp:()=>l(null),onPointerCancel:()=>l(null),children:[m&&p("path",{class:"edges",d:`${v(m)}Z`}),m&&p("path",{class:"near",d:v(
m.slice(0,2))}),e.length>5&&p("path",{class:"edges",d:v(e.slice(4))}),["halo","dot"].map(g=>p("path",{class:g,d:e.map(_=>`M${_}h0`).join("")},g))]}),a&&p("div",{class:a.right?"loupe right":"loupe",children:p("canvas",{ref:o,width:2*Fs,height:2*Fs})})]})}var Fd=["South","East","North","West"],vh=["South-west","South-east","North-east","North-west"],[j0,Q0,yh]=["The table","Another rectangle","Its middle"],[N1,U1,e_]=[4,2,24];function t_({app:n,editor:e,photo:t}){let{ground:i,photos:s}=n,{unit:r}=i,[o,a]=Vt(()=>s.current?.picture===t.picture?W0(s.current.shot):{points:[],table:i.size}),l=E=>a(A=>({...A,...E})),c=ea(()=>O1(o,t,i),[o,t,i]),h=[...q0(r,
Jc(n,e.kit),n.state.kinds),{name:Q0,noun:"rectangle",size:Ke([12,6],i.inch),level:0}],u=E=>h.find(A=>A.name===E),{reference:d,points:f}=o,m=d?u(d.name)?.noun??"rectangle":"table",{words:v,wrong:g}=k1(o,c,m,i),_=()=>{s.marking=null,n.redraw()},y=async()=>{if(!c)return;let E=()=>F1(c,n);Object.keys(E()).length&&!await n.session.set(E)||(e.startAfresh(),await s.adopt(t,c.shot))},T=E=>l({reference:u(E),
tableCorner:void 0,points:f.slice(0,4),first:void 0}),M=E=>l(E===yh?{tableCorner:void 0,points:f.slice(0,4)}:{tableCorner:vh.indexOf(E)});return p(Ti,{app:n,title:"Start from a photo",look:"wizard",close:_,children:[p(J0,{picture:t.picture,points:f,wanted:xh(o),fine:!!d,set:E=>l({points:E})}),p("p",{class:g?"prompt wrong":"prompt",children:v}),p("div",{class:"row",children:[p(it,{label:"Corners of",
value:d?.name??j0,options:[j0,...h.map(({name:E})=>E)].map(E=>[E,E]),set:T}),d&&p(it,{label:"Place the photo by",value:vh[o.tableCorner??-1]??yh,options:[[yh,yh],...vh.map(E=>[E,`${E} corner`])],set:M})]}),d?.name===Q0&&p("div",{class:"row",children:p(sa,{labels:["Rectangle's width","Rectangle's depth"],value:d.size,unit:r,set:E=>l({reference:{...d,size:E}})})}),p(_h,{value:o.table,unit:r,set:E=>l(
{table:E})}),p("div",{class:"fields",children:[p(sa,{labels:[`Width, ${r}`,`Depth, ${r}`],value:o.table,unit:r,set:E=>l({table:E})}),p(it,{label:"Near edge",value:Fd[c?X0(c.shot):0],options:Fd.map(E=>[E,E]),set:E=>a(Y0(o,Fd.indexOf(E)))}),p(Nd,{label:"Lens height",value:o.height,unit:r,usual:c?Math.round(c.camera.place[2]):void 0,set:E=>l({height:E})})]}),p("div",{class:"row",children:[p(j,{icon:"\
tick",label:"Trace",primary:!0,disabled:!c||c.error>e_*i.inch,act:y}),p(j,{icon:"undo",label:"Start again",disabled:!f.length,act:()=>l({points:[],first:void 0})})]})]})}function O1(n,{picture:e,lens:t},i){let s=V0(n,[e.width,e.height],t),r=s&&ns(s);return r&&{shot:s,camera:r,error:i.tidy(G0(s,N1*i.inch))}}function F1({shot:n,error:e},{state:t,ground:i}){let s=Ac(n,i.size)?{}:{size:Ds(n)},{tolerance:r}=t.
settings;if(typeof r!="number")return s;let o=i.features.length?Math.max(r,e):e;return o!==r&&(s.settings={...t.document.settings,tolerance:o}),s}function k1(n,e,t,i){let s=n.points.length;if(s<4)return{words:`Tap the ${t}'s four corners: ${4-s} to go. Hold and slide to be exact.`};if(s<xh(n)){let a=vh[n.tableCorner??0]?.toLowerCase();return{words:s===4?`Tap the table's ${a} corner.`:"Tap far alon\
g either edge from that corner."}}if(!e)return{words:`Those are not the corners of a ${t}. Drag each to its place.`,wrong:!0};if(e.camera.misfit>pd)return{words:`That is no ${t} of this size. Choose its size, or check the corners.`,wrong:!0};if(e.error>e_*i.inch)return{words:`The ${t} is too small in the photo to go by. Mark something larger.`,wrong:!0};let r=`Tracing may be off by ${Ot(e.error,i)}\
, and close calls will allow for that.`,o=Ot(Math.round(e.camera.place[2]),i);return e.camera.guessed?{words:`${r} Taken from ${o} up? That is a guess: correct it if you can.`}:e.error>U1*i.inch?{words:`${r} A larger rectangle or a nearer photo would do better.`,wrong:!0}:{words:`${r} Taken from about ${o} up.`}}var n_=["low","middle","high"];function i_({app:n}){let e=zn(0),t=s=>{e.current=s.clientY,s.currentTarget.setPointerCapture(s.pointerId)},i=s=>{let r=n.sheet==="middle"?"high":"middle";n.sheet=Math.abs(s)<12?r:n_[n_.indexOf(n.sheet)+Math.sign(s)]??n.sheet,n.redraw()};return p("section",{class:"sheet","aria-label":n.mode.name,children:[p("button",{type:"button",class:"grab","aria-label":"Show more \
or less",...Gr,onPointerDown:t,onPointerUp:s=>i(e.current-s.clientY),onClick:s=>s.detail||i(0)}),!n.dialog&&!n.photos.marking&&n.notice?.tone==="bad"&&p(ia,{app:n}),p("div",{class:"panel",children:n.mode.panel()},n.mode.name)]})}function s_({app:n}){let{ground:e,display:t}=n,i=n.models(t.inHand),s=Ar(e.slabs,i.map(({at:a})=>a));if(!s.length||!n.source.live||n.view.eye)return null;let r=i.map(a=>Er(e.slabs,a)),o=a=>n.session.changeAll(i,({at:l})=>({z:Cc(e.slabs,l,a),paid:void 0}));return p("div",{class:"storeys",role:"toolbar","aria-label":"Storey",children:[p("span",{children:t.inHand}),p(j,{label:"Ground",on:r.includes(void 0),
act:()=>o(0)}),s.map(a=>p(j,{label:`\u2191 ${Ot(a,e)}`,on:r.includes(a),act:()=>o(a)},a))]})}var Wn=256;function Bd(n){let e=0;return()=>Yu.seededRandom(n*7919+ ++e*104729)}function kd(n,e,t){let i=Bd(e);for(let s=0;s<e;s++){let[r,o,a]=[i()*Wn,i()*Wn,i()];n.beginPath();for(let l of[-Wn,0,Wn])for(let c of[-Wn,0,Wn])t(r+l,o+c,a)}}var B1={flock:n=>kd(n,2500,(e,t,i)=>{n.fillStyle=i<.5?"#0000000c":"#ffffff50",n.fillRect(e,t,2+i*3,4-i*2)}),ripples:n=>kd(n,46,(e,t,i)=>{let s=7+i*9;Object.assign(
n,{strokeStyle:i<.3?"#00000018":"#ffffff",lineWidth:2.5}),n.moveTo(e-s,t),n.bezierCurveTo(e,t-7,e,t+7,e+s,t),n.stroke()}),reeds:(n,{scenery:e})=>kd(n,30,(t,i)=>{n.fillStyle=e.reed;for(let s of[-1,0,1])n.fillRect(t+s*6,i,3,Math.abs(s)*6-16);n.fillStyle=e.puddle,n.fillRect(t-14,i+2,32,4)}),tiles:n=>{n.fillStyle="#00000020";for(let e=0;e<Wn;e+=8)n.fillRect(0,e,Wn,2)},windows:(n,{scenery:e})=>{n.fillStyle=
e.window,n.fillRect(88,66,80,110),n.fillStyle="#ffffff",n.fillRect(124,66,8,110),n.fillRect(78,176,100,12)}},r_=new Map,ra={slopes:"flock",field:"flock",marsh:"reeds",trees:"flock",water:"ripples",track:"flock",shallows:"ripples",deck:"flock",house:"flock",bushes:"flock",masonry:"flock",cloud:"flock",slab:"tiles",shell:"flock",border:"flock",token:"flock"};function lt(n){return new pr({color:n})}function Xn(n,e,t,i){
return new pr({color:n,map:z1(e,t,i)})}function z1(n,e,t){let i=r_.get(`${n} ${e}`);if(i)return i;let s=Object.assign(document.createElement("canvas"),{width:Wn,height:Wn}),r=s.getContext("2d",{willReadFrequently:!0});r.fillStyle="#ededed",r.fillRect(0,0,Wn,Wn),B1[n](r,t);let o=new ws(s,void 0,Ss,Ss);return o.colorSpace=dn,o.repeat.setScalar(1/e),r_.set(`${n} ${e}`,o),o}function ft(n){let[e,t]=[[],[]];for(let{polygons:i,top:s,slope:r}of n){for(let[o,a,l]of r?.triangles.flat()??[])e.push(o,a,l),t.push(o,a);for(let o of r?[]:i){let[a=[],...l]=o.map(u=>u.map(d=>new ze(...d))),c=fr.triangulateShape(a,l),h=[a,...l].flat();for(let u of c.flat()){let{x:d,y:f}=h[u];e.push(d,f,s),t.push(d,f)}}}return Mh(e,t)}function an(n,e=1){let[t,i]=[[],[]];for(let s of n)for(let[r,o]of s.
slope?.rim??[]){let[a,l]=[r,o].map(([c,h,u])=>[c,h,Kr(s,u)]);t.push(...a,...l,...o,...a,...o,...r),i.push(...Array(12).fill(0))}for(let{polygons:s,bottom:r,top:o}of n.filter(a=>!a.slope&&a.top>a.bottom)){let a=Math.max(1,Math.round((o-r)/e));for(let[l,c]of s.flatMap(h=>h.flatMap((u,d)=>ot(G1(u,d>0),!0)))){let h=Math.round(Ae(l,c)/e);t.push(...l,r,...c,r,...c,o,...l,r,...c,o,...l,o),i.push(0,0,h,0,
h,a,0,0,h,a,0,a)}}return Mh(t,i)}function o_(n,e,t){let i=n.getAttribute("position"),s=e.map(a=>new Ne(a)),r=new ut(3*i.count,3),o=new Ne;for(let a=0;a<i.count;a++){let l=Math.min(i.getZ(a)/t,1)*(s.length-1),c=Math.min(Math.floor(l),s.length-2);o.lerpColors(s[c],s[c+1],l-c),r.setXYZ(a,o.r,o.g,o.b)}return n.setAttribute("color",r)}function ln(n,e,t,i){let s=n.flatMap(({polygons:o,top:a,slope:l})=>l?
l.rim.flat().flatMap(([c,h,u])=>[c,h,u+i]):o.flat().flatMap(c=>ot(c,!0).flatMap(([h,u])=>[...h,a+i,...u,a+i]))),r=new gn().setAttribute("position",new ut(s,3));return new ur(r,new hr({color:e,opacity:t,transparent:!0,depthWrite:!1}))}function Ft(n,e){return Object.assign(new ht(n,e),{castShadow:!0,receiveShadow:!0})}function Zt(n,e,t){return e.setValues({depthWrite:!1,polygonOffset:!0,polygonOffsetFactor:-1,
polygonOffsetUnits:-2}),Object.assign(new ht(n,e),{renderOrder:t,receiveShadow:!0})}function bh(n){n.traverse(e=>{(e instanceof ht||e instanceof ur)&&e.geometry.dispose(),e!==n&&"isInstancedMesh"in e&&e.dispose()}),n.clear()}function Mh(n,e){let t=new gn().setAttribute("position",new ut(n,3));return e&&t.setAttribute("uv",new ut(e,2)),t.computeVertexNormals(),t}function G1(n,e){return fr.isClockWise(
n.map(t=>new ze(...t)))===e?n:n.toReversed()}var zd={border:4,plan:10};function a_(n,e){let{inch:t,palette:i}=e,s=e.kindOf(n),r=n.tint??s.colour;if(s.look==="border"){let a=new On({color:r,opacity:.24,transparent:!0});return[Zt(ft(n.prisms),a,zd.border),ln(n.prisms,r,1,t/30)]}if(s.look!=="token")return[];let o=n.prisms.map(a=>({...a,top:a.top+t/20}));return o.some(({slope:a})=>a)?[Zt(ft(o),lt(r),zd.border)]:[Ft(ft(o),lt(r)),Ft(an(o),lt(r)),ln(
o,i.scenery.edge,1,t/50)]}function l_({features:n,palette:{scenery:e}}){let t={standing:e.window,doors:e.doorway,windows:e.glass};return["standing","doors","windows"].map((i,s)=>{let r=n.flatMap(({plan:o,prisms:a})=>{let l=Math.max(0,...a.map(c=>c.top));return o?[{polygons:o[i],bottom:l,top:l}]:[]});return Zt(ft(r),new On({color:t[i],transparent:!0}),zd.plan+s)})}var H1=3e3;function Hr(n,e){let t=n.map(r=>Lt(r.polygons.flat(2))),i=t.reduce((r,[o,a])=>r+(a[0]-o[0])*(a[1]-o[1]),0),s=Math.max(e,Math.sqrt(i/H1));return n.flatMap((r,o)=>{let[a,l]=t[o],c=Bd(Math.round((a[0]+3*a[1])/e)),h=[];for(let u=0,d=a[1]+s*.4;d<l[1];u++,d+=s*.85)for(let f=a[0]+s*(u%2?.9:.4);f<l[0];f+=s){let m=[f+(c()-.5)*s*.5,d+(c()-.5)*s*.5],v=Qt(r,m)?zs(m,r.polygons.flat()):0,g=v>0&&Gs(r,
m)||r.top,_=Kr(r,g),[y,T]=[s*(.52+c()*.2),(g-_)*(.8+c()*.2)];v>s*.2&&h.push({at:m,foot:_,height:T,radius:Math.min(y,v+s*.2),shade:c()})}return h})}function c_(n,e,t,{scenery:i}){let s=n.filter(({at:c,radius:h})=>e.every(u=>Ae(u.at,c)>h+u.size[0]/2)),r=lt("#ffffff");r.setValues({flatShading:!0,transparent:!0,opacity:t?.3:1,depthWrite:!t});let o=new qi(new As(1,1).scale(1,1,.4).translate(0,0,.6),r,s.
length),a=new Fn(.1,.16,.3,5,1,!0).rotateX(Math.PI/2).translate(0,0,.15),l=new qi(a,lt(i.trunk),s.length);return s.forEach(({at:c,foot:h,height:u,radius:d,shade:f},m)=>{let v=new We().makeRotationZ(f*40).scale(new F(d,d,u)).setPosition(...c,h);o.setMatrixAt(m,v),l.setMatrixAt(m,v),o.setColorAt(m,new Ne(i.dark_leaves).lerp(new Ne(i.light_leaves),f**2))}),o.castShadow=l.visible=!t,s.length?new It().
add(o,l):new It}var V1=["field","trees","marsh","water","track","shallows"],W1=["house","masonry","bushes","deck"],Vr={ground:.5,flat:1,deck:2,ridge:3},X1=3.75,Y1=12;function h_(n){let{inch:e,features:t,palette:i}=n,s=Gd(n,["trees"]).flatMap(({prisms:r})=>r);return{objects:[...Wd(n,i.scenery.grass),...K1(n),...q1(n),...Vd(n,"ground","flock",Vr.ground),...Vd(n,"deck","flock",Vr.deck+.1),...Gd(n,W1).flatMap(r=>$1(n,
r)),...t.flatMap(r=>[...a_(r,n),...Z1(r,n),...J1(r,n)])],trees:Hr(s,1.7*e)}}function Gd({kinds:n,features:e},t){let i=n.filter(({form:r})=>r!=="model").sort((r,o)=>r.width-o.width);return t.flatMap(r=>i.filter(o=>o.look===r)).flatMap(({name:r,look:o,colour:a})=>{let l=e.filter(({kind:c})=>c===r);return[...new Set(l.map(({tint:c})=>c))].map(c=>({look:o,colour:c??a,prisms:l.filter(h=>h.tint===c).flatMap(
({prisms:h})=>h)}))})}function Hd({inch:n,palette:e},{colour:t,look:i}){return Xn(t,ra[i],8*n,e)}function q1(n){let e=Gd(n,V1),t=e.findLastIndex(({look:r})=>r==="water"),i=Vd(n,"water","ripples",Vr.flat+(t+.5)/e.length);return[...e.flatMap((r,o)=>{let a=r.prisms.map(Sf),l=Vr.flat+o/e.length,c=Zt(ft(a),Hd(n,r),l);if(r.look==="track"||r.look==="water"){let h=a.filter(({slope:u})=>!u).map(u=>({...u,bottom:0}));
return[c,Zt(an(h),lt(r.colour),l)]}return r.look==="field"?[c,ln(a,n.palette.scenery.edge,.6,n.inch/50)]:[c]}),...i]}function Vd(n,e,t,i){let s=n.features.flatMap(r=>r.trim).filter(r=>r.on===e);return[...new Set(s.map(({colour:r})=>r))].map((r,o)=>{let a=s.filter(l=>l.colour===r).flatMap(l=>l.prisms);return Zt(ft(a),Xn(r,t,8*n.inch,n.palette),i+o/1e3)})}function $1(n,e){let{inch:t,palette:i}=n,{look:s,
colour:r,prisms:o}=e,a=s==="house"?Xn(i.scenery.plaster,"windows",1,i):Xn(r,ra[s],8,i),l=o.filter(({top:c,bottom:h})=>c===h);return[Ft(ft(o),Hd(n,e)),Ft(an(o,t),a),ln(o,i.scenery.edge,.5,t/100),...l.length?[Zt(ft(l),Hd(n,e),Vr.deck)]:[]]}function Wd({size:n,inch:e,palette:t},i){let s=Math.max(...n)*.014,r=hn([0,0],n),o={polygons:[[hn([-s,-s],Ie(n,[s,s])),r]],bottom:-s*2,top:0},a=Ft(ft([{polygons:[
[r]],bottom:0,top:0}]),Xn(i,"flock",8*e,t));return a.castShadow=!1,[a,new ht(ft([o]),lt(t.scenery.frame_top)),new ht(an([o]),lt(t.scenery.frame_side))]}function K1({floors:n,inch:e,step:t,palette:i}){if(!n.length)return[];let{earth:s,contour:r}=i.scenery,o=ft(n);o.computeBoundingBox();let a=Math.max(o.boundingBox?.max.z??0,X1*t),l=Object.assign(Xn("white","flock",8*e,i),{vertexColors:!0});return[Ft(
o_(o,Object.values(i.heights),a),l),Ft(an(n,e),Xn(s,"flock",8,i)),ln(n,r,a/t>Y1?.15:.6,e/100)]}function Z1({crest:n,prisms:e},{inch:t,palette:i}){if(!n)return[];let s=Math.max(...e.map(c=>c.top)),r=Ft(new wo(.45*t,.45*t,4).rotateX(Math.PI/2),lt(i.scenery.crest));r.position.set(n.summit[0],n.summit[1],s+.22*t);let l=[n.ridge??[],...n.branches].flatMap(c=>ot(Gi(c,t*.7)).filter((h,u)=>u%2===0)).map(([
c,h])=>oa(c,h,.2*t,s,s));return[r,Zt(ft(l),lt(i.scenery.crest),Vr.ridge)]}function J1(n,e){let{mesh:t}=n;if(!t)return[];let i=lt(e.kindOf(n).colour);return i.side=Bn,[Ft(Mh(t.faces.flatMap(s=>t.vertices.slice(3*s,3*s+3))),i)]}function oa(n,e,t,i,s){let r=St([t/2,0],Kt(n,e)),o=Ke(r,-1);return{polygons:[[[Ie(n,r),Ie(e,r),Ie(e,o),Ie(n,o)]]],bottom:i,top:s}}function u_(n,e){let{inch:t,palette:i}=n,{scenery:s}=i,r=c=>e.hexes.filter(h=>h.terrain.some(u=>e.hex_looks[u]===c)),o=r("house").flatMap(c=>tT(c,t)),a=r("trees").map(c=>({...Xd(c),bottom:c.z,top:c.z+1.2*t})),l=n.kinds.find(({look:c})=>c==="house")?.colour??s.plaster;return{objects:[...Wd(n,s.board),Ft(ft(n.floors),lt(s.earth)),Ft(an(n.floors),lt(s.earth)),...j1(n,e),Zt(ft(Q1(n,e)),lt(s.hex_road),
2),ln(e.hexes.map(Xd),s.hex_grid,.3,t/50),...eT(n,e),Ft(ft(o),lt(l)),Ft(an(o),lt(s.plaster))],trees:Hr(a,t*.9)}}var Xd=n=>({polygons:[[n.corners]],bottom:0,top:n.z});function j1({inch:n,palette:e},{hexes:t,hex_looks:i}){let s=({terrain:r})=>r.find(o=>i[o]!=="slopes")??r[0]??"clear";return[...new Set(t.map(s))].map(r=>{let o=i[r]??"field",a=o==="house"?"flock":ra[o],l=Xn(e.hexes[r]??e.hexes.clear,a,
8*n,e);return Zt(ft(t.filter(c=>s(c)===r).map(Xd)),l,1)})}function Q1(n,e){let t=n.inch*.6;return e.roads.flatMap(({hexes:s})=>ot(s.map(r=>n.on(r)))).flatMap(([s,r])=>[s,r].flatMap(o=>[oa(o,Ve(s,r),t,o[2],o[2]),{polygons:[[Bs(o,[t,t],0,12)]],bottom:o[2],top:o[2]}]))}function eT(n,e){let t=n.inch*.3,i=new Map,s=e.hexsides.map(({between:r,kind:o,ends:[a,l]})=>{let c=r.toSorted().join(),h=i.get(c)??0;
i.set(c,h+1);let u=Ve([0,0],St(Te(l,a),90),h*.13),d=Math.max(...r.map(f=>n.on(f)[2]));return{kind:o,prism:oa(Ie(a,u),Ie(l,u),t,0,d+t/2)}});return[...new Set(s.map(({kind:r})=>r))].flatMap(r=>{let o=s.filter(l=>l.kind===r).map(({prism:l})=>l),a=lt(n.palette.hexsides[r]??n.palette.scenery.edge);return[Ft(ft(o),a),Ft(an(o),a)]})}function tT({centre:n,corners:e,z:t},i){return ot(e,!0).map(([s,r],o)=>{
let a=Ve(n,s,.6);return oa(a,Ve(a,Ve(n,r,.6),.55),i*.55,t,t+i*(.45+o%3*.15))})}var nT={box:()=>new Ki,sloped:()=>new Fn(.6,Math.SQRT1_2,1,4).rotateY(Math.PI/4).rotateX(Math.PI/2),post:()=>new Fn(.5,.5,1,14).rotateX(Math.PI/2),disc:()=>new Fn(.5,.5,1,28).rotateX(Math.PI/2),tube:()=>new Fn(.5,.5,1,8),wheel:()=>new Fn(.5,.5,1,12).rotateZ(Math.PI/2),ball:()=>new Co(.5,10,8)},Wr=([n,e,t,[i,s,r]])=>[i,-i].map(o=>[n,e,t,[o,s,r]]),qd=(...n)=>n.flatMap(e=>Wr(["wheel","dark",[.18,.2,.4],
[.42,e,.2]]));function iT(n){let e=(1+n)/2;return[...Wr(["box","dark",[.24,.86,n*.5],[.38,0,n*.25]]),...[-.42,.42].flatMap(t=>Wr(["wheel","dark",[.24,.16,n*.5],[.38,t,n*.25]])),["sloped","body",[.96,.98,n*.6],[0,0,n*.7]],["sloped","light",[.7,.4,1-n],[0,0,e]],["post","dark",[.24,.11,.04],[.1,-.05,1]],["tube","dark",[.1,.52,.1],[0,.42,e]]]}var f_=["disc","light",[1,1,.07],[0,0,.035]],Sh=[f_,["post",
"body",[.62,.46,.7],[0,0,.42]],["ball","skin",[.36,.36,.2],[0,.03,.84]],["ball","body",[.48,.48,.16],[0,0,.92]],["tube","dark",[.1,.9,.05],[.26,.25,.62]]],p_=[...[-.25,.25].map(n=>["box","dark",[.5,.08,.4],[0,n,.22]]),["tube","dark",[.7,.7,.24],[0,0,.48]],["sloped","dark",[.4,.24,.28],[0,.38,.66]],["post","body",[.6,.2,.36],[0,0,.72]],["ball","skin",[.36,.14,.14],[0,0,.93]]],sT=[...qd(-.3,.32),["b\
ox","body",[.86,1,.3],[0,0,.42]],["sloped","body",[.86,.2,.32],[0,.18,.72]],["sloped","light",[1,.56,.5],[0,-.22,.75]]],rT={infantry:Sh,cavalry:[["box","light",[1,1,.05],[0,0,.025]],...p_],gun:[...Wr(["wheel","dark",[.14,.18,.62],[.43,.05,.31]]),...Wr(["box","body",[.1,.55,.14],[.2,-.22,.16]]),["box","light",[.86,.03,.75],[0,.12,.62]],["tube","body",[.14,.6,.18],[0,.2,.68]]],"armoured-car":[...qd(
-.3,.3),["sloped","body",[.9,1,.48],[0,0,.48]],["post","light",[.6,.28,.28],[0,0,.86]],["tube","dark",[.07,.3,.07],[0,.26,.86]]],"half-track":[...qd(.34),...Wr(["box","dark",[.2,.55,.38],[.4,-.2,.19]]),["sloped","body",[.86,1,.42],[0,0,.5]],["box","light",[.9,.66,.5],[0,-.16,.75]]]},oT=[["box","light",[1,1,.2],[0,0,.1]]],d_={silhouette:.25,model:.5};function m_(n,e,t){let i=lT(n,e);if(!t)return i;
let s=new Ne(n.colour).lerp(new Ne("#ffffff"),.25),r=new On({color:s,depthFunc:sr,depthWrite:!1}),o=i.children.filter(a=>a instanceof ht);for(let a of o)a.renderOrder=d_.model;return i.add(...o.map(a=>Object.assign(new ht(a.geometry,r),{renderOrder:d_.silhouette})))}function aT(n,{shape:e,category:t}){if(e==="box"||e==="round"&&n===Sh)return n;let i=n===Sh||t==="cavalry"?p_:n,s=([r,o,a])=>[r*Math.
SQRT1_2,o*Math.SQRT1_2,a];return[f_,...i.map(([r,o,a,l])=>[r,o,s(a),s(l)])]}function lT(n,e){let[t,i,s]=n.size,[r,o]=n.prisms,a=r&&o?(r.top-r.bottom)/s:.65,l=n.category==="tank"||o?iT(a):rT[n.category]??sT,c=cT(n.colour,e);if(!n.hex)return Yd(aT(l,n),c,[i,t,s]);let u=Yd(l,c,(l===Sh?[.45,.45,.75]:[.45,.8,.4]).map(d=>d*t));return u.position.z=t*.1,new It().add(Yd(oT,c,[t,i,t/2]),u)}function cT(n,{scenery:e}){
return{body:lt(n),light:lt(new Ne(n).lerp(new Ne("#ffffff"),.14)),dark:lt(e.rubber),skin:lt(e.skin)}}function Yd(n,e,t){let i=n.map(([s,r,o,a])=>{let l=nT[s]().scale(...o).translate(...a).scale(...t);return e[r].flatShading=!0,Ft(l,e[r])});return new It().add(...i)}function g_(n,e){let t=(r,o)=>(e||r.setValues({opacity:o,transparent:!0,depthWrite:!1}),r),{inch:i,palette:s}=n;return n.kinds.flatMap(({name:r,look:o,colour:a})=>{let l=n.features.filter(({kind:h})=>h===r).flatMap(h=>h.prisms);if(o==="slab")return[new ht(ft(l),t(Xn(a,"tiles",16*i,s),.42)),new ht(an(l),lt(s.scenery.frame_top)),ln(l,s.scenery.frame_top,1,i/100)];if(o!=="cloud"||!l.length)return[];let c=t(
lt(a),.3);return[new ht(ft(l),c),new ht(an(l),c),hT(l,i,t(lt(a),.4)),ln(l,"#ffffff",.7,i/100)]})}function hT(n,e,t){let i=Hr(n,1.1*e),s=new qi(new As(1,2),t,i.length);return i.forEach(({at:r,foot:o,height:a,radius:l,shade:c},h)=>{let u=Math.min(l,a/2),d=o+u+(a-2*u)*c;s.setMatrixAt(h,new We().makeScale(l,l,u).setPosition(...r,d))}),s}var uT=`
  uniform mat4 lens;
  uniform vec2 tracing;
  varying vec3 seen;
  void main() {
    seen = (lens * vec4(position.xy, position.z * tracing.x + tracing.y, 1.0)).xyz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`,dT=`
  uniform sampler2D picture;
  varying vec3 seen;
  void main() {
    vec2 at = seen.xy / seen.z;
    vec3 colour = texture2D(picture, vec2(at.x, 1.0 - at.y)).rgb;
    gl_FragColor = vec4(at == clamp(at, 0.0, 1.0) ? colour : vec3(0.15), 1.0);
  }`,wh=class{uniforms={lens:{value:new We},tracing:{value:new ze},picture:{value:null}};mesh=new ht(void 0,new kn({vertexShader:uT,fragmentShader:dT,uniforms:this.uniforms}));cover(e){bh(this.mesh),this.mesh.geometry=ft([...e.floors,{polygons:[[hn([0,0],e.size)]],bottom:0,top:0}])}show({picture:e,projection:t},i){let{uniforms:s}=this;s.picture.value?.image!==e&&(s.picture.value?.dispose(),s.picture.
value=Object.assign(new ws(e),{anisotropy:4})),s.lens.value=t,s.tracing.value.fromArray("lift"in i?[1,i.lift]:[0,i.level])}};var aa=class{renderer;scene=new po;sun;layers={scenery:new It,trees:new It,seeThrough:new It,wallPlans:new It,units:new It,areas:new It,lit:new It,traced:new It};underlay=new wh;seen=new Map;trees=[];stale=!0;constructor(e,{scenery:t},i){this.renderer=new Mc({canvas:e,antialias:!0,alpha:!0}),Object.assign(this.renderer.shadowMap,{enabled:!0,autoUpdate:!1});let s=new Lo(t.skylight,t.groundlight,1.9);
s.position.set(0,0,1),this.sun=new No(t.sunlight,2.5),this.sun.castShadow=!0,this.sun.shadow.mapSize.setScalar(2048),this.scene.add(s,this.sun,this.sun.target,this.underlay.mesh,...Object.values(this.layers)),e.addEventListener("webglcontextrestored",()=>{this.seen.clear(),i()})}draw(e,t){let{ground:i,units:s,shown:r,areas:o,lit:a,hidden:l,photo:c,tracing:h}=e,{layers:u,renderer:d}=this,{palette:f}=i,
m=JSON.stringify(r.map(({at:y,z:T,facing:M})=>[y,T,M]));this.when("size",[...t.pixels,devicePixelRatio],()=>{d.setDrawingBufferSize(...t.pixels,Math.min(devicePixelRatio,2))}),this.when("terrain",[i],()=>this.build(i));let v=!t.eye&&o.some(sh),g=!!t.eye,_=!g&&i.slabs.length>0;this.when("units",[i,s,_],()=>{let y=s.map(T=>m_(T,f,_));cs(u.units,y)}),this.when("see-through",[i,g],()=>cs(u.seeThrough,
g_(i,g))),this.when("plan",[t.above,g,c],()=>{u.wallPlans.visible=t.above&&!g&&!c}),this.when("trees",[i,s,v],()=>cs(u.trees,[c_(this.trees,s,v,f)])),this.when("poses",[i,s,m,l,c,v,_],()=>this.pose(e)),this.when("areas",o,()=>cs(u.areas,o.flatMap(y=>fT(y,i)))),this.when("lit",a,()=>cs(u.lit,pT(a,i))),this.when("photo",[c,c&&JSON.stringify(h)],()=>c&&this.underlay.show(c,h)),this.when("camera",[t.camera],
()=>{this.scene.background=t.eye?new Ne(f.scenery.sky):null}),this.stale&&d.render(this.scene,t.camera),this.stale=!1}when(e,t,i){let s=this.seen.get(e);s?.length===t.length&&s.every((r,o)=>r===t[o])||(this.seen.set(e,t),this.stale=!0,i())}build(e){let{objects:t,trees:i}=e.board?u_(e,e.board):h_(e);cs(this.layers.scenery,t),cs(this.layers.wallPlans,l_(e));let s=e.features.flatMap(({prisms:c})=>c);
cs(this.layers.traced,[ln(s,e.palette.tones.draft,1,e.inch/10)]),this.trees=i,this.underlay.cover(e);let[r,o]=e.size,a=Math.hypot(r,o)*.55;this.sun.target.position.set(r/2,o/2,0),this.sun.position.set(-.8,-.5,1.2).setLength(2*a).add(this.sun.target.position);let{shadow:l}=this.sun;Object.assign(l.camera,{left:-a,right:a,top:a,bottom:-a,near:a,far:3*a}),Object.assign(l,{normalBias:a/1e3,intensity:.8}),
l.camera.updateProjectionMatrix()}pose({shown:e,hidden:t,photo:i}){let{scenery:s,trees:r,seeThrough:o,traced:a,units:l}=this.layers;e.forEach(({name:c,at:h,z:u,facing:d},f)=>{let m=l.children[f];m.position.set(...h,u),m.rotation.z=-ai(d),m.visible=c!==t}),s.visible=r.visible=o.visible=!i,a.visible=this.underlay.mesh.visible=!!i,this.renderer.shadowMap.needsUpdate=!0}};function cs(n,e){bh(n);for(let t of e)
n.add(t)}function fT({prisms:n,tone:e,strength:t},{inch:i,palette:s}){let r=new On({color:s.washes[e]??s.tones[e],opacity:Math.min(.8,t*1.3),transparent:!0});return[Zt(ft(n),r,20),ln(n,r.color,.9,i/40)]}function pT(n,{inch:e,palette:t}){if(!n.length)return[];let i=new On({color:t.scenery.blocker,opacity:.5,transparent:!0});return[Zt(ft(n),i,21),Zt(an(n),i,21),ln(n,t.scenery.blocker_edge,1,e/30)]}var __=(n,e)=>{let t=n.projectLine(e).map(([i,s])=>`${i.toFixed(1)},${s.toFixed(1)}`);return t.length?`M${t.join("L")}`:""};function x_({app:n}){let{view:e,ground:t,display:i,labels:s}=n,r=hn([0,0],t.size).map(o=>e.project([...o,0])??[0,0]);return p("div",{class:i.wantsPlace?"overlay aiming":"overlay",children:[p("svg",{"aria-hidden":"true",children:[!e.eye&&p("polygon",{class:"edge",points:r.join(
" ")}),p(yT,{app:n}),s.map(({unit:o,isSquad:a,colour:l,point:c,box:h})=>o!==void 0&&!a&&p("path",{class:"leader",stroke:l,d:`M${c}L${h.nearest(c)}`},o)),!e.eye&&p(mT,{app:n}),i.marks?.map((o,a)=>p(gT,{mark:o,view:e},a)),i.handles?.map((o,a)=>p(xT,{handle:o,view:e},a))]}),s.map(({text:o,note:a,look:l,colour:c,box:h},u)=>p("span",{class:`label ${l}`,"data-note":a,style:{translate:`${Math.round(h.left)}\
px ${Math.round(h.top)}px`,width:`${h.width}px`,backgroundColor:c},children:o},u))]})}function mT({app:n}){let{view:e,display:t}=n,i=(t.chosen??[]).flatMap(r=>n.models(r)).map(({name:r})=>r),s=n.units.filter(({name:r})=>i.includes(r));return p("g",{children:s.map(({name:r,at:o,z:a,size:[l,c],facing:h,shape:u,squad:d})=>{let f=Math.hypot(l,c)+(d===null?10*e.scale:0),m=d===null||u==="box"?[f,f]:[c+2*
e.scale,l+2*e.scale],v=Bs(o,m,h).map(g=>[...g,a]);return p("path",{class:"ring",d:`${__(e,v)}Z`},r)})})}function gT({mark:n,view:e}){if(n.type==="pin"){let i=e.project(n.at);return i&&p("circle",{class:`pin ${n.tone}`,cx:i[0],cy:i[1],r:"5"})}if(n.type!=="line"||e.eye)return null;let t=__(e,n.points);return p("g",{class:`line ${n.tone}${n.dashed?" dashed":""}`,children:[p("path",{class:"casing",d:t}),
p("path",{d:t})]})}var _T={corner:[6,""],chosen:[9,""],add:[7,"M-3.5 0h7M0-3.5v7"],turn:[10,"M4.5 1a4.6 4.6 0 1 1-1.5-4.5M4-6v3.2H.8"],end:[8,"M0 0h0"]};function xT({handle:n,view:e}){let t=e.project(n.at),i=n.stem&&e.project(n.stem),[s,r]=_T[n.look];return t&&p("g",{class:`grip ${n.look}`,transform:`translate(${t})`,children:[i&&p("path",{class:"stem",d:`M0,0L${Te(i,t)}`}),p("circle",{r:s}),p("pa\
th",{d:r})]})}function yT({app:{ground:n,view:e}}){let{board:t}=n;if(!t||e.eye||t.hex_size/e.scale<34)return null;let i=([s,r])=>s>0&&r>0&&s<e.pixels[0]&&r<e.pixels[1];return p("g",{class:"hex-names",children:t.hexes.map(({name:s,centre:[r,o],z:a})=>{let l=e.project([r,o+t.hex_size*.27,a]);return l&&i(l)&&p("text",{x:l[0],y:l[1],children:s},s)})})}function y_({app:n}){let[e,t]=[zn(null),zn(null)],[i,s]=Vt(null),{view:r,photos:o}=n;ki(()=>{let l=e.current;K0(l,r,n);try{s(new aa(t.current,n.ground.palette,n.redraw))}catch{s("none")}},[n]);let{size:a}=n.ground;return ki(()=>{let l=e.current,c=()=>r.resize([l.clientWidth||1,l.clientHeight||1],a),h=new ResizeObserver(c);return h.observe(l),c(),()=>h.disconnect()},[r,...a]),ki(()=>{i instanceof aa&&
i.draw(vT(n),r)}),p("main",{class:"table",children:[p("div",{class:"surface",ref:e,...Gr,children:[p("canvas",{ref:t}),p(x_,{app:n})]}),i==="none"&&p("p",{class:"failure",children:"This browser cannot draw the table: WebGL is turned off."}),n.display.caption&&p("p",{class:"footnote",children:n.display.caption}),p("div",{class:r.buttonsUpright&&!r.eye?"views upright":"views",children:r.eye?p(j,{icon:"\
close",label:"Back to the table",act:()=>r.lookAlong(null)}):p(we,{children:[o.laid&&n.display.tracing&&r.above&&p(j,{icon:"photo",label:"Show the photo",bare:!0,on:!o.hidden,act:()=>Object.assign(o,{hidden:!o.hidden})}),p(j,{icon:"solid",label:"3D",on:!r.above,act:()=>r.setAbove(!1)}),p(j,{icon:"plan",label:"Plan",on:r.above,act:()=>r.setAbove(!0)}),p(j,{icon:"fit",label:"Whole table",bare:!0,act:()=>r.
fit()})]})}),p(s_,{app:n}),!n.dialog&&!o.marking&&n.notice?.tone==="good"&&p(ia,{app:n})]})}function vT(n){let{display:e,view:t,photos:i}=n;return{ground:n.ground,units:n.state.scene.units,shown:n.units,areas:e.marks?.filter(s=>s.type==="area")??[],lit:e.lit??[],hidden:e.hidden??null,photo:e.tracing&&t.above&&!i.hidden?i.laid:null,tracing:e.tracing??{lift:0}}}var bT={menu:D0,new:O0,layouts:B0,conflict:F0};function v_({app:n,editor:e}){let{name:t}=n.state.scene,i=n.dialog&&bT[n.dialog];return Qo(()=>addEventListener("keydown",s=>k0(n,s)),[n]),Qo(()=>{document.title=`${t} \xB7 Crestline`},[t]),p(Pr.Provider,{value:n.redraw,children:[p("div",{class:`page ${n.sheet}`,children:[p(b0,{app:n}),p(y_,{app:n}),p(i_,{app:n}),p("nav",{class:"modes","aria-label":"M\
odes",children:n.modes.map(s=>p(j,{icon:s.name.toLowerCase(),label:s.name,on:s===n.mode,act:()=>n.enter(s)},s.name))})]}),i&&p(i,{app:n,editor:e}),n.replacement&&p(U0,{app:n}),n.photos.marking&&p(t_,{app:n,editor:e,photo:n.photos.marking})]})}function b_(n){return Object.entries(n).flatMap(([e,t])=>Object.entries(t).map(([i,s])=>[`--${e}-${i}`,s]))}var $d=document.getElementById("app"),M_=document.getElementById("crestline-data"),S_=M_?Rf(JSON.parse(M_.textContent)):Ef;S_.state().then(MT,n=>Nh(p("p",{class:"failure",children:un(n)}),$d));function MT(n){for(let[s,r]of b_(n.palette))$d.style.setProperty(s,r);let e=new Nc(S_,n,()=>Nh(p(v_,{app:e,editor:i}),$d)),t=new ph(e),i=new lh(e);e.start([t,new hh(e,t),new mh(e),new ch(e),i]),i.offered()&&
(e.blank||i.drawing)&&e.enter(i)}})();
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
